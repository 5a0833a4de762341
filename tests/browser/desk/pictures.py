"""Redraws the pictures in docs/organisers.md: `python -m tests.browser.desk.pictures`."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.desk.desk import Desk
from tests.browser.desk.running import await_typist, expect_results, type_lines
from tests.browser.pictures import on_a_fresh_server, save_picture, screenshot
from tests.clients import Client
from tests.events import Event

SIZE = (1366, 800)
FIRST_NAMES = "Ana Ben Chloé Dev Elif Finn Greta Hiro Imani José Kofi Noor Zoë"
LAST_NAMES = "Silva Okafor Müller Peña Patel Haddad Chen Lee Novak Berg Sato"
NAMES = [f"{FIRST_NAMES.split()[n % 13]} {LAST_NAMES.split()[n % 11]}" for n in range(40)]
BOXES = [
    {"game": "grow-your-heart", "copies": 6},
    {"game": "grinch-dice"},
    {"game": "grove", "copies": 3},
]


def save(desk, name, shows):
    expect(desk.main).to_contain_text(shows)
    desk.page.wait_for_load_state("networkidle")
    desk.page.mouse.move(0, 0)
    save_picture(screenshot(desk.page), f"desk-{name}")


def draw(devices, server):
    rounds = [{"games": BOXES, "minutes": 40}] * 4 + [{"game": "grove", "seating": "cut"}]
    event = Event(Client.of_url(server.url, server.admin_key), [], rounds)
    desk = Desk(devices, server, event.key, SIZE, page="setup")
    desk.page.get_by_label("Players expected").fill("40")
    save(desk, "setup", "The day for 40 players")

    desk.follow_next_step("Add the players")
    clubs = ("Cork", "", "Köln", "")
    lines = [f"{name};{clubs[n % 4]};yes" for n, name in enumerate(NAMES)]
    desk.page.get_by_label("Paste or type").fill("\n".join(["Name;Club;Paid", *lines]))
    desk.page.get_by_label("Paste or type").evaluate("(box) => (box.scrollTop = 0)")
    save(desk, "roster", "Add 40 players")

    event.enter(*NAMES)
    for table in (1, 2, 3, 5):
        event.tablet(table).get(f"{event.path}/tables/{table}")
    desk.follow_next_step("Connect the tablets")
    expect(desk.page.locator(".qr")).to_have_attribute("src", re.compile("path"))
    save(desk, "connect", "4 of 10 tables in touch")

    event.open(1)
    desk.follow_next_step("Collect the results")
    await_typist(desk)
    type_lines(desk, 1, 85, 110, 60, 95, 2, 70, 45, 120, 90, 3, 105, 80)
    expect_results(desk, 2, 10)
    save(desk, "results", "Table 2 saved")
    desk.press("Discard")
    desk.go("Rounds")
    expect(desk.next_step).to_contain_text("2 of 10")
    save(desk, "rounds", "2 of 10 tables finished")

    rng = Random(1)
    for number in (1, 2, 3, 4):
        round_ = event.open(number) if number > 1 else {"tables": event.round(1)["tables"][2:]}
        event.finish(round_, dict(zip(NAMES, rng.sample(range(40, 130), 40), strict=True)))
    desk.go("Finish")
    save(desk, "finish", "These are nearest the line.")


if __name__ == "__main__":
    on_a_fresh_server(draw)
