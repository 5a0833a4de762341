"""Answers polls, from reports cached by the database's revisions so that all processes agree."""

import threading
from collections.abc import Callable, Container, Hashable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from time import monotonic, perf_counter, thread_time
from typing import Any, Generic, NamedTuple, TypeVar

from scorepad import __version__
from scorepad.services.viewer import hidden_so_far

T = TypeVar("T")

_SLOTS = 512
_LAG_SECONDS = 1.0
_CROWD_LAG_SECONDS = 0.75
_CHEAP_SECONDS = 0.02


class Version(NamedTuple):
    epoch: str
    revision: int
    """Raised by organisers' actions. A cached report older than this is never served."""
    saves: int

    def etag(self, role: str) -> str:
        return f"{__version__}-{self.epoch}-{role}-{self.revision}-{self.saves}"


@dataclass(frozen=True, slots=True)
class Tagged(Generic[T]):
    """A report and its ETag. The report is None if the caller has it already."""

    etag: str
    report: T | None

    def require(self) -> T:
        """The report, for a caller that named no ETag."""
        if self.report is None:
            raise LookupError("The report was not computed, because the caller had it.")
        return self.report


def answer_poll(held: Container[str], etag: str | None, read: Callable[[], Tagged[T]]) -> Tagged[T]:
    """Call `read` unless the caller holds `etag`, the newest there is (None if not looked up).

    A cached report may lag, so the ETag that `read` gives is compared with those `held` too.
    """
    if etag is not None and etag in held:
        return Tagged(etag, None)
    answer = read()
    return Tagged(answer.etag, None) if answer.etag in held else answer


class Asking:
    """Within `with Asking(...):`, a poll is being answered, and nothing is written."""

    __slots__ = ("_token", "arrived_at", "in_crowd")

    def __init__(self, arrived_at: float, in_crowd: bool) -> None:
        self.arrived_at, self.in_crowd = arrived_at, in_crowd

    def __enter__(self) -> None:
        self._token = _asking.set(self)

    def __exit__(self, *_: object) -> None:
        _asking.reset(self._token)


_asking = ContextVar[Asking | None]("asking", default=None)


@dataclass(slots=True)
class _Slot:
    computing: threading.Lock = field(default_factory=threading.Lock)
    held: tuple[Version, Any] | None = None
    began: float = 0.0
    took: float = 0.0
    """In CPU time. By the clock, a report that waited for other threads would lag the more."""

    def is_resting(self) -> bool:
        """However slow the machine, it is left half of its time for everything else."""
        if (asking := _asking.get()) and asking.in_crowd:
            rest = _CROWD_LAG_SECONDS
        elif self.took > _CHEAP_SECONDS:
            rest = _LAG_SECONDS
        else:
            return False
        return monotonic() < self.began + max(rest, 2 * self.took)

    def at_least(self, wanted: Version) -> tuple[Version, Any] | None:
        held = self.held
        return held if held and held[0].epoch == wanted.epoch and held[0] >= wanted else None


class Cache:
    def __init__(self, lags: bool = True) -> None:
        self._lags = lags
        self._slot = lru_cache(_SLOTS)(lambda name: _Slot())
        self._lock = threading.Lock()
        self._looks: dict[Hashable, tuple[float, Any]] = {}

    def look_up(self, name: Hashable, read: Callable[[], T]) -> T:
        """What `read` gives now. Polls that had all arrived before it began share one call.

        So each still sees whatever was written before it was sent, by any process.
        """
        if (asking := _asking.get()) is None:
            return read()
        last: tuple[float, T] | None = self._looks.get(name)
        if last and last[0] > asking.arrived_at:
            return last[1]
        began, value = perf_counter(), read()
        if len(self._looks) >= _SLOTS:
            self._looks.clear()
        self._looks[name] = began, value
        return value

    def get(
        self,
        name: Hashable,
        wanted: Version,
        compute: Callable[[], tuple[Version, T]],
        *,
        may_lag: bool = False,
    ) -> tuple[Version, T]:
        """The value as of `wanted` or later, computed once however many threads ask.

        With `may_lag`, a value that is costly, or that a crowd asks for, may miss the last
        second's saves. What is made for a viewer from whom something is hidden is kept apart
        from what is made for staff.
        """
        if hidden := hidden_so_far():
            name = name, hidden
        # By itself, `lru_cache` could give two threads a slot each.
        with self._lock:
            slot = self._slot(name)
        if held := slot.at_least(wanted):
            return held
        previous = slot.at_least(wanted._replace(saves=0)) if may_lag and self._lags else None
        if previous and (slot.computing.locked() or slot.is_resting()):
            return previous
        with slot.computing:
            if held := slot.at_least(wanted):
                return held
            began, worked = monotonic(), thread_time()
            slot.held = fresh = compute()
            slot.began, slot.took = began, thread_time() - worked
            return fresh

    def keep(self, name: Hashable, tag: str, make: Callable[[], T]) -> T:
        """Call `make` once, and give the same value for as long as `tag` stays the same."""
        version = Version(tag, 0, 0)
        return self.get(name, version, lambda: (version, make()))[1]

    def clear(self) -> None:
        self._slot.cache_clear()
        self._looks.clear()
