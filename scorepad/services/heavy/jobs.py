"""The queue of heavy work: bounded, shared between equal requests, and dropped when nobody waits.

There is one queue in a server process, whichever of its databases a job is for.
"""

import logging
import os
import pickle
import threading
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal, TypeVar, cast

from scorepad import limits
from scorepad.effort import Progress
from scorepad.errors import ScorepadError, Unavailable
from scorepad.i18n import t
from scorepad.services.app_state import AppState
from scorepad.services.heavy.messages import Logged, Order, Outcome
from scorepad.services.heavy.workers import Gone, Worker, give_back, take_worker

logger = logging.getLogger(__name__)

T = TypeVar("T")
Lane = Literal["saves", "staff", "public"]
"""Saves have a worker of their own. Staff go first to the other two, and the public gets one."""

IN_A_WORKER = ContextVar("in_a_worker", default=False)

_LOOK_EVERY_SECONDS = 0.1
_IDLE_SECONDS = 600
# A worker holds 100 MB, and few halls ever need this one twice.
_IDLE_SECONDS_AFTER_A_SAVE = 60


@dataclass(frozen=True, slots=True, eq=False)
class Waiter:
    """A request that may come to wait for a job."""

    has_gone: Callable[[], bool] | None = None
    step_aside: Callable[[], None] | None = None
    """Takes its thread out of the server's pool. Without it, only a few may wait."""
    progress_id: str | None = None


current_waiter: Callable[[], Waiter] = Waiter
"""The API puts its own here, which describes the request that is being answered."""


def run(
    app: AppState,
    function: Callable[..., T],
    /,
    *arguments: object,
    lane: Lane,
    share: Hashable | None = None,
) -> T:
    """Call `function(app, *arguments)` in a worker, with no viewer, and wait. Hold no connection.

    Calls with an equal `share` get one result. A job without one is taken to store something, so
    once it has begun to write it runs to its end, whether or not anybody waits.
    """
    if IN_A_WORKER.get():
        return function(app, *arguments)
    waiter = current_waiter()
    call = pickle.dumps((function, arguments))
    key = None if share is None else (app.opening, share)
    job = _queue.join(_Job(app, lane, key, call), waiter)
    try:
        if waiter.step_aside:
            waiter.step_aside()
        while not job.ended.wait(_LOOK_EVERY_SECONDS):
            if waiter.has_gone and waiter.has_gone():
                raise ScorepadError("hung_up", t("The client hung up before its answer was ready."))
    finally:
        _queue.leave(job, waiter)
    if job.error:
        raise job.error
    return cast(T, job.value)


def progress_of(app: AppState, progress_id: str) -> Progress | None:
    """While a job waits, `total` is the number of jobs that are ahead of it."""
    return _queue.progress_of(app, progress_id)


@dataclass(eq=False)
class _Job:
    app: AppState
    lane: Lane
    key: Hashable | None
    call: bytes
    waiters: list[Waiter] = field(default_factory=list)
    progress: Progress | None = None
    """None until it is its turn."""
    mark: object = None
    """The database's, from before it began to read."""
    worker: Worker | None = None
    is_dropped: bool = False
    must_finish: bool = False
    ended: threading.Event = field(default_factory=threading.Event)
    value: object = None
    error: Exception | None = None


