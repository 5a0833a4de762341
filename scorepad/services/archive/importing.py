"""Imports a tournament. It is built and checked in a scratch database, so saves go on meanwhile."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, delete, exc, insert, select, update

from scorepad.errors import Conflict, Invalid
from scorepad.fields import Json
from scorepad.games.catalogue import compiled
from scorepad.i18n import t
from scorepad.reports.tournaments import TournamentReport
from scorepad.services.access import ADMIN
from scorepad.services.app_state import AppState
from scorepad.services.archive.activity import keep_webhooks
from scorepad.services.archive.club_transfers import (
    add_missing_finishes,
    joining_the_club,
)
from scorepad.services.archive.exporting import TABLES
from scorepad.services.archive.seasons import rejoin, seasons_of
from scorepad.services.archive.staging import Staged, make_way, reveal, stage
from scorepad.services.archive.verify_match import UNREADABLE, entries_after, faults_of
from scorepad.services.archive.verify_people import link_faults
from scorepad.services.archive.verify_tournament import tournament_faults
from scorepad.services.grove.cards import StoredCard
from scorepad.services.ids import create_key, ensure_table_keys, new_id, secret_of
from scorepad.services.matches.definitions import adopt_games
from scorepad.services.matches.scoring import result_of
from scorepad.services.receipts import Receipt, once, was_answered
from scorepad.services.state.catalogue import StoredCatalogue, keep_definition
from scorepad.services.state.formats import pinned_games, read_formats
from scorepad.services.state.people import lock_people
from scorepad.services.state.tournament import lock_matches, read_stamp
from scorepad.services.tournaments.rooms import drop_keys_outside_rooms
from scorepad.services.tournaments.tournaments import read_tournament
from scorepad.store.copying import as_stored, scratch_database
from scorepad.store.database import advisory_lock
from scorepad.store.hidden_events import IS_SHOWN, hiding
from scorepad.store.models import (
    activity,
    changes,
    definitions,
    finishes,
    keys,
    matches,
    people,
    players,
    rounds,
    tournaments,
)

_NUMEROUS = {"player": players, "activity": activity, "finish": finishes}


@dataclass(frozen=True, slots=True)
class Record:
    """One line of an export, of a valid shape."""

    at: str
    """A pointer to it: its line, and its kind."""
    kind: str
    columns: Json


def import_tournament(
    app: AppState,
    records: Iterable[Record],
    receipt: Receipt | None = None,
    *,
    replace: bool = False,
) -> tuple[TournamentReport, str]:
    """The tournament, and its organiser's key. The first record is the tournament's own."""
    first = next(rest := iter(records))
    tournament_id = str(first.columns["id"])
    if _is_to_do(app, tournament_id, receipt, replace):
        seasons = first.columns.pop("seasons")
        with scratch_database() as scratch:
            _build(scratch, first, rest)
            with hiding(app.database):
                # The same file may have been imported while this one was read.
                if _is_to_do(app, tournament_id, receipt, replace):
                    _store(app, scratch, seasons, receipt, replace)
    with app.database.connect() as connection:
        read_stamp(connection, tournament_id)
        key = secret_of(connection, tournament_id=tournament_id, role="organiser")
    return read_tournament(app, ADMIN, tournament_id), key


def _is_to_do(app: AppState, tournament_id: str, receipt: Receipt | None, replace: bool) -> bool:
    with app.database.read() as connection:
        if was_answered(connection, receipt):
            return False
        _salt_here(connection, tournament_id, replace)
    return True


def _salt_here(connection: Connection, tournament_id: str, replace: bool) -> str | None:
    """That of the version to be replaced, if there is one."""
    query = select(*tournaments.c["name", "salt"]).filter_by(id=tournament_id).where(IS_SHOWN)
    here = connection.execute(query).first()
    if here and not replace:
        raise Conflict(
            "tournament_exists",
            t(
                "This tournament is here already, as {name}. "
                "Import it with replace to put the file's version in its place; a backup is made "
                "first.",
                name=here.name,
            ),
        )
    return str(here.salt) if here else None


def _store(
    app: AppState,
    scratch: Connection,
    seasons: dict[str, str | None],
    receipt: Receipt | None,
    replace: bool,
) -> None:
    tournament_id = scratch.execute(select(tournaments.c.id)).scalar_one()
    staged = stage(app, scratch, tournament_id)
    with app.database.write() as connection:
        lock_people(connection)
        advisory_lock(connection, tournament_id)
        seasons |= seasons_of(connection, tournament_id)

        def create() -> dict[str, str]:
            salt = _salt_here(connection, tournament_id, replace)
            with joining_the_club(scratch, connection, tournament_id, is_here=bool(salt)):
                return _copy_in(app, scratch, connection, salt, staged)

        once(connection, receipt, create)
        rejoin(connection, tournament_id, seasons)


def _build(scratch: Connection, first: Record, rest: Iterable[Record]) -> None:
    tournament_id, epoch, cursor = str(first.columns["id"]), new_id(), 0
    scratch.execute(insert(tournaments), first.columns | {"epoch": epoch, "salt": new_id()})
    for record in rest:
        columns = {**record.columns, "tournament_id": tournament_id}
        try:
            if record.kind == "match":
                cursor += 1
                _add_match(scratch, columns | {"epoch": epoch, "cursor": cursor}, record.at)
            elif record.kind == "definition":
                keep_definition(scratch, columns["game"])
            elif record.kind in _NUMEROUS:
                as_stored(_NUMEROUS[record.kind], [columns]).add_to(scratch)
            elif record.kind == "person":
                scratch.execute(insert(people), record.columns)
            elif record.kind == "card":
                card = StoredCard(id=new_id(), scope=tournament_id, **columns)
                scratch.execute(insert(TABLES["card"]), card.columns())
            else:
                scratch.execute(insert(TABLES[record.kind]), columns)
        except exc.IntegrityError:
            detail = t("This repeats an id or a number, or names a player who is not in the file.")
            raise Invalid.listing([(record.at, detail)]) from None
    scratch.execute(update(tournaments).values(cursor=cursor))
    _settle_rounds(scratch)
    add_missing_finishes(scratch)
    if faults := [*tournament_faults(scratch, tournament_id), *link_faults(scratch)]:
        raise Invalid.listing([("", t("The export does not add up.") + " " + it) for it in faults])


def _add_match(scratch: Connection, match: Json, at: str) -> None:
    history = [
        change | {"match_id": match["id"], "revision": revision}
        for revision, change in enumerate(match.pop("changes"), 1)
    ]
    match |= entries_after(history)
    try:
        match["status"] = match["sheet"]["status"]
        match["result"] = result_of(match["sheet"], match["players"], match["options"])
        faults = list(faults_of(match, history, StoredCatalogue(scratch)))
    except UNREADABLE:
        faults = [t("Its sheet or its entries cannot be read.")]
    if faults:
        raise Invalid.listing([(at, fault) for fault in faults])
    as_stored(matches, [match]).add_to(scratch)
    as_stored(changes, history).add_to(scratch)


def _settle_rounds(scratch: Connection) -> None:
    stored = scratch.execute(select(*rounds.c["number", "format"]).order_by("number")).all()
    if not stored:
        raise Invalid.at("", t("The export has no rounds. Export the tournament again."))
    entered = set(scratch.scalars(select(players.c.number)))
    games = StoredCatalogue(scratch)
    for row, format_ in zip(
        stored, read_formats([row.format for row in stored], games), strict=True
    ):
        for game in pinned_games(format_, games):
            keep_definition(scratch, game)
        outlook = scratch.scalar(select(rounds.c.outlook).filter_by(number=row.number))
        # A plan for a roster that has changed since would not be used.
        planned = (
            player for later in outlook or () for t in later["tables"] for player in t["players"]
        )
        dropped = {} if entered.issuperset(planned) else {"outlook": None}
        scratch.execute(update(rounds).filter_by(number=row.number), {"format": format_} | dropped)


def _copy_in(
    app: AppState, scratch: Connection, connection: Connection, salt: str | None, staged: Staged
) -> dict[str, str]:
    tournament_id = scratch.execute(select(tournaments.c.id)).scalar_one()
    if salt:
        _take_over(scratch, connection, tournament_id, salt)
        make_way(app, connection, tournament_id, staged)
    else:
        create_key(scratch, "organiser", tournament_id=tournament_id)
    drafts = scratch.scalars(select(rounds.c.draft)).all()
    tables = {table["number"] for draft in drafts for table in draft or ()}
    ensure_table_keys(
        scratch, tournament_id, {*tables, *scratch.scalars(select(matches.c.table_number))}
    )
    drop_keys_outside_rooms(scratch, tournament_id)
    # Apart from the other rows, as this server may have some of them already.
    versions = scratch.execute(select(*definitions.c["definition", "version"]).order_by("version"))
    adopt_games(connection, [compiled(*version) for version in versions], tournament_id)
    scratch.execute(delete(definitions))
    try:
        reveal(scratch, connection, staged)
    except exc.IntegrityError:
        raise Conflict(
            "id_reused",
            t(
                "Another tournament here has a player or a match with one of this file's ids. "
                "Delete that tournament first, or import on another server."
            ),
        ) from None
    return {"tournament": tournament_id}


def _take_over(scratch: Connection, connection: Connection, tournament_id: str, salt: str) -> None:
    """The import takes the keys and salt of the version that is here, so tablets carry on."""
    # Matches first, in the order that a save takes its locks.
    lock_matches(connection, matches.c.tournament_id == tournament_id)
    connection.execute(select(tournaments.c.id).filter_by(id=tournament_id).with_for_update())
    held = connection.execute(select(keys).filter_by(tournament_id=tournament_id)).mappings()
    entered = {None, *scratch.scalars(select(players.c.id))}
    scratch.execute(insert(keys), [dict(key) for key in held if key["player_id"] in entered])
    keep_webhooks(connection, scratch, tournament_id)
    scratch.execute(update(tournaments).values(salt=salt))
