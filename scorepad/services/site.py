"""One running Scorepad: its settings, its database and what it has cached."""

from dataclasses import dataclass, field

from scorepad.services.cache import Cache
from scorepad.services.minting import ensure_server_keys
from scorepad.settings import Settings
from scorepad.store.database import Database
from scorepad.store.migrate import migrate


@dataclass(frozen=True, slots=True)
class Site:
    settings: Settings
    database: Database
    cache: Cache = field(default_factory=Cache)

    def check_health(self) -> None:
        with self.database.glance() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").one()

    def close(self) -> None:
        self.database.close()


def open_site(settings: Settings) -> Site:
    """Create or migrate the database."""
    database = Database(settings)
    try:
        migrate(database)
        with database.write() as connection:
            ensure_server_keys(connection)
    except BaseException:
        database.close()
        raise
    return Site(settings, database)
