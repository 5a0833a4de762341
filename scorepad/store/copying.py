"""Copies rows between databases: into an SQLite file, and out of one into either kind."""

import json
import sqlite3
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    MetaData,
    NullPool,
    Select,
    Table,
    Text,
    cast,
    create_engine,
    select,
)

from scorepad.encoded import json_text
from scorepad.store.database import Database, sqlite_uri
from scorepad.store.migrate import blank_schema, format_of
from scorepad.store.models import Base

_BATCH = 200

compact_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def looking_at(file: Path) -> Connection:
    """Open, read-only, a file that nobody is writing to."""
    return _connect(sqlite_uri(file.absolute(), "ro&immutable=1"))


def altering(file: Path) -> Connection:
    """Open a file that nobody else is using, with no journal beside it."""
    return _connect(sqlite_uri(file.absolute(), "rw"), "journal_mode=MEMORY", "foreign_keys=ON")


def _connect(uri: str, *pragmas: str) -> Connection:
    """With no URI, SQLite makes a private database in a file that it deletes at once."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(uri, uri=True)
        try:
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    return create_engine(
        "sqlite://",
        creator=connect,
        poolclass=NullPool,
        hide_parameters=True,
        json_serializer=json_text,
    ).connect()


def copy_to_file(database: Database, empty: Path) -> None:
    """Copy the database as of one moment, in whichever format it has, holding up no write."""
    if database.file:
        # The caller flushes the copy. An ordinary connection stays open, to be the last to close.
        source = sqlite_uri(database.file.absolute(), "ro")
        with database.engine.connect(), _connect(source, "synchronous=OFF") as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(empty),))
        return
    with closing(sqlite3.connect(empty)) as target:
        _copy_from_postgres(database, target)


@contextmanager
def temporary_copy(database: Database) -> Iterator[Connection]:
    """As `copy_to_file`, but it leaves nothing behind however the process ends."""
    with _connect("") as copy:
        target: Any = copy.connection.driver_connection
        if database.file:
            with closing(database.engine.raw_connection()) as source:
                source.backup(target)
            target.execute("VACUUM")
        else:
            _copy_from_postgres(database, target)
        yield copy


def _copy_from_postgres(database: Database, target: sqlite3.Connection) -> None:
    with database.read() as source:
        target.executescript("PRAGMA journal_mode=OFF;" + blank_schema(format_of(source)))
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
        stored = MetaData()
        stored.reflect(source, only=[name for (name,) in target.execute(listed)])
        for copied in stored.sorted_tables:
            names = copied.columns.keys()
            for rows in source.execute(_in_order(copied, names)).partitions():
                target.executemany(_insert(copied.name, tuple(names), "?"), rows)
        target.commit()


@contextmanager
def scratch_database() -> Iterator[Connection]:
    """A private database with empty tables, which moves to disk once it outgrows memory."""
    with _connect("", "foreign_keys=ON", "journal_mode=MEMORY", "cache_size=-16000") as connection:
        Base.metadata.create_all(connection)
        connection.commit()
        yield connection


@dataclass(frozen=True, slots=True)
class Rows:
    """Read out of one database, so that adding them to another takes little time."""

    table: Table
    names: Sequence[str]
    values: Sequence[tuple[object, ...]]

    def add_to(self, target: Connection) -> None:
        # Past SQLAlchemy, which takes longer over a row than the database does.
        mark = "?" if target.dialect.name == "sqlite" else "%s"
        if self.values:
            target.exec_driver_sql(
                _insert(self.table.name, tuple(self.names), mark), list(self.values)
            )


def as_stored(table: Table, rows: Iterable[Mapping[str, object]]) -> Rows:
    """With their JSON written out. Python's defaults for a column are not filled in."""
    names, nested = _layout(table)
    columns = _filled(names, ([*map(row.get, names)] for row in rows))
    for name in nested & columns.keys():
        columns[name] = [None if it is None else json_text(it) for it in columns[name]]
    return Rows(table, [*columns], [*zip(*columns.values(), strict=True)])


@cache
def _layout(table: Table) -> tuple[list[str], set[str]]:
    return _but_serial(table), {it.name for it in table.c if isinstance(it.type, JSON)}


def _filled(names: Sequence[str], rows: Iterable[Sequence[object]]) -> dict[str, Sequence[object]]:
    """By column, less those that hold nothing: a null costs sqlite3 more than any value."""
    columns = zip(names, zip(*rows, strict=True), strict=False)
    return {name: column for name, column in columns if column.count(None) < len(column)}


def prepared_rows(
    source: Connection, copied: Table, which: ColumnElement[bool], **instead: object
) -> Rows:
    """In order, and without their serials. `instead` replaces or adds a column in each."""
    names = [name for name in _but_serial(copied) if name not in instead]
    found = source.execute(_in_order(copied, names).where(which)).all()
    columns = _filled(names, found) | {name: [it] * len(found) for name, it in instead.items()}
    return Rows(copied, [*columns], [*zip(*columns.values(), strict=True)])


def add_rows(source: Connection, target: Connection, but: Container[Table] = ()) -> None:
    """Copy every row, in order and under new serials. Both must be in this release's format."""
    for rows in every_row(source, but):
        rows.add_to(target)


def every_row(source: Connection, but: Container[Table] = ()) -> Iterator[Rows]:
    for copied in Base.metadata.sorted_tables:
        if copied not in but:
            names = _but_serial(copied)
            for rows in source.execute(_in_order(copied, names)).partitions():
                yield Rows(copied, names, [*map(tuple, rows)])


def _but_serial(copied: Table) -> list[str]:
    return [it.name for it in copied.columns if it is not copied.autoincrement_column]


@lru_cache
def _insert(table: str, names: tuple[str, ...], mark: str) -> str:
    quoted = ", ".join(f'"{name}"' for name in names)
    return f'INSERT INTO "{table}" ({quoted}) VALUES ({", ".join([mark] * len(names))})'


def _in_order(copied: Table, names: Sequence[str]) -> Select[Any]:
    # JSON travels as its text: parsing it would keep the interpreter from the saves.
    columns = (cast(it, Text) if isinstance(it.type, JSON) else it for it in copied.c[tuple(names)])
    return select(*columns).order_by(*copied.primary_key).execution_options(yield_per=_BATCH)
