"""What is typed at the desk outlives reloads, keys and the server."""

from playwright.sync_api import expect

from tests.browser.chromium import address
from tests.browser.desk.desk import Desk
from tests.browser.desk.running import (
    await_typist,
    box,
    expect_results,
    history_at,
    just_typed,
    match_at,
    scores_at,
    type_lines,
)
from tests.clients import Client
from tests.events import Event, points_rounds, totals

STORED = """() => new Promise((resolve) => {
  indexedDB.open("scorepad").onsuccess = async ({ target: { result } }) => {
    const read = (name) => new Promise((done) => {
      result.transaction(name).objectStore(name).getAll().onsuccess = (e) => done(e.target.result);
    });
    resolve(JSON.stringify(await Promise.all([...result.objectStoreNames].map(read))));
  };
})"""


def pairs(admin):
    event = Event(admin, 6, points_rounds(1, table_size=2))
    return event, event.open(1, "AB", "CD", "EF")["tables"]


def notice(desk):
    return desk.page.get_by_role("complementary", name="Not on the server")


def cut_off(desk):
    await_typist(desk)
    desk.page.context.route("**/api/**", lambda route: route.abort())


def reconnect(desk):
    desk.page.context.unroute("**/api/**")


def test_pads_typed_offline_outlive_the_key_and_a_reload(admin, hall, open_desk):
    event, tables = pairs(admin)
    desk = open_desk(event, "results")
    cut_off(desk)
    type_lines(desk, 1, 5, 6, 2, 7, 8, 3, 4242)
    expect(just_typed(desk).get_by_text("is not saved yet")).to_have_count(2)
    key_id = event.desk.get("/key")["id"]
    key = admin.post(f"{event.path}/keys/{key_id}/replace")["key"]
    event.desk = admin.using(key)
    reconnect(desk)
    expect(desk.main).to_contain_text("This link does not work")
    desk.page.reload()
    expect(notice(desk)).to_contain_text("2 unsent changes are only in this browser")
    desk.press("Read what is unsent")
    expect(desk.dialog).to_contain_text("C: Total 7 · D: Total 8")
    desk.check()
    desk.page.keyboard.press("Escape")

    desk.page.get_by_label("Link or key").fill(address(hall, f"/desk#{key}&page=results"))
    desk.press("Open")
    expect_results(desk, 2, 3)
    expect(notice(desk)).to_have_count(0)
    assert [scores_at(event, table) for table in tables[:2]] == [[5, 6], [7, 8]]
    desk.press("Open table 3")
    expect(box(desk, "Total", "E")).to_have_value("4242")


def test_a_half_typed_pad_outlives_leaving_and_goes_with_its_event(admin, devices, hall):
    event = Event(admin, ["Zebedee", "Yolanda"], [{"game": "grinch-dice"}])
    event.open(1, ["Zebedee", "Yolanda"])
    desk = Desk(devices, hall, hall.admin_key, event=event.id, page="results", round=1, table=1)
    desk.press("Round by round")
    type_lines(desk, 12, 0, 17)
    desk.page.get_by_role("link", name="All events").click()
    expect(notice(desk)).to_contain_text("Table 1 of Winter Cup: something typed here is not saved")
    desk.page.reload()
    notice(desk).get_by_role("link", name="Show it").click()
    desk.press("Open table 1")
    expect(box(desk, "Round 2", "Zebedee")).to_have_value("17")

    assert "Zebedee" in desk.page.evaluate(STORED)
    desk.go("Finish")
    desk.main.get_by_role("button", name="Delete").click()
    type_lines(desk, "delete")
    expect(desk.toast).to_contain_text("The event is deleted")
    assert "Zebedee" not in desk.page.evaluate(STORED)


def test_a_check_that_waited_marks_only_the_result_that_was_checked(admin, open_desk):
    event, tables = pairs(admin)
    for table in tables[:2]:
        event.change(table, add=totals(5, 6))
    desk = open_desk(event, "results")
    cut_off(desk)
    type_lines(desk, 1, 5, 6, 2, 5, 6)
    expect(just_typed(desk).get_by_text("is not saved yet")).to_have_count(2)
    event.correct(tables[1], 50, 6)
    reconnect(desk)
    expect(desk.main.get_by_role("alert")).to_contain_text("has changed since it was checked")
    assert [match_at(event, table)["checked"] for table in tables[:2]] == [True, False]
    desk.press("Discard table 2")
    expect(desk.main.get_by_role("alert")).to_have_count(0)


def test_a_pad_in_the_same_browser_sends_what_a_closed_desk_left(admin, hall, open_desk):
    event, tables = pairs(admin)
    desk = open_desk(event, "results")
    pad = desk.page.context.new_page()
    pad.goto(address(hall, f"/t#{event.tablet(2).key}"))
    expect(pad.locator(".save-status")).to_have_text("Saved")
    cut_off(desk)
    type_lines(desk, 1, 5, 6)
    expect(pad.locator(".save-status")).to_have_text("1 unsent")
    desk.page.close()
    pad.context.unroute("**/api/**")
    expect(pad.locator(".save-status")).to_have_text("Saved")
    assert [change["role"] for change in history_at(event, tables[0])] == ["organiser"]


def test_a_pad_that_meets_a_closed_event_waits_to_be_tried_again(admin, open_desk):
    event, tables = pairs(admin)
    desk = open_desk(event, "results")
    cut_off(desk)
    type_lines(desk, 1, 5, 6)
    event.update(closed=True, force=True)
    reconnect(desk)
    expect(desk.main.get_by_role("alert")).to_contain_text("Table 1 of round 1 was not saved")
    event.update(closed=False)
    desk.press("Try again")
    expect(just_typed(desk)).to_contain_text("Table 1 saved")
    assert scores_at(event, tables[0]) == [5, 6]


def test_a_restored_server_is_sent_the_pads_that_its_backup_lacks(devices, own_hall, tmp_path):
    event, tables = pairs(Client.of_url(own_hall.url, own_hall.admin_key))
    own_hall.command_succeeds("backup", "--out", tmp_path / "before.db")
    desk = Desk(devices, own_hall, event.key, page="results")
    await_typist(desk)
    type_lines(desk, 1, 5, 6)
    expect_results(desk, 1, 3)
    own_hall.kill()
    type_lines(desk, 2, 7, 8)
    expect(notice(desk)).to_contain_text("1 unsent change is only in this browser")
    own_hall.command_succeeds("restore", tmp_path / "before.db")
    own_hall.start()
    expect_results(desk, 2, 3)
    assert [scores_at(event, table) for table in tables[:2]] == [[5, 6], [7, 8]]
