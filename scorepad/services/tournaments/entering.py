"""Gives new players their numbers, ids and labels, and stores them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, update

from scorepad import limits
from scorepad.errors import RuleBroken
from scorepad.fields import Json, name_key
from scorepad.i18n import tn
from scorepad.reports.players import PlayerReport
from scorepad.services.ids import derived_id
from scorepad.services.state.tournament import TournamentState
from scorepad.spreadsheets.roster.model import DETAILS
from scorepad.store.copying import Rows
from scorepad.store.models import players

UPDATE_PLAYER = update(players).where(players.c.id == bindparam("player"))

_BLANK = {"active": True, "checked_in": False, **dict.fromkeys(DETAILS)}
_COLUMNS = ("id", "tournament_id", "number", "name", "label", *_BLANK)


class Newcomers(NamedTuple):
    """Worked out from the roster as it was read. Nothing is written yet."""

    ids: list[str]
    rows: Rows
    relabelled: list[dict[str, str]]
    """Those on the roster who gain a namesake."""


def prepare_newcomers(state: TournamentState, entrants: Sequence[Json]) -> Newcomers:
    require_room(state, len(entrants))
    event, roster = state.tournament, state.stored_players()
    new = {number: it["name"] for number, it in enumerate(entrants, event.last_player_number + 1)}
    labels = _labels({it.number: it.name for it in roster} | new)
    ids = [derived_id(event.salt, number, name) for number, name in new.items()]
    rows = [
        (id_, event.id, number, name, labels[number], *map(entrant.get, _BLANK, _BLANK.values()))
        for id_, (number, name), entrant in zip(ids, new.items(), entrants, strict=True)
    ]
    return Newcomers(ids, Rows(players, _COLUMNS, rows), _outdated(roster, labels))


def store_newcomers(state: TournamentState, newcomers: Newcomers) -> dict[str, int]:
    """Gives the first of their numbers, and their count."""
    first = state.tournament.last_player_number + 1
    newcomers.rows.add_to(state.connection)
    state.tournament.last_player_number += len(newcomers.ids)
    if newcomers.relabelled:
        state.connection.execute(UPDATE_PLAYER, newcomers.relabelled)
    return {"first": first, "count": len(newcomers.ids)}


def relabel(state: TournamentState) -> None:
    roster = state.stored_players()
    if rows := _outdated(roster, _labels({it.number: it.name for it in roster})):
        state.connection.execute(UPDATE_PLAYER, rows)


def require_room(state: TournamentState, count: int) -> None:
    if len(state.players) + count > limits.PLAYERS:
        raise RuleBroken(
            "too_many_players",
            tn(
                "A tournament holds at most {count:,} player, and this one has {entered:,}. "
                "Add fewer, or split the event.",
                "A tournament holds at most {count:,} players, and this one has {entered:,}. "
                "Add fewer, or split the event.",
                limits.PLAYERS,
                entered=len(state.players),
            ),
        )


def _labels(names: dict[int, str]) -> dict[int, str]:
    namesakes = Counter(map(name_key, names.values()))
    return {
        number: f"{name} #{number}" if namesakes[name_key(name)] > 1 else name
        for number, name in names.items()
    }


def _outdated(roster: Iterable[PlayerReport], labels: dict[int, str]) -> list[dict[str, str]]:
    return [
        {"player": it.id, "label": labels[it.number]}
        for it in roster
        if it.label != labels[it.number]
    ]
