import os
import stat
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from scorepad import limits
from scorepad.services.app_state import open_app_state
from scorepad.services.heavy import jobs
from scorepad.store.backups import folder
from scorepad.store.backups.folder import KEPT, BackupFolder
from scorepad.store.backups.making import Backups
from tests import groves
from tests.archive.laptops import reasons
from tests.events import Event, points_rounds, totals
from tests.processes import wait_for

OFTEN, SELDOM = 0.001, 600
OURS, THEIRS = "aaaaaa", "bbbbbb"


def holds(folder, text):
    return any(text.encode() in file.read_bytes() for file in folder.glob("*.db"))


def test_each_round_s_start_is_backed_up_and_so_is_a_clean_stop(laptop):
    with laptop.serving(backup_minutes=SELDOM) as admin:
        event = Event(admin, 2, points_rounds(2))
        for number in (1, 2):
            round_ = event.open(number)
            wait_for(lambda n=number: reasons(admin).count("round") == n, "the round's backup")
            assert holds(laptop.backups, round_["tables"][0]["match"])
            event.finish(round_)
        event.enter("Last Lena")
    assert holds(laptop.backups, "Last Lena")
    if os.name == "posix":
        modes = {stat.S_IMODE(file.stat().st_mode) for file in laptop.backups.glob("*.db")}
        assert modes == {0o600}


@pytest.mark.databases("sqlite", "postgres")
def test_every_kind_of_change_is_worth_a_backup_and_idling_is_not(app_state, admin):
    assert app_state.backups.make("changes") is None
    event = Event(admin, 2, points_rounds(1))
    [table] = event.open(1)["tables"]
    lone = groves.lone_match(admin)["id"]
    for act in (
        lambda: event.edit("A", name="Ana"),
        lambda: event.change(table, add=totals(1)),
        lambda: event.desk.patch(f"/matches/{table['match']}", {"extra_seconds": 60}),
        lambda: groves.enter(admin, lone, *totals(1)),
        lambda: groves.add(admin, groves.OWL),
        lambda: admin.post("/keys/home/replace"),
    ):
        act()
        assert app_state.backups.make("changes")
        event.tablet(1).get(f"/matches/{table['match']}")
        assert app_state.backups.make("changes") is None


@pytest.mark.databases("postgres")
def test_a_worker_copies_a_large_postgresql_and_the_server_does_if_none_will(
    app_state, admin, monkeypatch
):
    monkeypatch.setattr("scorepad.services.archive.backups._FEW_MATCHES", 0)
    event = Event(admin, 2, points_rounds(1))
    event.open(1)
    event.enter("Late Lena")
    with monkeypatch.context() as patch:
        patch.delattr(Backups, "write")
        assert b"Late Lena" in app_state.backups.make("changes").read_bytes()
    event.enter("Later Leo")
    monkeypatch.setattr(limits, "HEAVY_WAITERS", 0)
    monkeypatch.setattr(jobs, "current_waiter", lambda: jobs.Waiter(step_aside=lambda: None))
    assert b"Later Leo" in app_state.backups.make("changes").read_bytes()


def test_a_pulled_stick_is_reported_and_catches_up_when_it_is_back(laptop, tmp_path):
    stick, pocket = tmp_path / "stick", tmp_path / "pocket"
    with laptop.serving(backups=stick, backup_minutes=OFTEN) as admin:
        event = Event(admin, ["Ana", "Before Bea"], points_rounds(1))
        wait_for(lambda: holds(stick, "Before Bea"), "a backup on the stick")
        assert admin.get("/backups")["warning"] is None

        stick.rename(pocket)
        event.enter("Meanwhile Mo")
        wait_for(lambda: holds(laptop.backups, "Meanwhile Mo"), "a backup on the laptop")
        warning = admin.get("/backups")["warning"]
        assert f"Cannot back up to {stick}" in warning
        assert f"backups go to {laptop.backups}" in warning
        assert not stick.exists()

        pocket.rename(stick)
        wait_for(lambda: admin.get("/backups")["warning"] is None, "the warning to go")
        assert holds(stick, "Meanwhile Mo")


def put(folder, number, reason, day="2025-12-24", owner=OURS):
    name = f"scorepad-{number:05}-{day}-1200-{reason}-{owner}.db"
    (folder / name).write_bytes(bytes(100))


def numbers(folder):
    return sorted(backup.number for backup in BackupFolder(folder).backups())


def test_rotation_keeps_the_newest_of_each_reason_and_day_and_all_that_is_not_ours(tmp_path):
    put(tmp_path, 1, "manual")
    put(tmp_path, 2, "changes", owner=THEIRS)
    put(tmp_path, 3, "changes", day="2025-12-17")
    put(tmp_path, 4, "changes", day="2025-12-17")
    put(tmp_path, 5, "round")
    for number in range(6, 40):
        put(tmp_path, number, "changes")
    (photo := tmp_path / "holiday.jpg").touch()
    BackupFolder(tmp_path).rotate(OURS)
    assert numbers(tmp_path) == [1, 2, 4, 5, *range(40 - KEPT["changes"], 40)]
    assert photo.exists()


def test_the_latest_backup_is_the_last_made_though_the_clock_went_back(app_state, admin, spare):
    event = Event(admin, 2, points_rounds(1))
    first = app_state.backups.make("changes")
    first = first.rename(first.with_name(first.name.replace("00001-2", "00001-9")))
    os.utime(first, (4e9, 4e9))
    event.enter("Later Lou")
    later = app_state.backups.make("changes")
    assert admin.get("/backups")["backups"][0]["name"] == later.name
    assert f"Restored {later}" in spare.run("restore", later.parent)


@pytest.mark.parametrize(("wanted", "left"), [(50, [1, 2, 3, 4, 5]), (250, [1, 4, 5]), (251, None)])
def test_a_full_stick_gives_up_old_backups_only_if_that_helps(tmp_path, monkeypatch, wanted, left):
    monkeypatch.setattr(folder.shutil, "disk_usage", lambda _: SimpleNamespace(free=50))
    put(tmp_path, 1, "manual")
    for number in (2, 3, 4, 5):
        put(tmp_path, number, "changes")
    if left:
        BackupFolder(tmp_path).make_room(wanted, OURS)
    else:
        with pytest.raises(OSError, match="the disk is full"):
            BackupFolder(tmp_path).make_room(wanted, OURS)
    assert numbers(tmp_path) == (left or [1, 2, 3, 4, 5])


def test_a_fresh_laptop_puts_no_empty_backup_on_a_stick_that_holds_the_day(spare, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    put(stick, 1, "changes", owner=THEIRS)
    with closing(
        open_app_state(replace(spare.settings, backups=stick, backup_minutes=OFTEN))
    ) as app_state:
        app_state.schedule.start()
    assert numbers(stick) == [1]
