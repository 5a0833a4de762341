"""A worker process of low priority, as the server sees it.

`multiprocessing` is of no use here: forking a threaded server is unsafe, and spawning runs the
caller's main module again.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, cast

import psutil

from scorepad.resources import python_program
from scorepad.services.heavy.messages import Order, Signal

# Frequent garbage collections would slow the imports, which are most of a worker's start.
_START = (
    "import gc; gc.set_threshold(50_000); from scorepad.services.heavy.inside import serve; serve()"
)
_NICENESS = 10
# Python seldom gives memory back, so a worker that has grown past this makes way for a new one.
_KEPT_BYTES = 200 * 2**20

_idle: list["Worker"] = []
_idle_lock = threading.Lock()


class Gone(Exception):
    """The process has ended."""


class Worker:
    def __init__(self, is_urgent: bool) -> None:
        """An urgent one is for saves, and has the server's own priority."""
        self.is_new, self.is_urgent = True, is_urgent
        self._owner = os.getpid()
        self._process = _start(is_urgent)
        self._to = cast(IO[bytes], self._process.stdin)
        self._from = cast(IO[bytes], self._process.stdout)
        if sys.platform != "win32" and not is_urgent:
            with suppress(OSError):
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
                os.setpriority(os.PRIO_PROCESS, self._process.pid, niceness)

    @property
    def is_ours(self) -> bool:
        """False in a server that was forked from the one that started it."""
        return self._owner == os.getpid()

    def send(self, message: Order | Signal) -> None:
        try:
            pickle.dump(message, self._to)
            self._to.flush()
        except OSError:
            raise Gone from None

    def receive(self) -> object:
        try:
            return pickle.load(self._from)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Gone from None

    def kill(self) -> None:
        """Any thread may call this. The one that is receiving then finds the worker gone."""
        self._process.kill()

    def stop(self) -> None:
        self.kill()
        with suppress(OSError):
            self._process.communicate()

    def has_grown(self) -> bool:
        try:
            # On Windows, a virtual environment's Python is a launcher, and its child does the work.
            process = psutil.Process(self._process.pid)
            family = [process, *process.children()] if sys.platform == "win32" else [process]
            return sum(it.memory_info().rss for it in family) > _KEPT_BYTES
        except psutil.Error:
            return True


def _start(is_urgent: bool) -> "subprocess.Popen[bytes]":
    priority = 0 if is_urgent else getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
    return subprocess.Popen(
        [python_program(), "-P", "-c", _START],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path)),
            "OPENBLAS_NUM_THREADS": "1",
        },
        creationflags=priority | getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def take_worker(is_urgent: bool) -> Worker:
    with _idle_lock:
        for worker in reversed(_idle):
            if worker.is_ours and worker.is_urgent == is_urgent:
                _idle.remove(worker)
                return worker
    return Worker(is_urgent)


def give_back(worker: Worker) -> None:
    """One of each priority is kept."""
    worker.is_new, has_grown = False, worker.has_grown()
    with _idle_lock:
        if not (has_grown or any(it.is_ours and it.is_urgent == worker.is_urgent for it in _idle)):
            _idle.append(worker)
            return
    worker.stop()


@atexit.register
def stop_idle_workers() -> None:
    with _idle_lock:
        while _idle:
            if (worker := _idle.pop()).is_ours:
                worker.stop()
