"""With --long, 100 kills each; -s shows the figures."""

from contextlib import closing
from random import Random

import pytest

from tests.forked import ForkedServer
from tests.postgres import Cluster
from tests.reliability.crowd import Crowd

pytestmark = pytest.mark.timeout(2 * 60 * 60)


@pytest.fixture
def kills(long):
    return 100 if long else 2


def survive(servers, kills, strike):
    rng = Random(7)
    with Crowd(servers) as crowd:
        crowd.await_everyone()
        for _ in range(kills):
            crowd.await_more(rng.randint(10, 60))
            strike(crowd, rng)
        crowd.await_more(20)
    crowd.verify()
    assert crowd.resent, "No kill interrupted anybody."
    print(
        f"\n{kills} kills: {crowd.confirmed} writes confirmed, {len(crowd.resent)} sent again, "
        f"{len(crowd.landed_unanswered)} saved but not answered at first"
    )


def test_no_confirmed_change_is_lost_or_doubled_when_the_server_is_killed(tmp_path, kills):
    def strike(*_):
        server.kill()
        server.start()

    with ForkedServer(tmp_path) as server:
        survive([server], kills, strike)


def test_one_process_carries_on_while_the_other_is_killed(tmp_path, kills):
    def strike(crowd, rng):
        victim = rng.choice([first, second])
        victim.kill()
        crowd.await_more(20)
        crowd.pause()
        victim.start()

    with ForkedServer(tmp_path, database="postgres") as first, first.twin() as second:
        survive([first, second], kills, strike)


def test_the_server_rides_out_crashes_of_postgresql(tmp_path, kills):
    # With this setting PostgreSQL forgets its last commits, unless Scorepad overrides it.
    with closing(Cluster("synchronous_commit=off")) as cluster:

        def strike(*_):
            cluster.crash()
            cluster.start()

        with ForkedServer(tmp_path, SCOREPAD_DATABASE_URL=cluster.start().create()) as server:
            survive([server], kills, strike)
            assert "503 database_unavailable" in server.logged()
            assert "Traceback" not in server.logged()
