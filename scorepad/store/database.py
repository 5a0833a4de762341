"""Connections and transactions, set up so that concurrent writes are safe and durable."""

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path, PurePath
from time import monotonic, sleep
from typing import Any
from urllib.parse import quote

import orjson
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Insert,
    NullPool,
    PoolProxiedConnection,
    Table,
    create_engine,
    event,
    exc,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from scorepad.encoded import json_text
from scorepad.errors import CannotStart, Unavailable
from scorepad.i18n import t
from scorepad.settings import Settings
from scorepad.store.damage import damage_in, garbled_in
from scorepad.store.lost_connections import first_line, handle_lost_connections, log_failure
from scorepad.store.vacuuming import Vacuumer

logger = logging.getLogger(__name__)

_ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": json_text,
    "json_deserializer": orjson.loads,
    # Parameters hold keys and names, and exceptions end up in logs.
    "hide_parameters": True,
    # Beyond one for each thread: for backups and other work in the background.
    "max_overflow": 4,
    # So that the few in use stay warm, and the others hold no cache.
    "pool_use_lifo": True,
}
# Without these, a machine that vanishes holds a thread, or its locks, for hours.
_POSTGRES_CLIENT = {
    "application_name": "scorepad",
    "client_encoding": "utf8",
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "30000",
}
_POSTGRES_SESSION = """
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
# A quota or a limit on file size shows as an I/O error.
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
_REMEDY = (
    "Stop Scorepad and restore the latest backup with `scorepad restore`; tablets will send what "
    "it lacks."
)
_FAILURES = (exc.DBAPIError, exc.TimeoutError, orjson.JSONDecodeError)
_READ_ONLY = "25006"
# By name, since each driver has its own classes.
_OUTAGES = ("OperationalError", "InterfaceError", "TimeoutError")


class Database:
    def __init__(self, settings: Settings) -> None:
        self.file: Path | None = None
        self.write_lock: AbstractContextManager[object] = nullcontext()
        self.vacuumer: Vacuumer | None = None
        self._observer: sqlite3.Connection | None = None
        self._observing = threading.Lock()
        self._rest_until = 0.0
        self.damage: str | None = None
        """The first sign of damage that this process has met."""
        if settings.database_url:
            self.engine = _postgres_engine(settings.database_url, settings.threads)
        else:
            self.file = settings.sqlite_file
            self.engine = _sqlite_engine(self.file, settings.threads)
            # Queueing here is far quicker than SQLite's own sleep and retry.
            self.write_lock = threading.Lock()
            self.vacuumer = Vacuumer(self.engine, self.file, self.write_lock)

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection with no transaction, for reads that need not agree with one another."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except _FAILURES as error:
            self._refuse_if_unavailable(error)
            raise

    @contextmanager
    def pooled(self) -> Iterator[PoolProxiedConnection]:
        """A connection without SQLAlchemy's wrapper, outside any transaction."""
        try:
            with (
                closing(self.engine.raw_connection()) as pooled,
                nullcontext() if self.file else _autocommit(pooled),
            ):
                yield pooled
        except (*_FAILURES, self.engine.dialect.loaded_dbapi.Error) as error:
            self._refuse_if_unavailable(error)
            raise

    @contextmanager
    def autocommitting(self) -> Iterator[Connection]:
        """On PostgreSQL: each statement is a transaction, which is on disk when it is answered."""
        with self.connect() as connection, _autocommit(connection.connection):
            yield connection

    def untouched(self) -> Connection:
        """A connection that alters no file, for a database that may not be ours."""
        # Closing an ordinary connection folds a log that a crash has left into the file.
        if self.file and Path(f"{self.file}-wal").exists():
            connect = partial(sqlite3.connect, sqlite_uri(self.file.absolute(), "ro"), uri=True)
            return create_engine("sqlite://", creator=connect, poolclass=NullPool).connect()
        return self.engine.connect()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view of the data."""
        # It ends in a commit, since a rollback makes psycopg forget its prepared statements.
        with self.connect() as connection, connection.begin():
            connection.exec_driver_sql(
                "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, which is on disk by the time the block has ended."""
        with self.write_lock, self.connect() as connection, connection.begin():
            if self.vacuumer:
                self.vacuumer.last_write = monotonic()
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def step(self) -> Iterator[Connection]:
        """One of many transactions in a row. Saves get their turn in between."""
        sleep(max(0.0, self._rest_until - monotonic()))
        with self.write() as connection:
            began = monotonic()
            yield connection
        self._rest_until = end_of_rest(began)

    def mark(self) -> object:
        """A value that is equal to an earlier one only if nothing has been committed since."""
        if not self.file:
            with self.connect() as connection:
                return connection.exec_driver_sql("SELECT pg_current_snapshot()::text").scalar()
        # SQLite counts others' commits for each connection, so one is kept for the purpose.
        try:
            with self._observing:
                self._observer = self._observer or sqlite3.connect(
                    sqlite_uri(self.file.absolute(), "rw"), uri=True, check_same_thread=False
                )
                return self._observer.execute("PRAGMA data_version").fetchall()
        except sqlite3.Error:
            return object()

    def vacuum(self) -> None:
        """Clears deleted rows out of SQLite's files: as soon as that holds nobody up."""
        if self.vacuumer:
            self.vacuumer.vacuum()

    def close(self) -> None:
        if self.vacuumer:
            self.vacuumer.stop()
        with self._observing:
            if self._observer:
                self._observer.close()
        self.engine.dispose()

    def look_for_damage(self) -> None:
        """Reads the whole of SQLite's file, and sets `damage` if there is any."""
        if self.file and not self.damage:
            with suppress(Unavailable), self.read() as connection:
                if found := damage_in(connection) or garbled_in(connection):
                    self.report_damage(found)

    def report_damage(self, found: str) -> None:
        if not self.damage:
            self.damage = found
            logger.error("The database is damaged (%s). %s", found, _REMEDY)

    def _refuse_if_unavailable(self, error: BaseException) -> None:
        """Raise `Unavailable` if the fault is the database's, and not ours."""
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
        if code in _NO_ROOM:
            log_failure(cause)
            raise Unavailable(
                "disk_full",
                t(
                    "The server's disk is full, or cannot be written to. "
                    "Nothing saved so far is lost. Free some space, then send this again."
                ),
            ) from error
        # orjson reports a lack of memory as it does bad JSON.
        if isinstance(cause, orjson.JSONDecodeError) and "memory" in cause.msg:
            raise MemoryError from error
        if code.startswith(_DAMAGED) or isinstance(cause, orjson.JSONDecodeError):
            self.report_damage(first_line(cause))
            raise Unavailable(
                "database_damaged",
                t(
                    "The database is damaged. Stop Scorepad and restore the latest backup with "
                    "`scorepad restore`; tablets will send what it lacks."
                ),
            ) from error
        outage = any(kind.__name__ in _OUTAGES for kind in type(cause).__mro__)
        if outage or code == _READ_ONLY or getattr(error, "connection_invalidated", False):
            log_failure(cause)
            detail = t("The database is not answering. Send this again in a moment.")
            raise Unavailable("database_unavailable", detail) from error


