"""What the tablet on a table should show now."""

from collections.abc import Container
from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy import bindparam, select, update

from scorepad.errors import Unavailable
from scorepad.reports.tournaments import TableNow
from scorepad.services import match_rows
from scorepad.services.access import Caller
from scorepad.services.cache import Tagged, Version
from scorepad.services.desk import read_stamp
from scorepad.services.site import Site
from scorepad.services.timers import report_timer
from scorepad.store.models import keys, matches, rounds, timestamp

# Noting every poll would cost a durable write for each.
_NOTE_EVERY_SECONDS = 20

_MATCH_HERE = select(matches.c.id, matches.c.cursor).where(
    matches.c.tournament_id == bindparam("tournament"),
    matches.c.round_number == bindparam("round"),
    matches.c.table_number == bindparam("table"),
    matches.c.withdrawn.is_(False),
)


def read_table(
    site: Site, caller: Caller, tournament_id: str, number: int, held: Container[str] = ()
) -> Tagged[TableNow]:
    if caller.role == "table":
        if caller.table != number:
            raise caller.refusal(f"the key of table {number}")
        _note_in_touch(site, caller)
    with site.database.read() as connection:
        stamp = read_stamp(connection, tournament_id)
        where = {"tournament": tournament_id, "round": stamp.last_started_round, "table": number}
        here = connection.execute(_MATCH_HERE, where).first()
        etag = Version(stamp.epoch, stamp.revision, here.cursor if here else 0).etag(caller.role)
        if etag in held:
            return Tagged(etag, None)
        match = None
        if here:
            row = match_rows.find_match(connection, here.id)
            if not (stamp.standings_hidden and match_rows.reader_role(caller, row) == "public"):
                [match] = match_rows.report_matches(connection, [row])
        clock = select(rounds.c.timer_seconds, rounds.c.timer_ends_at).filter_by(
            tournament_id=tournament_id, number=stamp.last_started_round
        )
        timer = connection.execute(clock).first()
    report = TableNow(
        number=number,
        event=stamp.name,
        closed=stamp.closed,
        epoch=stamp.epoch,
        round=stamp.last_started_round or None,
        match=match,
        timer=report_timer(*timer) if timer else None,
        extra_seconds=match.extra_seconds if match else 0,
    )
    return Tagged(etag, report)


def _note_in_touch(site: Site, caller: Caller) -> None:
    now = datetime.now(UTC)
    if caller.seen_at:
        since = (now - datetime.fromisoformat(caller.seen_at)).total_seconds()
        if abs(since) < _NOTE_EVERY_SECONDS:
            return
    # A full disk must not stop a tablet from reading.
    with suppress(Unavailable), site.database.write() as connection:
        connection.execute(update(keys).filter_by(id=caller.key_id), {"seen_at": timestamp(now)})
