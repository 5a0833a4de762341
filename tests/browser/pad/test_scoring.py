"""The scoring that a tablet does while offline, against the engine's."""

from random import Random

import pytest

from scorepad.games.describing import describe
from scorepad.games.grow_your_heart.rules import grinches
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from scorepad.games.scoring import slot_of
from tests.browser.pad.comparing import scored_by_engine, scored_by_tablet

CASES = 1000
POINTS_BY_ROW = {row["id"]: row["points"] for row in describe(GAMES["grow-your-heart"])["rows"]}


def random_bonus(rng):
    return f"+{rng.choice([5, 10])}{rng.choice('WNOP')}" if rng.random() < 0.3 else ""


def random_card(rng):
    card = f"{rng.choice('WNOP')}{rng.randint(1, 6)}{random_bonus(rng)}"
    return card.lower() if rng.random() < 0.1 else card


def random_hands(rng, seats):
    """Far quicker than the demo's player, and with the poor hands that it would avoid."""
    faces = [f"{suit}{rank}" for suit in "WNOP" for rank in range(1, 7)] * 2
    rows = {seat: rng.sample(list(POINTS_BY_ROW), 7) for seat in range(1, seats + 1)}
    hands = []
    for round_ in range(1, len(grinches(seats, 1)) + 1):
        pile = rng.sample(faces, len(faces))
        for seat, open_rows in rows.items():
            cards = [pile.pop() + random_bonus(rng) for _ in range(5)]
            slot = {"kind": "hand", "round": round_, "seat": seat}
            hands.append(slot | {"row": open_rows.pop(), "cards": cards})
    return hands


def altered_hand(rng, hand):
    slot = {name: hand[name] for name in ("kind", "round", "seat", "row")}
    # The keypad offers only the points that a row can score.
    row = rng.choice(list(POINTS_BY_ROW))
    points = {"row": row, "points": rng.choice(POINTS_BY_ROW[row]), "bonus": rng.choice([0, 15])}
    return rng.choice(
        [
            hand | {"row": row} if "cards" in hand else hand,
            slot | {"cards": [random_card(rng) for _ in range(5)]},
            slot | {"cards": [f"{rng.choice('WNOP')}{rng.choice('23')}" for _ in range(5)]},
            slot | points,
        ]
    )


def altered_turn(rng, turn):
    return {name: turn[name] for name in ("kind", "round", "seat")} | {
        "points": rng.choice([0, 2, 17, 60])
    }


def random_options(rng, game):
    flip = rng.random() < 0.5
    return {
        "grow-your-heart": {"bonus_counts_self": flip, "check_copies": rng.random() < 0.3},
        "grinch-dice": {
            "target": rng.choice([20, 50]),
            "equal_turns": flip,
            "six_one": rng.choice(["bust", "bank"]),
        },
        "points": {"lowest_wins": flip},
    }[game.id]


def random_match(rng, game):
    """A played match, cut short, tampered with, and with the entries of every game mixed in."""
    seats = rng.randint(game.min_seats, game.max_seats)
    options = read_options(game, random_options(rng, game))
    is_heart = game.id == "grow-your-heart"
    entries = random_hands(rng, seats) if is_heart else game.play(rng, seats, options)
    if rng.random() < 0.5:
        del entries[rng.randint(0, len(entries)) :]
    alter = {"grow-your-heart": altered_hand, "grinch-dice": altered_turn}.get(game.id)
    for _ in range(rng.choice([0, 1, 3]) if alter and entries else 0):
        index = rng.randrange(len(entries))
        entries[index] = alter(rng, entries[index])
    if entries and rng.random() < 0.1:
        del entries[rng.randrange(len(entries))]
    if alter and rng.random() < 0.25:
        entries.append({"kind": "time", "round": rng.randint(1, 4)})
    leaving, on_paper = rng.choice([0, 0, 0.3, 0.8]), rng.choice([0, 0, 0, 0.7, 1])
    for seat in range(1, seats + 1):
        if rng.random() < leaving:
            entries.append({"kind": "forfeit", "seat": seat})
        if rng.random() < on_paper:
            points = {"points": rng.randint(-1, 2), "tiebreak": rng.randint(0, 1)}
            entries.append({"kind": "total", "seat": seat, **points})
    entries = list({slot_of(entry): entry for entry in entries}.values())
    rng.shuffle(entries)
    entries = [entry | {"id": f"e{number}"} for number, entry in enumerate(entries)]
    return {
        "players": [f"P{seat}" for seat in range(seats)],
        "options": options,
        "entries": entries,
    }


@pytest.mark.parametrize(
    ("game_id", "outcomes"),
    [
        ("grow-your-heart", {"play", "time", "row_used", "too_many_copies", "round_incomplete"}),
        ("grinch-dice", {"play", "time", "out_of_turn", "match_finished", "round_incomplete"}),
        ("points", set()),
    ],
)
def test_the_tablet_scores_and_refuses_as_the_engine_does(devices, hall, game_id, outcomes):
    game, rng = GAMES[game_id], Random(1)
    matches = [random_match(rng, game) for _ in range(CASES)]
    expected = [scored_by_engine(game, match) for match in matches]
    met = {sheet.get("refused") or sheet["ended_by"] for sheet in expected}
    assert met == outcomes | {None, "forfeit", "paper"}

    scored = scored_by_tablet(devices.open(hall, "/"), game, matches)
    for match, by_tablet, by_engine in zip(matches, scored, expected, strict=True):
        assert by_tablet == by_engine, match
