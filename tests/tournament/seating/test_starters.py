import json
from importlib.resources import files

import pytest

from scorepad.tournament.seating.starters import stored_design
from tests.tournament.seating import checker

SHAPES = json.loads(files("scorepad.tournament.seating").joinpath("starters.json").read_text())


@pytest.mark.parametrize("shape", SHAPES)
def test_stored_starters_develop_into_rounds_with_no_repeat(shape):
    tables, size = map(int, shape.split("x"))

    rounds = [[[role + 1 for role in t] for t in parts] for parts in stored_design(tables, size)]

    assert len(rounds) >= tables - 1
    checker.assert_lawful(rounds, tables * size, size)
    assert checker.repeats(rounds) == 0
