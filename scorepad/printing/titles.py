"""What a game is called in lists."""

import json
from functools import lru_cache

from scorepad.fields import Json
from scorepad.games.registry import find_game


def game_title(game_id: str, options: Json) -> str:
    """As on its pad, where an option may have given it a name."""
    return _title(game_id, json.dumps(options))


@lru_cache(maxsize=64)
def _title(game_id: str, options: str) -> str:
    game = find_game(game_id)
    return game.pad(game.max_seats, json.loads(options), [], None).title
