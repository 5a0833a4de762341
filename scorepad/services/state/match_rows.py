"""A stored match together with its tournament's state: finding it, guarding it, reporting it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, cast

from sqlalchemy import Connection, bindparam, null, select, update

from scorepad.effort import heavy_from_here
from scorepad.encoded import Encoded, EncodedList, unparsed_length
from scorepad.errors import NotFound
from scorepad.games.cautions import completed
from scorepad.games.registry import game_title
from scorepad.games.stored import Entry, Options, StoredSeat, StoredSheet
from scorepad.i18n import current_language, t
from scorepad.reports.matches import MatchReport, ShownSheet
from scorepad.reports.privacy import Privacy
from scorepad.reports.wordings.names import recognise_name
from scorepad.services.access import AT_A_TABLE, Caller, ranks_hidden, standings_hidden
from scorepad.services.cache import Version
from scorepad.services.state.reviews import is_confirmed, is_disputed
from scorepad.services.state.saved_entries import SAVED_ENTRIES
from scorepad.services.viewer import hidden_so_far, privacy_of
from scorepad.store.hidden_events import IS_SHOWN
from scorepad.store.long_json import LongText, parsed_if_short
from scorepad.store.models import deleted_matches, matches, players, tournaments
from scorepad.store.prepared import Prepared, Source
from scorepad.store.stored import MatchResult, Review
from scorepad.tournament.rooms import Room, room_of
from scorepad.tournament.seating.model import LARGEST_TABLE


@dataclass(slots=True)
class MatchStamp:
    """Enough of a match to tell who may reach it, and whether it has changed."""

    id: str
    epoch: str
    tournament_id: str | None
    round_number: int | None
    table_number: int | None
    status: str
    cursor: int
    checked: bool
    was_checked: bool
    withdrawn: bool
    followed: bool
    # The rest are its tournament's, and None in a lone match.
    event: str | None
    event_revision: int | None
    closed: bool | None
    last_started_round: int | None
    standings_hidden: bool | None
    public_names: str | None
    public_ranks: int | None

    def __post_init__(self) -> None:
        # However it was loaded, the viewer learns what its event hides.
        if self.public_ranks or self.public_names not in (None, "full"):
            _ = self.privacy

    @property
    def privacy(self) -> Privacy:
        """What the viewer may not see."""
        return privacy_of(self.scope, self.public_names or "full", self.public_ranks)

    @property
    def scope(self) -> str:
        """The id of its tournament, or its own if it is a lone match."""
        return self.tournament_id or self.id


@dataclass(slots=True)
class MatchRow(MatchStamp):
    game: str
    game_digest: str | None
    game_version: int | None
    game_title: str | None
    rules_version: int
    revision: int
    extra_seconds: int
    sitting: int | None
    created_at: str
    options: Options
    players: list[str]
    entries: Sequence[Entry]
    removed_ids: Sequence[str]
    sheet: StoredSheet
    result: MatchResult | None
    people: list[str | None] | None
    played_at: str | None
    notes: str | None
    confirmed_revision: int | None
    review: Review | None
    confirm_results: bool | None
    rooms: list[Room] | None

    def copy(self) -> "MatchRow":
        """Several times as quick as `dataclasses.replace`."""
        return MatchRow(*_FIELDS(self))


_FIELDS = attrgetter(*MatchRow.__dataclass_fields__)
_STAMP_FIELDS = attrgetter(*MatchStamp.__dataclass_fields__)
_QUICK_TO_REWORD = 200_000
"""The length of a sheet's JSON that is translated in a few milliseconds."""
_LONG = ("entries", "removed_ids", "sheet")
_COLUMNS = select(
    *(parsed_if_short(column) if column.key in _LONG else column for column in matches.c),
    tournaments.c.name.label("event"),
    tournaments.c.revision.label("event_revision"),
    *tournaments.c["closed", "last_started_round", "standings_hidden"],
    *tournaments.c["confirm_results", "public_names", "public_ranks", "rooms"],
).selected_columns
MATCHES = (
    select(*_COLUMNS[tuple(MatchRow.__dataclass_fields__)])
    .select_from(matches.outerjoin(tournaments))
    .where(IS_SHOWN)
)
_ONE = MATCHES.where(matches.c.id == bindparam("id"))
_WHOLE = Prepared(_ONE)
_LOCKED = Prepared(_ONE.with_for_update(key_share=True, of=matches))
_UNPARSED = {name: matches.c[name].cast(LongText) for name in _LONG} | {"sheet": null()}
TO_SCORE = _ONE.with_only_columns(
    *(_UNPARSED.get(name, _COLUMNS[name]) for name in MatchRow.__dataclass_fields__)
)
_TO_SCORE = Prepared(TO_SCORE)
_LOCKED_TO_SCORE = Prepared(TO_SCORE.with_for_update(key_share=True, of=matches))
_ONE_STAMP = _ONE.with_only_columns(*_COLUMNS[tuple(MatchStamp.__dataclass_fields__)])
_STAMP = Prepared(_ONE_STAMP)
_LOCKED_STAMP = Prepared(_ONE_STAMP.with_for_update(key_share=True, of=matches))
_DELETED = Prepared(select(deleted_matches.c.id).where(deleted_matches.c.id == bindparam("id")))
_LABELS = select(players.c.id, players.c.label)
_ROSTER = Prepared(
    select(*players.c["id", "number", "name"]).where(
        players.c.tournament_id == bindparam("tournament")
    )
)

