"""Brings a database up to this release's format."""

import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, NullPool, create_engine, exc

from scorepad.errors import CannotStart
from scorepad.resources import resource
from scorepad.store.database import Database, advisory_lock

# Elsewhere it is imported when needed: a worker seldom needs it, and it costs a tenth of a start.
if TYPE_CHECKING:
    from alembic.config import Config
    from alembic.script import ScriptDirectory

SCRIPTS: Path = resource("migrations")

# Alembic keeps the migration that is under way in a global.
_upgrading = threading.Lock()


def migrate(database: Database, back_up: Callable[[], object]) -> None:
    """`back_up` is called first if there is anything to lose, and can stop it by raising."""
    try:
        found = known_format(database)
        with database.engine.connect() as connection:
            if database.file:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            if found == _scripts().get_current_head():
                return
            advisory_lock(connection, "migration")
            if format_of(connection) not in (None, _scripts().get_current_head()):
                back_up()
            upgrade(connection)
    except exc.DBAPIError as error:
        where = database.file or database.engine.url.render_as_string(hide_password=True)
        raise CannotStart(
            "database_unusable",
            f"Cannot use the database {where}: {error.orig}. Check that it is a Scorepad database "
            "that can be reached and written to. If it is damaged, run: scorepad restore",
        ) from error


def known_format(database: Database) -> str | None:
    """The database's format, or None if it is blank. One from a newer release is refused."""
    with database.untouched() as connection:
        found = format_of(connection)
    require_known(found, "This database")
    return found


def format_of(connection: Connection) -> str | None:
    from alembic.runtime.migration import MigrationContext

    return MigrationContext.configure(connection).get_current_revision()


def require_known(found: str | None, what: str) -> None:
    if found and found not in {script.revision for script in _scripts().walk_revisions()}:
        raise CannotStart(
            "database_too_new",
            f"{what} (format {found}) was written by a newer release of Scorepad, "
            "and has been left untouched. Upgrade Scorepad to open it.",
        )


def upgrade(connection: Connection, to: str = "head") -> None:
    """Run the migrations, all of them or none."""
    if connection.dialect.name != "sqlite":
        _run_scripts(connection, to)
        connection.commit()
        return
    # A batch migration drops and remakes a table. With foreign keys on, that would cascade.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _run_scripts(connection, to)
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise CannotStart(
                "migration_failed",
                "Upgrading the database would leave rows without their parents, so it was left "
                "as it was. Go back to the previous release, and report this.",
            )
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")


@cache
def blank_schema(revision: str) -> str:
    """The script that makes an empty SQLite database of that format."""
    require_known(revision, "This database")
    with create_engine("sqlite://", poolclass=NullPool).connect() as connection:
        upgrade(connection, revision)
        made = connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
        return ";".join([*made.scalars(), f"INSERT INTO alembic_version VALUES ('{revision}');"])


def _run_scripts(connection: Connection, to: str) -> None:
    from alembic import command

    config = alembic_config()
    config.attributes["connection"] = connection
    with _upgrading:
        command.upgrade(config, to)


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config


def _scripts() -> "ScriptDirectory":
    return _scripts_in(SCRIPTS)


@cache
def _scripts_in(folder: Path) -> "ScriptDirectory":
    from alembic.script import ScriptDirectory

    return ScriptDirectory(folder)
