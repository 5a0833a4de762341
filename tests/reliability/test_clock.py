"""The laptop's clock jumps back an hour, under a running server."""

from email.utils import parsedate_to_datetime

from tests.clients import Client
from tests.clocks import WaywardServer
from tests.events import Event, points_rounds, totals
from tests.processes import wait_for


class Screen:
    def __init__(self, client, path):
        self.client, self.path, self.etag = client, path, '"none"'

    def is_refreshed(self):
        answer = self.client.send("GET", self.path, headers={"If-None-Match": self.etag})
        self.etag = answer.headers["ETag"]
        return answer.status == 200


def test_screens_keep_updating_and_history_keeps_its_order(tmp_path):
    with WaywardServer(tmp_path) as server:
        admin = Client.of_url(server.url, server.admin_key)
        event, lone = Event(admin, 2, points_rounds(2)), {"game": "points", "players": ["A", "B"]}
        [table] = event.open(1, "AB")["tables"]
        match, timer = f"/matches/{table['match']}", f"{event.path}/rounds/1/timer"
        first = admin.post("/matches", lone)["id"]
        event.change(table, id="before", add=totals(5))
        event.desk.put(timer, {"running": True, "seconds": 600})
        screens = [Screen(event.tablet(1), f"{event.path}/tables/1"), Screen(event.public, match)]
        screens += [Screen(event.public, f"{event.path}/{it}") for it in ("standings", "rounds/1")]
        assert all(screen.is_refreshed() for screen in screens)
        cursor = event.public.get(f"{event.path}/matches")["cursor"]

        def now():
            return parsedate_to_datetime(admin.get("/games").headers["Date"])

        before = now()
        server.shift_clock(-3600)
        wait_for(lambda: (before - now()).total_seconds() > 3000, "the clock to jump")

        event.change(table, id="after", add=totals(5, 9)[1:])
        for screen in screens:
            wait_for(screen.is_refreshed, screen.path)
        assert [row["player"]["name"] for row in event.rows()] == ["B", "A"]
        [changed] = event.public.get(f"{event.path}/matches?since={cursor}")["matches"]
        assert changed["revision"] == 2
        older, newer = event.public.get(f"{match}/changes")["changes"]
        assert (older["id"], newer["id"], newer["at"] < older["at"]) == ("before", "after", True)

        assert event.desk.put(timer, {"running": False})["seconds"] <= 600
        [seen] = event.desk.get(f"{event.path}/tables")["tables"]
        assert seen["seen_at"] < older["at"]
        logged = event.log()
        event.open(2)
        assert event.log()[: len(logged)] == logged
        second = admin.post("/matches", lone)["id"]
        assert [it["id"] for it in admin.get("/matches")["matches"]] == [second, first]
