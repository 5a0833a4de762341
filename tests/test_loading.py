"""The quick way of loading gives what marshmallow gives."""

import pytest
from marshmallow import Schema, ValidationError, fields, post_load

from scorepad.api.schemas.matches import NewChangeSchema
from scorepad.games.defined.shelf import shipped_games
from scorepad.games.registry import GAMES
from scorepad.loading import load_quickly
from scorepad.services.schemas.activity import ActivitySeatSchema
from scorepad.services.schemas.shapes import Items

ODD_VALUES = (None, True, 0, 2.0, 2.5, -(10**9), "", "x y", [], [[7]], ["W1"] * 5, {}, {"a": 1})


class Reworked(Schema):
    number = fields.Integer(load_default=1)

    @post_load
    def _doubled(self, loaded, **_):
        return {"number": 2 * loaded["number"]}


class Nesting(Schema):
    one = fields.Nested(ActivitySeatSchema, allow_none=True)
    reworked = fields.Nested(Reworked)
    several = fields.Nested(Reworked, many=True)
    lenient = fields.Nested(ActivitySeatSchema, unknown="exclude")


SEAT = {"player": "a", "total": 3, "place": 1, "forfeited": False}


def test_a_list_agrees_with_marshmallow_s_own():
    ours, theirs = (
        Items(fields.Nested(ActivitySeatSchema), 0, 9),
        fields.List(fields.Nested(ActivitySeatSchema)),
    )
    for odd in (SEAT, *ODD_VALUES, *(SEAT | {"place": value} for value in ODD_VALUES)):
        raw = [SEAT, odd, odd]
        assert outcome(ours.deserialize, raw) == outcome(theirs.deserialize, raw), raw


def cases():
    yield Nesting, {"one": SEAT, "reworked": {}, "several": [{}], "lenient": SEAT | {"other": 1}}
    yield NewChangeSchema, {"id": "c", "add": [{}], "players": ["A"], "players_before": ["B"]}
    yield Reworked, {"number": 3}
    for game in (*GAMES.values(), shipped_games()["scorepad-tally"]):
        yield game.options_schema, game.options_schema().load({})
        yield from ((form, dict(form.example)) for form in game.entry_schemas)


def outcome(load, *arguments):
    try:
        return repr(load(*arguments))
    except ValidationError as error:
        return error.messages


@pytest.mark.parametrize(("form", "valid"), list(cases()))
def test_it_agrees_on_valid_input_and_on_each_field_missing_or_odd(form, valid):
    schema = form()
    without = ({name: valid[name] for name in valid if name != left_out} for left_out in valid)
    odd = (valid | {name: value} for name in (*schema.fields, "other") for value in ODD_VALUES)
    for raw in (valid, [], *without, *odd):
        assert outcome(load_quickly, schema, raw) == outcome(schema.load, raw), raw
