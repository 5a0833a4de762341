"""Records what happens in an event, in the transaction that causes it.

Every caller holds the lock of the tournament's row. So items are numbered in the order of their
commits, and of two saves that race to finish a round, the later sees the earlier.
"""

from sqlalchemy import Connection, bindparam, exists, func, insert, select

from scorepad.reports.activity import ActivityData, ActivityType
from scorepad.services.ids import new_id
from scorepad.services.state.formats import is_open
from scorepad.services.state.match_rows import MatchRow
from scorepad.store.models import activity, matches, rounds, timestamp
from scorepad.store.prepared import Prepared

_EVENT = bindparam("tournament", type_=activity.c.tournament_id.type)
_ROUND = bindparam("round", type_=rounds.c.number.type)
_HIGHEST = func.coalesce(func.max(activity.c.number), 0)
_SO_FAR = select(_HIGHEST.label("number")).where(activity.c.tournament_id == _EVENT)
_LAST = Prepared(_SO_FAR)
_APPEND = Prepared(
    insert(activity).inline().values(tournament_id=_EVENT, number=_SO_FAR.scalar_subquery() + 1),
    ("id", "type", "timestamp", "data"),
)
_WITH_NO_TABLE_OPEN = Prepared(
    select(*rounds.c["format", "ended"]).where(
        rounds.c.tournament_id == _EVENT,
        rounds.c.number == _ROUND,
        ~exists().where(
            matches.c.tournament_id == _EVENT,
            matches.c.round_number == _ROUND,
            matches.c.withdrawn.is_(False),
            matches.c.status != "finished",
        ),
    )
)


def last_number(connection: Connection, tournament_id: str) -> int:
    [(number,)] = _LAST.run(connection, tournament=tournament_id)
    return int(number)


def record(
    connection: Connection, tournament_id: str, type_: ActivityType, data: ActivityData
) -> None:
    _APPEND.run(
        connection,
        tournament=tournament_id,
        id=new_id(),
        type=type_,
        timestamp=timestamp(),
        data={"tournament": tournament_id, **data},
    )


def record_if_round_finished(connection: Connection, tournament_id: str, number: int) -> None:
    """For a round that was being played until now. What changed that has been written."""
    if row := _WITH_NO_TABLE_OPEN.first(connection, tournament=tournament_id, round=number):
        format_, ended = row
        if ended or not is_open(format_):
            record(connection, tournament_id, "round.finished", {"round": number})


def record_result(connection: Connection, match: MatchRow, *, was_finished: bool) -> None:
    """For a tournament's match that has gained, changed or lost its result, or was withdrawn."""
    number, result = match.round_number or 0, None if match.withdrawn else match.result
    if was_finished or result:
        data: ActivityData = {
            "round": number,
            "table": match.table_number or 0,
            "match": match.id,
            "revision": match.revision,
            "status": "withdrawn" if match.withdrawn else match.status,
            "seats": result["seats"] if result else [],
        }
        type_: ActivityType = "match.corrected" if was_finished else "match.finished"
        record(connection, match.scope, type_, data)
    if not was_finished:
        record_if_round_finished(connection, match.scope, number)
