from collections.abc import Iterator, Sequence

from scorepad.fields import Json
from scorepad.games.grove.schemas import PARTY_SIZE
from scorepad.games.pad import Cell, Grid, Pad, Reference, Row

TITLE = "Grove"

_SCORING = Reference(
    "When the Market holds ten cards",
    (
        ("First", "Carry out every effect for the Reveal Phase"),
        ("Then", "Add base scores, effects and the Leader's bonus"),
        ("A tie", "Those tied for the win draw a card and add up again"),
    ),
)


def pad(seats: int, options: Json, entries: Sequence[Json], sheet: Json | None) -> Pad:
    scored = sheet["seats"] if sheet else []
    cards = [[line for line in seat["lines"] if line.get("leader") is False] for seat in scored]
    leaders = [[line for line in seat["lines"] if line.get("leader")] for seat in scored]
    rows = [
        Row(f"Card {index + 1}", cells=tuple(_cell(own, index, "Card") for own in cards))
        for index in range(max([PARTY_SIZE, *map(len, cards)]))
    ]
    rows.append(Row("Leader", cells=tuple(_cell(own, 0, "Leader") for own in leaders)))
    rows.append(Row("Market", "If an effect looks at it", across=_market(entries)))
    rows += _reveal_notes(entries)
    draws = Row("New total", "With the extra card", tuple(_draw(seat, entries) for seat in scored))
    grids = (
        Grid("Party", ("Base", "Effect"), tuple(rows)),
        Grid("Tie-break", ("Total",), (draws,)),
    )
    house_rules = () if options["unique_cards"] else ("A card may appear more than once.",)
    return Pad(TITLE, grids, (_SCORING,), house_rules)


def _cell(lines: Sequence[Json], index: int, unnamed: str) -> Cell:
    if index >= len(lines):
        return Cell()
    line = lines[index]
    name = "" if line["label"] in (unnamed, f"{unnamed} {index + 1}") else line["label"]
    return Cell(("" if line["leader"] else str(line["base"]), str(line["effect"])), name)


def _market(entries: Sequence[Json]) -> str:
    return ", ".join(
        card["name"] for it in entries if it["kind"] == "market" for card in it["cards"]
    )


def _reveal_notes(entries: Sequence[Json]) -> Iterator[Row]:
    for entry in sorted(entries, key=lambda it: it.get("seat", 0)):
        if note := " ".join(entry.get("reveal", "").split()):
            whose = f"Seat {entry['seat']}" if "seat" in entry else "Market"
            yield Row("Reveal", whose, across=note)


def _draw(seat: Json, entries: Sequence[Json]) -> Cell:
    if seat["tiebreak_total"] is None:
        return Cell()
    drawn = sorted(
        (it["round"], it["card"]["name"])
        for it in entries
        if "card" in it and it["seat"] == seat["seat"]
    )
    counted = drawn[: len(seat["tiebreak_lines"]) - sum("leader" in it for it in seat["lines"])]
    return Cell((str(seat["tiebreak_total"]),), ", ".join(name for _, name in counted))
