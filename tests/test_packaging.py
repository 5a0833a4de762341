"""An installed Scorepad must find its migrations, templates and data away from the checkout."""

import shutil
import subprocess
import sys

import pytest
import requests

from tests.programs import require
from tests.servers import ROOT, Server, clean_environment

PIP = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index")


def run(*command, cwd, **settings):
    environment = clean_environment(**settings)
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(source):
    # Without --wheel, build makes the wheel from the sdist, which proves both.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    [built] = (source / "dist").glob("*.whl")
    return str(built)


def git_url(source):
    git = (require("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_install_runs_the_demo_and_serves_outside_the_checkout(tmp_path, package):
    source, installed, elsewhere = (tmp_path / name for name in ("source", "installed", "away"))
    clutter = ("node_modules", "__pycache__", ".git", ".venv", ".*_cache", "dist", "docs", "tests")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*clutter))
    run(*PIP, "--target", str(installed), package(source), cwd=tmp_path)
    elsewhere.mkdir()
    path = {"PYTHONPATH": str(installed)}
    where = "from scorepad.resources import resource; print(resource('migrations'))"
    assert run(sys.executable, "-c", where, cwd=elsewhere, **path).startswith(
        str(installed.resolve())
    )

    run(sys.executable, "-m", "scorepad", "demo", cwd=elsewhere, **path)
    assert (elsewhere / "scorepad-demo" / "standings.pdf").read_bytes().startswith(b"%PDF")
    with Server(elsewhere, cwd=elsewhere, **path) as server, requests.Session() as session:
        session.trust_env = False
        for page in ("/", "/t", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.yaml"):
            assert session.get(server.url + page, timeout=60).status_code == 200, page
