"""Speaks to the server below the level of any HTTP library."""

import json
import socket
from http.client import HTTPResponse

from tests.clients import Answer, Client
from tests.processes import PATIENCE


def admin_of(server):
    return Client.of_url(server.url, server.admin_key)


def new_match(server):
    """The path of its changes, and its key."""
    match = admin_of(server).post("/matches", {"game": "points", "players": ["Ana", "Ben"]})
    return f"/matches/{match['id']}/changes", match["key"]


def connect(server, opening=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(opening)
    return connection


def head(path, key, length, *more):
    lines = (
        *(f"POST /api/v1{path} HTTP/1.1", "Host: 127.0.0.1", f"Authorization: Bearer {key}"),
        *("Content-Type: application/json", f"Content-Length: {length}", *more),
    )
    return "\r\n".join([*lines, "", ""]).encode()


def post(path, key, body):
    data = json.dumps(body).encode()
    return head(path, key, len(data)) + data


def answer_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return Answer(response.status, response.headers, response.read())
