import csv
import io
import json
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from gridcade.cli import gridcade
from gridcade.games import OptionError, chomp, match3, mines
from gridcade.simulation import (
    BotError,
    Comparison,
    Fault,
    FaultKind,
    GameResult,
    compare,
    paired,
    simulate,
)

BEGINNER = mines.Options(preset="beginner", mode="classic")
#: Counts its games in a file, misbehaves in the one game for each entry, and else plays on.
MISCHIEF = """\
import os, pathlib, sys, time
count = pathlib.Path(__file__).with_suffix(".count")
def play(seen):
    global game
    if "game" not in globals():
        game = len(count.read_text()) if count.exists() else 0
        count.write_text("x" * (game + 1))
    if game == 1: {}["key"]
    if game == 2: sys.exit(3)
    if game == 3: print("hello")
    if game == 4: return "sideways"
    if game == 5: os._exit(0)
    if game == 6: time.sleep(3600)
    if game == 7: input()
    return seen.legal_actions[0]
"""


def first_cell(seen):
    return seen.legal_actions[0]


def run(*arguments):
    return CliRunner().invoke(gridcade, list(map(str, arguments)), catch_exceptions=False)


def results(*marks):
    return [GameResult(seed, mark > 0, mark, {}) for seed, mark in enumerate(marks)]


def test_each_kind_of_fault_costs_one_game_and_names_its_seed_and_line(tmp_path):
    (file := tmp_path / "张三.py").write_text(MISCHIEF)
    found = compare("mines", BEGINNER, range(9), bots={"it": file}, move_limit_ms=1000)
    report = found.reports["it"]
    assert [(each.seed, each.fault.kind, each.fault.line) for each in report.forfeits] == [
        (1, "raised", (str(file), 8)),
        (2, "exited", (str(file), 9)),
        (3, "printed", (str(file), 10)),
        (4, "illegal", (str(file), 3)),
        (5, "exited", (str(file), 12)),
        (6, "slow", (str(file), 13)),
        (7, "raised", (str(file), 14)),
    ]
    clean = simulate("mines", BEGINNER, [0, 8], bot=first_cell).results
    assert [report.results[0], report.results[8]] == clean


def test_a_bot_that_cannot_even_be_called_is_told_where_it_is_defined(tmp_path):
    (file := tmp_path / "ann.py").write_text("\ndef play():\n    pass\n")
    (result,) = compare("mines", BEGINNER, [0], bots={"it": file}).reports["it"].results
    assert (result.fault.kind, result.fault.line) == ("raised", (str(file), 2))


def test_a_call_that_never_lets_python_run_is_ended_too():
    def holds_the_interpreter(_seen):
        import ctypes

        library = ctypes.PyDLL("kernel32" if os.name == "nt" else None)
        return library.Sleep(3_600_000) if os.name == "nt" else library.sleep(3600)

    (result,) = simulate("mines", seeds=[4], bot=holds_the_interpreter, move_limit_ms=500).results
    assert (result.fault.kind, result.fault.line.file) == ("slow", __file__)


def test_a_bot_that_hangs_as_it_starts_is_not_waited_for_in_every_game():
    class Stuck:
        def __init__(self):
            time.sleep(3600)

    found = compare("mines", seeds=range(5000), bots=[Stuck], start_limit_ms=100)
    assert [each.fault.kind for each in found.reports["Stuck"].results] == ["slow-start"] * 5000


def test_a_folder_is_played_on_any_executor_as_simulate_plays_it(tmp_path):
    for name, index in (("ann", 0), ("bob", -1)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "_choice.py").write_text(f"INDEX = {index}")
        source = "from _choice import INDEX\nplay = lambda seen: seen.legal_actions[INDEX]"
        (tmp_path / name / "bot.py").write_text(source)
    with ThreadPoolExecutor(2) as executor:
        folders = [tmp_path / "ann", tmp_path / "bob"]
        found = compare("mines", BEGINNER, range(3), bots=folders, executor=executor)
    assert {name: report.results for name, report in found.reports.items()} == {
        name: simulate("mines", BEGINNER, range(3), bot=bot).results
        for name, bot in (("bot.py", first_cell), ("bot.py (2)", lambda s: s.legal_actions[-1]))
    }


