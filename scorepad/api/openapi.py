"""Generates openapi.yaml from the routes and their schemas."""

from typing import Any

import yaml
from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask
from flask_smorest import Api
from marshmallow import Schema

from scorepad import __version__
from scorepad.api import ROUTES
from scorepad.api.endpoint import CONVERTERS, IdConverter
from scorepad.api.problems import PROBLEM_JSON, ProblemSchema
from scorepad.fields import Json
from scorepad.games.registry import GAMES

_ABOUT = """\
Score pads and tournaments for Grinch Grow Your Heart, Grinch Dice and Grove.

A key travels as `Authorization: Bearer KEY`; each operation's `x-roles` lists the kinds that may
call it. Every error is `application/problem+json` with a stable `code`. Unknown fields are
refused in requests, and later releases may add fields to answers.
"""
_HEADERS = {
    "IfNoneMatch": ("If-None-Match", "The ETag of an earlier answer."),
    "IfMatch": ("If-Match", "Refuse with 412 unless this is still the ETag."),
    "IdempotencyKey": ("Idempotency-Key", "A repeat of the request creates nothing more."),
}


class _ProblemApi(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None


class _Plugin(MarshmallowPlugin):
    """Adds what apispec leaves out: unions of schemas, and a schema's docstring and example."""

    def schema_helper(self, name: str, definition: Json, **kwargs: Any) -> Any:  # type: ignore[override]
        if (schema := kwargs.get("schema")) is None:
            return None
        shape = super().schema_helper(name, definition, **kwargs)  # type: ignore[no-untyped-call]
        kind = schema if isinstance(schema, type) else type(schema)
        if choices := getattr(kind, "any_of", None):
            shape = {"anyOf": list(choices)}
        if summary := vars(kind).get("__doc__"):
            shape["description"] = " ".join(summary.split())
        if example := getattr(kind, "example", None):
            shape["examples"] = [example]
        return self._resolve_unions(shape)

    def _resolve_unions(self, shape: Any) -> Any:
        if isinstance(shape, type) and issubclass(shape, Schema):
            assert self.converter is not None
            return self.converter.resolve_nested_schema(shape)
        if isinstance(shape, dict):
            return {name: self._resolve_unions(value) for name, value in shape.items()}
        if isinstance(shape, list | tuple):
            return [self._resolve_unions(value) for value in shape]
        return shape


def openapi_document() -> Json:
    app = Flask(__name__)
    app.url_map.converters.update(CONVERTERS)
    api = _ProblemApi(
        app,
        spec_kwargs={
            "title": "Scorepad",
            "version": __version__,
            "openapi_version": "3.1.0",
            "marshmallow_plugin": _Plugin(),
            "info": {"description": _ABOUT, "license": {"name": "MIT", "identifier": "MIT"}},
            # Relative to the document, so that it holds under any path prefix.
            "servers": [{"url": "."}],
        },
    )
    api.register_converter(IdConverter, lambda c: {"type": "string", "pattern": f"^{c.regex}$"})
    components = api.spec.components
    components.security_scheme("key", {"type": "http", "scheme": "bearer"})
    components.response(
        "Problem",
        {"description": "A refusal.", "content": {PROBLEM_JSON: {"schema": ProblemSchema}}},
    )
    for component, (name, description) in _HEADERS.items():
        header = {"name": name, "description": description, "schema": {"type": "string"}}
        components.parameter(component, "header", header)
    for routes in ROUTES:
        api.register_blueprint(routes)
    document: Json = api.spec.to_dict()
    for path in document["paths"].values():
        for parameter in path.get("parameters", ()):
            if parameter["name"] == "game":
                parameter["schema"] = {"type": "string", "enum": list(GAMES)}
    order = ("openapi", "info", "servers", "tags", "paths", "components")
    return {part: document[part] for part in order}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def openapi_yaml() -> str:
    text = yaml.dump(
        openapi_document(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )
    return f"# Generated: scorepad openapi > openapi.yaml\n{text}"
