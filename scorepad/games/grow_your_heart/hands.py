"""The deck, and what a hand of five scores in each row."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from scorepad.games.sheet import Line, Part

SUITS = {"W": "Wreath", "N": "Noise", "O": "Ornament", "P": "Present"}
RANKS = range(1, 7)
COPIES = 2
HAND_SIZE = 5
BONUS_NEEDS = {5: 1, 10: 3}
"""A bonus's points, and how many cards of its suit the hand must hold."""
BONUS_TOTALS = range(0, 51, 5)
MATCH_POINTS = {3: 10, 4: 20, 5: 30}
RUN_POINTS = {4: 15, 5: 25}

_NUMBERS = {3: "Three", 4: "Four", 5: "Five"}


@dataclass(frozen=True, slots=True)
class Card:
    suit: str
    rank: int
    bonus: int = 0
    bonus_suit: str = ""

    def __str__(self) -> str:
        return f"{SUITS[self.suit]} {self.rank}"


@cache
def read_card(code: str) -> Card:
    face, _, bonus = code.upper().partition("+")
    return Card(face[0], int(face[1]), int(bonus[:-1] or 0), bonus[-1:])


def _suit(suit: str, hand: Sequence[Card]) -> list[Part]:
    held = [Part(str(card), card.rank) for card in hand if card.suit == suit]
    return held or [Part(f"No {SUITS[suit]}s", 0)]


def _rainbow(hand: Sequence[Card]) -> list[Part]:
    parts = []
    for suit, name in SUITS.items():
        best = max((card.rank for card in hand if card.suit == suit), default=0)
        parts.append(Part(f"Highest {name}" if best else f"No {name}s", best))
    return parts


def _match(hand: Sequence[Card]) -> list[Part]:
    [(rank, count)] = Counter(card.rank for card in hand).most_common(1)
    if count not in MATCH_POINTS:
        return [Part("No three of one number", 0)]
    return [Part(f"{_NUMBERS[count]} {rank}s", MATCH_POINTS[count])]


def _run(hand: Sequence[Card]) -> list[Part]:
    held = {card.rank for card in hand}
    longest = length = 0
    for rank in RANKS:
        length = length + 1 if rank in held else 0
        longest = max(longest, length)
    if longest not in RUN_POINTS:
        return [Part("No four in a row", 0)]
    return [Part(f"{_NUMBERS[longest]} in a row", RUN_POINTS[longest])]


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    help: str
    possible: Sequence[int]
    score: Callable[[Sequence[Card]], list[Part]]


ROWS = {
    **{
        f"{name.lower()}s": Row(f"{name}s", f"Add up your {name}s", range(27), partial(_suit, suit))
        for suit, name in SUITS.items()
    },
    "rainbow": Row("Rainbow", "Add the highest card of each suit", range(3, 25), _rainbow),
    "match": Row("Match", "3, 4 or 5 of one number: 10, 20, 30", (0, 10, 20, 30), _match),
    "run": Row("Run", "4 or 5 numbers in a row: 15, 25", (0, 15, 25), _run),
}


def hand_line(codes: Sequence[str], row: str, counts_self: bool, round: int | None = None) -> Line:
    return _hand_line(tuple(codes), row, counts_self, round)


# Every save scores the table's earlier hands again. This holds those of a big hall.
@lru_cache(maxsize=8192)
def _hand_line(codes: tuple[str, ...], row: str, counts_self: bool, round: int | None) -> Line:
    hand = [read_card(code) for code in codes]
    bonuses = [_bonus(card, hand, counts_self) for card in hand if card.bonus]
    return row_line(row, ROWS[row].score(hand), bonuses, round)


def row_line(row: str, parts: Sequence[Part], bonuses: Sequence[Part], round: int | None) -> Line:
    details = {
        "row": row,
        "row_points": sum(part.points for part in parts),
        "bonus": sum(part.points for part in bonuses),
    }
    return Line(ROWS[row].label, (*parts, *bonuses), round, details=details)


def _bonus(card: Card, hand: Sequence[Card], counts_self: bool) -> Part:
    held = sum(other.suit == card.bonus_suit for other in hand)
    left_out = not counts_self and card.suit == card.bonus_suit
    name = f"{'other ' if left_out else ''}{SUITS[card.bonus_suit]}"
    needs = BONUS_NEEDS[card.bonus]
    article = "an" if name == "Ornament" else "a"
    one = f"an{name}" if left_out else f"{article} {name}"
    wanted = one if needs == 1 else f"three {name}s"
    if held - left_out >= needs:
        return Part(f"Bonus: holds {wanted}", card.bonus)
    return Part(f"No bonus: needs {wanted}", 0)
