"""Gives the roles of a design to real players."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from scorepad.tournament.seating.costs import pairs_of
from scorepad.tournament.seating.designs import design
from scorepad.tournament.seating.field import Field, Ints, Schedule, Tables, sat_at
from scorepad.tournament.seating.fitting import Sketch, without
from scorepad.tournament.seating.layout import Layout
from scorepad.tournament.seating.tabu import MOST_PLAYERS

_TRIES = 24


def sketch_from_designs(field: Field, layouts: Sequence[Layout], rng: Random) -> list[Sketch]:
    """Rounds of one shape share a design. When it runs out, it starts again with a new cast."""
    shapes: dict[tuple[int, int], list[int]] = defaultdict(list)
    for number, layout in enumerate(layouts):
        if layout.sizes:
            shapes[_shape(field, layout)].append(number)
    sketches: list[Sketch] = [[] for _ in layouts]
    # The latest round played can stand for a design's first, whoever sat where in it.
    anchor = _parties(field.sat[-1]) if len(field.sat) else None
    for (tables, size), numbers in shapes.items():
        rounds = design(tables, size, len(numbers) + bool(anchor), rng)
        while numbers:
            part = _thinned(rounds[: len(numbers) + bool(anchor)], field.size, rng)
            cast = _cast_as(part.pop(0), anchor, rng) if anchor else _cast(field, part, rng)
            for number, parties in zip(numbers, part, strict=False):
                sketches[number] = [("", [cast[role] for role in party]) for party in parties]
            numbers, anchor = numbers[len(part) :], None
    return sketches


def _shape(field: Field, layout: Layout) -> tuple[int, int]:
    tables, size = len(layout.sizes), max(layout.sizes)
    # One player short of another table: those who would sit with the missing one have the bye.
    return tables + (field.size + 1 == (tables + 1) * size), size


def _parties(sat: Ints) -> Tables:
    parties = defaultdict(list)
    for player, table in enumerate(sat.tolist()):
        parties[table].append(player)
    return list(parties.values())


def _thinned(rounds: Schedule, players: int, rng: Random) -> Schedule:
    """Drops the roles that nobody is left for: ones that never meet, and share few tablemates."""
    roles = sum(map(len, rounds[0]))
    if roles <= players:
        return rounds
    sat = sat_at(rounds, roles)
    attempts = []
    for _ in range(_TRIES if roles <= MOST_PLAYERS else 1):
        free = rng.sample(range(roles), roles)
        spare, clashes, visits = _strangers(sat, roles - players, free)
        attempts.append((clashes, pairs_of(visits[free]), spare))
    kept = {role: at for at, role in enumerate(without(range(roles), min(attempts)[2]))}
    return [[[kept[r] for r in table if r in kept] for table in tables] for tables in rounds]


def _strangers(sat: Ints, wanted: int, free: list[int]) -> tuple[list[int], int, Ints]:
    """Takes roles that meet little out of `free`.

    Also gives their meetings with each other, and every role's meetings with them.
    """
    met = np.zeros(sat.shape[1], np.int64)
    chosen, clashes = [], 0
    for _ in range(wanted):
        chosen.append(role := free.pop(int(met[free].argmin())))
        clashes += int(met[role])
        met += (sat == sat[:, role, None]).sum(axis=0)
    return chosen, clashes, met


def _cast(field: Field, rounds: Schedule, rng: Random) -> dict[int, int]:
    """At random, but with roles that do not meet for the players who should not."""
    players = rng.sample(range(field.size), field.size)
    immobile = [sharers[0] for sharers in field.fixed.values()]
    families = sorted(_parties(field.groups), key=len, reverse=True)
    apart = [immobile, *(without(family, immobile) for family in families if len(family) > 1)]
    if field.size > MOST_PLAYERS or max(map(len, apart)) < 2:
        return dict(enumerate(players))
    sat = sat_at(rounds, field.size)
    attempts: list[tuple[int, int, dict[int, int]]] = []
    # Roles in their own order come column by column, and a column never meets.
    free = list(range(field.size))
    while len(attempts) < _TRIES and (not attempts or any(attempts[-1][:2])):
        cast: dict[int, int] = {}
        clashes = []
        for party in apart:
            roles, met, _ = _strangers(sat, len(party), free)
            cast.update(zip(roles, party, strict=True))
            clashes.append(met)
        cast.update(zip(free, without(players, cast.values()), strict=True))
        attempts.append((clashes[0], sum(clashes), cast))
        free = rng.sample(range(field.size), field.size)
    return min(attempts, key=lambda attempt: attempt[:2])[2]


def _cast_as(first: Tables, played: Tables, rng: Random) -> dict[int, int]:
    """So that the design's first round is as like the one played as their sizes allow."""
    cast: dict[int, int] = {}
    largest_first = (sorted(tables, key=len, reverse=True) for tables in (first, played))
    for roles, players in zip(*largest_first, strict=False):
        cast.update(zip(roles, rng.sample(players, len(players)), strict=False))
    everyone = range(sum(map(len, played)))
    cast.update(zip(without(everyone, cast), without(everyone, cast.values()), strict=True))
    return cast
