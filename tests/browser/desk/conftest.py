import pytest

from tests.browser.desk.desk import Desk
from tests.clients import Client


@pytest.fixture
def admin(hall):
    """For tests.events.Event, on the server that the browser sees."""
    return Client.of_url(hall.url, hall.admin_key)


@pytest.fixture
def open_desk(devices, hall):
    """open_desk(event, page="rounds", round=1) opens it with the organiser's key."""

    def opened(event, page, **where):
        return Desk(devices, hall, event.key, page=page, **where)

    return opened
