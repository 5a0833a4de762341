import pytest

from tests.forked import ForkedServer


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    """One server, for the tests that leave it running."""
    folder = tmp_path_factory.mktemp("served")
    with ForkedServer(folder, SCOREPAD_LOG_LEVEL="debug") as server:
        yield server
