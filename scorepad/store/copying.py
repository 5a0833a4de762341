"""Copies a whole database into an SQLite file, and such a file into PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import (
    JSON,
    Connection,
    Engine,
    MetaData,
    NullPool,
    Table,
    Text,
    cast,
    create_engine,
    delete,
    func,
    select,
)

from scorepad.store.database import Database
from scorepad.store.migrate import blank_schema, format_of
from scorepad.store.models import Base

_BATCH = 200


def file_engine(file: Path, *, read_only: bool = False) -> Engine:
    """For a file that nobody else is writing to. It never makes one, nor a journal beside it."""

    def connect() -> sqlite3.Connection:
        mode = "ro&immutable=1" if read_only else "rw"
        connection = sqlite3.connect(f"{file.absolute().as_uri()}?mode={mode}", uri=True)
        if not read_only:
            try:
                connection.executescript("PRAGMA journal_mode=MEMORY; PRAGMA foreign_keys=ON")
            except sqlite3.Error:
                connection.close()
                raise
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True)


@contextmanager
def looking_at(file: Path) -> Iterator[Connection]:
    with file_engine(file, read_only=True).connect() as connection:
        yield connection


def damage_in(connection: Connection) -> str | None:
    """What SQLite finds wrong with its file. PostgreSQL looks after its own."""
    if connection.dialect.name != "sqlite":
        return None
    if (verdict := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
        return " ".join(str(verdict).split())
    orphan = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    return orphan and f"a row of {orphan[0]} belongs to none of {orphan[2]}"


def copy_to_file(database: Database, empty: Path) -> None:
    """As of one moment, in whichever format it has, and without holding up any write."""
    if database.file:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(empty),))
        return
    with database.read() as source, closing(sqlite3.connect(empty)) as target:
        target.executescript("PRAGMA journal_mode=OFF;" + blank_schema(format_of(source)))
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
        stored = MetaData()
        stored.reflect(source, only=[name for (name,) in target.execute(listed)])
        for table in stored.sorted_tables:
            _copy_out(source, table, target)
        target.commit()


def _copy_out(source: Connection, table: Table, target: sqlite3.Connection) -> None:
    # JSON travels as its text: parsing it would keep the interpreter from the saves.
    columns = (cast(it, Text) if isinstance(it.type, JSON) else it for it in table.columns)
    query = select(*columns).order_by(*table.primary_key).execution_options(yield_per=_BATCH)
    insert = f"INSERT INTO {_with_columns(table)} VALUES ({', '.join('?' * len(table.columns))})"
    for rows in source.execute(query).partitions():
        target.executemany(insert, rows)


def copy_into_postgres(file: Path, target: Connection) -> None:
    """In the place of all that it holds. Both are in this release's format."""
    for table in reversed(Base.metadata.sorted_tables):
        target.execute(delete(table))
    with looking_at(file) as source, closing(target.connection.cursor()) as cursor:
        for table in Base.metadata.sorted_tables:
            with cursor.copy(f"COPY {_with_columns(table)} FROM STDIN") as copy:
                for row in source.exec_driver_sql(f'SELECT {_columns(table)} FROM "{table.name}"'):
                    copy.write_row(row)
            if (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                following = func.coalesce(func.max(serial), 0) + 1
                target.execute(select(func.setval(sequence, following, False)))


def _columns(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)


def _with_columns(table: Table) -> str:
    return f'"{table.name}" ({_columns(table)})'
