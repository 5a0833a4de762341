"""Grove's keypad and its library page, as people work them."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP
from tests.browser.pad.tablet import Tablet


class GroveTable(Tablet):
    def press(self, *names):
        for name in names:
            self.keys.get_by_role("button", name=name, exact=True).tap()

    def calculate(self, *cards):
        """Each is typed as written, such as "25+40". The last is the Leader's bonus."""
        for number, typed in enumerate(cards, 1):
            self.press(*({"+": "Plus", "-": "Minus"}.get(it, it) for it in typed))
            self.press("Save" if number == len(cards) else "Next")

    def offered(self):
        return self.keys.get_by_role("group", name="Known cards").locator("button bdi")

    def pick(self, *names):
        for name in names:
            self.offered().filter(has_text=re.compile(f"^{re.escape(name)}$")).tap()

    def party(self, leader, names):
        self.pick(leader, *names)
        self.press("Save")

    def type_card(self, card):
        self.dialog.get_by_role("textbox", name="Name").fill(card["name"])
        if "type" in card:
            self.dialog.get_by_label("Base", exact=True).fill(str(card["base"]))
            for trait in ("alignment", "type"):
                self.dialog.get_by_label(card[trait].title(), exact=True).tap()
        self.dialog.get_by_label("Effect, as printed").fill(card["effect"])

    def add_card(self, card):
        self.press("New card" if "type" in card else "New Leader")
        self.type_card(card)
        self.tap("Add it")
        expect(self.dialog).to_have_count(0)


class Library:
    def __init__(self, devices, server, key):
        self.page = devices.open(server, f"/library#{key}", LAPTOP, touch=False)
        self.dialog = self.page.get_by_role("dialog")
        self.shelf = self.section("In the library")
        expect(self.shelf).to_be_visible()

    def section(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def type_keys(self, *fields, last_key="Enter"):
        for number, text in enumerate(fields, 1):
            self.page.keyboard.type(text)
            if key := (last_key if number == len(fields) else "Tab"):
                self.page.keyboard.press(key)

    def choose_file(self, text):
        file = {"name": "cards.csv", "mimeType": "text/csv", "buffer": text.encode()}
        self.dialog.get_by_label("A CSV or Excel file").set_input_files(file)

    def expect_toast(self, text):
        expect(self.page.locator(".toast")).to_have_text(text)
