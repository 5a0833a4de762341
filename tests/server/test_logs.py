import logging
import re
import subprocess
import sys
from contextlib import closing

from tests.events import Event, points_rounds, totals
from tests.processes import PATIENCE, wait_for
from tests.server.wire import admin_of, answer_on, connect, head, new_match
from tests.servers import ROOT, direct_session


def line_of(server, answer):
    mark = f"[{answer.headers['X-Request-Id']}]"
    wait_for(lambda: mark in server.logged(), "the log")
    [line] = [line for line in server.logged().splitlines() if mark in line]
    return line


def test_an_answers_id_finds_its_line(served):
    path, key = new_match(served)
    tablet = admin_of(served).using(key)
    saved = tablet.post(path, {"add": totals(1, 2)})
    refused = tablet.post(path, {"add": totals(1, 2)}, status=409)
    asked = rf"INFO \[\w+\] 127\.0\.0\.1 POST /api/v1{path[:17]}\*/changes"
    assert re.search(rf"{asked} 200 ok \d+ms$", line_of(served, saved))
    assert re.search(rf"{asked} 409 slot_taken \d+ms$", line_of(served, refused))


def test_no_key_reaches_the_log_wherever_it_is_put(served):
    admin = admin_of(served)
    event = Event(admin, 2, points_rounds(1))
    event.play(1)
    keys = [event.key, event.tablet(1).key, new_match(served)[1]]
    keys += [key["key"] for key in admin.get("/keys")["keys"]]
    with direct_session() as session:
        for key in keys:
            admin.using(key).get("/key")
            admin.using(f"{key}x").get("/key", status=401)
            admin.send("POST", "/matches", {key: key}, headers={"X-Request-Id": key})
            for path in (f"/t%23{key}", f"/t?key={key}", f"/api/v1/matches/{key}"):
                session.get(served.url + path, headers={"Referer": key, "X-Forwarded-For": key})
            with connect(served, head("/matches", f"{key}\r\n{key}", 0)) as connection:
                last = answer_on(connection)
    line_of(served, last)
    log = served.logged()
    assert "scorepad keys" in log
    assert [key for key in keys if key[:12] in log or key[-12:] in log] == []
    assert event.id not in log


def test_a_path_cannot_forge_a_line(served):
    answer = admin_of(served).get("/a%0AERROR%1B[2J", status=404)
    assert "/api/v1/a%0AERROR%1B%5B2J 404" in line_of(served, answer)


def test_polls_are_logged_only_on_request(public, caplog):
    with caplog.at_level(logging.INFO, "scorepad"):
        public.get("/games/points")
        public.get("/keys", status=401)
    assert [record.getMessage().split()[2:5] for record in caplog.records] == [
        ["/api/v1/keys", "401", "key_required"]
    ]


def test_a_fault_is_logged_in_full_and_shown_to_nobody(app, admin, home, caplog):
    app.testing = False
    app.view_functions["matches.read_match"] = lambda **_: 1 / 0
    answer = admin.get(f"/matches/{home.key}", refused=(500, "internal_server_error"))
    assert b"division" not in answer.data
    assert "ZeroDivisionError: division by zero" in caplog.text
    assert home.key not in caplog.text


def test_a_log_that_nobody_reads_holds_up_neither_the_work_nor_the_exit():
    program = (
        "import logging; from scorepad.server.log_writer import LogWriter\n"
        "logging.getLogger().addHandler(writer := LogWriter())\n"
        "for _ in range(20_000): logging.error('x' * 200)\n"
        "writer.close()"
    )
    process = subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, stderr=subprocess.PIPE)
    with closing(process.stderr):
        assert process.wait(PATIENCE) == 0
        assert process.stderr.read(200) == b"x" * 200
