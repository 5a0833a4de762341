"""Gathers what the printables show."""

from scorepad.errors import Conflict
from scorepad.fields import Json
from scorepad.games.game import Game
from scorepad.games.reading import check_seats, read_options
from scorepad.games.scoring import score_entries
from scorepad.printing import missing_characters
from scorepad.reports.rounds import RoundReport
from scorepad.services.access import Caller
from scorepad.services.cache import Tagged
from scorepad.services.desk import reading
from scorepad.services.rounds import read_round, report_round
from scorepad.services.site import Site


def blank_pad_options(game: Game, seats: int, sent: object) -> Json:
    check_seats(game, seats, "/seats")
    options = read_options(game, sent)
    # An option may name a seat that the pad lacks.
    score_entries(game, seats, options, [])
    return options


def seated_round(
    site: Site, caller: Caller, tournament_id: str, number: int
) -> Tagged[RoundReport]:
    tagged = read_round(site, caller, tournament_id, number)
    if tagged.require().status == "planned":
        raise Conflict("round_not_seated", f"Round {number} has no seating. Seat it first.")
    return tagged


def all_rounds(site: Site, tournament_id: str) -> list[RoundReport]:
    with reading(site, tournament_id) as desk:
        return [report_round(desk, round_) for round_ in desk.rounds]


def unprintable_names(site: Site, tournament_id: str) -> list[Json]:
    with reading(site, tournament_id) as desk:
        texts = [desk.tournament.name]
        for player in desk.players:
            texts += filter(None, (player.name, player.division, player.group))
    lacking = set(missing_characters(texts))
    return [
        {"text": text, "characters": sorted(lacking.intersection(text))}
        for text in dict.fromkeys(texts)
        if lacking.intersection(text)
    ]
