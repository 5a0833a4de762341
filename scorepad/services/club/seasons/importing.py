"""Brings a spreadsheet's nights into a season. A night that is there already is left alone."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from datetime import date

from sqlalchemy import Connection, delete, select

from scorepad import effort
from scorepad.errors import Invalid, RuleBroken
from scorepad.i18n import listed, t, translated
from scorepad.i18n.dates import long_day
from scorepad.reports.people import PersonTag
from scorepad.services.app_state import AppState
from scorepad.services.club.people import add_people, people_by_name, require_room_for_people
from scorepad.services.club.seasons.imported_privacy import following_seasons
from scorepad.services.club.seasons.nights import insert_night, join_season, require_room
from scorepad.services.club.seasons.played_nights import games_played, play_night, store_night
from scorepad.services.club.seasons.rows import NightRow, editing_season, find_season, nights_of
from scorepad.services.ids import digest
from scorepad.services.receipts import Receipt, once
from scorepad.services.state.languages import speaking
from scorepad.services.state.people import find_people
from scorepad.services.tournaments.tournaments import delete_tournament
from scorepad.spreadsheets.reading.matching import spelling
from scorepad.spreadsheets.season.model import SeasonSheet, SheetNight, SkippedLine
from scorepad.store.copying import scratch_database
from scorepad.store.models import nights

NEW_PERSON = "new"
_FEW_MATCHES = 20
_BROUGHT_IN = ("added", "replaced")


@dataclass(frozen=True, slots=True)
class ImportedNight:
    name: str
    date: str | None
    players: int
    matches: int
    status: str
    """`added` or `replaced`. Left alone are `same`, which was imported before; `changed`, which
    was imported with other results; and `taken`, whose date or name is another event's."""


@dataclass(frozen=True, slots=True)
class ImportedName:
    name: str
    person: str | None
    """In a preview, None is somebody who would be added to the people."""
    new: bool


@dataclass(frozen=True, slots=True)
class ImportedGame:
    title: str
    lowest_wins: bool


@dataclass(frozen=True, slots=True)
class SeasonImport:
    layout: str
    cells: str | None
    events: tuple[ImportedNight, ...]
    people: tuple[ImportedName, ...]
    """Those of the nights that are brought in."""
    games: tuple[ImportedGame, ...]
    notes: tuple[str, ...]
    skipped: tuple[SkippedLine, ...]
    sheet: str | None
    sheets: tuple[str, ...]
    encoding: str | None


def import_sheet(
    app: AppState,
    season_id: str,
    sheet: SeasonSheet,
    chosen: Mapping[str, str],
    *,
    replace: bool,
    dry_run: bool,
) -> SeasonImport:
    """`chosen` says who a name is: a person's id, or "new".

    All that could refuse the file is checked first. Each night is then stored by itself, so that
    saves go on meanwhile, and an import that was cut short is finished by sending it again.
    """
    with app.database.read() as connection:
        language = find_season(connection, season_id).language
        wanted = [(_named_in(language, night), _source(night)) for night in sheet.nights]
        here = nights_of(connection, season_id)
        statuses = [status for status, _ in _sort_out(wanted, here, replace)]
        require_room(len(here) + statuses.count("added"))
        coming = [it for it, own in zip(sheet.nights, statuses, strict=True) if own in _BROUGHT_IN]
        names = list(dict.fromkeys(name for night in coming for name in night.names))
        who = _Who(connection, names, chosen)
        new = {name for name in names if name not in who.ids}
        require_room_for_people(connection, len(new))
    if not dry_run and sum(len(night.tables) + 1 for night in coming) > _FEW_MATCHES:
        effort.heavy_from_here()
    if not dry_run:
        with scratch_database() as scratch:
            for index in effort.tracked("storing", range(len(sheet.nights))):
                if statuses[index] in _BROUGHT_IN:
                    statuses[index] = _store(app, scratch, season_id, wanted, index, who, replace)
    games = {(table.game, table.lowest_wins) for it in sheet.nights for table in it.tables}
    return SeasonImport(
        layout=sheet.layout,
        cells=sheet.remarks.cells,
        events=tuple(
            ImportedNight(night.name, night.date, len(night.names), len(night.tables), status)
            for (night, _), status in zip(wanted, statuses, strict=True)
        ),
        people=tuple(ImportedName(name, who.ids.get(name), name in new) for name in names),
        games=tuple(ImportedGame(*game) for game in dict(sorted(games)).items()),
        notes=tuple(sheet.remarks.notes),
        skipped=tuple(sheet.remarks.skipped),
        sheet=sheet.sheet,
        sheets=sheet.sheets,
        encoding=sheet.encoding,
    )


