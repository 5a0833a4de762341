"""Carries a corrected card into the matches that were scored with another version of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from sqlalchemy import Connection

from scorepad import effort
from scorepad.errors import RuleBroken, ScorepadError
from scorepad.games.grove.effects.kinds import spelling
from scorepad.games.grove.effects.reading import is_readable
from scorepad.games.grove.game import GROVE
from scorepad.games.grove.library import held_in, holds_cards
from scorepad.games.grove.schemas import GroveCard
from scorepad.games.stored import Entry, StoredSheet
from scorepad.i18n import t
from scorepad.reports.cards import (
    MatchScore,
    NotRescored,
    Obstacle,
    RescoreReport,
    Rescoring,
    SeatScore,
)
from scorepad.reports.matches import MatchReport
from scorepad.services.access import Caller
from scorepad.services.app_state import AppState
from scorepad.services.grove.cards import LibraryScorer, StoredCard, card_digest, with_points
from scorepad.services.grove.library_access import LibraryAccess, reading, require_real
from scorepad.services.matches.applying import apply_change
from scorepad.services.matches.changes import Change
from scorepad.services.matches.scoring import Scorer
from scorepad.services.receipts import Receipt, is_first_time
from scorepad.services.state import match_rows
from scorepad.services.state.match_rows import MatchRow
from scorepad.services.state.tournament import tournament_closed
from scorepad.store.models import matches

_FEW_MATCHES = 20


@dataclass(frozen=True, slots=True)
class _Correction:
    right: StoredCard
    former: frozenset[str]

    @classmethod
    def of(cls, access: LibraryAccess, card_id: str) -> "_Correction":
        right = access.find(card_id)
        require_real(right.card)
        # A name that this card once had may since have gone to another.
        others = {it.digest for it in access.library.values() if it.name_key != right.name_key}
        return cls(right, frozenset(right.former) - others)

    def covers(self, match: MatchRow) -> bool:
        return self.right.in_library or self.right.tournament_id == match.tournament_id

    def is_outdated(self, held: GroveCard) -> bool:
        if held.get("made_up") or ("type" in held) != ("type" in self.right.card):
            return False
        if spelling(held["name"]) == self.right.name_key:
            scored_as = with_points(held, self.right.card)
            return card_digest(held) != self.right.digest or scored_as != held
        return bool(self.former) and card_digest(held) in self.former

    def outdated_entries(self, match: MatchRow) -> list[Entry]:
        return [
            entry
            for entry in match.entries
            if any(self.is_outdated(it) or self._is_read_anew(it, match) for it in held_in(entry))
        ]

    def _is_read_anew(self, held: GroveCard, match: MatchRow) -> bool:
        """An older grammar may have read this very card otherwise, or left it to the players."""
        is_older = match.rules_version < GROVE.rules_version
        return is_older and card_digest(held) == self.right.digest and is_readable(self.right.card)

    def alters(self, match: MatchRow) -> bool:
        return any(self._card(it, match) != it for entry in match.entries for it in held_in(entry))

    def corrected(self, entry: Entry, match: MatchRow) -> Entry:
        new = entry.copy()
        new.pop("id", None)
        if holds_cards(new):
            for name in ("leader", "card"):
                if name in new:
                    new[name] = self._card(new[name], match)
            if "cards" in new:
                new["cards"] = [self._card(card, match) for card in new["cards"]]
        return new

    def apply(
        self, connection: Connection, caller: Caller, match_id: str, change_id: str | None
    ) -> None:
        match = match_rows.find_match(connection, match_id, lock=True)
        match_rows.require_role(
            caller, match, t("the key of that match's organiser, or the admin's")
        )
        name = self.right.card["name"]
        if match.game != GROVE.id or not self.covers(match):
            raise RuleBroken(
                "card_not_known", t("This version of {name} is not known in that match.", name=name)
            )
        if outdated := self.outdated_entries(match):
            change = Change(
                id=change_id,
                add=[self.corrected(entry, match) for entry in outdated],
                remove=[entry["id"] for entry in outdated],
                reason=f"Rescored with the corrected card {name}",
            )
            apply_change(connection, caller, match_id, change, {GROVE.id: LibraryScorer})

    def _card(self, held: GroveCard, match: MatchRow) -> GroveCard:
        if "effect_points" in held and self._is_read_anew(held, match):
            return self.right.card
        return self.right.replacing(held) if self.is_outdated(held) else held


def preview_rescoring(app: AppState, caller: Caller, card_id: str) -> list[Rescoring]:
    """The matches within the key's reach that hold another version of the card, oldest first."""
    with reading(app, caller) as access:
        connection = access.connection
        correction = _Correction.of(access, card_id)
        query = match_rows.MATCHES.where(matches.c.game == GROVE.id, matches.c.withdrawn.is_(False))
        if caller.role != "admin":
            query = query.where(matches.c.tournament_id == caller.tournament)
        if connection.scalar(query.with_only_columns(matches.c.id).offset(_FEW_MATCHES).limit(1)):
            effort.heavy_from_here()
        found = (MatchRow(*row) for row in connection.execute(query.order_by(matches.c.serial)))
        rows = [row for row in found if correction.covers(row) and correction.outdated_entries(row)]
        scorer = cache(partial(LibraryScorer, connection, GROVE))
        previews = (
            (row, _preview(scorer(row.scope), correction, row, report))
            for row, report in zip(rows, match_rows.report_matches(connection, *rows), strict=True)
        )
        return [
            it
            for row, it in previews
            if correction.alters(row) or it.after not in (None, it.before)
        ]


def _preview(
    scorer: Scorer, correction: _Correction, row: MatchRow, match: MatchReport
) -> Rescoring:
    after = obstacle = None
    try:
        if row.closed:
            raise tournament_closed()
        entries = [correction.corrected(entry, row) for entry in row.entries]
        after = _score_of(scorer.sheet(len(match.names), match.options, entries, match.names))
    except ScorepadError as error:
        obstacle = Obstacle(error.code, error.detail)
    return Rescoring(
        match=match.id,
        names=match.names,
        created_at=match.created_at,
        event=match.event,
        round=match.round,
        table=match.table,
        before=_score_of(match.sheet),
        after=after,
        obstacle=obstacle,
    )


def _score_of(sheet: StoredSheet) -> MatchScore:
    seats = tuple(SeatScore(seat["total"], seat["place"]) for seat in sheet["seats"])
    return MatchScore(sheet["status"], seats)


def rescore(
    app: AppState, caller: Caller, card_id: str, match_ids: Sequence[str], receipt: Receipt | None
) -> RescoreReport:
    """Correct each match in a transaction of its own, so that none holds up the others."""
    if len(match_ids) > _FEW_MATCHES:
        effort.heavy_from_here()
    with app.database.write() as connection:
        correction = _Correction.of(LibraryAccess(connection, caller), card_id)
        is_first_time(connection, receipt, caller.tournament)
    change_id = receipt.id if receipt else None
    rescored, refused = [], []
    for match_id in effort.tracked("storing", dict.fromkeys(match_ids)):
        try:
            with app.database.write() as connection:
                correction.apply(connection, caller, match_id, change_id)
        except ScorepadError as error:
            refused.append(NotRescored(match_id, error.code, error.detail))
        else:
            rescored.append(match_id)
    return RescoreReport(tuple(rescored), tuple(refused))
