"""What runs in a worker process: one order after another, until the server goes."""

import logging
import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic, sleep

from sqlalchemy import Connection

from scorepad import effort
from scorepad.errors import Unavailable
from scorepad.services.app_state import AppState
from scorepad.services.cache import Cache
from scorepad.services.heavy import jobs
from scorepad.services.heavy.messages import Logged, Order, Outcome, Signal
from scorepad.settings import Settings
from scorepad.store.backups.making import Backups
from scorepad.store.backups.schedule import Schedule
from scorepad.store.database import Database, end_of_rest

_REPORT_EVERY_SECONDS = 0.1
# About half of the 4 MB at which the server's own next commit would do it.
_SECONDS_OF_WRITING_TO_FOLD = 0.03


class _Server(logging.Handler):
    """The other end of the pipes. What is logged here goes into its log."""

    def __init__(self) -> None:
        super().__init__()
        # Away from the standard streams: a stray print would garble a message, and on Windows a
        # library can hang as it loads while another thread is reading standard input.
        self._from, self._to = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._heard = queue.SimpleQueue[Order | Signal]()
        self._step, self._reported_at = "", 0.0
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        """The pipe closes however the server ends, and the worker then stops even in mid-job."""
        try:
            while True:
                self._heard.put(pickle.load(self._from))
        finally:
            os._exit(0)

    def hear(self, seconds: float | None = None) -> Order | Signal:
        return self._heard.get(timeout=seconds)

    def tell(self, message: Signal | effort.Progress | Logged | Outcome) -> None:
        pickle.dump(message, self._to)
        self._to.flush()

    def emit(self, record: logging.LogRecord) -> None:
        self.tell(Logged(record.name, record.levelno, self.format(record)))

    def begin(self) -> None:
        """The last job's report must not hold back this one's first."""
        self._step = ""
        self.report(effort.Progress("working"))

    def report(self, progress: effort.Progress) -> None:
        if progress.step != self._step or monotonic() > self._reported_at + _REPORT_EVERY_SECONDS:
            self._step, self._reported_at = progress.step, monotonic()
            self.tell(progress)


class _ServersLock:
    """Saves then queue on a lock, and not in SQLite, which sleeps for up to 100 ms at a time."""

    def __init__(self, server: _Server) -> None:
        self._server = server
        self._taken_at = self._rest_until = 0.0
        self.held_seconds = 0.0

    def __enter__(self) -> None:
        sleep(max(0.0, self._rest_until - monotonic()))
        self._server.tell("lock")
        self._server.hear()
        self._taken_at = monotonic()

    def __exit__(self, *_: object) -> None:
        self._server.tell("unlock")
        self.held_seconds += monotonic() - self._taken_at
        # The saves that have queued meanwhile go before the next step.
        self._rest_until = end_of_rest(self._taken_at)


class _ServersDatabase(Database):
    def __init__(self, settings: Settings, server: _Server) -> None:
        super().__init__(settings)
        self._server = server
        self.write_lock = self._lock = _ServersLock(server)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A large commit would fold SQLite's log into the file, while saves wait for the lock."""
        with super().write() as connection:
            if self.file:
                connection.exec_driver_sql("PRAGMA wal_autocheckpoint=0")
            yield connection
        if self.file and self._lock.held_seconds > _SECONDS_OF_WRITING_TO_FOLD:
            self._lock.held_seconds = 0.0
            # What is committed is safe in the log, and the server's next commit tries again.
            with suppress(Unavailable), self.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")

    def vacuum(self) -> None:
        self._server.tell("vacuum")

    def report_damage(self, found: str) -> None:
        self.damage = self.damage or found


def serve() -> None:
    # Ctrl+C is for the server, whose end is the worker's too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs.IN_A_WORKER.set(True)
    server, app, idle_seconds = _Server(), None, None
    logging.getLogger().addHandler(server)
    logging.getLogger("scorepad").setLevel(logging.INFO)
    with suppress(queue.Empty, OSError), effort.watched_by(server.report):
        while isinstance(order := server.hear(idle_seconds), Order):
            server.begin()
            value, error, idle_seconds = None, None, order.idle_seconds
            try:
                if app is None or app.opening != order.opening:
                    app = _open(order, server)
                value = _carry_out(order, app)
            except Exception as raised:
                raised.add_note(traceback.format_exc())
                error = raised
            server.tell(Outcome(value, error, app.database.damage if app else None))
            del order, value, error
    os._exit(0)


def _open(order: Order, server: _Server) -> AppState:
    """The server has upgraded and checked the database, and makes the automatic backups."""
    database = _ServersDatabase(order.settings, server)
    backups = Backups(order.settings, database, at_start=False)
    schedule = Schedule(backups, 0)
    return AppState(
        order.settings, database, backups, schedule, ExitStack(), Cache(lags=False), order.opening
    )


def _carry_out(order: Order, app: AppState) -> object:
    app.database.damage = order.damage
    try:
        function, arguments = pickle.loads(order.call)
        return function(app, *arguments)
    finally:
        # An idle worker holds no connection, so it is never in the way of a restore.
        app.database.engine.dispose()
