"""A score pad worked by touch, and the events and matches that it is opened on."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import LANDSCAPE
from tests.clients import Client
from tests.events import Event

HEART, DICE = "grow-your-heart", "grinch-dice"
SUITS = {"W": "Wreath", "N": "Noise", "O": "Ornament", "P": "Present"}
NAMES = ["Ana", "Ben", "Chloé", "Dev", "Esi", "Finn", "Gus", "Hana"]

_COUNT_CHANGES = """() => new Promise((resolve) => {
  indexedDB.open("scorepad").onsuccess = ({ target }) => {
    const counting = target.result.transaction(["changes", "notes"]).objectStore("changes").count();
    counting.onsuccess = () => resolve(counting.result);
  };
})"""


def admin_of(server):
    return Client.of_url(server.url, server.admin_key)


def home_key(server):
    keys = admin_of(server).get("/keys")["keys"]
    return next(key["key"] for key in keys if key["role"] == "home")


def scorer_key(event, name="Noor"):
    return event.desk.post(f"{event.path}/scorers", {"name": name})["key"]


def event_of(server, players, *games, table_size=4):
    rounds = [{"game": game, "table_size": table_size} for game in games]
    return Event(admin_of(server), players, rounds)


class Match:
    """A match as the server has it."""

    def __init__(self, client, match_id, key=None):
        self.client, self.id, self.key = client, match_id, key

    @classmethod
    def lone(cls, server, game, players=2, entries=(), **options):
        names = NAMES[:players] if isinstance(players, int) else players
        admin = admin_of(server)
        made = admin.post("/matches", {"game": game, "players": names, "options": options})
        match = cls(admin, made["id"], made["key"])
        if entries:
            match.change(add=list(entries))
        return match

    @classmethod
    def at(cls, event, round_, table=1):
        return cls(event.desk, round_["tables"][table - 1]["match"], event.tablet(table).key)

    @classmethod
    def newest(cls, server):
        admin = admin_of(server)
        return cls(admin, admin.get("/matches?limit=1")["matches"][0]["id"])

    def change(self, **change):
        return self.client.post(f"/matches/{self.id}/changes", change)

    def read(self):
        return self.client.get(f"/matches/{self.id}").json

    def entries(self):
        return [{k: v for k, v in entry.items() if k != "id"} for entry in self.read()["entries"]]

    def totals(self):
        return [seat["total"] for seat in self.read()["sheet"]["seats"]]

    def history(self):
        return self.client.get(f"/matches/{self.id}/changes")["changes"]


class Tablet:
    def __init__(self, page):
        self.page = page
        self.keys = page.get_by_role("region", name="Keypad")
        self.sheet = page.get_by_role("region", name="Scores")
        self.dialog = page.get_by_role("dialog")
        self.status = page.locator(".save-status")

    @classmethod
    def open(cls, devices, server, key, size=LANDSCAPE, **options):
        return cls(devices.open(server, f"/t#{key}", size, **options))

    def button(self, name):
        """Among what can be reached: with a dialog open, only what is in it."""
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def choose(self, text):
        self.page.get_by_role("button", name=text).and_(self.page.locator(".choice")).tap()

    def menu(self, item):
        self.tap("Menu", item)

    def number(self, number):
        self.tap(*str(abs(number)), *(["Plus or minus"] if number < 0 else []))

    def cards(self, codes):
        for code in codes:
            face, _, bonus = code.partition("+")
            self.tap(f"{SUITS[face[0]]} {face[1]}")
            if bonus:
                self.page.locator(".heart-held").last.tap()
                self.tap(f"+{bonus[:-1]} for {SUITS[bonus[-1]]}s")

    def hand(self, codes, row):
        self.cards(codes.split() if isinstance(codes, str) else codes)
        self.tap(re.compile(rf"^{row.capitalize()}: \d"))
        expect(self.page.locator(".heart-held")).to_have_count(0)

    def turn(self, *rolls, bank=True):
        heading = self.page.locator(".keys-head > div").first
        before = heading.text_content()
        self.tap(*(f"Die {die}" for roll in rolls for die in roll))
        if bank:
            self.tap(re.compile("^Bank "))
        expect(heading.filter(has_text=before)).to_have_count(0)

    def changes_kept(self):
        """Once everything that the pad is writing has been stored."""
        return self.page.evaluate(_COUNT_CHANGES)

    def expect_up(self, name):
        expect(self.keys.get_by_role("heading")).to_have_text(name)

    def expect_totals(self, *totals):
        expect(self.sheet.locator(".seat-total")).to_have_text([f"Total {n}" for n in totals])

    def expect_status(self, text):
        expect(self.status).to_have_text(text)

    def expect_saved(self):
        self.expect_status("Saved")
