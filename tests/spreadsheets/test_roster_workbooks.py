from datetime import date

import pytest

from tests.spreadsheets.uploads import names, raw_workbook, read, refusal, text_cell, workbook

HEADING = f"<row>{text_cell('Name')}</row>"


def test_numbers_are_read_as_they_are_shown():
    def pad(book):
        book.active["B4"].number_format = "000"

    rows = [["Name", "Badge"], ["A", 101.0], ["B", 123456789012], ["C", 7], [7, date(2026, 5, 1)]]
    players = read(workbook({"Sheet": rows}, pad)).players
    assert [player.external_id for player in players] == [
        "101",
        "123456789012",
        "007",
        "2026-05-01",
    ]
    assert players[3].name == "7"


@pytest.mark.parametrize(
    "sheets",
    [
        {"Read me": [["Bring a pencil"]], "Empty": [], "Sheet3": [["Name"], ["Ana"]]},
        {"Sheet1": [["Name"], ["Ana"]], "Waiting list": [["Name", "Club"], ["Ben", "Cork"]]},
        {"Judges": [["Name", "Phone"], ["Ben", 1]], "Players": [["Name"], ["Ana"]]},
    ],
)
def test_the_sheet_with_the_players_is_read_and_the_others_are_named(sheets):
    roster = read(workbook(sheets))
    assert [player.name for player in roster.players] == ["Ana"]
    assert roster.notes[0].startswith(f'Only the sheet "{roster.sheet}" was read, not ')


def test_the_caller_can_choose_the_sheet():
    book = workbook({"Friday": [["Name"], ["Ana"]], "Sunday": [["Name"], ["Ben"]]})
    assert read(book).sheets == ("Friday", "Sunday")
    assert names(book, sheet="Sunday") == ["Ben"]
    assert "Friday, Sunday" in refusal(book, sheet="Monday").detail


def test_hidden_sheets_are_passed_over_and_hidden_rows_are_pointed_out():
    def hide(book):
        book["Old"].sheet_state = "hidden"
        book["New"].row_dimensions[3].hidden = True
        book.active = 1

    roster = read(workbook({"Old": [["Name"], ["Cy"]], "New": [["Name"], ["Ana"], ["Ben"]]}, hide))
    assert [player.name for player in roster.players] == ["Ana", "Ben"]
    assert roster.notes == ("Hidden rows were read too (line 3).",)


def test_a_formula_gives_its_saved_result():
    result = '<row><c t="str"><f>B2&amp;" "&amp;C2</f><v>Sam Lee</v></c></row>'
    blank = '<row><c t="str"><f>B3</f><v></v></c></row>'
    assert names(raw_workbook(HEADING + result + blank)) == ["Sam Lee"]


def test_a_formula_without_a_result_is_refused_only_where_it_is_needed():
    assert refusal(workbook({"S": [["Name"], ["=B2&C2"]]})).code == "uncomputed_formula"
    rows = [["Name", "Fee"], ["Ana", "=C2*2"], ["=1+1", 3], ["Total", "=SUM(B2:B3)"]]
    assert names(workbook({"S": rows})) == ["Ana", "=1+1"]


def test_shared_strings_join_their_runs_and_leave_out_phonetic_guides():
    strings = (
        "<si><r><t>Sam </t></r><r><t>Lee</t></r></si><si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>"
    )
    rows = '<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row>'
    assert names(raw_workbook(HEADING + rows, strings=strings)) == ["Sam Lee", "山田"]


def test_a_workbook_needs_no_headings():
    assert names(workbook({"S": [[None, "Lee, Sam"], [], [None, "Bo"]]})) == ["Lee, Sam", "Bo"]
