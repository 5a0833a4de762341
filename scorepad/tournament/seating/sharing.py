"""Shares out seat numbers and games, as an edge colouring.

A row (a table, or a round) has places of several colours (seat numbers, or games). When a player
has too much of one colour, a chain of swaps passes it on to a player who has too little, and leaves
the counts of everyone between as they were. At tables of one size with no history, this ends with
each player's counts within one of each other (de Werra's theorem on balanced edge colourings).
"""

from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise

import numpy as np

from scorepad.tournament.seating.field import Field, Ints, Schedule, Tables
from scorepad.tournament.seating.fitting import without
from scorepad.tournament.seating.layout import Layout

_STEPS = 6_000_000


def share_seats_out(field: Field, schedule: Schedule) -> None:
    """Reorders each table in place. Who meets whom does not change."""
    tables = [table for tables in schedule for table in tables]
    seats = max(map(len, tables), default=0)
    places = [[range(at, min(at + 1, size)) for at in range(seats)] for size in range(seats + 1)]
    colouring = _Colouring(tables, [places[len(table)] for table in tables], field.seats[:, :seats])
    colouring.balance()
    # Where not every seat can be even, the first matters most.
    while sum(colouring.pass_on(0, seat, care=0) for seat in range(1, seats)):
        pass


def share_games_out(field: Field, layouts: Sequence[Layout], schedule: Schedule) -> None:
    """Swaps players between the games of a round, in place."""
    if not any(layout.mixed for layout in layouts):
        return
    games = list(dict.fromkeys(game for layout in layouts for game in layout.games))
    settled = np.stack([field.plays[game] for game in games], axis=1)
    rows, places, chairs = [], [], []
    for layout, tables in zip(layouts, schedule, strict=True):
        held = layout.held(tables)
        for player in held:
            settled[player, games.index(layout.games[layout.pins[player]])] += 1
        movable = set(without(range(field.size), held))
        by_game: list[list[tuple[list[int], int]]] = [[] for _ in games]
        for game, table in zip(layout.games, tables, strict=True):
            by_game[games.index(game)] += [(table, s) for s, p in enumerate(table) if p in movable]
        chairs.append([chair for of_game in by_game for chair in of_game])
        rows.append([table[seat] for table, seat in chairs[-1]])
        places.append([range(*span) for span in pairwise([0, *accumulate(map(len, by_game))])])
    _Colouring(rows, places, settled).balance()
    for row, of_round in zip(rows, chairs, strict=True):
        for player, (table, seat) in zip(row, of_round, strict=True):
            table[seat] = player


class _Colouring:
    def __init__(self, rows: Tables, places: Sequence[Sequence[range]], settled: Ints) -> None:
        self.rows = rows
        self.places = places
        self.steps = 0
        self.counts: Tables = settled.T.tolist()
        self.holds: list[Tables] = [[[] for _ in counts] for counts in self.counts]
        for colour, (counts, holds) in enumerate(zip(self.counts, self.holds, strict=True)):
            for at, row in enumerate(rows):
                for place in places[at][colour]:
                    holds[row[place]].append(at)
                    counts[row[place]] += 1

    def balance(self) -> None:
        colours = list(combinations(range(len(self.counts)), 2))
        while sum(self.pass_on(one, other, care=1) for one, other in colours):
            pass

    def pass_on(self, given: int, taken: int, care: int) -> int:
        """Makes every chain of swaps that evens out two colours, or with no `care` the first."""
        pairs = zip(self.counts[given], self.counts[taken], strict=True)
        surplus = [ours - care * theirs for ours, theirs in pairs]
        gap = 1 + care
        lowest = min(surplus)
        givers = [player for player, has in enumerate(surplus) if has - gap > lowest]
        self.steps += len(surplus) // 8
        barren: set[int] = set()
        chains = 0
        for giver in sorted(givers, key=surplus.__getitem__, reverse=True):
            while surplus[giver] - gap > lowest and self.steps < _STEPS:
                chain = self._chain(giver, given, taken, surplus, surplus[giver] - gap, barren)
                if not chain:
                    break
                for link in chain:
                    self._swap(*link, given, taken)
                surplus[giver] -= gap
                surplus[chain[0][2]] += gap
                chains += 1
        return chains

    def _chain(
        self, giver: int, given: int, taken: int, surplus: list[int], below: int, barren: set[int]
    ) -> list[tuple[int, int, int]]:
        """Swaps as (row, giver, taker), from a taker whose surplus is `below` back to the giver."""
        links: dict[int, tuple[int, int, int]] = {}
        seen = set()
        queue = [giver]
        for player in queue:
            for row in self.holds[given][player]:
                if row in seen or row in barren:
                    continue
                seen.add(row)
                places = self.places[row][taken]
                # Starting somewhere else each time finds the few takers left in a long row sooner.
                start = self.steps * 7919 % (len(places) or 1)
                for at in range(start - len(places), start):
                    self.steps += 1
                    taker = self.rows[row][places[at]]
                    if taker in links or taker == giver:
                        continue
                    links[taker] = (row, player, taker)
                    if surplus[taker] < below:
                        chain = [links[taker]]
                        while chain[-1][1] != giver:
                            chain.append(links[chain[-1][1]])
                        return chain
                    queue.append(taker)
        barren |= seen
        return []

    def _swap(self, at: int, giver: int, taker: int, given: int, taken: int) -> None:
        row = self.rows[at]
        one = row.index(giver, self.places[at][given].start)
        other = row.index(taker, self.places[at][taken].start)
        row[one], row[other] = taker, giver
        self.steps += 4 + len(row) // 64
        for player, lost, won in (giver, given, taken), (taker, taken, given):
            self.holds[lost][player].remove(at)
            self.holds[won][player].append(at)
            self.counts[lost][player] -= 1
            self.counts[won][player] += 1
