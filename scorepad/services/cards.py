"""The Grove cards that a table knows: the library's, and those typed in its own event."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from scorepad.fields import Json, name_key
from scorepad.games.grove.library import PUBLIC_CARDS, cards_in
from scorepad.services.minting import digest, new_id
from scorepad.store.database import insert_if_new
from scorepad.store.models import cards

LIBRARY = ""
GAME_WITH_LIBRARY = "grove"


def known_cards(connection: Connection, scope: str = LIBRARY) -> list[Json]:
    """One card for each name: the library's, or else the first that was typed."""
    query = select(cards.c.scope, cards.c.card).where(cards.c.scope.in_([LIBRARY, scope]))
    rows = connection.execute(query.order_by(cards.c.serial)).all()
    library = [row.card for row in rows if row.scope == LIBRARY]
    typed = [row.card for row in rows if row.scope != LIBRARY]
    known: dict[tuple[bool, str], Json] = {}
    for card in (*library, *PUBLIC_CARDS, *typed):
        known.setdefault(("type" in card, name_key(card["name"])), card)
    return list(known.values())


def learn_cards(
    connection: Connection,
    entries: Sequence[Json],
    known: Sequence[Json],
    scope: str,
    tournament_id: str | None,
) -> None:
    """Equal cards merge. One that differs from its namesake is kept beside it."""
    familiar = {card_digest(card) for card in known}
    met = {card_digest(card): card for card in cards_in(entries)}
    rows = [
        {
            "id": new_id(),
            "scope": scope,
            "tournament_id": tournament_id,
            "name_key": name_key(card["name"]),
            "digest": key,
            # The points that one table worked out say nothing of the next table's.
            "card": {field: card[field] for field in card if field != "effect_points"},
        }
        # Sorted, so that two tables never wait for each other's rows.
        for key, card in sorted(met.items())
        if key not in familiar
    ]
    if rows:
        connection.execute(insert_if_new(connection, cards), rows)


def card_digest(card: Json) -> str:
    effect = name_key(card.get("effect") or "").rstrip(".")
    printed = [card.get(field) for field in ("base", "alignment", "type")]
    return digest([name_key(card["name"]), *printed, effect])
