"""Tight designs, developed from stored starter rounds by a small abelian group.

The group is a product of cyclic groups with the given moduli. It moves the roles in blocks of its
own order, and leaves the last `fixed` roles where they are. benchmarks/seating_starters.py finds
the starters.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import prod
from typing import TypedDict

from scorepad.tournament.seating.field import Schedule, Tables


class Starters(TypedDict):
    moduli: list[int]
    fixed: int
    rounds: Schedule


def stored_design(tables: int, size: int) -> Schedule:
    starters = _catalogue().get(f"{tables}x{size}")
    return develop(starters) if starters else []


def develop(starters: Starters) -> Schedule:
    roles = sum(map(len, starters["rounds"][0]))
    moves = symmetries(starters["moduli"], roles, starters["fixed"])
    images = (
        tuple(sorted(tuple(sorted(move[role] for role in table)) for table in starter))
        for starter in starters["rounds"]
        for move in moves
    )
    return [list(map(list, tables)) for tables in dict.fromkeys(images)]


def symmetries(moduli: Sequence[int], roles: int, fixed: int) -> Tables:
    """Where each element of the group sends each role."""
    order = prod(moduli)
    blocks = range(0, roles - fixed, order)
    return [
        [block + place for block in blocks for place in translation(element, moduli)]
        + list(range(roles - fixed, roles))
        for element in range(order)
    ]


def translation(shift: int, moduli: Sequence[int]) -> list[int]:
    """Each element of the group plus `shift`. An element's digits are its parts, lowest first."""
    sums = [0]
    for modulus in moduli:
        shift, part = divmod(shift, modulus)
        unit = len(sums)
        sums = [(digit + part) % modulus * unit + low for digit in range(modulus) for low in sums]
    return sums


@cache
def _catalogue() -> dict[str, Starters]:
    text = files("scorepad.tournament.seating").joinpath("starters.json").read_text("utf-8")
    catalogue: dict[str, Starters] = json.loads(text)
    return catalogue