def end_of_rest(began: float) -> float:
    """For whoever has held the write lock since `began`. Other work may be done meanwhile."""
    return monotonic() + min((monotonic() - began) / 3, 0.1)


@contextmanager
def _autocommit(pooled: PoolProxiedConnection) -> Iterator[None]:
    """Spares PostgreSQL the round trips of BEGIN, and of COMMIT or ROLLBACK."""
    driver: Any = pooled.driver_connection
    driver.autocommit = True
    try:
        yield
    finally:
        if driver.closed:
            pooled.invalidate()
        else:
            driver.autocommit = False


def sqlite_uri(absolute: PurePath, mode: str) -> str:
    """Only by a URI can a file be opened read-only, or without creating it."""
    # `Path.as_uri` makes a Windows share's server the URI's host, and SQLite refuses any host.
    path = quote(os.fsencode(absolute.as_posix()), safe="/:")
    return f"file:///{path.removeprefix('/')}?mode={mode}"


def insert_if_new(connection: Connection, table: Table) -> Insert:
    """An INSERT that passes over rows that break a unique constraint."""
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()


def advisory_lock(connection: Connection, name: str) -> None:
    """Wait for any other transaction that has locked this name. SQLite has one writer anyway."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))


def _sqlite_engine(file: Path, connections: int) -> Engine:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The database holds keys. SQLite gives its side files the same permissions.
        if not file.exists():
            file.touch(mode=0o600)
        if not (os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)):
            raise PermissionError(None, "it, or the database in it, is read-only")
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
        pool_size=connections,
        **_ENGINE_OPTIONS,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(address: str, connections: int) -> Engine:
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
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=_POSTGRES_CLIENT | dict(url.query)),
            # The locking relies on it, whatever the server's default.
            isolation_level="READ COMMITTED",
            # `handle_lost_connections` does this.
            pool_reset_on_return=None,
            pool_size=connections,
            **_ENGINE_OPTIONS,
        )
    except ImportError as error:
        raise CannotStart(
            "no_postgres_driver",
            'The PostgreSQL driver is missing. In the Scorepad folder: pip install ".[postgres]"',
        ) from error

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(_POSTGRES_SESSION)
        connection.commit()

    handle_lost_connections(engine)
    return engine
