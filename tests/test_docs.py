"""The manual's examples are run, and what it lists is compared with the code."""

import doctest
import importlib
import re
import subprocess
from importlib.util import find_spec

import pytest

from scorepad.cli import main
from tests.forked import ForkedServer
from tests.programs import require
from tests.servers import ROOT, clean_environment

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_curl_walk_through_prints_what_it_says(tmp_path):
    require("curl")
    require("jq")
    script = "".join(re.findall(r"```bash\n(.*?)```", page("api.md"), re.DOTALL))
    with ForkedServer(tmp_path) as server:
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


def missing_paths(text):
    """A path counts from the checkout, the package, a game or a folder that was named before it."""
    folders = [ROOT, ROOT / "scorepad", ROOT / "scorepad" / "games" / "grove"]
    path = r"(?:\.ci/\w+|[\w.][\w./*-]*(?:/|\.(?:py|m?js|css|html|json|lark|toml|yaml)))"
    modules = re.findall(r"python -m ([\w.]+)", text)
    missing = [name for name in modules if not find_spec(name)]
    for name in re.findall(rf"`({path})`", text):
        found = [it for folder in folders for it in folder.glob(name.rstrip("/"))]
        folders += [it for it in found if it.is_dir() and it not in folders]
        if not found:
            missing.append(name)
    return missing


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_source_path_exists(path):
    assert missing_paths(path.read_text(encoding="utf-8")) == []


def test_a_path_that_is_gone_is_noticed():
    text = "`python -m benchmarks.gone`, `tally.py`, `tournament/standings/`, `tally.py`, `gone/`"
    assert missing_paths(text) == ["benchmarks.gone", "tally.py", "gone/"]
