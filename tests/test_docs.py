"""The manual's examples run, and its links lead somewhere."""

import doctest
import importlib
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridcade.cli import gridcade

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
SOURCES = sorted((ROOT / "src").rglob("*.py"))
NEVER_RETURNS = re.compile(r"gridcade( (play|open|edit|web|--lang)\b.*)?")


def text_of(path):
    return path.read_text(encoding="utf-8")


def having(marker, paths):
    return [
        pytest.param(p, id=p.relative_to(ROOT).as_posix()) for p in paths if marker in text_of(p)
    ]


@pytest.mark.parametrize("source", having(">>> ", SOURCES))
def test_examples_in_docstrings(source):
    parts = source.relative_to(ROOT / "src").with_suffix("").parts
    results = doctest.testmod(importlib.import_module(".".join(parts).removesuffix(".__init__")))
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", having(">>> ", PAGES))
def test_python_examples(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", having("```sh\ngridcade", PAGES))
def test_commands(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for block in re.findall(r"```sh\n(gridcade.*?)```", text_of(page), re.DOTALL):
        for words in (shlex.split(line, comments=True) for line in block.splitlines()):
            for name in (word for word in words if word.endswith(".toml")):
                level = re.search(r"```toml\n(.*?)```", text_of(page), re.DOTALL)[1]
                Path(name).write_text(level, encoding="utf-8")
            # With --help, a command that would open a window only checks its options' names.
            extra = ["--help"] * bool(NEVER_RETURNS.fullmatch(" ".join(words)))
            extra += ["--games", "2", "--jobs", "1"] * (words[1:2] in (["simulate"], ["compare"]))
            result = CliRunner().invoke(gridcade, words[1:] + extra, catch_exceptions=False)
            assert result.exit_code == 0, (words, result.stderr)


@pytest.mark.parametrize("page", having("](", PAGES))
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for file, anchor in re.findall(r"\]\(([\w/.-]*)#([^)]+)\)", text_of(page)):
        headings = re.findall(r"^#+ (.*)", text_of(page.parent / (file or page.name)), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_command_is_in_the_manual():
    page = text_of(ROOT / "docs/commands.md")
    assert [name for name in gridcade.list_commands(None) if f"| `{name}" not in page] == []
