"""Connections and transactions, set up so that concurrent writes are safe and durable."""

import json
import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from scorepad.errors import CannotStart, Unavailable
from scorepad.settings import Settings

logger = logging.getLogger(__name__)

_ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": partial(json.dumps, separators=(",", ":"), ensure_ascii=False),
    # Parameters hold keys and names, and exceptions end up in logs.
    "hide_parameters": True,
    "pool_size": 10,
    "max_overflow": 10,
}


class Database:
    def __init__(self, settings: Settings) -> None:
        self.file: Path | None = None
        self._write_lock: AbstractContextManager[object] = nullcontext()
        if settings.database_url:
            self.engine = _postgres_engine(settings.database_url)
        else:
            self.file = settings.sqlite_file
            self.engine = _sqlite_engine(self.file)
            # Queueing here is far quicker than SQLite's own sleep and retry.
            self._write_lock = threading.Lock()

    @contextmanager
    def glance(self) -> Iterator[Connection]:
        """For reads that need not agree with one another."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            raise _unavailable(error) from error

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view of the data."""
        with self.glance() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, which is on disk by the time the block has ended."""
        with self._write_lock, self.glance() as connection, connection.begin():
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def scrub(self) -> None:
        """Clear deleted rows out of SQLite's log. `secure_delete` has zeroed them in the file."""
        if self.file:
            with self._write_lock, self.glance() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def insert_if_new(connection: Connection, table: Table) -> Insert:
    """An INSERT that passes over rows that break a unique constraint."""
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()


def _sqlite_engine(file: Path) -> Engine:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The database holds keys. SQLite gives its side files the same permissions.
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise CannotStart(
            "data_folder_unwritable",
            f"Cannot write to the data folder {file.parent} ({error.strerror}). "
            "Choose another with --data.",
        ) from error
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        # Left to itself the driver begins a transaction only at the first write, which loses
        # concurrent updates.
        connect_args={"isolation_level": None, "timeout": 30},
        **_ENGINE_OPTIONS,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise CannotStart(
            "bad_setting",
            "SCOREPAD_DATABASE_URL is not a PostgreSQL address. Give one such as "
            "postgresql://user:password@host/scorepad, or unset it to use SQLite.",
        )
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, **_ENGINE_OPTIONS
        )
    except ImportError as error:
        raise CannotStart(
            "no_postgres_driver",
            'The PostgreSQL driver is missing. In the Scorepad folder: pip install ".[postgres]"',
        ) from error


def _unavailable(error: exc.SQLAlchemyError) -> Unavailable:
    cause = getattr(error, "orig", error)
    logger.error("The database failed: %s", cause)
    full = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    if full or getattr(cause, "sqlstate", None) == "53100":
        return Unavailable(
            "disk_full", "The server's disk is full. Free some space, then send this again."
        )
    return Unavailable(
        "database_unavailable", "The database is not answering. Send this again in a moment."
    )
