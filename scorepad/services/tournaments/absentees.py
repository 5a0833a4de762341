"""Changes who plays in a started round: absentees leave, and latecomers join."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, update

from scorepad.errors import Invalid
from scorepad.i18n import t
from scorepad.reports.rounds import RoundReport
from scorepad.reports.wordings.changes import ABSENT
from scorepad.services.access import Caller
from scorepad.services.app_state import AppState
from scorepad.services.matches.applying import apply_change
from scorepad.services.matches.changes import Change
from scorepad.services.matches.planning import match_begun
from scorepad.services.state.catalogue import StoredCatalogue
from scorepad.services.state.formats import check_table, fewest_seats
from scorepad.services.state.match_rows import MatchRow
from scorepad.services.state.results import Results, check_points_cover, load_results
from scorepad.services.state.tournament import TournamentState, editing, editing_within
from scorepad.services.tournaments.cuts import (
    hand_picked,
    make_cut,
    renew_decision,
    replace_in_cut,
    went_through,
)
from scorepad.services.tournaments.open_play import mark_followed, require_free
from scorepad.services.tournaments.round_reports import report_round
from scorepad.services.tournaments.rounds import require_started, withdraw_match
from scorepad.store.models import Round, players


@dataclass(frozen=True, slots=True)
class Absence:
    players: Sequence[str]
    drop: bool = True
    through: Sequence[str] = ()
    lot: bool = False


def change_lineup(
    connection: Connection, caller: Caller, match: MatchRow, players: list[str]
) -> None:
    """Check who joins or leaves a table, and update the round's byes, its seeds and the log."""
    game = StoredCatalogue(connection).pinned(match.game, match.game_digest)
    check_table(game, len(players), "/players")
    with editing_within(connection, match.scope) as state:
        round_ = state.round(match.round_number or 0)
        tables = state.matches("table_number", "players", round_number=round_.number, sitting=None)
        seated = {player: table.table_number for table in tables for player in table.players}
        if match.sitting:
            require_free(state, round_.number, [it for it in players if it not in match.players])
        present = {player.id for player in state.present.values()}
        for seat, player in enumerate(players):
            if player in match.players:
                continue
            if player not in present:
                fault = t(
                    "Only an active player of this tournament, checked in if need be, can join."
                )
                raise Invalid.at(f"/players/{seat}", fault)
            if player in seated:
                fault = t(
                    "This player sits at table {table}. Take them out there first.",
                    table=seated[player],
                )
                raise Invalid.at(f"/players/{seat}", fault)
        check_points_cover(state, round_, [len(players)])

        joining = [state.numbers[player] for player in players if player not in match.players]
        leaving = [state.numbers[player] for player in match.players if player not in players]
        round_.byes = [number for number in round_.byes if number not in joining]
        if joining:
            state.require_one_pool(map(state.numbers.__getitem__, players), "/players")
        for_third = state.numbers[match.players[0]] in (round_.third_place or ())
        replace_in_cut(round_, leaving, joining, for_third)
        for numbers, wording in (
            (joining, t("{players} joined table {table} in {the_round}.")),
            (leaving, t("{players} left table {table} in {the_round}.")),
        ):
            if numbers:
                where = {"table": match.table_number, "the_round": state.called(round_.number)}
                detail = wording.format(players=state.named(numbers), **where)
                state.log(caller, "lineup_changed", detail)


def take_out_absentees(
    app: AppState, caller: Caller, tournament_id: str, number: int, absence: Absence
) -> RoundReport:
    """Take players out of a round. In a cut the next move up; whoever is left alone gets a bye."""
    with editing(app, tournament_id, with_matches=True) as state:
        round_ = state.round(number)
        require_started(state, round_)
        absent = set(state.numbers_of(absence.players, "/players"))
        for pool in state.pools.values():
            if own := absent.intersection(pool):
                _take_out(state, caller, round_, pool, own, absence)
        if absence.drop:
            _drop(state, caller, absent)
        return report_round(state, round_)


