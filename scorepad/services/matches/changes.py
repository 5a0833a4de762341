"""A change: the only way to alter a match. It applies whole or not at all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scorepad.games.stored import Options
from scorepad.reports.matches import MatchReport


@dataclass(frozen=True, slots=True)
class Change:
    id: str | None = None
    add: Sequence[Mapping[str, object]] = ()
    remove: list[str] = field(default_factory=list)
    options: Options | None = None
    game_version: int | str | None = None
    players: list[str] | None = None
    players_before: list[str] | None = None
    reason: str | None = None
    undoes: str | None = None
    digest: str | None = None
    """A digest of the request's body."""
    id_from_key: bool = False
    """The client sent no id, but an Idempotency-Key."""
    size: int = 0
    """The length of the request's body."""

    @property
    def recognisable(self) -> bool:
        """Whether it carries ids by which a retry can be told from a new change."""
        return self.id is not None or (bool(self.add) and all("id" in e for e in self.add))

    @property
    def only_adds(self) -> bool:
        others = (self.options, self.game_version, self.players, self.players_before, self.reason)
        return not self.remove and all(it is None for it in others)


@dataclass(frozen=True, slots=True)
class Saved:
    match: MatchReport
    hidden: bool = False
    """The caller may learn that the change is in, but not the scores."""
    corrected_by: str | None = None
    """The change's id, if it altered the result of a finished tournament match."""
