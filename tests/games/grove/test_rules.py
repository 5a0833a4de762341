import pytest

from scorepad.games import score
from scorepad.games.grove.library import MOST_DRAWS
from scorepad.games.pad import Cell
from scorepad.games.reading import read_options
from scorepad.games.registry import GAMES
from tests.games.building import (
    card,
    draw,
    fault,
    forfeit,
    market,
    parts,
    party,
    places,
    refused,
    time,
    totals,
)

SHOPPING = "+1 for each Item in the Market"
LEVEL = [party(seat) for seat in (1, 2, 3)]


def draws(round, *bases):
    return [draw(round, n, card(f"Gem {round}-{n}", base)) for n, base in enumerate(bases, 1)]


def tiebreak_totals(sheet):
    return [seat.details["tiebreak_total"] for seat in sheet.seats]


def quick(seat, *bases, **more):
    return {"kind": "party", "seat": seat, "scores": [{"base": base} for base in bases], **more}


def test_each_card_shows_how_it_scored_zeros_too():
    own = party(1, "Stormfury Greatsword", card("Ash", 10, "good hero"), leader="Countess Niceness")
    sword, ash, *_, leader = score("grove", 2, [own, party(2)]).seats[0].lines
    assert parts(sword) == [
        ("Base score", 25),
        ("+25 for each Good Hero in your Party: 1 found", 25),
        ("-5 for each Beast in other Parties: none found", 0),
    ]
    assert parts(ash) == [("Base score", 10), ("No effect", 0)]
    assert (leader.label, leader.points) == ("Countess Niceness", 20)


def test_the_market_is_awaited_only_for_an_effect_that_is_read():
    sheet = score("grove", 2, [party(1, leader_effect=SHOPPING)])
    assert sheet.next == ({"kind": "party", "seat": 2}, {"kind": "market"})
    assert sheet.details["market_needed"]
    by_hand = party(1, card("Purse", effect=SHOPPING, effect_points=4))
    sheet = score("grove", 2, [by_hand, party(2)])
    assert (sheet.status, sheet.verified, totals(sheet)) == ("finished", False, [4, 0])


def test_the_effects_of_market_cards_are_not_read():
    stalls = market(card("Riddle", effect="Who knows?"), card("Sum", effect_points=9))
    sheet = score("grove", 2, [party(1, leader_effect=SHOPPING), party(2), stalls])
    assert (totals(sheet), sheet.verified) == ([10, 0], True)


def test_a_forfeited_party_counts_for_others_but_does_not_hold_up_the_match():
    hunter = party(1, leader_effect="+7 for each Beast in other Parties")
    gone = party(3, card("Wolf", 50, "evil beast"), leader_effect=SHOPPING)
    sheet = score("grove", 3, [hunter, party(2), gone, forfeit(3)])
    assert (totals(sheet), places(sheet)) == ([7, 0, 50], [1, 2, 3])


def test_reveal_effects_are_listed_before_the_table_is_complete():
    text = "At the Reveal Phase, swap this card."
    sheet = score("grove", 2, [party(2, card("Eagle", effect=text))])
    assert sheet.details["reveals"] == [{"seat": 2, "name": "Eagle", "text": text}]


def test_a_reveal_note_allows_an_empty_party_and_a_larger_one():
    entries = [quick(1, reveal="All stolen"), quick(2, *[3] * 15, reveal="Stole", leader_points=5)]
    assert totals(score("grove", 2, entries)) == [0, 50]


def test_an_unreadable_effect_names_the_card_the_word_and_the_way_out():
    error = refused("grove", 2, [party(2, card("Owl", effect="+10 for each Beest"))])
    assert error.extra == {"entries": ["party-2"], "name": "Owl", "word": "Beest", "position": 13}
    assert "Is it “beast”?" in error.detail
    assert "enter its points" in error.detail


def test_a_name_appears_once_among_parties_leaders_and_market():
    entries = [party(1, card("Tin Cup")), party(2), market(card(" tin  CUP"))]
    assert fault(refused("grove", 2, entries)) == ("duplicate_card", ["market", "party-1"])
    assert score("grove", 2, entries, {"unique_cards": False}).status == "tiebreak"
    twins = [party(seat, leader="Beastmaster Rog") for seat in (1, 2)]
    assert refused("grove", 2, twins).code == "duplicate_card"


