"""A tournament's players as the hall looks them up: by id, or by parts of a name."""

from collections.abc import Sequence
from functools import lru_cache

from scorepad.printing.tables import alphabetical
from scorepad.reports.players import PlayerReport
from scorepad.services.desk import Desk

_SEARCHES_KEPT = 1024


class Directory:
    def __init__(self, desk: Desk) -> None:
        self.players = {player.id: player for player in desk.players}
        self.tags = {tag.id: tag for tag in desk.tags.values()}
        lines = ((alphabetical(it.name), it.label.casefold(), it) for it in desk.players)
        self._lines = sorted(lines, key=lambda line: line[0])
        # A phone asks for the same search again whenever a table finishes.
        self.find = lru_cache(_SEARCHES_KEPT)(self._find)

    def _find(self, text: str) -> Sequence[PlayerReport]:
        """The player of that number first, then names that begin so, then words that do."""
        typed, plain = text.strip().casefold(), alphabetical(text)
        words = plain.split()
        found = [
            (
                plain != str(player.number),
                not name.startswith(plain),
                f" {plain}" not in f" {name}",
                player,
            )
            for name, label, player in self._lines
            if typed in label
            or (words and all(word in name or word == str(player.number) for word in words))
        ]
        return [line[-1] for line in sorted(found, key=lambda line: line[:-1])]
