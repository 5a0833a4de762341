"""Two tablets, two tabs, two taps: one entry."""

import re

from playwright.sync_api import expect

from tests.browser.pad.tablet import DICE, HEART, Match, Tablet
from tests.games.building import hand


def cut_off(devices, wifi, match):
    tablet = Tablet.open(devices, wifi, match.key)
    tablet.expect_up("Ana")
    wifi.drop()
    return tablet


def test_different_hands_in_one_slot_are_both_shown_and_one_is_chosen(devices, hall, wifi):
    match = Match.lone(hall, HEART, 3, first_grinch=2)
    second = cut_off(devices, wifi, match)
    first = Tablet.open(devices, hall, match.key)
    first.hand("W1 W2 W3 W4 W5", "run")
    first.hand("N1 N2 N3 N4 N6", "run")
    first.expect_saved()
    second.hand("W1 W2 W3 W4 W6", "wreaths")
    second.hand("N1 N2 N3 N4 N5", "noises")
    second.hand("O1 O2 O3 O4 O5", "run")

    wifi.mend()
    expect(second.button(re.compile("Already saved"))).to_contain_text("Run with Wreath 1")
    expect(second.button(re.compile("on this tablet"))).to_contain_text("Wreaths with Wreath 1")
    # The third hand does not wait for the two questions.
    second.expect_status("2 not saved")
    assert match.totals() == [25, 15, 25]

    second.choose("Entered on this tablet")
    expect(second.dialog).to_contain_text("Ben, round 1")
    second.choose("Already saved")
    second.expect_saved()
    assert match.totals() == [16, 15, 25]
    first.expect_totals(16, 15, 25)

    second.status.tap()
    second.dialog.get_by_text("Left out (1)").tap()
    expect(second.dialog.get_by_text("Ben, round 1: Noises with Noise 1")).to_be_visible()


def test_equal_hands_raise_no_question_and_a_correction_finds_the_one_that_stands(
    devices, hall, wifi
):
    match = Match.lone(hall, HEART, 2, first_grinch=2)
    tablet = cut_off(devices, wifi, match)
    match.change(add=[hand(1, 1, "run", "w5 W4 W3 W2+5w W1"), hand(1, 2, "run", "N1 N2 N3 N4 N5")])
    tablet.hand("W1 W2+5W W3 W4 W5", "run")
    tablet.hand("N5 N4 N3 N2 N1", "run")
    tablet.tap(re.compile("^Ben, Run: 25"), "Noises: 15")
    tablet.expect_status("3 unsent")

    wifi.mend()
    tablet.expect_saved()
    expect(tablet.dialog).to_have_count(0)
    assert (match.totals(), len(match.history())) == ([30, 15], 2)


def test_a_refused_hand_holds_back_only_its_own_correction(devices, hall, wifi):
    match = Match.lone(hall, HEART, 3, first_grinch=2)
    tablet = cut_off(devices, wifi, match)
    match.change(add=[hand(1, 3, "match", "W6 W6 N6 O1 O2")])
    tablet.hand("W2 W3 W4 W5 W6", "wreaths")
    tablet.tap(re.compile("^Ana, Wreaths: 20"), "Run: 25")
    tablet.expect_up("Ben")
    tablet.hand("P1 P2 P3 P4 P5", "presents")

    wifi.mend()
    expect(tablet.dialog).to_contain_text("Check the cards of Ana and Chloé")
    tablet.expect_status("2 not saved")
    assert match.totals() == [0, 15, 10]
    tablet.tap("Close")
    tablet.status.tap()
    expect(tablet.dialog).to_contain_text("Held back")
    tablet.tap("Sort it out", "It was a misdeal: keep it")
    tablet.expect_saved()
    assert match.totals() == [25, 15, 10]


def test_a_refused_hand_can_be_corrected_without_tapping_it_in_again(devices, hall, wifi):
    match = Match.lone(hall, HEART, 2, first_grinch=2)
    tablet = cut_off(devices, wifi, match)
    match.change(add=[hand(1, 2, "match", "W6 W6 N6 O1 O2")])
    tablet.hand("W2 W3 W4 W5 W6", "run")
    wifi.mend()
    tablet.tap("Correct it", "Take back the last card")
    tablet.hand("W1", "run")
    tablet.expect_saved()
    assert match.totals() == [25, 10]


def test_seats_swapped_in_two_places_are_settled_by_the_players(devices, hall, wifi):
    match = Match.lone(hall, DICE, 3)
    tablet = cut_off(devices, wifi, match)
    match.change(players=["Ana", "Chloé", "Ben"], players_before=["Ana", "Ben", "Chloé"])
    tablet.menu("Swap two players")
    tablet.choose("Ana")
    tablet.choose("Ben")
    tablet.tap("Swap")
    wifi.mend()
    expect(tablet.dialog).to_contain_text("Ana, Chloé, Ben")
    tablet.choose("Ben, Ana, Chloé")
    tablet.expect_saved()
    assert match.read()["players"] == ["Ben", "Ana", "Chloé"]


def test_a_double_tap_does_not_bust_the_next_player_too(devices, hall):
    match = Match.lone(hall, DICE)
    tablet = Tablet.open(devices, hall, match.key)
    box = tablet.button("Die 1").bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    # With the page's clock stopped, the second tap comes at once however slow the machine is.
    tablet.page.clock.install(time=0)
    tablet.page.clock.pause_at(3600)
    tablet.page.touchscreen.tap(*spot)
    tablet.expect_up("Ben")
    tablet.page.touchscreen.tap(*spot)
    tablet.page.clock.resume()
    tablet.turn([2])
    tablet.expect_saved()
    assert [entry["rolls"] for entry in match.entries()] == [[[1]], [[2]]]


def test_a_stale_tab_and_the_tab_in_use_make_one_entry(devices, hall, wifi):
    match = Match.lone(hall, DICE)
    stale = Tablet.open(devices, wifi, match.key)
    stale.tap("Die 4")
    fresh = Tablet(stale.page.context.new_page())
    fresh.page.goto(stale.page.url)
    expect(fresh.keys).to_contain_text("4 at risk")
    wifi.drop()
    fresh.turn()
    fresh.turn([5])

    stale.expect_status("2 unsent")
    stale.tap("Bank 4")
    stale.expect_totals(4, 5)
    wifi.mend()
    stale.expect_saved()
    fresh.expect_saved()
    assert (match.totals(), len(match.history())) == ([4, 5], 2)


def test_a_lost_reply_makes_one_entry(devices, hall, wifi):
    match = Match.lone(hall, DICE)
    tablet = Tablet.open(devices, wifi, match.key)
    tablet.expect_up("Ana")
    wifi.lose_replies()
    tablet.turn([4])
    assert wifi.reply_lost.wait(60)
    assert match.totals() == [4, 0]
    tablet.expect_status("1 unsent")

    wifi.mend()
    tablet.expect_saved()
    tablet.expect_totals(4, 0)
    assert len(match.history()) == 1
