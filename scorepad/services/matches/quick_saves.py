"""On PostgreSQL, saves an ordinary hand with one statement to read and one to write.

Round trips are most of a save's time there, and under a lock it needs eight. Here no lock is held
in between, and the write does nothing if the match or its tournament has changed since the read.
"""

from collections.abc import Container

from sqlalchemy import Connection, Table, any_, bindparam, exists, func, insert, select, update
from sqlalchemy.sql.elements import BindParameter

from scorepad.services.access import Caller
from scorepad.services.matches.applying import WRITTEN, carry_out_if_unchanged, revisions_moved
from scorepad.services.matches.changes import Change, Saved
from scorepad.services.matches.planning import Found, Plan, plan_change
from scorepad.services.matches.sizes import is_slow
from scorepad.services.state import match_rows
from scorepad.store.database import Database
from scorepad.store.models import changes, matches, players, tournaments
from scorepad.store.prepared import Prepared


def _given(table: Table, name: str) -> BindParameter[object]:
    return bindparam(f"{table.name}_{name}", type_=table.c[name].type)


_SEATED = select(func.json_array_elements_text(matches.c.players)).correlate(matches)
_IS_SEATED = players.c.id == any_(func.array(_SEATED.scalar_subquery()))
_LABELS = select(func.json_object_agg(*players.c["id", "label"], type_=matches.c.players.type))
_READ = Prepared(
    match_rows.TO_SCORE.add_columns(
        _LABELS.where(_IS_SEATED).scalar_subquery().label("labels"),
        exists().where(changes.c.match_id == matches.c.id, changes.c.id == bindparam("change")),
    )
)

# Each part reads the one before. So the match is locked before its tournament, as in any save.
_UNCHANGED = (
    select(matches.c.serial)
    .filter_by(id=bindparam("match"), epoch=bindparam("read_epoch"), cursor=bindparam("read_at"))
    .with_for_update(key_share=True)
    .cte("unchanged")
)
_MOVED = match_rows.MOVE_COUNTERS.where(
    tournaments.c.revision == bindparam("read_revision"), exists(_UNCHANGED.select())
).cte("moved")
_COLUMNS = [name for name in WRITTEN if name not in ("cursor", "players", "people", "result")]
_UPDATED = (
    update(matches)
    .where(matches.c.serial == _UNCHANGED.c.serial)
    .values({name: _given(matches, name) for name in _COLUMNS} | {"cursor": _MOVED.c.cursor})
    .returning(matches.c.cursor)
    .cte("updated")
)
_HISTORY = changes.c.keys()
_ROW = select(*(_given(changes, name) for name in _HISTORY)).select_from(_UPDATED)
_APPENDED = insert(changes).from_select(_HISTORY, _ROW).cte("appended")
_WRITE = Prepared(select(_UPDATED.c.cursor).add_cte(_APPENDED))


def may_be_quick(change: Change) -> bool:
    return change.id is not None and change.players is None and change.game_version is None


def save_quickly(
    database: Database, caller: Caller, match_id: str, change: Change, hooked: Container[str]
) -> Saved | None:
    """None if the change is not for this path, or was overtaken. Nothing is written then."""
    with database.autocommitting() as connection:
        if (plan := _plan(connection, caller, match_id, change, hooked)) is None:
            return None
        if not (plan.before.result or plan.after.result):
            return _write(connection, plan)
    # A result has more to follow it than one statement can hold.
    with database.write() as connection:
        return carry_out_if_unchanged(connection, plan)


def _plan(
    connection: Connection, caller: Caller, match_id: str, change: Change, hooked: Container[str]
) -> Plan | None:
    if (row := _READ.first(connection, id=match_id, change=change.id)) is None:
        return None
    *columns, labels, is_known = row
    match, size = match_rows.row_to_score(columns)
    if is_known or not match.tournament_id or match.game in hooked:
        return None
    if is_slow(connection, match, size + change.size):
        return None
    found = Found(match, None, match_rows.as_shown(connection, labels or {}))
    plan = plan_change(connection, caller, found, change, scorers={})
    return plan if isinstance(plan, Plan) else None


def _write(connection: Connection, plan: Plan) -> Saved | None:
    match, after = plan.before, plan.after
    written = _WRITE.first(
        connection,
        match=match.id,
        tournament=match.tournament_id,
        read_epoch=match.epoch,
        read_at=match.cursor,
        read_revision=match.event_revision,
        **{name: int(moves) for name, moves in revisions_moved(match, after).items()},
        **{f"matches_{name}": getattr(after, name) for name in _COLUMNS},
        **{f"changes_{name}": value for name, value in plan.row.items()},
    )
    if written is None:
        return None
    [after.cursor] = written
    return Saved(match_rows.report_match(after, plan.labels))
