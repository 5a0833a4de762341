"""The wifi drops, the browser is killed, the server is restored or upgraded."""

import os
import re
import signal
import sys
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.chromium import address, device_options, launch_options
from tests.browser.pad.tablet import DICE, NAMES, Match, Tablet, event_of, home_key, scorer_key


def kill(context):
    """Every process of the browser, with no chance to write anything more."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in processes["processInfo"]:
        with suppress(OSError):
            os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
    with suppress(Error):
        context.close()


def test_unsent_entries_outlive_a_killed_browser_and_arrive_once(
    playwright, devices, hall, wifi, tmp_path
):
    def start_browser():
        options = launch_options() | device_options()
        context = devices.watch(playwright.chromium.launch_persistent_context(tmp_path, **options))
        page = context.new_page()
        page.goto(address(wifi, f"/t#{match.key}"))
        return Tablet(page)

    event = event_of(hall, NAMES[:2], DICE)
    match = Match.at(event, event.open(1, ["Ana", "Ben"]))
    tablet = start_browser()
    tablet.turn([2])
    tablet.expect_saved()

    wifi.drop()
    tablet.turn([3])
    tablet.turn([4])
    tablet.expect_status("2 unsent")
    assert tablet.page.evaluate("() => navigator.onLine")
    kill(tablet.page.context)
    assert match.totals() == [2, 0]

    wifi.mend()
    tablet = start_browser()
    tablet.expect_totals(6, 3)
    tablet.expect_saved()
    assert (match.totals(), len(match.history())) == ([6, 3], 3)


def test_with_the_server_gone_the_pad_opens_again_and_a_whole_match_is_played(devices, hall, wifi):
    tablet = Tablet.open(devices, wifi, home_key(hall))
    expect(tablet.page.get_by_role("heading", name="What shall we play?")).to_be_visible()
    wifi.drop()
    tablet.expect_status("Saved, offline")
    tablet.tap(re.compile(r"^Grinch Grow Your Heart\s*2 to 6"))
    for seat, name in enumerate(["Sam", "Sam"], 1):
        tablet.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    tablet.tap("Play")
    tablet.choose("Sam #1")
    tablet.hand("W1 W2 W3 W4 W5+5W", "run")
    tablet.cards(["N6", "N6"])
    expect(tablet.page.locator(".heart-held")).to_have_count(2)
    assert tablet.changes_kept() == 2

    link, context = tablet.page.url, tablet.page.context
    tablet.page.close()
    tablet = Tablet(context.new_page())
    tablet.page.goto(link)
    tablet.expect_up("Sam #2")
    tablet.hand("O6 P1 P2", "match")
    tablet.tap("Just the points")
    for row in ["Wreaths", "Noises", "Ornaments", "Presents", "Rainbow"]:
        for points in "34":
            tablet.tap(row, points, "Save")
            expect(tablet.keys).not_to_contain_text(re.compile(rf"{row}: \d+ to"))
    tablet.expect_up("Sam #1 wins!")
    tablet.expect_totals(45, 30)
    tablet.status.tap()
    expect(tablet.dialog).to_contain_text("Only on this tablet: 13 changes")
    expect(tablet.dialog).to_contain_text("Sam #2, round 1: Match with Noise 6, Noise 6")
    tablet.tap("Close")

    wifi.mend()
    tablet.expect_saved()
    newest = Match.newest(hall).read()
    assert (newest["players"], newest["sheet"]["status"]) == (["Sam", "Sam"], "finished")
    assert Match.newest(hall).totals() == [45, 30]
    tablet.tap("Undo")
    tablet.expect_totals(45, 26)


def test_a_dice_match_is_played_to_its_end_with_the_server_gone(devices, hall, wifi):
    match = Match.lone(hall, DICE, target=12)
    tablet = Tablet.open(devices, wifi, match.key)
    tablet.expect_up("Ana")
    wifi.drop()
    tablet.turn([6], [3, 4], bank=False)
    expect(tablet.keys).to_contain_text("Bust: rolled a 7")
    tablet.turn([6], [4, 4])
    tablet.expect_up("Ben wins!")
    tablet.expect_totals(0, 14)
    expect(tablet.keys).to_contain_text("This result is only on this tablet")

    wifi.mend()
    tablet.expect_saved()
    assert (match.totals(), match.read()["sheet"]["status"]) == ([0, 14], "finished")


def test_a_scorer_has_groves_cards_for_a_table_first_opened_offline(devices, hall, wifi):
    event = event_of(hall, NAMES[:2], "grove")
    event.open(1, ["Ana", "Ben"])
    tablet = Tablet.open(devices, wifi, scorer_key(event))
    expect(tablet.button(re.compile("Table 1"))).to_be_visible()
    wifi.drop()
    tablet.choose("Table 1")
    tablet.choose("Name the cards")
    expect(tablet.keys).to_contain_text("Countess Niceness")


def test_a_restored_server_is_sent_what_its_backup_lacks(devices, own_hall, tmp_path):
    event = event_of(own_hall, NAMES[:2], DICE, DICE)
    first = Match.at(event, event.open(1, ["Ana", "Ben"]))
    tablet = Tablet.open(devices, own_hall, first.key)
    tablet.turn([2])
    tablet.expect_saved()
    backup = tmp_path / "backup.sqlite3"
    own_hall.command_succeeds("backup", "--out", backup)

    tablet.turn([3])
    tablet.tap("Undo")
    tablet.expect_up("Ben")
    tablet.tap("Just the points", "1", "0", "0", "Bank")
    tablet.expect_up("Ben wins!")
    tablet.expect_saved()
    second = Match.at(event, event.open(2, ["Ben", "Ana"]))
    tablet.tap("7", "Bank")
    tablet.expect_totals(7, 0)
    tablet.expect_saved()
    family = Tablet.open(devices, own_hall, home_key(own_hall))
    family.tap(re.compile(r"^Any other game\s*2 to 8"))
    for seat, name in enumerate(["Mum", "Bo"], 1):
        family.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    family.tap("Play", "9", "Save")
    family.expect_up("Bo")
    family.expect_saved()

    own_hall.stop()
    own_hall.command_succeeds("restore", backup)
    own_hall.start()
    expect(tablet.dialog).to_contain_text("if the organiser starts this round again")
    tablet.expect_status("1 not saved")
    assert (first.totals(), len(first.history())) == ([2, 100], 4)
    event.open(2, ["Ben", "Ana"])
    tablet.expect_saved()
    assert second.totals() == [7, 0]

    family.tap("8", "Save")
    family.expect_up("Mum wins!")
    family.expect_saved()
    assert Match.newest(own_hall).totals() == [9, 8]


UPGRADED = """
from scorepad.cli import main
from scorepad.web import assets

old = assets.release()
script = old.files["pad/games/shelf.js"].replace(b"What shall we play?", b"Something new")
assets.release = lambda: assets.Release("upgraded", {**old.files, "pad/games/shelf.js": script})
main()
"""


def test_after_an_upgrade_the_cached_page_gives_way_to_the_new_one(devices, own_hall):
    tablet = Tablet.open(devices, own_hall, home_key(own_hall))
    expect(tablet.page.get_by_role("heading", name="What shall we play?")).to_be_visible()
    own_hall.stop()
    tablet.expect_status("Saved, offline")
    own_hall.command = (sys.executable, "-c", UPGRADED)
    own_hall.start()

    expect(tablet.page.get_by_role("heading", name="Something new")).to_be_visible()
    loaded = tablet.page.evaluate(
        "() => performance.getEntriesByType('resource').map((r) => r.name)"
    )
    assert {url.split("/")[4] for url in loaded if "/assets/" in url} <= {"upgraded", "release"}
