from contextlib import closing

import pytest

from scorepad.spreadsheets.cards import cards_table
from scorepad.spreadsheets.writing import to_csv
from tests.browser.grove.box import BOX
from tests.browser.pad.tablet import admin_of
from tests.browser.pad.wifi import Wifi
from tests.groves import LIBRARY
from tests.servers import Server


@pytest.fixture(scope="package")
def stocked(tmp_path_factory):
    """A server whose library holds the box. Tests may add cards, and alter only those."""
    with Server(tmp_path_factory.mktemp("stocked")) as server:
        admin_of(server).post(f"{LIBRARY}/import", data=to_csv(cards_table(BOX)))
        yield server


@pytest.fixture
def wifi(stocked):
    with closing(Wifi(stocked)) as relay:
        yield relay
