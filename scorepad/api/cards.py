from marshmallow import Schema, fields

from scorepad.api import shapes
from scorepad.api.endpoint import ANYONE, Call, Routes
from scorepad.fields import Id, Text
from scorepad.games.grove.effects import explain_effect
from scorepad.games.grove.schemas import CardSchema, LeaderSchema
from scorepad.services.library import cards_known_at

routes = Routes("cards", "Grove's card library.")


class KnownCardsQuery(Schema):
    match = Id(metadata={"description": "Add the cards typed in this match's event."})


class EffectSchema(Schema):
    effect = Text(required=True)


class EffectReadingSchema(Schema):
    clauses = fields.List(fields.String(), required=True)
    reveal = fields.String(required=True, allow_none=True)
    needs_market = fields.Boolean(required=True)
    names = fields.List(fields.String(), required=True)


@routes.on(
    "GET",
    "/games/grove/cards",
    allow=ANYONE,
    query=KnownCardsQuery,
    answer=shapes.listing(
        "KnownCards",
        "cards",
        CardSchema,
        leaders=fields.List(fields.Nested(LeaderSchema), required=True),
    ),
)
def list_known_cards(call: Call) -> object:
    """The cards and Leaders that can be entered by name"""
    known = cards_known_at(call.site, call.caller, call.query.get("match"))
    return {
        "cards": [card for card in known if "type" in card],
        "leaders": [card for card in known if "type" not in card],
    }


@routes.on(
    "POST",
    "/games/grove/effects",
    allow=ANYONE,
    body=EffectSchema,
    example={"effect": "+10 for each Beast in other Parties"},
    answer=EffectReadingSchema,
)
def explain(call: Call) -> object:
    """Read an effect back in plain words"""
    return explain_effect(call.body["effect"])
