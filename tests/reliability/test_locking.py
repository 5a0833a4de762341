"""On PostgreSQL, requests are held at chosen locks so that they meet in the worst order."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from tests.events import Event, points_rounds, totals
from tests.games.building import party
from tests.postgres import run
from tests.processes import wait_for

pytestmark = pytest.mark.databases("postgres")

_WAITING = (
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


class Stage:
    def __init__(self, url, stack):
        self.url, self.stack = url, stack
        self.pool = stack.enter_context(ThreadPoolExecutor(8))
        self.queued = []

    def connect(self):
        connection = psycopg.connect(self.url)
        self.stack.callback(connection.close)
        return connection

    def hold(self, statement="SELECT 1 FROM tournaments FOR NO KEY UPDATE"):
        connection = self.connect()
        connection.execute(statement)
        return connection

    def queue(self, action, *arguments):
        """Comes back once the action, and all before it that are not done, wait for a lock."""
        self.queued.append(job := self.pool.submit(action, *arguments))
        self.settle()
        return job

    def settle(self):
        def all_wait():
            return run(self.url, _WAITING) == [(sum(not job.done() for job in self.queued),)]

        wait_for(all_wait, "the requests to reach their locks")

    def post(self, client, path, body=None):
        return self.queue(client.send, "POST", path, body)


@pytest.fixture
def stage(settings, app):
    with ExitStack() as stack:
        yield Stage(settings.database_url, stack)


def outcomes(*jobs):
    return [job.result().json.get("code", "ok") for job in jobs]


def changes_of(table):
    return f"/matches/{table['match']}/changes"


def test_a_save_that_queued_behind_the_close_is_refused(admin, stage):
    event = Event(admin, 2, points_rounds(1))
    [table] = event.open(1)["tables"]
    tablet, held = event.tablet(1), stage.hold()
    close = stage.queue(event.desk.send, "PATCH", event.path, {"closed": True, "force": True})
    save = stage.post(tablet, changes_of(table), {"add": totals(1, 2)})
    held.close()
    assert outcomes(close, save) == ["ok", "match_locked"]
    assert event.desk.get(changes_of(table))["changes"] == []


def hand(id_, seat, points=1):
    """As a tablet sends it, which makes it a quick save."""
    return {"id": id_, "add": [{"id": id_, "kind": "total", "seat": seat, "points": points}]}


def test_a_quick_save_that_queued_behind_the_close_is_refused(admin, stage):
    event = Event(admin, 2, points_rounds(1))
    [table] = event.open(1)["tables"]
    tablet, held = event.tablet(1), stage.hold()
    close = stage.queue(event.desk.send, "PATCH", event.path, {"closed": True, "force": True})
    save = stage.post(tablet, changes_of(table), hand("a", 1))
    held.close()
    assert outcomes(close, save) == ["ok", "match_locked"]
    assert event.desk.get(changes_of(table))["changes"] == []


def test_quick_saves_that_read_the_same_match_each_count_once(admin, stage):
    event = Event(admin, 4, points_rounds(1))
    [table] = event.open(1)["tables"]
    tablet, held = event.tablet(1), stage.hold()
    sent = [hand("a", 1), hand("a", 1), hand("b", 2), hand("c", 1, points=9), hand("a", 3)]
    saves = [stage.post(tablet, changes_of(table), change) for change in sent]
    held.close()
    assert outcomes(*saves) == ["ok", "ok", "ok", "slot_taken", "id_reused"]
    match = event.desk.get(f"/matches/{table['match']}")
    assert ([it["id"] for it in match["entries"]], match["revision"]) == (["a", "b"], 2)
    assert [it["id"] for it in event.desk.get(changes_of(table))["changes"]] == ["a", "b"]


def test_an_undo_that_queued_behind_the_next_round_is_refused(admin, stage):
    event = Event(admin, 2, points_rounds(2))
    [table] = event.play(1)["tables"]
    event.seat(2)
    last = event.desk.get(f"/matches/{table['match']}")["entries"][-1]["id"]
    tablet, held = event.tablet(1), stage.hold()
    start = stage.post(event.desk, f"{event.path}/rounds/2/start")
    undo = stage.post(tablet, changes_of(table), {"remove": [last]})
    held.close()
    assert outcomes(start, undo) == ["ok", "match_locked"]


def test_a_latecomer_sent_to_two_tables_at_once_gets_one_seat(admin, stage):
    event = Event(admin, 4, points_rounds(1))
    tables = event.open(1, "AB", "CD")["tables"]
    [late], held = event.enter("E"), stage.hold()
    joins = [
        stage.post(
            event.desk,
            changes_of(table),
            {"players": [*table["players"], late["id"]], "players_before": table["players"]},
        )
        for table in tables
    ]
    held.close()
    assert sorted(outcomes(*joins)) == ["invalid", "ok"]


def test_two_tables_that_type_the_same_new_card_do_not_deadlock(admin, stage):
    event = Event(admin, 4, [{"game": "grove"}])
    first, second = event.open(1, "AB", "CD")["tables"]
    [late], held = event.enter("E"), stage.hold()
    lineup = {"players": [*first["players"], late["id"]], "players_before": first["players"]}
    joining = stage.post(event.desk, changes_of(first), lineup | {"add": [party(1)]})
    plain = stage.post(event.desk, changes_of(second), {"add": [party(1)]})
    held.close()
    assert outcomes(joining, plain) == ["ok", "ok"]


def test_a_round_withdrawn_as_it_starts_does_not_deadlock_with_its_first_save(admin, stage):
    event = Event(admin, 2, points_rounds(1))
    event.seat(1)
    log, rounds = stage.hold("LOCK TABLE log"), stage.connect()
    start = stage.post(event.desk, f"{event.path}/rounds/1/start")
    withdrawal = stage.post(event.desk, f"{event.path}/rounds/1/withdraw")
    rounds_locked = stage.queue(rounds.execute, "LOCK TABLE rounds")
    log.close()
    [table] = start.result()["tables"]
    rounds_locked.result()
    stage.settle()
    save = stage.post(event.desk, changes_of(table), {"add": totals(1, 2)})
    rounds.close()
    assert outcomes(withdrawal, save) == ["ok", "match_withdrawn"]


def test_tables_asked_for_while_the_tournament_is_deleted_are_not_found(admin, stage):
    event = Event(admin, 4, points_rounds(1))
    held = stage.hold("SELECT 1 FROM players FOR UPDATE")
    deletion = stage.queue(admin.send, "DELETE", event.path)
    tables = stage.queue(admin.send, "GET", f"{event.path}/tables")
    held.close()
    assert (deletion.result().status, *outcomes(tables)) == (204, "no_such_tournament")
