"""Two processes on PostgreSQL behind nginx, set up as docs/deployment.md shows."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.deployment import Deployment
from tests.events import Event, points_rounds, totals
from tests.postgres import shared_cluster
from tests.processes import wait_for
from tests.server.wire import admin_of

_MATCH = {"game": "points", "players": ["Ana", "Ben"]}
_FORGED = {
    "X-Forwarded-For": "192.0.2.1",
    "X-Forwarded-Host": "forged.invalid",
    "X-Forwarded-Prefix": "/forged",
    "X-Forwarded-Proto": "gopher",
    "X-Request-Id": "forged",
}


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("deployed")) as deployment:
        yield deployment.start()


def logged(servers, answer):
    mark = f"[{answer.headers['X-Request-Id']}]"

    def found():
        return [line for it in servers for line in it.logged().splitlines() if mark in line]

    [line] = wait_for(found, "the log")
    return line


def test_an_event_is_played_across_both_processes_within_the_pool(deployed):
    event = Event(deployed.admin, 64, points_rounds(1, table_size=2, seating="random"))
    tables = event.open(1)["tables"]
    with ThreadPoolExecutor(len(tables)) as pool:
        list(pool.map(lambda table: event.change(table, add=totals(2, 1)), tables))
    assert sorted(event.figures("wins").values()) == [0] * 32 + [1] * 32
    assert event.desk.get(f"{event.path}/rounds/1/pads.pdf").data.startswith(b"%PDF")
    for server in deployed.servers:
        wait_for(lambda it=server: "/changes 200" in it.logged(), "a save in each log")
    [(connections,)] = shared_cluster().run(
        "SELECT count(*) FROM pg_stat_activity WHERE usename = 'scorekeeper'"
    )
    assert 2 <= connections <= 2 * (12 + 4)
    deployed.servers[0].check()


def test_links_and_pages_stay_under_the_prefix_whatever_a_client_claims(deployed):
    match = deployed.admin.post("/matches", _MATCH, headers=_FORGED)
    assert match["url"] == f"{deployed.url}/t#{match['key']}"
    for page in ("/", "/t", "/desk", "/docs"):
        html = deployed.fetch(deployed.url + page, headers=_FORGED).text
        links = re.findall(r'(?:src|href)="([^"#]+)', html)
        assert links
        for link in links:
            assert link.startswith("/cup/")
            assert deployed.fetch(deployed.origin + link).status_code == 200, link


def test_plain_http_and_the_bare_prefix_lead_to_the_site(deployed):
    plain = deployed.fetch(f"http://127.0.0.1:{deployed.plain_port}/cup/t")
    assert (plain.status_code, plain.headers["Location"]) == (308, f"{deployed.url}/t")
    assert deployed.fetch(deployed.url).headers["Location"] == f"{deployed.url}/"


def test_the_log_has_nginxs_request_id_and_the_address_that_nginx_saw(deployed):
    answer = deployed.admin.post("/matches", _MATCH, headers=_FORGED)
    line = logged(deployed.servers, answer)
    assert re.search(r"\[[0-9a-f]{32}\] 127\.0\.0\.1 POST \S*/api/v1/matches 201", line)


def test_forwarded_headers_count_only_from_a_trusted_proxy(deployed, served):
    for server, said in ((deployed.servers[0], "[forged] 192.0.2.1 "), (served, "] 127.0.0.1 ")):
        answer = admin_of(server).post("/matches", _MATCH, headers=_FORGED)
        assert said in logged([server], answer)
        assert "forged" not in answer["url"]


def test_etags_hold_across_processes_and_through_compression(deployed):
    event = Event(deployed.admin, 8, points_rounds(1))
    standings = event.public.get(f"{event.path}/standings")
    assert standings.headers["Content-Encoding"] == "gzip"
    held = {"If-None-Match": standings.headers["ETag"]}
    for _ in deployed.servers:
        event.public.get(f"{event.path}/standings", headers=held, status=304)
    read = {"If-Match": event.desk.get(event.path).headers["ETag"]}
    event.desk.patch(event.path, {"name": "Spring Cup"}, headers=read)
    event.desk.patch(event.path, {"name": "Stale Cup"}, headers=read, status=412)


def test_nginx_lets_every_allowed_upload_through_and_refuses_the_rest_as_the_api_does(deployed):
    deployed.admin.post("/imports", data=bytes(50 * 2**20), refused=(422, "not_an_export"))
    deployed.admin.post("/imports", data=bytes(50 * 2**20 + 1), refused=(413, "too_large"))


def test_processes_restart_one_at_a_time_unnoticed_and_with_none_up_clients_are_told(deployed):
    admin, (first, second) = deployed.admin, deployed.servers
    path = f"/matches/{admin.post('/matches', _MATCH)['id']}/changes"
    first.stop()
    assert [admin.post(path, {})["revision"] for _ in range(4)] == [1, 2, 3, 4]
    second.stop()
    refusal = admin.post(path, {"id": "late"}, refused=(503, "server_unavailable"))
    assert refusal.headers["Retry-After"]
    for server in deployed.servers:
        server.start()
    wait_for(lambda: admin.send("POST", path, {"id": "late"}).status == 200, "nginx to try again")
    assert len(admin.get(path)["changes"]) == 5
