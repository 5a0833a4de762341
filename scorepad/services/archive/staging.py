"""Stores the bulk of an import out of sight and in short steps, before its last transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from scorepad.effort import tracked
from scorepad.services.app_state import AppState
from scorepad.services.archive.verify import read_with_history
from scorepad.services.ids import new_id
from scorepad.store.copying import add_rows, prepared_rows
from scorepad.store.hidden_events import MATCHES_A_STEP, NO_SALT, ROWS_A_STEP, strip
from scorepad.store.models import activity, changes, matches, tournaments

_OF_THIS_SERVER = dict.fromkeys(("serial", "epoch", "cursor"))
_BATCH = 200


@dataclass
class Staged:
    """What has been done ahead. On PostgreSQL, where writers do not queue, that is nothing."""

    cursors: dict[str, int]
    """Of all the import's matches, in their order."""
    holder: str | None = None
    """The hidden tournament. It has the import's own id, unless that is here already."""
    stored: list[str] = field(default_factory=list)
    """The matches that it holds."""
    backed_up: tuple[object, ...] | None = None
    """The epoch, revision and cursor of the version to be replaced, as the backup has it."""
    serials: dict[str, int] = field(default_factory=dict)
    """Of the matches with which both versions begin. They keep their places."""
    unchanged: dict[str, int] = field(default_factory=dict)
    """The cursors of those of them that the file has just as they are here."""


def stage(app: AppState, scratch: Connection, tournament_id: str) -> Staged:
    """Call it within `hiding`."""
    listed = select(*matches.c["id", "cursor"]).order_by(matches.c.serial)
    staged = Staged(dict(scratch.execute(listed).all()))
    if not app.database.file:
        return staged
    with app.database.read() as connection:
        staged.backed_up = _version(connection, tournament_id)
        if staged.backed_up:
            _compare(connection, scratch, tournament_id, staged)
        new = list(staged.cursors)[len(staged.serials) :]
        taken = (select(matches.c.id).where(matches.c.id.in_(it)) for it in _batches(new, _BATCH))
        if any(connection.scalar(query.limit(1)) for query in taken):
            new = []
    if staged.backed_up:
        app.backups.make("before-import")
    staged.holder, staged.stored = new_id() if staged.backed_up else tournament_id, new
    hidden = _own_row(scratch) | {"id": staged.holder, "salt": NO_SALT}
    with app.database.step() as connection:
        connection.execute(insert(tournaments), hidden)
    for ids in tracked("storing", _batches(new, MATCHES_A_STEP)):
        rows = prepared_rows(scratch, matches, matches.c.id.in_(ids), tournament_id=staged.holder)
        history = prepared_rows(scratch, changes, changes.c.match_id.in_(ids))
        with app.database.step() as connection:
            rows.add_to(connection)
            history.add_to(connection)
    if staged.holder == tournament_id:
        for first in range(1, (scratch.scalar(func.max(activity.c.number)) or 0) + 1, ROWS_A_STEP):
            some = activity.c.number.between(first, first + ROWS_A_STEP - 1)
            rows = prepared_rows(scratch, activity, some)
            with app.database.step() as connection:
                rows.add_to(connection)
        scratch.execute(delete(activity))
    return staged


def make_way(app: AppState, connection: Connection, tournament_id: str, staged: Staged) -> None:
    """Empty the version that is here, but for the matches that the import would only put back."""
    version = _version(connection, tournament_id)
    if version != staged.backed_up:
        # The backup still sees it whole, as nothing is committed, and no save can slip in after it.
        app.backups.make("before-import")
    own = select(*matches.c["id", "cursor"]).filter_by(tournament_id=tournament_id)
    cursors: dict[str, int] = dict(connection.execute(own).all())
    only_saved = version and staged.backed_up and version[:2] == staged.backed_up[:2]
    staged.unchanged = dict(staged.unchanged.items() & cursors.items()) if only_saved else {}
    staged.serials = {it: serial for it, serial in staged.serials.items() if it in cursors}
    strip(connection, tournament_id)
    for ids in _batches([it for it in cursors if it not in staged.unchanged], _BATCH):
        connection.execute(delete(matches).where(matches.c.id.in_(ids)))


def reveal(scratch: Connection, connection: Connection, staged: Staged) -> None:
    """Copy what is left in `scratch`, and make the tournament whole."""
    row = _own_row(scratch)
    tournament_id = str(row["id"])
    if not connection.execute(update(tournaments).filter_by(id=tournament_id), row).rowcount:
        connection.execute(insert(tournaments), row)
        staged.serials, staged.unchanged = {}, {}
    if staged.unchanged:
        renewed = (
            update(matches).where(matches.c.id == bindparam("match")).values(epoch=row["epoch"])
        )
        connection.execute(
            renewed, [{"match": it, "cursor": staged.cursors[it]} for it in staged.unchanged]
        )
    if staged.holder not in (None, tournament_id):
        held = update(matches).filter_by(tournament_id=staged.holder)
        connection.execute(held.values(tournament_id=tournament_id))
    done = {*staged.stored, *staged.unchanged}
    for match in (it for it in staged.serials if it not in done):
        own = matches.c.id == match
        prepared_rows(scratch, matches, own, serial=staged.serials[match]).add_to(connection)
    left = [it for it in staged.cursors if it not in done]
    for ids in _batches(left, _BATCH):
        unplaced = matches.c.id.in_([it for it in ids if it not in staged.serials])
        prepared_rows(scratch, matches, unplaced).add_to(connection)
        prepared_rows(scratch, changes, changes.c.match_id.in_(ids)).add_to(connection)
    add_rows(scratch, connection, but=(tournaments, matches, changes))


def _compare(
    connection: Connection, scratch: Connection, tournament_id: str, staged: Staged
) -> None:
    query = select(matches.c.id).filter_by(tournament_id=tournament_id).order_by(matches.c.serial)
    pairs = zip(connection.scalars(query).all(), staged.cursors, strict=False)
    common = [ours for ours, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
    for ids in tracked("checking", _batches(common, _BATCH)):
        both = zip(read_with_history(connection, ids), read_with_history(scratch, ids), strict=True)
        for (here, history), (there, theirs) in both:
            staged.serials[here["id"]] = here["serial"]
            if history == theirs and {**here, **_OF_THIS_SERVER} == {**there, **_OF_THIS_SERVER}:
                staged.unchanged[here["id"]] = here["cursor"]


def _version(connection: Connection, tournament_id: str) -> tuple[object, ...] | None:
    query = select(*tournaments.c["epoch", "revision", "cursor"]).filter_by(id=tournament_id)
    return tuple(row) if (row := connection.execute(query).first()) else None


def _own_row(scratch: Connection) -> dict[str, object]:
    row = dict(scratch.execute(select(tournaments)).mappings().one())
    del row["serial"]
    return row


def _batches(ids: Sequence[str], size: int) -> list[list[str]]:
    return [list(ids[start : start + size]) for start in range(0, len(ids), size)]
