"""Play against the clock, where steps take time and overlap."""

import pytest

from gridcade.core.errors import IllegalActionError
from gridcade.core.recording import Outcome
from gridcade.games.match3 import BonusBegan, Cleared, Fell, Finished, Match3, Options, Swapped
from tests.games.match3.boards import cell, cells, game_on, only, swap

# Two swaps far apart: c2>c3 on the left, and g4>g5 on the right.
TWO_MOVES = "GBYOGPY/YORBYOP/RRGPBGO/OGBYOPB/PYOGBBW"
LEFT, RIGHT = swap("c2>c3"), swap("g4>g5")


def timed(goal="score = 999999", grid=TWO_MOVES):
    return game_on(grid, goal, "seconds = 10\nkinds = 7", seed=1)


def test_each_step_begins_when_the_one_before_it_has_lasted_its_time():
    game = timed()
    event, kinds = game.apply(LEFT)[0], []
    while event:
        kinds.append(type(event))
        assert game.advance(event.duration_ms - 1) == []
        event = next(iter(game.advance(1)), None)
    assert kinds == [Swapped, Cleared, Fell]
    assert (game.is_still, game.score, game.time_ms) == (True, 60, 150 + 200 + 120)


def test_a_match_and_the_pieces_above_it_are_busy():
    game = timed()
    game.apply(LEFT)
    assert game.busy_cells == cells("a3 b3 c3 c2")
    game.advance(150)
    assert game.busy_cells == cells("a1 b1 c1 a2 b2 c2 a3 b3 c3")
    assert (game.can_move(cell("a1")), game.can_move(cell("d1"))) == (False, True)


@pytest.mark.parametrize("wait_ms", [0, 100, 200, 400])
def test_a_swap_is_taken_while_other_pieces_move(wait_ms):
    game = timed()
    events = game.apply(LEFT) + game.advance(wait_ms)
    assert not game.is_still
    events += game.apply(RIGHT) + game.advance(2000)
    assert [step.cascade for step in only(events, Cleared)][:2] == [1, 1]
    assert game.record().actions[1] == (wait_ms, "6,3>6,4")


def test_pieces_in_motion_take_no_swap():
    game = timed()
    game.apply(LEFT)
    with pytest.raises(IllegalActionError):
        game.apply(LEFT)


def test_a_swap_still_counts_when_a_gap_opens_beneath_it():
    game = timed(grid="GBRO/RRGB/OYPG/YGBP/BBOY")
    game.apply(swap("c4>c5"))
    game.advance(100)
    game.apply(swap("c1>c2"))
    steps = only(game.advance(150), Cleared)
    assert [set(step.matches[0].cells) for step in steps] == [cells("a5 b5 c5"), cells("a2 b2 c2")]


def test_a_swap_in_the_last_moment_runs_to_its_end_but_no_later_one_is_taken():
    game = timed("red = 3")
    game.advance(9999)
    game.apply(LEFT)
    game.advance(1)
    assert (game.time_left_ms, game.legal_actions(), game.is_over) == (0, (), False)
    assert only(game.advance(5000), BonusBegan) == [BonusBegan(0)]
    assert (game.won, game.time_ms) == (True, 9999 + 470)


def test_spare_time_is_paid_as_spare_moves():
    game = timed("red = 3")
    game.apply(LEFT)
    assert only(game.advance(1000), BonusBegan) == [BonusBegan(3)]


def test_the_countdown_loses_a_level_and_merely_ends_timed_mode():
    level, free = timed(), Match3(Options(mode="timed"))
    assert (level.advance(10**6), level.time_ms) == ([Finished(Outcome.LOST)], 10_000)
    assert (free.advance(10**6), free.time_ms) == ([Finished(Outcome.ENDED)], 90_000)
