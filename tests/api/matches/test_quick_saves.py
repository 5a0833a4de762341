"""On PostgreSQL an ordinary hand is saved with no lock held, and to the same effect."""

import pytest

from scorepad.store.database import Database
from tests.events import Event

pytestmark = pytest.mark.databases("postgres")

NAMES = ["Ana Lopez", "Ben Okafor"]
CHANGES = [
    {"id": "a", "add": [{"id": "t1", "kind": "turn", "round": 1, "seat": 1, "rolls": [[4], [5]]}]},
    {"id": "b", "add": [{"id": "t2", "kind": "turn", "round": 1, "seat": 2, "rolls": [[2]]}]},
    {"id": "c", "remove": ["t2"], "undoes": "b", "reason": "Wrong die"},
    {"id": "d", "remove": ["t1"]},
    {"id": "e", "options": {"target": 77}},
]


def play(admin, before_saving=lambda: None):
    """After each change: its answer, and which polls it has moved. Then the history."""
    event = Event(admin, NAMES, [{"game": "grinch-dice"}], public_names="initial")
    [table] = event.open(1, NAMES)["tables"]
    tablet, match = event.tablet(1), f"/matches/{table['match']}"
    polls = [match, *(f"{event.path}/{it}" for it in ("rounds/1", "standings", "tables/1"))]
    seen = []
    before_saving()
    for change in CHANGES:
        etags = [event.desk.get(path).headers["ETag"] for path in polls]
        sender = event.desk if "options" in change else tablet
        answer = sender.post(f"{match}/changes", change).json
        assert answer == sender.get(match).json
        moved = [event.desk.get(path).headers["ETag"] not in etags for path in polls]
        seen.append([moved, *(answer[it] for it in ("revision", "names", "entries", "sheet"))])
    return seen, [it | {"at": None} for it in event.desk.get(f"{match}/changes")["changes"]]


def test_it_answers_stores_and_wakes_screens_as_a_save_under_the_lock_does(admin, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("scorepad.services.saving.may_be_quick", lambda _: False)
        locked = play(admin)
    quick = play(admin, lambda: monkeypatch.delattr(Database, "write"))
    assert quick == locked
    first, *_, last = quick[0]
    assert first[:3] == [[True, False, False, True], 1, ["Ana L.", "Ben O."]]
    assert last[:3] == [[True, True, False, True], 5, NAMES]
