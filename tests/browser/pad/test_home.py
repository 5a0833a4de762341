"""A family's long history: what the bar says of it, finding a match, and deleting one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, address
from tests.browser.pad.history import History
from tests.browser.pad.tablet import DICE, Match, Tablet, admin_of, home_key
from tests.browser.pad.wifi import Wifi
from tests.processes import wait_for

WATCH_STATUS = """() => {
  window.said = [];
  const note = () => {
    const text = document.querySelector(".save-status")?.textContent;
    if (text && text !== said[said.length - 1]) said.push(text);
  };
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(note).observe(document, everything);
}"""

EVERYTHING_STORED = """async () => {
  const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await answer(indexedDB.open("scorepad"));
  const read = (name) => answer(database.transaction(name).objectStore(name).getAll());
  return JSON.stringify(await Promise.all([...database.objectStoreNames].map(read)));
}"""


def start(tablet, *players):
    tablet.tap(re.compile(r"^Any other game\s*2 to 8"))
    for seat, name in enumerate(players, 1):
        tablet.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    tablet.tap("Play")
    tablet.expect_up(players[0])


def delete(tablet):
    tablet.menu("Delete this match")
    tablet.tap("Delete")


def expect_listed(tablet, *first_players):
    names = tablet.page.locator(".match-tile .tile-player:nth-child(2) .player")
    expect(names).to_have_text(list(first_players))


def on_server(server):
    admin = admin_of(server)
    page = admin.get("/matches?limit=200")
    older = admin.get(f"/matches?cursor={page['next']}")["matches"] if page["next"] else []
    facts = ("id", "players", "entries", "created_at")
    return [{name: it[name] for name in facts} for it in page["matches"] + older]


@pytest.mark.lengthy
def test_with_200_matches_the_bar_is_true_through_a_reload_and_a_restore(
    devices, own_hall, tmp_path
):
    history, backup = History(own_hall), tmp_path / "backup.db"
    for number in range(200):
        if number == 180:
            backup.write_bytes(admin_of(own_hall).get("/backup.db").data)
        history.score(history.start(f"P{number}", "Bo"), 1, number)
    history.score(next(iter(history.matches)), 2, 7)
    tablet, posts = history.tablet(devices, own_hall), []
    tablet.page.on("request", lambda it: it.method == "POST" and posts.append(it.url))
    expect_listed(tablet, *(f"P{number}" for number in range(199, 187, -1)))
    tablet.expect_saved()

    second = Tablet.open(devices, own_hall, home_key(own_hall), PHONE)
    start(second, "Gran", "Bo")
    for _ in range(2):
        expect_listed(tablet, "Gran", *(f"P{number}" for number in range(199, 188, -1)))
        tablet.expect_saved()
        assert posts == []
        tablet.page.reload()

    second.tap("Home", re.compile("P195"))
    delete(second)
    expect(tablet.button(re.compile("P188"))).to_be_visible()
    wait_for(lambda: "P195" not in tablet.page.evaluate(EVERYTHING_STORED), "P195 to go")
    before, link = on_server(own_hall), second.page.url
    second.page.goto("about:blank")
    own_hall.stop()
    tablet.expect_status("Saved, offline")
    tablet.page.evaluate(WATCH_STATUS)
    own_hall.command_succeeds("restore", backup)
    own_hall.start()
    tablet.page.wait_for_function("() => said.includes('Saved')", timeout=120_000)
    assert on_server(own_hall) == before[1:]
    # Nineteen matches with their totals, and the late total of the oldest.
    counts = [int(it.split()[0]) for it in tablet.page.evaluate("said") if it[0].isdigit()]
    assert counts == list(range(39, 0, -1))
    assert len(posts) == 39

    second.page.goto(link)
    second.expect_saved()
    assert on_server(own_hall) == before
    expect(tablet.page.locator(".match-tile").first).to_contain_text("Gran")


def test_a_lost_match_of_two_tablets_waits_for_the_one_that_started_it(devices, own_hall, tmp_path):
    backup = tmp_path / "backup.db"
    backup.write_bytes(admin_of(own_hall).get("/backup.db").data)
    first, second = (Tablet.open(devices, own_hall, home_key(own_hall)) for _ in range(2))
    start(first, "Mum", "Bo")
    first.tap("9", "Save")
    second.tap(re.compile("Mum"))
    second.expect_up("Bo")
    second.tap("8", "Save")
    second.expect_up("Mum wins!")
    second.expect_saved()
    second.tap("Home")
    first.page.goto("about:blank")
    own_hall.stop()
    own_hall.command_succeeds("restore", backup)
    own_hall.start()

    second.expect_status("1 not saved")
    first.page.goto(address(own_hall, "/t"))
    second.expect_saved()
    assert Match.newest(own_hall).totals() == [9, 8]


def test_older_matches_are_found_by_name_game_and_date(devices, own_hall):
    admin, wifi = admin_of(own_hall), Wifi(own_hall)
    for name, game, day in [("Pat O'Brien", DICE, 24), ("Jo Müller", "points", 25)]:
        began = f"2024-12-{day}T12:00:00Z"
        admin.post("/matches", {"game": game, "players": [name, "Gran"], "created_at": began})
    newer = [Match.lone(own_hall, "grove", [f"P{n}", "Bo"]) and f"P{n}" for n in range(24)][::-1]
    tablet = Tablet.open(devices, wifi, home_key(own_hall))
    tablet.tap("Find a match")
    expect_listed(tablet, *newer)
    tablet.tap("Show older matches")
    expect_listed(tablet, *newer, "Jo Müller", "Pat O'Brien")

    def search(*found, name="", game="All games", since="", until=""):
        tablet.page.get_by_label("Player or title").fill(name)
        tablet.page.get_by_role("combobox").select_option(label=game)
        tablet.page.get_by_label("From").fill(since)
        tablet.page.get_by_label("To", exact=True).fill(until)
        expect_listed(tablet, *found)

    for is_offline in (False, True):
        if is_offline:
            wifi.drop()
        search("Pat O'Brien", name="obrien")
        search("Jo Müller", since="2024-12-25", until="2024-12-26")
        search("Pat O'Brien", game="Grinch Dice")
        search(name="nobody")
        search("Jo Müller", name="mueller")
        expect(tablet.page.get_by_text("only the matches on this")).to_have_count(int(is_offline))
        tablet.tap(re.compile("Müller"))
        tablet.expect_up("Jo Müller")
        tablet.tap("Back to the search")
        expect_listed(tablet, "Jo Müller")
    wifi.close()


def test_no_tablet_brings_a_deleted_match_back(devices, hall, wifi):
    first = Tablet.open(devices, wifi, home_key(hall))
    start(first, "Quillfeather", "Bo")
    match = Match.newest(hall)
    key = match.client.post(f"/matches/{match.id}/key/replace")["key"]
    guest = Tablet.open(devices, hall, key)
    guest.expect_up("Quillfeather")
    wifi.drop()
    first.tap("9", "Save")
    first.expect_status("1 unsent")
    delete(first)
    expect(first.page.locator(".toast")).to_contain_text("Deleting needs the server")

    second = Tablet.open(devices, hall, home_key(hall))
    second.tap(re.compile("Quillfeather"))
    delete(second)
    expect(second.page.locator(".toast")).to_have_text("The match is deleted.")
    expect(second.button(re.compile("Quillfeather"))).to_have_count(0)
    assert "Quillfeather" not in second.page.evaluate(EVERYTHING_STORED)

    wifi.mend()
    expect(first.page.locator(".toast")).to_contain_text("Left out: 1 change")
    for tablet in (first, guest):
        expect(tablet.page.get_by_role("main")).to_contain_text("This match has been deleted")
    first.tap("Home")
    first.page.reload()
    first.expect_saved()
    first.status.tap()
    expect(first.dialog).to_contain_text("Quillfeather: Total 9")
    assert match.client.get("/matches?q=quillfeather")["matches"] == []


def test_nor_does_one_that_never_heard_that_it_had_been_started(devices, hall, wifi):
    tablet = Tablet.open(devices, wifi, home_key(hall))
    expect(tablet.page.get_by_role("heading", name="What shall we play?")).to_be_visible()
    wifi.lose_replies()
    start(tablet, "Thistledown", "Bo")
    tablet.expect_status("1 unsent")
    match = Match.newest(hall)
    assert match.read()["players"] == ["Thistledown", "Bo"]
    match.client.delete(f"/matches/{match.id}")

    wifi.mend()
    expect(tablet.page.get_by_role("main")).to_contain_text("This match has been deleted")
    tablet.expect_saved()
    assert match.client.get("/matches?q=thistledown")["matches"] == []
