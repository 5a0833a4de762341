"""A tournament's roster."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict

from sqlalchemy import delete, select, update

from scorepad.errors import Conflict, NotFound, RuleBroken
from scorepad.fields import Json
from scorepad.i18n import Message, t
from scorepad.reports.players import PlayerReport
from scorepad.services.access import Caller
from scorepad.services.app_state import AppState
from scorepad.services.cache import Tagged, Version, answer_poll
from scorepad.services.receipts import Receipt, once
from scorepad.services.recounts import recount_event
from scorepad.services.state.people import people_to_link
from scorepad.services.state.tournament import TournamentState, editing, read_stamp, reading
from scorepad.services.tournaments.entering import (
    UPDATE_PLAYER,
    Newcomers,
    prepare_newcomers,
    relabel,
    require_room,
    store_newcomers,
)
from scorepad.spreadsheets.roster.merging import new_players, skipped_lines
from scorepad.spreadsheets.roster.model import ListedPlayer, Roster, Skipped
from scorepad.store.models import players


def list_players(app: AppState, tournament_id: str) -> list[PlayerReport]:
    with reading(app, tournament_id) as state:
        return state.players


def poll_players(
    app: AppState, caller: Caller, tournament_id: str, held: Container[str] = ()
) -> Tagged[list[PlayerReport]]:
    stamp = read_stamp(app.database, tournament_id)
    etag = Version(stamp.epoch, stamp.revision, 0).etag(caller.role_in(tournament_id))
    # Read after the stamp, so the roster is never older than its ETag.
    return answer_poll(held, etag, lambda: Tagged(etag, list_players(app, tournament_id)))


def add_players(
    app: AppState, tournament_id: str, entrants: Sequence[Json], receipt: Receipt | None = None
) -> list[PlayerReport]:
    with_people = any(entrant.get("person") for entrant in entrants)
    with editing(app, tournament_id, with_people=with_people) as state:
        created = once(
            state.connection, receipt, lambda: enter_players(state, entrants), tournament_id
        )
        return _entered(state, created)


def import_roster(
    app: AppState, tournament_id: str, roster: Roster, receipt: Receipt | None = None
) -> tuple[list[PlayerReport], list[Skipped]]:
    """Who was added, and who was skipped."""

    def sorted_out(state: TournamentState) -> tuple[Newcomers, list[Json]]:
        entrants, skipped = _sort_out(state, roster)
        return prepare_newcomers(state, [*map(asdict, entrants)]), [*map(asdict, skipped)]

    # As little as possible is done while saves wait for the lock.
    with reading(app, tournament_id) as state:
        ahead, basis = None, (state.tournament.epoch, state.tournament.revision + 1)
        # A refusal waits for the lock, since a repeated request is answered as it was before.
        with suppress(RuleBroken):
            ahead = sorted_out(state)
    with editing(app, tournament_id) as state:

        def create() -> Json:
            holds = basis == (state.tournament.epoch, state.tournament.revision)
            newcomers, skipped = ahead if ahead and holds else sorted_out(state)
            return {**store_newcomers(state, newcomers), "skipped": skipped}

        created = once(state.connection, receipt, create, tournament_id)
    with reading(app, tournament_id) as state:
        return _entered(state, created), [Skipped(**line) for line in created["skipped"]]


def preview_roster(
    app: AppState, tournament_id: str, roster: Roster
) -> tuple[list[ListedPlayer], list[Skipped]]:
    with reading(app, tournament_id) as state:
        entrants, skipped = _sort_out(state, roster)
        require_room(state, len(entrants))
        return entrants, skipped


def update_player(
    app: AppState, caller: Caller, tournament_id: str, player_id: str, edits: Json
) -> PlayerReport:
    _require_allowed(caller, player_id, edits)
    edits = dict(edits)
    reason = edits.pop("reason", None)
    # A misspelt name is often noticed only on the certificate.
    anytime = edits.keys() <= {"name", "person"}
    with editing(
        app, tournament_id, even_if_closed=anytime, with_people="person" in edits
    ) as state:
        before = find_player(state, player_id)
        if edits.get("active") and edits.get("disqualified", before.disqualified):
            raise Conflict(
                "player_disqualified",
                t(
                    "{player} cannot be reinstated while disqualified. "
                    "Take the disqualification back first.",
                    player=before.label,
                ),
            )
        if "person" in edits:
            link_players(state, {player_id: edits.pop("person")}, "/person")
        if edits.get("name", before.name) != before.name:
            former = select(players.c.former_names).filter_by(id=player_id)
            edits["former_names"] = sorted({before.name, *(state.connection.scalar(former) or ())})
        if "active" in edits or edits.get("disqualified"):
            edits["waiting"] = False
        if edits:
            state.connection.execute(update(players).filter_by(id=player_id), edits)
        if "name" in edits:
            relabel(state)
        _log_edits(state, caller, before, reason)
        return find_player(state, player_id)


def _require_allowed(caller: Caller, player_id: str, edits: Mapping[str, object]) -> None:
    if caller.role == "scorer" and edits.keys() - {"checked_in"}:
        raise caller.refusal(t("the organiser's key for anything but `checked_in`"))
    drops = edits.keys() <= {"active", "reason"} and edits.get("active") is False
    if caller.role == "player" and not (drops and caller.player == player_id):
        raise caller.refusal(t("the organiser's key for anything but dropping out yourself"))


def _log_edits(
    state: TournamentState, caller: Caller, before: PlayerReport, reason: str | None
) -> None:
    [after] = state.stored_players(id=before.id)

    def log(action: str, plain: Message, with_reason: Message | None = None) -> None:
        wording = with_reason if reason and with_reason else plain
        state.log(caller, action, wording.format(player=after.label, reason=reason))

    if after.disqualified and not before.disqualified:
        log(
            "player_disqualified",
            t("{player} was disqualified."),
            t("{player} was disqualified: {reason}"),
        )
    elif before.disqualified and not after.disqualified:
        log(
            "disqualification_taken_back",
            t("The disqualification of {player} was taken back."),
            t("The disqualification of {player} was taken back: {reason}"),
        )
    elif before.waiting and after.active:
        log(
            "player_approved",
            t("{player} was given a place."),
            t("{player} was given a place: {reason}"),
        )
    elif before.waiting and not after.waiting:
        log(
            "player_dropped",
            t("{player} left the waiting list."),
            t("{player} left the waiting list: {reason}"),
        )
    elif before.active and not after.active:
        log("player_dropped", t("{player} was dropped."), t("{player} was dropped: {reason}"))
    elif after.active and not before.active:
        log(
            "player_reinstated",
            t("{player} was reinstated."),
            t("{player} was reinstated: {reason}"),
        )
    elif caller.role == "scorer" and after.checked_in and not before.checked_in:
        log("player_checked_in", t("{player} was checked in."))
    elif caller.role == "scorer" and before.checked_in and not after.checked_in:
        log("player_checked_out", t("{player} was checked out."))


def link_players(state: TournamentState, links: Mapping[str, str | None], at: str) -> None:
    """Give players, by id, a person or none. `at` is a pointer, with {} for a link's index.

    The state is from `editing(..., with_people=True)`.
    """
    linked = select(*players.c["id", "person", "label"]).where(
        players.c.tournament_id == state.tournament.id, players.c.person.is_not(None)
    )
    taken = {it.person: it.label for it in state.connection.execute(linked) if it.id not in links}
    found = people_to_link(state.connection, list(links.values()), at)
    for person in found:
        if person and person.id in taken:
            raise Conflict(
                "person_entered",
                t(
                    "That person is in this event already, as {player}. Choose another.",
                    player=taken[person.id],
                ),
            )
    rows = [
        {"player": player, "person": person and person.id}
        for player, person in zip(links, found, strict=True)
    ]
    if rows:
        state.connection.execute(UPDATE_PLAYER, rows)
        recount_event(state.connection, state.tournament.id)


def check_in_those_playing(state: TournamentState) -> None:
    """When check-in is switched on, check in the latest round's players and contenders."""
    if number := state.tournament.last_started_round:
        round_, tables = state.round(number), state.matches("players", round_number=number)
        here = {state.numbers[player] for table in tables for player in table.players}
        here.update(round_.byes, round_.contenders or ())
        ids = [player.id for player in state.players if player.active and player.number in here]
        state.connection.execute(update(players).where(players.c.id.in_(ids)), {"checked_in": True})


