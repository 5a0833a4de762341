"""Saves and polls in a hall that goes on playing, while each heavy request is answered."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count, cycle
from time import perf_counter

import psutil

from benchmarks.convention.events import Event, Table, deal
from benchmarks.convention.heavy_requests import HeavyRequests
from benchmarks.convention.receiver import Receiver
from benchmarks.convention.wire import Line

TABLETS = PHONES = 20
EVERY = 0.25
_WARM_UP_SECONDS = 13
"""Past the first backup, and the disk's writing of the restored event: both would flatter."""
_IDLE_SECONDS = 12
_LEAST_SECONDS = 4


@dataclass
class Spell:
    """Seconds, and the most memory that the server and its workers held together."""

    name: str
    saves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    requests: list[float] = field(default_factory=list)
    megabytes: float = 0


class Hall:
    def __init__(self, port: int, process: int, event: Event) -> None:
        self._port, self._process, self._event = port, psutil.Process(process), event
        self.spell = Spell("warming up")

    async def play(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._weigh())
            for number in range(TABLETS):
                tasks.create_task(self._tablet(number, cycle(self._event.tables[number::TABLETS])))
            for number in range(PHONES):
                tasks.create_task(self._phone(number))

    async def _tablet(self, number: int, tables: Iterator[Table]) -> None:
        """It enters a match a hand at a time, takes it all back, and moves to the next table."""
        standing: list[str] = []
        with closing(Line(self._port)) as line:
            async for tick, late in _ticks(number / TABLETS):
                if not standing:
                    table = next(tables)
                    hands, line.key = deal(table.number), table.key
                # So that the tables do not all finish together.
                more = hands[len(standing) :][: 1 if tick else 1 + number % len(hands)]
                added = [hand | {"id": f"h{tick}-{at}"} for at, hand in enumerate(more)]
                change = {"add": added} if added else {"remove": standing}
                standing = [*standing, *(it["id"] for it in added)] if added else []
                spell = self.spell
                spell.saves.append(late + (await line.expect(200, table.changes, change)).seconds)

    async def _phone(self, number: int) -> None:
        path, etag = f"{self._event.path}/hall/players/{self._event.players[number]}", None
        with closing(Line(self._port)) as line:
            async for _, late in _ticks((number + 0.5) / PHONES):
                spell = self.spell
                reply = await line.ask(path, etag=etag)
                if reply.status not in (200, 304):
                    raise RuntimeError(f"A poll was answered {reply.status}: {reply.body!r}")
                etag = reply.etag
                spell.polls.append(late + reply.seconds)

    async def _weigh(self) -> None:
        family: list[psutil.Process] = []
        for look in count():
            with suppress(psutil.Error):
                if look % 5 == 0:
                    family = [self._process, *self._process.children()]
                sizes = [it.memory_info() for it in family]
                # They all map the same libraries, which take memory once.
                held = sum(it.rss - it.shared for it in sizes) + max(it.shared for it in sizes)
                self.spell.megabytes = max(self.spell.megabytes, held / 2**20)
            await asyncio.sleep(0.05)

    async def during(self, name: str, ask: Callable[[], Awaitable[object]], again: bool) -> Spell:
        """With `again`, a short request is repeated until there are saves enough for a p99."""
        # Preparing the request has held up this process's own saves.
        await asyncio.sleep(2 * EVERY)
        self.spell = spell = Spell(name)
        while not spell.requests or (again and sum(spell.requests) < _LEAST_SECONDS):
            began = perf_counter()
            await ask()
            spell.requests.append(perf_counter() - began)
        self.spell = Spell("between")
        # For the saves that were under way.
        await asyncio.sleep(EVERY)
        return spell


async def _ticks(phase: float) -> AsyncIterator[tuple[int, float]]:
    """With how long each was held up by the one before, which counts towards its time."""
    began = perf_counter() + phase * EVERY
    for tick in count():
        late = perf_counter() - (began + tick * EVERY)
        await asyncio.sleep(-late)
        yield tick, max(late, 0)


async def measure(
    port: int, process: int, admin_key: str, event: Event, only: Collection[str]
) -> AsyncIterator[Spell]:
    """The idle hall first, and then a spell for each request whose name has one of `only`."""
    hall, heavy = Hall(port, process, event), HeavyRequests(port, admin_key, event)
    with closing(Line(port, admin_key)) as admin:
        if not json.loads((await admin.expect(200, "/api/v1/ratings")).body)["enabled"]:
            raise RuntimeError("Ratings are off.")
    async with Receiver(port, admin_key, event) as receiver:
        playing = asyncio.create_task(hall.play())
        await asyncio.sleep(_WARM_UP_SECONDS)
        yield await hall.during("idle", lambda: asyncio.sleep(_IDLE_SECONDS), again=False)
        for name, prepare, again in heavy.listed():
            if not only or any(word in name for word in only):
                yield await hall.during(name, await prepare(), again)
            if playing.done():
                playing.result()
        playing.cancel()
    if not receiver.received:
        raise RuntimeError("No webhook was delivered.")
