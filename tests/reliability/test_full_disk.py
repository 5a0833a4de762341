import errno
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.clients import Client
from tests.events import Event, points_rounds, totals
from tests.forked import ServerWithOwnWorkers
from tests.processes import as_ordinary_user


@pytest.fixture
def small_disk():
    # Not under pytest's folder, which PostgreSQL's user cannot enter.
    with tempfile.TemporaryDirectory(prefix="scorepad-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("Mounting a small disk is not allowed here; a file size limit stands in.")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    with ballast.open("wb", buffering=0) as file, pytest.raises(OSError) as full:  # noqa: PT011, PT012
        while True:
            file.write(bytes(4096))
    assert full.value.errno == errno.ENOSPC
    yield
    ballast.unlink()


def ride_out(server, no_room):
    event = Event(Client.of_url(server.url, server.admin_key), 2, points_rounds(1))
    [table] = event.open(1)["tables"]
    tablet, match = event.tablet(1), f"/matches/{table['match']}"
    confirmed = [{"id": "first", "add": totals(1, 2)}]
    tablet.post(f"{match}/changes", confirmed[0])
    with no_room:
        # Files have some slack, which the first saves use up.
        for number in range(2000):
            change = {"id": f"c{number}", "reason": os.urandom(250).hex()}
            answer = tablet.send("POST", f"{match}/changes", change)
            if answer.status != 200:
                break
            confirmed.append(change)
        assert (answer.status, answer["code"]) == (503, "disk_full")
        assert "Free some space" in answer["detail"]
        assert answer.headers["Retry-After"]
        assert tablet.get(f"{event.path}/tables/1")["match"]["revision"] == len(confirmed)
        assert [row["wins"] for row in event.rows()] == [1, 0]
    tablet.post(f"{match}/changes", change)
    server.kill()
    server.start()
    history = tablet.get(f"{match}/changes")["changes"]
    assert [kept["id"] for kept in history] == [sent["id"] for sent in (*confirmed, change)]
    server.check()


def test_a_full_disk_is_a_clear_refusal_and_saving_resumes_by_itself(small_disk):
    with ServerWithOwnWorkers(small_disk, database="sqlite", TMPDIR=str(small_disk)) as server:
        ride_out(server, filled(small_disk))


def test_so_is_a_full_disk_under_postgresql(small_disk, tmp_path):
    from tests.postgres import shared_cluster

    cluster, space = shared_cluster(), small_disk / "space"
    space.mkdir()
    if user := as_ordinary_user():
        shutil.chown(space, user["user"])
    with ExitStack() as stack:
        cluster.run(f"CREATE TABLESPACE small LOCATION '{space}'")
        stack.callback(cluster.run, "DROP TABLESPACE small")
        cluster.run("CREATE DATABASE cramped TABLESPACE small")
        stack.callback(cluster.run, "DROP DATABASE cramped WITH (FORCE)")
        with ServerWithOwnWorkers(tmp_path, SCOREPAD_DATABASE_URL=cluster.url("cramped")) as server:
            ride_out(server, filled(small_disk))


def test_so_is_a_limit_on_file_size(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process.")

    @contextmanager
    def limited(process):
        before = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (512 * 1024, before[1]))
        yield
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, before)

    with ServerWithOwnWorkers(tmp_path, database="sqlite") as server:
        ride_out(server, limited(server.process))
