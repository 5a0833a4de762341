"""What an export carries for ratings: the people it links, and the order in which matches finished.

A person is known by their id alone, so a namesake on the importing server is never joined.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import Connection, delete, func, insert, select, update

from scorepad.services.club.people import require_room_for_people
from scorepad.services.recounts import recount_event, touch_club, uncount
from scorepad.services.state.people import PEOPLE, find_people
from scorepad.store.copying import Rows
from scorepad.store.erasing.names import Traces, erase
from scorepad.store.models import changes, finishes, matches, people, players


def club_records(connection: Connection, tournament_id: str) -> Iterator[Mapping[str, object]]:
    linked = select(players.c.person).filter_by(tournament_id=tournament_id)
    for person in connection.execute(PEOPLE.where(people.c.id.in_(linked)).order_by("id")):
        yield {"person": person._asdict()}
    for match_id in _finishes(connection, tournament_id):
        yield {"finish": {"match_id": match_id}}


def _finishes(connection: Connection, tournament_id: str) -> dict[str, int]:
    query = select(*finishes.c["match_id", "serial"]).join(matches).order_by(finishes.c.serial)
    return dict(connection.execute(query.where(matches.c.tournament_id == tournament_id)).all())


def add_missing_finishes(scratch: Connection) -> None:
    """An older export tells when a match finished only by the time of its first result."""
    unlisted = (
        select(matches.c.id)
        .join(changes)
        .where(changes.c.result.is_not(None), matches.c.id.not_in(select(finishes.c.match_id)))
        .group_by(matches.c.id)
        .order_by(func.min(changes.c.at), matches.c.serial)
    )
    scratch.execute(insert(finishes).from_select(["match_id"], unlisted))


@contextmanager
def joining_the_club(
    scratch: Connection, connection: Connection, tournament_id: str, is_here: bool
) -> Iterator[None]:
    """Goes around the copying of an import, and the deleting of any version that it replaces."""
    has_people = _meet_people(scratch, connection)
    finished = scratch.scalars(select(finishes.c.match_id).order_by(finishes.c.serial)).all()
    scratch.execute(delete(finishes))
    before = _finishes(connection, tournament_id) if is_here else {}
    if before:
        uncount(connection, matches.c.tournament_id == tournament_id)
    yield
    # Those that were here keep their place among the other matches of their day.
    kept = [(it, before[it]) for it in finished if it in before]
    Rows(finishes, ("match_id", "serial"), kept).add_to(connection)
    Rows(finishes, ("match_id",), [(it,) for it in finished if it not in before]).add_to(connection)
    if has_people:
        recount_event(connection, tournament_id)
        touch_club(connection)


def _meet_people(scratch: Connection, connection: Connection) -> bool:
    """Leave in `scratch` only the people who are new here. False if it links nobody."""
    ids = scratch.scalars(select(people.c.id)).all()
    known = find_people(connection, ids)
    for person_id, here in known.items():
        if here.erased:
            theirs = scratch.scalars(select(players.c.id).filter_by(person=person_id)).all()
            erase(scratch, Traces(here.name, [person_id], theirs, {}))
        if here.id != person_id:
            scratch.execute(update(players).filter_by(person=person_id).values(person=here.id))
    scratch.execute(delete(people).where(people.c.id.in_(known)))
    if len(ids) > len(known):
        require_room_for_people(connection, len(ids) - len(known))
    return bool(ids)
