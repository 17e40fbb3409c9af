"""What the commands read in place of a file, and that no write loses one."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridcade.cli import gridcade
from gridcade.games import GAME_IDS
from gridcade.games.chomp import Chomp, Options
from gridcade.games.codes import code_of
from gridcade.platforms.desktop.database import FILE_NAME
from gridcade.platforms.desktop.store import SqliteStore
from tests.sample_games import keep, played

PROGRAM = [sys.executable, "-m", "gridcade"]
CASES = Path(__file__).parent / "cases"
CODE = "mines/7/preset=expert/start_x=3/start_y=4/93"


def run(*arguments):
    return CliRunner().invoke(gridcade, [str(each) for each in arguments], catch_exceptions=False)


def printed(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def refusal(*arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    return result.stderr


@pytest.fixture
def store_file(data_folder):
    with closing(SqliteStore(data_folder)) as store:
        keep(store, played("mines", turns=1).record())
        store.write({f"setting/{number}": "x" * 500 for number in range(40)})
    return data_folder / FILE_NAME


@pytest.mark.parametrize("text", [CODE, f"试试“{CODE}”", "https://a.example/?game=mines&seed=7"])
def test_inspect_takes_a_code_or_a_link(text):
    assert printed("inspect", text).items() >= {"game": "mines", "kind": "code", "seed": 7}.items()


def test_a_code_that_carries_a_maze_is_inspected_and_converted_as_its_file(tmp_path):
    run("convert", CASES / "titled.lay", tmp_path / "a.maze")
    code = code_of(Chomp(Options(maze_text=(tmp_path / "a.maze").read_text())))
    assert printed("inspect", code).items() >= printed("inspect", tmp_path / "a.maze").items()
    run("convert", code, tmp_path / "b.maze")
    assert (tmp_path / "b.maze").read_text() == (tmp_path / "a.maze").read_text()


def test_a_code_with_a_start_cell_converts_to_its_mine_field(tmp_path):
    run("convert", CODE, tmp_path / "a.mbf")
    assert printed("inspect", tmp_path / "a.mbf")["mines"] == 99


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("inspect", CODE[:-4]), "cut short"),
        (("open", CODE[:-1] + "0"), "mistyped"),
        (("inspect", "mines/7/old.avf"), "No such file"),
        (("inspect", "?game=mines"), "no seed"),
        (("review", CODE), "a mines code, not a replay"),
        (("review", CASES / "size-line.txt"), "a mines board, not a replay"),
        (("mines", "analyse", CASES / "hash-maze.txt"), "a chomp maze, not a Minesweeper position"),
        (("mines", "analyse", CASES / "position-dots.txt"), "Add --mines"),
        (("simulate", "chomp", "--maze", CASES / "size-line.txt"), "not a file for --maze"),
    ],
)
def test_a_wrong_argument_is_told_what_it_is(command, cause):
    assert cause in refusal(*command)


def test_what_a_file_leaves_out_is_a_warning(tmp_path):
    (tmp_path / "a.lay").write_text("%%%%%\n%Px.%\n%%%%%")
    one_game = ("--games", 1, "--levels", 1)
    assert "'x'" in run("convert", tmp_path / "a.lay", tmp_path / "a.maze").stderr
    assert "'x'" in run("simulate", "chomp", "--maze", tmp_path / "a.lay", *one_game).stderr


def test_convert_does_not_write_over_its_input(tmp_path):
    (tmp_path / "a.txt").write_text("Mine\n*.")
    os.link(tmp_path / "a.txt", tmp_path / "b.txt")
    for target in ("a.txt", "b.txt", "new/../a.txt"):
        assert "same file" in refusal("convert", tmp_path / "a.txt", tmp_path / target)
    assert (tmp_path / "a.txt").read_text() == "Mine\n*."


@pytest.mark.parametrize("ending", ["", "-wal"])
def test_export_does_not_write_over_the_store(store_file, ending):
    before = store_file.read_bytes()
    assert "own store" in refusal("data", "export", f"{store_file}{ending}")
    assert store_file.read_bytes() == before


@pytest.mark.parametrize("start", [0, 4096, 20_000])
def test_a_damaged_store_is_not_exported_over_a_good_backup(store_file, tmp_path, start):
    run("data", "export", tmp_path / "backup")
    good, raw = (tmp_path / "backup").read_bytes(), store_file.read_bytes()
    store_file.write_bytes(raw[:start].ljust(len(raw), b"\xff"))
    for _ in range(2):
        assert "damaged" in refusal("data", "export", tmp_path / "backup")
    assert (tmp_path / "backup").read_bytes() == good


def test_an_export_says_how_many_entries_it_could_not_read(store_file, tmp_path):
    assert not run("data", "export", tmp_path / "backup").stderr
    with closing(SqliteStore(store_file.parent)) as store:
        store.write({"shelf/1": "{"})
    assert "left out of the backup: 1." in run("data", "export", tmp_path / "backup").stderr


def test_nor_is_the_empty_store_that_replaced_a_damaged_one(store_file, tmp_path):
    run("data", "export", tmp_path / "backup")
    store_file.write_bytes(b"junk" * 1000)
    SqliteStore(store_file.parent).close()
    assert "set aside" in refusal("data", "export", tmp_path / "backup")
    assert "New games: 1" in run("data", "import", tmp_path / "backup").stdout


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files")
def test_a_full_disk_leaves_the_old_file(tmp_path):
    import resource

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (tmp_path / "a.txt").write_text("old")
    command = [*PROGRAM, "convert", CODE, tmp_path / "a.txt"]
    # The limit would cut Python's own bytecode short too, and break every later start.
    uncached = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    result = subprocess.run(command, preexec_fn=fill_disk, capture_output=True, env=uncached)
    assert (result.returncode, b"Cannot write" in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.txt": "old"}


@pytest.mark.parametrize(("code_page", "read_as"), [("cp1252", "utf-8"), ("gbk", "gbk")])
def test_a_chinese_name_is_readable_through_a_pipe_in_any_code_page(code_page, read_as):
    command = [*PROGRAM, "inspect", CASES / "name-gbk.rawvf"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": code_page})
    assert "扫雷玩家" in output.decode(read_as)


def test_a_clean_game_is_told_so():
    assert "A clean game" in run("review", CASES / "name-gbk.rawvf").stdout


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_review_prints_the_accuracy_and_the_key_moments(game_id, tmp_path):
    run("simulate", game_id, "--games", 1, "--seed", 2, "--bot", "random", "--replays", tmp_path)
    (replay,) = tmp_path.glob("*.gridcade")
    data, text = printed("review", replay), " ".join(run("review", replay).stdout.split())
    assert text.startswith(f"Accuracy: {data['accuracy']} out of 100")
    assert data["key_moments"]
    assert all(data["moments"][index]["reason"] in text for index in data["key_moments"])
