"""The format of an export: the fields of each kind of line, and what an import accepts in them.

Only these fields are written, so no secret gets into the file by being added to a table.
"""

import re
from datetime import datetime
from fractions import Fraction
from functools import partial
from typing import Unpack

from marshmallow import (
    Schema,
    ValidationError,
    fields,
    missing,
    validate,
    validates,
    validates_schema,
)

from scorepad import limits
from scorepad.fields import Choice, Flag, Id, Name, Text, Whole
from scorepad.i18n import t
from scorepad.printing.art.borders import BORDERS
from scorepad.reports.activity import ACTIVITY_TYPES
from scorepad.reports.people import COLOURS
from scorepad.reports.privacy import PUBLIC_NAMES
from scorepad.services.access import ROLES
from scorepad.services.schemas.activity import ActivityDataSchema
from scorepad.services.schemas.cards import PrintedCardSchema
from scorepad.services.schemas.shapes import (
    LARGEST_SEED,
    LONGEST_TIMER,
    MOST_SEATS,
    Amount,
    Day,
    Field,
    FieldOptions,
    GameId,
    Items,
)
from scorepad.services.schemas.tournaments import (
    TABLET_PLANS,
    LanguageTag,
    OfferedGameSchema,
    RoundPlanSchema,
    ScoringSchema,
    SignUpSchema,
    rooms_field,
)
from scorepad.store.stored import MatchResult

FORMAT = "scorepad-tournament"
VERSION = 4
"""Raised with any change to what a line holds, since an import refuses unknown fields."""

_LARGEST_COUNT = 10**9


class _Like(fields.String):
    def __init__(self, pattern: str, error: str, **kwargs: Unpack[FieldOptions]) -> None:
        super().__init__(
            validate=validate.Regexp(re.compile(rf"{pattern}\Z"), error=error), **kwargs
        )


class _Moment(_Like):
    def __init__(self, **kwargs: Unpack[FieldOptions]) -> None:
        pattern = "(19[7-9]|2[0-9]{2})[0-9]-[0-9-]{5}T[0-9:]{8}Z"
        super().__init__(pattern, t("Give a time such as 2025-12-24T18:30:00Z."), **kwargs)
        self.validators.append(self._exists)

    @staticmethod
    def _exists(text: str) -> None:
        try:
            datetime.fromisoformat(text)
        except ValueError:
            raise ValidationError(t("There is no such time.")) from None


class _Label(Name):
    """A name, and what tells it from a namesake."""

    def __init__(self) -> None:
        super().__init__()
        self.validators = [validate.Length(1, 2 * limits.NAME_LENGTH)]


def _numbers(most: int = limits.PLAYERS, **kwargs: Unpack[FieldOptions]) -> Items:
    return Items(Whole(1, _LARGEST_COUNT), 0, most, **kwargs)


_server_id = partial(_Like, "[0-9a-f]{24}", t("Give the id as Scorepad made it."))
_digest = partial(_Like, "[0-9a-f]{64}", t("Give the digest as Scorepad made it."))
_seats = partial(Items, Id(), 2, MOST_SEATS)


class _Complete(Schema):
    """Every field has to be there, unless it has a default."""

    def on_bind_field(self, field_name: str, field_obj: Field) -> None:
        field_obj.required = field_obj.load_default is missing


class _Scoring(_Complete, ScoringSchema):
    def on_bind_field(self, field_name: str, field_obj: Field) -> None:
        field_obj.required = field_name != "teams"


class _Tournament(_Complete):
    id = _server_id()
    name = Name()
    seed = Whole(-LARGEST_SEED, LARGEST_SEED)
    scoring = fields.Nested(_Scoring)
    standings_hidden = Flag()
    closed = Flag()
    check_in = Flag()
    groups_first = Flag()
    tablets = Choice(TABLET_PLANS, allow_none=True, load_default=None)
    rooms = rooms_field(allow_none=True, load_default=None)
    divisions_apart = Flag(load_default=False)
    last_player_number = Whole(0, _LARGEST_COUNT)
    last_started_round = Whole(0, limits.ROUNDS)
    created_at = _Moment()
    ranking_version = Whole(1, 2)
    date = Day(allow_none=True, load_default=None)
    public_names = Choice(PUBLIC_NAMES, load_default="full")
    public_ranks = Whole(1, limits.PLAYERS, allow_none=True, load_default=None)
    signature_lines = Flag(load_default=True)
    sign_up = fields.Nested(SignUpSchema, allow_none=True, load_default=None)
    confirm_results = Flag(load_default=False)
    language = LanguageTag(load_default=None)
    seasons = fields.Dict(
        _server_id(),
        _digest(allow_none=True),
        validate=validate.Length(max=limits.SEASONS),
        load_default=dict,
    )


