"""Fields and bounds that several schemas share."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any, TypedDict, Unpack

from marshmallow import Schema, ValidationError, fields, validate

from scorepad import limits
from scorepad.fields import Id
from scorepad.games.registry import GAMES
from scorepad.games.sheet_schema import about
from scorepad.i18n import t
from scorepad.loading import Read, reader_of

LARGEST_SEED = 2**53 - 1
LONGEST_TIMER = 24 * 60 * 60
MOST_SEATS = 8
"""At a tournament's table."""

Field = fields.Field[Any]


class FieldOptions(TypedDict, total=False):
    required: bool
    allow_none: bool
    load_default: object
    metadata: Mapping[str, object]


class Items(fields.List[object]):
    """A JSON array whose length is checked before its items, so a huge one is refused at once."""

    def __init__(self, item: Field, least: int, most: int, **kwargs: Unpack[FieldOptions]) -> None:
        error = t("Give from {least:,} up to the limit of {most:,}.", least=least, most=most)
        self.length = validate.Length(least, most, error=error)
        super().__init__(item, validate=self.length, **kwargs)

    def _deserialize(self, value: object, *args: object, **kwargs: object) -> list[object]:
        if not isinstance(value, list):
            raise ValidationError(t("Give a list."))
        self.length(value)
        try:
            return [self._read_item(item, None, None) for item in value]
        except ValidationError:
            return super()._deserialize(value, None, None)

    @cached_property
    def _read_item(self) -> Read:
        return reader_of(self.inner)


class Amount(fields.Float):
    """Tournament points: a JSON number, which need not be whole."""

    def __init__(self, **kwargs: Unpack[FieldOptions]) -> None:
        error = t("Give a number within the limit of ±{limit:,}.", limit=limits.POINTS)
        super().__init__(
            validate=validate.Range(-limits.POINTS, limits.POINTS, error=error), **kwargs
        )

    def _deserialize(self, value: object, *args: object, **kwargs: object) -> float:
        if type(value) is int:
            return value
        if type(value) is float and math.isfinite(value):
            return round(value, 6)
        raise ValidationError(t("Give a number."))


class Day(fields.String):
    """A day of the calendar, kept as its text, which sorts as days do."""

    def __init__(self, **kwargs: Unpack[FieldOptions]) -> None:
        super().__init__(**kwargs)
        self.metadata = {"format": "date", **self.metadata}

    def _deserialize(self, value: object, *args: object, **kwargs: object) -> str:
        if isinstance(value, str) and re.fullmatch("[12][0-9]{3}-[0-9]{2}-[0-9]{2}", value):
            with suppress(ValueError):
                return date.fromisoformat(value).isoformat()
        raise ValidationError(t("Give a day that exists, as year-month-day, such as 2025-12-24."))


class GameId(fields.String):
    """Documented as any string, so that a generated client outlives a new game."""

    def __init__(self, **kwargs: Unpack[FieldOptions]) -> None:
        super().__init__(**kwargs)
        self.metadata = {"description": "An id from `GET /games`.", "examples": list(GAMES)}

    def _deserialize(self, value: object, *args: object, **kwargs: object) -> str:
        return str(Id().deserialize(value))


class GameVersion(fields.Field[int | str]):
    def __init__(self, description: str, *, as_text: bool = False) -> None:
        self.as_text = as_text
        described = about(f"A defined game's version, by number or by digest. {description}")
        kind = "string" if as_text else ["integer", "string"]
        super().__init__(metadata={"type": kind, **described})

    def _deserialize(self, value: object, *args: object, **kwargs: object) -> int | str:
        if isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value):
            return value
        if self.as_text and re.fullmatch("[0-9]{1,6}", str(value)):
            return int(str(value))
        if type(value) is int and 1 <= value <= limits.POINTS:
            return value
        raise ValidationError(t("Give the number of a version, or its digest."))


class GameOptions(fields.Dict):
    """Documented as any object: given a union, a generated client keeps only the first game's."""

    def __init__(self, *, required: bool = False) -> None:
        named = ", ".join(schema_name(game.options_schema) for game in GAMES.values())
        described = f"The game's: one of {named}, or a definition's. Every game takes a `title`."
        super().__init__(required=required, metadata=about(described))


def schema_name(schema: type[Schema]) -> str:
    return schema.__name__.removesuffix("Schema")
