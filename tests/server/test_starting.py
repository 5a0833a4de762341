import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from scorepad.errors import CannotStart
from scorepad.services.app_state import open_app_state
from scorepad.settings import Settings
from tests.clients import Client
from tests.processes import PATIENCE, as_ordinary_user, free_port
from tests.server.wire import admin_of, new_match
from tests.servers import ROOT, Server, clean_environment


def refusal(data, port=0, **settings):
    unset = {name: None for name in os.environ if name.startswith("SCOREPAD_")}
    where = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
    result = CliRunner(env=unset | settings).invoke(main, ["serve", *where])
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    return result.output


def test_a_port_in_use_is_named_before_any_data_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(tmp_path / "data", port)
    assert f"Port {port} is in use" in said
    assert "--port" in said
    assert not (tmp_path / "data").exists()


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    said = refusal(tmp_path / "file" / "data")
    assert f"Cannot write to the data folder {tmp_path / 'file' / 'data'}" in said
    assert "--data" in said


@pytest.fixture
def open_folder():
    # Not under pytest's folder, which only the user who runs the tests can enter.
    with tempfile.TemporaryDirectory(prefix="scorepad-data-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


def test_so_is_one_that_is_read_only(open_folder, migrated_file):
    Path(shutil.copy(migrated_file, open_folder)).chmod(0o444)
    # Root may write anywhere, but the check goes by the real user, which root can lend.
    user = as_ordinary_user()
    if user:
        os.setreuid(user["user"], 0)
    try:
        said = refusal(open_folder)
    finally:
        if user:
            os.setreuid(0, 0)
    assert f"Cannot write to the data folder {open_folder}" in said


def contents(folder):
    # These two are only for locking: they hold no data.
    files = (it for it in folder.iterdir() if not it.name.endswith(("-shm", ".lock")))
    return {it.name: it.read_bytes() for it in files}


@pytest.mark.parametrize("ended", ["stopped", "killed"])
def test_a_newer_releases_database_is_left_byte_for_byte(tmp_path, migrated_file, ended):
    newer, data = tmp_path / "newer", tmp_path / "data"
    newer.mkdir()
    with closing(sqlite3.connect(shutil.copy(migrated_file, newer))) as database:
        database.executescript("UPDATE alembic_version SET version_num = '9999'")
        if ended == "stopped":
            database.close()
        shutil.copytree(newer, data)
    before = contents(data)
    assert len(before) == (2 if ended == "killed" else 1)
    assert "newer release" in refusal(data)
    assert contents(data) == before


@pytest.mark.databases("postgres")
def test_so_is_one_on_postgresql(settings):
    from tests.postgres import run

    run(settings.database_url, "UPDATE alembic_version SET version_num = '9999'; DELETE FROM keys")
    assert "newer release" in refusal(settings.data, SCOREPAD_DATABASE_URL=settings.database_url)
    assert run(settings.database_url, "SELECT count(*) FROM keys") == [(0,)]


def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path):
    (tmp_path / "scorepad.db").write_bytes(b"My shopping list. " * 500)
    before = contents(tmp_path)
    assert "scorepad.db" in refusal(tmp_path)
    assert contents(tmp_path) == before


def test_a_postgresql_that_is_down_is_named_without_its_password(tmp_path):
    address = f"postgresql://scorepad:sesame@127.0.0.1:{free_port()}/scorepad"
    said = refusal(tmp_path, SCOREPAD_DATABASE_URL=address)
    assert "Cannot use the database postgresql" in said
    assert "sesame" not in said


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SCOREPAD_THREADS", "0"),
        ("SCOREPAD_THREADS", "many"),
        ("SCOREPAD_LOG_LEVEL", "loud"),
        ("SCOREPAD_TRUSTED_PROXIES", "nginx"),
        ("SCOREPAD_PUBLIC_URL", "scores.example.org"),
        ("SCOREPAD_PUBLIC_URL", "https://[scores"),
        ("SCOREPAD_DATABASE_URL", "mysql://127.0.0.1/scorepad"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    with pytest.raises(CannotStart, match=name):
        open_app_state(Settings.from_environment(tmp_path, {name: value}))


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_terminal_shows_working_links_and_a_qr_code_and_then_stays_quiet(tmp_path):
    screen, terminal = os.openpty()
    where = ["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path)]
    process = subprocess.Popen(
        [sys.executable, "-m", "scorepad", "serve", *where],
        cwd=ROOT,
        env=clean_environment(PYTHONIOENCODING="utf-8"),
        stdout=terminal,
        stderr=terminal,
    )
    os.close(terminal)
    with os.fdopen(screen, encoding="utf-8") as lines:
        try:
            shown = ""
            while "Ctrl+C" not in shown:
                shown += next(lines)
            links = re.findall(r"(http://127\.0\.0\.1:\d+)/(t|desk)#(\S+)", shown)
            roles = {page: Client.of_url(url, key).get("/key")["role"] for url, page, key in links}
            Client.of_url(links[0][0]).get("/keys", status=401)
        finally:
            # As when the terminal's window is closed.
            process.send_signal(signal.SIGINT if _hang_ups_are_ignored() else signal.SIGHUP)
        afterwards = ""
        with suppress(OSError):
            for line in lines:
                afterwards += line
    assert process.wait(PATIENCE) == 0
    assert roles == {"t": "home", "desk": "admin"}
    assert shown.count("█") > 100
    assert afterwards == ""


def _hang_ups_are_ignored():
    return signal.getsignal(signal.SIGHUP) == signal.SIG_IGN


class _UnderAnotherWsgiServer(Server):
    def spawn(self, _, environment):
        listening = [f"--listen=127.0.0.1:{self.port}", "wsgi:app"]
        return super().spawn(listening, environment | {"SCOREPAD_DATA": str(self.data)})


def test_wsgi_py_serves_and_what_it_confirms_is_kept(tmp_path):
    with _UnderAnotherWsgiServer(tmp_path, (sys.executable, "-m", "waitress")) as server:
        path, key = new_match(server)
        saved = admin_of(server).using(key).post(path, {"id": "kept"})
        assert f"[{saved.headers['X-Request-Id']}]" in server.logged()
        assert admin_of(server).get("/games/points/pad.pdf").data.startswith(b"%PDF")
        server.kill()
        assert admin_of(server.start()).get(path)["changes"][0]["id"] == "kept"
