import pytest

from tests.browser.pad.wifi import Wifi


@pytest.fixture
def wifi(hall):
    relay = Wifi(hall)
    yield relay
    relay.close()
