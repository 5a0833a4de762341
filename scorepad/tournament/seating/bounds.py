"""What no seating can beat."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np

from scorepad.tournament.seating.costs import Traits, Weights, pairs_of
from scorepad.tournament.seating.field import Field, Ints, meetings_within
from scorepad.tournament.seating.layout import Layout


def fewest_repeats(players: int, rounds: Sequence[Sequence[int]]) -> int:
    """A bound on the sum over pairs of (meetings - 1), from each round's table sizes."""
    too_few_pairs = sum(map(_meetings, rounds)) - comb(players, 2)
    shapes = Counter(tuple(sizes) for sizes in rounds if sum(sizes) == players)
    too_few_tables = (
        sum(
            (times - (sizes == first)) * _shared_pairs(sizes, first)
            for sizes, times in shapes.items()
        )
        for first in shapes
    )
    return max(0, too_few_pairs, *too_few_tables)


def least_cost(field: Field, layouts: Sequence[Layout], weights: Weights) -> int:
    """Where a search may stop. Takes memory by the square of the field."""
    past = meetings_within(field.sat, np.arange(field.size)[None])[0]
    pairs = np.triu_indices(field.size, 1)
    level = _levelled(past[pairs], sum(_meetings(layout.sizes) for layout in layouts))

    # The sum of C(meetings, 2) is also the sum, over each two rounds, of the pairs they share.
    planned = [layout.sizes for layout in layouts if sum(layout.sizes) == field.size]
    played = [np.unique(sat, return_counts=True)[1].tolist() for sat in field.sat]
    shared = sum(_shared_pairs(*two) for two in combinations(planned, 2))
    shared += sum(_shared_pairs(one, other) for one in planned for other in played)
    cost = max(
        weights.repeats * pairs_of(level) + weights.thirds * int((level > 2).sum()),
        weights.repeats * (pairs_of(past[pairs]) + shared)
        + weights.thirds * int((past[pairs] > 2).sum()),
    )

    families = np.unique(field.groups, return_counts=True)[1].tolist()
    cost += weights.groups * sum(_shared_pairs(families, sizes) for sizes in planned)
    traits = Traits.of(field, layouts, weights)
    for trait, weight in enumerate(traits.weights.tolist()):
        seats = sum(
            int(has[:, trait] @ np.array(layout.sizes, np.int64))
            for has, layout in zip(traits.of_tables, layouts, strict=True)
        )
        cost += weight * pairs_of(_levelled(traits.past[:, trait], seats))
    return cost


def _meetings(sizes: Sequence[int]) -> int:
    return sum(comb(size, 2) for size in sizes)


def _shared_pairs(one: Sequence[int], other: Sequence[int]) -> int:
    """The fewest pairs that stay together between two ways to part the same players."""
    if not one or not other:
        return 0
    return max(_kept_together(one, len(other)), _kept_together(other, len(one)))


def _kept_together(sizes: Sequence[int], tables: int) -> int:
    parts = (divmod(size, tables) for size in sizes if size > tables)
    return sum(tables * comb(each, 2) + over * each for each, over in parts)


def _levelled(counts: Ints, more: int) -> Ints:
    """The counts after adding `more`, one at a time, to the lowest."""
    counts = counts.copy()
    while more and counts.size:
        lowest = np.flatnonzero(counts == counts.min())[:more]
        counts[lowest] += 1
        more -= len(lowest)
    return counts
