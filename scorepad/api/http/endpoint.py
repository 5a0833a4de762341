"""Declares a route once: who may call it, what it takes and what it answers.

The same declaration guards the route, validates its input and documents it.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce, wraps
from typing import Any, Literal, Required, TypedDict, Unpack, cast
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from flask import Blueprint, Response, current_app, request
from marshmallow import Schema
from werkzeug.routing import BaseConverter, IntegerConverter, Map

from scorepad import effort
from scorepad.api.http import documents, heavy, links
from scorepad.api.http.answers import PDF, PNG, encode, shown
from scorepad.api.http.bodies import LIGHT_BYTES, SHORT_JSON, parse_json, read_json
from scorepad.api.http.languages import held_in_this_language, named_code
from scorepad.api.http.shortcut import RAISED, Answer, Plain, Where
from scorepad.errors import Invalid, Unauthorized
from scorepad.fields import Json, load
from scorepad.i18n import t, tn
from scorepad.i18n.languages import Speaking, language
from scorepad.reports.roles import ROLE_NAMES
from scorepad.services import access
from scorepad.services.access import ROLES, Caller, identify, ranks_hidden
from scorepad.services.app_state import AppState
from scorepad.services.club.seasons.standings import season_privacy
from scorepad.services.heavy.jobs import Lane
from scorepad.services.ids import digest, digest_bytes
from scorepad.services.network import key_link
from scorepad.services.receipts import Receipt
from scorepad.services.state.languages import speaking
from scorepad.services.state.match_rows import find_stamp
from scorepad.services.state.tournament import read_stamp
from scorepad.services.viewer import Viewer, ranks_are_hidden

ANYONE = ("public", *ROLES)
ANY_KEY = ROLES
ADMIN = ("admin",)
HOME = ("admin", "home")
ORGANISER = ("admin", "organiser")
STAFF = access.STAFF

EVENT = "/tournaments/<id:tournament>"
MATCH = "/matches/<id:match>"
SEASON = "/seasons/<id:season>"
ROUND = f"{EVENT}/rounds/<number:number>"

LARGEST_NUMBER = 999_999
_LONGEST_IDEMPOTENCY_KEY = 255
_ETAG = re.compile(r'[^\s",/]+')
_SHORT_QUERY = 200

View = Callable[..., object]


class IdConverter(BaseConverter):
    regex = "[A-Za-z0-9_-]{1,64}"


class NumberConverter(IntegerConverter):
    regex = "[0-9]{1,6}"

    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, min=1, max=LARGEST_NUMBER)


CONVERTERS = {"id": IdConverter, "number": NumberConverter}


@dataclass
class Call:
    """A request that has been let in, with its body and query as their schemas loaded them."""

    app: AppState
    caller: Caller
    environ: WSGIEnvironment
    body: Any
    query: Json
    sent: object = None
    """The JSON body before validation."""

    @property
    def size(self) -> int:
        """Of the body, in bytes."""
        return len(self.environ.get(SHORT_JSON) or request.get_data())

    @property
    def held(self) -> list[str]:
        """The ETags of what the caller has already."""
        return held_in_this_language(_ETAG.findall(self.environ.get("HTTP_IF_NONE_MATCH", "")))

    @cached_property
    def base_url(self) -> str:
        return links.base_url(self.app.settings)

    def link(self, role: str, key: str) -> str:
        return key_link(self.base_url, role, key)

    @cached_property
    def receipt(self) -> Receipt | None:
        """What tells a repeat of this request, if it has an Idempotency-Key."""
        if not (key := self.environ.get("HTTP_IDEMPOTENCY_KEY")):
            return None
        if len(key) > _LONGEST_IDEMPOTENCY_KEY:
            raise Invalid.at(
                "/Idempotency-Key",
                tn(
                    "Shorten it to {count} character.",
                    "Shorten it to {count} characters.",
                    _LONGEST_IDEMPOTENCY_KEY,
                ),
            )
        body = digest_bytes(request.get_data()) if self.sent is None else self.sent
        return Receipt(digest([self.caller.key_id, request.path, key]), digest([self.query, body]))


class Endpoint(TypedDict, total=False):
    """What a route declares. The view's name is its operation id, and its docstring its summary."""

    allow: Required[tuple[str, ...]]
    """The roles that get in. Under a tournament's path, only that tournament's keys do."""
    body: type[Schema]
    optional_body: bool
    example: Mapping[str, object]
    upload: bool
    query: type[Schema]
    answer: type | str
    """The type or schema of a JSON answer, or a file's media type. Left out: the return type."""
    idempotent: bool
    """It takes an Idempotency-Key."""
    creates: bool
    """It is idempotent, and answers 201."""
    job: str
    """Scorers with this job get in too."""
    holds_keys: bool
    """Any other GET of a tournament or its matches is open to its scorers who can `read`."""
    discreet: bool
    """It gives away no rank past `public_ranks`. While that is set, other routes are for staff."""
    hall_saves: bool
    """A short body is answered without Flask, so the view must not use its `request`."""
    hall_polls: bool
    """Hundreds of screens poll it, so it is answered without Flask, and cannot use `request`."""
    heavy: Literal["always", "if large"]
    """A worker answers: always, or after a large body or a call of `effort.heavy_from_here`."""
    stores_nothing: bool
    """Of a heavy POST: equal requests may share one answer."""
    lane: Lane
    """Of a heavy route. Left out, it follows the caller's key."""