def _take_out(
    state: TournamentState,
    caller: Caller,
    round_: Round,
    pool: list[int],
    absent: set[int],
    absence: Absence,
) -> None:
    """From one pool's tables. The final calls on the third-place table, and that on the rest."""
    number, third = round_.number, set(round_.third_place or ()).intersection(pool)
    finalists = set(went_through(round_)).intersection(pool)
    reserves, substitutes = [], []
    if round_.seeds is not None:
        results = load_results(state).before(number).apart(pool)
        if not _has_begun(state, number, third):
            reserves = _reserves(state, caller, round_, results, finalists, absent, absence)
        gone = absent | finalists | set(reserves)
        substitutes = _reserves(state, caller, round_, results, third, gone, absence)
    promoted = third.intersection(reserves)
    state.session.flush()
    stranded_third = _reseat(state, caller, number, third & absent | promoted, substitutes)
    stranded = _reseat(state, caller, number, absent - third, reserves)
    # The changes went through sessions of their own.
    state.session.expire_all()
    check_points_cover(state, round_, (), stranded)
    if missed := [player for player in round_.byes if player in absent]:
        detail = t(
            "{players} lost a bye in {the_round} by being absent.",
            players=state.named(missed),
            the_round=state.called(number),
        )
        state.log(caller, "lineup_changed", detail)
    resting = [player for player in round_.byes if player not in absent | promoted]
    round_.byes = resting + stranded + stranded_third
    replace_in_cut(round_, absent, stranded)
    replace_in_cut(round_, (), stranded_third, bool(stranded_third))
    if moved_up := [it for it in (*reserves, *substitutes) if it in hand_picked(round_)]:
        # Their results moved them up, so they are contenders still.
        round_.contenders = [*(round_.contenders or ()), *moved_up]


def _has_begun(state: TournamentState, number: int, table: set[int]) -> bool:
    played = state.matches("players", "entries", round_number=number) if table else ()
    return any(it.entries and state.numbers[it.players[0]] in table for it in played)


def _reserves(
    state: TournamentState,
    caller: Caller,
    round_: Round,
    results: Results,
    seeds: set[int],
    absent: set[int],
    absence: Absence,
) -> list[int]:
    """Who fills the empty seats of these `seeds`, best first. Nobody who has left is recalled."""
    if not (empty_seats := len(seeds & absent - set(round_.byes))):
        return []
    staying = seeds - absent - set(hand_picked(round_))
    contenders = set(round_.contenders or ()).intersection(state.present, results.players)
    eligible, advance = staying | (contenders - absent), len(staying) + empty_seats
    through = [*staying, *state.numbers_of(absence.through, "/through")]
    cut, decision = make_cut(state, round_, results, eligible, advance, through, absence.lot)
    if decision:
        renew_decision(state, caller, round_, results, decision)
    return [player for player in cut.seeds if player not in seeds][:empty_seats]


def _reseat(
    state: TournamentState, caller: Caller, number: int, absent: set[int], reserves: list[int]
) -> list[int]:
    """Replace the absent with reserves at each table. Gives those left without a table."""
    stranded = []
    columns = (
        "id",
        "game",
        "game_digest",
        "table_number",
        "players",
        "entries",
        "sitting",
        "status",
    )
    for match in state.matches(*columns, round_number=number):
        # In open play, leaving touches no match that is over, and earns nobody a bye.
        if match.sitting and match.status == "finished":
            continue
        staying = [player for player in match.players if state.numbers[player] not in absent]
        if not (empty_seats := len(match.players) - len(staying)):
            continue
        if match.entries:
            raise match_begun(match.table_number)
        staying += [state.tags[player].id for player in reserves[:empty_seats]]
        reserves = reserves[empty_seats:]
        if len(staying) < fewest_seats(state.games.pinned(match.game, match.game_digest)):
            withdraw_match(state, match.id)
            mark_followed(state, number, match.table_number)
            alone = [] if match.sitting else [state.numbers[player] for player in staying]
            gone = state.named(state.numbers[it] for it in match.players if it not in staying)
            where = {"table": match.table_number, "the_round": state.called(number)}
            detail = t(
                "{players} left table {table} in {the_round}, so it is not played.",
                players=gone,
                **where,
            )
            state.log(caller, "lineup_changed", detail)
            if alone:
                state.log(
                    caller,
                    "bye_given",
                    t(
                        "{players} had a bye in place of table {table} in {the_round}.",
                        players=state.named(alone),
                        **where,
                    ),
                )
            stranded += alone
        else:
            change = Change(players=staying, players_before=match.players, reason=ABSENT)
            # The match has no entries, so its game's hook has nothing to do.
            apply_change(state.connection, caller, match.id, change, {}, change_lineup)
    return stranded


def _drop(state: TournamentState, caller: Caller, absent: set[int]) -> None:
    leaving = [player for player in state.players if player.active and player.number in absent]
    dropped = update(players).where(players.c.id.in_([player.id for player in leaving]))
    state.connection.execute(dropped, {"active": False})
    for player in leaving:
        state.log(
            caller, "player_dropped", t("{player} was dropped, being absent.", player=player.label)
        )
