from contextlib import closing

import pytest

from tests.browser.hall.screens import ODD_NAMES
from tests.browser.pad.wifi import Wifi
from tests.clients import Client
from tests.events import Event, points_rounds


@pytest.fixture(scope="session")
def admin(hall):
    return Client.of_url(hall.url, hall.admin_key)


@pytest.fixture
def wifi(hall):
    with closing(Wifi(hall)) as relay:
        yield relay


@pytest.fixture(scope="session")
def convention(admin):
    """1,000 players. Two tables finished round 1, and round 2 has just begun. Leave it as it is."""
    names = [*ODD_NAMES, *(f"Guest {number}" for number in range(1000 - len(ODD_NAMES)))]
    event = Event(admin, names, points_rounds(2, seating="random", minutes=45))
    ids = list(event.names)
    first = event.open(1, *(ids[start : start + 4] for start in range(0, 1000, 4)))
    event.finish({"tables": first["tables"][:2]})
    event.open(2, force=True)
    return event