def test_the_command_ranks_a_class_and_keeps_its_output_clean(tmp_path):
    (tmp_path / "=1+1.py").write_text("print('{')\ndef play(seen): pass")
    (tmp_path / "typo.py").write_text("def paly(seen): pass")
    arguments = ["--bot", tmp_path, "--bot", "solver", "--games", 8, "--preset", "beginner"]
    table = tmp_path / "marks.csv"
    ran = run("compare", "mines", *arguments, "--jobs", 1, "--json", "--csv", table)
    report = json.loads(ran.stdout)
    assert [(bot["name"], bot["wins"], bot["faults"]) for bot in report["bots"]] == [
        ("=1+1.py", 0, 8),
        ("typo.py", 0, 8),
        ("solver", 8, 0),
    ]
    pair = report["pairs"][2]
    assert (pair["a"], pair["difference"], pair["p"], pair["better"]) == (
        *("typo.py", -1, 2 / 2**8),
        "solver",
    )
    rows = list(csv.DictReader(io.StringIO(table.read_text("utf-8-sig"))))
    assert [(row["name"], row["rank"]) for row in rows] == [
        ("solver", "1"),
        ("'=1+1.py", "2"),
        ("typo.py", "2"),
    ]


def test_only_a_mode_with_a_goal_can_be_won():
    modes = match3.Options.MODES
    assert [mode for mode in modes if match3.Options(mode).can_be_won] == ["campaign", "classic"]


def test_where_nothing_can_be_won_scores_are_compared_and_no_win_rate_is_shown():
    endless = ["chomp", "--games", 1, "--jobs", 1, "--bot", "random"]
    compared = run("compare", *endless, "--bot", "random").stdout
    assert all(words in compared for words in ("ranked by score", "too few games", "random (2)"))
    assert "win rate" not in (compared + run("simulate", *endless).stdout).lower()
    with pytest.raises(OptionError, match="no game can be won"):
        compare("chomp", chomp.Options(), bots=["random"], by="wins")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate mines --bot solver --bot random", "gridcade compare mines"),
        ("compare mines", "--bot"),
        ("compare mines --bot clever", "clever"),
        ("compare mines --bot absent.py", "absent.py"),
        ("compare mines --bot .", "no .py file"),
        ("compare mines --bot random --move-limit-ms 0", "--move-limit-ms"),
        ("compare mines --bot random --csv a --games-csv ./a", "a file each"),
    ],
)
def test_mistakes(command, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = run(*command.split())
    assert (ran.exit_code, cause in ran.stderr, ran.stderr.count("\n")) == (2, True, 1)


def test_with_a_limit_simulate_still_stops_at_an_exception():
    with pytest.raises(BotError, match=r"seed 3: ZeroDivisionError.*test_compare.py, line"):
        simulate("mines", seeds=[3], bot=lambda seen: 1 / 0, move_limit_ms=5000)


def test_a_forfeit_never_pays_and_only_shared_seeds_count():
    quit_early = [GameResult(0, False, 0, {}, fault=Fault(FaultKind.EXITED, "Left"))]
    found = Comparison("mines", "score", {"quits": quit_early, "plays": results(-500, 9)})
    assert (found.ranking, found.games) == (["plays", "quits"], 1)
    assert found.reports["quits"].mean_score == -500


def test_a_verdict_allows_for_the_number_of_pairs():
    bots = {"a": results(*[1] * 6), "b": results(*[0] * 6)}
    assert Comparison("mines", "wins", bots).pairs[0].better == "a"
    crowd = Comparison("mines", "wins", bots | {"c": bots["b"]})
    assert [(pair.adjusted_p, pair.better) for pair in crowd.pairs] == [
        *[(3 * 2 / 2**6, None)] * 2,
        (1, None),
    ]


def test_the_paired_t_test_gives_students_own_figures():
    # The gains in sleep of his 1908 paper, in tenths of an hour.
    difference, interval, p = paired.of_scores([12, 24, 13, 13, 0, 10, 18, 8, 46, 14])
    assert (difference, *interval, p) == pytest.approx((15.8, 7.001142, 24.598858, 0.00283289))


@pytest.mark.parametrize(
    ("ahead", "behind", "p"), [(0, 0, 1), (5, 0, 0.0625), (2, 10, 0.03857), (1300, 1200, 0.04768)]
)
def test_wins_are_tested_exactly_and_the_interval_agrees(ahead, behind, p):
    estimate = paired.of_wins([1] * ahead + [-1] * behind + [0] * 3)
    low, high = estimate.interval
    assert estimate.p == pytest.approx(p, rel=1e-3)
    assert (low <= estimate.difference <= high, low <= 0 <= high) == (True, p >= 0.05)


def test_scores_that_always_differ_alike_need_games_too():
    assert [paired.of_scores([4] * games)[1:] for games in (1, 2, 7)] == [
        (None, 1),
        ((0, 4), 0.5),
        ((4, 4), 2 / 2**7),
    ]