def is_heavy(endpoint: Endpoint) -> str | None:
    """Every route that answers with a file is."""
    return endpoint.get("heavy", "always" if isinstance(endpoint.get("answer"), str) else None)


class Routes(Blueprint):
    def __init__(self, name: str, description: str, prefix: str = "/api/v1") -> None:
        super().__init__(name, __name__, url_prefix=prefix)
        self.description = description
        self.declared: list[tuple[str, str, Endpoint, View]] = []
        self.shortcuts: dict[str, Answer] = {}

    def on(self, method: str, path: str, **endpoint: Unpack[Endpoint]) -> Callable[[View], View]:
        """Serve a view, which takes a Call and the path's values. Returning None answers 204."""
        allow, status = endpoint["allow"], "201 CREATED" if endpoint.get("creates") else "200 OK"
        body = endpoint["body"]() if "body" in endpoint else None
        query = endpoint["query"]() if "query" in endpoint else None
        is_gated = not (endpoint.get("discreet") or {*STAFF, "home", "match"}.issuperset(allow))

        weight, stores_nothing = is_heavy(endpoint), endpoint.get("stores_nothing", False)
        shared, prints = method == "GET" or stores_nothing, endpoint.get("answer") in (PDF, PNG)
        terms = heavy.Terms(shared, prints, endpoint.get("lane"))
        # Anybody may send what stores nothing, and as often as they like.
        light_bytes = LIGHT_BYTES if stores_nothing else 4 * LIGHT_BYTES

        def register(view: View) -> View:
            run = _as_document(view) if endpoint.get("answer") in documents.MEDIA_TYPES else view

            @wraps(view)
            def through_flask(**where: Any) -> Response:
                environ = request.environ
                if RAISED in environ:
                    raise environ.pop(RAISED)
                answer = _in_language(guarded, current_app.extensions["scorepad"], environ, where)
                return answer.for_flask() if isinstance(answer, Plain) else answer

            def respond(
                app: AppState, caller: Caller, environ: WSGIEnvironment, where: Where
            ) -> Response | Plain:
                call = Call(app, caller, environ, {}, _read_query(query, environ) if query else {})
                if body and SHORT_JSON in environ:
                    call.sent = parse_json(environ[SHORT_JSON])
                    call.body = load(body, call.sent)
                elif body:
                    optional = endpoint.get("optional_body", False)
                    call.sent = read_json(optional=optional, light_bytes=light_bytes)
                    call.body = load(body, call.sent)
                with Viewer(caller.is_staff):
                    if is_gated:
                        _require_public_ranks(app, where)
                    if weight == "always":
                        effort.heavy_from_here()
                    answer = run(call, **where)
                return _response(answer, status)

            def guarded(app: AppState, environ: WSGIEnvironment, where: Where) -> Response | Plain:
                caller = _let_in(identify(app, _presented_key(environ)), endpoint, method, where)
                if weight is None:
                    return respond(app, caller, environ, where)
                return heavy.answer(
                    partial(respond, app, caller, environ, where), app, caller, terms
                )

            self.declared.append((method, f"{self.url_prefix}{path}", endpoint, view))
            self.add_url_rule(path, view_func=through_flask, methods=[method])
            if endpoint.get("hall_polls") or endpoint.get("hall_saves"):
                self.shortcuts[f"{self.name}.{view.__name__}"] = partial(_in_language, guarded)
            return view

        return register


