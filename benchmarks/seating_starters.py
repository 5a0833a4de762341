"""Finds the starter rounds in scorepad/tournament/seating/starters.json.

    python -m benchmarks.seating_starters TABLES SIZE ROUNDS [--seed N] [--steps N]

It looks for ROUNDS rounds with no repeat that a small abelian group maps onto each other, and adds
them to the file if they beat what is there. Under the group, pairs of players fall into orbits, and
the starters may use each orbit once. That is a packing problem many times smaller than the
schedule, and backtracking solves it.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import chain, combinations
from math import comb, prod
from pathlib import Path
from random import Random

import numpy as np

from scorepad.tournament.seating import starters

CATALOGUE = Path(starters.__file__).with_suffix(".json")
MOST_PLAYERS = 64
STEPS_PER_PLAN = 2_000


def abelian_groups(order: int, factor: int = 1) -> Iterator[list[int]]:
    """Each as moduli of which every one divides the next."""
    if order == 1:
        yield []
    for modulus in range(max(2, factor), order + 1, factor):
        if order % modulus == 0:
            yield from ([modulus, *rest] for rest in abelian_groups(order // modulus, modulus))


def subgroups(moduli: list[int]) -> list[tuple[int, ...]]:
    sums = [starters.translation(element, moduli) for element in range(prod(moduli))]
    found = [(0,)]
    for subgroup in found:
        for plus in sums:
            grown = set(subgroup)
            while not grown >= (moved := {plus[element] for element in grown}):
                grown |= moved
            if tuple(sorted(grown)) not in found:
                found.append(tuple(sorted(grown)))
    return found


def bits(positions: np.ndarray) -> np.ndarray:
    return np.bitwise_or.reduce(np.uint64(1) << positions.astype(np.uint64), axis=-1)


class Action:
    """A group acting on the players, and the tables whose images never repeat a pair."""

    def __init__(self, players: int, tables: np.ndarray, moduli: list[int], fixed: int) -> None:
        self.players, self.moduli, self.fixed = players, moduli, fixed
        self.moves = np.array(starters.symmetries(moduli, players, fixed))
        one, other = self.moves[:, :, None], self.moves[:, None, :]
        least_image = (np.minimum(one, other) * players + np.maximum(one, other)).min(axis=0)
        _, orbit_of, lengths = np.unique(least_image, return_inverse=True, return_counts=True)
        ones, others = np.triu_indices(tables.shape[1], 1)
        orbits = np.sort(orbit_of.astype(np.int16)[tables[:, ones], tables[:, others]])
        covered = (lengths[orbits] // 2 * (np.diff(orbits, prepend=-1) > 0)).sum(axis=1)
        images = np.stack([bits(move[tables]) for move in self.moves])
        self.stabilisers = (images == images[0]).sum(axis=0)
        good = covered * self.stabilisers == len(self.moves) * len(ones)
        self.images, self.stabilisers = images[:, good], self.stabilisers[good]
        orbits = orbits[good]
        self.orbits = np.stack(
            [
                np.bitwise_or.reduce(
                    (orbits // 64 == word).astype(np.uint64) << (orbits % 64).astype(np.uint64), 1
                )
                for word in range(len(lengths) // 64 + 1)
            ]
        )
        self.known: dict[tuple[int, ...], np.ndarray] = {}

    def pieces(self, subgroup: tuple[int, ...]) -> np.ndarray:
        """Sets of tables that a round fixed by the subgroup can hold.

        A column has bit masks: of one table, of all the players, then of the pair orbits.
        """
        if subgroup not in self.known:
            table, images = self.images[0], self.images[list(subgroup)]
            fits = ((images == table) | (images & table == 0)).all(axis=0)
            fits &= ((images == table).sum(axis=0) == self.stabilisers) & (images.min(0) == table)
            everyone = np.bitwise_or.reduce(images, axis=0)
            self.known[subgroup] = np.vstack([table, everyone, self.orbits])[:, fits]
        return self.known[subgroup]

    def starter(self, subgroup: tuple[int, ...], pieces: list[np.ndarray]) -> list[list[int]]:
        tables = ([p for p in range(self.players) if int(piece[0]) >> p & 1] for piece in pieces)
        images = {
            tuple(sorted(self.moves[g, table].tolist())) for table in tables for g in subgroup
        }
        return sorted(map(list, images))


class Packing:
    def __init__(self, action: Action, rng: Random) -> None:
        self.action, self.rng = action, rng
        self.steps = STEPS_PER_PLAN

    def starters(self, plan: list[tuple[int, ...]], pools: dict) -> list | None:
        """A starter for each subgroup in the plan, from the pieces left in `pools`."""
        if not plan:
            return []
        everyone = (1 << self.action.players) - 1
        for tries, pieces in enumerate(self.rounds(pools[plan[0]], everyone)):
            used = np.bitwise_or.reduce(pieces)[2:, None]
            left = {h: pools[h][:, ~(pools[h][2:] & used).any(axis=0)] for h in set(plan[1:])}
            self.steps -= sum(pool.shape[1] for pool in pools.values()) // 1_000
            if (rest := self.starters(plan[1:], left)) is not None:
                return [self.action.starter(plan[0], pieces), *rest]
            if tries > 3:
                break
        return None

    def rounds(self, pool: np.ndarray, unseated: int) -> Iterator[list[np.ndarray]]:
        if not unseated:
            yield []
        self.steps -= 1 + pool.shape[1] // 1_000
        if not unseated or int(np.bitwise_or.reduce(pool[1])) != unseated:
            return
        sample = pool[1, :: 1 + pool.shape[1] // 500].astype("<u8").view(np.uint8)
        choices = np.unpackbits(sample, bitorder="little").reshape(-1, 64).sum(axis=0)
        hardest = int(np.where(choices, choices, choices.max() + 1).argmin())
        options = (pool[1] & np.uint64(1 << hardest)).nonzero()[0]
        for at in self.rng.sample(range(len(options)), min(len(options), 30)):
            if self.steps <= 0:
                return
            piece = pool[:, options[at]]
            left = pool[:, ~(pool[1:] & piece[1:, None]).any(axis=0)]
            yield from ([piece, *rest] for rest in self.rounds(left, unseated ^ int(piece[1])))


def draw_plan(action: Action, usable: list, rounds: int, rng: Random) -> list | None:
    """Subgroups whose starters develop into exactly that many rounds."""
    kinds = rng.sample(usable, rng.randint(1, min(len(usable), 4)))
    plan = []
    while rounds and (fitting := [h for h in kinds if len(action.moves) // len(h) <= rounds]):
        plan.append(min(rng.choices(fitting, k=3), key=len))
        rounds -= len(action.moves) // len(plan[-1])
    return None if rounds else sorted(plan, key=len, reverse=True)


def search(tables: int, size: int, rounds: int, steps: int, rng: Random) -> dict | None:
    players = tables * size
    flat = chain.from_iterable(combinations(range(players), size))
    every_table = np.fromiter(flat, np.int8, comb(players, size) * size).reshape(-1, size)
    actions = [
        (moduli, fixed)
        for order in range(players, 2, -1)
        for fixed in range(size + 1)
        if (players - fixed) % order == 0
        for moduli in abelian_groups(order)
    ]
    # Groups that turn one starter into nearly all the rounds leave the least to search for.
    actions.sort(key=lambda action: min(sum(divmod(rounds, prod(action[0]))), 4))
    for moduli, fixed in actions:
        action = Action(players, every_table, moduli, fixed)
        usable = [
            subgroup
            for subgroup in subgroups(moduli)
            if next(Packing(action, rng).rounds(action.pieces(subgroup), (1 << players) - 1), None)
            or len(subgroup) == 1
        ]
        left = steps
        while left > 0:
            left -= 100
            if plan := draw_plan(action, usable, rounds, rng):
                packing = Packing(action, rng)
                if found := packing.starters(plan, {h: action.pieces(h) for h in plan}):
                    return {"moduli": moduli, "fixed": fixed, "rounds": found}
                left -= STEPS_PER_PLAN - packing.steps
    return None


def store(shape: str, found: starters.Starters) -> None:
    catalogue = json.loads(CATALOGUE.read_text("utf-8"))
    known = len(starters.develop(catalogue[shape])) if shape in catalogue else 0
    if len(starters.develop(found)) > known:
        catalogue[shape] = found
    shapes = sorted(catalogue, key=lambda key: [int(part) for part in reversed(key.split("x"))])
    lines = (f'"{key}": {json.dumps(catalogue[key], separators=(",", ":"))}' for key in shapes)
    CATALOGUE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Find starter rounds for a tight design.")
    for name in "tables", "size", "rounds":
        parser.add_argument(name, type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=40_000, help="for each group tried")
    args = parser.parse_args()
    if args.tables * args.size > MOST_PLAYERS:
        parser.error(f"the search holds at most {MOST_PLAYERS} players")
    found = search(args.tables, args.size, args.rounds, args.steps, Random(args.seed))
    if not found:
        sys.exit("Nothing found. Try another seed, more steps or fewer rounds.")
    store(f"{args.tables}x{args.size}", found)
    print(f"Found with moduli {found['moduli']} and {found['fixed']} players fixed.")


if __name__ == "__main__":
    main()
