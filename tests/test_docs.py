"""The manual's examples are run, and what it lists is compared with the code."""

import doctest
import importlib
import re
import subprocess

import pytest

from scorepad.cli import main
from tests.programs import require
from tests.servers import ROOT, Server, clean_environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_curl_walk_through_prints_what_it_says(tmp_path):
    require("curl")
    require("jq")
    script = "".join(re.findall(r"```bash\n(.*?)```", page("api.md"), re.DOTALL))
    with Server(tmp_path) as server:
        environment = clean_environment(SCOREPAD=server.url, ADMIN=server.admin_key, no_proxy="*")
        done = subprocess.run(
            [require("bash"), "-ec", script],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
        )
    assert done.stdout.splitlines() == re.findall(r"^#> (.*)", script, re.MULTILINE), done.stderr
    assert (tmp_path / "standings.pdf").read_bytes().startswith(b"%PDF")


def test_the_python_examples_give_what_they_show():
    outcome = doctest.testfile(
        str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_every_public_name_exists():
    listed = re.findall(r"^\| `(scorepad[\w.]*)` \| (.*) \|$", page("python.md"), re.MULTILINE)
    assert listed
    for module, names in listed:
        for name in re.findall(r"`(\w+)`", names):
            assert hasattr(importlib.import_module(module), name), f"{module}.{name}"


def test_every_command_flag_and_setting_is_in_the_manual():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "scorepad").rglob("*.py"))
    wanted = set(re.findall(r"SCOREPAD_[A-Z_]+", source))
    for name, command in main.commands.items():
        wanted.add(f"scorepad {name}")
        wanted |= {flag for part in command.params for flag in part.opts if flag.startswith("--")}
    assert {word for word in wanted if word not in page("commands.md")} == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, _, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(#([^)]*))?\)", text):
        file = path.parent / target if target else path
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
            assert anchor in slugs, f"{target}#{anchor}"
