from random import Random

import pytest

from scorepad import limits
from scorepad.games import score
from scorepad.games.pad import Cell
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from tests.games.building import fault, forfeit, places, refused, totals, turn

DICE = "grinch-dice"


@pytest.mark.parametrize(
    ("rolls", "ended", "points_by_roll"),
    [
        ((5, 6, 26), "stopped", [5, 6, 8]),
        ((4, 1), "one", [4, -4]),
        ((1,), "one", [0]),
        ((2, 6, 11), "double_one", [2, 6, -8]),
        ((6, 52), "seven", [6, -6]),
        ((6, 16), "seven", [6, -6]),
        ((6, 21), "single_one", [6, 0]),
    ],
)
def test_a_turn_says_what_each_roll_did_and_why_it_ended(rolls, ended, points_by_roll):
    [line] = score(DICE, 2, [turn(1, 1, *rolls)]).seats[0].lines
    assert (line.details["ended"], [part.points for part in line.parts]) == (ended, points_by_roll)


def test_other_sevens_still_bust_when_six_and_one_banks():
    assert totals(score(DICE, 2, [turn(1, 1, 6, 34)], {"six_one": "bank"})) == [0, 0]


def test_a_roll_after_the_end_is_refused_as_that_whatever_its_dice():
    assert fault(refused(DICE, 2, [turn(1, 1, 1, 23)])) == ("turn_already_over", ["r1s1"])


@pytest.mark.parametrize("points", [1, -1])
def test_points_that_no_turn_gives_are_refused(points):
    assert refused(DICE, 2, [turn(1, 1, points=points)]).code == "impossible_score"


def test_a_gap_lists_every_turn_after_it():
    error = refused(DICE, 2, [turn(1, 1, 2), turn(2, 1, 2), turn(2, 2, 2), turn(1_000_000, 1, 2)])
    assert fault(error) == ("out_of_turn", ["r2s1", "r2s2", "r1000000s1"])
    assert error.detail.startswith("Seat 2 has no turn in round 1")


@pytest.mark.parametrize(
    ("equal_turns", "too_late"), [(False, ["r1s2", "r2s1", "r2s2"]), (True, ["r2s1", "r2s2"])]
)
def test_a_win_lists_every_turn_after_the_end(equal_turns, too_late):
    entries = [turn(1, 1, points=100), turn(1, 2, 2), turn(2, 1, 2), turn(2, 2, 2)]
    error = refused(DICE, 2, entries, {"equal_turns": equal_turns})
    assert fault(error) == ("match_finished", too_late)


def test_equal_turns_can_end_in_a_shared_win():
    entries = [turn(1, 1, points=100), turn(1, 2, points=100)]
    assert places(score(DICE, 2, entries, {"equal_turns": True})) == [1, 1]


def test_the_turn_passes_over_a_player_who_never_came():
    sheet = score(DICE, 3, [turn(1, 1, 2), forfeit(2)])
    assert sheet.next == ({"kind": "turn", "round": 1, "seat": 3},)


def test_a_player_who_left_is_skipped_only_after_their_last_turn():
    entries = [turn(1, 1, 2), turn(1, 3, 2), turn(2, 1, 2), turn(2, 2, 2), forfeit(2)]
    assert refused(DICE, 3, entries).code == "out_of_turn"


def test_reaching_the_target_and_then_forfeiting_ends_the_match_without_a_win():
    sheet = score(DICE, 3, [turn(1, 1, 5), turn(1, 2, points=100), forfeit(2)])
    assert places(sheet) == [1, 3, 2]


def test_the_demo_player_calls_time_on_a_target_out_of_reach():
    options = read_options(GAMES[DICE], {"target": limits.POINTS})
    assert score(DICE, 8, GAMES[DICE].play(Random(1), 8, options), options).ended_by == "time"


def test_the_pad_shows_rolls_and_running_totals():
    entries = [turn(1, 1, 5, 6, 26), turn(1, 2, 2, 1), turn(2, 1, points=4)]
    sheet = score(DICE, 2, entries).as_json()
    [grid] = GAMES[DICE].pad(2, read_options(GAMES[DICE], {}), entries, sheet).grids
    assert [row.cells for row in grid.rows[:2]] == [
        (Cell(("19", "19"), "5, 6, 2+6"), Cell(("0", "0"), "2, 1")),
        (Cell(("4", "23")), Cell()),
    ]
    assert grid.open_ended
