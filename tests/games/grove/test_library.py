from random import Random

from scorepad.games import score
from scorepad.games.grove.library import PUBLIC_CARDS, cards_in, name_warnings, resolve_names
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from tests.games.building import card, draw, market, party, refused


def test_names_become_whole_cards_wherever_they_stand():
    owl = card("Snowy Owl", 5)
    entries = [party(1, "snowy  OWL", leader="beastmaster rog"), market("Snowy Owl")]
    entries.append(draw(1, 1, owl) | {"card": "Snowy Owl"})
    resolved = resolve_names(entries, [*PUBLIC_CARDS, owl | {"id": 7}])
    assert cards_in(resolved).count(owl) == 3
    assert resolved[0]["leader"]["effect"] == "+10 for each Beast in your Party"
    assert entries[0]["leader"] == "beastmaster rog"


def test_an_unknown_name_is_answered_with_the_nearest():
    error = refused("grove", 2, [party(1, leader="Peddler Milrdred")])
    assert (error.code, error.extra["nearest"][0]) == ("unknown_card", "Peddler Mildred")
    assert refused("grove", 2, [party(1, "storm")]).extra["nearest"] == ["Stormfury Greatsword"]


def test_a_leader_cannot_stand_in_for_a_card():
    error = refused("grove", 2, [party(1, "Countess Niceness")])
    assert error.code == "unknown_card"
    assert "is a Leader" in error.detail


def test_a_name_in_an_effect_warns_unless_it_is_known_or_at_the_table():
    effect = '+1 if Ash Wardn is in your Party; +1 per "Duke 1"; +1 per "Stormfury Greatsword"'
    entries = [party(1, card("Owl", effect=effect))]
    [warning] = score("grove", 2, entries).warnings
    assert "Owl names “Ash Wardn”" in warning
    assert name_warnings(entries, [*PUBLIC_CARDS, card("ash wardn")]) == []


def test_the_demo_marks_every_card_that_it_made_up():
    game = GAMES["grove"]
    cards = cards_in(game.play(Random(3), 4, read_options(game, {})))
    assert len(cards) >= 24
    assert all(bool(it.get("made_up")) != (it in PUBLIC_CARDS) for it in cards)
