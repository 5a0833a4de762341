from scorepad.api.http.endpoint import ANYONE, Call, Routes
from scorepad.api.schemas import grove as schemas
from scorepad.effort import heavy_from_here
from scorepad.errors import RuleBroken
from scorepad.games.grove.effects.reading import explain_effect
from scorepad.services.grove.library import cards_known_at

routes = Routes("cards", "The Grove cards that a table knows.")

_FEW_EFFECTS = 500
"""Five boxes' worth. A process takes some milliseconds to read each, the first time."""


def _known(effect: str) -> schemas.KnownEffect:
    try:
        return {"effect": effect, "reading": explain_effect(effect)}
    except RuleBroken as error:
        unread: schemas.KnownEffect = {"effect": effect, "reading": None}
        if readings := error.extra.get("readings"):
            unread["readings"] = readings
        return unread


@routes.on(
    "GET", "/games/grove/cards", allow=ANYONE, query=schemas.KnownCardsQuery, heavy="if large"
)
def list_known_cards(call: Call) -> schemas.KnownCards:
    """The cards and Leaders that can be entered by name"""
    known = cards_known_at(call.app, call.caller, call.query.get("match"))
    if len(known.effects) > _FEW_EFFECTS:
        heavy_from_here()
    return {
        "cards": [card for card in known.cards if "type" in card],
        "leaders": [card for card in known.cards if "type" not in card],
        "effects": [_known(effect) for effect in known.effects],
        "waiting": known.waiting,
        "differing": known.differing,
    }


@routes.on(
    "POST",
    "/games/grove/effects",
    allow=ANYONE,
    body=schemas.EffectSchema,
    example={"effect": "+10 for each Beast in other Parties"},
    answer=schemas.EffectReadingSchema,
)
def explain(call: Call) -> dict[str, object]:
    """Read an effect back in plain words

    One with several fair readings is 422 `unreadable_effect`, with `readings` to choose from.
    """
    return explain_effect(call.body["effect"], call.body.get("scored_as"))
