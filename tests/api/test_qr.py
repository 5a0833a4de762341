import re
from dataclasses import replace

import pytest
import segno

from scorepad.app import create_app
from tests.clients import Client


def dark_modules(svg):
    """Follows the path's strokes, which each cover a run of one row."""
    strokes = re.search(r'stroke="#000" d="([^"]+)"', svg)[1]
    dark, x, y = set(), 0, 0.0
    for move, across, down, length in re.findall(r"([Mm])(-?\d+) (-?[\d.]+)h(\d+)", strokes):
        x, y = (int(across), float(down)) if move == "M" else (x + int(across), y + float(down))
        dark |= {(x + step, int(y)) for step in range(int(length))}
        x += int(length)
    return dark


def test_a_link_with_a_key_is_drawn_with_a_white_margin_and_is_not_cached(public):
    link = "http://localhost/t#a-table-key"
    answer = public.post("/qr", {"link": link})
    rows = segno.make_qr(link, error="m").matrix_iter(border=4)
    assert answer["url"] == link
    assert dark_modules(answer["svg"]) == {
        (x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    }
    assert 'fill="#fff"' in answer["svg"]
    assert answer.headers["Cache-Control"] == "no-store"


def test_a_path_is_put_after_the_public_address(settings):
    app = create_app(replace(settings, public_url="https://cup.example/pads"))
    answer = Client.of_app(app).post("/qr", {"link": "/e/abc"})
    app.extensions["scorepad"].close()
    assert answer["url"] == "https://cup.example/pads/e/abc"


@pytest.mark.parametrize(
    "link", ["https://other.example/", "http://localhost.other.example/", "hello", "", "/" * 501]
)
def test_other_links_are_refused(public, link):
    refusal = public.post("/qr", {"link": link}, refused=(422, "invalid"))
    assert refusal["errors"][0]["pointer"] == "/link"


def test_the_longest_link_in_the_widest_letters_is_drawn(public):
    assert dark_modules(public.post("/qr", {"link": "/" + "🎄" * 499})["svg"])
