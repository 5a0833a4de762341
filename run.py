"""Sets Scorepad up in .venv beside this file, then runs it or its tests.

python run.py            the same as `scorepad serve`
python run.py demo       any other `scorepad` command
python run.py test       the tests; further arguments go to pytest
python run.py lint       ruff, mypy and import-linter
"""

import hashlib
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))


def pip() -> "list[str]":
    """Makes the environment if need be, and gives the command that installs into it."""
    # Debian and Ubuntu ship Python without the part that puts pip into an environment.
    own_pip = find_spec("ensurepip") is not None
    if not own_pip and find_spec("pip") is None:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    if not (VENV / "made").exists() or not Path(PYTHON).exists():
        flags = ["--clear"] if own_pip else ["--clear", "--without-pip"]
        subprocess.run([sys.executable, "-m", "venv", *flags, str(VENV)], check=True)
        (VENV / "made").touch()
    return [PYTHON, "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", PYTHON]


def set_up(extra: str = "") -> None:
    """Once done, this needs no network until the dependencies change."""
    stamp = VENV / f"installed-{extra or 'scorepad'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting Scorepad up. This needs the internet, and takes a minute or two.", flush=True)
    target = f".[{extra}]" if extra else "."
    try:
        subprocess.run([*pip(), "install", "--quiet", "--editable", target], cwd=ROOT, check=True)
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the cause is above. Check the network, and run this again.")
    stamp.write_text(wanted)


def hand_over(*arguments: str) -> None:
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    # On Windows, exec would give the prompt back while the server still runs.
    child = subprocess.Popen([PYTHON, *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


def lint() -> None:
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    codes = [subprocess.call([str(PROGRAMS / name), *flags], cwd=ROOT) for name, *flags in checks]
    sys.exit(1 if any(codes) else 0)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Scorepad needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else ""
    if command == "test":
        set_up("test")
        os.chdir(ROOT)
        # One more than there are cores, since a browser test is partly waiting.
        workers = min(4, (os.cpu_count() or 1) + 1)
        hand_over("-m", "pytest", "-n", str(workers), "--dist", "worksteal", *arguments[1:])
    elif command == "lint":
        set_up("lint")
        lint()
    else:
        set_up("postgres" if os.environ.get("SCOREPAD_DATABASE_URL") else "")
        serves = command not in ("--help", "--version") and command[:1] in ("", "-")
        hand_over("-m", "scorepad", *(["serve"] if serves else []), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
