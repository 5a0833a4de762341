"""Brings a large tournament in, or takes it out, in steps that keep no save waiting long.

SQLite has one writer, so thousands of matches cannot go in one transaction. Meanwhile they belong
to a tournament that nothing shows: one with no salt. A last transaction reveals it, or a first one
hides it. Whatever a kill leaves hidden is cleared at the next start.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress

from sqlalchemy import Connection, delete, func, select

from scorepad import effort
from scorepad.errors import Unavailable
from scorepad.i18n import t
from scorepad.store.database import Database
from scorepad.store.locks import Taken, lock
from scorepad.store.models import Base, activity, matches, tournaments

NO_SALT = ""
IS_SHOWN = tournaments.c.salt.is_distinct_from(NO_SALT)
"""It holds for a lone match too, in an outer join."""
MATCHES_A_STEP = 25
ROWS_A_STEP = 400

_PATIENCE_SECONDS = 600


@contextmanager
def hiding(database: Database, wait: float = _PATIENCE_SECONDS) -> Iterator[None]:
    """Only within this may a tournament be hidden. What is still hidden at its end is deleted."""
    try:
        held = database.file and lock(database.file.with_name("import.lock"), wait=wait)
    except Taken:
        detail = t("Another import is taking very long. Try again once it has ended.")
        raise Unavailable("server_busy", detail) from None
    with closing(held) if held else nullcontext():
        _clear(database)
        try:
            yield
        except BaseException:
            # If the database is what failed, the next start sees to it.
            with suppress(Unavailable):
                _clear(database)
            raise
        _clear(database)


def clear_hidden(database: Database) -> None:
    """At a start. Another process may be in the middle of an import, and is left to it."""
    with suppress(Unavailable):
        if _hidden(database):
            with hiding(database, wait=0):
                pass
            database.vacuum()


def strip(connection: Connection, tournament_id: str, *, keep_activity: bool = False) -> None:
    """Delete all that refers to a tournament or its matches, but those and their changes."""
    own = select(matches.c.id).filter_by(tournament_id=tournament_id)
    kept = ("matches", "changes", "activity") if keep_activity else ("matches", "changes")
    for table in reversed(Base.metadata.sorted_tables):
        for key in () if table.name in kept else table.foreign_keys:
            if key.references(tournaments):
                connection.execute(delete(table).where(key.parent == tournament_id))
            elif key.references(matches):
                connection.execute(delete(table).where(key.parent.in_(own)))


def _hidden(database: Database) -> list[str]:
    with database.connect() as connection:
        return list(connection.scalars(select(tournaments.c.id).filter_by(salt=NO_SALT)))


def _clear(database: Database) -> None:
    for hidden in _hidden(database):
        with database.connect() as connection:
            serials = connection.scalars(
                select(matches.c.serial).filter_by(tournament_id=hidden)
            ).all()
            last = connection.scalar(
                select(func.max(activity.c.number)).filter_by(tournament_id=hidden)
            )
        for start in effort.tracked("storing", range(0, len(serials), MATCHES_A_STEP)):
            some = matches.c.serial.in_(serials[start : start + MATCHES_A_STEP])
            with database.step() as connection:
                connection.execute(delete(matches).where(some))
        for number in range(ROWS_A_STEP, last or 0, ROWS_A_STEP):
            early = activity.c.number <= number
            with database.step() as connection:
                connection.execute(delete(activity).filter_by(tournament_id=hidden).where(early))
        with database.write() as connection:
            connection.execute(delete(tournaments).filter_by(id=hidden))
