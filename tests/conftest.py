import shutil
from contextlib import closing

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from scorepad.app import create_app
from scorepad.services.site import open_site
from scorepad.settings import Settings

pytest.register_assert_rewrite("tests.clients", "tests.events")

from tests.clients import Client  # noqa: E402
from tests.servers import ADMIN_KEY  # noqa: E402

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("migrated"))
    open_site(settings).close()
    return settings.sqlite_file


@pytest.fixture
def settings(tmp_path, migrated_file):
    settings = Settings(data=tmp_path / "data", admin_key=ADMIN_KEY)
    settings.data.mkdir()
    shutil.copy(migrated_file, settings.sqlite_file)
    return settings


@pytest.fixture
def app(settings):
    app = create_app(settings)
    app.testing = True
    with closing(app.extensions["scorepad"]):
        yield app


@pytest.fixture
def site(app):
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
