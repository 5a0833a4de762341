"""Checks the shape of seats, options and entries. Whether they are legal is for scoring."""

from functools import lru_cache

from marshmallow import Schema, ValidationError

from scorepad import limits
from scorepad.errors import Invalid
from scorepad.fields import Name, Whole, faults, load
from scorepad.games.game import Game
from scorepad.games.stored import (
    Entry,
    Options,
)
from scorepad.i18n import listed, t
from scorepad.loading import load_quickly

_ENOUGH_FAULTS = 100


class _TitleSchema(Schema):
    title = Name()


def check_seats(game: Game, seats: object, at: str = "/seats") -> int:
    try:
        return Whole(game.min_seats, game.max_seats).deserialize(seats)
    except ValidationError:
        raise Invalid.at(at, _seats_needed(game)) from None


def _seats_needed(game: Game) -> str:
    fewest, most = game.min_seats, game.max_seats
    # A game that is named by an option is not known to its players by its own title.
    is_unnamed = "title" in game.options_schema().fields
    if fewest == most:
        return t("{game} is played with exactly {seats} at the table.", game=game.title, seats=most)
    if is_unnamed:
        return t("This game is played by {fewest} to {most} players.", fewest=fewest, most=most)
    return t(
        "{game} is played by {fewest} to {most} players.", game=game.title, fewest=fewest, most=most
    )


def check_entry_count(count: int, at: str = "/entries") -> None:
    if count > limits.ENTRIES_PER_MATCH:
        raise Invalid.at(
            at, t("The limit is {limit:,} entries in a match.", limit=limits.ENTRIES_PER_MATCH)
        )


def read_options(game: Game, raw: object, at: str = "/options") -> Options:
    """Every game takes a `title`. Unless it has one of its own, null or none leaves it out."""
    schema = _instance(game.options_schema)
    if "title" in schema.fields or not isinstance(raw, dict) or "title" not in raw:
        return load(schema, {} if raw is None else raw, at)
    own = load(schema, {name: value for name, value in raw.items() if name != "title"}, at)
    if raw["title"] is None:
        return own
    return own | load(_instance(_TitleSchema), {"title": raw["title"]}, at)


def carried_options(game: Game, options: Options) -> Options:
    """Those of another version's options that this version has too."""
    known = _instance(game.options_schema).fields
    return {name: value for name, value in options.items() if name in known or name == "title"}


def read_entries(game: Game, raw: object, at: str = "/entries") -> list[Entry]:
    if not isinstance(raw, list | tuple):
        raise Invalid.at(at, t("Give a list of entries."))
    check_entry_count(len(raw), at)
    entries: list[Entry] = []
    found: list[tuple[str, str]] = []
    for index, entry in enumerate(raw):
        try:
            entries.append(load_quickly(_form_of(game, entry), entry))
        except ValidationError as error:
            found.extend(faults(error.messages, f"{at}/{index}"))
            if len(found) >= _ENOUGH_FAULTS:
                break
    if found:
        raise Invalid.listing(found)
    return entries


def _form_of(game: Game, entry: object) -> Schema:
    if not isinstance(entry, dict):
        raise ValidationError(t("An entry is an object with a kind."))
    kind = entry.get("kind")
    forms = [form for form in game.entry_schemas if form.example["kind"] == kind]
    if len(forms) == 1:
        return _instance(forms[0])
    if not forms:
        kinds = dict.fromkeys(form.example["kind"] for form in game.entry_schemas)
        raise ValidationError(
            {"kind": [t("In this game the kind is {kinds}.", kinds=listed(kinds, "or"))]}
        )
    told = [form for form in forms if form.told_by in entry]
    if len(told) > 1:
        either = listed((form.told_by for form in told), "or")
        raise ValidationError({told[-1].told_by: [t("Give {fields}, not both.", fields=either)]})
    return _instance((told or forms)[0])


@lru_cache(maxsize=1024)
def _instance(schema: type[Schema]) -> Schema:
    return schema()
