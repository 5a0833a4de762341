from playwright.sync_api import expect

from tests.browser.desk.desk import Desk
from tests.clients import Client
from tests.events import Event, points_rounds


def test_the_desk_outlasts_its_server_and_says_that_the_address_has_changed(devices, own_hall):
    event = Event(Client.of_url(own_hall.url, own_hall.admin_key), 8, points_rounds(1))
    event.tablet(2).get(f"{event.path}/tables/2")
    desk = Desk(devices, own_hall, event.key, page="connect")
    expect(desk.main).to_contain_text("1 of 2 tables in touch")

    own_hall.stop()
    expect(desk.page.get_by_role("alert")).to_contain_text("cannot be reached")
    own_hall.settings["SCOREPAD_PUBLIC_URL"] = "http://moved.test:8080"
    own_hall.start()
    expect(desk.main).to_contain_text("and is now http://moved.test:8080")
    expect(desk.page.get_by_role("alert")).to_have_count(0)
    desk.press("Done")
    expect(desk.main).not_to_contain_text("and is now")
