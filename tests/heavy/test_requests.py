"""Heavy requests to a real server. Its worker is suspended, so that jobs stay."""

from contextlib import ExitStack

import psutil
import pytest

from scorepad import limits
from tests.forked import ServerWithOwnWorkers
from tests.processes import wait_for
from tests.server.wire import admin_of, answer_on, connect, new_match

PAD = "/games/points/pad.pdf"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerWithOwnWorkers(tmp_path_factory.mktemp("heavy"), SCOREPAD_THREADS="2") as server:
        yield server


@pytest.fixture
def worker(server):
    admin_of(server).get(PAD)
    [worker] = psutil.Process(server.process.pid).children()
    worker.suspend()
    yield worker
    if worker.is_running():
        worker.resume()


@pytest.fixture
def ask(server):
    def ask(name, copies=1):
        request = f"GET /api/v1{PAD}?copies={copies} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        return stack.enter_context(
            connect(server, f"{request}Progress-Id: {name}\r\n\r\n".encode())
        )

    with ExitStack() as stack:
        yield ask


def progress(server, name):
    answer = admin_of(server).get(f"/progress/{name}")
    return None if answer["step"] == "unknown" else answer.json


def queued(server, ask, name, copies=1):
    connection = ask(name, copies)
    wait_for(lambda: progress(server, name), "the request to be queued")
    return connection


def test_past_its_queue_the_server_refuses_and_goes_on_saving(server, worker, ask):
    waiting = [queued(server, ask, f"request-{n}", n + 1) for n in range(limits.HEAVY_JOBS)]
    assert progress(server, "request-3") == {"step": "waiting", "done": 0, "total": 3}
    refusal = answer_on(ask("one-too-many", 99))
    assert (refusal.status, refusal["code"]) == (503, "server_busy")
    assert int(refusal.headers["Retry-After"]) > 0
    # An equal request needs no place in the queue.
    equals = [queued(server, ask, f"an-equal-{n}", 2) for n in range(3)]

    changes, key = new_match(server)
    admin_of(server).using(key).post(changes, {"reason": "Looked at"})
    server.await_health()

    worker.resume()
    answers = [answer_on(connection) for connection in (*waiting, *equals)]
    assert {it.status for it in answers} == {200}
    # Each PDF that is made has an id of its own.
    assert len({it.data for it in answers}) == len(waiting)
    assert progress(server, "request-3") is None


def test_hanging_up_stops_a_job_and_takes_one_out_of_the_queue(server, worker, ask):
    running, behind, kept = (queued(server, ask, f"request-{n}", n + 1) for n in range(3))
    behind.close()
    wait_for(lambda: progress(server, "request-2")["total"] == 1, "the queue to shorten")
    running.close()
    wait_for(lambda: not worker.is_running(), "the worker to end")
    assert answer_on(kept).data.startswith(b"%PDF")


def test_only_a_large_sheet_is_scored_by_a_worker_and_it_scores_the_same(server, worker):
    anyone = admin_of(server).using(None)
    small = {"seats": 2, "entries": [{"kind": "total", "seat": 1, "points": 57}]}
    sheet = anyone.post("/games/points/score", small).json

    padded = (
        b'{"seats": 2, "entries": [{"kind": "total", "seat": 1, "points": 57}]}' + b" " * 20_000
    )
    request = (
        "POST /api/v1/games/points/score HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        "Progress-Id: large-sheet\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(padded)}\r\n\r\n"
    )
    with connect(server, request.encode() + padded) as connection:
        wait_for(lambda: progress(server, "large-sheet"), "the request to be queued")
        worker.resume()
        assert answer_on(connection).json == sheet
