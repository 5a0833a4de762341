"""Drafts a round's seating. The search runs outside any transaction, so saves go on meanwhile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorepad.errors import Conflict, Invalid
from scorepad.fields import Json
from scorepad.games.reading import check_seats
from scorepad.games.registry import find_game
from scorepad.reports.rounds import RoundReport
from scorepad.services.basis import BY_RESULTS, basis_of, history_before, tables_from
from scorepad.services.desk import Desk, editing, reading
from scorepad.services.formats import seating_format
from scorepad.services.minting import ensure_table_keys
from scorepad.services.results import load_results
from scorepad.services.rounds import (
    check_points_cover,
    report_round,
    require_earlier_started,
    require_results,
)
from scorepad.services.site import Site
from scorepad.store.models import Round
from scorepad.tournament.seating import rounds_to_play_all, seat_by_hand, seat_round, split_tables
from scorepad.tournament.seating.model import Entrant, Seating, Table
from scorepad.tournament.standings import choose_cut
from scorepad.tournament.standings.model import Cut


@dataclass(frozen=True, slots=True)
class Wishes:
    tables: list[list[str]] | None = None
    games: list[str] | None = None
    numbers: list[int] | None = None
    through: Sequence[str] = ()
    lot: bool = False
    force: bool = False


def draft_seating(site: Site, tournament_id: str, number: int, wishes: Wishes) -> RoundReport:
    with reading(site, tournament_id) as desk:
        round_ = desk.round(number)
        _require_seatable(desk, round_, wishes.force)
        by_hand = None if wishes.tables is None else _given_tables(desk, round_, wishes)
        entrants, cut = _entrants(desk, round_, wishes, by_hand)
        decision = _decision(round_, cut, wishes)
        history = _history(desk, number)
        formats = [later.format for later in desk.rounds[number - 1 :]]
        basis = basis_of(desk, round_, by_hand is not None)
        seed, groups_first = desk.tournament.seed, desk.tournament.groups_first

    schedule = [seating_format(stored) for stored in formats]
    if by_hand is None:
        seating = seat_round(entrants, schedule, history, seed, groups_first=groups_first)
    else:
        seating = seat_by_hand(entrants, schedule[0], history, by_hand)
    _require_playable(seating, len(entrants))

    with editing(site, tournament_id) as desk:
        round_ = desk.round(number)
        _require_unstarted(round_)
        if round_.format != formats[0]:
            raise Conflict("draft_stale", f"Round {number} has just been changed. Seat it again.")
        check_points_cover(desk, round_, {len(t.players) for t in seating.tables}, seating.byes)
        round_.draft, round_.byes = _stored(seating)["tables"], list(seating.byes)
        round_.outlook = [_stored(later) for later in seating.outlook]
        round_.compromises = list(seating.compromises)
        round_.seeds = None if cut is None else list(cut.seeds)
        round_.basis, round_.decision = basis, decision
        ensure_table_keys(desk.connection, tournament_id, (t.number for t in seating.tables))
        return report_round(desk, round_)


def preview_split(site: Site, tournament_id: str, number: int) -> Json:
    """How those who are here would be split over tables."""
    with reading(site, tournament_id) as desk:
        return split_of(desk, desk.round(number))


def split_of(desk: Desk, round_: Round) -> Json:
    players = sum(desk.is_present(player) for player in desk.players)
    if round_.format["seating"] == "cut":
        players = min(players, round_.format["advance"])
    offers = seating_format(round_.format).offers
    split = split_tables(players, offers)
    return {
        "players": players,
        "tables": [{"game": game, "size": size} for game, size in split.tables],
        "byes": split.byes,
        "rounds_to_play_all": rounds_to_play_all(players, offers),
    }


def _require_unstarted(round_: Round) -> None:
    if round_.started:
        raise Conflict(
            "round_started", f"Round {round_.number} has started. Withdraw it to seat it again."
        )


def _require_seatable(desk: Desk, round_: Round, force: bool) -> None:
    desk.require_open()
    _require_unstarted(round_)
    if round_.format["seating"] in BY_RESULTS:
        require_earlier_started(desk, round_)
        require_results(desk, force, "seat")
    for earlier in desk.rounds[: round_.number - 1]:
        if earlier.draft is None:
            raise Conflict(
                "round_not_seated",
                f"Round {earlier.number} has no seating. Seat it before round {round_.number}.",
            )


def _require_playable(seating: Seating, players: int) -> None:
    if not seating.tables:
        raise Conflict(
            "too_few_players",
            f"With {players} to seat there is no table to play. Add or check in players, "
            "or lower the smallest table size.",
        )


def _given_tables(desk: Desk, round_: Round, wishes: Wishes) -> list[Table]:
    given = wishes.tables or []
    offered = [offer["game"] for offer in round_.format["games"]]
    if wishes.games is None and len(offered) > 1:
        raise Invalid.at("/games", "This round has several games. Name the game of each table.")
    games = wishes.games or offered * len(given)
    numbers = wishes.numbers or range(1, len(given) + 1)
    tables = []
    for index, (number, game, ids) in enumerate(zip(numbers, games, given, strict=True)):
        check_seats(find_game(game), len(ids), f"/tables/{index}")
        seats = _numbers_of(desk, ids, f"/tables/{index}")
        tables.append(Table(number, game, tuple(seats)))
    return tables


def _numbers_of(desk: Desk, ids: Sequence[str], at: str) -> list[int]:
    for index, player in enumerate(ids):
        if player not in desk.numbers:
            raise Invalid.at(f"{at}/{index}", "This tournament has no player of this id.")
    return [desk.numbers[player] for player in ids]


def _entrants(
    desk: Desk, round_: Round, wishes: Wishes, by_hand: list[Table] | None
) -> tuple[list[Entrant], Cut | None]:
    present = {
        player.number: Entrant(player.number, player.label, player.group, player.fixed_table)
        for player in desk.players
        if desk.is_present(player)
    }
    if round_.format["seating"] not in BY_RESULTS:
        return list(present.values()), None
    results = load_results(desk)
    standings = results.standings()
    if round_.format["seating"] == "swiss":
        ranked = (row for row in standings if row.player in present)
        return [replace(present[row.player], points=float(row.points)) for row in ranked], None

    through = _numbers_of(desk, wishes.through, "/through")
    if by_hand and not through:
        through = [player for table in by_hand for player in table.players]
    elif round_.decision and not (through or wishes.lot):
        through = round_.decision["chosen"]
    try:
        cut = choose_cut(
            standings,
            results.rounds,
            present,
            round_.format["advance"],
            through=through,
            lot_seed=desk.tournament.seed if wishes.lot else None,
        )
    except Conflict as tie:
        tied = [desk.tags[number] for number in tie.extra["tied"]]
        names = f" Tied: {', '.join(tag.label for tag in tied)}." if len(tied) <= 12 else ""
        raise Conflict(
            tie.code, tie.detail + names, tied=tied, places=tie.extra["places"]
        ) from None
    return [present[number] for number in cut.seeds], cut


def _decision(round_: Round, cut: Cut | None, wishes: Wishes) -> Json | None:
    if cut is None or not cut.tied:
        return None
    decision = {"tied": list(cut.tied), "chosen": list(cut.chosen), "lot": wishes.lot}
    # Seating again does not turn a lot that was drawn into the organiser's own choice.
    return round_.decision if round_.decision == decision | {"lot": True} else decision


def _history(desk: Desk, number: int) -> list[Seating]:
    history = history_before(desk, number)
    if history and (outlook := desk.round(number - 1).outlook):
        planned = (
            Seating(tables_from(later["tables"]), tuple(later["byes"]), basis=later["basis"])
            for later in outlook
        )
        history[-1] = replace(history[-1], outlook=tuple(planned))
    return history


def _stored(seating: Seating) -> Json:
    tables = [
        {"number": table.number, "game": table.game, "players": list(table.players)}
        for table in seating.tables
    ]
    return {"tables": tables, "byes": list(seating.byes), "basis": seating.basis}
