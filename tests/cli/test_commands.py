import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from gridcade import __version__
from gridcade.cli import gridcade
from gridcade.games import GAME_IDS
from gridcade.platforms.desktop.store import SqliteStore
from tests.sample_games import keep, played

PROGRAM = [sys.executable, "-m", "gridcade"]
FORGETFUL_BOT = """
import random
import numpy
moves = []
def play(seen):
    moves.append(1)
    print("thinking")
    choice = len(moves) + random.randrange(9) + numpy.random.randint(9)
    return seen.legal_actions[choice % len(seen.legal_actions)]
"""


def run(*arguments):
    return CliRunner().invoke(gridcade, [str(each) for each in arguments], catch_exceptions=False)


def test_version_and_help():
    assert run("--version").stdout == f"gridcade {__version__}\n"
    assert all(name in run("--help").stdout for name in ("play", "web", "simulate", "data"))
    assert "--level-file" in run("play", "match3", "--help").stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play chess", "match3, mines, chomp"),
        ("play mines --mode easy", "no-guess, classic, opening"),
        ("play mines --width 65", "to 64"),
        ("play mines --gravity up", "--gravity"),
        ("play match3 --seed x", "whole number"),
        ("play chomp --maze missing.lay", "missing.lay"),
        ("play chomp --bot clever", "FILE.py:NAME"),
        ("open missing.gridcade", "No such file"),
        ("simulate mines --games 0", "--games"),
        ("simulate mines --bot missing.py:play", "missing.py"),
        ("screenshot attic --out a.png", "attic"),
        ("screenshot home --out a.png --size big", "WIDTHxHEIGHT"),
        ("data import missing", "No such file"),
        ("dance", "dance"),
        ("--dance", "--dance"),
        ("--lang fr", "'fr'"),
        ("simulate --games 3 mines", "game first"),
        ("screenshot home --out a.jpg", ".png"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_cause(command, cause):
    result = run(*command.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_names_the_browser_version():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(PROGRAM, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "gridcade web" in result.stderr


def test_a_screenshot_has_the_size_language_and_theme_asked_for(tmp_path):
    assert {"home", "settings", *GAME_IDS} <= set(run("screenshot", "--list").stdout.split())
    pictures = []
    for extra in ([], ["--lang", "zh"], ["--theme", "light"]):
        run("screenshot", "home", "--out", tmp_path / "首页.png", "--size", "390x844", *extra)
        pictures.append(Image.open(tmp_path / "首页.png").convert("L"))
    assert {picture.size for picture in pictures} == {(390, 844)}
    assert len({picture.tobytes() for picture in pictures}) == 3
    assert pictures[0].getpixel((2, 2)) < 128 < pictures[2].getpixel((2, 2))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_inspect_agrees_with_the_simulation_that_made_the_replay(game_id, tmp_path):
    arguments = (
        "--games",
        2,
        "--seed",
        5,
        "--jobs",
        1,
        "--bot",
        "random",
        "--replays",
        tmp_path / "r",
    )
    report = json.loads(run("simulate", game_id, *arguments, "--json").stdout)
    assert [result["seed"] for result in report["results"]] == [5, 6]
    assert (
        report["interval"][0] <= report["win_rate"] == report["wins"] / 2 <= report["interval"][1]
    )
    for result in report["results"]:
        facts = json.loads(run("inspect", result["replay"], "--json").stdout)
        assert (facts["game"], facts["kind"], facts["matches_claim"]) == (game_id, "replay", True)
        assert (facts["won"], facts["score"]) == (result["won"], result["score"])


def test_convert_goes_by_extension(tmp_path):
    run("simulate", "mines", "--games", 1, "--replays", tmp_path)
    source = tmp_path / "mines-0.gridcade"
    run("convert", source, tmp_path / "a.EVF")
    ours, theirs = (
        json.loads(run("inspect", f, "--json").stdout) for f in (source, tmp_path / "a.EVF")
    )
    assert [theirs[key] for key in ("won", "bbbv", "time_s")] == [
        True,
        ours["bbbv"],
        ours["time_s"],
    ]
    refused = run("convert", source, tmp_path / "a.lay")
    assert (refused.exit_code, ".rawvf" in refused.stderr) == (2, True)
    assert not (tmp_path / "a.lay").exists()


def test_a_target_inside_a_file_is_named_as_such(tmp_path):
    (tmp_path / "a.txt").write_text("*.")
    refused = run("convert", tmp_path / "a.txt", tmp_path / "a.txt" / "b.mbf")
    assert (refused.exit_code, "exists" in refused.stderr) == (2, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_a_message(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*PROGRAM, "--version"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)


def test_inspect_sends_a_backup_to_the_command_that_reads_it(tmp_path):
    run("data", "export", tmp_path / "backup")
    assert "data import" in run("inspect", tmp_path / "backup").stderr


def test_of_generated_boards_inspect_counts_all_and_convert_takes_the_first(tmp_path):
    size = ("--width", 9, "--height", 7, "--mines", 10, "--first", "4,4")
    boards = run("mines", "generate", *size, "--seed", 1, "--count", 3).stdout
    (tmp_path / "all.txt").write_text(boards)
    facts = json.loads(run("inspect", tmp_path / "all.txt", "--json").stdout)
    assert (facts["boards"], facts["height"], facts["mines"]) == (3, 7, 10)
    run("convert", tmp_path / "all.txt", tmp_path / "first.txt")
    assert (tmp_path / "first.txt").read_text() == boards.split("\n\n")[0] + "\n"


def test_a_bot_with_memory_and_chance_plays_alike_for_any_number_of_jobs(tmp_path):
    (tmp_path / "机器人.py").write_text(FORGETFUL_BOT)
    command = [*PROGRAM, "simulate", "match3", "--games", "4", "--json"]
    command += ["--bot", f"{tmp_path / '机器人.py'}:play", "--jobs"]
    one, two = (subprocess.run([*command, jobs], capture_output=True).stdout for jobs in "12")
    assert json.loads(one)["games"] == 4
    assert one == two


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_ctrl_c_prints_what_there_is(tmp_path):
    command = [*PROGRAM, "simulate", "mines", "--games", "100000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A test run that was started in the background hands down an ignored Ctrl-C.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*command, "--replays", tmp_path], start_new_session=True, preexec_fn=heed_ctrl_c, **pipes
    ) as process:
        while len(list(tmp_path.glob("*.gridcade"))) < 50 and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert 0 < json.loads(output)["games"] < 100_000
    assert (process.returncode, b"Traceback" in errors) == (130, False)


def test_data_moves_between_folders(tmp_path, monkeypatch, data_folder):
    with closing(SqliteStore(data_folder)) as store:
        keep(store, played("mines", turns=1).record())
    run("data", "export", tmp_path / "backup")
    monkeypatch.setenv("GRIDCADE_HOME", str(tmp_path / "other"))
    assert run("data", "import", tmp_path / "backup").stdout == "Imported. New games: 1.\n"
    assert run("data", "import", tmp_path / "backup").stdout == "Nothing in this backup is new.\n"


def test_the_list_of_commands_cuts_no_summary_short():
    listed = CliRunner().invoke(gridcade, ["--help"], terminal_width=78).stdout
    assert "..." not in listed.partition("Commands:")[2]
