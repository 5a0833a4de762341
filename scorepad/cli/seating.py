import dataclasses
import json

import click

from scorepad import limits


@click.command()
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
