"""Calls the API in process or over HTTP, and checks every answer against openapi.yaml."""

import json
import re
from dataclasses import dataclass
from functools import cache

import jsonschema_rs
import requests
import yaml

from tests.servers import ROOT

PREFIX = "/api/v1"


@cache
def openapi():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), loader)


@cache
def _path_patterns():
    # Fixed paths first, so that /games/grove/cards is not taken for a templated one.
    paths = sorted(openapi()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\\{\w+\\}", "[^/.]+", re.escape(path))), path) for path in paths]


@cache
def validator(reference):
    return jsonschema_rs.validator_for({"$ref": reference, "components": openapi()["components"]})


@dataclass
class Answer:
    status: int
    headers: object
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)

    def __getitem__(self, name):
        return self.json[name]

    def check(self, method, path):
        media_type = self.headers.get("Content-Type", "").partition(";")[0]
        if self.status >= 400:
            assert media_type == "application/problem+json"
            validator("#/components/schemas/Problem").validate(self.json)
            return
        route = path.partition("?")[0]
        template = next(name for pattern, name in _path_patterns() if pattern.fullmatch(route))
        documented = openapi()["paths"][template][method.lower()]["responses"][str(self.status)]
        if "content" in documented:
            schema = documented["content"][media_type]["schema"]
            if "$ref" in schema:
                validator(schema["$ref"]).validate(self.json)


class Client:
    """Expects success, unless it is told which status or refusal to expect."""

    def __init__(self, send, key=None):
        self._send, self.key = send, key

    @classmethod
    def of_app(cls, app, key=None):
        def send(method, path, headers, data):
            response = app.test_client().open(path, method=method, headers=headers, data=data)
            return Answer(response.status_code, response.headers, response.get_data())

        return cls(send, key)

    @classmethod
    def of_url(cls, url, key=None, certificate=None):
        def send(method, path, headers, data):
            with requests.Session() as session:
                session.trust_env = False
                session.verify = str(certificate) if certificate else True
                response = session.request(
                    method, url + path, headers=headers, data=data, timeout=120
                )
            return Answer(response.status_code, response.headers, response.content)

        return cls(send, key)

    def using(self, key):
        return Client(self._send, key)

    def send(self, method, path, body=None, *, data=None, headers=None):
        """Whatever the server answers."""
        sent = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        if body is not None:
            sent["Content-Type"], data = "application/json", json.dumps(body)
        answer = self._send(method, PREFIX + path, sent | (headers or {}), data)
        answer.check(method, PREFIX + path)
        return answer

    def call(self, method, path, body=None, *, status=None, refused=None, **extras):
        """`refused` is a status and a code."""
        answer = self.send(method, path, body, **extras)
        if refused:
            assert answer.status >= 400, f"{answer.status} instead of {refused}"
            assert (answer.status, answer["code"]) == refused, answer.data
        else:
            assert answer.status in ((status,) if status else (200, 201, 204)), answer.data
        return answer

    def get(self, path, **expecting):
        return self.call("GET", path, **expecting)

    def post(self, path, body=None, **expecting):
        return self.call("POST", path, body, **expecting)

    def put(self, path, body, **expecting):
        return self.call("PUT", path, body, **expecting)

    def patch(self, path, body, **expecting):
        return self.call("PATCH", path, body, **expecting)

    def delete(self, path, **expecting):
        return self.call("DELETE", path, **expecting)
