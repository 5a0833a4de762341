"""Grove matches and the card library, through the API."""

from tests.events import Event
from tests.games import building
from tests.games.building import card

LIBRARY = "/games/grove/library"
SWORD = "Stormfury Greatsword"
OWL = card("Moon Owl", 10, "good beast", "+5 for each Beast")


def party(seat, *cards, **more):
    """The Leader and the cards that fill it up are made up, so they stay out of the library."""
    entry = building.party(seat, *cards, **more)
    for held in (entry["leader"], *entry["cards"][len(cards) :]):
        held["made_up"] = True
    return {name: value for name, value in entry.items() if name != "id"}


def grove_event(admin, tables=2, **settings):
    """The event, and the ids of its first round's matches."""
    event = Event(admin, 2 * tables, [{"game": "grove", "table_size": 2}], **settings)
    return event, [table["match"] for table in event.open(1)["tables"]]


def lone_match(home, players=("Ana", "Ben")):
    return home.post("/matches", {"game": "grove", "players": list(players)}).json


def enter(client, match, *entries, **expecting):
    return client.post(f"/matches/{match}/changes", {"add": list(entries)}, **expecting)


def play(client, match, *cards, against=()):
    return enter(client, match, party(1, *cards), party(2, *against))


def totals(client, match):
    return [seat["total"] for seat in client.get(f"/matches/{match}")["sheet"]["seats"]]


def shelved(client):
    return {it["card"]["name"]: it for it in client.get(LIBRARY)["cards"]}


def typed(client):
    return client.get(LIBRARY)["typed"]


def add(client, printed, query="", **expecting):
    return client.post(f"{LIBRARY}/cards{query}", printed, **expecting).json


def path_of(stored, action=""):
    return f"{LIBRARY}/cards/{stored['id']}" + (action and f"/{action}")
