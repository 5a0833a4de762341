"""Names that are alike, or that look like something else, from the roster to the printer."""

import csv
from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.events import Event, points_rounds
from tests.printing.reading import text

HOSTILE = ["=1+1", "<b>Bo</b>", '<img src=x onerror="alert(1)">', "{{7*7}} &amp; ${1}"]


def csv_cells(data):
    return {cell for row in csv.reader(data.decode("utf-8-sig").splitlines()) for cell in row}


def test_two_sam_lees_are_told_apart_on_tablet_pad_standings_and_export(
    admin, open_desk, devices, hall
):
    event = Event(admin, ["Sam Lee", "Ana", "Ben"], points_rounds(1))
    desk = open_desk(event, "roster")
    desk.press("Add a player")
    desk.dialog.get_by_label("Name").fill("Sam Lee")
    expect(desk.dialog).to_contain_text("Sam Lee is on the roster already")
    desk.confirm("Add")
    event.open(1)

    tablet = devices.open(hall, f"/t#{event.tablet(1).key}")
    desk.go("Print")
    pads = text(desk.download("Named pads PDF")[1])
    standings = csv_cells(desk.download("Standings spreadsheet CSV")[1])
    results = csv_cells(desk.download("Results spreadsheet CSV")[1])
    desk.go("Standings")
    for label in ("Sam Lee #1", "Sam Lee #4"):
        expect(tablet.locator("body")).to_contain_text(label)
        expect(desk.link(label)).to_be_visible()
        assert label in pads
        assert label in standings & results


def test_hostile_names_stay_text_in_pages_sheets_file_names_and_pdfs(admin, open_desk):
    event = Event(admin, [], points_rounds(1), name="../<b>=1+1</b>")
    desk = open_desk(event, "import")
    desk.page.get_by_label("Paste or type").fill("\n".join(HOSTILE))
    expect(desk.page.get_by_role("rowheader")).to_have_text(HOSTILE)
    desk.press("Add 4 players")
    expect(desk.toast).to_have_text("4 players added.")
    players = event.desk.get(f"{event.path}/players")["players"]
    event.names = {player["id"]: player["name"] for player in players}
    event.play(1)
    bonus = {"player": players[1]["id"], "points": 1, "reason": "<b>Kind</b>"}
    event.desk.post(f"{event.path}/adjustments", bonus)
    event.desk.post(f"{event.path}/scorers", {"name": HOSTILE[1]})

    for page in ("Roster", "Rounds", "Results", "Standings", "Keys", "Log", "Finish"):
        desk.go(page)
        if page == "Results":
            desk.page.get_by_role("button", name="Table 1:").click()
        expect(desk.main).to_contain_text(HOSTILE[1])
        expect(desk.page.locator("b, img[src=x]")).to_have_count(0)
    name, pdf = desk.download("Standings PDF")
    assert name == "b-1-1-b-standings.pdf"
    assert [each for each in HOSTILE if each not in text(pdf)] == []
    sheet = load_workbook(BytesIO(desk.download("Standings for Excel")[1])).active
    assert set(HOSTILE) <= {cell.value for row in sheet for cell in row if cell.data_type == "s"}
    desk.go("Print")
    assert "'=1+1" in csv_cells(desk.download("Standings spreadsheet CSV")[1])
