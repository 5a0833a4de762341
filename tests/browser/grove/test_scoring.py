"""What a tablet works out for Grove while offline, against the engine."""

from random import Random

from scorepad.games.registry import GAMES
from tests.browser.grove.box import BOX, CROW
from tests.browser.pad.comparing import scored_by_engine, scored_by_tablet
from tests.games.building import card, draw, forfeit, market, party, time, total

GROVE = GAMES["grove"]
PEDLAR = card("Pedlar", effect="+1 per Item in the Market")
CARDS = [*BOX[:12], CROW, PEDLAR, PEDLAR | {"name": "Tinker", "effect_points": 3}]


def quick_party(rng, seat):
    scores = [{"base": rng.randint(0, 1), "effect": -(rng.random() < 0.1)} for _ in range(5)]
    slot = {"id": f"party-{seat}", "kind": "party", "seat": seat}
    return slot | {"scores": scores, "leader_points": rng.randint(0, 1)}


def match_of(rng, seats, entries):
    entries = [entry for entry in entries if rng.random() < 0.9]
    entries += [forfeit(seat) for seat in seats if rng.random() < 0.1]
    options = {"unique_cards": rng.random() < 0.5}
    return {"players": [f"P{seat}" for seat in seats], "options": options, "entries": entries}


def quick_match(rng):
    """The points are few, so that ties are many."""
    seats = range(1, rng.randint(2, 4) + 1)
    entries = [quick_party(rng, seat) for seat in seats]
    entries += [draw(round_, seat, rng.randint(0, 1)) for round_ in (1, 2) for seat in seats]
    entries += [time()] * (rng.random() < 0.3)
    entries += [total(seat, rng.randint(0, 1)) for seat in seats] * (rng.random() < 0.1)
    return match_of(rng, seats, entries)


def named_match(rng):
    """The last Party is still to come, so that the engine cannot yet know more than the tablet."""
    seats = range(1, rng.randint(3, 4) + 1)
    entries = [
        party(seat, *rng.sample(CARDS, 2)) if rng.random() < 0.9 else quick_party(rng, seat)
        for seat in seats[:-1]
    ]
    entries += [market(rng.choice(CARDS))] * (rng.random() < 0.3)
    return match_of(rng, seats[:-1], entries) | {"players": [f"P{seat}" for seat in seats]}


def scored_both_ways(page, matches):
    return scored_by_tablet(page, GROVE, matches), [
        scored_by_engine(GROVE, match) for match in matches
    ]


def test_quick_scores_and_their_tie_breaks_come_out_as_the_engine_has_them(devices, stocked):
    rng = Random(1)
    matches = [quick_match(rng) for _ in range(1000)]
    by_tablet, by_engine = scored_both_ways(devices.open(stocked, "/"), matches)
    assert {it["ended_by"] or it["status"] for it in by_engine} == {
        *("in_progress", "tiebreak", "play", "time", "forfeit", "paper")
    }
    assert by_tablet == by_engine


def test_named_cards_are_refused_or_ask_for_the_market_as_the_engine_would(devices, stocked):
    rng = Random(1)
    matches = [named_match(rng) for _ in range(1000)]
    by_tablet, by_engine = (
        [it.get("refused") or it["next"] for it in sheets]
        for sheets in scored_both_ways(devices.open(stocked, "/"), matches)
    )
    for outcome in (
        "duplicate_card",
        "mixed_parties",
        [{"kind": "party", "seat": 3}, {"kind": "market"}],
    ):
        assert outcome in by_engine
    assert by_tablet == by_engine
