import pytest

from scorepad.games import score
from scorepad.games.pad import Cell
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from tests.games.building import fault, forfeit, hand, refused, totals

HEART = "grow-your-heart"


@pytest.mark.parametrize(
    ("seats", "first", "grinches"),
    [
        (2, 1, [1, 2, 1, 2, 1, 2]),
        (3, 3, [3, 1, 2, 3, 1, 2]),
        (4, 2, [2, 3, 4, 1]),
        (5, 1, [1, 2, 3, 4, 5]),
        (6, 6, [6, 1, 2, 3, 4, 5]),
    ],
)
def test_the_grinch_moves_one_seat_on_each_round(seats, first, grinches):
    rounds = score(HEART, seats, [], {"first_grinch": first}).as_json()["rounds"]
    assert [it["grinch"] for it in rounds] == grinches


def test_the_first_grinch_must_be_at_the_table():
    assert refused(HEART, 3, [], {"first_grinch": 4}).code == "no_such_seat"


def test_the_earliest_open_round_is_awaited_from_those_still_playing():
    sheet = score(HEART, 4, [hand(2, 1, "run", 15), hand(1, 2, "match", 0), forfeit(3)])
    assert [(slot["round"], slot["seat"]) for slot in sheet.next] == [(1, 1), (1, 4)]


def test_a_seat_shows_its_used_and_open_rows():
    entries = [hand(2, 1, "wreaths", 9), hand(1, 1, "run", 15, bonus=5)]
    seat = score(HEART, 2, entries).as_json()["seats"][0]
    assert seat["rows_used"] == [line["row"] for line in seat["lines"]] == ["run", "wreaths"]
    assert seat["rows_open"] == ["noises", "ornaments", "presents", "rainbow", "match"]
    assert [line["running_total"] for line in seat["lines"]] == [20, 29]


def test_a_row_used_twice_names_both_hands_and_the_open_rows():
    error = refused(HEART, 2, [hand(3, 1, "run", "W1 W2 W3 W4 W5"), hand(2, 1, "run", 0)])
    assert fault(error) == ("row_used", ["r2s1", "r3s1"])
    assert "already scored Run in round 2" in error.detail
    assert error.detail.endswith("Wreaths, Noises, Ornaments, Presents, Rainbow, Match.")


def test_a_far_off_round_does_not_exist():
    assert refused(HEART, 2, [hand(1_000_000, 1, "run", 0)]).code == "no_such_round"


def test_a_third_copy_names_the_seats_that_hold_the_card():
    entries = [
        hand(1, 1, "run", "w6 W6+5N N1 N2 N3"),
        hand(1, 2, "run", "P1 P2 P3 P4 P5"),
        hand(1, 3, "run", "W6 O1 O2 O3 O4"),
    ]
    error = refused(HEART, 3, entries)
    assert (*fault(error), error.extra["seats"]) == ("too_many_copies", ["r1s1", "r1s3"], [1, 3])


def test_every_round_has_a_full_deck():
    entries = [hand(1, 1, "wreaths", "W6 W6 N1 N2 N3"), hand(2, 2, "wreaths", "W6 W6 N1 N2 N3")]
    assert totals(score(HEART, 2, entries)) == [12, 12]


@pytest.mark.parametrize(
    ("row", "points", "bonus"),
    [
        ("rainbow", 2, 0),
        ("rainbow", 25, 0),
        ("match", 15, 0),
        ("noises", -1, 0),
        ("run", 15, 7),
        ("run", 15, 55),
        ("run", 15, -5),
    ],
)
def test_points_that_no_hand_gives_are_refused(row, points, bonus):
    error = refused(HEART, 2, [hand(1, 1, row, points, bonus=bonus)])
    assert fault(error) == ("impossible_score", ["r1s1"])


def test_the_pad_shows_a_hand_in_its_row_and_the_grinch_in_each_round():
    entries = [hand(1, 2, "run", "W2 n3+5p O4 P5 P5")]
    sheet = score(HEART, 2, entries).as_json()
    rows, rounds = GAMES[HEART].pad(2, read_options(GAMES[HEART], {}), entries, sheet).grids
    assert rows.rows[-1].cells == (Cell(), Cell(("15", "5"), "Round 1: W2 N3+5P O4 P5 P5"))
    assert rounds.rows[0].cells == (Cell(tag="Grinch"), Cell(("20",)))
