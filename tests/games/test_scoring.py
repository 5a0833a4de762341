import pytest

from scorepad.errors import RuleBroken
from scorepad.games import score
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from scorepad.games.scoring import score_entries
from tests.games.building import (
    fault,
    forfeit,
    hand,
    parts,
    places,
    refused,
    time,
    total,
    totals,
    turn,
)

DICE = "grinch-dice"
ROUND_ONE = [turn(1, 1, points=10), turn(1, 2, points=20)]


@pytest.mark.parametrize("seat", [-1, 0, 3, 1_000_000])
def test_a_seat_outside_the_table_is_refused(seat):
    assert fault(refused("points", 2, [forfeit(seat)])) == ("no_such_seat", [f"forfeit-{seat}"])


def test_both_forms_of_an_entry_share_a_slot():
    error = refused(DICE, 2, [turn(1, 1, 5), turn(1, 1, points=5, id="again")])
    assert fault(error) == ("slot_taken", ["again", "r1s1"])


def test_time_is_called_once_whatever_the_round():
    assert refused(DICE, 2, [*ROUND_ONE, time(1), time(2)]).code == "slot_taken"


def test_refusals_use_the_players_names_and_sheets_never_do():
    game = GAMES["grow-your-heart"]
    misdeal = [hand(1, 1, "run", "W1 W1 N2 N3 N4"), hand(1, 2, "run", "W1 O2 O3 O4 O5")]
    with pytest.raises(RuleBroken, match="Ana and Ben"):
        score_entries(game, 2, read_options(game, {}), misdeal, ["Ana", "Ben"])
    lenient = read_options(game, {"check_copies": False})
    [warning] = score_entries(game, 2, lenient, misdeal, ["Ana", "Ben"]).warnings
    assert "Seat 1 and Seat 2" in warning


def test_the_last_player_left_wins_whatever_the_points():
    sheet = score(DICE, 2, [*ROUND_ONE, forfeit(2)])
    assert (sheet.ended_by, totals(sheet), places(sheet)) == ("forfeit", [10, 20], [1, 2])
    assert sheet.next == ()


@pytest.mark.parametrize("game_id", GAMES)
def test_nobody_wins_when_everybody_has_left(game_id):
    sheet = score(game_id, 2, [forfeit(1), forfeit(2)])
    assert (sheet.status, places(sheet), sheet.verified) == ("finished", [2, 2], True)


def test_entries_after_time_stay_on_the_sheet_but_are_worth_nothing():
    sheet = score(DICE, 2, [*ROUND_ONE, turn(2, 1, points=50), time(1)])
    assert (sheet.ended_by, totals(sheet), places(sheet)) == ("time", [10, 20], [2, 1])
    late = sheet.seats[0].lines[1]
    assert not late.counts
    assert parts(late) == [("Entered as points", 50), ("Played after time, so not counted", -50)]


def test_entries_after_time_must_still_be_legal():
    assert refused(DICE, 2, [*ROUND_ONE, turn(2, 1, points=1), time(1)]).code == "impossible_score"


def test_time_waits_for_remaining_seats_only():
    error = refused(DICE, 3, [*ROUND_ONE, time(1)])
    assert fault(error) == ("round_incomplete", ["time"])
    assert "Seat 3" in error.detail
    assert places(score(DICE, 3, [*ROUND_ONE, time(1), forfeit(3)])) == [2, 1, 3]


def test_time_needs_the_earlier_rounds_too():
    second = [hand(2, seat, "run", 15) for seat in (1, 2)]
    assert refused("grow-your-heart", 2, [*second, time(2)]).code == "round_incomplete"


def test_time_cannot_name_a_round_that_the_game_lacks():
    assert refused("grow-your-heart", 4, [time(5)]).code == "no_such_round"


@pytest.mark.parametrize(
    ("ending", "ended_by"), [([forfeit(1)], "forfeit"), ([total(1, 5), total(2, 6)], "paper")]
)
def test_time_has_no_effect_on_a_match_that_is_finished_without_it(ending, ended_by):
    assert score(DICE, 2, [turn(1, 1, 4), time(3), *ending]).ended_by == ended_by


def test_paper_totals_change_nothing_until_all_are_in():
    played = [turn(1, 1, 4)]
    assert score(DICE, 2, [*played, total(1, 57)]) == score(DICE, 2, played)


def test_the_points_game_awaits_the_totals_that_it_lacks():
    sheet = score("points", 3, [total(2, 9), forfeit(3)])
    assert (sheet.status, sheet.next) == ("in_progress", ({"kind": "total", "seat": 1},))


def test_a_paper_total_is_a_line_that_makes_up_the_difference():
    sheet = score(DICE, 2, [*ROUND_ONE, total(1, 104), total(2, 61)])
    assert (totals(sheet), sheet.verified, sheet.warnings) == ([104, 61], False, ())
    assert [part.points for part in sheet.seats[0].lines[-1].parts] == [104, -10]


def test_a_forfeited_seat_needs_no_paper_total_but_may_have_one():
    entries = [*ROUND_ONE, forfeit(1), total(2, 30), total(3, 40)]
    assert totals(score(DICE, 3, entries)) == [10, 30, 40]
    sheet = score(DICE, 3, [*entries, total(1, 99)])
    assert (totals(sheet), places(sheet)) == ([99, 30, 40], [3, 2, 1])


def test_the_sheet_warns_only_where_paper_disagrees_with_a_finished_match():
    played = [*ROUND_ONE, time(1)]
    assert score(DICE, 2, [*played, total(1, 10), total(2, 20)]).warnings == ()
    sheet = score(DICE, 2, [*played, total(1, 30), total(2, 20)])
    assert places(sheet) == [1, 2]
    [warning] = sheet.warnings
    assert warning.startswith("Seat 1 has 30 on paper, but its entries add up to 10.")


def test_the_sheet_warns_where_paper_agrees_on_totals_but_not_on_places():
    level = [turn(1, 1, 5), turn(1, 2, 5), time(1)]
    sheet = score(DICE, 2, [*level, total(1, 5), total(2, 5, tiebreak=1)])
    assert (places(sheet), len(sheet.warnings)) == ([2, 1], 1)


def test_the_higher_tiebreak_wins_even_where_the_lowest_total_does():
    entries = [total(1, 3), total(2, 3, tiebreak=2), total(3, 9, tiebreak=50)]
    assert places(score("points", 3, entries, {"lowest_wins": True})) == [2, 1, 3]
