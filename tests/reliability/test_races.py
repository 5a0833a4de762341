"""32 clients at the same instant, across two processes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.clients import Client
from tests.events import Event, points_rounds, totals
from tests.forked import ForkedServer

CLIENTS = 32


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def desks(request, tmp_path_factory):
    """An admin at each of two processes, which start together on an empty database."""
    settings = {}
    if request.param == "postgres":
        from tests.postgres import shared_cluster

        settings["SCOREPAD_DATABASE_URL"] = shared_cluster().create()
    first = ForkedServer(tmp_path_factory.mktemp("pair"), database=request.param, **settings)
    servers = [first, first.twin()]
    with ExitStack() as running:
        for server in servers:
            running.callback(server.launch().stop)
        yield [Client.of_url(server.await_health().url, server.admin_key) for server in servers]


@pytest.fixture
def heats(long):
    return range(25 if long else 1)


def race(desks, send):
    line = threading.Barrier(CLIENTS)

    def run(number):
        line.wait()
        return send(desks[number % 2], number)

    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(run, range(CLIENTS)))


def agreed(desks, path):
    first, second = (desk.get(path) for desk in desks)
    assert (first.json, first.headers.get("ETag")) == (second.json, second.headers.get("ETag"))
    return first.json


def test_exactly_one_entry_wins_a_slot_and_both_processes_show_it(desks, heats):
    for _ in heats:
        event = Event(desks[0], 2, points_rounds(1))
        [table] = event.open(1, "AB")["tables"]
        event.change(table, add=totals(15))
        assert agreed(desks, f"{event.path}/standings")["rows"][0]["played"] == 0

        def send(desk, number, match=table["match"]):
            entry = {"id": f"e{number}", "kind": "total", "seat": 2, "points": 2 * number}
            return desk.send("POST", f"/matches/{match}/changes", {"add": [entry]})

        answers = race(desks, send)
        [winner] = [number for number, answer in enumerate(answers) if answer.status == 200]
        refusals = {
            (it.status, it["code"], it["existing"]["id"]) for it in answers if it.status > 200
        }
        assert refusals == {(409, "slot_taken", f"e{winner}")}
        assert agreed(desks, f"/matches/{table['match']}")["revision"] == 2
        leader = agreed(desks, f"{event.path}/standings")["rows"][0]
        assert (leader["player"]["name"], leader["wins"]) == ("B" if 2 * winner > 15 else "A", 1)


def test_a_round_is_started_exactly_once(desks, heats):
    for _ in heats:
        event = Event(desks[0], 9, points_rounds(1, min_table_size=4))
        event.seat(1)
        start = f"{event.path}/rounds/1/start"
        answers = race(desks, lambda desk, _, start=start: desk.send("POST", start, {}))
        round_ = agreed(desks, f"{event.path}/rounds/1")
        assert [answer.json for answer in answers] == [round_] * CLIENTS
        assert [line["action"] for line in event.log()] == ["round_started"]
        assert len(agreed(desks, f"{event.path}/matches")["matches"]) == 2
        event.finish(round_)
        assert sum(row["played"] for row in agreed(desks, f"{event.path}/standings")["rows"]) >= 8


def test_one_change_sent_by_everybody_is_saved_once(desks):
    match = desks[0].post("/matches", {"game": "points", "players": ["Ana", "Ben"]})["id"]
    change = {"id": "same", "add": totals(3, 4)}
    answers = race(desks, lambda desk, _: desk.post(f"/matches/{match}/changes", change))
    assert {answer["revision"] for answer in answers} == {1}


@pytest.mark.parametrize("points", [(1, 2), (1,)], ids=["finishing", "playing on"])
def test_a_follower_of_the_cursor_misses_no_save(desks, points):
    event = Event(desks[0], 2 * CLIENTS, points_rounds(1, table_size=2, seating="random"))
    tables = event.open(1)["tables"]

    def save(desk, number):
        desk.post(
            f"/matches/{tables[number]['match']}/changes", {"id": "a", "add": totals(*points)}
        )

    seen, cursor = {}, ""
    with ThreadPoolExecutor(1) as pool:
        saving, done = pool.submit(race, desks, save), False
        while not done:
            done = saving.done()
            page = desks[1].get(f"{event.path}/matches?since={cursor}").json
            seen |= {match["id"]: match["revision"] for match in page["matches"]}
            cursor = page["cursor"]
        saving.result()
    assert seen == {table["match"]: 1 for table in tables}