class _Player(_Complete):
    id = _server_id()
    number = Whole(1, _LARGEST_COUNT)
    name = Name()
    label = _Label()
    active = Flag()
    checked_in = Flag()
    waiting = Flag(load_default=False)
    external_id = Name(allow_none=True)
    group = Name(allow_none=True)
    division = Name(allow_none=True)
    fixed_table = Whole(1, limits.PLAYERS, allow_none=True)
    disqualified = Flag()
    seeding = Amount(allow_none=True, load_default=None)
    person = _server_id(allow_none=True, load_default=None)
    team = Name(allow_none=True, load_default=None)
    former_names = Items(Name(), 0, _LARGEST_COUNT, allow_none=True, load_default=None)


class _Person(_Complete):
    id = _server_id()
    name = Name()
    colour = Choice(COLOURS)
    erased = Flag()


class _Finish(_Complete):
    """These lines are in the order in which their matches first finished."""

    match_id = _server_id()


class _Table(_Complete):
    number = Whole(1, limits.PLAYERS)
    game = _Label()
    players = _numbers(MOST_SEATS)


class _Planned(_Complete):
    tables = Items(fields.Nested(_Table), 0, limits.PLAYERS)
    byes = _numbers()
    basis = Whole(0, LARGEST_SEED)


class _Decision(_Complete):
    tied = _numbers()
    chosen = _numbers()
    lot = Flag()


class _Definition(_Complete):
    """A version of a defined game that the tournament uses. `define` checks it."""

    version = Whole(1, limits.POINTS)
    definition = fields.Dict()


class _Offer(OfferedGameSchema):
    game_digest = _digest()
    game_title = Name()


class _Format(RoundPlanSchema):
    games = Items(fields.Nested(_Offer), 1, limits.GAMES_PER_ROUND)


class _Round(_Complete):
    number = Whole(1, limits.ROUNDS)
    format = fields.Nested(_Format)
    started = Flag()
    withdrawals = Whole(0, _LARGEST_COUNT)
    draft = Items(fields.Nested(_Table), 1, limits.PLAYERS, allow_none=True)
    basis = fields.Dict(
        Choice(("roster", "history", "results", "rooms")), _digest(), allow_none=True
    )
    byes = _numbers()
    seeds = _numbers(allow_none=True)
    third_place = _numbers(allow_none=True, load_default=None)
    absent = _numbers(allow_none=True, load_default=None)
    contenders = _numbers(allow_none=True)
    decision = fields.Nested(_Decision, allow_none=True)
    compromises = Items(fields.String(), 0, limits.PLAYERS)
    outlook = Items(fields.Nested(_Planned), 0, limits.ROUNDS, allow_none=True)
    timer_seconds = Whole(0, LONGEST_TIMER, allow_none=True)
    timer_ends_at = _Moment(allow_none=True)
    ended = Flag(load_default=False)


class _SeatResult(_Complete):
    player = Id()
    total = Whole(-LARGEST_SEED, LARGEST_SEED)
    place = Whole(1, MOST_SEATS)
    forfeited = Flag()


class _Result(_Complete):
    lowest_wins = Flag()
    seats = Items(fields.Nested(_SeatResult), 2, MOST_SEATS)

    @validates_schema
    def _places_exist(self, result: MatchResult, **_: object) -> None:
        places = [seat["place"] for seat in result["seats"]]
        if any(place + places.count(place) - 1 > len(places) + (place == 2) for place in places):
            raise ValidationError(t("These places cannot be, at this many seats."), "seats")


