import threading
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter

import pytest

from scorepad.services.cache import Asking, Cache, Version

OLD, NEW = Version("epoch", 1, 1), Version("epoch", 1, 2)


def answering(version):
    return lambda: (version, f"as of {version}")


def test_while_one_thread_recomputes_the_public_gets_the_previous_body_and_the_rest_wait():
    cache, began, may_end, calls = Cache(), threading.Event(), threading.Event(), []
    previous = cache.get("standings", OLD, answering(OLD))

    def slowly():
        calls.append(1)
        began.set()
        may_end.wait(60)
        return answering(NEW)()

    with ThreadPoolExecutor(8) as pool:
        organisers = [pool.submit(cache.get, "standings", NEW, slowly) for _ in range(8)]
        began.wait(60)
        assert cache.get("standings", NEW, slowly, may_lag=True) == previous
        may_end.set()
    assert {organiser.result()[0] for organiser in organisers} == {NEW}
    assert calls == [1]


def test_nothing_lags_behind_an_organisers_action_or_a_restore():
    for wanted in (Version("epoch", 2, 1), Version("another epoch", 0, 0)):
        cache = Cache()
        cache.get("standings", OLD, answering(OLD))
        assert cache.get("standings", wanted, answering(wanted), may_lag=True)[0] == wanted


@pytest.mark.parametrize(
    ("took", "asked_at", "public_gets"),
    [(0.01, 0.01, NEW), (0.1, 0.99, OLD), (0.1, 1.0, NEW), (0.8, 1.59, OLD), (0.8, 1.6, NEW)],
)
def test_a_costly_report_serves_the_public_for_a_second_or_twice_its_cpu_time(
    monkeypatch, took, asked_at, public_gets
):
    cache, clock = Cache(), [0.0]
    monkeypatch.setattr("scorepad.services.cache.monotonic", lambda: clock[-1])
    monkeypatch.setattr("scorepad.services.cache.thread_time", lambda: min(clock[-1], took))
    cache.get("standings", OLD, lambda: clock.append(asked_at) or answering(OLD)())
    assert cache.get("standings", NEW, answering(NEW), may_lag=True)[0] == public_gets
    assert cache.get("standings", NEW, answering(NEW))[0] == NEW


@pytest.mark.parametrize(
    ("in_crowd", "asked_at", "public_gets"), [(False, 0, NEW), (True, 0.7, OLD), (True, 0.8, NEW)]
)
def test_even_a_cheap_report_serves_a_crowd_for_a_while(
    monkeypatch, in_crowd, asked_at, public_gets
):
    cache, clock = Cache(), [0.0]
    monkeypatch.setattr("scorepad.services.cache.monotonic", lambda: clock[-1])
    cache.get("standings", OLD, answering(OLD))
    clock.append(asked_at)
    with Asking(0, in_crowd):
        assert cache.get("standings", NEW, answering(NEW), may_lag=True)[0] == public_gets
        assert cache.get("standings", NEW, answering(NEW))[0] == NEW


def test_polls_share_only_a_look_that_began_after_they_arrived():
    cache, arrivals = Cache(), [perf_counter()]

    def read():
        arrivals.append(perf_counter())
        return len(arrivals) - 1

    def poll(arrived_at, name="cup"):
        with Asking(arrived_at, in_crowd=False):
            return cache.look_up(name, read)

    assert [poll(arrivals[0]), poll(arrivals[0])] == [1, 1]
    # This one arrived while the look was under way.
    assert poll(arrivals[1]) == 2
    assert poll(arrivals[0], "another cup") == 3
    assert cache.look_up("cup", read) == 4
