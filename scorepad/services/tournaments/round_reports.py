"""Reading a round: its status, and its tables as drafted or in play."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace

from scorepad.games.registry import game_title
from scorepad.i18n import alphabetical, t
from scorepad.reports.players import PlayerTag
from scorepad.reports.rounds import RoundReport, TableReport
from scorepad.reports.wordings.notes import noted
from scorepad.services.access import Caller
from scorepad.services.app_state import AppState
from scorepad.services.cache import Tagged, Version, answer_poll
from scorepad.services.state.formats import (
    fitted_options,
    is_open,
    offered_games,
)
from scorepad.services.state.reviews import REVIEW_COLUMNS, is_confirmed, is_disputed
from scorepad.services.state.tournament import Stamp, TournamentState, polled_stamp, reading_again
from scorepad.services.tournaments.basis import why_stale
from scorepad.services.tournaments.cuts import next_in_line, went_through
from scorepad.services.tournaments.timers import report_timer
from scorepad.store.models import Round
from scorepad.tournament.rooms import room_of
from scorepad.tournament.round_names import in_sentence

_BYE_IN_FINAL = t("A bye in the final cannot win it: it ranks after all who play.")


def read_round(
    app: AppState, caller: Caller, tournament_id: str, number: int, held: Container[str] = ()
) -> Tagged[RoundReport]:
    stamp = polled_stamp(app, tournament_id)
    role, organises = caller.role_in(tournament_id), caller.organises(tournament_id)
    newest = stamp.rounds_version()

    def fresh() -> tuple[Version, tuple[RoundReport, Stamp]]:
        with reading_again(app, tournament_id) as state:
            report = report_round(state, state.round(number))
            return state.stamp.rounds_version(), (report, state.stamp)

    def read() -> Tagged[RoundReport]:
        name = (tournament_id, "round", number)
        # The report may be newer than `stamp`, and its ETag stands for the switches as they were.
        version, (report, then) = app.cache.get(name, newest, fresh, may_lag=role == "public")
        if not organises and report.status in ("planned", "seated"):
            raise caller.refusal(
                t(
                    "the organiser's key until {the_round} has started",
                    the_round=in_sentence(report.name),
                )
            )
        hidden = then.standings_hidden or then.privacy.ranks is not None
        shown = report if organises else _without_secrets(report, caller.is_staff(stamp.id), hidden)
        return Tagged(version.etag(role), shown)

    may_read = organises or 1 <= number <= stamp.last_started_round
    return answer_poll(held, newest.etag(role) if may_read else None, read)


def _without_secrets(report: RoundReport, is_staff: bool, standings_hidden: bool) -> RoundReport:
    # Compromises tell who is of one group, and who cannot move between tables.
    report = replace(report, compromises=(), absent=())
    report = replace(report, seeds=()) if standings_hidden else report
    if not (standings_hidden and report.seating == "cut" and not is_staff):
        return report
    # A cut seats better seeds in earlier seats, so its seat order is hidden with the standings.
    tables = tuple(replace(table, players=a_to_z(table.players)) for table in report.tables)
    return replace(report, tables=tables, byes=a_to_z(report.byes), seats_hidden=True)


def a_to_z(players: Iterable[PlayerTag]) -> tuple[PlayerTag, ...]:
    return tuple(sorted(players, key=lambda player: (alphabetical(player.name), player.number)))


def takes_tables(round_: Round) -> bool:
    """Whether it is open play that has started, and has not been ended."""
    return round_.started and is_open(round_.format) and not round_.ended


def round_status(round_: Round, tables_open: bool) -> str:
    if round_.started:
        return "playing" if tables_open or takes_tables(round_) else "finished"
    return "planned" if round_.draft is None else "seated"


def report_round(state: TournamentState, round_: Round) -> RoundReport:
    if round_.started:
        shown = state.tags
        tables = tables_in_play(state, round_number=round_.number)
    else:
        # A player who has dropped since the draft is on no screen or pad.
        shown = {number: state.tags[number] for number in state.present}
        tables = tuple(_drafted_tables(state, round_, shown))
    stale = not round_.started and why_stale(state, round_) is not None
    notes = noted(round_.compromises, (it.label for it in state.tags.values()))
    waiting = tuple[int, ...]()
    is_final = round_.seeds is not None and round_.number == len(state.rounds)
    if is_final and round_.byes and not (round_.started or stale):
        notes, waiting = (*notes, _BYE_IN_FINAL), next_in_line(state, round_)
    return RoundReport(
        event=state.tournament.name,
        number=round_.number,
        name=state.round_name(round_.number),
        status=round_status(round_, any(table.status != "finished" for table in tables)),
        seating=round_.format["seating"],
        tables=_in_pools(state, round_, tables),
        byes=tuple(shown[number] for number in round_.byes if number in shown),
        seeds=tuple(shown[number] for number in went_through(round_) if number in shown),
        compromises=() if stale else notes,
        stale=stale,
        timer=report_timer(round_.timer_seconds, round_.timer_ends_at),
        next_in_line=tuple(state.tags[number] for number in waiting),
        ended=round_.ended,
        absent=tuple(state.tags[it].id for it in round_.absent or () if it in state.tags),
    )


def _in_pools(
    state: TournamentState, round_: Round, tables: tuple[TableReport, ...]
) -> tuple[TableReport, ...]:
    if not (round_.third_place or state.tournament.divisions_apart):
        return tables
    third = set(round_.third_place or ())
    return tuple(
        replace(it, third_place=first.number in third, division=state.pool_of[first.number])
        if (first := next(iter(it.players), None))
        else it
        for it in tables
    )


def _drafted_tables(
    state: TournamentState, round_: Round, shown: Mapping[int, PlayerTag]
) -> Iterator[TableReport]:
    offered = offered_games(round_.format, state.games) if round_.draft else {}
    for table in round_.draft or []:
        game, options = offered[table["game"]]
        yield TableReport(
            table["number"],
            game.id,
            fitted_options(game, options, len(table["players"])),
            tuple(shown[number] for number in table["players"] if number in shown),
            game_title=game_title(game.id, options, game.title),
            game_version=game.version,
            game_digest=game.digest,
            room=room_of(state.tournament.rooms, table["number"]),
        )


def tables_in_play(state: TournamentState, **where: object) -> tuple[TableReport, ...]:
    """By number; in open play, in the order that they were started."""
    columns = ("id", "table_number", "game", "options", "players", "status", "checked")
    pin = ("game_title", "game_version", "game_digest", *REVIEW_COLUMNS)
    found = state.matches(*columns, *pin, "extra_seconds", "sitting", "serial", since=0, **where)
    return tuple(
        TableReport(
            number=match.table_number,
            game=match.game,
            options=match.options,
            players=tuple(state.tags[state.numbers[player]] for player in match.players),
            match=match.id,
            status=match.status,
            checked=match.checked,
            confirmed=is_confirmed(match) if state.tournament.confirm_results else None,
            disputed=is_disputed(match),
            extra_seconds=match.extra_seconds,
            sitting=match.sitting,
            game_title=game_title(match.game, match.options, match.game_title),
            game_version=match.game_version,
            game_digest=match.game_digest,
            room=room_of(state.tournament.rooms, match.table_number),
        )
        for match in sorted(found, key=lambda match: match.serial if match.sitting else 0)
    )
