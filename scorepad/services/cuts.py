"""Who goes through to a cut round, and the record of how a tie was settled."""

from collections.abc import Collection, Sequence

from scorepad.errors import Conflict
from scorepad.fields import Json
from scorepad.services.access import Caller
from scorepad.services.desk import Desk
from scorepad.services.results import load_results
from scorepad.store.models import Round
from scorepad.tournament.standings import choose_cut
from scorepad.tournament.standings.model import Cut

_TIED_NAMED = 12


def make_cut(
    desk: Desk, round_: Round, eligible: Collection[int], through: Sequence[int], lot: bool
) -> tuple[Cut, Json | None]:
    """The cut, and the decision that a tie across its line needed."""
    results = load_results(desk).before(round_.number)
    try:
        cut = choose_cut(
            results.standings(),
            results.rounds,
            eligible,
            round_.format["advance"],
            through=through,
            lot_seed=desk.tournament.seed if lot else None,
        )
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


def log_decision(desk: Desk, caller: Caller, round_: Round) -> None:
    if decision := round_.decision:
        tied, chosen = desk.named(decision["tied"]), desk.named(decision["chosen"])
        how = "by lot" if decision["lot"] else "by the organiser's decision"
        detail = f"Tied at the cut to round {round_.number}: {tied}. Through {how}: {chosen}."
        desk.log(caller, "tie_decided", detail)
