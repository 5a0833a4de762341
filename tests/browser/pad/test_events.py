"""The pad at an event: tables, scorers, rounds and keys."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import address
from tests.browser.pad.tablet import DICE, HEART, NAMES, Match, Tablet, event_of, scorer_key
from tests.games.building import hand, turn


def test_a_table_pad_follows_its_table_from_round_to_round(devices, hall):
    event = event_of(hall, NAMES[:2], "points", DICE, HEART)
    tablet = Tablet.open(devices, hall, event.tablet(1).key)
    expect(tablet.page.get_by_role("main")).to_contain_text("The pad opens by itself")

    first = event.open(1, ["Ana", "Ben"])
    event.desk.put(f"{event.path}/rounds/1/timer", {"running": False, "seconds": 1500})
    event.desk.patch(f"/matches/{first['tables'][0]['match']}", {"extra_seconds": 120})
    expect(tablet.page.get_by_role("timer")).to_contain_text("27:00")
    tablet.tap("5", "Save")
    tablet.expect_up("Ben")
    tablet.expect_saved()

    event.change(first["tables"][0], add=[{"kind": "total", "seat": 2, "points": 7}])
    second = Match.at(event, event.open(2, ["Ben", "Ana"]))
    tablet.turn([4])
    tablet.expect_saved()

    # The organiser goes on while this table is still playing, which must not strand it.
    event.open(3, ["Ana", "Ben"], force=True)
    expect(tablet.button("Go to round 3")).to_be_visible()
    tablet.turn([3])
    tablet.tap("Go to round 3")
    tablet.expect_up("Who is the first Grinch?")
    tablet.expect_saved()
    assert second.totals() == [4, 3]


def test_namesakes_in_each_others_seats_are_swapped_with_nothing_retyped(devices, hall):
    long_name = "Samantha Josephine Lee-Featherstonehaugh of Lower Whoville"
    event = event_of(hall, [long_name, long_name, "Ana"], HEART)
    first, second, ana = event.names
    match = Match.at(event, event.open(1, [first, second, ana]))
    match.change(add=[hand(1, 1, "run", 25), hand(1, 2, "run", 15), hand(1, 3, "run", 0)])
    entries = match.entries()
    tablet = Tablet.open(devices, hall, match.key)
    names = tablet.sheet.locator(".player")
    expect(names).to_have_text([f"{long_name} #1", f"{long_name} #2", "Ana"])
    # The name is cut short, and its number is still inside the box.
    assert names.first.evaluate("(name) => name.scrollWidth <= name.clientWidth")

    tablet.menu("Swap two players")
    tablet.choose("#1")
    tablet.choose("#2")
    tablet.tap("Swap")
    expect(names).to_have_text([f"{long_name} #2", f"{long_name} #1", "Ana"])
    tablet.expect_saved()
    assert (match.read()["players"], match.entries()) == ([second, first, ana], entries)

    tablet.menu("Swap two players")
    tablet.choose("#2")
    tablet.choose("Ana")
    tablet.page.get_by_label("Move their scores with them").tap()
    tablet.tap("Swap")
    tablet.expect_totals(0, 15, 25)
    tablet.expect_saved()
    assert (match.read()["players"], match.totals()) == ([ana, first, second], [0, 15, 25])


def test_a_scorer_switches_table_in_two_taps_with_the_wifi_down(devices, hall, wifi):
    event = event_of(hall, NAMES[:4], DICE, table_size=2)
    round_ = event.open(1, ["Ana", "Ben"], ["Chloé", "Dev"])
    tablet = Tablet.open(devices, wifi, scorer_key(event))
    tablet.choose("Table 1")
    tablet.expect_up("Ana")

    wifi.drop()
    tablet.turn([4])
    tablet.tap("All tables")
    expect(tablet.button(re.compile("Table 1"))).to_contain_text("1 unsent")
    tablet.choose("Table 2")
    tablet.turn([5])
    tablet.expect_status("2 unsent")

    wifi.mend()
    tablet.expect_saved()
    first, second = Match.at(event, round_, 1), Match.at(event, round_, 2)
    assert (first.totals(), second.totals()) == ([4, 0], [5, 0])
    assert first.history()[0]["by"] == "Noor"


def test_entries_for_a_locked_match_are_kept_until_a_scorers_key_sends_them(devices, hall, wifi):
    event = event_of(hall, NAMES[:2], DICE, DICE)
    round_ = event.open(1, ["Ana", "Ben"])
    match = Match.at(event, round_)
    tablet = Tablet.open(devices, wifi, match.key)
    tablet.expect_up("Ana")
    wifi.drop()
    tablet.turn([4])
    tablet.turn([5])
    event.finish(round_)
    following = Match.at(event, event.open(2, ["Ben", "Ana"]))

    wifi.mend()
    expect(tablet.dialog).to_contain_text("can no longer be changed here")
    expect(tablet.dialog).to_contain_text("Ben, round 1: Rolled 5")
    tablet.tap("Close")
    expect(tablet.page.get_by_role("banner")).to_contain_text("Event round 2")
    tablet.turn([3])
    tablet.expect_status("2 not saved")
    assert following.totals() == [3, 0]

    tablet.page.goto(address(wifi, f"/t#{scorer_key(event)}"))
    tablet.expect_saved()
    assert [entry["rolls"] for entry in match.entries() if "rolls" in entry] == [[[4]], [[5]]]


def test_what_was_entered_under_a_replaced_key_is_sent_with_the_new_one(devices, hall):
    match = Match.lone(hall, DICE, 2, [turn(1, 1, points=2)])
    tablet = Tablet.open(devices, hall, match.key)
    tablet.expect_up("Ben")
    new_key = match.client.post(f"/matches/{match.id}/key/replace")["key"]
    tablet.tap("Die 4", "Bank 4")
    expect(tablet.dialog).to_contain_text("Scan the new QR code")

    tablet.page.goto(address(hall, f"/t#{new_key}"))
    tablet.expect_saved()
    assert match.totals() == [2, 4]


def test_a_closed_event_can_be_read_but_not_changed(devices, hall):
    event = event_of(hall, NAMES[:2], DICE)
    match = Match.at(event, event.open(1, ["Ana", "Ben"]))
    tablet = Tablet.open(devices, hall, match.key)
    tablet.turn([4], [5])
    tablet.expect_saved()
    assert tablet.changes_kept() == 1

    event.update(closed=True, force=True)
    expect(tablet.page.get_by_role("main")).to_contain_text("The event is over")
    expect(tablet.button("Undo")).to_be_disabled()
    tablet.tap(re.compile("^Ana, round 1"))
    expect(tablet.keys).to_contain_text("Rolled 5+5")
    assert tablet.changes_kept() == 0
