import signal
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from tests.forked import ForkedServer
from tests.processes import PATIENCE, wait_for
from tests.server.wire import answer_on, connect, head, new_match

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It sends Unix signals.")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def server(tmp_path, stack):
    return stack.enter_context(ForkedServer(tmp_path, database="sqlite"))


def opened(server):
    return closing(sqlite3.connect(server.data / "scorepad.db", PATIENCE, isolation_level=None))


def hold_up_saves(server, stack, count):
    """The connections of saves that the server has read, and what holds them up."""
    path, key = new_match(server)
    stack.enter_context(connect(server))
    stack.enter_context(connect(server, head(path, key, 500)))
    blocker = stack.enter_context(opened(server))
    blocker.execute("BEGIN IMMEDIATE")
    # The server invites a body once it has read the head, which shows that it has the request.
    saves = []
    for number in range(count):
        body = b'{"id": "c%d"}' % number
        saves.append(stack.enter_context(connect(server)))
        saves[-1].sendall(head(path, key, len(body), "Expect: 100-continue"))
        assert b"100 Continue" in saves[-1].recv(100)
        saves[-1].sendall(body)
    return saves, blocker


def ask_to_stop(server, number):
    server.process.send_signal(number)
    wait_for(lambda: "Stopping" in server.logged(), "the server to begin stopping")


def test_saves_under_way_and_in_the_queue_are_finished_and_answered(server, stack):
    saves, blocker = hold_up_saves(server, stack, 20)
    ask_to_stop(server, signal.SIGTERM)
    with pytest.raises(ConnectionRefusedError):
        connect(server)
    blocker.close()
    assert sorted(answer_on(save)["revision"] for save in saves) == [*range(1, 21)]
    assert server.process.wait(PATIENCE) == 0
    assert "unanswered" not in server.logged()
    assert "Traceback" not in server.logged()
    # The one file holds everything, so it can be copied.
    assert not list(server.data.glob("*-wal"))
    with opened(server) as database:
        assert database.execute("SELECT count(*) FROM changes").fetchone() == (20,)


def test_a_second_ctrl_c_does_not_wait(server, stack):
    hold_up_saves(server, stack, 1)
    ask_to_stop(server, signal.SIGINT)
    server.process.send_signal(signal.SIGINT)
    wait_for(lambda: "unanswered" in server.logged(), "the server to give up")
    stack.close()
    assert server.process.wait(PATIENCE) == 0