class _Who:
    """Which person each name is. A name that several people have is asked about."""

    def __init__(self, connection: Connection, names: Sequence[str], chosen: Mapping[str, str]):
        said = {spelling(name): person for name, person in chosen.items()}
        known, by_name = find_people(connection, said.values()), people_by_name(connection)
        self.ids: dict[str, str] = {}
        self._apart = {name for name in names if said.get(spelling(name)) == NEW_PERSON}
        unclear: dict[str, list[PersonTag]] = {}
        for name in (name for name in names if name not in self._apart):
            if answer := said.get(spelling(name)):
                if answer not in known:
                    raise Invalid.at(
                        "/people", t("No person has the id that is given for {name}.", name=name)
                    )
                self.ids[name] = known[answer].id
            elif len(namesakes := by_name.get(spelling(name), [])) > 1:
                unclear[name] = namesakes
            elif namesakes:
                self.ids[name] = namesakes[0].id
        if unclear:
            raise RuleBroken(
                "ambiguous_person",
                t(
                    "More than one person is called {name}. Say which is meant, with {example}, "
                    "or merge them first.",
                    name=next(iter(unclear)),
                    example='people={"NAME": "ID"}',
                ),
                names=[{"name": name, "people": people} for name, people in unclear.items()],
            )
        if twice := [it for it, count in Counter(self.ids.values()).most_common(1) if count > 1]:
            both = listed(name for name, person in self.ids.items() if person == twice[0])
            detail = t(
                "{names} would be one person. Spell the name one way in the file.", names=both
            )
            raise Invalid.at("/people", detail)

    def add_missing(self, connection: Connection, names: Sequence[str]) -> dict[str, str]:
        if any(name not in self.ids for name in names):
            # The same file, sent twice at once, may have added them meanwhile.
            listed = people_by_name(connection)
            added = (
                (name, listed.get(spelling(name))) for name in names if name not in self._apart
            )
            self.ids = {name: found[0].id for name, found in added if found} | self.ids
            new = [name for name in names if name not in self.ids]
            self.ids |= dict(zip(new, add_people(connection, new), strict=True))
        return self.ids


def _sort_out(
    wanted: Sequence[tuple[SheetNight, str]], here: Sequence[NightRow], replace: bool
) -> list[tuple[str, NightRow | None]]:
    """Each night's status, with the night of the season that stands for it."""
    sources = {source for _, source in wanted}
    same = {night.source: night for night in here if night.source in sources}
    others = defaultdict(list)
    for night in here:
        if night.source not in same:
            others[night.date or spelling(night.name)].append(night)

    def status(night: SheetNight, source: str) -> tuple[str, NightRow | None]:
        if source in same:
            return "same", same[source]
        if not (rivals := others[night.date or spelling(night.name)]):
            return "added", None
        rival = rivals.pop(0)
        return ("replaced" if replace else "changed") if rival.source else "taken", rival

    return [status(night, source) for night, source in wanted]


def _named_in(language: str | None, night: SheetNight) -> SheetNight:
    """The reader names a night after its day in English, so that `_source` knows no language."""
    if not night.date or night.name != (day := long_day(date.fromisoformat(night.date))):
        return night
    with speaking(language):
        return changed(night, name=str.__str__(translated(day)))


def _source(night: SheetNight) -> str:
    """The same whatever the order of the lines, and however the names are capitalised."""
    tables = (
        (
            spelling(table.game),
            table.lowest_wins,
            sorted((spelling(it.name), it.total, it.tiebreak) for it in table.seats),
        )
        for table in night.tables
    )
    results = sorted((spelling(it.name), it.place, str(it.points)) for it in night.results)
    return digest([spelling(night.name), night.date, sorted(tables), results])


def _store(
    app: AppState,
    scratch: Connection,
    season_id: str,
    wanted: Sequence[tuple[SheetNight, str]],
    index: int,
    who: _Who,
    replace: bool,
) -> str:
    night, source = wanted[index]
    with app.database.read() as connection:
        games = games_played(connection, night)
        language = find_season(connection, season_id).language
    ready = play_night(scratch, night, games, language) if night.tables else None
    with editing_season(app, season_id) as connection:
        status, old = _sort_out(wanted, nights_of(connection, season_id), replace)[index]
        if status not in _BROUGHT_IN:
            return status
        if old:
            connection.execute(delete(nights).filter_by(season_id=season_id, id=old.id))
        if ready:

            def create() -> dict[str, str]:
                store_night(connection, ready, who.add_missing(connection, night.names))
                return {"tournament": ready.id}

            # Its matches are stored once, and so rated once, however many seasons import them.
            played = once(connection, Receipt(digest(["night", source]), source), create)
            with following_seasons(connection, [played["tournament"]]):
                join_season(connection, season_id, played["tournament"], source)
        else:
            people = who.add_missing(connection, night.names)
            results = [
                {"person": people[it.name], "place": it.place}
                | {"points": None if it.points is None else float(it.points)}
                for it in sorted(night.results, key=lambda result: result.place)
            ]
            columns = {"name": night.name, "date": night.date, "results": results}
            insert_night(connection, season_id, columns | {"source": source})
        outdated = old.tournament_id if old else None
        is_wanted = connection.scalar(select(nights.c.id).filter_by(id=outdated).limit(1))
    if outdated and not is_wanted:
        delete_tournament(app, outdated)
    return status
