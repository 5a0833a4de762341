"""The desk in a browser, as its organiser uses it."""

from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits_width
from tests.browser.chromium import LAPTOP


class Desk:
    def __init__(self, devices, server, key, size=LAPTOP, **where):
        """`where` is the rest of the address, such as page="results", round=2."""
        fragment = "&".join(filter(None, [key, urlencode(where)]))
        self.page = devices.open(server, f"/desk#{fragment}", size, touch=size != LAPTOP)
        self.main = self.page.get_by_role("main")
        self.dialog = self.page.get_by_role("dialog")
        self.next_step = self.page.get_by_role("region", name="Next step")
        self.toast = self.page.locator(".toast")

    @property
    def event_id(self):
        """In the address of the admin's desk."""
        return parse_qs(urlsplit(self.page.url).fragment)["event"][0]

    def go(self, label):
        self.page.get_by_role("navigation", name="Desk").get_by_role("link", name=label).click()

    def button(self, label):
        """The one in the dialog, while one is open."""
        return self.page.get_by_role("button", name=label, exact=True)

    def press(self, label):
        self.button(label).click()

    def confirm(self, label):
        """Presses a dialog's button, and waits for the dialog to close."""
        self.dialog.get_by_role("button", name=label, exact=True).click()
        expect(self.dialog).to_have_count(0)

    def link(self, label):
        return self.main.get_by_role("link", name=label, exact=True)

    def follow_next_step(self, title):
        expect(self.next_step).to_contain_text(title)
        self.next_step.get_by_role("link").click()

    def download(self, label):
        """The file's name and its bytes."""
        with self.page.expect_download() as started:
            self.press(label)
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def upload(self, label, data):
        file = {"name": "upload", "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_label(label, exact=True).set_input_files(file)

    def check(self, schemes=("light",)):
        expect(self.page.locator(".loading")).to_have_count(0)
        assert_fits_width(self.page)
        assert_accessible(self.page, schemes)
