"""What a server and its worker say to each other. Only they can write to the pipes."""

from dataclasses import dataclass
from typing import Literal

from scorepad.settings import Settings

Signal = Literal["lock", "locked", "unlock", "vacuum"]
"""A worker asks for the database's write lock, is given it, and gives it back."""


@dataclass(frozen=True, slots=True)
class Order:
    settings: Settings
    opening: str
    """Names one `AppState`. The worker keeps its cache for as long as this stays the same."""
    damage: str | None
    call: bytes
    """A function and its arguments, pickled."""
    idle_seconds: float
    """How long the worker then waits for another order, before it ends."""


@dataclass(frozen=True, slots=True)
class Logged:
    logger: str
    level: int
    text: str


@dataclass(frozen=True, slots=True)
class Outcome:
    value: object
    error: Exception | None
    damage: str | None