MOVE_COUNTERS = (
    update(tournaments)
    .where(tournaments.c.id == bindparam("tournament"))
    .values(
        cursor=tournaments.c.cursor + 1,
        rounds_revision=tournaments.c.rounds_revision + bindparam("rounds"),
        standings_revision=tournaments.c.standings_revision + bindparam("standings"),
    )
    .returning(*tournaments.c["cursor", "closed", "last_started_round"])
)
_MOVE_COUNTERS = Prepared(MOVE_COUNTERS)


def find_match(source: Source, match_id: str, *, lock: bool = False) -> MatchRow:
    return MatchRow(*_find(source, match_id, _LOCKED if lock else _WHOLE))


def find_to_score(connection: Connection, match_id: str, *, lock: bool) -> tuple[MatchRow, int]:
    """The match without its `sheet`, which is about to be replaced, and the length of its JSON."""
    return row_to_score(_find(connection, match_id, _LOCKED_TO_SCORE if lock else _TO_SCORE))


def row_to_score(columns: Sequence[Any]) -> tuple[MatchRow, int]:
    """As `find_to_score`, from a row of `TO_SCORE`."""
    match = MatchRow(*columns)
    entries, removed_ids = cast(str, match.entries), cast(str, match.removed_ids)
    match.entries, match.removed_ids = SAVED_ENTRIES.take(entries), EncodedList(removed_ids)
    return match, len(entries) + len(removed_ids)


def lock_if_unchanged(connection: Connection, match: MatchRow) -> bool:
    """Lock a match that was read earlier, and say whether it and its event are as they were."""
    return tuple(_find(connection, match.id, _LOCKED_STAMP)) == _STAMP_FIELDS(match)


def find_stamp(source: Source, match_id: str) -> MatchStamp:
    return MatchStamp(*_find(source, match_id, _STAMP))


def stamp_for(source: Source, caller: Caller, match_id: str) -> MatchStamp:
    """Enough to tell the caller's role. Only a player's depends on who sits in the match."""
    return find_match(source, match_id) if caller.player else find_stamp(source, match_id)


def _find(source: Source, match_id: str, query: Prepared) -> Sequence[Any]:
    if row := query.first(source, id=match_id):
        return row
    if _DELETED.first(source, id=match_id):
        raise match_deleted()
    raise NotFound("no_such_match", t("There is no match with this id. Check the link."))


def match_deleted() -> NotFound:
    return NotFound("match_deleted", t("This match has been deleted. Start a new one."))


def move_counters(
    connection: Connection, match: MatchRow, *, standings: bool, rounds: bool
) -> MatchRow:
    """Raise the tournament's revisions, which locks its row until the commit.

    Gives the match with its next cursor, and with the tournament's state as it is now.
    """
    moves = {"tournament": match.tournament_id, "rounds": int(rounds), "standings": int(standings)}
    now = match.copy()
    [(now.cursor, now.closed, now.last_started_round)] = _MOVE_COUNTERS.run(connection, **moves)
    return now


def is_locked(match: MatchStamp) -> bool:
    """Whether the table's own key may no longer change the match."""
    if match.round_number is None:
        return False
    moved_on = match.followed or (match.last_started_round or 0) > match.round_number
    overtaken = match.status == "finished" and moved_on
    return match.closed or match.checked or match.was_checked or overtaken


def role_at(caller: Caller, match: MatchStamp) -> str:
    """The caller's role at this match: "public" where their key does not reach."""
    if match.tournament_id is None:
        holds = caller.role in ("admin", "home") or caller.match == match.id
        return caller.role if holds else "public"
    role = caller.role_in(match.tournament_id)
    if role == "table":
        return role if caller.table == match.table_number else "public"
    if role == "player":
        return role if isinstance(match, MatchRow) and caller.player in match.players else "public"
    if role == "scorer" and not (caller.can("results") and caller.reaches(match.table_number)):
        return "public"
    return role


def require_role(caller: Caller, match: MatchStamp, needs: str) -> str:
    if (role := role_at(caller, match)) == "public":
        raise caller.refusal(needs)
    return role


