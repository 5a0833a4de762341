"""What holds for every game, on matches that are played from a seed and then disturbed."""

import copy
import json
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorepad.errors import ScorepadError
from scorepad.games import score
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from tests.games.building import forfeit, time, total

OPTIONS = {
    "grow-your-heart": {"first_grinch": 2, "bonus_counts_self": False, "check_copies": False},
    "grinch-dice": {"target": 30, "equal_turns": True, "six_one": "bank"},
    "grove": {"unique_cards": False},
    "points": {"title": "Golf", "lowest_wins": True},
}
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def matches(game):
    played = []
    for seats in range(game.min_seats, game.max_seats + 1):
        for raw in ({}, OPTIONS[game.id]):
            options = read_options(game, raw)
            entries = game.play(Random(len(played)), seats, options)
            played.append((seats, options, [it | {"id": f"e{n}"} for n, it in enumerate(entries)]))
    return played


def disturbed(game, rng):
    seats, options, entries = rng.choice(matches(game))
    entries = entries[: rng.randint(0, len(entries) + 4)]
    if entries and rng.random() < 0.3:
        entries.pop(rng.randrange(len(entries)))
    for copied in rng.sample(entries, min(len(entries), rng.choice([0, 0, 0, 1, 2]))):
        moved = {key: rng.randint(1, 7) for key in ("round", "seat") if key in copied}
        entries.append(copied | moved | {"id": f"copy-{copied['id']}"})
    entries += [forfeit(seat) for seat in range(1, seats + 1) if rng.random() < 0.15]
    if game.id != "points" and rng.random() < 0.3:
        entries.append(time(None if game.id == "grove" else rng.randint(1, 3)))
    if game.id != "points" and rng.random() < 0.3:
        entries += [total(seat, rng.randint(-2, 2)) for seat in range(1, seats + 1)]
    return seats, options, entries


def outcome(game, seats, options, entries):
    try:
        return score(game.id, seats, entries, options).as_json()
    except ScorepadError as error:
        return {"status": "refused", "code": error.code, "detail": error.detail, **error.extra}


@every_game
def test_the_demo_player_finishes_a_match_entry_by_entry(game):
    for seats, options, entries in matches(game):
        assert score(game.id, seats, entries, options).status == "finished"
        assert score(game.id, seats, entries[:-1], options).status != "finished"
        for played, entry in enumerate(entries[:12]):
            slot = {key: entry[key] for key in ("kind", "round", "seat") if key in entry}
            assert slot in score(game.id, seats, entries[:played], options).next


@every_game
def test_the_demo_player_repeats_itself_from_a_seed(game):
    options = read_options(game, {})
    first, again, other = (game.play(Random(seed), 2, options) for seed in (1, 1, 2))
    assert first == again != other


@every_game
def test_the_order_of_entries_never_matters_even_to_a_refusal(game):
    rng, seen = Random(1), Counter()
    for _ in range(120):
        seats, options, entries = disturbed(game, rng)
        expected = outcome(game, seats, options, entries)
        assert outcome(game, seats, options, rng.sample(entries, len(entries))) == expected
        seen[expected["status"]] += 1
    assert min(seen["refused"], seen["finished"], seen["in_progress"]) >= 10


@every_game
def test_parts_add_up_to_lines_and_lines_to_totals_in_the_documented_shape(game):
    rng, endings = Random(2), set()
    for _ in range(120):
        seats, options, entries = disturbed(game, rng)
        before = copy.deepcopy(entries)
        sheet = outcome(game, seats, options, entries)
        assert entries == before
        if sheet["status"] == "refused":
            continue
        endings.add(sheet["ended_by"])
        assert game.sheet_schema().load(json.loads(json.dumps(sheet))) == sheet
        assert bool(sheet["next"]) == (sheet["status"] != "finished")
        for seat in sheet["seats"]:
            assert (seat["place"] is None) == (sheet["status"] != "finished")
            assert sum(line["points"] for line in seat["lines"]) == seat["total"]
            for line in seat["lines"]:
                assert line["parts"]
                assert sum(part["points"] for part in line["parts"]) == line["points"]
        assert_fits(game.pad(seats, options, entries, sheet), seats)
    assert endings >= {None, "paper", "forfeit"}


@every_game
def test_a_blank_pad_has_a_sentence_for_each_house_rule(game):
    usual = game.pad(game.max_seats, read_options(game, {}), [], None)
    assert_fits(usual, game.max_seats)
    assert usual.house_rules == ()
    changed = OPTIONS[game.id].keys() - {"title"}
    assert len(game.pad(2, OPTIONS[game.id], [], None).house_rules) == len(changed)


def assert_fits(pad, seats):
    for grid in pad.grids:
        for row in grid.rows:
            assert len(row.cells) in (0, seats)
            assert all(len(cell.values) in (0, len(grid.boxes)) for cell in row.cells)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def holes(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from holes(value[key])


@every_game
@settings(max_examples=120)
@given(junk=ANY_JSON, seed=st.integers(0, 10**6))
def test_any_value_anywhere_gives_a_sheet_or_a_clear_refusal(game, junk, seed):
    rng = Random(seed)
    entries = [form.example for form in rng.sample(game.entry_schemas, 2)]
    request = copy.deepcopy({"seats": 2, "options": OPTIONS[game.id], "entries": entries})
    holder, key = rng.choice(list(holes(request)))
    holder[key] = junk
    found = outcome(game, **request)
    assert found.get("seats") or (found["code"] and found["detail"])
