"""Brings stored outcomes and ratings up to date, when somebody is about to read them.

Saves only leave notes. A step here is worked out in a read, and written only if no other process
has taken a step meanwhile. Steps are small, so no save waits long, however much is out of date.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from operator import itemgetter
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from scorepad.errors import Unavailable
from scorepad.i18n import t
from scorepad.services.app_state import AppState
from scorepad.services.club.outcomes import stored_outcomes, true_outcomes
from scorepad.services.club.rating_model import NEWCOMER, Rater
from scorepad.services.club.settings import ClubState, read_club
from scorepad.services.heavy import jobs
from scorepad.services.ids import new_id
from scorepad.store.database import Database
from scorepad.store.models import club, matches, outcomes, recounts
from scorepad.store.prepared import Prepared
from scorepad.store.stored import StoredRating

_NOTES_A_STEP = 200
_OUTCOMES_A_STEP = 400
_FEW_ROWS = 200
_PATIENT_THREADS = 2
_PATIENCE_SECONDS = 5.0
_GLANCE_SECONDS = 0.1

_THE_ROW = (outcomes.c.person == bindparam("who"), outcomes.c.position == bindparam("at"))
_LAST_NOTE = Prepared(select(func.max(recounts.c.serial)))
_LATEST = (
    select(outcomes.c.ratings)
    .where(outcomes.c.person == bindparam("who"), outcomes.c.position < bindparam("at"))
    .where(outcomes.c.rated)
    .order_by(outcomes.c.position.desc())
    .limit(1)
)
_LATEST_IN_POOL = (
    Prepared(_LATEST),
    Prepared(_LATEST.where(outcomes.c.game == bindparam("name"))),
    Prepared(_LATEST.where(outcomes.c.variant == bindparam("name"))),
)


class _Turns:
    """Threads take turns, or each would do the same work and all but one throw it away.

    Only a few wait out a long turn. A hall of phones would take every thread from the tablets.
    """

    def __init__(self) -> None:
        self._working = threading.Lock()
        self._patient = threading.Semaphore(_PATIENT_THREADS)
        self._began = monotonic()

    @contextmanager
    def take(self) -> Iterator[None]:
        # The glance lets a thread that came at the same moment note that its turn has begun.
        if not self._patient.acquire(timeout=_GLANCE_SECONDS) and not self._patient.acquire(
            timeout=max(0.0, self._began + _PATIENCE_SECONDS - monotonic())
        ):
            raise Unavailable(
                "catching_up",
                t("Records and ratings are being worked out again. Try again in a moment."),
            )
        try:
            with self._working:
                self._began = monotonic()
                yield
        finally:
            self._patient.release()


_turns = WeakKeyDictionary[Database, _Turns]()


class _Step(NamedTuple):
    writes: list[Callable[[Connection], None]]
    """Each is a transaction of its own."""
    unrated_from: int | None


@contextmanager
def up_to_date(app: AppState) -> Iterator[tuple[Connection, ClubState]]:
    """A read that reflects all that was saved before it was asked for."""
    last_note = None
    while True:
        with app.database.read() as connection:
            state = read_club(connection)
            if last_note is None:
                last_note = _LAST_NOTE.run(connection)[0][0] or 0
            # Until there is a person, there is no club and nothing to count.
            if not (state.progress and (last_note or _needs_rating(state))):
                yield connection, state
                return
        with _turns.setdefault(app.database, _Turns()).take():
            # One note can prove to be a correction long ago, after which all is rated again.
            if not _is_far_behind(app.database):
                _catch_up(app, last_note, rates=False)
            if _is_far_behind(app.database):
                jobs.run(app, _catch_up, last_note, lane="staff", share=("catching up", last_note))
            else:
                _catch_up(app, last_note)
        last_note = 0


def _needs_rating(state: ClubState) -> bool:
    return state.ratings and state.unrated_from is not None


def _is_far_behind(database: Database) -> bool:
    with database.read() as connection:
        state = read_club(connection)
        behind = [
            select(recounts.c.serial),
            select(matches.c.id).where(
                matches.c.tournament_id.in_(select(recounts.c.tournament_id))
            ),
        ]
        if _needs_rating(state):
            behind.append(
                select(outcomes.c.person).where(outcomes.c.position >= state.unrated_from)
            )
        return any(connection.execute(it.offset(_FEW_ROWS).limit(1)).first() for it in behind)


def _catch_up(app: AppState, last_note: int, rates: bool = True) -> None:
    database, rater, mine = app.database, None, None
    while True:
        with database.read() as connection:
            state = read_club(connection)
            if step := _recount(connection, state, last_note):
                rater = None
            elif start := rates and _needs_rating(state) and state.unrated_from:
                earlier = partial(_stored_rating, connection, start)
                # What it remembers holds only while nobody else has written.
                rater = rater if rater and mine == state.progress else Rater(earlier)
                rater.earlier = earlier
                step = _rate(connection, rater, start)
            else:
                return
        mine = _write(database, step, state.progress)


def _write(database: Database, step: _Step, progress: str | None) -> str | None:
    """The club's new `progress`, or None if somebody else has written meanwhile."""
    for write in step.writes:
        claim = update(club).filter_by(progress=progress).returning(club.c.id)
        with database.write() as connection:
            progress = new_id()
            claimed = {"progress": progress, "unrated_from": step.unrated_from}
            if not connection.scalar(claim, claimed):
                return None
            write(connection)
    return progress


