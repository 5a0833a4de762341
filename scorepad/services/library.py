"""Grove's card library."""

from scorepad.fields import Json
from scorepad.services import match_rows
from scorepad.services.access import Caller
from scorepad.services.cards import LIBRARY, known_cards
from scorepad.services.site import Site


def cards_known_at(site: Site, caller: Caller, match_id: str | None) -> list[Json]:
    with site.database.glance() as connection:
        scope = caller.tournament or caller.match or LIBRARY
        if match_id:
            match = match_rows.find_match(connection, match_id, match_rows.STAMP)
            if match_rows.role_at(caller, match) == "public":
                raise caller.refusal("the key of this table or match")
            scope = match.tournament_id or match.id
        return known_cards(connection, scope)
