"""Grove's keypad, worked by touch."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_width, assert_touch_targets
from tests.browser.pad.tablet import Tablet


def assert_usable(page):
    assert_touch_targets(page)
    assert_fits_width(page)
    assert_accessible(page)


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

    def party(self, leader, *names):
        self.pick(leader, *names)
        self.press("Save")

    def type_card(self, card):
        self.dialog.get_by_label("Name").fill(card["name"])
        if "type" in card:
            self.dialog.get_by_label("Base").fill(str(card["base"]))
            for trait in ("alignment", "type"):
                self.dialog.get_by_label(card[trait].title(), exact=True).tap()
        self.dialog.get_by_label("Effect, as printed").fill(card["effect"])

    def expect_result(self, text):
        expect(self.keys.get_by_role("heading")).to_have_text(text)