def _in_language(
    answer: Answer, app: AppState, environ: WSGIEnvironment, where: Where
) -> Response | Plain:
    if not (code := named_code(environ)):
        return answer(app, environ, where)
    with Speaking(language(code)):
        response = answer(app, environ, where)
    response.headers.setdefault("Content-Language", code)
    return response


def _as_document(view: View) -> View:
    def run(call: Call, **where: str) -> Response:
        document = documents.Document(call.app, where)
        document.complete(call.query)
        with speaking(document.tag):
            response = cast(Response, view(call, **where))
        document.label(response)
        return response

    return run


def _require_public_ranks(app: AppState, where: Mapping[str, str]) -> None:
    if "tournament" in where:
        read_stamp(app.database, where["tournament"])
    elif "match" in where:
        find_stamp(app.database, where["match"])
    elif "season" in where:
        season_privacy(app, where["season"])
    if ranks_are_hidden():
        raise ranks_hidden()


def _read_query(schema: Schema, environ: WSGIEnvironment) -> Json:
    # Hundreds of screens poll with the same few queries, so short ones are validated once.
    sent = environ.get("QUERY_STRING", "").encode("latin-1")
    read = _load_query if len(sent) < _SHORT_QUERY else _load_query.__wrapped__
    return dict(read(schema, sent))


@lru_cache(maxsize=4096)
def _load_query(schema: Schema, sent: bytes) -> Json:
    pairs = parse_qsl(sent.decode(errors="replace"), keep_blank_values=True)
    return load(schema, {name: value for name, value in reversed(pairs) if name != "lang"})


def _response(answer: object, status: str) -> Response | Plain:
    if isinstance(answer, (Plain, Response)):
        return answer
    if answer is not None:
        body = encode(shown(answer))
        headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
        return Plain(status, headers, body)
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def _presented_key(environ: WSGIEnvironment) -> str | None:
    header: str | None = environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, key = header.partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise Unauthorized("wrong_key", t("Send the key as 'Authorization: Bearer KEY'."))
    return key.strip()


def _let_in(caller: Caller, endpoint: Endpoint, method: str, where: Mapping[str, str]) -> Caller:
    allow = endpoint["allow"]
    if caller.role == "scorer":
        is_readable = method == "GET" and not endpoint.get("holds_keys")
        if is_readable and caller.can("read") and where.keys() & {"tournament", "match"}:
            caller = caller.as_reader()
        elif (job := endpoint.get("job")) and caller.can(job):
            allow = (*allow, "scorer")
    _admit(caller, allow, where.get("tournament"))
    return caller


def _admit(caller: Caller, allow: tuple[str, ...], tournament_id: str | None) -> None:
    if (caller.role_in(tournament_id) if tournament_id else caller.role) not in allow:
        names = [ROLE_NAMES[role] for role in allow if role != "admin"] or [ROLE_NAMES["admin"]]
        roles = reduce(lambda one, other: t("{one} or {other}", one=one, other=other), names)
        raise caller.refusal(
            t("this tournament's {roles} key", roles=roles)
            if tournament_id
            else t("the {roles} key", roles=roles)
        )
