"""Checks a change against its match and scores the outcome, before anything is written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import cast

from sqlalchemy import Connection, bindparam, select

from scorepad import limits
from scorepad.encoded import EncodedList, EncodedObject, json_text
from scorepad.errors import Conflict, Forbidden, Invalid, RuleBroken
from scorepad.games.game import Game
from scorepad.games.match import TurnsMissed
from scorepad.games.reading import carried_options, check_seats, read_entries, read_options
from scorepad.games.reseating import seats_before
from scorepad.games.scoring import slot_of
from scorepad.games.stored import Entry, Options, StoredSheet
from scorepad.i18n import Message, t, tn
from scorepad.services.access import AT_A_TABLE, NOT_THE_DESK, Caller
from scorepad.services.ids import new_id
from scorepad.services.matches.changes import Change, Saved
from scorepad.services.matches.scoring import Scorer, result_of
from scorepad.services.matches.sizes import require_room, require_room_in_history
from scorepad.services.matches.versions import game_after, require_fit
from scorepad.services.receipts import key_reused
from scorepad.services.state import match_rows
from scorepad.services.state.formats import fitted_options
from scorepad.services.state.match_rows import MatchRow, find_match
from scorepad.services.state.saved_entries import SAVED_ENTRIES
from scorepad.services.state.tournament import tournament_closed
from scorepad.store.models import changes, timestamp
from scorepad.store.prepared import Prepared

_HISTORY = select(changes.c.digest).where(changes.c.match_id == bindparam("match"))
_WITH_ID = Prepared(_HISTORY.where(changes.c.id == bindparam("id")))
_WITH_DIGEST = Prepared(_HISTORY.where(changes.c.digest == bindparam("digest")))
_ID = itemgetter("id")

LineupHook = Callable[[Connection, Caller, MatchRow, list[str]], None]
"""Lets a tournament check and record who joins or leaves one of its tables."""


@dataclass(slots=True)
class Found:
    """What a change is checked against."""

    match: MatchRow
    earlier: Sequence[str | None] | None
    """The digest of the change that this one repeats, or whose id it has."""
    labels: Mapping[str, str]


@dataclass(slots=True)
class Plan:
    """A change that has been checked and scored, of which nothing is written yet."""

    before: MatchRow
    after: MatchRow
    row: dict[str, object]
    """For the history."""
    added: list[Entry]
    entries: list[Entry]
    """All that will stand."""
    role: str
    labels: Mapping[str, str]
    scorer: Scorer


def find_for_change(connection: Connection, match: MatchRow, change: Change) -> Found:
    earlier = None
    if change.id is not None:
        earlier = _WITH_ID.first(connection, match=match.id, id=change.id)
    elif change.digest and change.recognisable:
        earlier = _WITH_DIGEST.first(connection, match=match.id, digest=change.digest)
    players = match.players if change.players is None else change.players
    labels = match_rows.labels_of(connection, players) if match.tournament_id else {}
    return Found(match, earlier, labels)


def plan_change(
    connection: Connection,
    caller: Caller,
    found: Found,
    change: Change,
    scorers: Mapping[str, type[Scorer]],
    change_lineup: LineupHook | None = None,
) -> Plan | Saved:
    """Check the key, work out the new entries, options and players, and score them.

    A retry ends here, with the match as it stands. Only `change_lineup` writes.
    """
    match, earlier, labels = found.match, found.earlier, found.labels
    role = match_rows.require_role(caller, match, t("the key of this table or match"))
    if earlier and change.digest and earlier[0] == change.digest:
        [report] = match_rows.report_matches(connection, find_match(connection, match.id))
        return Saved(report, hidden=match_rows.hides_scores(caller, match))
    require_unlocked(match, role)
    game = game_after(connection, match, change.game_version, role)
    added = _with_ids(read_entries(game, change.add, "/add"))
    if earlier:
        raise (
            key_reused()
            if change.id_from_key
            else Conflict(
                "id_reused",
                t("The change id {id} is in use in this match. Send a new id.", id=change.id),
            )
        )

    kept = _entries_kept(match, change.remove, added)
    options = _new_options(game, match, change.options, role)
    players = match.players if change.players is None else change.players
    if game.digest != match.game_digest:
        require_fit(game, len(players), kept)
    if change.players is not None and _changes_who_plays(match, players, change.players_before):
        if match.tournament_id is None:
            check_seats(game, len(players), "/players")
        elif change_lineup and caller.organises(match.tournament_id):
            change_lineup(connection, caller, match, players)
        else:
            raise caller.refusal(t("the organiser's key to change who plays at this table"))
        if kept:
            raise match_begun()
        if len(players) < len(match.players) and change.options is None:
            options = fitted_options(game, options, len(players))
    names = [labels.get(player, player) for player in players]
    _require_free_slots(kept, added, names)
    scorer = scorers.get(game.id, Scorer)(connection, game, match.scope)
    added = scorer.resolve(added)
    try:
        sheet = scorer.sheet(len(players), options, kept + added, names)
    except TurnsMissed as gap:
        added += _excused_turns(gap, match, kept + added, players)
        sheet = scorer.sheet(len(players), options, kept + added, names)

    after = _scored(match, game, options, players, sheet)
    entries = _set_entries(after, kept, added, change.remove)
    # What was compared with the signed paper is Checked no more once it changes.
    if match.checked and (after.entries, after.result) != (match.entries, match.result):
        after.checked, after.was_checked = False, True
    row = _history_row(connection, caller, change, added, match, after)
    require_room(connection, after, added, len(change.remove))
    if not change.only_adds:
        require_room_in_history(connection, after, row)
    return Plan(match, after, row, added, entries, role, labels, scorer)


def _scored(
    match: MatchRow, game: Game, options: Options, players: list[str], sheet: StoredSheet
) -> MatchRow:
    after = match.copy()
    after.revision, after.rules_version = match.revision + 1, game.rules_version
    after.options, after.players, after.people = options, players, _people_seated(match, players)
    after.status, after.result = sheet["status"], result_of(sheet, players, options)
    # Written once, for both the database and the answer.
    after.sheet = cast(StoredSheet, EncodedObject(json_text(sheet), sheet))
    if game.digest != match.game_digest:
        after.game_digest, after.game_version = game.digest, game.version
        after.game_title = game.title
    return after


def _set_entries(
    match: MatchRow, kept: list[Entry], added: list[Entry], removed: list[str]
) -> list[Entry]:
    entries = kept + added
    if kept and added and not removed:
        text = f"{json_text(match.entries)[:-1]},{json_text(added)[1:]}"
    else:
        text = json_text(entries)
    match.entries = EncodedList(text, entries)
    if removed:
        match.removed_ids = EncodedList(json_text([*match.removed_ids, *removed]))
    if match.status != "finished":
        SAVED_ENTRIES.keep(match.entries)
    return entries


def _with_ids(entries: Iterable[Entry]) -> list[Entry]:
    return [{"id": new_id(), **entry} for entry in entries]


def _people_seated(match: MatchRow, players: list[str]) -> list[str | None] | None:
    if not match.people or players == match.players:
        return match.people
    came = seats_before(match.players, players)
    people = [None if seat is None else match.people[seat] for seat in came]
    return people if any(people) else None


def _changes_who_plays(match: MatchRow, players: list[str], before: list[str] | None) -> bool:
    """False if seats are only swapped, or the players of a lone match renamed."""
    if before != match.players:
        raise Conflict(
            "stale_change",
            t("The seats have changed since you looked. Check them, and try again."),
            players=match.players,
        )
    if match.tournament_id is None:
        return len(players) != len(match.players)
    for seat, player in enumerate(players):
        if player in players[:seat]:
            raise Invalid.at(f"/players/{seat}", t("This player is named twice. Seat them once."))
    return set(players) != set(match.players)


def match_begun(table: int | None = None) -> Conflict:
    if table is None:
        detail = t("This match has begun, so nobody can join or be taken out.")
    else:
        detail = t("Table {table} has begun, so nobody can join or be taken out.", table=table)
    return Conflict("match_begun", detail + " " + t("Record a forfeit for a player who has left."))


def _excused_turns(
    gap: TurnsMissed, match: MatchRow, entries: list[Entry], players: list[str]
) -> list[Entry]:
    """Turns of 0 for those missed by a player who is back, or by a change of seats."""
    back = _forfeited_seats(match.entries) - _forfeited_seats(entries)
    is_reseated = players != match.players
    if not (back or is_reseated):
        raise gap
    missed = (turn for turn in gap.missed if is_reseated or turn["seat"] in back)
    return _with_ids(islice(missed, limits.ENTRIES_PER_MATCH))


def _forfeited_seats(entries: Iterable[Entry]) -> set[int]:
    return {entry["seat"] for entry in entries if entry["kind"] == "forfeit"}


def _history_row(
    connection: Connection,
    caller: Caller,
    change: Change,
    added: list[Entry],
    before: MatchRow,
    after: MatchRow,
) -> dict[str, object]:
    # An unknown id is no fault: a tablet may undo a change that a restore has since dropped.
    undone = change.undoes and _WITH_ID.run(connection, match=before.id, id=change.undoes)
    is_moved = after.game_digest != before.game_digest
    sets_options = change.options or after.options != before.options
    return {
        "match_id": before.id,
        "revision": after.revision,
        "id": change.id or new_id(),
        "digest": change.digest if change.recognisable else None,
        "at": timestamp(),
        "role": caller.role,
        "author": f"Table {caller.table}" if caller.role == "table" else caller.name,
        "player_id": caller.player,
        "reason": change.reason,
        "added": EncodedList(json_text(added)),
        "removed": change.remove,
        "options": change.options,
        "options_before": before.options if sets_options else None,
        "players": change.players,
        "players_before": change.players_before,
        "rules_version": after.rules_version,
        "result": after.result,
        "undoes": change.undoes if undone else None,
        "game_digest": after.game_digest if is_moved else None,
        "game_digest_before": before.game_digest if is_moved else None,
    }


def require_unlocked(match: MatchRow, role: str) -> None:
    if match.withdrawn:
        raise Conflict(
            "match_withdrawn",
            t("This match was taken away, so it counts for nothing. Start another.")
            if match.sitting
            else t("The organiser has withdrawn this round. Wait for the new seating."),
        )
    if role in AT_A_TABLE and match_rows.is_locked(match):
        raise Forbidden(
            "match_locked", t("This result can no longer be changed here. Ask the organiser.")
        )
    if match.closed:
        raise tournament_closed()


def _entries_kept(match: MatchRow, remove: list[str], added: list[Entry]) -> list[Entry]:
    standing = dict(zip(map(_ID, match.entries), match.entries, strict=True))
    used = {*standing, *match.removed_ids}
    for entry in added:
        if entry["id"] in used:
            raise Conflict(
                "id_reused",
                t("The entry id {id} is in use in this match. Send a new id.", id=entry["id"]),
                entries=[entry["id"]],
            )
        used.add(entry["id"])
    if gone := [entry_id for entry_id in remove if standing.pop(entry_id, None) is None]:
        raise Conflict(
            "stale_change",
            t(
                "What you are correcting is no longer on the pad. "
                "Look at it as it is now, and try again."
            ),
            entries=gone,
        )
    if len(standing) + len(added) > limits.ENTRIES_PER_MATCH:
        raise RuleBroken(
            "too_many_entries",
            tn(
                "A match holds at most {count:,} entry. Remove some, and finish it with totals.",
                "A match holds at most {count:,} entries. Remove some, and finish it with totals.",
                limits.ENTRIES_PER_MATCH,
            ),
        )
    if match.revision >= limits.CHANGES_PER_MATCH:
        raise RuleBroken(
            "too_many_changes",
            tn(
                "A match takes at most {count:,} change. Start a new one.",
                "A match takes at most {count:,} changes. Start a new one.",
                limits.CHANGES_PER_MATCH,
            ),
        )
    return list(standing.values())


def _new_options(game: Game, match: MatchRow, sent: Options | None, role: str) -> Options:
    is_moved = match.game_digest != game.digest
    if sent is None and match.rules_version == game.rules_version and not is_moved:
        return dict(match.options)
    if is_moved:
        return read_options(game, carried_options(game, match.options) | (sent or {}))
    before = read_options(game, match.options)
    options = read_options(game, before | (sent or {}))
    altered = {name for name in options | before if options.get(name) != before.get(name)}
    if role in NOT_THE_DESK and (barred := sorted(altered - game.table_options)):
        raise Forbidden(
            "forbidden",
            t(
                "Only the organiser can change {options}. Ask at the desk.",
                options=", ".join(barred),
            ),
        )
    return options


def _entered_already(kind: str, player: str | None, round_: int | None) -> Message:
    if player and round_:
        # Translators: {kind} is a code, such as "hand", which is best put in quotation marks.
        wording = t("There is already a {kind} entry for {player} in round {round}.")
    elif player:
        wording = t("There is already a {kind} entry for {player}.")
    elif round_:
        wording = t("There is already a {kind} entry in round {round}.")
    else:
        wording = t("There is already a {kind} entry.")
    return wording.format(kind=kind, player=player, round=round_)


def _require_free_slots(kept: list[Entry], added: list[Entry], names: list[str]) -> None:
    rounds = {entry.get("round") for entry in added}
    if any(entry["kind"] == "time" for entry in added):
        rounds |= {entry.get("round") for entry in kept}
    taken = {slot_of(entry): entry for entry in kept if entry.get("round") in rounds}
    for entry in added:
        if existing := taken.get(slot_of(entry)):
            seat, round_ = existing.get("seat", 0), existing.get("round")
            player = names[seat - 1] if 1 <= seat <= len(names) else None
            raise Conflict(
                "slot_taken",
                _entered_already(existing["kind"], player, round_)
                + " "
                + t("Keep that one, or remove it to enter this one."),
                existing=existing,
                entries=[existing["id"], entry["id"]],
            )
