"""Whatever has happened, ratings and records are those of a replay from nothing."""

import random
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest
from openskill.models import PlackettLuce

from scorepad.services.club import catching_up
from tests.archive.laptops import Laptop
from tests.clients import Client
from tests.club.meeting import add, correct, entries, play
from tests.events import Event, points_rounds
from tests.forked import ForkedServer

DAYS = ("2025-01-05", "2025-01-06", "2025-03-01")
POOLS = {
    "": lambda match: True,
    "?game=points": lambda match: match["game"] == "points",
    "?game=grove": lambda match: match["game"] == "grove",
    "?game=points&title=CATAN": lambda match: match["options"].get("title") == "Catan",
}


def counted(admin, finished):
    """Each match that counts, with its people, in the order of play."""
    events, found = {}, []
    for serial, match_id in enumerate(finished):
        if (answer := admin.send("GET", f"/matches/{match_id}")).status != 200:
            continue
        match = answer.json
        day, people, is_hidden = match["played_at"], match["people"], False
        if path := match["tournament"] and f"/tournaments/{match['tournament']}":
            if path not in events:
                events[path] = admin.get(path).json, admin.get(f"{path}/players")["players"]
            event, roster = events[path]
            linked = {player["id"]: player["person"] for player in roster}
            day, is_hidden = event["date"], event["standings_hidden"]
            people = [linked[player] for player in match["players"]]
        if match["sheet"]["status"] == "finished" and not (match["withdrawn"] or is_hidden):
            found.append(((day or match["created_at"])[:10], serial, match, people))
    return [(match, people) for *_, match, people in sorted(found)]


def replay(matches):
    model, ratings, played = PlackettLuce(), {}, Counter()
    for match, people in matches:
        seats = zip(people, match["sheet"]["seats"], strict=True)
        seats = [(person, seat["place"]) for person, seat in seats if not seat["forfeited"]]
        if len(seats) > 1:
            teams = [[ratings.get(person) or model.rating()] for person, _ in seats]
            rated = model.rate(teams, ranks=[place for _, place in seats])
            for (person, _), [rating] in zip(seats, rated, strict=True):
                if person:
                    ratings[person] = rating
                    played[person] += 1
    return {person: (it.mu, it.sigma, played[person]) for person, it in ratings.items()}


def assert_replayed(admin, finished):
    matches = counted(admin, finished)
    for query, is_in_pool in POOLS.items():
        rows = admin.get(f"/ratings{query}")["rows"]
        stored = {it["person"]["id"]: (it["mu"], it["sigma"], it["played"]) for it in rows}
        assert stored == replay(it for it in matches if is_in_pool(it[0])), query
        order = [it["mu"] - 3 * it["sigma"] for it in rows]
        assert order == sorted(order, reverse=True)
    wins = defaultdict(list)
    for match, people in matches:
        for person, seat in zip(people, match["sheet"]["seats"], strict=True):
            wins[person].append(seat["place"] == 1 and not seat["forfeited"])
    for person in wins.keys() - {None}:
        record = admin.get(f"/people/{person}").json
        assert (record["played"], record["wins"]) == (len(wins[person]), sum(wins[person]))


