"""Gathers what standings are computed from. Stored results are read; no match is replayed."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from sqlalchemy import select

from scorepad.fields import Json
from scorepad.reports.standings import AdjustmentReport
from scorepad.services.desk import Desk
from scorepad.store import models
from scorepad.tournament.standings import compute_standings, read_scoring
from scorepad.tournament.standings.model import (
    Adjustment,
    RoundResult,
    Scoring,
    SeatResult,
    Standing,
    TableResult,
)


@dataclass(frozen=True, slots=True)
class Results:
    players: list[int]
    rounds: list[RoundResult]
    scoring: Scoring
    adjustments: list[Adjustment]

    def before(self, round_number: int) -> Self:
        return replace(self, rounds=self.rounds[: round_number - 1])

    def standings(self, among: list[int] | None = None) -> list[Standing]:
        return compute_standings(
            self.players, self.rounds, self.scoring, self.adjustments, among=among
        )


def load_results(desk: Desk, supposing: Mapping[str, Json | None] | None = None) -> Results:
    """`supposing` puts other results in the place of those that some matches have."""
    supposing = supposing or {}
    numbers = desk.numbers
    tables = defaultdict(list)
    for match in desk.matches("id", "round_number", "result"):
        if result := supposing.get(match.id, match.result):
            seats = (
                SeatResult(numbers[seat["player"]], seat["total"], seat["place"], seat["forfeited"])
                for seat in result["seats"]
            )
            tables[match.round_number].append(TableResult(tuple(seats), result["lowest_wins"]))
    rounds = [
        RoundResult(
            round_.number,
            round_.format["games"][0]["table_size"],
            tuple(tables[round_.number]),
            tuple(round_.byes),
            None if round_.seeds is None else tuple(round_.seeds),
        )
        for round_ in desk.rounds
        if round_.started
    ]
    adjustments = [
        Adjustment(numbers[line.player], line.points, line.round) for line in load_adjustments(desk)
    ]
    return Results(list(desk.tags), rounds, read_scoring(desk.tournament.scoring), adjustments)


def load_adjustments(desk: Desk) -> list[AdjustmentReport]:
    query = select(models.Adjustment).filter_by(tournament_id=desk.tournament.id).order_by("serial")
    return [
        AdjustmentReport(row.id, row.player_id, Fraction(row.points), row.reason, row.round_number)
        for row in desk.session.scalars(query)
    ]
