"""What a long history costs: python -m benchmarks.club [MATCHES]

Three servers run side by side in this process: one empty, one with MATCHES finished matches
(100,000 if left out) and one with a tenth of that. All have the same 2,000 people. They take turns,
and the figures are medians of CPU time, so a busy machine bears on all three alike.
"""

import random
import sys
from contextlib import ExitStack, closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from sqlalchemy import insert, select

from scorepad.app import create_app
from scorepad.services.club.people import add_people
from scorepad.services.heavy import jobs
from scorepad.services.ids import new_id, new_secret
from scorepad.settings import Settings
from scorepad.store.models import changes, finishes, keys, matches, recounts

KEY = "an-admin-key-for-the-benchmark"
PEOPLE, SEATS, DAYS = 2000, 4, 3000
GAMES = [("grove", {}), ("grinch-dice", {}), *(("points", {"title": it}) for it in "ABC")]
TOTALS = [{"kind": "total", "seat": seat, "points": 50 - seat} for seat in range(1, SEATS + 1)]


class Club:
    def __init__(self, stack, count):
        folder = Path(stack.enter_context(TemporaryDirectory()))
        app = create_app(Settings(data=folder, admin_key=KEY, backup_minutes=0))
        self.state = stack.enter_context(closing(app.extensions["scorepad"]))
        self.client, self.random, self.ids = app.test_client(), random.Random(1), []
        with self.state.database.write() as connection:
            self.people = add_people(connection, [f"Member {n}" for n in range(PEOPLE)])
        if count:
            self._fill(count)

    def call(self, method, path, body=None):
        """Gives the answer, and the CPU time that it took."""
        # So that a worker's share is done here, and is counted.
        jobs.IN_A_WORKER.set(True)
        began = process_time()
        answer = self.client.open(
            f"/api/v1{path}", method=method, json=body, headers={"Authorization": f"Bearer {KEY}"}
        )
        took = process_time() - began
        assert answer.status_code < 300, answer.data
        return answer.json, took

    def start(self, game="grove", options=None):
        people = self.random.sample(self.people, SEATS)
        plan = {"game": game, "options": options or {}, "players": list("ABCD"), "people": people}
        return self.call("POST", "/matches", plan)[0]["id"]

    def save(self, match, **change):
        return self.call("POST", f"/matches/{match}/changes", change)[1]

    def _fill(self, count):
        """Copies of real matches, with other people and days."""
        for game, options in GAMES:
            self.save(self.start(game, options), add=TOTALS)
        with self.state.database.write() as connection:
            query = select(matches).order_by("serial")
            played = [dict(row) for row in connection.execute(query).mappings()]
            history = {
                row["match_id"]: row for row in connection.execute(select(changes)).mappings()
            }
            for start in range(0, count, 1000):
                rows = {matches: [], changes: [], keys: [], finishes: [], recounts: []}
                for number in range(start, min(count, start + 1000)):
                    model, match = self.random.choice(played), new_id()
                    day = date(2015, 1, 1) + timedelta(DAYS * number // count)
                    own = {"id": match, "serial": number + 100, "played_at": str(day)}
                    rows[matches].append(
                        model | own | {"people": self.random.sample(self.people, SEATS)}
                    )
                    rows[changes].append({**history[model["id"]], "match_id": match})
                    rows[keys].append(
                        {"id": new_id(), "role": "match", "match_id": match, **new_secret()}
                    )
                    rows[finishes].append({"match_id": match})
                    rows[recounts].append({"match_id": match})
                    self.ids.append(match)
                for table, batch in rows.items():
                    connection.execute(insert(table), batch)

    def finishing_save(self):
        return self.save(self.start(), add=TOTALS)

    def other_save(self):
        return self.save(self.start(), add=TOTALS[:1])

    def page(self):
        return self.call("GET", f"/people/{self.random.choice(self.people)}")[1]

    def ratings(self):
        return self.call("GET", "/ratings")[1]

    def after_a_result(self, read):
        self.finishing_save()
        return read(self)

    def after_correcting(self, share):
        """Of the match that has this share of the history after it."""
        match = self.ids[int((1 - share) * len(self.ids))]
        first = self.call("GET", f"/matches/{match}")[0]["entries"][0]
        self.save(match, remove=[first["id"]], add=[TOTALS[0] | {"points": 1}])
        return self.ratings()


def compare(what, base, large, measure, times):
    pairs = [(measure(base), measure(large)) for _ in range(times)]
    first, second = (1000 * median(column) for column in zip(*pairs, strict=True))
    print(f"{what:<52}{first:>10.2f}{second:>11.2f}{second / first:>8.2f}", flush=True)


def main(count):
    with ExitStack() as stack:
        empty, small, large = (Club(stack, size) for size in (0, count // 10, count))
        print(f"{'CPU milliseconds':<52}{count // 10:>10,}{count:>11,}{'ratio':>8}")
        compare("Working everything out from nothing", small, large, Club.ratings, 1)
        compare("A person's page", small, large, Club.page, 300)
        compare("The ratings", small, large, Club.ratings, 100)
        for name, read in (("A person's page", Club.page), ("The ratings", Club.ratings)):
            compare(
                f"{name}, just after a result",
                small,
                large,
                lambda it, read=read: it.after_a_result(read),
                30,
            )
        for name, share in (("1%", 0.01), ("half", 0.5)):
            what = f"The ratings, after a correction {name} of the way back"
            compare(what, small, large, lambda it, share=share: it.after_correcting(share), 1)
        print(f"\n{'':<52}{'empty':>10}{count:>11,}{'ratio':>8}")
        compare("A save", empty, large, Club.other_save, 400)
        compare("A save that finishes a match", empty, large, Club.finishing_save, 400)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