class _Queue:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: list[_Job] = []

    def join(self, new: _Job, waiter: Waiter) -> _Job:
        """The job to wait for: `new`, or an equal one that cannot miss anything saved by now."""
        mark = None if new.key is None else new.app.database.mark()
        with self._lock:
            equal = (it for it in self._jobs if new.key is not None and it.key == new.key)
            fresh = (it for it in equal if not it.is_dropped and it.mark in (None, mark))
            job = next(fresh, new)
            if not (self._may_wait(new, waiter) and (job is not new or self._has_room(new))):
                raise Unavailable(
                    "server_busy",
                    t(
                        "The server has too many printouts, imports and other long jobs waiting. "
                        "Nothing is lost: try again in a moment."
                    ),
                )
            if job is new:
                self._jobs.append(job)
            job.waiters.append(waiter)
            self._start_what_can_run()
            return job

    def _may_wait(self, new: _Job, waiter: Waiter) -> bool:
        if waiter.step_aside:
            in_lane = sum(len(it.waiters) for it in self._jobs if it.lane == new.lane)
            return in_lane < limits.HEAVY_WAITERS
        holding = sum(not own.step_aside for it in self._jobs for own in it.waiters)
        return holding < max(1, new.app.settings.threads // 4)

    def _has_room(self, new: _Job) -> bool:
        sizes = [len(it.call) for it in self._jobs if it.lane == new.lane]
        most = limits.HEAVY_WAITERS if new.lane == "saves" else limits.HEAVY_JOBS
        return not sizes or (len(sizes) < most and sum(sizes) + len(new.call) <= limits.HEAVY_BYTES)

    def leave(self, job: _Job, waiter: Waiter) -> None:
        with self._lock:
            job.waiters.remove(waiter)
            if job.waiters or job.must_finish or job not in self._jobs:
                return
            job.is_dropped = True
            if job.progress is None:
                self._jobs.remove(job)
            elif job.worker:
                job.worker.kill()

    def progress_of(self, app: AppState, progress_id: str) -> Progress | None:
        with self._lock:
            for ahead, job in enumerate(self._in_turn()):
                if job.app is app and any(it.progress_id == progress_id for it in job.waiters):
                    return job.progress or Progress("waiting", 0, ahead)
        return None

    def _in_turn(self) -> list[_Job]:
        return sorted(self._jobs, key=lambda job: (job.progress is None, job.lane == "public"))

    def _start_what_can_run(self) -> None:
        for job in self._in_turn():
            running = [it for it in self._jobs if it.progress]
            busy = Counter(it.lane for it in running)
            has_worker = (job.lane == "staff" or not busy[job.lane]) and (
                job.lane == "saves" or busy["staff"] + busy["public"] < limits.HEAVY_WORKERS
            )
            # Behind its equal, a job gathers all who ask meanwhile.
            follows = job.key is not None and any(it.key == job.key for it in running)
            if job.progress is None and has_worker and not follows:
                job.progress = Progress("working")
                in_context = copy_context().run
                threading.Thread(target=in_context, args=(self._run, job), daemon=True).start()

    def _run(self, job: _Job) -> None:
        try:
            outcome = self._find_worker_for(job)
            job.value, job.error = outcome.value, outcome.error
            if outcome.damage:
                job.app.database.report_damage(outcome.damage)
        except Exception as error:
            job.error = error
        with self._lock:
            self._jobs.remove(job)
            self._start_what_can_run()
        job.ended.set()

    def _find_worker_for(self, job: _Job) -> Outcome:
        app = job.app
        if job.key is not None:
            job.mark = app.database.mark()
        idle = _IDLE_SECONDS_AFTER_A_SAVE if job.lane == "saves" else _IDLE_SECONDS
        # Every idle worker may have ended since its last job; the last try is with a new one.
        while True:
            worker, has_begun = _take_worker(job.lane), False
            try:
                self._assign(job, worker)
                worker.send(Order(app.settings, app.opening, app.database.damage, job.call, idle))
                has_begun = bool(worker.receive())
                outcome = self._attend(job, worker)
                self._assign(job, None)
            except BaseException as error:
                worker.stop()
                if not isinstance(error, Gone):
                    raise
                if has_begun or worker.is_new or job.is_dropped:
                    raise Unavailable(
                        "worker_failed",
                        t(
                            "The work was stopped before it was finished, perhaps for lack of "
                            "memory. Nothing is lost: try again."
                        ),
                    ) from None
            else:
                give_back(worker)
                return outcome

    def _assign(self, job: _Job, worker: Worker | None) -> None:
        with self._lock:
            job.worker = worker
            if job.is_dropped:
                raise Gone

    def _attend(self, job: _Job, worker: Worker) -> Outcome:
        database = job.app.database
        with ExitStack() as lent:
            while not isinstance(message := worker.receive(), Outcome):
                match message:
                    case Progress():
                        job.progress = message
                    case Logged():
                        logging.getLogger(message.logger).log(message.level, "%s", message.text)
                    case "lock":
                        with self._lock:
                            job.must_finish = job.key is None
                        lent.enter_context(database.write_lock)
                        if database.vacuumer:
                            database.vacuumer.last_write = monotonic()
                        worker.send("locked")
                    case "unlock":
                        lent.close()
                    case "vacuum":
                        database.vacuum()
            return message


def _take_worker(lane: Lane) -> Worker:
    try:
        return take_worker(is_urgent=lane == "saves")
    except OSError as error:
        logger.error("Cannot start a worker process: %s", error)
        raise Unavailable(
            "worker_failed",
            t(
                "The server cannot start the process that does long jobs, perhaps for lack of "
                "memory. Nothing is lost: try again. Its log has the cause."
            ),
        ) from error


_queue = _Queue()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _Queue.__init__(_queue))
