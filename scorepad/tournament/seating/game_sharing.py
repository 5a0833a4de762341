"""Shares out the games that rounds offer side by side.

A player with too much of one game hands it over in some round, and takes another. The one who
receives it may pass it on in a different round, and so on until it reaches a player with too
little. There are few rounds and many players, so each such route is used by many players at once.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from scorepad.tournament.seating.field import Field, Ints, Schedule, sat_at
from scorepad.tournament.seating.layout import Layout, games_side_by_side

_Flags = NDArray[np.bool_]


def share_games_out(field: Field, layouts: Sequence[Layout], schedule: Schedule) -> None:
    """Swaps players between the games of a round, in place."""
    games = games_side_by_side(layouts)
    if not games:
        return
    # [round, player]: the index of their game, or -1 for a bye.
    playing = np.stack(
        [
            np.array([*map(games.index, layout.games), -1])[np.maximum(sat, -1)]
            for layout, sat in zip(layouts, sat_at(schedule, field.size), strict=True)
        ]
    )
    counts = np.stack([field.plays[g] + (playing == at).sum(axis=0) for at, g in enumerate(games)])
    for row, layout, tables in zip(playing, layouts, schedule, strict=True):
        row[layout.held(tables)] = -1
    # [round, player]: whose seat they now have.
    seat_of = np.tile(np.arange(field.size), (len(layouts), 1))

    pairs = list(combinations(range(len(games)), 2))
    while sum(_pass_on(playing, counts, seat_of, *pair) for pair in pairs):
        pass
    for tables, heirs in zip(schedule, seat_of.argsort(axis=1).tolist(), strict=True):
        tables[:] = [[heirs[player] for player in table] for table in tables]


def _pass_on(playing: Ints, counts: Ints, seat_of: Ints, given: int, taken: int) -> int:
    """Evens out two games as far as they go, and says how many routes that took."""
    routes = 0
    surplus = counts[given] - counts[taken]
    for level in range(int(surplus.max()), int(surplus.min()) + 2, -1):
        while True:
            surplus = counts[given] - counts[taken]
            can_give, can_take = playing == given, playing == taken
            givers, takers = surplus >= level, surplus < level - 2
            route = _route(can_give, can_take, givers, takers)
            if not route:
                break
            routes += 1
            # On a shortest route no player is in two of these.
            links = [
                givers & can_give[route[0]],
                *(can_take[one] & can_give[other] for one, other in pairwise(route)),
                takers & can_take[route[-1]],
            ]
            width = min(int(link.sum()) for link in links)
            movers = [link.nonzero()[0][:width] for link in links]
            for number, (ones, others) in zip(route, pairwise(movers), strict=True):
                for row in playing[number], seat_of[number]:
                    row[ones], row[others] = row[others], row[ones]
            for players, change in (movers[0], -1), (movers[-1], 1):
                counts[given, players] += change
                counts[taken, players] -= change
    return routes


def _route(can_give: _Flags, can_take: _Flags, givers: _Flags, takers: _Flags) -> list[int]:
    """The fewest rounds that lead from a giver to a taker, if any do."""
    routes = [[number] for number in np.flatnonzero(can_give[:, givers].any(axis=1)).tolist()]
    reached = {route[0] for route in routes}
    for route in routes:
        if (can_take[route[-1]] & takers).any():
            return route
        if len(reached) < len(can_give):
            onward = (can_give & can_take[route[-1]]).any(axis=1).nonzero()[0].tolist()
            routes += [[*route, number] for number in onward if number not in reached]
            reached.update(onward)
    return []
