"""Backups on request: making one, listing them, and taking what was deleted out of them."""

from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from heapq import merge
from pathlib import Path

from sqlalchemy import Connection, select

from scorepad.errors import Conflict, NotFound, Unavailable
from scorepad.i18n import joined, t
from scorepad.services.app_state import AppState
from scorepad.services.club.erasing import erase_in_backup, traces_of_erased
from scorepad.services.heavy import jobs
from scorepad.settings import Settings
from scorepad.store.backups.folder import Backup, folders_of
from scorepad.store.backups.leftovers import clear_leftovers
from scorepad.store.backups.making import FAILURES, Backups, cause_of
from scorepad.store.backups.purging import purge, without_tournament
from scorepad.store.database import Database
from scorepad.store.migrate import known_format
from scorepad.store.models import matches, timestamp, tournaments

_FEW_MATCHES = 300


@dataclass(frozen=True, slots=True)
class BackupReport:
    name: str
    folder: str
    reason: str
    bytes: int
    made_at: str


@dataclass(frozen=True, slots=True)
class BackupsReport:
    folder: str
    minutes: float
    warning: str | None
    backups: tuple[BackupReport, ...]


def write_in_a_worker(app: AppState, file: Path) -> bool:
    """Copying from PostgreSQL is Python's work, row by row. SQLite copies itself."""
    if app.database.file:
        return False
    with app.database.connect() as connection:
        if not connection.scalar(select(matches.c.serial).offset(_FEW_MATCHES).limit(1)):
            return False
    try:
        jobs.run(app, _write, file, lane="staff")
    except Unavailable:
        # A backup matters more than the polls that it slows.
        return False
    return True


def _write(app: AppState, file: Path) -> None:
    app.backups.write(file)


def list_backups(settings: Settings) -> list[Backup]:
    """Newest first. Only between two folders does the clock decide."""
    lists = [folder.backups() for folder in folders_of(settings)]
    return list(merge(*lists, key=lambda backup: -backup.written))


def report_backups(app: AppState) -> BackupsReport:
    listed = (
        BackupReport(
            backup.file.name,
            str(backup.file.parent),
            backup.reason,
            backup.size,
            timestamp(datetime.fromtimestamp(backup.written, UTC)),
        )
        for backup in list_backups(app.settings)
    )
    folder = str(app.backups.folders[0].path)
    return BackupsReport(folder, app.settings.backup_minutes, app.backups.warning, tuple(listed))


def fresh_backup(app: AppState) -> bytes:
    try:
        return app.backups.as_bytes()
    except FAILURES as error:
        raise _failed(error) from error


def back_up_as_it_is(settings: Settings, out: Path | None) -> tuple[Path | None, str | None]:
    """Back up without upgrading. Gives the file, and a warning if the chosen folder failed."""
    with closing(Database(settings)) as database:
        backups = Backups(settings, database)
        try:
            if known_format(database) is None:
                raise NotFound("no_data", t("That database holds no Scorepad data. Check which."))
            if out:
                backups.write(out)
                return out, None
        except FAILURES as error:
            raise _failed(error) from error
        return backups.make("manual"), backups.warning


def _failed(error: Exception) -> Unavailable:
    return Unavailable(
        "backup_failed",
        t(
            "Cannot make the backup: {cause}. Check the database, and that there is a folder with "
            "room to write to.",
            cause=cause_of(error),
        ),
    )


def remove_from_backups(app: AppState, tournament_id: str) -> None:
    """Purge a deleted tournament from every backup it can, then name those that it could not."""
    with app.database.connect() as connection:
        if connection.scalar(select(tournaments.c.id).filter_by(id=tournament_id)):
            raise Conflict(
                "tournament_exists", t("The next backup would hold it again. Delete it first.")
            )
    _purge_all(app, [tournament_id], partial(without_tournament, tournament_id))


def remove_name_from_backups(app: AppState, person_id: str) -> None:
    """Erase a deleted person in every backup too, even one from before they were linked."""
    traces = traces_of_erased(app, person_id)
    ids = [*traces.people, *traces.players, *traces.seats]
    _purge_all(app, ids, partial(erase_in_backup, traces))


def _purge_all(app: AppState, ids: Collection[str], take_out: Callable[[Connection], None]) -> None:
    clear_leftovers(app.settings)
    left = []
    for folder in app.backups.folders:
        try:
            with folder.locked():
                stuck = [it.file for it in folder.backups() if not purge(it.file, ids, take_out)]
            left += [t("{file} cannot be altered: delete that file.", file=file) for file in stuck]
        except FAILURES as error:
            left.append(
                t(
                    "Cannot use {folder}: {cause}. Plug the drive in, or make room, and try again.",
                    folder=folder.path,
                    cause=cause_of(error),
                )
            )
    if left:
        raise Unavailable(
            "backup_failed", joined(" ", [t("Some backups may still hold it."), *left])
        )
