"""A full hall: every tablet saving and polling, the screens polling, and two desks watching."""

import asyncio
import gc
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from time import perf_counter
from urllib.parse import urlencode

from benchmarks.convention.events import Event, Table, deal
from benchmarks.convention.freshness import Freshness
from benchmarks.convention.wire import Line, Reply
from scorepad.fields import Json
from scorepad.i18n.languages import ENGLISH, codes

SCREENS = 2000
SAVE_EVERY = 5.0
POLL_EVERY, POLL_SPREAD = 1.5, (0.85, 1.15)
"""As the pages have it: the pause between an answer and the next poll."""

_WARM_UP = 5.0
_PATIENCE = 30


@dataclass
class Outcome:
    saves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    lost: int = 0
    delays: list[float] = field(default_factory=list)
    """Until a screen shows a result."""


class Rush:
    """With `bare`, the same clients go to the floor's two routes on the same timetable."""

    def __init__(self, ports: Sequence[int], event: Event, seconds: float, bare: bool) -> None:
        self._ports, self._event, self._seconds, self._bare = cycle(ports), event, seconds, bare
        self._rng = Random(1)
        self._confirmed: dict[str, list[str]] = {table.match: [] for table in event.tables}
        self._lines: list[Line] = []
        self._outcome = Outcome()
        self._began = 0.0
        self._freshness: Freshness | None = None

    async def run(self) -> Outcome:
        event = self._event
        if not self._bare:
            await self._head_start()
        # This process's own pauses would pass for the server's.
        gc.disable()
        self._began = perf_counter()
        await asyncio.gather(
            *(self._tablet(table) for table in event.tables),
            *(self._screen(f"{event.path}/tables/{t.number}", t.key) for t in event.tables),
            *(self._screen(self._public_path(number)) for number in range(SCREENS)),
            *(self._screen(f"{event.path}/standings?limit=50", event.key) for _ in range(2)),
        )
        gc.enable()
        if self._freshness:
            self._outcome.delays = self._freshness.delays
            await self._count_lost()
        for line in self._lines:
            line.close()
        return self._outcome

    def _public_path(self, number: int) -> str:
        """The screens take turns at the languages. As on the pages, English is not named."""
        event, code = self._event, codes()[number // 10 % len(codes())]
        query: dict[str, object] = {} if code == ENGLISH else {"lang": code}
        if number % 10 == 0:
            path = f"/rounds/{event.round}"
        elif number % 10 <= 3:
            path, query = "/standings", {"limit": 50, **query}
        else:
            path = f"/hall/players/{event.players[number % len(event.players)]}"
        return f"{event.path}{path}?{urlencode(query)}".rstrip("?")

    def _line(self, key: str | None = None) -> Line:
        self._lines.append(Line(next(self._ports), key))
        return self._lines[-1]

    async def _head_start(self) -> None:
        """Tables are at every stage of their match, so that some finish in every second."""
        desk = self._line(self._event.key)
        for table in self._event.tables:
            for index in range(_entered(table)):
                await desk.expect(200, table.changes, table.hand(index))
        round_ = await desk.expect(200, f"{self._event.path}/rounds/{self._event.round}")
        self._freshness = Freshness(json.loads(round_.body))

    async def _tablet(self, table: Table) -> None:
        line, index = self._line(table.key), _entered(table)
        async for due in self._timetable():
            change = _nth_change(table, index)
            if self._freshness:
                self._freshness.sending(table.number, _finishes(table, index))
            reply = await self._attempt(
                line.ask, "/commit" if self._bare else table.changes, change
            )
            if reply and reply.status == 200:
                self._confirmed[table.match].append(change["id"])
                index += 1
                if due > self._began + _WARM_UP:
                    # From when it was due, so that a stalled server cannot hide its backlog.
                    self._outcome.saves.append(perf_counter() - due)

    async def _timetable(self) -> AsyncIterator[float]:
        due = self._began + self._rng.uniform(0, SAVE_EVERY)
        while due < self._began + _WARM_UP + self._seconds:
            await asyncio.sleep(due - perf_counter())
            yield due
            due += SAVE_EVERY

    async def _screen(self, path: str, key: str | None = None) -> None:
        line, etag, shown = self._line(key), None, None
        freshness = None if "/tables/" in path else self._freshness
        await asyncio.sleep(self._rng.uniform(0, 2 * POLL_EVERY))
        while (asked := perf_counter()) < self._began + _WARM_UP + self._seconds:
            if reply := await self._attempt(
                line.ask, "/healthz" if self._bare else path, None, etag
            ):
                etag = reply.etag
                if asked > self._began + _WARM_UP:
                    self._outcome.polls.append(reply.seconds)
                    if freshness and shown:
                        freshness.answered(shown)
                if freshness and reply.status == 200:
                    shown = freshness.read(path, reply)
            await asyncio.sleep(POLL_EVERY * self._rng.uniform(*POLL_SPREAD))

    async def _attempt(
        self, ask: Callable[..., Awaitable[Reply]], *request: object
    ) -> Reply | None:
        try:
            async with asyncio.timeout(_PATIENCE):
                reply = await ask(*request)
        except (OSError, EOFError) as error:
            self._outcome.errors.append(repr(error))
            return None
        if reply.status not in (200, 304):
            self._outcome.errors.append(f"{reply.status} {reply.body[:200]!r}")
        return reply

    async def _count_lost(self) -> None:
        desk = self._line(self._event.key)
        for table in self._event.tables:
            history = json.loads((await desk.expect(200, table.changes)).body)["changes"]
            stored = {change["id"] for change in history}
            self._outcome.lost += len(set(self._confirmed[table.match]) - stored)


def _entered(table: Table) -> int:
    return table.number % len(deal(table.number))


def _finishes(table: Table, index: int) -> bool:
    past_last_hand = index - len(deal(table.number)) + 1
    return past_last_hand >= 0 and past_last_hand % 2 == 0


def _nth_change(table: Table, index: int) -> Json:
    """After its last hand a table takes that hand back and enters it again, over and over."""
    hands = deal(table.number)
    if index < len(hands):
        return table.hand(index)
    if (index - len(hands)) % 2 == 0:
        return {"id": f"c{index}", "remove": [f"h{index - 1}"]}
    return {"id": f"c{index}", "add": [hands[-1] | {"id": f"h{index}"}]}
