"""Who goes through a cut, and the order of those who did."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from scorepad.errors import Conflict
from scorepad.tournament.standings.model import Cut, RoundResult, Standing


@dataclass(frozen=True, slots=True)
class Run:
    """How far a player got: their last cut round, and their place and seed in it."""

    round: int
    place: int | None
    """None without a finished match."""
    seed: int

    def order(self) -> tuple[int, bool, int, int]:
        return -self.round, self.place is None, self.place or 0, self.seed


def cut_runs(rounds: Sequence[RoundResult]) -> dict[int, Run]:
    """Everyone who made a cut, best first."""
    runs: dict[int, Run] = {}
    for round_ in rounds:
        if round_.seeds is None:
            continue
        places = dict.fromkeys(round_.byes, 1)
        for table in round_.tables:
            for seat in table.seats:
                # Where a whole table forfeits, nobody has won it.
                unearned = seat.forfeited and seat.place == 1
                places[seat.player] = len(table.seats) if unearned else seat.place
        # A player seated by hand, beside those who qualified, follows the last seed.
        entered = dict.fromkeys([*round_.seeds, *sorted(places)])
        for seed, player in enumerate(entered, 1):
            runs[player] = Run(round_.number, places.get(player), seed)
    return dict(sorted(runs.items(), key=lambda item: item[1].order()))


def choose_cut(
    standings: Sequence[Standing],
    rounds: Sequence[RoundResult],
    eligible: Collection[int],
    advance: int,
    *,
    through: Sequence[int] = (),
    lot_seed: int | None = None,
) -> Cut:
    """The best `advance` eligible players, given the `rounds` before this cut and their standings.

    A tie across the line goes to those of the tied who are named in `through`. Any places still
    open are drawn by lot, if there is a `lot_seed`.
    """
    eligible = set(eligible)
    if runs := cut_runs(rounds):
        latest = max(run.round for run in runs.values())
        still_in = [p for p, run in runs.items() if run.round == latest and p in eligible]
        return Cut(tuple(still_in[:advance]))

    field = [row for row in standings if row.player in eligible]
    if len(field) <= advance or field[advance - 1].rank != field[advance].rank:
        return Cut(tuple(row.player for row in field[:advance]))

    line = field[advance].rank
    clear = tuple(row.player for row in field if row.rank < line)
    tied = tuple(row.player for row in field if row.rank == line)
    chosen = _settle_tie(tied, advance - len(clear), set(through), lot_seed)
    return Cut(clear + chosen, tied, chosen)


def _settle_tie(
    tied: tuple[int, ...], places: int, through: set[int], lot_seed: int | None
) -> tuple[int, ...]:
    chosen = through.intersection(tied)
    named = len(chosen)
    if named < places and lot_seed is not None:
        # Each player draws their own lot, so the order holds when one of them drops out.
        drawn = sorted(set(tied) - chosen, key=lambda p: Random(f"{lot_seed}/{p}").random())
        chosen.update(drawn[: places - named])
    if len(chosen) != places:
        last = "place" if places == 1 else f"{places} places"
        so_far = f" You named {named} of them." if through else ""
        raise Conflict(
            "tie_at_cut",
            f"{len(tied)} players are tied for the last {last} in the cut.{so_far} "
            f"Name the {'one' if places == 1 else places} to go through, or ask for a lot.",
            tied=list(tied),
            places=places,
        )
    return tuple(player for player in tied if player in chosen)
