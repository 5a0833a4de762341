"""Input past each limit, sent to a server that has little memory to spare. -s shows the times."""

import gzip
import json
import re
import zlib
from io import BytesIO
from pathlib import Path
from time import perf_counter
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from sqlalchemy import update

from scorepad.store.models import matches
from tests.clients import Client
from tests.events import Event, points_rounds, totals
from tests.forked import ServerWithOwnWorkers
from tests.games.building import turn
from tests.spreadsheets.uploads import raw_workbook

MB = 2**20
SPARE_MEMORY = 200 * MB
_JSON = {"Content-Type": "application/json"}


def cap_memory(process):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process.")
    used = re.search(r"VmData:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
    cap = int(used[1]) * 1024 + SPARE_MEMORY
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (cap, cap))


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with ServerWithOwnWorkers(tmp_path_factory.mktemp("capped")) as server:
        cap_memory(server.process)
        yield Client.of_url(server.url, server.admin_key)
    assert "MemoryError" not in server.logged()


@pytest.fixture(scope="module")
def cup(capped):
    event = Event(capped, 2, [{"game": "grinch-dice"}])
    event.match = event.open(1)["tables"][0]["match"]
    return event


def zip_bomb(claimed=4000 * MB):
    """A workbook of 4 MB whose sheet unpacks to 4,000 MB, made without ever holding that."""
    packer, file = zlib.compressobj(9, wbits=-15), BytesIO()
    opening, block = (
        packer.compress(text) + packer.flush(zlib.Z_FULL_FLUSH)
        for text in (b"<worksheet><sheetData>", b" " * MB)
    )
    with ZipFile(BytesIO(raw_workbook(""))) as plain, ZipFile(file, "w") as archive:
        for name in plain.namelist():
            if name != "xl/sheet.xml":
                archive.writestr(name, plain.read(name))
        archive.writestr("xl/sheet.xml", opening + block * 4000 + packer.flush())
        sheet = archive.getinfo("xl/sheet.xml")
        sheet.compress_type, sheet.file_size = ZIP_DEFLATED, claimed
    return file.getvalue()


def gzip_bomb(megabytes):
    return gzip.compress(b" " * MB) * megabytes


def named(count):
    return {"players": [{"name": f"P{number}"} for number in range(count)]}


