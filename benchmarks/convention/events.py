"""Builds events of Grow Your Heart through the real services, up to a round that has just begun."""

import json
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from random import Random

from scorepad.fields import Json
from scorepad.games.registry import GAMES
from scorepad.reports.rounds import RoundReport
from scorepad.services.access import ADMIN
from scorepad.services.app_state import AppState, open_app_state
from scorepad.services.club.people import add_people
from scorepad.services.matches.applying import apply_change
from scorepad.services.matches.changes import Change
from scorepad.services.saving import SCORERS
from scorepad.services.state.formats import default_options
from scorepad.services.tournaments.keys import list_tables
from scorepad.services.tournaments.players import add_players
from scorepad.services.tournaments.rounds import start_round
from scorepad.services.tournaments.seating import Wishes, draft_seating
from scorepad.services.tournaments.tournaments import create_tournament
from scorepad.settings import Settings

GAME = GAMES["grow-your-heart"]
_DEALS = 200


@dataclass(frozen=True, slots=True)
class Table:
    number: int
    match: str
    key: str

    @property
    def changes(self) -> str:
        return f"/api/v1/matches/{self.match}/changes"

    def hand(self, index: int) -> Json:
        """A change that holds the table's next hand."""
        return {"id": f"c{index}", "add": [deal(self.number)[index] | {"id": f"h{index}"}]}


@dataclass(frozen=True, slots=True)
class Event:
    path: str
    key: str
    round: int
    players: list[str]
    tables: list[Table]


def deal(number: int) -> list[Json]:
    """The sixteen hands of a match at four seats."""
    return _deal(number % _DEALS)


@cache
def _deal(seed: int) -> list[Json]:
    return GAME.play(Random(seed), 4, default_options(GAME))


def build(folder: Path, players: int, round_: int, events: int, by_hand: bool) -> list[Event]:
    """Earlier rounds are entered a hand at a time if `by_hand`, or else a pad at a time."""
    index = folder / "events.json"
    if not index.exists():
        with closing(open_app_state(Settings(data=folder))) as app_state:
            built = [_event(app_state, players, round_, by_hand) for _ in range(events)]
        index.write_text(json.dumps([asdict(event) for event in built]))
    return [
        Event(**event | {"tables": [Table(**table) for table in event["tables"]]})
        for event in json.loads(index.read_text())
    ]


def _event(app_state: AppState, players: int, last_round: int, by_hand: bool) -> Event:
    plan = {"name": "Convention", "seed": 1, "rounds": [{"game": GAME.id}] * last_round}
    tournament, key = create_tournament(app_state, plan)
    names = [f"Player {n}" for n in range(players)]
    # Only a player who is linked to a person is rated.
    with app_state.database.write() as connection:
        people = add_people(connection, names)
    entrants = [{"name": name, "person": it} for name, it in zip(names, people, strict=True)]
    roster = add_players(app_state, tournament.id, entrants)
    for number in range(1, last_round + 1):
        draft_seating(app_state, ADMIN, tournament.id, number, Wishes())
        round_ = start_round(app_state, ADMIN, tournament.id, number)
        if number < last_round:
            _play(app_state, round_, by_hand)
    keys = {table.table: table.key for table in list_tables(app_state, tournament.id)}
    tables = [Table(table.number, str(table.match), keys[table.number]) for table in round_.tables]
    path = f"/api/v1/tournaments/{tournament.id}"
    return Event(path, key, last_round, [player.id for player in roster], tables)


def _play(app_state: AppState, round_: RoundReport, by_hand: bool) -> None:
    with app_state.database.write() as connection:
        for table in round_.tables:
            hands = deal(table.number + 37 * round_.number)
            for added in [[hand] for hand in hands] if by_hand else [hands]:
                apply_change(connection, ADMIN, str(table.match), Change(add=added), SCORERS)
