"""Writes a change to its match, with all that has to follow it in the same transaction."""

from collections.abc import Mapping
from operator import attrgetter

from sqlalchemy import Connection, bindparam, insert, update

from scorepad.services.access import Caller
from scorepad.services.matches.changes import Change, Saved
from scorepad.services.matches.planning import (
    LineupHook,
    Plan,
    find_for_change,
    plan_change,
    require_unlocked,
)
from scorepad.services.matches.scoring import Scorer
from scorepad.services.matches.versions import pin_version
from scorepad.services.recounts import note_finish, recount_match
from scorepad.services.state import match_rows
from scorepad.services.state.activity import record_result
from scorepad.services.state.match_rows import MatchRow, report_match
from scorepad.store.models import changes, matches
from scorepad.store.prepared import Prepared

_APPEND = Prepared(insert(changes), changes.c.keys())
WRITTEN = (
    *("revision", "cursor", "rules_version", "checked", "was_checked", "status"),
    *("options", "players", "people", "entries", "removed_ids", "sheet", "result"),
)
_UPDATE = Prepared(update(matches).where(matches.c.id == bindparam("match")), WRITTEN)
_SHOWN_IN_ROUND = attrgetter("status", "players", "options", "result", "checked", "game_digest")


def apply_change(
    connection: Connection,
    caller: Caller,
    match_id: str,
    change: Change,
    scorers: Mapping[str, type[Scorer]],
    change_lineup: LineupHook | None = None,
) -> Saved:
    """Apply a change in the caller's transaction. `scorers` holds games' hooks, by game id."""
    match, _ = match_rows.find_to_score(connection, match_id, lock=True)
    found = find_for_change(connection, match, change)
    plan = plan_change(connection, caller, found, change, scorers, change_lineup)
    return plan if isinstance(plan, Saved) else carry_out(connection, plan)


def carry_out(connection: Connection, plan: Plan) -> Saved:
    """Write a plan. The caller holds the match's lock, and it has not changed since.

    1. Append the change to the history, and raise the tournament's revisions.
    2. Let the game's hook store what it has learnt, and write the match.
    3. If a tournament's result has changed, record that in its activity.

    So locks go match, tournament, and then the game's own rows, such as Grove's cards.
    """
    match, after, scorer = plan.before, plan.after, plan.scorer
    if after.game_digest != match.game_digest:
        pin_version(connection, match.id, scorer.game)
    _APPEND.run(connection, **plan.row)
    after.cursor = _next_cursor(connection, match, after, plan.role)
    _note_for_people(connection, match, after)
    scorer.connection = connection
    scorer.after_change(match, plan.added, plan.entries)
    _UPDATE.run(connection, match=match.id, **{name: getattr(after, name) for name in WRITTEN})
    _note_for_programs(connection, match, after)
    corrected = match.tournament_id and match.result not in (None, after.result)
    change_id = str(plan.row["id"]) if corrected else None
    return Saved(report_match(after, plan.labels), corrected_by=change_id)


def carry_out_if_unchanged(connection: Connection, plan: Plan) -> Saved | None:
    """For a plan that was made with no lock held. None if the match has changed since."""
    is_unchanged = match_rows.lock_if_unchanged(connection, plan.before)
    return carry_out(connection, plan) if is_unchanged else None


def _note_for_people(connection: Connection, before: MatchRow, after: MatchRow) -> None:
    if after.status == "finished" != before.status:
        note_finish(connection, after.id)
    if "finished" in (before.status, after.status) and (before.people or before.tournament_id):
        recount_match(connection, after.id, after.tournament_id)


def _note_for_programs(connection: Connection, before: MatchRow, after: MatchRow) -> None:
    if before.tournament_id and after.result != before.result:
        record_result(connection, after, was_finished=before.result is not None)


def revisions_moved(before: MatchRow, after: MatchRow) -> dict[str, bool]:
    """Whether a change shows in its tournament's rounds, and in its standings."""
    unconfirms = bool(before.confirm_results) and before.confirmed_revision == before.revision
    rounds = unconfirms or bool(before.review) or _SHOWN_IN_ROUND(after) != _SHOWN_IN_ROUND(before)
    return {"rounds": rounds, "standings": unconfirms or after.result != before.result}


def _next_cursor(connection: Connection, before: MatchRow, after: MatchRow, role: str) -> int:
    if before.tournament_id is None:
        return before.cursor + 1
    now = match_rows.move_counters(connection, before, **revisions_moved(before, after))
    # On PostgreSQL the organiser may have moved on since the match was read.
    require_unlocked(now, role)
    return now.cursor
