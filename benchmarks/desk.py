"""What the desk costs its browser, with 40 players and with 1,000.

    python -m benchmarks.desk

Figures are milliseconds of the page's CPU time: scripts, style and layout, without the server.
It exits with 1 if a keystroke is past its limit.
"""

import statistics
import sys
import tempfile

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import Devices, launch_options
from tests.browser.desk.desk import Desk
from tests.clients import Client
from tests.events import Event, points_rounds
from tests.servers import Server

MOST_FOR_A_KEY_MS = 100
# What shows that each page is complete, and what is then typed into its search box.
PAGES = {
    "Roster": ("tbody tr", "p17"),
    "Rounds": (".table-tile", "p17"),
    "Results": (".chip", "p17"),
    "Standings": ("tbody tr", "p17"),
    "Connect": (".chip", ""),
}
_PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Meter:
    def __init__(self, page):
        self.page, self.tools = page, page.context.new_cdp_session(page)
        self.tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.spent = 0.0

    def lap(self):
        self.page.evaluate(_PAINTED)
        metrics = self.tools.send("Performance.getMetrics")["metrics"]
        before = self.spent
        self.spent = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        return 1000 * (self.spent - before)


def measure(devices, server, players):
    admin = Client.of_url(server.url, server.admin_key)
    event = Event(admin, players, points_rounds(3, seating="random"))
    event.play(1)
    event.open(2)
    desk = Desk(devices, server, event.key, page="log")
    expect(desk.next_step).to_contain_text("Waiting for")
    meter = Meter(desk.page)
    for page, (complete, typed) in PAGES.items():
        meter.lap()
        desk.go(page)
        desk.page.locator(complete).first.wait_for()
        opening, keys = meter.lap(), []
        if typed:
            desk.page.locator("[name=search], [name=table]").focus()
            meter.lap()
        for key in [*typed, *["Backspace"] * len(typed)] * 3:
            desk.page.keyboard.press(key)
            keys.append(meter.lap())
        yield page, opening, statistics.median(keys or [0])
    desk.page.close()


def main():
    slowest = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(playwright.chromium.launch(**launch_options()))
        print("players  page        opening  median key")
        for players in (40, 1000):
            for page, opening, key in measure(devices, server, players):
                print(f"{players:7}  {page:10} {opening:8.0f} {key:11.0f}")
                slowest = max(slowest, key)
    return int(slowest > MOST_FOR_A_KEY_MS)


if __name__ == "__main__":
    sys.exit(main())
