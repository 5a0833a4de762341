import json

import pytest

from scorepad.games.describing import GameSchema, describe
from scorepad.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_description_is_plain_json_in_the_documented_shape(game):
    described = describe(game)
    assert GameSchema().load(json.loads(json.dumps(described))) == described


def test_options_are_described_well_enough_to_draw_a_form():
    options = describe(GAMES["grinch-dice"])["options"]
    assert [(it["type"], it["default"]) for it in options.values()] == [
        ("integer", 100),
        ("boolean", False),
        ("string", "bust"),
    ]
    assert (options["target"]["min"], options["six_one"]["choices"]) == (1, ["bust", "bank"])


def test_a_table_may_set_only_options_that_leave_scoring_alone():
    options = [item for game in GAMES.values() for item in describe(game)["options"].items()]
    allowed = {name for name, option in options if option["table_may_set"]}
    assert allowed == {"first_grinch", "check_copies", "unique_cards"}


def test_the_dice_table_has_every_roll_under_both_rulings():
    outcomes = describe(GAMES["grinch-dice"])["tables"]["outcomes"]
    assert len(outcomes["bust"]) == len(outcomes["bank"]) == 6 + 36
    assert {it for it in outcomes["bust"] if outcomes["bust"][it] != outcomes["bank"][it]} == {
        "1+6",
        "6+1",
    }
    assert outcomes["bust"]["6"] == {"adds": 6, "next_dice": 2, "ended": None, "busts": False}
