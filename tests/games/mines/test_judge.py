from dataclasses import replace

import pytest

from gridcade.core.judge import Step
from gridcade.core.rng import Rng
from gridcade.games import Verdict, play_through, review
from gridcade.games.mines import Button, Chord, Mark, Mines, Open, Options, Press, Release, finish
from gridcade.games.mines.board import Board
from gridcade.games.mines.formats import avf, evf
from gridcade.games.mines.judge import MinesJudge
from gridcade.games.mines.solver.counting import OverBudgetError
from gridcade.games.mines.solver.position import Position
from tests.games.mines.claims import careless_game, check_moment, with_positions
from tests.games.mines.helpers import (
    all_layouts,
    brute_force_odds,
    fumble,
    game_on,
    ms_toollib_odds,
    play_with_bot,
)

TINY_BOARD = Options("classic", width=4, height=3, mines=3, start_x=0, start_y=0)
#: Opening 0,0 shows a 1-2-1 along the third row.
WALL = "... ... *.* ... .*."


def played(rows, *actions):
    """The first action is an `Open` of the start cell. A number is a wait, in milliseconds."""
    x, y = actions[0].cell
    game = game_on(rows, start_x=x, start_y=y)
    for action in actions:
        (game.advance if isinstance(action, int) else game.apply)(action)
    return game


def reviewed(rows, *actions):
    return review(played(rows, *actions).record())


@pytest.mark.parametrize(
    ("actions", "verdict", "kind", "better", "risk"),
    [
        ([Open((1, 2))], "best", "", None, 0),
        ([Open((2, 4))], "mistake", "missed-1-2-1", "open 1,2", 1 / 6),
        ([Open((1, 4))], "mistake", "missed-1-2-1", "open 1,2", 1 / 6),
        ([Open((0, 2))], "blunder", "missed-1-2-1", "open 1,2", 1),
        ([Mark((0, 2))], "best", "", None, None),
        ([Mark((1, 2))], "mistake", "wrong-flag", "open 1,2", None),
        ([Mark((1, 4))], "inaccuracy", "unproven-flag", "open 1,2", None),
        ([Mark((1, 2)), Mark((1, 2))], "good", "", None, None),
        ([Mark((0, 2)), Chord((0, 1))], "best", "", None, 0),
        ([Mark((1, 2)), Chord((0, 1))], "blunder", "unsafe-chord", "mark 1,2", 1),
        ([Mark((0, 2)), Open((2, 4))], "mistake", "missed-counting", "open 1,2", 1 / 6),
    ],
)
def test_verdicts(actions, verdict, kind, better, risk):
    last = reviewed(WALL, Open((0, 0)), *actions).moments[-1]
    assert (last.verdict, last.kind, last.better) == (verdict, kind, better)
    assert (last.action, last.facts["risk"]) == (str(actions[-1]), risk)


def test_with_no_safe_cell_the_safest_guess_is_forced_and_a_much_riskier_one_is_a_fault():
    rows, start = "..*.........*...", Open((1, 0))
    safest, risky = (reviewed(rows, start, Open((x, 0))) for x in (15, 0))
    assert (safest.moments[-1].verdict, safest.accuracy) == (Verdict.FORCED, 100)
    assert (risky.moments[-1].verdict, risky.moments[-1].kind) == ("mistake", "missed-best-guess")
    assert "a risk of 50%, and another only 8%" in str(risky.moments[-1].reason)


def test_far_from_the_numbers_a_corner_is_a_better_guess_than_the_middle():
    rows = " ".join([".*....", *["......"] * 3, "..*...", "......"])
    middle, corner = (reviewed(rows, Open((0, 0)), Open(c)).moments[-1] for c in ((4, 4), (5, 5)))
    assert (middle.verdict, middle.better, corner.verdict) == ("good", "open 5,5", "forced")
    assert middle.facts["risk"] == corner.facts["risk"]


def test_a_fatal_forced_guess_is_shown_but_is_no_fault():
    found = reviewed("*..", Open((1, 0)), Open((0, 0)))
    [moment] = found.key_moments
    assert (moment.verdict, found.accuracy, found.fault_counts) == (Verdict.FORCED, 100, {})
    assert "nothing could prove" in str(moment.reason)
    assert str(found.remark) == "You guessed once, and your chance of surviving was 50%."


def test_the_fatal_click_comes_first_with_the_numbers_that_proved_its_mine():
    found = reviewed(WALL, Open((0, 0)), Mark((1, 2)), Open((2, 2)))
    fatal, flag = found.key_moments
    assert (fatal.action, flag.action) == ("open 2,2", "mark 1,2")
    assert fatal.evidence.proof.numbers == 0b111_000
    assert "no part" in str(found.remark)


def test_luck_is_the_chance_of_surviving_every_guess():
    found = reviewed("..*..*......", Open((1, 0)), Open((0, 0)), Open((11, 0)))
    assert [moment.facts["risk"] for moment in found.moments] == [0, 1 / 2, 1 / 9]
    assert "2 times, and your chance of surviving them all was 44%" in str(found.remark)


