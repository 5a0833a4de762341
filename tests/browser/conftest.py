import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PATIENCE_MS, Devices, launch_options
from tests.browser.languages.interpreter import interpret
from tests.browser.languages.reading import proofread
from tests.forked import ForkedServer
from tests.i18n import pseudo

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(**launch_options())
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def all_devices(browser):
    return Devices(browser)


@pytest.fixture
def devices(all_devices):
    """Opens pages, and fails the test if one had a script error or looked outside the server."""
    yield all_devices
    assert all_devices.close() == []


@pytest.fixture
def made_up_language(devices, monkeypatch):
    """Devices read the made-up language, and the test goes on naming things in English."""
    devices.locale = pseudo.CODE
    interpret(monkeypatch)


@pytest.fixture(autouse=True)
def proofreading(request, monkeypatch):
    """A test marked `proofread` runs in the made-up language, and each page is read as it goes."""
    if not (marker := request.node.get_closest_marker("proofread")):
        yield
        return
    request.getfixturevalue("made_up_language")
    faults = proofread(monkeypatch, allowed=marker.args)
    yield
    assert not faults, "\n".join(sorted(faults))


@pytest.fixture(scope="session")
def hall(tmp_path_factory, migrated_file):
    """A server that tests share: each makes its own events, and none stops it."""
    with ForkedServer(tmp_path_factory.mktemp("hall")).with_database(migrated_file) as server:
        server.is_shared = True
        yield server


@pytest.fixture
def own_hall(tmp_path, migrated_file):
    """A server with an empty database, for a test to stop, kill or restore."""
    with ForkedServer(tmp_path).with_database(migrated_file) as server:
        yield server
