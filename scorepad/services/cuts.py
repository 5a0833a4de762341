"""Who goes through to a cut round, and the record of how a tie was settled."""

from collections.abc import Collection, Sequence

from scorepad.errors import Conflict
from scorepad.fields import Json
from scorepad.services.access import Caller
from scorepad.services.desk import Desk
from scorepad.services.results import Results, load_results
from scorepad.store.models import Round
from scorepad.tournament.standings import choose_cut
from scorepad.tournament.standings.model import Cut

_TIED_NAMED = 12


def make_cut(
    desk: Desk, round_: Round, eligible: Collection[int], through: Sequence[int], lot: bool
) -> tuple[Cut, Json | None]:
    """The cut, and the decision that a tie across its line needed."""
    results, advance = load_results(desk).before(round_.number), round_.format["advance"]
    try:
        if through or lot:
            cut = choose_cut(
                results.standings(),
                results.rounds,
                eligible,
                advance,
                through=through,
                lot_seed=desk.tournament.seed if lot else None,
            )
        else:
            cut = cut_as_decided(results, eligible, advance, round_.decision)
            lot = bool(round_.decision and round_.decision["lot"])
    except Conflict as tie:
        tied = [desk.tags[number] for number in tie.extra["tied"]]
        names = f" Tied: {desk.named(tie.extra['tied'])}." if len(tied) <= _TIED_NAMED else ""
        raise Conflict(
            tie.code, tie.detail + names, tied=tied, places=tie.extra["places"]
        ) from None
    if not cut.tied:
        return cut, None
    decision = {"tied": list(cut.tied), "chosen": list(cut.chosen), "lot": lot}
    # Seating again does not turn a lot that was drawn into the organiser's own choice.
    return cut, round_.decision if round_.decision == decision | {"lot": True} else decision


def cut_as_decided(
    results: Results, eligible: Collection[int], advance: int, decision: Json | None
) -> Cut:
    """An earlier decision settles a tie only among players whom it considered."""
    standings = results.standings()
    try:
        return choose_cut(standings, results.rounds, eligible, advance)
    except Conflict as tie:
        if not decision or not set(tie.extra["tied"]) <= set(decision["tied"]):
            raise
    return choose_cut(standings, results.rounds, eligible, advance, through=decision["chosen"])


def replace_in_cut(round_: Round, leaving: Collection[int], joining: Sequence[int] = ()) -> None:
    def replaced(players: list[int]) -> list[int]:
        return list(dict.fromkeys([*(it for it in players if it not in leaving), *joining]))

    if round_.seeds is not None:
        round_.seeds, round_.contenders = replaced(round_.seeds), replaced(round_.contenders or [])


def log_decision(desk: Desk, caller: Caller, round_: Round) -> None:
    if decision := round_.decision:
        tied, chosen = desk.named(decision["tied"]), desk.named(decision["chosen"])
        how = "by lot" if decision["lot"] else "by the organiser's decision"
        detail = f"Tied at the cut to round {round_.number}: {tied}. Through {how}: {chosen}."
        desk.log(caller, "tie_decided", detail)
