"""Redraws the pictures in docs/hall.md: `python -m tests.browser.hall.pictures`."""

from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, resize
from tests.browser.desk.pictures import BOXES, NAMES
from tests.browser.hall.screens import choose, phone, players_page, projector
from tests.browser.pictures import on_a_fresh_server, save_picture, screenshot
from tests.clients import Client
from tests.events import Event

GAP = 8


def shot(page):
    page.wait_for_timeout(500)
    return screenshot(page)


def draw(devices, server):
    admin, rng = Client.of_url(server.url, server.admin_key), Random(1)
    event = Event(admin, NAMES, [{"games": BOXES, "minutes": 40}] * 4)
    for number in (1, 2, 3):
        event.play(number, score=dict(zip(NAMES, rng.sample(range(40, 130), 40), strict=True)))
    event.open(4)
    event.desk.put(f"{event.path}/rounds/4/timer", {"running": True, "seconds": 2100})

    wall = projector(devices, server, event)
    resize(wall, (960, 540))
    expect(wall.locator(".names li")).to_have_count(len(NAMES))
    # Until its buttons have faded.
    wall.wait_for_timeout(5000)
    save_picture(shot(wall), "hall-projector")

    searching, seated = (phone(devices, server, event) for _ in range(2))
    searching.get_by_role("searchbox").fill("an")
    choose(seated, NAMES[3], NAMES[3])
    expect(seated.locator(".ticket")).to_contain_text("Table")
    ranked = players_page(devices, server, event, event.rows()[1]["player"]["name"])
    ranked.locator(".chart").evaluate("(chart) => chart.scrollIntoView({ block: 'end' })")
    phones = Image.new("RGB", (3 * PHONE[0] + 2 * GAP, PHONE[1]), "grey")
    for place, page in enumerate((searching, seated, ranked)):
        phones.paste(shot(page), (place * (PHONE[0] + GAP), 0))
    save_picture(phones, "hall-phones")


if __name__ == "__main__":
    on_a_fresh_server(draw)