class Club:
    """Does what a club might, at random. It notes only the order of first finishing."""

    def __init__(self, admin, seed):
        self.admin, self.random = admin, random.Random(seed)
        self.people, self.merged = add(admin, *(f"Member {n}" for n in range(9))), []
        self.finished, self.lone, self.events = [], [], []

    def points(self, seats):
        return [self.random.choice([None, *range(4), *range(4)]) for _ in range(seats)]

    def seated(self, seats):
        return self.random.sample([*self.people, *[None] * max(2, seats - len(self.people))], seats)

    def play(self):
        seats, title = self.random.randint(2, 4), self.random.choice(["", "Catan", "Uno", None])
        plan = (
            {"game": "grove"} if title is None else {"options": {"title": title} if title else {}}
        )
        day = self.random.choice([*DAYS, f"{DAYS[0]}T23:00:00-05:00", None])
        match = play(self.admin, self.seated(seats), self.points(seats), played_at=day, **plan)
        self.finished.append(match["id"])
        self.lone.append(match["id"])

    def hold_event(self):
        players = [{"name": f"P{n}", "person": it} for n, it in enumerate(self.seated(6))]
        rounds = points_rounds(1, table_size=3)
        event = Event(self.admin, players, rounds, date=self.random.choice(DAYS))
        event.tables = [table["match"] for table in event.open(1)["tables"]]
        for match in self.random.sample(event.tables, 2):
            self.admin.post(f"/matches/{match}/changes", {"add": entries(self.points(3))})
            self.finished.append(match)
        event.export = self.admin.get(f"{event.path}/export").data
        self.events.append(event)

    def alter_match(self):
        match = self.admin.get(path := f"/matches/{self.random.choice(self.lone)}").json
        names, seats = match["players"], len(match["players"])
        match self.random.randrange(6):
            case 0:
                correct(self.admin, match["id"], self.points(seats))
            case 1:
                correct(self.admin, match["id"], [])
            case 2:
                self.admin.patch(path, {"people": self.seated(seats)})
            case 3:
                self.admin.patch(path, {"played_at": self.random.choice(DAYS)})
            case 4:
                swap = {"players": names[::-1], "players_before": names}
                self.admin.post(f"{path}/changes", swap)
            case 5 if len(self.lone) > 1:
                self.admin.delete(path)
                self.lone.remove(match["id"])

    def alter_event(self):
        event, admin = self.random.choice(self.events), self.admin
        match self.random.randrange(7):
            case 0:
                admin.patch(event.path, {"date": self.random.choice(DAYS)})
            case 1:
                admin.patch(event.path, {"standings_hidden": self.random.random() < 0.4})
            case 2:
                player = event.ids[self.random.choice(list(event.ids))]
                admin.send("PATCH", f"{event.path}/players/{player}", {"person": self.seated(1)[0]})
            case 3 if not admin.get(f"/matches/{event.tables[0]}")["withdrawn"]:
                correct(admin, self.random.choice(event.tables), self.points(3))
            case 4:
                admin.send("POST", f"{event.path}/rounds/1/withdraw")
            case 5 if not self.merged:
                admin.post("/imports?replace=true", data=event.export)
            case 6:
                admin.delete(event.path)
                if self.merged:
                    self.events.remove(event)
                    self.hold_event()
                else:
                    admin.post("/imports", data=event.export)
                    self.finished.sort(key=lambda match: match in event.tables)

    def alter_people(self):
        one, other = self.random.sample(self.people, 2)
        match self.random.randrange(5):
            case 0 | 1:
                # A namesake with a match of their own, whom nothing keeps from being merged.
                [twin] = add(self.admin, "Twin")
                self.finished.append(play(self.admin, [twin, other], [2, 1])["id"])
                self.admin.post(f"/people/{twin}/merge", {"into": one})
                self.merged.append(twin)
            case 2 if self.merged:
                self.admin.send("DELETE", f"/people/{self.merged.pop()}/merge")
            case 3 if len(self.people) > 6:
                self.admin.delete(f"/people/{one}")
                self.people.remove(one)
            case 4:
                self.admin.patch("/club", {"ratings": False})
                self.play()
                assert self.admin.get("/ratings").json == {"rows": [], "enabled": False}
                self.admin.patch("/club", {"ratings": True})

    def go_on(self, steps):
        actions = (
            self.play,
            self.hold_event,
            self.alter_match,
            self.alter_event,
            self.alter_people,
        )
        for action in self.random.choices(actions, (4, 1, 5, 4, 2), k=steps):
            action()
            # So that there is something stored for the next action to put out of date.
            if self.random.random() < 0.6:
                self.admin.get("/ratings")


@pytest.mark.databases("sqlite", "postgres")
def test_ratings_equal_a_replay_after_any_history_and_a_restore(
    settings, database, long, monkeypatch
):
    monkeypatch.setattr(catching_up, "_OUTCOMES_A_STEP", 7)
    monkeypatch.setattr(catching_up, "_NOTES_A_STEP", 3)
    laptop = Laptop(settings)
    with laptop.serving() as admin:
        club = Club(admin, database)
        club.play()
        club.hold_event()
        for _ in range(60 if long else 8):
            club.go_on(10)
            assert_replayed(admin, club.finished)
        (backup := settings.data / "copy.db").write_bytes(admin.get("/backup.db").data)
    assert "Faults: 0." in laptop.run("check")
    laptop.run("restore", backup)
    with laptop.serving() as club.admin:
        club.play()
        assert_replayed(club.admin, club.finished)


def test_a_worker_rates_again_all_that_follows_an_old_correction(admin, monkeypatch):
    people = add(admin, "Ana", "Ben")
    first, *_ = [play(admin, people, [2, 1])["id"] for _ in range(4)]
    before = admin.get("/ratings").json
    monkeypatch.setattr(catching_up, "_FEW_ROWS", 3)
    monkeypatch.delattr(catching_up, "_rate")
    correct(admin, first, [1, 2])
    assert admin.get("/ratings").json != before


@pytest.mark.databases("postgres")
def test_processes_that_correct_and_read_at_once_agree_with_a_replay(admin, settings, tmp_path):
    club = Club(admin, 1)
    for _ in range(12):
        club.play()

    def work(number, client):
        luck = random.Random(number)
        for turn, match in enumerate(club.lone[number::4] * 4):
            seats = len(client.get(f"/matches/{match}")["players"])
            correct(client, match, [luck.randrange(9) for _ in range(seats)])
            client.patch(f"/matches/{match}", {"played_at": luck.choice(DAYS)})
            client.get("/ratings")
            if turn == 11:
                client.delete(f"/matches/{match}")

    first = ForkedServer(tmp_path / "server", SCOREPAD_DATABASE_URL=settings.database_url)
    with first, first.twin() as second, ThreadPoolExecutor(4) as pool:
        clients = [Client.of_url(it.url, it.admin_key) for it in (first, second)]
        list(pool.map(work, range(4), clients * 2))
    assert_replayed(admin, club.finished)
