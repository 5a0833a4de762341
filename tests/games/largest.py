"""The largest matches that each game's own limits allow."""

from random import Random
from unittest.mock import patch

from sqlalchemy import insert, update

from scorepad import limits
from scorepad.games.registry import GAMES
from scorepad.services.access import ADMIN
from scorepad.services.matches.applying import apply_change
from scorepad.services.matches.changes import Change
from scorepad.services.saving import SCORERS
from scorepad.services.state.formats import default_options
from scorepad.services.state.match_rows import find_match
from scorepad.store.models import changes, matches

ENDLESS_DICE = {"game": "grinch-dice", "options": {"target": limits.POINTS}}
_SENTENCE = (
    "If you have more Good Heroes than each other Party, +{} for each Beast in all Parties. "
)


def with_ids(entries, mark="e"):
    return [entry | {"id": f"{mark}{index}"} for index, entry in enumerate(entries)]


def long_turns(count, rolls=limits.ROLLS_PER_TURN):
    """At two seats. Each scores so little that 2,000 of them reach no target."""
    return with_ids(
        {"kind": "turn", "round": index // 2 + 1, "seat": index % 2 + 1, "rolls": [[2]] * rolls}
        for index in range(count)
    )


def heaviest_definition():
    formula = "+".join(["n"] * (limits.FORMULA_LENGTH // 2))
    rows = [
        {"id": f"r{index}", "label": f"{index:x<{limits.NAME_LENGTH}}", "points": formula}
        for index in range(limits.DEFINITION_ITEMS)
    ]
    inputs = [{"id": "n", "label": "N"}]
    return {"id": "heavy", "title": "Heavy", "seats": [2, 8], "rounds": 12, "inputs": inputs} | {
        "rows": rows
    }


def defined_entries(seats, rounds):
    return with_ids(
        {"kind": "scores", "round": round_, "seat": seat, "values": {"n": seat % 2}}
        for round_ in range(1, rounds + 1)
        for seat in range(1, seats + 1)
    )


def wordy_card(number, *, is_leader=False):
    """No two numbers give the same wording, so none has been read before."""
    scored_as = "".join(_SENTENCE.format(points) for points in (number + 1, *range(1, 16))).strip()
    card = {"name": f"Card {number}", "effect": "x" * limits.TEXT_LENGTH, "scored_as": scored_as}
    return card if is_leader else card | {"base": 1, "alignment": "good", "type": "hero"}


def wordy_party(seat, first):
    cards = [wordy_card(first + index) for index in range(1, 16)]
    leader = wordy_card(first, is_leader=True)
    return {"kind": "party", "seat": seat, "leader": leader, "cards": cards, "reveal": "More"}


def wordy_grove():
    """Four full Parties, the Market, and tie-break cards up to the limit of entries."""
    market = {"kind": "market", "cards": [*map(wordy_card, range(80, 95))], "reveal": "More"}
    draws = [
        {"kind": "tiebreak", "round": n // 4 + 1, "seat": n % 4 + 1, "card": wordy_card(100 + n)}
        for n in range(limits.ENTRIES_PER_MATCH - 5)
    ]
    return with_ids([*(wordy_party(seat, 16 * seat) for seat in range(1, 5)), market, *draws])


def six_seats_of_hands():
    game = GAMES["grow-your-heart"]
    return with_ids(game.play(Random(1), 6, default_options(game)))


def store_as_before(app_state, match, entries):
    """As a release did that had no limit on a match's size."""
    with patch.object(limits, "MATCH_BYTES", 2**40), app_state.database.write() as connection:
        apply_change(connection, ADMIN, match, Change(add=entries), SCORERS)


def store_corrections(app_state, match_id, count, reason):
    """A history in which the last entry was replaced by its equal again and again."""
    with app_state.database.write() as connection:
        match = find_match(connection, match_id)
        *others, last = match.entries
        ids = [last["id"], *(f"again{index}" for index in range(count))]
        shared = {"match_id": match_id, "role": "admin", "reason": reason, "result": match.result}
        rows = [
            {"revision": match.revision + 1 + index, "id": new, "removed": [ids[index]]}
            | {"added": [last | {"id": new}], "rules_version": match.rules_version, **shared}
            for index, new in enumerate(ids[1:])
        ]
        connection.execute(insert(changes), rows)
        columns = {
            "revision": match.revision + count,
            "entries": [*others, last | {"id": ids[-1]}],
            "removed_ids": [*match.removed_ids, *ids[:-1]],
        }
        connection.execute(update(matches).filter_by(id=match_id), columns)
