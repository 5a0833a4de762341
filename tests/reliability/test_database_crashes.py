"""PostgreSQL goes down at each moment of a piece of work in turn.

With --long it goes down in every way, and during longer pieces of work too.
"""

import logging
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import count

import pytest
from click.testing import CliRunner

from scorepad.app import create_app
from scorepad.cli import main
from scorepad.errors import Unavailable
from tests.events import Event, points_rounds, totals
from tests.postgres import run
from tests.reliability.cable import LAST_WORDS, Cable

pytestmark = pytest.mark.databases("postgres")


@pytest.fixture
def cable(settings):
    with closing(Cable(settings.database_url)) as cable:
        yield cable


@pytest.fixture
def app(settings, cable):
    app = create_app(replace(settings, database_url=cable.url))
    with closing(app.extensions["scorepad"]):
        yield app


@pytest.fixture
def each_moment(cable, caplog, long):
    def interrupt(work, before=lambda: None, ways=("crashed",), asking=b"", most_lines=1):
        """Gives what `work` gave each time that it was interrupted."""
        outcomes = []
        for how in LAST_WORDS if long else ways:
            for moment in count():
                before()
                caplog.clear()
                cable.crash_at(moment, how, b"" if long else asking)
                outcome, interrupted = work(), cable.crashed
                cable.recover()
                if not interrupted:
                    break
                outcomes.append(outcome)
                assert "Traceback" not in caplog.text
                assert len(complaints(caplog)) <= most_lines, caplog.text
        assert outcomes
        return outcomes

    return interrupt


def complaints(caplog):
    records = (it for it in caplog.records if it.name != "scorepad.requests")
    messages = (it.getMessage() for it in records if it.levelno >= logging.WARNING)
    return [line for message in messages for line in message.splitlines()]


QUICK = {
    "a save": ("POST", "{match}/changes", {"reason": "Checked"}),
    "a poll": ("GET", "{match}"),
    "a table's poll": ("GET", "{event}/tables/1"),
    "a history": ("GET", "{match}/changes"),
    "an edit": ("PATCH", "{event}", {"name": "Spring Cup"}),
}
SLOW = {
    "a refused save": ("POST", "{match}/changes", {"remove": ["nothing"]}),
    "the standings": ("GET", "{event}/standings"),
    "an export": ("GET", "{event}/export"),
    "a download": ("GET", "/backup.db"),
}


def test_a_request_is_answered_or_told_to_retry(app_state, admin, each_moment, long):
    event = Event(admin, 2, points_rounds(1))
    [table] = event.play(1)["tables"]
    for name, (method, path, *body) in (QUICK | SLOW if long else QUICK).items():
        client = admin if name == "a download" else event.desk
        where = path.format(event=event.path, match=f"/matches/{table['match']}")
        send = partial(client.send, method, where, *body)
        usual = send().status

        def has_recovered(send=send, usual=usual):
            assert send().status == usual
            app_state.cache.clear()

        for answer in each_moment(send, has_recovered):
            assert answer.status == usual or answer["code"] == "database_unavailable", name


def test_a_quick_save_is_whole_or_nothing_and_is_saved_once_when_sent_again(admin, each_moment):
    event = Event(admin, 2, points_rounds(1))
    [table] = event.open(1)["tables"]
    path, sent = f"/matches/{table['match']}/changes", []

    def next_change():
        if sent:
            assert event.desk.post(path, sent[-1])["revision"] == len(sent)
        name, standing = f"c{len(sent)}", [it["id"] for it in sent[-1:]]
        sent.append({"id": name, "add": [totals(1)[0] | {"id": name}], "remove": standing})

    for answer in each_moment(lambda: event.desk.send("POST", path, sent[-1]), next_change):
        assert answer.status == 200 or answer["code"] == "database_unavailable"
    assert [it["id"] for it in event.desk.get(path)["changes"]] == [it["id"] for it in sent]


def test_so_is_one_that_has_to_connect_again_first(settings, admin, each_moment):
    def lose_the_pool():
        admin.get("/tournaments")
        run(
            settings.database_url,
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = 'scorepad'",
        )

    send = partial(admin.send, "GET", "/tournaments")
    for answer in each_moment(send, lose_the_pool, ways=("restarted",)):
        assert answer.status == 200 or answer["code"] == "database_unavailable"


def test_a_crash_as_a_connection_goes_back_to_the_pool_costs_one_line(admin, cable, caplog):
    match = admin.post("/matches", {"game": "points", "players": ["Ana", "Ben"]})
    cable.crash_at(0, "crashed", b"ROLLBACK")
    admin.get(f"/matches/{match['id']}")
    assert [line[:20] for line in complaints(caplog)] == ["The database failed:"]


def test_a_backup_does_not_blame_its_folder(app_state, admin, each_moment):
    Event(admin, 2, points_rounds(1))

    def back_up():
        with suppress(Unavailable):
            app_state.backups.make("changes")
        return app_state.backups.warning

    def forget():
        for backup in app_state.backups.folders[0].backups():
            backup.file.unlink()

    assert set(each_moment(back_up, forget, asking=b"CLOSE")) == {None}


def test_a_command_ends_with_a_message(settings, admin, cable, each_moment, long):
    Event(admin, 2, points_rounds(1))
    (file := settings.data / "taken.db").write_bytes(admin.get("/backup.db").data)
    runner = CliRunner(env={"SCOREPAD_DATABASE_URL": cable.url}, catch_exceptions=False)
    for command in [["keys"], ["backup"], ["check"], ["restore", str(file)]][: None if long else 1]:
        work = partial(runner.invoke, main, [*command, "--data", str(settings.data)])
        # A restore has two connections to lose.
        most_lines = 2 if "restore" in command else 1
        for ended in each_moment(work, asking=b"keys", most_lines=most_lines):
            assert ended.exit_code == 0 or "Error: " in ended.output