def test_the_first_click_is_a_guess_only_on_a_given_board_with_no_start():
    blind, dealt = game_on("*..."), Mines(Options("classic"))
    for game, risk in ((blind, 0.25), (dealt, 0)):
        game.apply(Open((1, 0)))
        [moment] = review(game.record()).moments
        assert (moment.facts["risk"], moment.credit) == (risk, None)


def test_a_long_pause_is_marked_with_the_deduction_that_was_there():
    found = reviewed(WALL, Open((0, 0)), 8000, Mark((0, 2)), 4000, Mark((2, 2)), 9000, Open((1, 2)))
    [pause] = found.key_moments
    assert (pause.kind, pause.facts["pause_ms"], pause.facts["pattern"]) == ("pause", 8000, "1-2-1")
    assert found.accuracy == 100


def test_presses_and_releases_are_one_moment_for_each_decision():
    left, right = Button.LEFT, Button.RIGHT
    wasted = [Press(left, (0, 1)), Release(left, (0, 1)), Press(left, (1, 2)), Release(left, None)]
    flag_and_chord = [Press(right, (0, 2)), Press(left, (0, 1)), Release(left, (0, 1))]
    found = reviewed(WALL, Open((0, 0)), *wasted, *flag_and_chord, Release(right, (0, 1)))
    assert [moment.action for moment in found.moments] == ["open 0,0", "mark 0,2", "chord 0,1"]


def test_a_game_gets_the_same_verdicts_after_conversion_to_mouse_events():
    recording = careless_game(Options("classic"), 3).record()
    ours, converted = (
        [(moment.action, moment.verdict) for moment in review(each).moments]
        for each in (recording, evf.read(evf.write(recording)))
    )
    assert ours == converted


def test_other_hidden_mines_change_no_verdict():
    def judged(recording):
        moments = review(recording).moments
        return [(m.action, m.verdict, m.better, m.reason, m.credit, m.facts) for m in moments]

    endings = set()
    for seed in range(40):
        whole = careless_game(TINY_BOARD, seed).record()
        recording = replace(whole, actions=whole.actions[: 2 + seed % 5])
        before = play_through(Mines, replace(recording, actions=recording.actions[:-1])).observe()
        for mines in Rng(seed).sample(fitting := all_layouts(before), min(3, len(fitting))):
            start = recording.start | {"board": str(Board.from_cells(4, 3, mines))}
            other = replace(recording, start=start)
            assert judged(other) == judged(recording)
            endings.add(
                (play_through(Mines, other).outcome, play_through(Mines, recording).outcome)
            )
    assert {("lost", "playing"), ("playing", "lost")} <= endings


@pytest.mark.parametrize(
    ("options", "oracle", "games"),
    [(TINY_BOARD, brute_force_odds, 60), (Options("opening", mines=15), ms_toollib_odds, 20)],
)
def test_all_that_a_review_says_is_true(options, oracle, games):
    kinds = set()
    for seed in range(games):
        recording = careless_game(options, seed).record()
        for seen, moment in with_positions(recording, review(recording).moments):
            check_moment(seen, moment, oracle(seen))
            kinds.add(moment.kind)
    assert {"missed-counting", "wrong-flag", "unsafe-chord", "pause"} <= kinds
    assert kinds - {""} <= set(MinesJudge.KINDS)


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_buttons_and_marks_is_reviewed_truly(seed):
    recording = fumble(seed, preflags=seed % 2, turns=40).record()
    for seen, moment in with_positions(recording, review(recording).moments):
        check_moment(seen, moment, ms_toollib_odds(seen))


def test_a_position_too_hard_to_count_is_no_fault(monkeypatch):
    def too_hard(_position, _budget):
        raise OverBudgetError

    monkeypatch.setattr(Position, "count", too_hard)
    found = reviewed(WALL, Open((0, 0)), Mark((0, 4)), Open((2, 4)), Open((0, 2)))
    assert [moment.verdict for moment in found.moments] == ["best", "good", "good", "blunder"]
    assert (found.moments[2].facts["risk"], "too hard" in str(found.remark)) == (None, True)


def test_the_solver_makes_no_fault():
    for seed in range(6):
        game = play_with_bot(Mines(Options("classic", mines=18), seed))
        assert review(game.record()).fault_counts == {}


def test_an_imported_replay_is_reviewed(samples):
    found = review(avf.read((samples / "mines/expert-lost.avf").read_bytes()))
    assert found.key_moments[0] is found.moments[-1]
    assert found.moments[-1].facts["risk"] > 0


def test_a_retry_goes_on_past_a_sound_flag():
    tried = reviewed(WALL, Open((0, 0)), Open((2, 4))).moments[-1]
    game, judge, answers = played(WALL, Open((0, 0))), MinesJudge(), []
    for action in (Mark((0, 2)), Chord((0, 1))):
        before, events = game.observe(), game.apply(action)
        step = Step(60_000, game.action_count - 1, before, action, events, game.observe())
        answers.append(finish(judge.see_retry(step, tried)))
    assert (answers[0], answers[1].verdict, answers[1].kind) == (None, Verdict.BEST, "")
