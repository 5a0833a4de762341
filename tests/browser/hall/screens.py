"""The hall's pages, as people open and read them."""

from tests.browser.chromium import PHONE

WIDE, SQUARE = (1280, 720), (1024, 768)
LONG_NAME = "Maximiliana Aleksandrovna Wolfeschlegelsteinhausenbergerdorff"
ODD_NAMES = ["<img src=x onerror=alert(1)>", "Sam Lee", "Sam Lee", LONG_NAME, "=1+1", "محمد رضا"]


def phone(devices, server, event, rest=""):
    return devices.open(server, f"/e/{event.id}{rest}", PHONE)


def players_page(devices, server, event, name):
    return phone(devices, server, event, f"/players/{event.ids[name]}")


def projector(devices, server, event, query="seconds=600", size=WIDE):
    return devices.open(server, f"/e/{event.id}/projector?{query}", size, touch=False)


def choose(page, typed, label):
    page.get_by_label("Your name or number").fill(typed)
    page.get_by_role("button", name=label).click()
