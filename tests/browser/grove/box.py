"""Forty made-up cards. Against one other family, a family scores 75 before its Leader."""

from scorepad.spreadsheets.cards import cards_table
from scorepad.spreadsheets.writing import to_csv
from tests.browser.pad.tablet import admin_of
from tests.games.building import card
from tests.groves import LIBRARY

NICENESS, MORDETH = "Countess Niceness", "Bloodlord Mordeth"
ROG, MILDRED = "Beastmaster Rog", "Peddler Mildred"

_FAMILIES = {"good": "Amber Ash Fern", "evil": "Bog Dusk Thorn", "neutral": "Moss Reed"}
_MEMBERS = [
    ("Warden", 10, "hero", "+5 for each Weapon in your Party"),
    ("Lantern", 5, "item", ""),
    ("Spear", 15, "weapon", "+20 if your Party contains a Relic"),
    ("Stag", 20, "beast", "-5 for each Relic in other Parties"),
    ("Idol", -5, "relic", "+10 for each Beast"),
]

BOX = [
    card(f"{name} {member}", base, f"{alignment} {kind}", effect)
    for alignment, names in _FAMILIES.items()
    for name in names.split()
    for member, base, kind, effect in _MEMBERS
]
CROW = card("Storm Crow", 30, "evil beast", "At the Reveal Phase, swap a card with the Market.")


def stock(server):
    admin_of(server).post(f"{LIBRARY}/import", data=to_csv(cards_table(BOX)))


def family(name):
    return [f"{name} {member}" for member, *_ in _MEMBERS]


def party(seat, leader, cards):
    return {"kind": "party", "seat": seat, "leader": leader, "cards": cards}
