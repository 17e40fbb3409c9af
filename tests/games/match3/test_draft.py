"""The level editor's brushes, its faults, and what its bot says."""

from dataclasses import replace
from statistics import median_high

import pytest

from gridcade.core.draft import ERASER
from gridcade.games import FormatError
from gridcade.games.match3 import Options, draft_trial
from gridcade.games.match3.draft import PORTAL, SHORTER, LevelDraft
from gridcade.games.match3.level_file import read_level
from gridcade.simulation import play_games
from tests.drafts import first_report, marked, reports, said

GAMES = 12
SMALL = replace(LevelDraft.blank().resized(5, 5), goals=(("red", 8),), limit=3)


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    monkeypatch.setattr(draft_trial, "GAMES", GAMES)


def simulated(draft):
    options = Options(level_text=draft.text())
    return list(play_games("match3", options, bot="learner", seeds=range(GAMES)))


@pytest.mark.parametrize(
    ("under", "brush", "result"),
    [
        ("RjE", "@", "R@jE"),
        ("R@jL", "J", "R@JL"),
        ("R@jL", "2", "j2"),
        ("j2E", "B", "BjE"),
        ("RL", "I", "I"),
        ("x", "j", "j"),
        ("R@jE", "x", "x"),
        ("R*jL", ERASER, "."),
        ("RF9jL", ".", "jL"),
        ("j1", ">", "j>"),
        ("F13j", "1", "j1"),
        ("3", "F", "F"),
        ("RF", SHORTER, "RF11"),
    ],
)
def test_a_cell_keeps_what_may_share_it_with_the_brush(under, brush, result):
    assert SMALL.brushed(under, brush) == result


def test_a_first_jelly_or_cupcake_brings_its_goal_and_a_colour_its_kinds():
    draft = SMALL.painted("j", [(0, 0)]).painted("I", [(1, 0)]).painted("W", [(2, 0)])
    assert (draft.goals, draft.kinds) == ((("red", 8), ("jelly", None), ("items", 1)), 7)
    assert "jelly" not in dict(draft.without_goal("jelly").painted("J", [(4, 4)]).goals)
    with pytest.raises(FormatError, match="needs a goal"):
        SMALL.without_goal("red")


def test_each_fault_is_marked_on_all_its_cells():
    draft = SMALL.painted("R", [(0, 2), (1, 2), (2, 2)]).painted(PORTAL, [(4, 4)])
    assert marked(first_report(draft)) == {(0, 2), (1, 2), (2, 2), (4, 4)}
    assert marked(first_report(draft.painted(PORTAL, [(3, 0)]).painted("B", [(1, 2)]))) == set()
    assert "no room for a first move" in said(first_report(SMALL.painted("L", SMALL.find("."))))


def test_a_goal_that_cannot_be_met_is_named_and_can_be_dropped():
    report = first_report(replace(SMALL, goals=(("jelly", None),)))
    assert said(report).startswith("Goal: jelly. This goal cannot be met")
    assert [goal.key for goal in read_level(report.offer.draft.text()).goals] == ["score"]


def test_the_offered_exits_let_the_cupcake_out():
    report = first_report(SMALL.painted("x", [(0, 4)]).painted("I", [(2, 0)]))
    assert marked(report) == {(2, 0)}
    assert read_level(report.offer.draft.text()).board.exits == set(report.offer.cells)


@pytest.mark.parametrize("draft", [SMALL, replace(SMALL, is_timed=True, limit=10)])
def test_the_rating_and_the_suggestion_are_what_simulate_finds(draft):
    report, games = reports(draft)[-1], simulated(draft)
    wins = sum(game.won for game in games)
    assert 0 < wins < 0.55 * GAMES
    assert str(report.title) == ("Hard" if wins >= GAMES / 4 else "Very hard")
    assert f"The bot won {wins} of {GAMES} games." in said(report)
    assert games[report.win.seed].won

    tuned = report.offer.draft
    scores = [game.score for game in simulated(tuned) if game.won]
    assert f"(it then wins {len(scores)})" in said(report)
    assert len(scores) >= 0.75 * GAMES
    assert tuned.stars[0] == median_high(scores) // 100 * 100 <= tuned.stars[1] <= max(scores)
    assert reports(tuned)[-1].offer is None
    if not draft.is_timed:
        assert (
            sum(game.won for game in simulated(replace(tuned, limit=tuned.limit - 1)))
            <= 0.75 * GAMES
        )


def test_a_level_that_no_bot_wins_is_not_proven_and_gets_no_suggestion(monkeypatch):
    monkeypatch.setattr(draft_trial, "MAX_MOVES", 5)
    report = reports(replace(SMALL, goals=(("red", 999),), limit=1))[-1]
    assert (str(report.title), report.win, report.offer) == ("Very hard", None, None)
    assert "Try smaller goals" in said(report)
