"""What seating is given and what it answers. Players are known by their numbers."""

from dataclasses import dataclass
from typing import Literal

Method = Literal["rotation", "swiss", "random", "cut"]


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player who is eligible for the round."""

    number: int
    name: str = ""
    group: str | None = None
    fixed_table: int | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """A game that a round offers. No `copies` means enough."""

    game: str
    table_size: int
    min_table_size: int
    copies: int | None = None


@dataclass(frozen=True, slots=True)
class RoundFormat:
    method: Method
    offers: tuple[Offer, ...]


@dataclass(frozen=True, slots=True)
class Table:
    number: int
    game: str
    players: tuple[int, ...]
    """In seat order."""


@dataclass(frozen=True, slots=True)
class Seating:
    tables: tuple[Table, ...]
    byes: tuple[int, ...] = ()
    compromises: tuple[str, ...] = ()
    """What had to be given up, in words."""
    outlook: tuple["Seating", ...] = ()
    """The later rotation rounds as they were planned along with this one."""