def _recount(connection: Connection, state: ClubState, last_note: int) -> _Step | None:
    """Answer the oldest notes: those of one event, or those of some matches."""
    oldest = select(recounts).where(recounts.c.serial <= last_note).order_by(recounts.c.serial)
    if not (notes := connection.execute(oldest.limit(_NOTES_A_STEP)).all()):
        return None
    which: ColumnElement[bool]
    if event := notes[0].tournament_id:
        notes = [note for note in notes if note.tournament_id == event]
        which = matches.c.tournament_id == event
    else:
        notes = [note for note in notes if note.match_id]
        which = matches.c.id.in_({note.match_id for note in notes})
    stored = {it[:2]: it for it in stored_outcomes(connection, which)}
    true = {it[:2]: it for it in true_outcomes(connection, which)}
    gone = [it for key, it in stored.items() if true.get(key) != it]
    new = [it for key, it in true.items() if stored.get(key) != it]

    def write(start: int, connection: Connection) -> None:
        end = start + _OUTCOMES_A_STEP
        if keys := [{"who": it.person, "at": it.position} for it in gone[start:end]]:
            connection.execute(delete(outcomes).where(*_THE_ROW), keys)
        if rows := new[max(0, start - len(gone)) : max(0, end - len(gone))]:
            connection.execute(insert(outcomes), [it._asdict() for it in rows])
        if end > len(gone) + len(new):
            answered = recounts.c.serial.in_([note.serial for note in notes])
            connection.execute(delete(recounts).where(answered))

    writes: list[Callable[[Connection], None]] = [
        partial(write, start) for start in range(0, len(gone) + len(new) + 1, _OUTCOMES_A_STEP)
    ]
    moved = (it.position for it in (*gone, *new) if it.rated)
    return _Step(writes, min(filter(None, (state.unrated_from, *moved)), default=None))


def _rate(connection: Connection, rater: Rater, start: int) -> _Step:
    """Rate the next matches from the position `start`."""
    columns = outcomes.c["position", "game", "variant", "seats"]
    later = select(*columns).where(outcomes.c.position >= start, outcomes.c.rated)
    rows = connection.execute(later.order_by(outcomes.c.position).limit(_OUTCOMES_A_STEP)).all()
    # The last match's rows may have been cut short, so the next step begins with it.
    rest = rows[-1].position if len(rows) == _OUTCOMES_A_STEP else None
    firsts = (next(same) for position, same in groupby(rows, itemgetter(0)) if position != rest)
    rated = [
        {"who": person, "at": position, "ratings": ratings}
        for position, game, variant, seats in firsts
        for person, ratings in rater.rate(game, variant, seats).items()
    ]

    def write(connection: Connection) -> None:
        if rated:
            connection.execute(update(outcomes).where(*_THE_ROW), rated)

    return _Step([write], rest)


def _stored_rating(
    connection: Connection, before: int, person: str, pool: int, name: str
) -> StoredRating:
    found = _LATEST_IN_POOL[pool].first(connection, who=person, at=before, name=name)
    mu, sigma, played = found[0][pool] if found else NEWCOMER
    return mu, sigma, played
