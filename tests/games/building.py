"""Entries in few words, and sheets read back in few words."""

import pytest

from scorepad.errors import ScorepadError
from scorepad.games import score


def hand(round, seat, row, cards, **more):
    held = {"cards": cards.split()} if isinstance(cards, str) else {"points": cards}
    return _in_slot("hand", round, seat) | {"row": row, **held, **more}


def turn(round, seat, *rolls, **more):
    rolled = {"rolls": [[int(die) for die in str(roll)] for roll in rolls]} if rolls else {}
    return _in_slot("turn", round, seat) | rolled | more


def card(name, base=0, traits="neutral item", effect="", **more):
    alignment, kind = traits.split()
    return {
        "name": name,
        "base": base,
        "alignment": alignment,
        "type": kind,
        "effect": effect,
    } | more


def party(seat, *cards, leader_effect="", **more):
    """Filled up to five with Neutral Items worth nothing."""
    filling = [card(f"Pot {seat}-{number}") for number in range(5 - len(cards))]
    leader = {"name": f"Duke {seat}", "effect": leader_effect}
    entry = {"id": f"party-{seat}", "kind": "party", "seat": seat, "leader": leader}
    return entry | {"cards": [*cards, *filling]} | more


def market(*cards):
    filling = [card(f"Stall {number}") for number in range(10 - len(cards))]
    return {"id": "market", "kind": "market", "cards": [*cards, *filling]}


def draw(round, seat, drawn):
    return _in_slot("tiebreak", round, seat) | {
        "card" if isinstance(drawn, dict) else "points": drawn
    }


def total(seat, points, **more):
    return {"id": f"total-{seat}", "kind": "total", "seat": seat, "points": points, **more}


def forfeit(seat):
    return {"id": f"forfeit-{seat}", "kind": "forfeit", "seat": seat}


def time(round=None):
    return {"id": "time", "kind": "time"} | ({} if round is None else {"round": round})


def _in_slot(kind, round, seat):
    return {"id": f"r{round}s{seat}", "kind": kind, "round": round, "seat": seat}


def totals(sheet):
    return [seat.total for seat in sheet.seats]


def places(sheet):
    return [seat.place for seat in sheet.seats]


def parts(line):
    return [(part.label, part.points) for part in line.parts]


def refused(game_id, seats, entries, options=None):
    with pytest.raises(ScorepadError) as caught:
        score(game_id, seats, entries, options)
    return caught.value


def fault(error):
    return error.code, error.extra["entries"]


def pointers(error):
    assert error.code == "invalid"
    return [found["pointer"] for found in error.extra["errors"]]
