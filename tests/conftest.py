import gc
import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from scorepad.app import create_app
from scorepad.services.app_state import open_app_state
from scorepad.settings import Settings

pytest.register_assert_rewrite("tests.clients", "tests.events")

from tests.clients import Client  # noqa: E402
from tests.i18n import pseudo  # noqa: E402
from tests.servers import ADMIN_KEY, ROOT, Server  # noqa: E402

pseudo.install()
# As in the server: otherwise the collector goes through every imported module again and again.
gc.set_threshold(50_000, 20, 20)

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", action="store_true", help="Use PostgreSQL in the tests that take SQLite."
    )
    parser.addoption(
        "--long", action="store_true", help="Run the tests of kills and fuzzing at full length."
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "databases(*kinds): run on each: sqlite, postgres")
    config.addinivalue_line("markers", "proofread(*own_words): fail on English or cut-off text")
    config.addinivalue_line("markers", "lengthy: takes over ten seconds, and so is started first")
    Server.default_database = "postgres" if config.getoption("postgres") else "sqlite"


def pytest_collection_modifyitems(items):
    """So that at the end no process is left alone with a long test."""
    items.sort(key=lambda item: not item.get_closest_marker("lengthy"))


def pytest_generate_tests(metafunc):
    if "database" not in metafunc.fixturenames:
        return
    if marker := metafunc.definition.get_closest_marker("databases"):
        metafunc.parametrize("database", marker.args, indirect=True)
    elif metafunc.definition.path.is_relative_to(ROOT / "tests" / "api"):
        metafunc.parametrize("database", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def database(request):
    return getattr(request, "param", Server.default_database)


@pytest.fixture(scope="session")
def long(pytestconfig):
    return pytestconfig.getoption("long")


@pytest.fixture(autouse=True)
def no_lag(monkeypatch):
    """On a busy machine any report counts as costly, and the public's would lag."""
    monkeypatch.setattr("scorepad.services.cache.thread_time", lambda: 0.0)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("migrated"))
    open_app_state(settings).close()
    return settings.sqlite_file


@pytest.fixture
def settings(tmp_path, database, migrated_file):
    settings = Settings(data=tmp_path / "data", admin_key=ADMIN_KEY)
    settings.data.mkdir()
    if database == "sqlite":
        shutil.copy(migrated_file, settings.sqlite_file)
        yield settings
    else:
        from tests.postgres import borrowed_database

        with borrowed_database() as url:
            yield replace(settings, database_url=url)


@pytest.fixture
def app(settings):
    app = create_app(settings)
    app.testing = True
    with closing(app.extensions["scorepad"]):
        yield app


@pytest.fixture
def app_state(app):
    return app.extensions["scorepad"]


@pytest.fixture
def admin(app):
    return Client.of_app(app, ADMIN_KEY)


@pytest.fixture
def public(admin):
    return admin.using(None)


@pytest.fixture
def home(admin):
    return admin.using(next(k["key"] for k in admin.get("/keys")["keys"] if k["role"] == "home"))
