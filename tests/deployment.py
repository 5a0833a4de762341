"""The set-up of docs/deployment.md, read from that page and run on the loopback interface."""

import re
import subprocess
from contextlib import ExitStack, suppress

import requests

from tests.clients import Client
from tests.forked import ForkedServer
from tests.postgres import shared_cluster
from tests.processes import PATIENCE, free_port, wait_for
from tests.programs import require
from tests.servers import ROOT

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _shown(language, replacements):
    page = (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    [block] = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    for old, new in replacements.items():
        assert old in block, old
        block = block.replace(old, new)
    return block


class Deployment(ExitStack):
    def __init__(self, folder, host="127.0.0.1"):
        """`host` is the name in links. Everything listens on 127.0.0.1."""
        super().__init__()
        self.folder, self.host = folder, host
        self.port, self.plain_port = free_port(), free_port()
        self.origin = f"https://{host}:{self.port}"
        self.url = f"https://127.0.0.1:{self.port}/cup"
        self.certificate = folder / "fullchain.pem"

    def start(self):
        nginx = require("nginx", "/usr/sbin/nginx")
        self._make_certificate()
        self._start_processes(self._make_database())
        self._start_nginx(nginx)
        self.admin = Client.of_url(self.url, self.servers[0].admin_key, self.certificate)
        return self

    def fetch(self, url, **options):
        with requests.Session() as session:
            session.trust_env, session.verify = False, str(self.certificate)
            return session.get(url, allow_redirects=False, timeout=PATIENCE, **options)

    def _make_certificate(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = [require("openssl"), *request.split(), *files.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def _make_database(self):
        cluster = shared_cluster()
        for statement in _shown("sql", {}).splitlines():
            cluster.run(statement)
        self.callback(cluster.run, "DROP ROLE scorekeeper")
        self.callback(cluster.run, "DROP DATABASE scorepad WITH (FORCE)")
        return cluster.port

    def _start_processes(self, database_port):
        here = {
            ":5432/": f":{database_port}/",
            "https://scores.example.org": self.origin,
            "/var/lib/scorepad": str(self.folder / "data"),
        }
        settings = dict(line.split("=", 1) for line in _shown("ini", here).splitlines())
        first = ForkedServer(self.folder, **settings)
        self.servers = [first, first.twin()]
        for server in self.servers:
            self.callback(server.launch().stop)
        for server in self.servers:
            server.await_health()

    def _start_nginx(self, program):
        here = {
            ":8081 ": f":{self.servers[0].port} ",
            ":8082 ": f":{self.servers[1].port} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "https://scores.example.org": self.origin,
            "scores.example.org": self.host,
            "/etc/ssl/scorepad": self.folder.as_posix(),
        }
        paths = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        # One process, as the user who runs the tests: nobody else can enter pytest's folder.
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ {paths}\n{_shown('nginx', here)} }}"
        )
        log = self.folder / "nginx.log"
        with log.open("wb") as file:
            command = [program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=file)
        self.callback(process.wait, PATIENCE)
        self.callback(process.terminate)

        def answers():
            assert process.poll() is None, log.read_text()
            with suppress(requests.ConnectionError):
                return self.fetch(f"{self.url}/healthz").ok

        wait_for(answers, "nginx to start")
