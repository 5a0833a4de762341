"""Times backups and exports of 1,000 players in round 12: python -m benchmarks.backups FOLDER

The event is built in FOLDER, and kept there for the next run.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.convention.events import build
from scorepad.cli import main


def run(*arguments: object) -> None:
    began = process_time()
    main([str(argument) for argument in arguments], standalone_mode=False)
    print(f"== {arguments[0]}: {process_time() - began:.1f} s of processor time")


if __name__ == "__main__":
    build(data := Path(sys.argv[1]), players=1000, round_=12, events=1, by_hand=True)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        backup, export = scratch / "backup.db", scratch / "event.scorepad"
        run("backup", "--data", data, "--out", backup)
        run("restore", backup, "--data", scratch / "restored")
        run("check", "--data", data)
        run("export", "--data", data, "--out", export)
        run("import", export, "--data", scratch / "imported")
        for file in (backup, export):
            print(f"== {file.name}: {file.stat().st_size / 1e6:.1f} MB")
