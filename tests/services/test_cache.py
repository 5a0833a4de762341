import threading
from concurrent.futures import ThreadPoolExecutor

from scorepad.services.cache import Cache, Version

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
