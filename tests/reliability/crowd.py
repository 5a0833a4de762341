"""Clients that write without pause, and send each request again until it is confirmed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count, takewhile
from random import Random

import requests

from tests.clients import Client
from tests.events import Event, points_rounds
from tests.processes import PATIENCE, wait_for

SEATED = ("AB", "CD", "EFG", "HIJ")


class Crowd:
    """Two tablets at each table keep correcting their own seat, and a desk keeps adding players.

    At half of the tables a third seat is never entered, since an unfinished match is saved apart.
    """

    def __init__(self, servers):
        self.servers = servers
        admin = Client.of_url(servers[0].url, servers[0].admin_key)
        self.event = Event(admin, sum(map(len, SEATED)), points_rounds(2, table_size=3))
        self.tables = self.event.open(1, *SEATED)["tables"]
        self.saves = {table["match"]: [] for table in self.tables}
        self.entered = []
        self.resent, self.landed_unanswered = [], []
        self._going, self._ending = threading.Event(), threading.Event()
        self._pool = ThreadPoolExecutor(2 * len(SEATED) + 1)
        self._jobs = []

    def __enter__(self):
        self._going.set()
        for table in self.tables:
            key = self.event.tablet(table["number"]).key
            self._jobs += [self._pool.submit(self._tablet, table, seat, key) for seat in (1, 2)]
        self._jobs.append(self._pool.submit(self._desk))
        return self

    def __exit__(self, *_):
        self._ending.set()
        self._going.set()
        self._pool.shutdown()
        for job in self._jobs:
            job.result()

    @property
    def confirmed(self):
        return sum(map(len, self.saves.values())) + len(self.entered)

    def await_more(self, more):
        self._going.set()
        wanted = self.confirmed + more

        def reached():
            for job in self._jobs:
                if job.done():
                    job.result()
            return self.confirmed >= wanted

        wait_for(reached, "more confirmed writes")

    def pause(self):
        self._going.clear()

    def _turns(self):
        for number in count():
            self._going.wait()
            if self._ending.is_set():
                return
            yield number

    def _tablet(self, table, seat, key):
        rng, standing = Random(f"{table['number']}-{seat}"), []
        path = f"/matches/{table['match']}/changes"
        for number in self._turns():
            name = f"seat{seat}-{number}"
            entry = {"id": name, "kind": "total", "seat": seat, "points": rng.randint(0, 99)}
            change = {"id": name, "add": [entry], "remove": standing}
            self._until_confirmed(rng, key, path, change, entry=entry)
            self.saves[table["match"]].append(change)
            standing = [name]

    def _desk(self):
        rng = Random(0)
        for number in self._turns():
            body, headers = (
                {"players": [{"name": f"Late {number}"}]},
                {"Idempotency-Key": f"{number}"},
            )
            path = f"{self.event.path}/players"
            self.entered += self._until_confirmed(rng, self.event.key, path, body, headers)[
                "players"
            ]
            self._ending.wait(0.2)

    def _until_confirmed(self, rng, key, path, body, headers=None, entry=None):
        deadline = time.monotonic() + 2 * PATIENCE
        for attempt in takewhile(lambda _: time.monotonic() < deadline, count()):
            client = Client.of_url(rng.choice(self.servers).url, key)
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                landed = attempt and entry and _holds(client, path.removesuffix("/changes"), entry)
                answer = client.send("POST", path, body, headers=headers)
                if answer.status != 503:
                    assert answer.status in (200, 201), answer.data
                    self.resent += [body] * bool(attempt)
                    self.landed_unanswered += [body] * bool(landed)
                    return answer
            time.sleep(0.25)
        raise AssertionError("No server came back.")

    def verify(self):
        """Every confirmed write is there once, in order, and nothing else is."""
        for server in self.servers:
            desk = Client.of_url(server.url, self.event.key)
            rows = desk.get(f"{self.event.path}/standings")["rows"]
            wins = {row["player"]["id"]: row["wins"] for row in rows}
            for table in self.tables:
                first, second = self._verify_match(desk, table["match"])
                if first != second and len(table["players"]) == 2:
                    expected = [first > second, first < second]
                    assert [wins[player] for player in table["players"]] == expected
            roster = desk.get(f"{self.event.path}/players")["players"]
            assert roster[len(self.event.ids) :] == self.entered
        self.servers[0].check()

    def _verify_match(self, desk, match):
        history = desk.get(f"/matches/{match}/changes")["changes"]
        assert [change["revision"] for change in history] == [*range(1, len(self.saves[match]) + 1)]
        points = []
        for seat in (1, 2):
            kept = [
                {part: change[part] for part in ("id", "add", "remove")}
                for change in history
                if change["add"][0]["seat"] == seat
            ]
            assert kept == [sent for sent in self.saves[match] if sent["add"][0]["seat"] == seat]
            points.append(kept[-1]["add"][0]["points"])
        stored = desk.get(f"/matches/{match}")
        assert sorted((it["seat"], it["points"]) for it in stored["entries"]) == [
            *enumerate(points, 1)
        ]
        if len(stored["players"]) == 2:
            assert [seat["total"] for seat in stored["sheet"]["seats"]] == points
        return points

    def await_everyone(self):
        def seats_heard(saves):
            return {change["add"][0]["seat"] for change in list(saves)}

        while not (self.entered and all(len(seats_heard(it)) == 2 for it in self.saves.values())):
            self.await_more(1)


def _holds(client, match, entry):
    return entry in client.send("GET", match).json.get("entries", ())
