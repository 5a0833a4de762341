"""Finding the row of headings, however they are spelt."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import islice

from scorepad.spreadsheets.reading.grid import Row

HEADING_ROWS = 25
"""How many rows that hold something are searched for the headings."""

_HEADINGS = 100
_ASIDE = re.compile(r"(?<=.)[(\[（].*")
_FILLER = frozenset(
    "what whats is your please enter the of s and or optional required if any "  # noqa: SIM905
    "der des dein ihr und du de la votre ton et del tu su y e do seu uw je van og och i a".split()
)
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?total(?:s|e|t|es)?|totaal|sum|summe|summa|gesamt|insgesamt|anzahl|count"
    r"|razem|celkem|итого|всего)(?: \w+(?=:| \d))?\W*(?:\d[\d.,]*(?: \w+)?)?",
    re.IGNORECASE,
)


def words(text: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    plain = unicodedata.normalize("NFKD", text[:200]).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def heading_key(heading: str) -> str:
    """Equal for "First name", "FIRST_NAME", "firstName" and "Your first name (required):"."""
    found = words(_ASIDE.sub("", heading[:200].partition("\n")[0]))
    return "".join(word for word in found if word not in _FILLER)


class Vocabulary:
    def __init__(self, headings: Mapping[str, str]) -> None:
        """`headings` gives, for each meaning, its spellings with commas between them."""
        self._meanings = {
            heading_key(spelling): meaning
            for meaning, spellings in headings.items()
            for spelling in spellings.split(",")
        }
        self._meanings.pop("", None)

    def meaning(self, heading: str) -> str | None:
        meaning = self._meanings.get(heading_key(heading))
        if meaning or "/" not in heading:
            return meaning
        # "Nom / Name", on a form in two languages.
        halves = {self._meanings.get(heading_key(half)) for half in heading[:200].split("/", 3)}
        return halves.pop() if len(halves) == 1 else None

    def meanings(self, row: Row) -> dict[int, str]:
        cells = islice(row.cells.items(), _HEADINGS)
        found = ((column, self.meaning(cell)) for column, cell in cells)
        return {column: meaning for column, meaning in found if meaning}


def is_total(row: Row) -> bool:
    first, *others = row.cells.values()
    words_beside = any(re.search(r"[^\W\d]", cell) and cell[0] != "=" for cell in others)
    return bool(_TOTAL.fullmatch(first)) and not words_beside


def repeats(row: Row, heading: Row) -> bool:
    """Whether the headings come again, as where two lists were joined."""
    return row.cells.keys() == heading.cells.keys() and all(
        cell.casefold() == heading.cells[column].casefold() for column, cell in row.cells.items()
    )
