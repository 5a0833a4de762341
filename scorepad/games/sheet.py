"""The scored state of a match. `details` holds the fields that a game adds to the JSON."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from scorepad.fields import Json

Status = Literal["in_progress", "tiebreak", "finished"]
Ending = Literal["play", "forfeit", "time", "paper"]


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    points: int


@dataclass(frozen=True, slots=True)
class Line:
    """One round, or one card. Its points are the sum of its parts."""

    label: str
    parts: tuple[Part, ...]
    round: int | None = None
    counts: bool = True
    """False after time was called: a last part then takes the line's points away again."""
    details: Json = field(default_factory=dict)
    points: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", sum(part.points for part in self.parts))


@dataclass(frozen=True, slots=True)
class SeatSheet:
    seat: int
    place: int | None
    forfeited: bool
    lines: tuple[Line, ...]
    details: Json = field(default_factory=dict)

    @property
    def total(self) -> int:
        return add_up(self.lines)

    def as_json(self) -> Json:
        return {
            "seat": self.seat,
            "total": self.total,
            "place": self.place,
            "forfeited": self.forfeited,
            "lines": lines_json(self.lines),
            **self.details,
        }


@dataclass(frozen=True, slots=True)
class Sheet:
    status: Status
    ended_by: Ending | None
    verified: bool
    warnings: tuple[str, ...]
    next: tuple[Json, ...]
    seats: tuple[SeatSheet, ...]
    details: Json = field(default_factory=dict)

    def as_json(self) -> Json:
        return {
            "status": self.status,
            "ended_by": self.ended_by,
            "verified": self.verified,
            "warnings": list(self.warnings),
            "next": list(self.next),
            "seats": [seat.as_json() for seat in self.seats],
            **self.details,
        }


def add_up(lines: Iterable[Line]) -> int:
    return sum(line.points for line in lines)


def lines_json(lines: Iterable[Line]) -> list[Json]:
    shown, running_total = [], 0
    for line in lines:
        points = line.points
        running_total += points
        shown.append(
            {
                **({} if line.round is None else {"round": line.round}),
                "label": line.label,
                "points": points,
                "parts": [{"label": part.label, "points": part.points} for part in line.parts],
                "counts": line.counts,
                "running_total": running_total,
                **line.details,
            }
        )
    return shown
