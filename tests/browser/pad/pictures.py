"""Redraws the pictures in docs/tablet.md: `python -m tests.browser.pad.pictures`."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import Devices, launch_options
from tests.browser.pad.tablet import DICE, HEART, Match, Tablet
from tests.browser.pad.tours import dealt
from tests.servers import ROOT, Server


def save(name, tablet):
    tablet.page.mouse.move(0, 0)
    picture = Image.open(BytesIO(tablet.page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


def main():
    with TemporaryDirectory() as folder, Server(folder) as hall, sync_playwright() as playwright:
        devices = Devices(playwright.chromium.launch(**launch_options()))
        hands = dealt(HEART, 5)
        tablet = Tablet.open(devices, hall, Match.lone(hall, HEART, 5, hands[:17]).key)
        tablet.cards(hands[17]["cards"][:4])
        save("pad", tablet)

        match = Match.lone(hall, DICE, 5, dealt(DICE, 5)[:22])
        tablet = Tablet.open(devices, hall, match.key, dark=True)
        tablet.tap("Die 5", "Die 6", "Die 3", "Die 5")
        save("pad-dice", tablet)


if __name__ == "__main__":
    main()
