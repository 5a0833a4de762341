"""Files of every format that was ever released. They are added to, and never made again."""

import json
import shutil
from pathlib import Path

import pytest

from scorepad.services.exporting import VERSION
from scorepad.store.copying import looking_at
from scorepad.store.migrate import format_of
from tests import groves
from tests.backups.eventful import outcome
from tests.backups.laptops import Laptop

HERE = Path(__file__).parent
DATABASES = sorted(HERE.glob("*/scorepad.db"))
EXPORTS = sorted(HERE.glob("*/export-*.scorepad"))


def each(files):
    return pytest.mark.parametrize("file", files, ids=lambda file: file.parent.name)


def assert_as_frozen(laptop, file):
    frozen = json.loads(file.with_name("expected.json").read_text(encoding="utf-8"))
    with laptop.serving() as admin:
        assert outcome(admin, frozen["path"]) == frozen["outcome"]
        if file in DATABASES:
            assert admin.using(frozen["key"]).get("/key")["role"] == "organiser"
            assert groves.shelved(admin)["Moon Owl"]["card"] == groves.OWL
        # The final is still being played.
        [final] = admin.get(f"{frozen['path']}/rounds/5")["tables"]
        rest = [{"kind": "forfeit", "seat": seat} for seat in (2, 3)]
        assert groves.enter(admin, final["match"], *rest)["sheet"]["status"] == "finished"
    assert "Faults: 0." in laptop.run("check")


@each(DATABASES)
@pytest.mark.databases("sqlite")
def test_a_data_folder_opens(settings, file):
    shutil.copy(file, settings.sqlite_file)
    assert_as_frozen(Laptop(settings), file)


@each(DATABASES)
@pytest.mark.databases("sqlite", "postgres")
def test_a_backup_restores(settings, file):
    Laptop(settings).run("restore", file)
    assert_as_frozen(Laptop(settings), file)


@each(EXPORTS)
@pytest.mark.databases("sqlite", "postgres")
def test_an_export_imports(settings, file):
    Laptop(settings).run("import", file)
    assert_as_frozen(Laptop(settings), file)


def test_this_release_s_formats_are_frozen(migrated_file):
    def layout(file):
        with looking_at(file) as connection:
            made = connection.exec_driver_sql("SELECT sql FROM sqlite_master ORDER BY name")
            return format_of(connection), made.all()

    assert layout(migrated_file) in map(layout, DATABASES)
    assert f"export-{VERSION}" in [file.stem for file in EXPORTS]
