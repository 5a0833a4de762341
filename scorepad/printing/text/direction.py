"""Which way each part of a line runs, by the Unicode bidirectional algorithm."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from bidi import algorithm

_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_RESOLVABLE = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}
_A_MARK = "\u0300"


def levels(text: str) -> list[int]:
    """One for each character: odd where it runs from right to left."""
    classes = [unicodedata.bidirectional(character) for character in text]
    if _RIGHT_TO_LEFT.isdisjoint(classes):
        return [0] * len(text)
    # python-bidi drops joiners and stops at isolates and unassigned characters. As marks they
    # keep their place and follow their neighbour, and an override cannot turn a line around.
    plain = "".join(
        character if kind in _RESOLVABLE else _A_MARK
        for character, kind in zip(text, classes, strict=True)
    )
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(plain)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]


def left_to_right(run_levels: Sequence[int]) -> list[int]:
    """The indexes of the runs, in the order in which they stand on the page."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        deep = {index for index in order if run_levels[index] >= level}
        order = [
            index
            for turned, stretch in groupby(order, deep.__contains__)
            for index in list(stretch)[:: -1 if turned else 1]
        ]
    return order