def reader_role(caller: Caller, match: MatchStamp) -> str:
    role = role_at(caller, match)
    return "public" if role in AT_A_TABLE and is_locked(match) else role


def hides_scores(caller: Caller, match: MatchStamp) -> bool:
    return bool(match.standings_hidden) and reader_role(caller, match) == "public"


def require_reader(caller: Caller, match: MatchStamp) -> str:
    role = reader_role(caller, match)
    if role == "public" and match.tournament_id is None:
        raise caller.refusal(t("this match's key or the home key"))
    if role == "public" and match.standings_hidden:
        raise standings_hidden()
    if match.privacy.ranks and role_at(caller, match) == "public":
        raise ranks_hidden()
    return role


def reader_etag(caller: Caller, match: MatchStamp) -> str:
    """The ETag of the match as this caller sees it. It refuses those who may not."""
    version = Version(match.epoch, match.event_revision or 0, match.cursor)
    return version.etag(require_reader(caller, match))


def labels_of(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    """By id, as the viewer may see them."""
    return as_shown(connection, _stored_labels(connection, ids))


def as_shown(connection: Connection, labels: dict[str, str]) -> dict[str, str]:
    for event, privacy in hidden_so_far():
        if privacy.names != "full":
            roster = _ROSTER.run(connection, tournament=event)
            shown = privacy.shown_names({number: name for _, number, name in roster})
            labels |= {id_: shown[number].label for id_, number, _ in roster if id_ in labels}
    return labels


def reworded(connection: Connection, match: MatchStamp, text: str | None) -> str | None:
    """What somebody wrote about the match, without the names that the viewer may not see."""
    if not text or match.privacy.names == "full":
        return text
    roster = _ROSTER.run(connection, tournament=match.tournament_id)
    return match.privacy.reworded(text, {number: name for _, number, name in roster})


def _stored_labels(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    if len(ids) > LARGEST_TABLE:
        return dict(connection.execute(_LABELS.where(players.c.id.in_(ids))).all())
    seats = {f"seat{index}": player for index, player in enumerate(ids)}
    return {row[0]: row[1] for row in _labels_at_table(*seats).run(connection, **seats)}


@cache
def _labels_at_table(*seats: str) -> Prepared:
    ids = [bindparam(seat, type_=players.c.id.type) for seat in seats]
    return Prepared(_LABELS.where(players.c.id.in_(ids)))


def report_matches(connection: Connection, *rows: MatchRow) -> list[MatchReport]:
    ids = {player for row in rows if row.tournament_id for player in row.players}
    labels = labels_of(connection, ids) if ids else {}
    return [report_match(row, labels) for row in rows]


def report_match(match: MatchRow, labels: Mapping[str, str]) -> MatchReport:
    hides_places = match.public_ranks and match.privacy.ranks
    if (hides_places or current_language()) and unparsed_length(match.sheet) > _QUICK_TO_REWORD:
        heavy_from_here()
    sheet = completed(match.sheet, match.game)
    if hides_places:
        sheet = without_losers_places(sheet)
    review = match.review if match.review and match.review["revision"] == match.revision else None
    return MatchReport(
        id=match.id,
        game=match.game,
        options=match.options,
        epoch=match.epoch,
        revision=match.revision,
        rules_version=match.rules_version,
        players=tuple(match.players),
        names=tuple(recognise_name(labels.get(player, player)) for player in match.players),
        entries=_as_tuple(match.entries),
        sheet=cast(StoredSheet, ShownSheet(sheet)),
        winners_only=match.public_ranks is not None,
        created_at=match.created_at,
        tournament=match.tournament_id,
        event=match.event,
        round=match.round_number,
        table=match.table_number,
        room=room_of(match.rooms, match.table_number),
        checked=match.checked,
        confirmed=is_confirmed(match) if match.confirm_results else None,
        disputed=review is not None and is_disputed(match),
        agreed_by=tuple(review["agreed"]) if review else (),
        disputed_by=tuple(review["disputed"]) if review else (),
        locked=is_locked(match),
        withdrawn=match.withdrawn,
        extra_seconds=match.extra_seconds,
        sitting=match.sitting,
        people=() if match.tournament_id else tuple(match.people or [None] * len(match.players)),
        played_at=match.played_at,
        notes=match.notes,
        game_title=game_title(match.game, match.options, match.game_title),
        game_version=match.game_version,
        game_digest=match.game_digest,
    )


def _as_tuple(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    return cast("tuple[Entry, ...]", entries) if isinstance(entries, Encoded) else tuple(entries)


def without_losers_places(sheet: StoredSheet) -> StoredSheet:
    seats: list[StoredSeat] = [
        seat if seat["place"] == 1 else {**seat, "place": None} for seat in sheet["seats"]
    ]
    return {**sheet, "seats": seats}
