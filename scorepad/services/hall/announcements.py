"""What the organiser tells the hall. It travels in the polls that screens make anyway."""

from collections.abc import Callable, Iterable
from functools import partial

from sqlalchemy import Connection, delete, func, insert, select

from scorepad import limits
from scorepad.errors import NotFound, RuleBroken
from scorepad.i18n import t, tn
from scorepad.reports.activity import AnnouncementReport
from scorepad.services.access import Caller
from scorepad.services.app_state import AppState
from scorepad.services.ids import new_id
from scorepad.services.receipts import Receipt, once
from scorepad.services.state.activity import record
from scorepad.services.state.rooms import require_room
from scorepad.services.state.tournament import Stamp, editing, read_stamp
from scorepad.store.models import announcements, players

_UP = select(*announcements.c[tuple(AnnouncementReport.__dataclass_fields__)]).order_by(
    announcements.c.serial.desc()
)


def list_announcements(app: AppState, tournament_id: str) -> tuple[AnnouncementReport, ...]:
    # Not a poll's shared look: the standings that carry these may be newer than that.
    stamp = read_stamp(app.database, tournament_id)

    def read() -> tuple[AnnouncementReport, ...]:
        with app.database.connect() as connection:
            return _read(connection, stamp)

    return _kept(app, stamp, read)


def announcements_up(
    app: AppState, connection: Connection, stamp: Stamp
) -> tuple[AnnouncementReport, ...]:
    """Newest first, without names that the viewer may not see. No save makes it read again."""
    return _kept(app, stamp, partial(_read, connection, stamp))


def _kept(
    app: AppState, stamp: Stamp, read: Callable[[], tuple[AnnouncementReport, ...]]
) -> tuple[AnnouncementReport, ...]:
    name = (stamp.id, "announcements", stamp.privacy)
    return app.cache.keep(name, f"{stamp.epoch}-{stamp.revision}", read)


def _read(connection: Connection, stamp: Stamp) -> tuple[AnnouncementReport, ...]:
    privacy = stamp.privacy
    rows = connection.execute(_UP.filter_by(tournament_id=stamp.id)).all()
    if not rows or privacy.names == "full":
        return tuple(AnnouncementReport(*row) for row in rows)
    roster = select(*players.c["number", "name"]).filter_by(tournament_id=stamp.id)
    names = {row.number: row.name for row in connection.execute(roster)}
    return tuple(
        AnnouncementReport(row.id, privacy.reworded(row.text, names), row.room, row.created_at)
        for row in rows
    )


def for_room(
    announced: Iterable[AnnouncementReport], room: str | None
) -> tuple[AnnouncementReport, ...]:
    """Those for every room, and those for this one. Where the room is not known, all of them."""
    return tuple(it for it in announced if room is None or it.room in (None, room))


def announce(
    app: AppState,
    caller: Caller,
    tournament_id: str,
    text: str,
    room: str | None = None,
    receipt: Receipt | None = None,
) -> AnnouncementReport:
    # A closed event still has prizes to hand out, and coats left behind.
    with editing(app, tournament_id, even_if_closed=True) as state:
        connection = state.connection

        def create() -> dict[str, str]:
            up = select(func.count()).where(announcements.c.tournament_id == tournament_id)
            if connection.execute(up).scalar_one() >= limits.ANNOUNCEMENTS:
                raise RuleBroken(
                    "too_many_announcements",
                    tn(
                        "At most {count} announcement can be up. Take some down.",
                        "At most {count} announcements can be up. Take some down.",
                        limits.ANNOUNCEMENTS,
                    ),
                )
            rooms = state.tournament.rooms
            id_, where = new_id(), require_room(rooms, room, "/room")["name"] if room else None
            row = {"id": id_, "tournament_id": tournament_id, "text": text, "room": where}
            connection.execute(insert(announcements), row)
            record(
                connection,
                tournament_id,
                "announcement.made",
                {"announcement": id_, "text": text, "room": where},
            )
            state.log(caller, "announced", t("Announced: {text}", text=text))
            return {"announcement": id_}

        made = once(connection, receipt, create, tournament_id)["announcement"]
        return _find(connection, tournament_id, made)


def take_down(app: AppState, caller: Caller, tournament_id: str, announcement_id: str) -> None:
    with editing(app, tournament_id, even_if_closed=True) as state:
        found = _find(state.connection, tournament_id, announcement_id)
        state.connection.execute(delete(announcements).filter_by(id=found.id))
        state.log(caller, "announcement_taken_down", t("Taken down: {text}", text=found.text))


def _find(connection: Connection, tournament_id: str, announcement_id: str) -> AnnouncementReport:
    query = _UP.filter_by(tournament_id=tournament_id, id=announcement_id)
    if (row := connection.execute(query).first()) is None:
        raise NotFound("no_such_announcement", t("That announcement has been taken down already."))
    return AnnouncementReport(*row)
