"""A real `scorepad serve` process on the loopback interface."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

ROOT = Path(__file__).parent.parent
ADMIN_KEY = "an-admin-key-for-the-tests"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def clean_environment(**settings):
    """The tests must never reach the data of whoever runs them."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SCOREPAD_")}
    return kept | settings


class Server:
    """It keeps its port and its data from one start to the next."""

    def __init__(self, folder, command=(sys.executable, "-m", "scorepad"), cwd=ROOT, **settings):
        self.data = Path(folder) / "data"
        self.log = Path(folder) / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.admin_key = ADMIN_KEY
        self.command, self.cwd = command, cwd
        self.settings = {"SCOREPAD_ADMIN_KEY": ADMIN_KEY} | settings
        self.process = None

    def start(self):
        self.log.parent.mkdir(parents=True, exist_ok=True)
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *where],
                cwd=self.cwd,
                env=clean_environment(**self.settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        wait_until_healthy(self.url, self.process, self.log)
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait(60)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def wait_until_healthy(url, process, log):
    deadline = time.monotonic() + 120
    with requests.Session() as session:
        session.trust_env = False
        while process.poll() is None and time.monotonic() < deadline:
            try:
                if session.get(f"{url}/healthz", timeout=120).ok:
                    return
            except requests.ConnectionError:
                time.sleep(0.05)
    process.kill()
    raise RuntimeError(f"The server did not start:\n{log.read_text(errors='replace')}")