@pytest.mark.parametrize(("named", "part"), [("The Warden", "Warden"), ("Trick or Treat", "Treat")])
def test_a_card_with_the_whole_of_an_unquoted_name_is_the_one_meant(named, part):
    own = party(1, card("Owl", effect=f"+20 if {named} is in your Party"), card(part))
    assert totals(score("grove", 2, [own, party(2, card(named))])) == [0, 0]
    assert totals(score("grove", 2, [own, party(2)])) == [20, 0]


def test_other_means_not_this_copy():
    twin = card("Twin", effect='+1 for each other "Twin"')
    assert totals(score("grove", 2, [party(1, twin, twin)], {"unique_cards": False})) == [2, 0]


def test_a_draw_counts_only_when_every_tied_seat_has_drawn():
    sheet = score("grove", 3, [*LEVEL, *draws(1, 5, 9)])
    assert (sheet.status, tiebreak_totals(sheet), sheet.warnings) == ("tiebreak", [None] * 3, ())
    assert sheet.next == ({"kind": "tiebreak", "round": 1, "seat": 3},)


def test_draws_order_the_tied_seats_draw_by_draw():
    sheet = score("grove", 3, [*LEVEL, *draws(1, 5, 5, 4), *draws(2, -30, -20)])
    assert (places(sheet), tiebreak_totals(sheet)) == ([2, 1, 3], [-25, -15, 4])
    assert totals(sheet) == [0, 0, 0]
    assert sheet.seats[0].details["tiebreak_lines"][-1]["running_total"] == -25


def test_a_drawn_card_counts_for_the_effects_of_both_parties():
    entries = [
        party(1, leader_effect="+8 for each Beast in other Parties"),
        party(2, leader_effect="+3 for each Beast"),
        draw(1, 1, card("Cup")),
        draw(1, 2, card("Wolf", 1, "evil beast")),
    ]
    assert tiebreak_totals(score("grove", 2, entries)) == [8, 4]


def test_a_drawn_card_can_call_for_the_market():
    entries = [*LEVEL[:2], draw(1, 1, card("Cup", 9)), draw(1, 2, card("Purse", effect=SHOPPING))]
    sheet = score("grove", 2, entries)
    assert (sheet.status, sheet.next) == ("tiebreak", ({"kind": "market"},))
    assert places(score("grove", 2, [*entries, market()])) == [2, 1]


def test_a_card_that_is_not_needed_counts_for_nothing_and_warns():
    sheet = score("grove", 2, [*LEVEL[:2], *draws(1, 2, 1), *draws(2, 0), *draws(1_000_000, 99)])
    assert (places(sheet), tiebreak_totals(sheet), len(sheet.warnings)) == ([1, 2], [2, 1], 2)


def test_time_shares_the_win_among_those_still_level_and_ends_nothing_else():
    assert places(score("grove", 3, [*LEVEL, *draws(1, 5, 4, 5), time()])) == [1, 3, 1]
    assert score("grove", 3, [*LEVEL[:2], time()]).status == "in_progress"


def test_a_tie_that_outlasts_every_draw_is_a_shared_win():
    level = [entry for number in range(1, MOST_DRAWS + 1) for entry in draws(number, 1, 1)]
    assert places(score("grove", 2, [*LEVEL[:2], *level])) == [1, 1]


def test_a_quick_tiebreak_gives_the_recalculated_points():
    level = [quick(seat, 1, 2, 3, 4, 5) for seat in (1, 2)]
    sheet = score("grove", 2, [*level, draw(1, 1, 12), draw(1, 2, 14)])
    assert (totals(sheet), tiebreak_totals(sheet), places(sheet)) == ([15, 15], [12, 14], [2, 1])
    assert refused("grove", 2, [*level, *draws(1, 5)]).code == "mixed_parties"
    assert refused("grove", 2, [*LEVEL[:2], draw(1, 1, 12)]).code == "mixed_parties"


def test_the_pad_shows_cards_leader_market_and_the_draws_that_counted():
    first = party(1, card("Owl", 4, "good beast", "+3 for each Beast"))
    entries = [first, party(2, card("Axe", 7)), market(), *draws(1, 2, 1), *draws(2, 9)]
    sheet = score("grove", 2, entries).as_json()
    cards, tiebreak = GAMES["grove"].pad(2, read_options(GAMES["grove"], {}), entries, sheet).grids
    assert cards.rows[0].cells == (Cell(("4", "3"), "Owl"), Cell(("7", "0"), "Axe"))
    assert cards.rows[5].cells[0].note == "Duke 1"
    assert all(stall["name"] in cards.rows[6].across for stall in market()["cards"])
    assert tiebreak.rows[0].cells == (Cell(("9",), "Gem 1-1"), Cell(("8",), "Gem 1-2"))
