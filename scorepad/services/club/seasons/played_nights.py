"""A night of a spreadsheet's scores, stored as a closed event of open play.

So it is ranked, rated, corrected, printed and erased as any other event is.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from scorepad.errors import ScorepadError
from scorepad.games.game import Game
from scorepad.games.points.game import POINTS
from scorepad.games.reading import read_options
from scorepad.games.scoring import score_entries
from scorepad.games.stored import Entry, Options
from scorepad.i18n import t, translated
from scorepad.i18n.languages import codes
from scorepad.reports.wordings.changes import FROM_A_SPREADSHEET
from scorepad.services.access import ADMIN
from scorepad.services.club.seasons.copying import insert_event
from scorepad.services.ids import new_id
from scorepad.services.matches.applying import apply_change
from scorepad.services.matches.changes import Change
from scorepad.services.matches.matches import blank_match
from scorepad.services.state.activity import record
from scorepad.services.state.catalogue import StoredCatalogue, keep_definition
from scorepad.services.state.formats import read_formats
from scorepad.services.state.languages import speaking
from scorepad.services.state.tournament import TournamentState, editing_within
from scorepad.services.tournaments.players import enter_players, link_players
from scorepad.spreadsheets.reading.matching import spelling
from scorepad.spreadsheets.season.model import SheetNight, SheetTable
from scorepad.store.copying import Rows, every_row
from scorepad.store.models import definitions, matches, players
from scorepad.tournament.standings.model import Scoring

Played = Sequence[tuple[Game, Options]]


def games_played(connection: Connection, night: SheetNight) -> Played:
    """Each table's game."""
    catalogue = StoredCatalogue(connection)
    games = catalogue.listed(catalogue.latest_digests()) if night.tables else ()
    known = dict[str, Game]()
    for code in codes():
        with speaking(code):
            known |= {spelling(translated(game.title)): game for game in games}
    # A club's own "Kniffel" comes before the translation of "Yahtzee".
    known |= {spelling(name): game for game in games for name in (game.id, game.title)}
    return [_game_of(table, known) for table in night.tables]


class PlayedNight(NamedTuple):
    """An event that is ready to be stored, so that no save waits while its matches are scored."""

    id: str
    players: dict[str, str]
    """Their names, by id."""
    games: list[Game]
    rows: list[Rows]


def play_night(
    scratch: Connection, night: SheetNight, played: Played, language: str | None
) -> PlayedNight:
    """`scratch` is an empty database, and is left empty."""
    event = _insert(scratch, night, played, language)
    entered = scratch.execute(select(*players.c["id", "name"]).order_by(players.c.number))
    names = {player.id: player.name for player in entered}
    games = {game.digest: game for game, _ in played}
    ready = PlayedNight(event, names, [*games.values()], [*every_row(scratch, but=(definitions,))])
    scratch.rollback()
    return ready


def store_night(connection: Connection, night: PlayedNight, people: Mapping[str, str]) -> None:
    """`people` are ids by name."""
    for game in night.games:
        keep_definition(connection, game)
    for rows in night.rows:
        rows.add_to(connection)
    with editing_within(connection, night.id) as state:
        links = {player: people[name] for player, name in night.players.items()}
        link_players(state, links, "/people")


def _insert(connection: Connection, night: SheetNight, played: Played, language: str | None) -> str:
    set_up = {"name": night.name, "date": night.date, "scoring": asdict(Scoring())}
    set_up["language"] = language
    formats = read_formats([{"seating": "open"}], StoredCatalogue(connection))
    tournament_id = insert_event(connection, set_up, formats)
    with editing_within(connection, tournament_id) as state:
        enter_players(state, [{"name": name} for name in night.names])
        round_ = state.round(1)
        round_.started = round_.ended = True
        state.tournament.last_started_round = 1
        state.session.flush()
        record(connection, tournament_id, "round.started", {"round": 1})
        for match_id, table in zip(_open_matches(state, night, played), night.tables, strict=True):
            change = Change(add=_totals(table), reason=FROM_A_SPREADSHEET)
            apply_change(connection, ADMIN, match_id, change, {})
        state.tournament.closed = True
        state.log(ADMIN, "closed", t("The event was made from a spreadsheet, and closed."))
        record(connection, tournament_id, "tournament.closed", {})
    return tournament_id


def _totals(table: SheetTable) -> list[Entry]:
    totals = list[Entry]()
    for number, seat in enumerate(table.seats, 1):
        totals.append({"kind": "total", "seat": number, "points": seat.total})
        if seat.tiebreak:
            totals[-1]["tiebreak"] = seat.tiebreak
    return totals


def _game_of(table: SheetTable, known: Mapping[str, Game]) -> tuple[Game, Options]:
    """The game of that name, if it seats this table and gives it the same places."""

    def places(game: Game, options: Options) -> list[int | None]:
        sheet = score_entries(game, len(table.seats), options, _totals(table))
        return [seat.place for seat in sheet.seats]

    titled = POINTS, read_options(POINTS, {"title": table.game, "lowest_wins": table.lowest_wins})
    game = known.get(spelling(table.game), POINTS)
    if game is POINTS or not game.min_seats <= len(table.seats) <= game.max_seats:
        return titled
    try:
        named = game, read_options(game, {})
        return named if places(*named) == places(*titled) else titled
    except ScorepadError:
        # Such as partners, who cannot sit three at a table.
        return titled


def _open_matches(state: TournamentState, night: SheetNight, played: Played) -> list[str]:
    ids = {player.name: player.id for player in state.find_players()}
    last, sitting = Counter(table.number for table in night.tables), Counter[int]()
    rows = []
    cursors = state.take_cursors(len(night.tables))
    for table, (game, options), cursor in zip(night.tables, played, cursors, strict=True):
        sitting[table.number] += 1
        keep_definition(state.connection, game)
        rows.append(
            blank_match(game, [ids[seat.name] for seat in table.seats], options)
            | {"id": new_id(), "epoch": state.tournament.epoch, "cursor": cursor}
            | {"tournament_id": state.tournament.id, "round_number": 1}
            | {"table_number": table.number, "sitting": sitting[table.number]}
            | {"followed": sitting[table.number] < last[table.number]}
        )
    state.connection.execute(insert(matches), rows)
    return [str(row["id"]) for row in rows]
