"""The hint, the bots and the figures that a simulation reports."""

from collections import Counter
from dataclasses import replace

import pytest

from examples.match3_bot import play
from gridcade.core.bots import decide, take_turn
from gridcade.core.errors import IllegalActionError
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.match3 import Match3, Options, hint
from gridcade.games.match3.bots import learner_bot, summarise
from gridcade.games.match3.coach import best_swap
from tests.games.match3.boards import cells, game_on, swap
from tools.campaign_chart import win_rate

SEVEN_KINDS = "moves = 10\nkinds = 7"


def two_ways(**extras):
    """A board with just two swaps: three reds at the top, and three blues at the bottom."""
    rows = [list(row) for row in ("GORWPY", "RRGPYO", "OWPYGW", "YGOWPB", "PYWBBG")]
    for name, symbols in extras.items():
        rows[int(name[1]) - 1][ord(name[0]) - ord("a")] = symbols
    return "/".join(" ".join(row) for row in rows)


@pytest.mark.parametrize(
    ("grid", "goal", "move", "reason"),
    [
        (two_ways(), "red = 20", "c1>c2", "Collects 3 of the pieces you need"),
        (two_ways(), "blue = 20", "f4>f5", "Collects 3 of the pieces you need"),
        (two_ways(), "red = 3", "c1>c2", "Wins the game"),
        (two_ways(), "score = 9000", "f4>f5", "Clears 3 pieces"),
        (two_ways(a2="RJ"), 'jelly = "all"', "c1>c2", "Clears jelly"),
        (two_ways(a3="2"), 'crates = "all"', "c1>c2", "Breaks into a crate"),
        (two_ways(a2="RL", f1="YL"), 'locks = "all"', "c1>c2", "Opens a lock"),
        (two_ways(a3="S", f1="S"), 'spreader = "all"', "c1>c2", "Holds back the spreader"),
        (two_ways(a1="I", a5="PE"), "items = 1", "c1>c2", "Brings a cupcake closer to an exit"),
        (two_ways(d2="R"), "score = 9000", "c1>c2", "Makes a Line"),
        (two_ways(d2="R", e2="R"), "blue = 20", "c1>c2", "Makes a Prism"),
        (two_ways(a2="R-"), "score = 9000", "c1>c2", "Sets off a special"),
        (two_ways(c3="P@", d3="Y@"), "score = 9000", "d3>c3", "Combines two specials"),
    ],
)
def test_the_hint_serves_the_goal_and_says_why(grid, goal, move, reason):
    advice = hint(game_on(grid, goal, SEVEN_KINDS).observe())
    assert (advice.swap, str(advice.reason)) == (swap(move), reason)


def test_the_hint_marks_what_it_would_clear_and_changes_nothing():
    game = game_on(two_ways(a3="2"), "red = 20", SEVEN_KINDS)
    before = game.snapshot()
    assert hint(game.observe()).cells == cells("a2 b2 c2 a3")
    assert game.snapshot() == before


def test_an_observation_tells_nothing_of_the_pieces_to_come():
    one, other = (game_on(two_ways(), head=SEVEN_KINDS, seed=seed) for seed in (1, 2))
    assert one.observe() == other.observe()
    assert one.apply(swap("c1>c2")) != other.apply(swap("c1>c2"))


def test_there_is_no_hint_and_no_preview_without_a_legal_swap():
    game = Match3()
    move = game.legal_actions()[0]
    game.stop()
    assert hint(game.observe()) is None
    with pytest.raises(IllegalActionError):
        game.observe().preview(move)


def test_the_coach_wins_far_more_often_than_chance():
    assert win_rate(18, "coach", range(30)) > win_rate(18, "random", range(30)) + 0.3


@pytest.mark.parametrize("options", [Options(level=1), Options(mode="timed")])
def test_the_example_bot_plays_a_whole_game(options):
    game = Match3(options)
    while not game.is_over:
        take_turn(game, play)
    assert game.score >= 3000


def test_the_learner_plays_the_coachs_swap_or_else_the_best_scoring_of_three():
    seen = Match3(Options(level=14), 2).observe()
    by_points = sorted(seen.legal_actions, key=lambda swap: seen.preview(swap).points)
    coachs, richest, poorest = best_swap(seen), by_points[-1], by_points[0]
    seen, learner = replace(seen, legal_actions=(coachs, poorest, richest)), learner_bot(Rng(1))
    played = Counter(finish(decide(learner, seen)) for _ in range(100))
    assert 40 <= played[coachs] <= 60
    assert played[coachs] + played[richest] == 100
    assert finish(decide(learner, replace(seen, legal_actions=()))) is None


def test_a_summary_gives_the_moves_needed_and_star_thresholds_of_the_wins():
    wins = [{"won": True, "score": 1010 * n, "moves": n, "stars": 1} for n in range(1, 21)]
    losses = [{"won": False, "score": 10**6, "moves": 30, "stars": 0}] * 20
    assert summarise(wins + losses) == {
        "moves_needed": {"fewest": 1, "median": 11, "p75": 16, "p90": 19, "most": 20},
        "star_thresholds": [11_100, 18_100],
    }
    assert summarise(losses) == {}
