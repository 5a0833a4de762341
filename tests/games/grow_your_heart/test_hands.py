from itertools import combinations_with_replacement

import pytest

from scorepad.errors import RuleBroken
from scorepad.fields import load
from scorepad.games.grow_your_heart.hands import ROWS, hand_line, read_card
from scorepad.games.grow_your_heart.preview import RowsRequestSchema, RowsSchema, score_rows
from tests.games.building import parts


def by_brute_force(codes):
    """Works on the text of a sorted hand, and shares nothing with the engine."""
    suits = [[int(code[1]) for code in codes if code[0] == suit] for suit in "WNOP"]
    digits = "".join(sorted(code[1] for code in codes))
    distinct = "".join(dict.fromkeys(digits))
    alike = max(map(digits.count, distinct))
    fours = "1234" in distinct or "2345" in distinct or "3456" in distinct
    return [
        *map(sum, suits),
        sum(ranks[-1] for ranks in suits if ranks),
        [0, 0, 0, 10, 20, 30][alike],
        25 if distinct in ("12345", "23456") else 15 if fours else 0,
    ]


def test_every_possible_hand_scores_as_a_brute_force_check_says():
    faces = [suit + rank for suit in "WNOP" for rank in "123456"]
    scored = []
    for codes in combinations_with_replacement(faces, 5):
        if all(codes[index] != codes[index + 2] for index in range(3)):
            cards = [read_card(code) for code in codes]
            found = [sum(part.points for part in row.score(cards)) for row in ROWS.values()]
            assert found == by_brute_force(codes), codes
            scored.append(found)
    assert len(scored) == 91_080
    reached = [set(column) for column in zip(*scored, strict=True)]
    assert reached == [set(row.possible) for row in ROWS.values()]


@pytest.mark.parametrize(
    ("cards", "counts_self", "bonuses"),
    [
        ("W1+5O O2 N3 N3 P6", True, [("Bonus: holds an Ornament", 5)]),
        ("W1+10N N2 N3 P3 P6", True, [("No bonus: needs three Noises", 0)]),
        ("W1+10N N2 N3 N5 N6", True, [("Bonus: holds three Noises", 10)]),
        ("W1+5W N2 N3 N5 N6", True, [("Bonus: holds a Wreath", 5)]),
        ("W1+5W N2 N3 N5 N6", False, [("No bonus: needs another Wreath", 0)]),
        ("W1+5W W1+5W N3 N5 N6", False, [("Bonus: holds another Wreath", 5)] * 2),
    ],
)
def test_each_bonus_card_is_explained_whether_it_pays_or_not(cards, counts_self, bonuses):
    line = hand_line(cards.split(), "run", counts_self)
    assert parts(line) == [("No four in a row", 0), *bonuses]


def preview(cards, **request):
    return score_rows(**load(RowsRequestSchema(), {"cards": cards.split(), **request}))


def test_the_preview_scores_a_hand_in_all_seven_rows():
    rows = preview("W2 N3+5P O4 P5 P5+10W")
    assert rows["rows"] == dict(zip(ROWS, [2, 3, 4, 10, 14, 0, 15], strict=True))
    assert (rows["bonus"], rows["totals"]["run"]) == (5, 20)
    assert RowsSchema().validate(rows) == {}


def test_the_preview_refuses_a_third_copy_unless_told_not_to_check():
    with pytest.raises(RuleBroken, match="3 copies of Wreath 1"):
        preview("W1 w1 W1 N2 N3")
    assert preview("W1 w1 W1 N2 N3", options={"check_copies": False})["rows"]["match"] == 10
