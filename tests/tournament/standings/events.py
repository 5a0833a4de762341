"""Small events to rank, written as totals."""

from scorepad.tournament.standings.model import RoundResult, SeatResult, TableResult


def table(totals, *, forfeits=(), lowest_wins=False):
    """`totals` maps players to their totals. Places follow as on a sheet."""
    sign = -1 if lowest_wins else 1
    stayed = [sign * total for player, total in totals.items() if player not in forfeits]

    def place(player):
        if player in forfeits:
            return len(stayed) + 1
        return 1 + sum(total > sign * totals[player] for total in stayed)

    seats = (SeatResult(p, total, place(p), p in forfeits) for p, total in totals.items())
    return TableResult(tuple(seats), lowest_wins)


def round_of(number, *tables, size=4, byes=(), seeds=None):
    results = tuple(each if isinstance(each, TableResult) else table(each) for each in tables)
    return RoundResult(number, size, results, tuple(byes), seeds)


def by_player(standings, figure):
    return {row.player: getattr(row, figure) for row in standings}
