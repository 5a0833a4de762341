"""The `scorepad` command. Each subcommand imports what it needs, so the others start quickly."""

import dataclasses
import json
import sys
from collections.abc import Callable
from contextlib import closing
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import click

from scorepad import __version__, limits
from scorepad.errors import ScorepadError
from scorepad.settings import Settings

Command = TypeVar("Command", bound=Callable[..., Any])

_data = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The data folder.  [default: SCOREPAD_DATA, or your user's data folder]",
)


def _address(command: Command) -> Command:
    host = click.option("--host", default="0.0.0.0", help="The interface to listen on.")
    port = click.option("--port", default=8080, type=click.IntRange(0, 65535), help="The port.")
    return host(port(command))


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # A Windows console may be unable to show a player's name.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except ScorepadError as error:
            raise click.ClickException(error.detail) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(
                f"Cannot use {error.filename}: {error.strerror}. Choose another place."
            ) from error


@click.group(cls=_Commands, context_settings={"show_default": True})
@click.version_option(__version__, prog_name="Scorepad")
def main() -> None:
    """Score pads and tournaments for Grinch Grow Your Heart, Grinch Dice and Grove."""


@main.command()
@_address
@_data
def serve(host: str, port: int, data: Path | None) -> None:
    """Create or migrate the database, then serve."""
    from scorepad import server

    server.serve(Settings.from_environment(data), host, port)


@main.command()
@_address
@_data
@click.option("--replace", type=click.Choice(["admin", "home"]), help="Revoke and renew this key.")
def keys(host: str, port: int, data: Path | None, replace: str | None) -> None:
    """Show the admin key and the home key, with their links."""
    from scorepad.server import address_for_tablets
    from scorepad.services.addresses import key_link
    from scorepad.services.keys import replace_server_key, server_keys
    from scorepad.services.site import open_site

    with closing(open_site(Settings.from_environment(data))) as site:
        if replace:
            replace_server_key(site, replace)
        address = address_for_tablets(site.settings, host, port)
        for key in server_keys(site):
            click.echo(f"{key.role:<6} {key.key}  {key_link(address, key.role, key.key)}")


@main.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="scorepad-demo",
    help="The folder for its pads and standings.",
)
@click.option("--seed", default=1, type=click.IntRange(0, 2**31), help="For seats, cards and dice.")
@click.option("--serve", "stay_open", is_flag=True, help="Leave the event open to explore.")
@_address
def demo(out: Path, seed: int, stay_open: bool, host: str, port: int) -> None:
    """Play a 22-player event of all three games. It never touches your own data."""
    from scorepad import server
    from scorepad.demo import play_event, write_papers
    from scorepad.services.access import ADMIN
    from scorepad.services.site import open_site
    from scorepad.services.standings import read_standings
    from scorepad.tournament.standings.figures import show

    with TemporaryDirectory(prefix="scorepad-demo-") as folder:
        settings = Settings(data=Path(folder))
        with closing(open_site(settings)) as site:
            tournament = play_event(site, seed)
            for row in read_standings(site, ADMIN, tournament).require().rows:
                standing = row.standing
                click.echo(f"{standing.rank:>3}  {row.player.label:<10}{show(standing.points):>6}")
            papers = write_papers(site, tournament, out)
        click.echo(
            f"\nWrote {len(papers)} files to {out}. The players and Grove cards are made up."
        )
        if stay_open:
            click.echo(f"The tournament is {tournament}; for its keys add --data {folder}\n")
            server.serve(settings, host, port)


