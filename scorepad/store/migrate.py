"""Brings the database up to this release's format."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc

from scorepad.errors import CannotStart
from scorepad.resources import resource
from scorepad.store.database import Database

_ADVISORY_LOCK = int.from_bytes(b"scorepad") // 2


def migrate(database: Database, scripts: Path | None = None) -> None:
    config = alembic_config(scripts)
    try:
        with database.engine.connect() as connection:
            revision = _known_revision(connection, config)
            connection.rollback()
            if database.file:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            if revision == ScriptDirectory.from_config(config).get_current_head():
                return
            config.attributes["connection"] = connection
            if database.file:
                if revision:
                    _keep_copy(database.file, revision)
                _upgrade_sqlite(connection, config)
            else:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
                command.upgrade(config, "head")
                connection.commit()
    except exc.DBAPIError as error:
        where = database.file or database.engine.url.render_as_string(hide_password=True)
        raise CannotStart(
            "database_unusable",
            f"Cannot use the database {where}: {error.orig}. "
            "Check that it is a Scorepad database that can be reached and written to.",
        ) from error


def alembic_config(scripts: Path | None = None) -> Config:
    config = Config()
    location = str(scripts or resource("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config


def _known_revision(connection: Connection, config: Config) -> str | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision and revision not in known:
        raise CannotStart(
            "database_too_new",
            f"This database (format {revision}) was written by a newer release of Scorepad, "
            "and has been left untouched. Upgrade Scorepad to open it.",
        )
    return revision


def _keep_copy(file: Path, revision: str) -> None:
    copy = file.with_name(f"{file.stem}-format-{revision}.db")
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def _upgrade_sqlite(connection: Connection, config: Config) -> None:
    # A batch migration drops and remakes a table. With foreign keys on, that would cascade.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        command.upgrade(config, "head")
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
