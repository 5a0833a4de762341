from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

from scorepad.errors import RuleBroken
from scorepad.spreadsheets.reading.files import open_grids
from scorepad.spreadsheets.reading.grid import Grid
from scorepad.spreadsheets.roster.columns import find_columns
from scorepad.spreadsheets.roster.layout import Layout, find_layout, unfolded
from scorepad.spreadsheets.roster.model import Roster, Skipped
from scorepad.spreadsheets.roster.players import PlayerReader

_SAMPLE_ROWS = 5


def read_roster(
    data: bytes,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    sheet: str | None = None,
    header_line: int | None = None,
    columns: Mapping[str, int | None] | None = None,
) -> Roster:
    """Read pasted lines, separated text or an .xlsx workbook. What is not given is worked out.

    `separator=""` reads whole lines, and `header_line=0` says that there are no headings.
    `columns` gives fields their columns, from 0, or None to leave a field out.
    """
    grids = open_grids(data, encoding=encoding, separator=separator, sheet=sheet)
    layout = find_layout(grids, header_line)
    if separator != "" and not any((columns or {}).values()):
        layout = unfolded(layout, grids)
    preview = _preview(layout, grids)
    notes = list(_file_notes(layout, grids))
    try:
        reader = PlayerReader(layout, find_columns(layout, columns or {}, notes), notes)
        reader.read(islice(layout.grid.rows(), len(layout.above), None))
        if not reader.players:
            raise RuleBroken("no_players", "The list has headings but no names. Add the players.")
    except RuleBroken as refusal:
        refusal.extra.update(preview)
        raise
    titles = [] if layout.heading else layout.above
    skipped = (
        *(Skipped(row.line, str(row), "This is a title.") for row in titles),
        *reader.skipped,
    )
    return Roster(tuple(reader.players), skipped, tuple(notes), reader.columns, **preview)


def _preview(layout: Layout, grids: Sequence[Grid]) -> dict[str, Any]:
    grid, heading, width = layout.grid, layout.heading, layout.width
    return {
        "encoding": grid.encoding,
        "separator": grid.separator,
        "sheet": grid.sheet,
        "sheets": tuple(each.sheet for each in grids if each.sheet is not None),
        "header_line": heading.line if heading else 0,
        "headers": heading.listed(width) if heading else ("",) * width,
        "sample": tuple(row.listed(width) for row in layout.body[:_SAMPLE_ROWS]),
    }


def _file_notes(layout: Layout, grids: Sequence[Grid]) -> Iterator[str]:
    grid, heading = layout.grid, layout.heading
    if grid.guessed:
        yield (
            f"The file does not say how it is encoded, and was read as {grid.encoding}. "
            "If any letters look wrong, choose another encoding."
        )
    gaps = [below.line - row.line > 1 for row, below in pairwise(grid.top)]
    if not layout.above and len(gaps) > 1 and gaps[0] and not any(gaps[1:]):
        yield f'"{grid.top[0]}" stands apart and was read as a player. If it is a title, remove it.'
    if others := [f'"{each.sheet}"' for each in grids if each.sheet != grid.sheet]:
        yield f'Only the sheet "{grid.sheet}" was read, not {", ".join(others)}.'
    if heading and (above := [f'"{row}"' for row in layout.above[:-1]]):
        yield f"Left out above the headings on line {heading.line}: {', '.join(above[:6])}."