@main.command()
@click.option("--players", required=True, type=click.IntRange(2, limits.PLAYERS))
@click.option("--rounds", required=True, type=click.IntRange(1, limits.ROUNDS))
@click.option(
    "--table-size", "sizes", multiple=True, default=[4], type=int, help="Once, or once a round."
)
@click.option("--min-table-size", default=2, help="Smaller tables become byes.")
@click.option("--seed", default=1)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, as POST /seatings answers.")
def seat(
    players: int, rounds: int, sizes: tuple[int, ...], min_table_size: int, seed: int, as_json: bool
) -> None:
    """Plan a rotation in which players meet as many others as possible."""
    from scorepad.tournament.seating import plan_seatings

    plan = plan_seatings(players, sizes if sizes[1:] else sizes[0], rounds, seed, min_table_size)
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(plan) | {"optimal": plan.optimal}))
        return
    width = len(str(players))
    for number, (tables, byes) in enumerate(zip(plan.rounds, plan.byes, strict=True), 1):
        rows = [(f"Table {table}", seats) for table, seats in enumerate(tables, 1)]
        lines = (
            f"  {label:<{width + 7}}" + " ".join(f"{player:>{width}}" for player in seats)
            for label, seats in [*rows, ("Bye", byes)]
            if seats
        )
        click.echo("\n".join([f"Round {number}", *lines, ""]))
    verdict = "optimal" if plan.optimal else f"the lower bound is {plan.lower_bound}"
    click.echo("\n".join([f"Repeat meetings: {plan.repeats} ({verdict}).", *plan.compromises]))


_PAPERS = (
    "pads", "seating", "tents", "check-in", "player-cards", "standings", "results", "certificates"
)  # fmt: skip


@main.command("print", epilog=f"A tournament's papers: {', '.join(_PAPERS)}.")
@click.argument("what")
@click.option("--paper", default="a4", type=click.Choice(["a4", "letter"], case_sensitive=False))
@click.option("--out", "-o", type=click.Path(dir_okay=False, path_type=Path), help="The PDF file.")
@click.option("--two-up", is_flag=True, help="Two pads to a page.")
@click.option("--seats", default=4, help="On a blank pad.")
@click.option("--copies", default=1, type=click.IntRange(1, limits.BLANK_COPIES))
@click.option("--options", default="{}", help="A blank pad's house rules, as a JSON object.")
@click.option("--tournament", help="Its name or id.  [default: the newest]")
@click.option("--round", "round_", type=click.IntRange(1), help="[default: the latest seated]")
@click.option("--division", help="For standings and certificates.")
@click.option("--places", type=int, help="How many get a certificate.  [default: 3]")
@_address
@_data
def print_(what: str, paper: str, out: Path | None, two_up: bool, **given: Any) -> None:
    """Write a game's blank pads, or one of a tournament's papers. No server is needed.

    WHAT is the game's id or the paper's name. QR codes lead to the server at --host and --port.
    """
    from scorepad import printing
    from scorepad.games.registry import GAMES
    from scorepad.papers import print_paper
    from scorepad.server import address_for_tablets
    from scorepad.services.printables import blank_pad_options

    if what in GAMES:
        try:
            rules = blank_pad_options(GAMES[what], given["seats"], json.loads(given["options"]))
        except json.JSONDecodeError as error:
            raise click.BadParameter(f"not JSON: {error}", param_hint="--options") from error
        pdf = printing.blank_pads(
            what, given["seats"], rules, given["copies"], two_up=two_up, paper=paper
        )
        data, missing = pdf.data, " ".join(f"U+{ord(lacking):04X}" for lacking in pdf.missing)
    elif what in _PAPERS:
        settings = Settings.from_environment(given["data"])
        address = address_for_tablets(settings, given["host"], given["port"])
        query = {"paper": paper, "two_up": two_up or None}
        query |= {name: given[name] for name in ("division", "places")}
        data, missing = print_paper(
            dataclasses.replace(settings, public_url=address),
            what,
            given["tournament"],
            given["round_"],
            query,
        )
    else:
        raise click.BadParameter(f"choose from {', '.join([*GAMES, *_PAPERS])}.", param_hint="WHAT")
    out = out or Path(f"{what}.pdf")
    out.write_bytes(data)
    click.echo(f"Wrote {out}")
    if missing:
        click.echo(f"No font has {missing}. Set SCOREPAD_FONT to one that does.", err=True)


@main.command()
def openapi() -> None:
    """Print the API's OpenAPI document."""
    from scorepad.api.openapi import openapi_yaml

    click.echo(openapi_yaml().encode(), nl=False)
