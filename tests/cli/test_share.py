"""`gridcade share`, and its codes and links in place of a file."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

import gridcade as package
from gridcade.cli import gridcade
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.clock import Clock
from gridcade.player.outbox import Outbox
from gridcade.player.settings import Settings
from tests.sample_games import played

CASES = Path(__file__).parent / "cases"
GAMES = Path(package.__file__).parent / "games"
LEVEL, MAZE = GAMES / "match3/levels/09.toml", GAMES / "chomp/mazes/nebula.maze"
BASE = "https://a.example/games/"


def run(*arguments):
    return CliRunner().invoke(gridcade, [str(each) for each in arguments], catch_exceptions=False)


def answer(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDCADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize(
    "file",
    [LEVEL, MAZE, CASES / "size-line.txt", CASES / "position.mine", CASES / "name-gbk.rawvf"],
)
def test_a_link_holds_what_its_file_does(file):
    shared = answer("share", file, "--base", BASE)
    assert shared["link"] == f"{BASE}#{shared['code']}"
    assert len(shared["link"]) <= 600
    assert answer("inspect", shared["link"]) == answer("inspect", file)


def test_the_address_is_that_in_settings_and_with_none_there_is_only_a_code(home):
    assert answer("share", LEVEL)["link"] is None
    assert not home.exists()
    with closing(SqliteStore(home)) as store:
        Outbox(Settings(store, Clock())).typed_address = BASE
    code, link, *qr_code = filter(None, run("share", LEVEL).stdout.splitlines())
    assert link == f"{BASE}#{code}"
    assert len(qr_code) > 20


def test_a_challenge_is_inspected_and_reviewed_as_its_replay(tmp_path):
    (file := tmp_path / "a.gridcade").write_bytes(played("mines", turns=4).record().to_bytes())
    code = answer("share", file, "--challenge", "--name", "[red]Ada")["code"]
    extra = {"player": "[red]Ada", "challenge": True, "manner": "unaided"}
    assert answer("inspect", code) == answer("inspect", file) | extra
    assert answer("review", code) == answer("review", file)


def test_a_link_will_do_for_the_file_of_a_flag():
    def result(level):
        return answer("simulate", "match3", "--games", 1, "--bot", "random", "--level-file", level)

    code = answer("share", LEVEL, "--name", "格子" * 20 + "abcdefghijklmnopqrstuvwxyz")["code"]
    assert result(code)["mean_score"] == result(LEVEL)["mean_score"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("share", LEVEL, "--base", "ftp://a"), "no web address"),
        (("share", LEVEL, "--challenge"), "no game to beat"),
        (("inspect", f"{BASE}#gc1-01abc"), "cut short"),
        (("inspect", BASE), "cut short"),
        (("simulate", "chomp", "--maze", "match3/7/mode=timed/d6"), "not something for --maze"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert cause in result.stderr
