"""Makes one database's backups: in the chosen folder, or failing that in the data folder."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from sqlalchemy import Connection, exc, func, select, true

from scorepad.errors import Unavailable
from scorepad.i18n import Message, t
from scorepad.settings import Settings
from scorepad.store.backups.files import seal, seal_stream, written_whole
from scorepad.store.backups.folder import KEPT, Backup, BackupFolder, folders_of, restore_command
from scorepad.store.copying import copy_to_file, looking_at, temporary_copy
from scorepad.store.damage import damage_in, garbled_in
from scorepad.store.database import Database
from scorepad.store.locks import Taken
from scorepad.store.models import cards, club, keys, matches, people, seasons, tournaments

logger = logging.getLogger(__name__)

FAILURES = (OSError, sqlite3.Error, exc.SQLAlchemyError, Taken)
NOBODY = "000000"

# Backups never take the last of the disk that saves go to.
_LEFT_FOR_SAVES = 50 * 2**20
_CONTENTS = (
    select(*tournaments.c["id", "epoch", "revision", "cursor"]).order_by("serial"),
    select(func.count(), func.max(matches.c.epoch), func.sum(matches.c.cursor))
    .where(matches.c.tournament_id.is_(None))
    .having(func.count() > 0),
    select(*cards.c["id", "digest", "scope", "chosen"]).order_by("serial"),
    select(*people.c["id", "name", "colour", "merged_into"], club.c.ratings)
    .join(club, true())
    .order_by("serial"),
    select(*seasons.c["id", "stamp"]).order_by("serial"),
)


class Backups:
    def __init__(self, settings: Settings, database: Database, *, at_start: bool = True) -> None:
        """Later than the start, a missing folder is a drive that has been pulled out."""
        self._database = database
        self._data = settings.data
        if settings.backups and at_start:
            with suppress(OSError):
                settings.backups.mkdir(mode=0o700)
        self.folders = folders_of(settings)
        self._failures: dict[Path, str] = {}
        self.write_elsewhere: Callable[[Path], bool] = lambda _: False
        """Has another process do the work of `write`, and says whether one did."""

    @property
    def damaged(self) -> bool:
        return self._database.damage is not None

    @property
    def warning(self) -> str | None:
        return self._damage_warning() if self.damaged else self._folder_warning()

    def _damage_warning(self) -> str:
        warning = t("The database is damaged, so results may not be backed up.")
        if not (restore := restore_command(self.folders, self._data)):
            return (
                warning
                + " "
                + t(
                    "No backup is within reach. Plug in the drive that has them, stop Scorepad "
                    "and run `scorepad restore`. If there is none, save each event's file under "
                    "Finish, and import it into a new data folder."
                )
            )
        return (
            warning
            + " "
            + t(
                "Stop Scorepad, run `{command}` and start it again. "
                "Tablets will send what the backup lacks; what the desk did since has to be done "
                "again.",
                command=restore,
            )
        )

    def _folder_warning(self) -> str | None:
        chosen, *fallback = self.folders
        failure = self._failures.get(chosen.path)
        try:
            if fallback:
                chosen.require()
        except OSError as error:
            failure = cause_of(error)
        if failure is None:
            return None
        warning = t(
            "Cannot back up to {folder}: {cause}. Plug the drive in, or make room.",
            folder=chosen.path,
            cause=failure,
        )
        if fallback and fallback[0].path not in self._failures:
            warning += " " + t("Until then, backups go to {folder}.", folder=fallback[0].path)
        return warning

    def folder_in_use(self) -> BackupFolder:
        """A chosen folder that has failed is tried again first, and brought up to date."""
        chosen = self.folders[0]
        if chosen.path in self._failures:
            self._attempt(chosen, "changes")
        return self.folders[-1] if chosen.path in self._failures else chosen

    def owner(self) -> str:
        """This server's mark in its backups' names. It comes from the home key, so it moves too."""
        with self._database.connect() as connection:
            digest = connection.scalar(select(keys.c.digest).filter_by(id="home"))
        return (digest or NOBODY)[: len(NOBODY)]

    def make(self, reason: str) -> Path | None:
        """Back up to the first folder that works. None if a rotated backup would add nothing.

        A failure of the database is raised as it is, and is not held against any folder.
        """
        for folder in self.folders:
            worked, made = self._attempt(folder, reason)
            if worked:
                return made
        raise Unavailable("backup_failed", str(self.warning))

    def write(self, file: Path) -> None:
        with written_whole(file) as empty:
            with self._checking_for_damage():
                copy_to_file(self._database, empty)
                with looking_at(empty) as copy:
                    _require_sound(copy)
            seal(empty)

    def as_bytes(self) -> bytes:
        with self._checking_for_damage(), temporary_copy(self._database) as copy:
            _require_sound(copy)
            stream = BytesIO(copy.connection.serialize())
        seal_stream(stream)
        return stream.getvalue()

    @contextmanager
    def _checking_for_damage(self) -> Iterator[None]:
        """If a copy fails, find out whether the database is at fault: the error does not say."""
        try:
            yield
        except (sqlite3.Error, exc.DBAPIError) as error:
            self._database.look_for_damage()
            if self.damaged:
                raise Unavailable("database_damaged", self._damage_warning()) from error
            raise

    def _attempt(self, folder: BackupFolder, reason: str) -> tuple[bool, Path | None]:
        try:
            made = self._make_in(folder, reason)
        except FAILURES as error:
            if self._failures.get(folder.path) != (cause := cause_of(error)):
                logger.warning("Cannot back up to %s: %s.", folder.path, cause)
            self._failures[folder.path] = cause
            return False, None
        if self._failures.pop(folder.path, None):
            logger.warning("Backups to %s work again.", folder.path)
        return True, made

    def _make_in(self, folder: BackupFolder, reason: str) -> Path | None:
        rotated = reason in KEPT
        if rotated:
            with self._database.read() as connection:
                contents = _fingerprint(connection)
            # On a fresh laptop, an empty backup would pass for the latest on the stick.
            if contents is None:
                return None
        with folder.locked():
            # Before a migration or a restore, the tables may be nothing like the models.
            owner = self.owner() if rotated else NOBODY
            same = [it for it in folder.backups(owner)[:1] if reason in ("changes", it.reason)]
            if rotated and same and _fingerprint_of(same[0]) == contents:
                return None
            folder.make_room(self._room_needed(folder, owner), owner)
            file = folder.next_file(reason, owner)
            if not (rotated and self.write_elsewhere(file)):
                self.write(file)
            if not self.damaged:
                folder.rotate(owner)
            return file

    def _room_needed(self, folder: BackupFolder, owner: str) -> int:
        if (file := self._database.file) is None:
            return max((backup.size for backup in folder.backups(owner)[:1]), default=0)
        size = sum(part.stat().st_size for part in (file, Path(f"{file}-wal")) if part.exists())
        shares_its_disk = folder.path.stat().st_dev == self._data.stat().st_dev
        return size + _LEFT_FOR_SAVES * shares_its_disk


def _require_sound(copy: Connection) -> None:
    """SQLite copies some kinds of damage without noticing them."""
    if found := damage_in(copy) or garbled_in(copy):
        raise sqlite3.DatabaseError(t("the copy is damaged ({cause})", cause=found))


def cause_of(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or getattr(error, "orig", None) or error
    if isinstance(
        words := (cause.args or [""])[0] if isinstance(cause, Exception) else cause, Message
    ):
        return words
    return str(cause).partition("\n")[0].rstrip(".")


def _fingerprint(connection: Connection) -> str | None:
    """Changes with anything worth a backup. None while there is nothing but the server's keys."""
    rows = [tuple(row) for query in _CONTENTS for row in connection.execute(query)]
    if not rows:
        return None
    secrets = connection.scalars(select(keys.c.digest).order_by("serial")).all()
    return hashlib.sha256(repr([rows, secrets]).encode()).hexdigest()


def _fingerprint_of(backup: Backup) -> str | None:
    with suppress(exc.SQLAlchemyError), looking_at(backup.file) as connection:
        return _fingerprint(connection)
    return None
