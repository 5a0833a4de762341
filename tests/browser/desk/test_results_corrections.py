from playwright.sync_api import expect

from tests.browser.desk.running import (
    await_typist,
    box,
    expect_results,
    history_at,
    match_at,
    scores_at,
    type_lines,
)
from tests.events import Event, points_rounds, totals

BOTH = ("light", "dark")
DICE = [{"game": "grinch-dice", "table_size": 2, "options": {"target": 15}}]
# 0 and 19.
TURNS = [
    {"kind": "turn", "round": 1, "seat": 1, "rolls": [[4], [1]]},
    {"kind": "turn", "round": 1, "seat": 2, "rolls": [[5], [6], [2, 6]]},
]


def test_paper_and_a_tablet_that_disagree_are_shown_side_by_side_to_choose(admin, open_desk):
    event = Event(admin, 6, DICE)
    tables = event.open(1, "AB", "CD", "EF")["tables"]
    desk = open_desk(event, "results")
    await_typist(desk)
    type_lines(desk, 1, 20, 19, 2, 0, 16, 3, 0, 19)
    expect_results(desk, 3, 3)
    for table in tables:
        event.tablet(table["number"]).post(f"/matches/{table['match']}/changes", {"add": TURNS})

    desk.follow_next_step("Choose the result of table 1")
    paper, tablet = (
        desk.page.get_by_role("region", name=side).get_by_role("listitem")
        for side in ("On paper", "On the tablet")
    )
    expect(paper).to_have_text(["1stAdiffers20", "2ndBdiffers19"])
    expect(tablet).to_have_text(["2ndAdiffers0", "1stBdiffers19"])
    desk.check(BOTH)
    desk.press("Use the tablet")
    expect(desk.main).to_contain_text("A: 3rd to 4th")
    desk.follow_next_step("Choose the result of table 2")
    expect(paper).to_have_text(["2ndC0", "1stDdiffers16"])
    desk.press("Use the paper")

    expect(desk.next_step).to_contain_text("Close the event")
    assert [scores_at(event, table) for table in tables] == [[0, 19], [0, 16], [0, 19]]
    assert [match_at(event, table)["checked"] for table in tables] == [False, True, False]


def test_a_correction_shows_the_ranks_and_the_cut_that_it_changed(admin, open_desk):
    event = Event(admin, 4, [*points_rounds(1), {"game": "points", "seating": "cut", "advance": 2}])
    [table] = event.play(1, "ABCD", score={"A": 40, "B": 30, "C": 20, "D": 10})["tables"]
    final = event.open(2)
    desk = open_desk(event, "results", round=1)
    await_typist(desk)
    type_lines(desk, 1, "", "", 35, "", "Misread")
    impact = desk.page.get_by_role("region", name="What the correction changed")
    expect(impact).to_contain_text("C would have made the final instead of B")
    history = desk.main.locator(".history > li")
    expect(history).to_contain_text(["Removed C: Total 20C: Total 35", "D: Total 10"])
    expect(history.first).to_contain_text("Organiser · Misread")
    desk.check(BOTH)
    assert event.round(2)["tables"] == final["tables"]

    type_lines(desk, 1, "", "", "", 38, "Misread too")
    expect(impact.get_by_role("listitem")).to_have_text(["D: 4th to 3rd", "C: 3rd to 4th"])
    expect(history).to_have_count(3)
    desk.press("Clear the result")
    type_lines(desk, "Another table’s pad")
    expect(box(desk, "Total", "A")).to_have_value("")
    assert history_at(event, table)[-1]["reason"] == "Another table’s pad"
    desk.button("What it changed").last.click()
    expect(impact).to_contain_text("C would have made the final instead of B")


def test_results_are_checked_against_the_paper_and_one_turn_is_corrected(admin, open_desk):
    event = Event(admin, 8, DICE)
    tables = event.open(1, "AB", "CD", "EF", "GH")["tables"]
    for table in tables[1:]:
        event.change(table, add=TURNS)
    event.change(tables[0], add=totals(3, 18))
    desk = open_desk(event, "results")
    await_typist(desk)
    type_lines(desk, 1, "", "")
    expect(desk.button("Matches the signed paper")).to_be_focused()
    type_lines(desk, "", 2, 0, 19, 3, 0, 21, "The signed paper says so")
    expect(desk.main).to_contain_text("3 checked against the signed paper")
    expect(desk.main).to_contain_text("The paper totals were chosen")
    assert len(history_at(event, tables[1])) == 1

    type_lines(desk, 4)
    desk.press("Round by round")
    type_lines(desk, 4, "", "Stopped before the 1")
    expect(desk.main).to_contain_text("The correction")
    kept, corrected = match_at(event, tables[3])["entries"]
    assert (kept["rolls"], corrected["points"]) == (TURNS[1]["rolls"], 4)
    assert [match_at(event, table)["checked"] for table in tables] == [True, True, True, False]

    with desk.page.expect_popup() as opened:
        desk.link("Open the score pad").click()
    expect(opened.value.get_by_role("heading", name="H wins!")).to_be_visible()
