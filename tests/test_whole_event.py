"""A three-game tournament against a real server, by HTTP alone."""

import io
from random import Random

from pypdf import PdfReader

from scorepad.games.registry import GAMES
from tests.clients import Client
from tests.events import Event
from tests.forked import ForkedServer

NAMES = ["Ana", "Ben", "Chloé", "Dev", "Elif", "Finn", "Greta", "Hiro", "Imani", "Łucja"]


def play(event, number, rng):
    """The games' own players stand in for people, and each tablet sends an entry at a time."""
    tables = event.open(number)["tables"]
    for table in tables:
        tablet = event.tablet(table["number"])
        for entry in GAMES[table["game"]].play(rng, len(table["players"]), table["options"]):
            match = tablet.post(f"/matches/{table['match']}/changes", {"add": [entry]})
        assert (match["sheet"]["status"], match["sheet"]["verified"]) == ("finished", True)
    return tables


def standings(event):
    pdf = PdfReader(io.BytesIO(event.desk.get(f"{event.path}/standings.pdf").data))
    return event.rows("?rounds=true"), " ".join(page.extract_text() for page in pdf.pages)


def test_results_and_a_correction_survive_a_restart_as_json_and_as_pdf(tmp_path):
    with ForkedServer(tmp_path) as server:
        rounds = [{"game": game} for game in ("grow-your-heart", "grinch-dice", "grove")]
        event = Event(Client.of_url(server.url, server.admin_key), NAMES, rounds)
        rng = Random(1)
        *_, grove = (play(event, number, rng) for number in (1, 2, 3))
        uncorrected, _ = standings(event)

        match = event.desk.get(f"/matches/{grove[0]['match']}")
        last = max(match["sheet"]["seats"], key=lambda seat: seat["place"])["seat"]
        party = next(e for e in match["entries"] if e["kind"] == "party" and e["seat"] == last)
        party["cards"][0]["base"] += 1000
        event.change(grove[0], remove=[party.pop("id")], add=[party], reason="Misread a card")
        rows, printed = standings(event)
        [corrected] = (row for row in rows if row["player"]["id"] == match["players"][last - 1])
        assert corrected["rounds"][2]["points"] == 60
        assert rows != uncorrected

        server.kill()
        server.start()
        assert standings(event) == (rows, printed)

    # Each seat is worth 30 points on average, at any size of table.
    assert sum(row["points"] for row in rows) == len(NAMES) * 3 * 30
    listed_at = [printed.rindex(row["player"]["name"]) for row in rows]
    assert listed_at == sorted(listed_at)
