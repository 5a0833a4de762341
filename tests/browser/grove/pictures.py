"""Redraws the pictures in docs/library.md: `python -m tests.browser.grove.pictures`."""

from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import Devices, launch_options
from tests.browser.grove.box import MORDETH, NICENESS, ROG, family, party, stock
from tests.browser.grove.table import GroveTable, Library
from tests.browser.pad.pictures import save
from tests.browser.pad.tablet import Match, home_key
from tests.groves import SWORD
from tests.servers import Server


def main():
    with TemporaryDirectory() as folder, Server(folder) as hall, sync_playwright() as playwright:
        devices = Devices(playwright.chromium.launch(**launch_options()))
        stock(hall)
        parties = [
            party(1, MORDETH, [*family("Bog")[:3], "Moss Stag", "Fern Idol"]),
            party(2, ROG, ["Reed Stag", "Ash Stag", "Dusk Stag", "Moss Idol", "Thorn Spear"]),
        ]
        table = GroveTable.open(devices, hall, Match.lone(hall, "grove", 4, parties).key)
        table.pick(NICENESS, SWORD, "Ash Warden")
        table.press("W")
        save("grove-keypad", table)

        library = Library(devices, hall, home_key(hall))
        library.type_keys("Moon Owl", "10", "g", "b", "+5 per other Beast", last_key=None)
        expect(library.section("Add a card")).to_contain_text("Scorepad reads")
        save("grove-library", library)


if __name__ == "__main__":
    main()
