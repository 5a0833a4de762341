"""One tournament as a file: gzipped lines of JSON, with its whole history and no secret."""

import gzip
from collections.abc import Iterator
from io import BytesIO

from sqlalchemy import Connection, Table, select

from scorepad import __version__, limits
from scorepad.errors import Conflict
from scorepad.fields import Json
from scorepad.services.checking import read_with_history
from scorepad.services.desk import read_stamp
from scorepad.services.replay import Columns
from scorepad.services.site import Site
from scorepad.store.copying import compact_json
from scorepad.store.models import Base, matches, tournaments

EXTENSION = "scorepad"
FORMAT = "scorepad-tournament"
VERSION = 1
"""Raised with any change to what a line holds, since an import refuses unknown fields."""

TABLES: dict[str, Table] = {
    kind: Base.metadata.tables[name]
    for kind, name in {
        "tournament": "tournaments",
        "player": "players",
        "round": "rounds",
        "match": "matches",
        "adjustment": "adjustments",
        "log": "log",
        "card": "cards",
    }.items()
}
"""The kinds of line, in the file's order."""

# Secrets, this server's bookkeeping, and what an import works out again.
_LEFT_OUT = {
    "tournament": {"salt", "revision", "rounds_revision", "standings_revision"},
    "match": {"status", "revision", "result", "removed_ids", "entries"},
    "change": {"match_id", "revision"},
    "card": {"id", "scope", "name_key", "digest"},
}
_NEVER = {"serial", "epoch", "cursor", "tournament_id"}
_BATCH = 100


def export_tournament(site: Site, tournament_id: str) -> tuple[str, bytes]:
    """Its name, and the file."""
    packed = BytesIO()
    with site.database.read() as connection, gzip.GzipFile("", "wb", 6, packed, 0) as file:
        name = read_stamp(connection, tournament_id).name
        for record in _records(connection, tournament_id):
            line = compact_json(record).encode() + b"\n"
            file.write(line)
            if line_is_too_large(line) or file.tell() > limits.EXPORT_UNPACKED_BYTES:
                raise _too_large()
    if packed.tell() > limits.EXPORT_BYTES:
        raise _too_large()
    return name, packed.getvalue()


def line_is_too_large(line: bytes) -> bool:
    """Parsed JSON takes up to 30 times its size, so values are counted as well as bytes."""
    values = sum(map(line.count, (b",", b"[", b"{", b":")))
    return len(line) > limits.EXPORT_LINE_BYTES or values > limits.EXPORT_LINE_VALUES


def _too_large() -> Conflict:
    return Conflict(
        "too_large_to_export",
        "This tournament is past the size that an import takes. Move it with a backup instead.",
    )


def _records(connection: Connection, tournament_id: str) -> Iterator[Json]:
    yield {"format": FORMAT, "version": VERSION, "release": __version__}
    for kind, table in TABLES.items():
        owner = table.c.id if table is tournaments else table.c.tournament_id
        order = table.c["serial" if "serial" in table.c else "number"]
        query = select(table).where(owner == tournament_id).order_by(order)
        if table is matches:
            ids = list(connection.scalars(query.with_only_columns(matches.c.id)))
            yield from _matches(connection, ids)
        else:
            yield from ({kind: _shown(kind, row)} for row in connection.execute(query).mappings())


def _matches(connection: Connection, ids: list[str]) -> Iterator[Json]:
    for start in range(0, len(ids), _BATCH):
        for match, history in read_with_history(connection, ids[start : start + _BATCH]):
            changes = [_shown("change", change) for change in history]
            yield {"match": _shown("match", match) | {"changes": changes}}


def _shown(kind: str, row: Columns) -> Json:
    left_out = _NEVER | _LEFT_OUT.get(kind, set())
    return {name: value for name, value in row.items() if name not in left_out}
