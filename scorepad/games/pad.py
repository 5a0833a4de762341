"""How a game describes its printed pad: grids of text, one column of cells for each seat."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Cell:
    """One seat's part of a row."""

    values: tuple[str, ...] = ()
    """One for each of the grid's `boxes`, or none to leave them all blank."""
    note: str = ""
    """Small print: the cards held, the dice rolled, a card's name."""
    tag: str = ""
    """A word in the corner, which leaves the cell free to write in."""


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    hint: str = ""
    """How the row scores."""
    cells: tuple[Cell, ...] = ()
    """One for each seat, or none on a blank pad."""
    across: str | None = None
    """Text that runs across all the seats in place of cells; empty for room to write."""


@dataclass(frozen=True, slots=True)
class Grid:
    heading: str
    boxes: tuple[str, ...]
    """The headings of the boxes that each seat's column is divided into."""
    rows: tuple[Row, ...]
    open_ended: bool = False
    """Blank rows, numbered on from the last, fill what is left of the page."""
    below_totals: bool = False
    """For what only comes after the totals are known, such as a tie-break."""


@dataclass(frozen=True, slots=True)
class Reference:
    """A small card of rules, as (case, outcome) lines."""

    heading: str
    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Pad:
    """The printer adds the names above the grids, and totals, places and signatures below."""

    title: str
    grids: tuple[Grid, ...]
    references: tuple[Reference, ...] = ()
    house_rules: tuple[str, ...] = ()
    """A sentence for each option that differs from its default."""
    summary: str = ""
    """A few words under the title, such as how long the match is."""
    footnotes: tuple[str, ...] = ()
