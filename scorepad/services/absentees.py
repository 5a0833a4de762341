"""Takes the players who did not turn up out of a started round, all together."""

from sqlalchemy import update

from scorepad.errors import Invalid
from scorepad.games.registry import find_game
from scorepad.reports.rounds import RoundReport
from scorepad.services.access import Caller
from scorepad.services.changes import Change, apply_change
from scorepad.services.desk import editing
from scorepad.services.lineups import match_begun
from scorepad.services.rounds import report_round, require_started, withdraw_matches
from scorepad.services.site import Site
from scorepad.store.models import players


def take_out_absentees(
    site: Site, caller: Caller, tournament_id: str, number: int, ids: list[str], drop: bool
) -> RoundReport:
    """A player who is left with nobody to play gets a bye."""
    with editing(site, tournament_id, with_matches=True) as desk:
        require_started(desk.round(number))
        for index, player in enumerate(ids):
            if player not in desk.numbers:
                raise Invalid.at(f"/players/{index}", "This tournament has no player of this id.")
        absent, stranded = set(ids), []
        columns = ("id", "game", "table_number", "players", "entries")
        for match in desk.matches(*columns, round_number=number):
            staying = [player for player in match.players if player not in absent]
            if staying == match.players:
                continue
            if match.entries:
                raise match_begun(f"Table {match.table_number}")
            if len(staying) < find_game(match.game).min_seats:
                withdraw_matches(desk, [match.id])
                stranded += [desk.numbers[player] for player in staying]
            else:
                change = Change(players=staying, players_before=match.players, reason="Absent")
                apply_change(desk.connection, caller, match.id, change)
        # The changes went through sessions of their own.
        desk.session.expire_all()
        round_, gone = desk.round(number), {desk.numbers[player] for player in absent}
        round_.byes = [player for player in round_.byes if player not in gone] + stranded
        if round_.seeds is not None:
            round_.seeds = [player for player in round_.seeds if player not in gone]
        if drop:
            desk.connection.execute(update(players).where(players.c.id.in_(ids)), {"active": False})
        return report_round(desk, round_)
