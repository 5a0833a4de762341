"""The page that a double click opens, and the sample event."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_width, assert_touch_targets
from tests.browser.chromium import HOST, LAPTOP, PHONE, address, resize
from tests.browser.pad.tablet import DICE, Match, Tablet, admin_of, event_of, home_key

_COUNT_TAPS = """document.addEventListener("click", ({ isTrusted }) => {
  if (isTrusted) sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, { capture: true })"""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def assert_looks_right(page):
    for size in (PHONE, LAPTOP):
        resize(page, size)
        assert_fits_width(page)
        assert_touch_targets(page)
    assert_accessible(page)


def test_the_first_hand_is_saved_in_five_taps_besides_the_cards(devices, own_hall):
    page = devices.open(own_hall, "/healthz", LAPTOP)
    page.add_init_script(_COUNT_TAPS)
    page.goto(address(own_hall, f"/#{own_hall.admin_key}"))
    link(page, "Play on this computer").tap()
    tablet, cards = Tablet(page), ["W1", "W2", "W3", "W4", "W5"]
    tablet.choose(re.compile("^Grinch Grow Your Heart"))
    for seat, name in enumerate(["First Ana", "First Ben"], 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    tablet.tap("Play")
    tablet.choose("First Ben")
    tablet.hand(cards, "run")
    tablet.expect_saved()

    assert int(page.evaluate("sessionStorage.taps")) - len(cards) == 5
    match = Match.newest(own_hall)
    assert match.read()["players"] == ["First Ana", "First Ben"]
    assert len(match.entries()) == 1
    assert home_key(own_hall) in page.url


def test_its_qr_code_holds_the_home_key_and_none_holds_the_admin_s(devices, hall):
    event = event_of(hall, 4, DICE)
    page = devices.open(hall, "/healthz", LAPTOP)
    drawn = []
    page.on("request", lambda it: it.url.endswith("/qr") and drawn.append(it.post_data_json))
    with page.expect_response("**/qr"):
        page.goto(address(hall, f"/#{hall.admin_key}"))
    assert_looks_right(page)
    expect(page.locator(f"a[href$='event={event.id}']")).to_be_visible()

    link(page, "All events and backups").click()
    page.get_by_role("button", name="Show Admin link").click()
    expect(page.get_by_role("dialog").get_by_label("Link")).to_have_value(re.compile("desk#"))
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(0)
    assert {it["link"] for it in drawn} == {address(hall, f"/t#{home_key(hall)}")}


def test_without_the_admin_s_key_it_shows_none_and_names_no_command(devices, hall):
    page = devices.open(hall, f"/#{hall.admin_key}")
    link(page, "Set up an event").click()
    expect(page.get_by_role("heading", name="New event")).to_be_visible()
    for path in ("/", "/#an-old-key"):
        # A change of the fragment alone would reload the page under the test's hands.
        page.goto("about:blank")
        page.goto(address(hall, path))
        expect(link(page, "Open the desk")).to_be_visible()
        assert hall.admin_key not in page.content()
        assert home_key(hall) not in page.content()
        expect(page.locator("code, .qr")).to_have_count(0)
    expect(page.get_by_text("key is not known here")).to_be_visible()

    page.goto(address(hall, f"/#{home_key(hall)}"))
    expect(page.get_by_role("heading", name="What shall we play?")).to_be_visible()


def test_the_sample_is_marked_can_be_played_and_leads_back(devices, hall):
    page = devices.open(hall, f"/#{hall.admin_key}", LAPTOP)
    events = admin_of(hall).get("/tournaments")["tournaments"]
    page.get_by_role("button", name="Open a sample event").click()
    bar = page.get_by_role("navigation", name="Sample event")
    expect(page.get_by_role("region", name="Next step")).to_contain_text("Waiting for table 1")

    link(bar, "Tablet").click()
    tablet = Tablet(page)
    for _ in range(2):
        for held in range(1, 6):
            page.locator(".heart-card:not(.out)").last.tap()
            expect(page.locator(".heart-held")).to_have_count(held)
        tablet.keys.get_by_role("button", name=re.compile(r": \d"), disabled=False).first.tap()
        expect(page.locator(".heart-held")).to_have_count(0)
    tablet.expect_saved()
    assert_looks_right(page)
    # A real pad's unsent hands are out of the sample's reach.
    stored = page.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name))")
    assert stored == ["scorepad-sample"]

    for stop in ("Projector", "Phone", "Desk"):
        link(bar, stop).click()
        expect(link(bar, stop)).to_have_attribute("aria-current", "page")
        expect(page.get_by_text("Sample Cup").first).to_be_visible()
    expect(page.get_by_role("region", name="Next step")).to_contain_text("Seat round 3")
    link(bar, "Leave").click()
    expect(link(page, "Play on this computer")).to_be_visible()
    assert page.url == f"http://{HOST}:{hall.port}/#{hall.admin_key}"
    assert admin_of(hall).get("/tournaments")["tournaments"] == events


def test_the_samples_bar_shows_every_link_on_a_phone_in_french(devices, hall):
    devices.locale = "fr"
    page = devices.open(hall, f"/#{hall.admin_key}", PHONE)
    page.get_by_role("button", name="exemple").click()
    expect(link(page, "Régie")).to_be_in_viewport(ratio=1)
    expect(link(page, "Quitter")).to_be_in_viewport(ratio=1)
