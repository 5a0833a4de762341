"""The odds during play, and the story once a match is over."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.chromium import LANDSCAPE, PHONE, resize
from tests.browser.pad.tablet import DICE, Match, Tablet, event_of
from tests.games.building import total, turn

OPENING = [turn(1, 1, 5, 4, 1), turn(1, 2, 6, 66)]
# As on plain http, where a page has neither. What is copied is noted instead.
PLAIN_HTTP = """() => {
  delete Navigator.prototype.clipboard;
  delete Navigator.prototype.share;
  document.addEventListener("copy", ({ target }) => {
    window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
  });
}"""


def test_advice_offline_and_then_the_story_to_share(devices, hall, wifi):
    match = Match.lone(hall, DICE, ["<b>Ana", "Ben"], OPENING, target=40)
    tablet = Tablet.open(devices, wifi, match.key)
    page = tablet.page
    advice, first = page.locator(".dice-advice"), page.locator(".ranking tbody tr").first
    tablet.expect_up("<b>Ana")
    wifi.drop()
    tablet.tap("Die 5")
    expect(advice).to_have_count(0)
    tablet.menu("Show advice")
    expect(advice).to_have_text("Roll on, and bank at 20.")
    tablet.tap("Die 6", "Die 6", "Die 6")
    expect(advice).to_have_text("Roll on, and bank at 25.")
    tablet.tap("Die 6", "Die 6")
    expect(advice).to_have_text("Bank: 25 or more is enough.")
    tablet.tap("Die 4", "Die 4")
    expect(advice).to_have_text("Bank: that wins.")
    tablet.tap("Bank 43 to win")
    expect(first.locator("td")).to_have_text(["43"])

    wifi.mend()
    expect(first.locator("td")).to_contain_text(["43", "9", "+28", "43"])
    expect(tablet.keys).to_contain_text("A comeback from 18 behind.")
    expect(page.locator(".racer")).to_have_text(["<b>Ana", "Ben"])
    tablet.tap("Story")
    expect(tablet.dialog).to_contain_text("The dice were kind")
    assert_accessible(page)

    page.evaluate(PLAIN_HTTP)
    tablet.tap("Close", "Share", "Copy the text")
    assert "1st <b>Ana: 43\n   Biggest turn: 43 · In round 2\n" in page.evaluate("window.copied")
    assert_accessible(page)
    with page.expect_download() as download:
        tablet.tap("Save the picture")
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert len(picture.getcolors(100_000)) > 100
    tablet.tap("Close")

    match.change(
        add=[turn(2, 1, points=41, id="paper")], remove=[match.read()["entries"][-1]["id"]]
    )
    expect(first.locator("td")).to_contain_text(["41", "–", "–", "41"])


def test_an_event_has_the_odds_but_no_advice_and_knows_its_last_round(devices, hall):
    event = event_of(hall, 2, DICE, DICE)
    match = Match.at(event, event.open(1))
    tablet = Tablet.open(devices, hall, match.key)
    tablet.tap("Menu")
    expect(tablet.button("Rules and help")).to_be_visible()
    expect(tablet.button("Show advice")).to_have_count(0)
    tablet.tap("Rules and help")
    expect(tablet.dialog).to_contain_text("With two dice, bank at 25 or more.")
    tablet.tap("Close")
    match.change(add=[turn(1, 1, points=100)])
    expect(tablet.keys).to_contain_text("The next round will open here.")
    Match.at(event, event.open(2)).change(add=[turn(1, 1, points=100)])
    expect(tablet.keys).to_contain_text("This was the last round.")


def test_totals_of_five_digits_are_shown_whole(devices, hall):
    match = Match.lone(hall, DICE, 2, [total(1, 10250), total(2, 9800)], target=10000)
    page = Tablet.open(devices, hall, match.key).page
    totals = page.locator(".ranking td.total, .seat-total")
    expect(totals).to_have_count(4)
    for size in (LANDSCAPE, PHONE):
        resize(page, size)
        assert totals.evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")
