"""The library's page, and the way there of cards typed at tables."""

from playwright.sync_api import expect

from scorepad.spreadsheets.cards import read_cards
from tests.browser.grove.box import NICENESS
from tests.browser.grove.table import GroveTable, Library
from tests.browser.pad.tablet import NAMES, Match, admin_of, event_of, home_key
from tests.games.building import card
from tests.groves import LIBRARY, add, enter, lone_match, party, play, shelved, totals, typed


def test_the_box_is_typed_in_by_keyboard(devices, stocked):
    admin = admin_of(stocked)
    known = admin.get(LIBRARY)["known"]["cards"]
    library = Library(devices, stocked, home_key(stocked))
    form = library.section("Add a card")
    form.get_by_label("Name").focus()
    library.type_keys("<b>Yew</b>", "-5", "e", "w", "+3 per Relic")
    expect(form).to_contain_text("Added <b>Yew</b>.")
    library.type_keys("Zed", "0", "n", "i", "")
    expect(library.page.get_by_role("main")).to_contain_text(f"{known + 2} of 66 Game Cards known")
    cards = shelved(admin)
    assert cards["<b>Yew</b>"]["card"] == card("<b>Yew</b>", -5, "evil weapon", "+3 per Relic")
    assert cards["Zed"]["card"] == card("Zed")

    library.type_keys("zed", "1", "n", "i", "")
    expect(form.get_by_role("alert")).to_contain_text("The library has Zed already")
    expect(form.get_by_label("Name")).to_have_value("zed")


def test_fixing_a_card_offers_to_rescore_its_matches(devices, stocked):
    admin, vole = admin_of(stocked), card("Vole", 10, "good beast")
    add(admin, vole)
    match = Match(admin, lone_match(admin)["id"])
    play(admin, match.id, vole, against=[card("Pebble", 15, made_up=True)])
    library = Library(devices, stocked, home_key(stocked))
    library.shelf.get_by_label("Find a card").fill("vo")
    expect(library.shelf.get_by_role("listitem")).to_have_count(1)
    library.click("Correct Vole")
    library.dialog.get_by_label("Base", exact=True).fill("20")
    library.click("Save")
    expect(library.dialog).to_contain_text("Ana 10 → 20 (now 1st)")
    assert match.totals() == [10, 15]
    library.click("Rescore 1 match")
    library.expect_toast("1 match rescored.")
    assert match.totals() == [20, 15]
    assert "Vole" in match.history()[-1]["reason"]

    library.click("Correct Vole", "Delete", "Delete")
    expect(library.shelf).to_contain_text("No such card is known.")
    assert "Vole" not in shelved(admin)


def test_a_file_is_previewed_imported_and_exported(devices, stocked):
    admin = admin_of(stocked)
    add(admin, card("Quill", 1))
    library = Library(devices, stocked, stocked.admin_key)
    library.click("Import")
    headings = "Name;Type;Alignment;Base;Effect\n"
    library.choose_file(f"{headings}Quill;pen;neutral;2;")
    expect(library.dialog.get_by_role("alert")).to_contain_text('Line 2: Type is "pen"')
    library.choose_file(f"{headings}Quill;item;neutral;2;\nÜber Imp;hero;evil;-5;+3 per Relc")
    expect(library.dialog).to_contain_text("Check the effect of Über Imp.")
    library.dialog.get_by_label("Where they differ, the file is right").check()
    assert "Über Imp" not in shelved(admin)
    library.click("Import 2 cards")
    library.expect_toast("2 cards imported.")

    for choice in ("Excel workbook", "CSV"):
        with library.page.expect_download() as download:
            library.click("Export", choice)
        bases = {
            it["name"]: it.get("base") for it in read_cards(download.value.path().read_bytes())
        }
        assert (bases["Quill"], bases["Über Imp"], len(bases)) == (2, -5, len(shelved(admin)))


def test_cards_typed_at_two_tables_merge_or_go_to_the_organiser(devices, stocked):
    event = event_of(stocked, NAMES[:4], "grove", table_size=2)
    first, second = (it["match"] for it in event.open(1, NAMES[:2], NAMES[2:4])["tables"])
    jay = card("Jay", 5, "good beast", "+5 for each Beast")
    kite, lynx = card("Kite", 10, "evil beast"), card("Lynx", 1, "neutral beast")
    table = GroveTable.open(devices, stocked, event.tablet(2).key)
    table.choose("Name the cards")
    table.pick(NICENESS)
    table.add_card(jay | {"name": "JAY", "effect": "+5 for each beast."})
    table.add_card(kite | {"base": 40})

    play(event.tablet(1), first, jay, kite, lynx)
    table.press("L")
    table.pick("Lynx", "Moss Lantern", "Reed Lantern")
    table.press("Save")
    table.expect_up("Dev")
    table.expect_saved()
    enter(event.tablet(2), second, party(2))
    table.expect_up("Chloé wins!")
    assert totals(event.desk, second) == [81, 0]
    assert not {"Jay", "Kite", "Lynx"} & shelved(event.desk).keys()

    library = Library(devices, stocked, event.key)
    expect(library.section("Add a card")).to_have_count(0)
    expect(library.section("New at the tables").locator("bdi")).to_have_text(["Jay", "Lynx"])
    dispute = library.section("Which is right?")
    expect(dispute).to_contain_text("Differs in base score")
    dispute.get_by_role("listitem").filter(has_text="Table 1").get_by_text("This one").click()
    expect(library.dialog).to_contain_text("Round 1 · Table 2")
    library.click("Rescore 1 match", "Accept all 2")
    library.expect_toast("2 cards accepted.")
    table.expect_totals(51, 0)
    assert (shelved(event.desk)["Kite"]["card"], typed(event.desk)) == (kite, [])


def test_a_table_key_does_not_open_it(devices, stocked):
    page = devices.open(stocked, f"/library#{Match.lone(stocked, 'grove').key}")
    expect(page.get_by_role("main")).to_contain_text("This link does not open the library")
