"""Works a match out again from its changes, and says where what is stored departs from that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from scorepad.encoded import json_text
from scorepad.errors import ScorepadError
from scorepad.fields import Json
from scorepad.games.catalogue import Catalogue
from scorepad.games.cautions import completed
from scorepad.games.game import Game
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from scorepad.games.scoring import score_entries
from scorepad.games.sheet_schema import WarningSchema
from scorepad.games.stored import Entry, Options
from scorepad.i18n import t
from scorepad.services.matches.scoring import result_of

Columns = Mapping[Any, Any]

UNREADABLE = (ScorepadError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
"""What damage makes of code that trusts the shape of stored JSON."""


def entries_after(history: Sequence[Columns]) -> Json:
    """The columns of a match that its changes alone decide."""
    standing: dict[str, Entry] = {}
    for change in history:
        for entry_id in change["removed"]:
            standing.pop(entry_id, None)
        standing |= {entry["id"]: entry for entry in change["added"]}
    return {
        "revision": len(history),
        "entries": list(standing.values()),
        "removed_ids": [entry_id for change in history for entry_id in change["removed"]],
    }


def _game_of(match: Columns, games: Catalogue) -> Game | None:
    digest = match["game_digest"]
    return games.pinned(match["game"], digest) if digest else GAMES.get(match["game"])


def faults_of(match: Columns, history: Sequence[Columns], games: Catalogue) -> Iterator[str]:
    """What is wrong with a stored match. A sheet scored under older rules is taken as it is."""
    game = _game_of(match, games)
    if game is None or match["rules_version"] > game.rules_version:
        yield t("It was scored by a newer release. Upgrade Scorepad.")
        return
    yield from _history_faults(history)
    yield from _state_faults(game, match, history)
    is_current = match["rules_version"] == game.rules_version
    if is_current and (difference := _rescoring_difference(game, match, history)):
        yield difference
        return
    result = result_of(match["sheet"], match["players"], match["options"])
    if (match["status"], match["result"]) != (match["sheet"]["status"], result):
        yield t("The result that standings read is not its sheet's.")
    elif history and history[-1]["result"] != result:
        yield t("Its last change records another result.")


def older_rules_note(match: Columns, history: Sequence[Columns], games: Catalogue) -> str | None:
    game = _game_of(match, games)
    if game is None or match["rules_version"] >= game.rules_version:
        return None
    today = _rescoring_difference(game, match, history) or "Today's rules score it the same."
    return f"rules version {match['rules_version']}: {today}"


def _rescoring_difference(game: Game, match: Columns, history: Sequence[Columns]) -> str | None:
    """How today's rules differ from the stored sheet, if they do."""
    entries = entries_after(history)["entries"]
    try:
        scored = score_entries(game, len(match["players"]), match["options"], entries)
    except ScorepadError as error:
        return t("The rules refuse its entries: {reason}", reason=error.detail)
    sheet = scored.as_json(reuse=True)
    if _same_figures(sheet, completed(match["sheet"], game.id)):
        return None
    totals = ", ".join(str(seat["total"]) for seat in sheet["seats"])
    return t("Its sheet differs from what its entries score ({totals}).", totals=totals)


def _history_faults(history: Sequence[Columns]) -> Iterator[str]:
    standing, used = set[str](), set[str]()
    for revision, change in enumerate(history, 1):
        if change["revision"] != revision:
            yield t("Change {number} is missing from its history.", number=revision)
            return
        for entry_id in change["removed"]:
            if entry_id not in standing:
                yield t(
                    "Change {number} removes the entry {id}, which does not stand.",
                    number=revision,
                    id=entry_id,
                )
            standing.discard(entry_id)
        for entry in change["added"]:
            if entry["id"] in used:
                yield t(
                    "Change {number} adds the entry {id} a second time.",
                    number=revision,
                    id=entry["id"],
                )
            standing.add(entry["id"])
            used.add(entry["id"])


def _state_faults(game: Game, match: Columns, history: Sequence[Columns]) -> Iterator[str]:
    for column, replayed in entries_after(history).items():
        if match[column] != replayed:
            yield t(
                "Its changes do not add up to its stored {column}.", column=column.replace("_", " ")
            )
    lineups = [change["players"] for change in history if change["players"]]
    if lineups and lineups[-1] != match["players"]:
        yield t("Its players are not those that its changes seated.")
    options: Options = {}
    for change in history:
        # A table that shrinks may put an option back to its default.
        if change["players"] and len(change["players"]) < len(change["players_before"] or ()):
            options.clear()
        # So may a move to another version of its game.
        if change["game_digest"]:
            options.clear()
        options |= change["options"] or {}
    moves = [change["game_digest"] for change in history if change["game_digest"]]
    if moves and moves[-1] != match["game_digest"]:
        yield t("It is not on the version that its changes moved it to.")
    if options and read_options(game, match["options"] | options) != read_options(
        game, match["options"]
    ):
        yield t("Its options are not those that its changes set.")


def _same_figures(scored: object, stored: object) -> bool:
    """A release may reword a label, and warnings depend on Grove's library on the day."""
    # As text, because to Python 1, 1.0 and true are equal.
    if scored == stored and json_text(scored) == json_text(stored):
        return True
    if isinstance(scored, list) and isinstance(stored, list):
        return len(scored) == len(stored) and all(map(_same_figures, scored, stored))
    if not (isinstance(scored, dict) and isinstance(stored, dict)):
        return False
    wording = {"label"} if isinstance(stored.get("label"), str) else set()
    if _are_warnings(stored.get("warnings"), stored.get("warning_details")):
        wording |= {"warnings", "warning_details"}
    figures = scored.keys() - wording
    return scored.keys() == stored.keys() and all(
        _same_figures(scored[name], stored[name]) for name in figures
    )


def _are_warnings(words: object, details: object) -> bool:
    if not (isinstance(words, list) and isinstance(details, list) and len(words) == len(details)):
        return False
    return not words or (
        all(isinstance(it, str) for it in words) and not WarningSchema(many=True).validate(details)
    )
