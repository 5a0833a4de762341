"""Where a save comes in: it gives the match the hooks of its game and of its tournament."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from scorepad.effort import heavy_from_here
from scorepad.games.game import Game
from scorepad.games.grove.game import GROVE
from scorepad.games.reading import check_seats, read_entries, read_options
from scorepad.games.stored import StoredSheet
from scorepad.services.access import Caller
from scorepad.services.app_state import AppState
from scorepad.services.grove.cards import LibraryScorer
from scorepad.services.matches.applying import apply_change, carry_out, carry_out_if_unchanged
from scorepad.services.matches.changes import Change, Saved
from scorepad.services.matches.planning import find_for_change, plan_change
from scorepad.services.matches.quick_saves import may_be_quick, save_quickly
from scorepad.services.matches.scoring import Scorer
from scorepad.services.matches.sizes import is_slow
from scorepad.services.state.match_rows import MatchRow, find_to_score
from scorepad.services.tournaments.absentees import change_lineup

SCORERS = {GROVE.id: LibraryScorer}
"""For the games that keep data of their own on the server."""

_ATTEMPTS = 2


class _LineupChanges(Exception):
    """The tournament's side of that writes as it checks, so it needs the lock."""


def save_change(app: AppState, caller: Caller, match_id: str, change: Change) -> Saved:
    """Under the match's lock, unless scoring it could keep other tables waiting."""
    is_quick = not app.database.file and may_be_quick(change)
    if is_quick and (saved := save_quickly(app.database, caller, match_id, change, SCORERS)):
        return saved
    with app.database.write() as connection:
        match, size = find_to_score(connection, match_id, lock=True)
        is_large = change.game_version is not None or is_slow(connection, match, size + change.size)
        if not (is_large or match.game in SCORERS):
            found = find_for_change(connection, match, change)
            plan = plan_change(connection, caller, found, change, SCORERS, change_lineup)
            return plan if isinstance(plan, Saved) else carry_out(connection, plan)
    if is_large:
        heavy_from_here()
    with suppress(_LineupChanges):
        for _ in range(_ATTEMPTS):
            if saved := _save_if_unchanged(app, caller, match_id, change):
                return saved
    with app.database.write() as connection:
        return apply_change(connection, caller, match_id, change, SCORERS, change_lineup)


def _save_if_unchanged(
    app: AppState, caller: Caller, match_id: str, change: Change
) -> Saved | None:
    """Scores with no lock held. None if the match has changed by the time that it is locked."""
    with app.database.read() as connection:
        match, _ = find_to_score(connection, match_id, lock=False)
        found = find_for_change(connection, match, change)
        plan = plan_change(connection, caller, found, change, SCORERS, _needs_the_lock)
    if isinstance(plan, Saved):
        return plan
    with app.database.write() as connection:
        return carry_out_if_unchanged(connection, plan)


def _needs_the_lock(connection: Connection, caller: Caller, match: MatchRow, _: list[str]) -> None:
    raise _LineupChanges


def score_once(
    app: AppState, game: Game, seats: int, options: object, entries: Sequence[object]
) -> StoredSheet:
    """A sheet for entries that are not stored."""
    check_seats(game, seats, "/seats")
    chosen, read = read_options(game, options), read_entries(game, entries)
    with app.database.connect() as connection:
        scorer = SCORERS.get(game.id, Scorer)(connection, game, "")
    return scorer.sheet(seats, chosen, scorer.resolve(read))
