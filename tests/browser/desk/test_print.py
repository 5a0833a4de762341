import psutil
from playwright.sync_api import expect

from tests.events import Event
from tests.printing.reading import reader, text
from tests.processes import wait_for

A4_WIDTH = 595
PAPERS = (
    "Check-in list",
    "Table tents",
    "Named pads",
    "Seating",
    "Player cards",
    "Standings",
    "Certificates",
    "Results book",
)


def test_every_paper_downloads_with_the_settings_that_were_chosen(admin, open_desk):
    dice = {"game": "grinch-dice", "options": {"target": 77}}
    event = Event(admin, ["Ana", "Ben"], [dice])
    event.play(1)
    desk = open_desk(event, "print")
    desk.press("A4")
    for paper in PAPERS:
        pdf = desk.download(f"{paper} PDF")[1]
        assert "Winter Cup" in text(pdf), paper
        assert round(min(reader(pdf).pages[0].mediabox[2:])) == A4_WIDTH, paper

    desk.page.get_by_label("Copies").fill("2")
    blank = desk.download("Blank pads PDF")[1]
    assert (len(reader(blank).pages), "77" in text(blank)) == (2, True)
    assert "Race to 77" in text(desk.download("How to play PDF")[1])
    desk.page.get_by_label("Continental CSV").check()
    assert b";Ana;" in desk.download("Results spreadsheet CSV")[1]


def test_a_printout_that_takes_long_shows_a_bar_and_can_be_stopped(admin, hall, open_desk):
    desk = open_desk(Event(admin, ["Ana", "Ben"], [{"game": "points"}]), "print")
    desk.download("Check-in list PDF")
    [forker] = psutil.Process(hall.process.pid).children()
    workers = forker.children()
    for worker in workers:
        worker.suspend()
    try:
        desk.press("Results book PDF")
        expect(desk.page.get_by_role("progressbar", name="Working…")).to_be_visible()
        desk.press("Stop")
        expect(desk.page.get_by_role("progressbar")).to_have_count(0)
        wait_for(lambda: not all(it.is_running() for it in workers), "the worker to be stopped")
    finally:
        for worker in filter(psutil.Process.is_running, workers):
            worker.resume()
