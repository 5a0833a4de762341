"""The routes that are answered without Flask answer as they would through it."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from werkzeug.test import Client

from scorepad import api
from scorepad.api.http import shortcut
from scorepad.services.cache import Cache
from tests.events import Event, points_rounds


@pytest.fixture
def event(admin):
    event = Event(admin, 8, points_rounds(2))
    event.play(1)
    return event


def test_every_such_route_gives_the_same_answers_either_way(app, event, monkeypatch):
    paths = [
        f"{event.path}/hall?find=a",
        f"{event.path}/hall/players/{event.ids['A']}?history=true",
        f"{event.path}/rounds/1?",
        f"{event.path}/standings?limit=3",
        f"{event.path}/tables/1?",
        f"/matches/{event.round(1)['tables'][0]['match']}?",
    ]
    assert len(paths) == len(api.shortcuts().keys() - {"matches.change_match"})
    paths += [f"{event.path}/rounds/2?", f"{event.path}/standings?limit=x", "/matches/none?"]
    reached_flask = []
    monkeypatch.setitem(app.before_request_funcs, None, [lambda: reached_flask.append(1)])

    def ask(path, key, **headers):
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        answer = Client(app).get(f"/api/v1{path}", headers=headers)
        return answer.status_code, dict(answer.headers) | {"X-Request-Id": ""}, answer.data

    def answers():
        for path in (f"{it}&lang={code}" for it in paths for code in ("", "en", "lt", "xx")):
            for key in (None, event.key, "wrong"):
                yield (first := ask(path, key))
                yield ask(path, key, If_None_Match=first[1].get("ETag", "-"))

    direct = list(answers())
    assert {status for status, _, _ in direct} == {200, 304, 401, 404, 422}
    assert len(reached_flask) == sum(status >= 400 for status, _, _ in direct)
    monkeypatch.setattr(shortcut, "_LONGEST_PATH", 0)
    assert list(answers()) == direct


def poll_as_the_organiser_acts(event, monkeypatch, path, act):
    """Between the poll's look at the stamp and its reading of the report."""
    look_up = Cache.look_up

    def look_and_act(*arguments):
        stamp = look_up(*arguments)
        monkeypatch.setattr(Cache, "look_up", look_up)
        with ThreadPoolExecutor() as other_thread:
            other_thread.submit(act).result()
        return stamp

    monkeypatch.setattr(Cache, "look_up", look_and_act)
    event.public.get(f"{event.path}{path}")
    return event.public.get(f"{event.path}{path}")


def test_an_announcement_made_during_a_poll_is_not_lost_to_the_standings(event, monkeypatch):
    announce = partial(event.desk.post, f"{event.path}/announcements", {"text": "Lunch"})
    standings = poll_as_the_organiser_acts(event, monkeypatch, "/standings", announce)
    assert [it["text"] for it in standings["announcements"]] == ["Lunch"]


def test_seeds_that_were_hidden_during_a_poll_stay_hidden(admin, monkeypatch):
    event = Event(admin, 8, [*points_rounds(1), *points_rounds(1, seating="cut", advance=4)])
    event.play(1, score=dict(zip("ABCDEFGH", range(8), strict=True)))
    event.open(2, lot=True)
    hide = partial(event.update, standings_hidden=True)
    final = poll_as_the_organiser_acts(event, monkeypatch, "/rounds/2", hide)
    assert (final["seeds"], final["seats_hidden"]) == ([], True)


def test_a_fault_is_raised_once_and_answered_as_any_other(app, event, monkeypatch, caplog):
    app.testing, calls = False, []
    monkeypatch.setattr("scorepad.services.hall.screens.search_hall", lambda *_: calls.append(1))
    event.public.get(f"{event.path}/hall", refused=(500, "internal_server_error"))
    assert calls == [1]
    assert "A fault in hall.search_hall" in caplog.text


def test_a_large_shared_answer_is_compressed_for_those_who_take_that(app, admin):
    event = Event(admin, 60, points_rounds(1))
    event.play(1)

    def ask(accepted):
        headers = {"Accept-Encoding": accepted}
        return Client(app).get(f"/api/v1{event.path}/standings", headers=headers)

    small, plain, declined = ask("br, gzip"), ask(""), ask("gzip;q=0")
    assert (small.content_encoding, plain.content_encoding) == ("gzip", None)
    assert gzip.decompress(small.data) == plain.data == declined.data
    assert small.content_length == len(small.data) < len(plain.data) / 5
    assert "Accept-Encoding" in small.vary
