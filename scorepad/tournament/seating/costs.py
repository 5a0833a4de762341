"""The priorities as one whole number, for the searches to bring down."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from scorepad.tournament.seating.field import Field, Ints
from scorepad.tournament.seating.layout import Layout, games_side_by_side

# One swap never changes a priority by as much as this, so none can outbid a higher one.
_RANK = 1 << 10


@dataclass(frozen=True, slots=True)
class Weights:
    """Games, repeats and short tables each cost C(times, 2) for a player or a pair."""

    games: int
    repeats: int
    thirds: int
    """For each pair that meets three times or more."""
    groups: int
    """For each meeting within a group."""
    short: int

    @classmethod
    def ranked(cls, groups_first: bool) -> Self:
        if groups_first:
            return cls(_RANK**4, _RANK**2, _RANK, _RANK**3, 1)
        return cls(_RANK**4, _RANK**3, _RANK**2, _RANK, 1)

    def down_to_repeats(self) -> Self:
        return replace(self, groups=self.groups if self.groups > self.repeats else 0, short=0)

    def lenient(self) -> Self:
        """With repeats a little cheaper than the priorities below them."""
        groups = self.groups if self.groups > self.repeats else 3
        return replace(self, repeats=2, thirds=0, groups=groups, short=3)

    def of_meeting(self, earlier: Ints) -> Ints:
        """What one more meeting costs a pair."""
        return self.repeats * earlier + np.where(earlier == 2, self.thirds, 0)


@dataclass(frozen=True, slots=True)
class Traits:
    """What tables have that players should get evenly: each game, and being short."""

    weights: Ints
    of_tables: list[Ints]
    """By round: [table, trait], 1 where the table has it."""
    past: Ints
    """[player, trait]"""

    @classmethod
    def of(cls, field: Field, layouts: Sequence[Layout], weights: Weights) -> Self:
        games = games_side_by_side(layouts) if weights.games else []
        short = bool(weights.short) and any(any(layout.short) for layout in layouts)
        of_tables = [
            _columns(
                [[other == game for other in layout.games] for game in games]
                + [layout.short] * short,
                len(layout.sizes),
            )
            for layout in layouts
        ]
        past = [field.plays[game] for game in games] + [field.short_visits] * short
        return cls(
            np.array([weights.games] * len(games) + [weights.short] * short, np.int64),
            of_tables,
            _columns(past, field.size),
        )

    def counts(self, sat: Ints) -> Ints:
        counts = self.past.copy()
        for tables, traits in zip(sat, self.of_tables, strict=True):
            counts[tables >= 0] += traits[tables[tables >= 0]]
        return counts


def pairs_of(counts: Ints) -> int:
    return int((counts * (counts - 1) // 2).sum())


def _columns(columns: Sequence[Sequence[bool] | Ints], length: int) -> Ints:
    return np.array(columns, np.int64).reshape(len(columns), length).T
