"""What PDFs cost, and what they cost the tables that are saving meanwhile.

    python -m benchmarks.printing [codes] [growth] [saves]

It exits with 1 if a ratio is past its limit. It runs on Linux and macOS.
"""

import multiprocessing
import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count

import requests

from scorepad.printing import round_pads
from tests.printing import samples
from tests.servers import Server

MOST_FOR_CODES = 8
# Straight-line growth is 1. The rest allows for noise.
MOST_PER_PAGE = 1.25
MOST_FOR_SAVES = 3


def _build(pages, with_codes):
    round_ = samples.seated(samples.players(4 * pages))
    links = samples.links(round_) if with_codes else {}
    # Loads the fonts, whose fixed cost would flatter every ratio.
    round_pads(samples.seated(samples.players(12)), links)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    start = time.process_time()
    round_pads(round_, links)
    seconds = time.process_time() - start
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return seconds, grown / (1e6 if sys.platform == "darwin" else 1e3)


def named_pads(pages, *, with_codes=True):
    """CPU seconds and megabytes of peak memory, in a new process with nothing cached."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_build, pages, with_codes).result()


def medians(runs):
    return map(statistics.median, zip(*runs, strict=True))


def within(what, ratio, limit):
    print(f"  {what}: {ratio:.2f} (at most {limit})")
    return ratio <= limit


def codes():
    plain, coded = medians(
        [named_pads(250, with_codes=with_codes)[0] for with_codes in (False, True)]
        for _ in range(3)
    )
    print(f"250 named pads: {plain:.2f} s without QR codes, {coded:.2f} s with")
    return within("With codes / without", coded / plain, MOST_FOR_CODES)


def growth():
    # Small builds on both sides of the large one even out a machine whose speed drifts.
    runs = [named_pads(pages) for pages in (250, 250, 2500, 250, 250)]
    large_seconds, large_peak = runs.pop(2)
    small_seconds, small_peak = medians(runs)
    print(f"250 pages: {small_seconds:.2f} s, {small_peak:.1f} MB")
    print(f"2,500 pages: {large_seconds:.2f} s, {large_peak:.1f} MB")
    return all(
        [
            within("Time a page, 2,500 / 250", large_seconds / small_seconds / 10, MOST_PER_PAGE),
            within("Memory a page, 2,500 / 250", large_peak / small_peak / 10, MOST_PER_PAGE),
        ]
    )


def saves():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        quiet, busy = _saves_around_a_pdf(server)
    for what, times in (("with no PDF", quiet), ("during 1,000 named pads", busy)):
        p95 = statistics.quantiles(times, n=20)[-1]
        print(
            f"{len(times)} saves {what}: median {statistics.median(times):.1f} ms, "
            f"95th percentile {p95:.1f} ms, slowest {max(times):.0f} ms"
        )
    ratio = statistics.median(busy) / statistics.median(quiet)
    return within("Median save, during / without", ratio, MOST_FOR_SAVES)


def _saves_around_a_pdf(server):
    api, key = f"{server.url}/api/v1", {"Authorization": f"Bearer {server.admin_key}"}
    session, desk = requests.Session(), requests.Session()
    session.trust_env = desk.trust_env = False

    def post(path, body):
        answer = session.post(api + path, json=body, headers=key, timeout=300)
        answer.raise_for_status()
        return answer.json()

    rounds = [{"game": "grinch-dice", "seating": "random"}]
    event = "/tournaments/" + post("/tournaments", {"name": "Hall", "rounds": rounds})["id"]
    post(f"{event}/players", {"players": [{"name": f"Player {n}"} for n in range(4000)]})
    post(f"{event}/rounds/1/seating", {})
    tables = post(f"{event}/rounds/1/start", {})["tables"]
    saved = count()

    def save():
        turn, table = divmod(next(saved), len(tables))
        entry = {"kind": "turn", "round": turn // 4 + 1, "seat": turn % 4 + 1, "rolls": [[2]]}
        time.sleep(0.02)
        start = time.perf_counter()
        post(f"/matches/{tables[table]['match']}/changes", {"add": [entry]})
        return 1000 * (time.perf_counter() - start)

    quiet, busy = [save() for _ in range(150)], []
    with ThreadPoolExecutor(1) as thread:
        address = f"{api}{event}/rounds/1/pads.pdf"
        pdf = thread.submit(desk.get, address, headers=key, timeout=300)
        while not pdf.done():
            busy.append(save())
    pdf.result().raise_for_status()
    return quiet + [save() for _ in range(150)], busy


if __name__ == "__main__":
    parts = {"codes": codes, "growth": growth, "saves": saves}
    passed = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(passed) else 1)
