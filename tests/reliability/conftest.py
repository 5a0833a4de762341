from contextlib import closing

import pytest

from scorepad.app import create_app
from scorepad.settings import Settings
from tests.reliability.world import World
from tests.servers import ADMIN_KEY, Server


@pytest.fixture(scope="package")
def shared_world(tmp_path_factory):
    url = None
    if Server.default_database == "postgres":
        from tests.postgres import migrated_database

        url = migrated_database()
    data = tmp_path_factory.mktemp("world")
    app = create_app(Settings(data=data, database_url=url, admin_key=ADMIN_KEY))
    app.testing = True
    with closing(app.extensions["scorepad"]):
        yield World(app)


@pytest.fixture
def world(shared_world):
    yield shared_world
    shared_world.reset()
