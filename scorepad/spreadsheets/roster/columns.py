"""Which column holds what."""

from collections.abc import Mapping, Sequence

from scorepad.errors import RuleBroken
from scorepad.spreadsheets.reading.grid import excerpt
from scorepad.spreadsheets.reading.headings import words
from scorepad.spreadsheets.roster.layout import Layout, most
from scorepad.spreadsheets.roster.lines import looks_like_name
from scorepad.spreadsheets.roster.model import FIELDS, NAME_PARTS
from scorepad.spreadsheets.roster.vocabulary import CANDIDATES, HEADINGS, NAMES

_NOT_A_PLAYER = frozenset(
    "event tournament game file sheet form ticket product company parent guardian contact "  # noqa: SIM905
    "emergency partner street".split()
)
_ADD_HEADINGS = 'Choose the column, or put a heading "Name" above it.'


def find_columns(
    layout: Layout, chosen: Mapping[str, int | None], notes: list[str]
) -> dict[str, int]:
    for field, column in chosen.items():
        if field not in FIELDS or not (column is None or 0 <= column < layout.width):
            raise RuleBroken(
                "no_such_column",
                f"{excerpt(field)} cannot be read from that column. Choose columns from 0 to "
                f"{layout.width - 1} for any of: {', '.join(FIELDS)}.",
            )
    given = {field: column for field, column in chosen.items() if column is not None}
    meanings = HEADINGS.meanings(layout.heading) if layout.heading else {}
    meanings = {column: m for column, m in meanings.items() if column not in given.values()}
    found = {
        field: surest[0]
        for field, wanted in CANDIDATES.items()
        if (surest := _surest(meanings, wanted))
    }
    parts = {field: found.pop(field) for field in NAME_PARTS if field in found}
    if not given.keys() & {"name", *NAME_PARTS}:
        found |= _name_columns(layout, meanings, parts, notes)
    columns = {field: column for field, column in found.items() if field not in chosen} | given
    if not columns.keys() & {"name", *NAME_PARTS}:
        raise _no_names(layout)
    return {field: columns[field] for field in FIELDS if field in columns}


def _surest(meanings: Mapping[int, str], wanted: Sequence[str]) -> list[int]:
    by_meaning = ([column for column, m in meanings.items() if m == each] for each in wanted)
    return next(filter(None, by_meaning), [])


def _name_columns(
    layout: Layout, meanings: Mapping[int, str], parts: dict[str, int], notes: list[str]
) -> dict[str, int]:
    wordy = {c: m for c, m in meanings.items() if most(layout.values(c), looks_like_name)}
    both = "first_name" in parts and "last_name" in parts
    if both and any(layout.values(column) for column in parts.values()):
        names = _surest(wordy, ["full_name"])
        return {"name": names[0]} if len(names) == 1 else parts
    # "Player" above nothing but numbers is their number, but "007" under "Name" is a name.
    others = {
        column: meaning
        for column, meaning in meanings.items()
        if meaning == "name" or not "".join(layout.values(column)).isdigit()
    }
    names = _surest(wordy, NAMES) or ([] if parts else _surest(others, NAMES))
    if len(names) > 1:
        raise _ambiguous(layout, names)
    if not names:
        return parts or {"name": _guess_names(layout, meanings, notes)}
    # Beside "Vorname", "Name" is the surname; beside "Apellidos", "Nombre" is the first name.
    for part, other in (("first_name", "last_name"), ("last_name", "first_name")):
        if part in parts and not both and not _holds(layout, names[0], parts[part]):
            if meanings[names[0]] == "nickname":
                return parts
            return {**parts, other: names[0]}
    return {"name": names[0]}


def _holds(layout: Layout, column: int, part: int) -> bool:
    rows = [row.cells for row in layout.body if column in row.cells and part in row.cells]
    held = sum(set(words(row[part])) < set(words(row[column])) for row in rows)
    return 2 * held >= len(rows)


def _guess_names(layout: Layout, meanings: Mapping[int, str], notes: list[str]) -> int:
    filled = sorted({column for row in layout.body for column in row.cells} - meanings.keys())
    columns = [column for column in filled if most(layout.values(column), looks_like_name)]
    if len(filled) == 1 and any(map(looks_like_name, layout.values(filled[0]))):
        columns = filled
    if layout.heading:
        said = {column: set(words(layout.heading.cells.get(column, ""))) for column in columns}
        columns = [c for c in columns if "name" in said[c] and not said[c] & _NOT_A_PLAYER]
    elif len(columns) > 1 and _are_names_then_clubs(layout, columns):
        columns = columns[:1]
    if not columns:
        raise _no_names(layout)
    if len(columns) > 1:
        raise _ambiguous(layout, columns)
    if any(len(row.cells) > 1 for row in layout.body):
        others = "" if layout.heading else " Without headings, no other column was read."
        source = layout.title(columns[0])
        notes.append(f"The names were taken from {source}, which is a guess.{others}")
    return columns[0]


def _are_names_then_clubs(layout: Layout, columns: Sequence[int]) -> bool:
    """Full names come first, and the other columns have the gaps and repeats of clubs."""
    names, *others = map(layout.values, columns)
    return (
        " " in layout.body[0].cells.get(columns[0], "")
        and most(names, lambda name: " " in name)
        and all(4 * len(set(values)) <= 3 * len(set(names)) for values in others)
    )


def _no_names(layout: Layout) -> RuleBroken:
    row = layout.heading or layout.body[0]
    found = ", ".join(f'"{excerpt(cell, 40)}"' for cell in list(row.cells.values())[:30])
    lead = "The columns are" if layout.heading else "The first row holds"
    detail = f"No column of names was found. {lead}: {found}. {_ADD_HEADINGS}"
    return RuleBroken("no_names_column", detail)


def _ambiguous(layout: Layout, columns: Sequence[int]) -> RuleBroken:
    titles = " or ".join(
        f'{layout.title(column)} (such as "{excerpt(value, 40)}")'
        for column in columns[:4]
        for value in layout.values(column)[:1] or [""]
    )
    remedy = (
        "Choose the column, or rename the others."
        if layout.heading
        else 'Choose the columns, or add a first line of headings, such as "Name, Club" or '
        '"Last name, First name", or just "Name" if each line is one name.'
    )
    return RuleBroken("ambiguous_columns", f"The names could be in {titles}. {remedy}")