def remove_player(app: AppState, tournament_id: str, player_id: str) -> None:
    with editing(app, tournament_id) as state:
        player = find_player(state, player_id)
        had_bye = any(r.started and player.number in r.byes for r in state.rounds)
        if had_bye or any(player_id in match.players for match in state.matches("players")):
            raise Conflict(
                "player_has_played",
                t("{player} has been in a round. Drop them instead.", player=player.label),
            )
        state.connection.execute(delete(players).filter_by(id=player_id))
        relabel(state)


def find_player(state: TournamentState, player_id: str) -> PlayerReport:
    if not (found := state.find_players(id=player_id)):
        raise NotFound(
            "no_such_player", t("This tournament has no player of this id. Check the id.")
        )
    return found[0]


def _sort_out(state: TournamentState, roster: Roster) -> tuple[list[ListedPlayer], list[Skipped]]:
    fresh, known = new_players(roster, state.players)
    return fresh, skipped_lines(roster, known, state.players)


def enter_players(state: TournamentState, entrants: Sequence[Json]) -> dict[str, int]:
    newcomers = prepare_newcomers(state, entrants)
    created = store_newcomers(state, newcomers)
    if any(entrant.get("person") for entrant in entrants):
        links = {id_: it.get("person") for id_, it in zip(newcomers.ids, entrants, strict=True)}
        link_players(state, links, "/players/{}/person")
    return created


def _entered(state: TournamentState, created: Mapping[str, int]) -> list[PlayerReport]:
    numbers = range(created["first"], created["first"] + created["count"])
    return [player for player in state.find_players() if player.number in numbers]
