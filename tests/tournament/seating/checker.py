"""Judges seatings by counting. It shares no code with the seater, and imports none."""

from collections import Counter
from itertools import combinations


def tables_of(seatings):
    return [[list(table.players) for table in seating.tables] for seating in seatings]


def meetings(rounds):
    return Counter(
        pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)
    )


def repeats(rounds):
    return sum(times - 1 for times in meetings(rounds).values())


def repeat_cost(rounds):
    return sum(times * (times - 1) // 2 for times in meetings(rounds).values())


def most_meetings(rounds):
    return max(meetings(rounds).values(), default=0)


def seat_spread(rounds):
    """The widest gap between one player's counts of two seats."""
    counts = Counter(seat for tables in rounds for table in tables for seat in enumerate(table))
    seats = {seat for seat, _ in counts}
    by_player = [[counts[seat, player] for seat in seats] for player in {p for _, p in counts}]
    return max(max(own) - min(own) for own in by_player)


def short_visits(rounds):
    visits = Counter()
    for tables in rounds:
        largest = max(map(len, tables))
        for table in tables:
            for player in table:
                visits[player] += len(table) < largest
    return visits


def lawful_sizes(players, size, smallest=2):
    """Fewest byes, then fewest tables, with sizes within one and the larger first."""
    for seated in range(players, 0, -1):
        sizes = [0] * -(-seated // size)
        for player in range(seated):
            sizes[player % len(sizes)] += 1
        if sizes[-1] >= smallest:
            return sizes
    return []


def assert_lawful(rounds, players, size):
    for tables in rounds:
        assert [len(table) for table in tables] == lawful_sizes(players, size)
        assert sorted(p for table in tables for p in table) == list(range(1, players + 1))
