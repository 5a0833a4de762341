"""Each player's figures, added up round by round.

Arithmetic on `Fraction` is too slow for 10,000 players, so points are counted in whole ticks: a
fraction of a point that divides every award in the event.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import lcm

from scorepad.tournament.standings.model import (
    Adjustment,
    RoundResult,
    RoundScore,
    Scoring,
    SeatResult,
    TableResult,
)
from scorepad.tournament.standings.points import bye_points, points_by_place


@dataclass(slots=True)
class _Record:
    places: list[int]
    rounds: list[tuple[int, int, SeatResult | None]] = field(default_factory=list)
    """Each qualifying round's number, the ticks earned, and the seat (None for a bye)."""
    cut_rounds: list[RoundScore] = field(default_factory=list)
    tables: list[TableResult] = field(default_factory=list)
    earned: int = 0
    adjusted: int = 0
    score: int = 0
    share_top: int = 0
    share_bottom: int = 1


class Tally:
    def __init__(
        self, rounds: Sequence[RoundResult], scoring: Scoring, adjustments: Iterable[Adjustment]
    ) -> None:
        """Starts empty. `rounds` and `adjustments` are all that may be added later."""
        qualifying = [round_ for round_ in rounds if round_.seeds is None]
        sizes = {len(table.seats) for round_ in qualifying for table in round_.tables}
        by_size = {size: points_by_place(scoring, size) for size in sizes}
        byes = {r.number: bye_points(scoring, r.table_size) for r in qualifying if r.byes}
        largest = max(sizes, default=1)
        awards = [points for by_place in by_size.values() for points in by_place]
        awards += [*byes.values(), *(adjustment.points for adjustment in adjustments)]
        # The first factor lets any number of tied players share their places' points.
        unit = lcm(*range(1, largest + 1)) * lcm(*(award.denominator for award in awards))

        self._ticks_per_point = unit
        self._as_points = cache(lambda ticks: Fraction(ticks, unit))
        self._by_place = {size: [int(p * unit) for p in row] for size, row in by_size.items()}
        self._byes = {number: int(points * unit) for number, points in byes.items()}
        self._best_of = scoring.best_of
        self._rounds_multiple = lcm(*range(1, len(qualifying) + 1))
        self._records: dict[int, _Record] = defaultdict(lambda: _Record([0] * largest))
        self._tables: list[TableResult] = []
        self._opponents: dict[int, Fraction] | None = None

    def adjust(self, adjustment: Adjustment) -> None:
        self._records[adjustment.player].adjusted += int(adjustment.points * self._ticks_per_point)

    def add(self, round_: RoundResult) -> None:
        if round_.seeds is not None:
            self._note_cut_round(round_)
            return
        self._opponents = None
        self._tables += round_.tables
        for table in round_.tables:
            self._add_table(round_.number, table)
        for player in round_.byes:
            record = self._records[player]
            record.rounds.append((round_.number, self._byes[round_.number], None))
            record.earned += self._byes[round_.number]

    def _add_table(self, number: int, table: TableResult) -> None:
        by_place = self._by_place[len(table.seats)]
        stayed = [seat for seat in table.seats if not seat.forfeited]
        places = [seat.place for seat in stayed]
        weights = _share_weights([seat.total for seat in stayed], table.lowest_wins)
        whole, scale = sum(weights), 100 * len(stayed)
        for seat, weight in zip(stayed, weights, strict=True):
            first, tied = seat.place - 1, places.count(seat.place)
            ticks = by_place[first] if tied == 1 else sum(by_place[first : first + tied]) // tied
            record = self._records[seat.player]
            record.rounds.append((number, ticks, seat))
            record.tables.append(table)
            record.earned += ticks
            record.places[first] += 1
            record.score += seat.total
            record.share_top = record.share_top * whole + scale * weight * record.share_bottom
            record.share_bottom *= whole
        for seat in table.seats:
            if seat.forfeited:
                self._records[seat.player].rounds.append((number, 0, seat))
                self._records[seat.player].tables.append(table)

    def _note_cut_round(self, round_: RoundResult) -> None:
        seated = [(seat.player, seat) for table in round_.tables for seat in table.seats]
        for player, seat in [*seated, *((player, None) for player in round_.byes)]:
            score = _round_score(round_.number, Fraction(0), seat, counted=False)
            self._records[player].cut_rounds.append(score)

    def ticks(self, player: int) -> int:
        """Points in ticks, which order players as points do."""
        record = self._records[player]
        return record.earned + record.adjusted - sum(self._left_out(record).values())

    def _left_out(self, record: _Record) -> dict[int, int]:
        if self._best_of is None:
            return {}
        best_first = sorted(record.rounds, key=lambda earned: -earned[1])
        return {number: ticks for number, ticks, _ in best_first[self._best_of :]}

    def points(self, player: int) -> Fraction:
        return self._as_points(self.ticks(player))

    def played(self, player: int) -> int:
        return len(self._records[player].tables)

    def wins(self, player: int) -> int:
        return self._records[player].places[0]

    def share(self, player: int) -> Fraction:
        record = self._records[player]
        return Fraction(record.share_top, record.share_bottom * (len(record.tables) or 1))

    def score(self, player: int) -> int:
        return self._records[player].score

    def places(self, player: int) -> tuple[int, ...]:
        return tuple(self._records[player].places)

    def opponents(self, player: int) -> Fraction:
        if self._opponents is None:
            self._opponents = self._everyones_opponents()
        return self._opponents[player] if player in self._opponents else Fraction(0)

    def _everyones_opponents(self) -> dict[int, Fraction]:
        per_round = {
            player: record.earned * self._rounds_multiple // len(record.rounds)
            for player, record in self._records.items()
            if record.rounds
        }
        sums, met = dict.fromkeys(per_round, 0), dict.fromkeys(per_round, 0)
        for table in self._tables:
            players = [seat.player for seat in table.seats]
            together, others = sum(map(per_round.__getitem__, players)), len(players) - 1
            for player in players:
                sums[player] += together - per_round[player]
                met[player] += others
        unit = self._ticks_per_point * self._rounds_multiple
        return {player: Fraction(sums[player], unit * (met[player] or 1)) for player in sums}

    def head_to_head(self, player: int, tied: Collection[int]) -> int:
        balance = 0
        for table in self._records[player].tables:
            rivals = {seat.player: seat.place for seat in table.seats if seat.player in tied}
            own = rivals[player]
            balance += sum((own < place) - (own > place) for place in rivals.values())
        return balance

    def rounds(self, player: int) -> tuple[RoundScore, ...]:
        record = self._records[player]
        left_out = self._left_out(record)
        qualifying = [
            _round_score(number, self._as_points(ticks), seat, counted=number not in left_out)
            for number, ticks, seat in record.rounds
        ]
        return (*qualifying, *record.cut_rounds)


def _round_score(
    number: int, points: Fraction, seat: SeatResult | None, *, counted: bool
) -> RoundScore:
    if seat is None:
        return RoundScore(number, points, None, None, False, counted)
    return RoundScore(number, points, seat.place, seat.total, seat.forfeited, counted)


def _share_weights(totals: list[int], lowest_wins: bool) -> list[int]:
    """Totals made fit to divide: higher is better, none is negative, and their sum is not 0."""
    if not totals:
        return []
    lowest = min(totals)
    if lowest_wins:
        mirror = max(totals) + lowest
        totals = [mirror - total for total in totals]
    if lowest < 0:
        totals = [total - lowest for total in totals]
    return totals if any(totals) else [1] * len(totals)
