import pytest

from scorepad import limits
from scorepad.games.reading import read_entries, read_options
from scorepad.games.registry import GAMES
from tests.games.building import card, hand, party, pointers, refused, time, total, turn

HEART, DICE = "grow-your-heart", "grinch-dice"
FORMS = [(game, form) for game in GAMES.values() for form in game.entry_schemas]


@pytest.mark.parametrize(("game", "form"), FORMS, ids=[form.__name__ for _, form in FORMS])
def test_each_form_takes_its_example_and_gives_it_back_as_sent(game, form):
    assert form().validate(form.example) == {}
    assert read_entries(game, [form.example]) == [form.example]


@pytest.mark.parametrize(
    ("game_id", "entry", "pointer"),
    [
        (HEART, hand(1, 1, "run", "W1 W2 X3 W4 W5"), "/cards/2"),
        (HEART, hand(1, 1, "run", "W1 W2 W3+7N W4 W5"), "/cards/2"),
        (HEART, hand(1, 1, "run", "W1 W2 W3 W4 W5+5"), "/cards/4"),
        (HEART, hand(1, 1, "run", "W1 W2 W3 W4 W5", points=25), "/points"),
        (HEART, hand(1, 1, "run", "W1 W2 W3 W4 W5", bonus=5), "/bonus"),
        (HEART, hand(1, 1, "flush", 0), "/row"),
        (HEART, hand(0, 1, "run", 0), "/round"),
        (HEART, time(), "/round"),
        (HEART, turn(1, 1, 4), "/kind"),
        (HEART, {"kind": ["hand"]}, "/kind"),
        (HEART, "hand", ""),
        (DICE, turn(1, 1, 6, 27), "/rolls/1/1"),
        (DICE, turn(1, 1, 6, 222), "/rolls/1"),
        (DICE, turn(1, 1, rolls=[[True]]), "/rolls/0/0"),
        (DICE, turn(1, 1, rolls=[4]), "/rolls/0"),
        (DICE, turn(1, 1, *[2] * (limits.ROLLS_PER_TURN + 1)), "/rolls"),
        (DICE, turn(1, 1, 4, id="no spaces"), "/id"),
        ("grove", party(1, card("Cup"), card("Owl", traits="good bird")), "/cards/1/type"),
        ("grove", party(1, card("Cup", effect="x" * 501)), "/cards/0/effect"),
        ("grove", party(1, card("x" * 101)), "/cards/0/name"),
        ("grove", party(1, 7), "/cards/0"),
        ("grove", party(1, leader={"effect": ""}), "/leader/name"),
        ("grove", party(1, cards=[card("Cup")], reveal=" "), "/cards"),
        ("grove", party(1, cards=[card(f"Cup {n}") for n in range(16)], reveal="Many"), "/cards"),
        ("grove", time(1), "/round"),
        ("points", time(1), "/kind"),
        ("points", total(1, 4.7), "/points"),
        ("points", total(1, "4"), "/points"),
        ("points", total(1, limits.POINTS + 1), "/points"),
    ],
)
def test_a_wrong_shape_is_pointed_at(game_id, entry, pointer):
    assert pointers(refused(game_id, 2, [total(2, 0), entry])) == [f"/entries/1{pointer}"]


@pytest.mark.parametrize("seats", [1, 9, 2.5, "2", True, None])
def test_a_wrong_number_of_seats_is_invalid(seats):
    assert pointers(refused(DICE, seats, [])) == ["/seats"]


@pytest.mark.parametrize("options", [{"target": 0}, {"six_one": "x"}, {"equal_turns": 1}, {"x": 1}])
def test_a_wrong_option_is_pointed_at(options):
    assert pointers(refused(DICE, 2, [], options)) == [f"/options/{next(iter(options))}"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_options_with_their_defaults_filled_in_can_be_read_again(game):
    options = read_options(game, {})
    assert options.keys() == game.options_schema().fields.keys() >= game.table_options
    assert read_options(game, options) == options


def test_too_many_entries_are_refused_by_naming_the_limit():
    assert "2,000" in refused("points", 2, [{}] * (limits.ENTRIES_PER_MATCH + 1)).detail


def test_an_unknown_game_is_answered_with_those_there_are():
    error = refused("chess", 2, [])
    assert (error.code, error.status) == ("no_such_game", 404)
    assert all(game_id in error.detail for game_id in GAMES)
