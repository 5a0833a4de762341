"""The order of the standings: points, each tie-break in turn, and cuts above them all."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, zip_longest

from scorepad.tournament.standings.cuts import Run, cut_runs
from scorepad.tournament.standings.model import (
    Adjustment,
    RankChange,
    RoundResult,
    Scoring,
    Standing,
)
from scorepad.tournament.standings.reasons import Figure, cut_reason, figure_reason
from scorepad.tournament.standings.tally import Settled, Tally


def compute_standings(
    players: Sequence[int],
    rounds: Sequence[RoundResult],
    scoring: Scoring,
    adjustments: Sequence[Adjustment] = (),
    *,
    among: Collection[int] | None = None,
) -> list[Standing]:
    """In rank order, and by number within a rank.

    `among` ranks only those players, such as a division, on their figures from the whole event.
    """
    return continue_standings(players, rounds, scoring, adjustments, among, Settled())


def continue_standings(
    players: Sequence[int],
    rounds: Sequence[RoundResult],
    scoring: Scoring,
    adjustments: Sequence[Adjustment],
    among: Collection[int] | None,
    settled: Settled,
) -> list[Standing]:
    """The same, and quicker when given the `settled` of an earlier call."""
    tally = Tally(rounds, scoring, adjustments)
    tally.add_all(rounds, settled)
    for adjustment in adjustments:
        tally.adjust(adjustment)
    ranked = players if among is None else set(players).intersection(among)
    order = _Order(ranked, tally, scoring.tiebreaks, cut_runs(rounds))
    return [
        Standing(
            player,
            order.ranks[player],
            tally.played(player),
            tally.points(player),
            tally.wins(player),
            tally.share(player),
            tally.opponents(player),
            tally.score(player),
            tally.places(player),
            order.head_to_head(player),
            tally.rounds(player),
            *order.decider(player, below),
        )
        for player, below in zip_longest(order.ranks, list(order.ranks)[1:])
    ]


def ranks_by_round(
    players: Sequence[int],
    rounds: Sequence[RoundResult],
    scoring: Scoring,
    adjustments: Sequence[Adjustment] = (),
) -> dict[int, list[int]]:
    """Each player's rank after each of `rounds`. The last is their rank in the standings."""
    tally = Tally(rounds, scoring, adjustments)
    ranks: dict[int, list[int]] = {player: [] for player in players}
    waiting = sorted(adjustments, key=lambda adjustment: -(adjustment.round or 0))
    for done, round_ in enumerate(rounds, 1):
        tally.add(round_)
        while waiting and (done == len(rounds) or (waiting[-1].round or 0) <= round_.number):
            tally.adjust(waiting.pop())
        order = _Order(players, tally, scoring.tiebreaks, cut_runs(rounds[:done]))
        for player, rank in order.ranks.items():
            ranks[player].append(rank)
    return ranks


def rank_changes(before: Iterable[Standing], after: Iterable[Standing]) -> list[RankChange]:
    was = {row.player: row.rank for row in before}
    return [
        RankChange(row.player, was[row.player], row.rank)
        for row in after
        if was.get(row.player, row.rank) != row.rank
    ]


class _Order:
    def __init__(
        self,
        players: Iterable[int],
        tally: Tally,
        tiebreaks: Sequence[str],
        runs: Mapping[int, Run],
    ) -> None:
        self._tally = tally
        self._runs = runs
        self._criteria = ("points", *tiebreaks)
        self._figures: dict[int, list[Figure]] = {player: [] for player in sorted(players)}
        """By criterion, as far as the one that left the player tied with nobody."""

        ties = [list(self._figures)]
        for criterion in self._criteria:
            ties = [part for tie in ties for part in self._split(tie, criterion)]
        ties = [[player] for player in runs if player in self._figures] + [
            [player for player in tie if player not in runs] for tie in ties
        ]
        self.ranks: dict[int, int] = {}
        """Best first."""
        for tie in ties:
            self.ranks.update(dict.fromkeys(tie, len(self.ranks) + 1))

    def _split(self, tie: list[int], criterion: str) -> list[list[int]]:
        if len(tie) < 2:
            return [tie]
        measure = self._measure(criterion, tie)
        keys = {}
        for player in tie:
            figure = measure(player)
            self._figures[player].append(figure)
            # Rounding never reverses an order, so the slow exact comparison is only needed
            # between equal floats.
            keys[player] = (float(figure), figure) if type(figure) is Fraction else (0.0, figure)
        best_first = sorted(tie, key=keys.__getitem__, reverse=True)
        return [list(part) for _, part in groupby(best_first, key=keys.__getitem__)]

    def _measure(self, criterion: str, tie: list[int]) -> Callable[[int], Figure]:
        tally, tied = self._tally, set(tie)
        measures: dict[str, Callable[[int], Figure]] = {
            "points": tally.ticks,
            "wins": tally.wins,
            "share": tally.share,
            "opponents": tally.opponents,
            "score": tally.score,
            "places": tally.places,
            "head_to_head": lambda player: tally.head_to_head(player, tied),
        }
        return measures[criterion]

    def head_to_head(self, player: int) -> int:
        """0 for a player who was no longer tied when that tie-break's turn came."""
        figure = dict(zip(self._criteria, self._figures[player], strict=False)).get("head_to_head")
        return figure if isinstance(figure, int) else 0

    def decider(self, player: int, below: int | None) -> tuple[str | None, str | None]:
        if below is None or self.ranks[player] == self.ranks[below]:
            return None, None
        if player in self._runs:
            return "cut", cut_reason(self._runs[player], self._runs.get(below))
        own, other = self._figures[player], self._figures[below]
        step = next(step for step, figure in enumerate(own) if figure != other[step])
        criterion = self._criteria[step]
        if criterion == "points":
            own, other = [self._tally.points(player)], [self._tally.points(below)]
        return criterion, figure_reason(self._criteria[:step], criterion, own[step], other[step])