class _Change(_Complete):
    id = Id()
    digest = _digest(allow_none=True)
    at = _Moment()
    role = Choice(ROLES)
    author = Name(allow_none=True)
    reason = Text(allow_none=True)
    added = Items(fields.Dict(), 0, limits.ENTRIES_PER_MATCH)
    removed = Items(Id(), 0, limits.ENTRIES_PER_MATCH)
    options = fields.Dict(allow_none=True)
    players = _seats(allow_none=True)
    players_before = Items(Name(), 1, MOST_SEATS, allow_none=True)
    rules_version = Whole(1, _LARGEST_COUNT)
    result = fields.Nested(_Result, allow_none=True)
    undoes = Id(allow_none=True)
    options_before = fields.Dict(allow_none=True)
    game_digest = _digest(allow_none=True, load_default=None)
    game_digest_before = _digest(allow_none=True, load_default=None)
    player_id = Id(allow_none=True, load_default=None)


class _Review(_Complete):
    revision = Whole(0, limits.CHANGES_PER_MATCH)
    agreed = Items(Id(), 0, MOST_SEATS)
    disputed = Items(Id(), 0, MOST_SEATS)
    settled = Flag()


class _Match(_Complete):
    """Its game checks its options, entries and sheet."""

    id = _server_id()
    round_number = Whole(1, limits.ROUNDS)
    table_number = Whole(1, limits.PLAYERS)
    game = GameId()
    game_digest = _digest(allow_none=True, load_default=None)
    game_version = Whole(1, limits.POINTS, allow_none=True, load_default=None)
    rules_version = Whole(1, _LARGEST_COUNT)
    checked = Flag()
    withdrawn = Flag()
    extra_seconds = Whole(0, LONGEST_TIMER)
    created_at = _Moment()
    options = fields.Dict()
    players = _seats()
    sheet = fields.Dict()
    was_checked = Flag()
    sitting = Whole(1, _LARGEST_COUNT, allow_none=True, load_default=None)
    followed = Flag(load_default=False)
    confirmed_revision = Whole(0, limits.CHANGES_PER_MATCH, allow_none=True, load_default=None)
    review = fields.Nested(_Review, allow_none=True, load_default=None)
    changes = Items(fields.Nested(_Change), 0, limits.CHANGES_PER_MATCH)


class _Adjustment(_Complete):
    id = _server_id()
    player_id = Id(allow_none=True)
    team = Name(allow_none=True, load_default=None)
    private = Flag(load_default=False)
    points = _Like("-?[0-9]{1,13}(/[1-9][0-9]{0,6})?", t('Give a fraction such as "-5/2".'))
    reason = Text()
    round_number = Whole(1, limits.ROUNDS, allow_none=True)

    @validates("points")
    def _within_the_limit(self, points: str, **_: object) -> None:
        if abs(Fraction(points)) > limits.POINTS:
            raise ValidationError(t("The limit is ±{limit:,}.", limit=limits.POINTS))


class _LogLine(_Complete):
    at = _Moment()
    role = Choice(ROLES)
    author = Name(allow_none=True, load_default=None)
    action = Id()
    detail = fields.String()


class _Activity(_Complete):
    number = Whole(1, _LARGEST_COUNT)
    id = _server_id()
    type = Choice(ACTIVITY_TYPES)
    timestamp = _Moment()
    data = fields.Nested(ActivityDataSchema)


class _Announcement(_Complete):
    id = _server_id()
    text = Text()
    room = Name(allow_none=True)
    created_at = _Moment()


class _Card(_Complete):
    match_id = Id(allow_none=True)
    card = fields.Nested(PrintedCardSchema)
    former = Items(_digest(), 0, limits.CHANGES_PER_MATCH)
    chosen = Flag()


class _CertificateDesign(_Complete):
    name = Name(allow_none=True)
    wording = Text(allow_none=True)
    date = Name(allow_none=True)
    signed_by = Name(allow_none=True)
    border = Choice(BORDERS)
    logo = fields.String(allow_none=True)


LINES: dict[str, Schema] = {
    "tournament": _Tournament(),
    "definition": _Definition(),
    "player": _Player(),
    "round": _Round(),
    "match": _Match(),
    "adjustment": _Adjustment(),
    "log": _LogLine(),
    "activity": _Activity(),
    "announcement": _Announcement(),
    "card": _Card(),
    "certificate_design": _CertificateDesign(),
    "person": _Person(),
    "finish": _Finish(),
}
CHANGE = _Change()
"""A change has no line of its own: it is written within its match."""
