"""Decides when to back up, on a thread of its own so that no save ever waits for it."""

import atexit
import logging
import threading
from contextlib import suppress
from time import monotonic, time

from scorepad.errors import Unavailable
from scorepad.store.backups.folder import Backup
from scorepad.store.backups.making import Backups

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 10.0
_LONGEST_STOP_SECONDS = 60


class Schedule:
    """Every process runs one. They agree through the folder: its lock and its latest backup."""

    def __init__(self, backups: Backups, minutes: float) -> None:
        self._backups = backups
        self._seconds = minutes * 60
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()
        self._wake = threading.Event()
        self._stopping = False
        self._round_started = False
        self._latest: Backup | None = None
        self._due = 0.0

    def start(self) -> None:
        """Called by every request, because a thread started any earlier is lost in a fork."""
        if self._seconds and not (self._thread and self._thread.is_alive()):
            with self._starting:
                if not (self._stopping or (self._thread and self._thread.is_alive())):
                    self._thread = threading.Thread(target=self._run, name="backups", daemon=True)
                    self._thread.start()
                    atexit.register(self.stop)

    def round_started(self) -> None:
        self._round_started = True
        self._wake.set()

    def stop(self) -> None:
        """End the thread, after one last backup if anything has changed."""
        with self._starting:
            self._stopping = True
        # A Python that is exiting may start no thread, which a worker needs.
        self._backups.write_elsewhere = lambda _: False
        if self._thread:
            atexit.unregister(self.stop)
            self._wake.set()
            self._thread.join(_LONGEST_STOP_SECONDS)

    def _run(self) -> None:
        last = False
        while not last:
            self._wake.wait(min(self._seconds, _LOOK_EVERY_SECONDS))
            self._wake.clear()
            last = self._stopping
            try:
                # The cause is in the log and in the warning already.
                with suppress(Unavailable):
                    self._look(last)
            except Exception:
                logger.exception("A backup ran into a fault")

    def _look(self, last: bool) -> None:
        if self._round_started:
            self._round_started = False
            self._backups.make("round")
        elif last or self._is_due():
            if self._backups.damaged:
                # It will most likely fail, and leave the latest backup as old as it was.
                self._due = monotonic() + self._seconds
            self._backups.make("changes")

    def _is_due(self) -> bool:
        folder = self._backups.folder_in_use()
        latest = next(iter(folder.backups(self._backups.owner())), None)
        if latest != self._latest:
            # The wall clock is asked once for each backup, and can only bring the next one closer.
            self._latest = latest
            age = max(0.0, time() - latest.written) if latest else self._seconds
            self._due = monotonic() + self._seconds - age
        return monotonic() >= self._due
