import re

from playwright.sync_api import expect

from tests.browser.desk.desk import Desk
from tests.browser.desk.running import tile, type_lines
from tests.clients import Client
from tests.clocks import WaywardServer
from tests.events import Event, points_rounds, totals


def test_the_board_tells_playing_silent_and_finished_tables_apart(admin, open_desk):
    event = Event(admin, 6, points_rounds(1, table_size=2, minutes=20))
    tables = event.open(1, "AB", "CD", "EF")["tables"]
    event.tablet(1).get(f"{event.path}/tables/1")
    event.change(tables[1], add=totals(7, 9))
    desk = open_desk(event, "rounds")
    states = desk.main.locator(".table-head .badge")
    expect(states).to_have_text(["Playing", "Finished", "No tablet"])

    desk.press("Start the timer")
    expect(desk.page.get_by_role("timer")).to_have_text(re.compile(r"19:\d\d.*left"))
    desk.press("Extra time, table 1")
    desk.page.get_by_label("Extra minutes").fill("7")
    desk.confirm("Save")
    expect(tile(desk, 1)).to_contain_text(re.compile(r"\+7 min: 26:\d\d left"))
    desk.press("Pause")
    expect(desk.page.get_by_role("timer")).to_contain_text("paused")
    round_ = event.round(1)
    assert [table["extra_seconds"] for table in round_["tables"]] == [420, 0, 0]
    assert round_["timer"]["ends_at"] is None
    desk.check(("light", "dark"))
    desk.press("Silent 1")
    expect(desk.main.locator(".table-tile h3")).to_have_text(["Table 3"])


def test_when_the_clock_jumps_the_board_and_timer_go_on_and_history_keeps_its_order(
    devices, tmp_path
):
    with WaywardServer(tmp_path) as server:
        event = Event(Client.of_url(server.url, server.admin_key), 4, points_rounds(1))
        tables = event.open(1, "AB", "CD")["tables"]
        event.tablet(2).get(f"{event.path}/tables/2")
        server.shift_clock(3600)
        event.change(tables[0], add=totals(5), reason="Before the jump")
        desk = Desk(devices, server, event.key, page="rounds")
        expect(tile(desk, 2)).to_contain_text("Silent")
        desk.press("Set a timer")
        type_lines(desk, "")
        timer = desk.page.get_by_role("timer")
        expect(timer).to_contain_text("29:")
        due = event.round(1)["timer"]["ends_at"]

        server.shift_clock(-3600)
        desk.page.evaluate("() => { const { now } = Date; Date.now = () => now() - 3600000; }")
        event.change(tables[0], add=totals(5, 9)[1:], reason="After the jump")
        expect(tile(desk, 1)).to_contain_text("Finished")
        expect(desk.toast).to_contain_text("clock was put back")
        assert event.round(1)["timer"]["ends_at"] < due
        expect(timer).to_contain_text("29:")
        expect(timer).not_to_have_text(timer.text_content())

        desk.link("Open result, table 1").click()
        history = desk.main.locator(".history > li")
        expect(history).to_contain_text(["After the jump", "Before the jump"])