def zeros(count):
    """Dice turns that score nothing, so that the match goes on."""
    return [turn(number // 2 + 1, number % 2 + 1, points=0) for number in range(count)]


_CHANGES, _ROSTER = "/matches/{match}/changes", "{event}/roster"
_CARDS, _SCORE = "/games/grove/library/import", "/games/grinch-dice/score"

PAST_A_LIMIT = {
    "JSON body": (_CHANGES, lambda: b"{}" + b" " * 2 * MB, 413, "2 MB"),
    "huge JSON body": (_SCORE, lambda: b"[" + b"[]," * 16 * MB, 413, "2 MB"),
    "JSON levels": (_SCORE, lambda: b"[" * 21 + b"]" * 21, 422, "20 levels"),
    "a million levels": (_SCORE, lambda: b"[" * MB + b"]" * MB, 422, "20 levels"),
    "roster": (_ROSTER, lambda: b"\n" * (5 * MB + 1), 413, "5 MB"),
    "roster bomb": (_ROSTER, zip_bomb, 413, "50 MB"),
    "roster bomb that lies": (_ROSTER, lambda: zip_bomb(1000), 422, "damaged"),
    "roster players": (_ROSTER, lambda: b"Ana\n" * MB, 413, "10,000"),
    "cards bomb": (_CARDS, zip_bomb, 413, "50 MB"),
    "export bomb": ("/imports", lambda: gzip_bomb(4000), 413, "250 MB"),
    "export line": ("/imports", lambda: gzip_bomb(240), 413, "64 MB"),
    "players at once": ("{event}/players", lambda: named(10_001), 422, "10,000"),
    "players in all": ("{event}/players", lambda: named(9_999), 422, "10,000"),
    "players to seat": ("/seatings", lambda: {"players": 10_001, "rounds": 1}, 422, "10,000"),
    "rounds": ("/tournaments", lambda: {"name": "Cup", "rounds": points_rounds(51)}, 422, "50"),
    "rounds to seat": ("/seatings", lambda: {"players": 8, "rounds": 51}, 422, "50"),
    "name": ("{event}/players", lambda: {"players": [{"name": "a" * 101}]}, 422, "100"),
    "name's characters": ("{event}/scorers", lambda: {"name": "A\x1b"}, 422, "control character"),
    "effect": ("/games/grove/effects", lambda: {"effect": "a" * 501}, 422, "500"),
    "reason": (_CHANGES, lambda: {"reason": "a" * 501}, 422, "500"),
    "rolls": (_CHANGES, lambda: {"add": [turn(1, 1, *[5] * 201)]}, 422, "200"),
    "entries": (_CHANGES, lambda: {"add": zeros(2001)}, 422, "2,000"),
    "entries to score": (_SCORE, lambda: {"seats": 2, "entries": [{}] * 500_000}, 422, "2,000"),
    "most points": (_CHANGES, lambda: {"add": totals(1_000_001)}, 422, "1,000,000"),
    "least points": (_CHANGES, lambda: {"add": totals(-1_000_001)}, 422, "-1,000,000"),
    "copies": ("/games/grove/pad.pdf?copies=201", None, 422, "200"),
}


def send(client, path, body):
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    began = perf_counter()
    answer = client.send("POST" if data else "GET", path, data=data, headers=_JSON)
    print(f"\n{answer.status} in {perf_counter() - began:.2f} s", end=" ")
    return answer


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name_and_nothing_is_kept(capped, cup, limit):
    path, build, status, words = PAST_A_LIMIT[limit]
    answer = send(capped, path.format(event=cup.path, match=cup.match), build and build())
    assert (answer.status, words in answer["detail"]) == (status, True), answer["detail"]
    assert len(answer.data) < 1000
    assert len(capped.get(f"{cup.path}/players")["players"]) == 2
    assert capped.get(f"/matches/{cup.match}")["revision"] == 0


_LONG_KEY = "k" * (2 * MB - 100)
COSTLY_FAULTS = {
    "unknown fields": lambda: {f"{number}": 0 for number in range(150_000)},
    "a long unknown field": lambda: {"seats": 2, _LONG_KEY: 0},
    "unknown options": lambda: {"seats": 2, "options": {f"{n}": 0 for n in range(150_000)}},
    "bad rolls": lambda: {"seats": 2, "entries": [turn(1, 1, *[7] * 190)] * 2000},
}


@pytest.mark.parametrize("faults", COSTLY_FAULTS)
def test_a_body_full_of_faults_gets_a_short_answer(capped, faults):
    answer = send(capped.using(None), _SCORE, COSTLY_FAULTS[faults]())
    assert (answer.status, answer["code"]) == (422, "invalid")
    assert len(answer.data) < 50_000


def test_a_match_takes_its_last_entry_and_then_only_corrections(capped):
    match = capped.post("/matches", {"game": "grinch-dice", "players": ["Ana", "Ben"]})["id"]
    path, (*allowed, extra) = f"/matches/{match}/changes", zeros(2001)
    capped.post(path, {"add": allowed})
    assert (
        "2,000" in capped.post(path, {"add": [extra]}, refused=(422, "too_many_entries"))["detail"]
    )
    correction = {"remove": [allowed[-1]["id"]], "add": [allowed[-1] | {"id": "again"}]}
    assert capped.post(path, correction)["revision"] == 2


def test_a_match_takes_its_last_change_and_then_only_retries(admin, app_state):
    match = admin.post("/matches", {"game": "points", "players": ["Ana", "Ben"]})["id"]
    with app_state.database.write() as connection:
        connection.execute(update(matches).values(revision=9_999))
    path, last = f"/matches/{match}/changes", {"id": "last"}
    admin.post(path, last)
    assert "10,000" in admin.post(path, {"id": "more"}, refused=(422, "too_many_changes"))["detail"]
    assert admin.post(path, last)["revision"] == 10_000
