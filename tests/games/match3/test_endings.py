"""The moment at which a level is won, and what it earns."""

import pytest

from gridcade.games import IllegalActionError
from tests.games.match3.boards import game_on, swap

# Two swaps far apart. The one on the left clears three reds, for 60 points.
TWO_MOVES = "GBYOGPY/YORBYOP/RRGPBGO/OGBYOPB/PYOGBBW"
LEFT, RIGHT = swap("c2>c3"), swap("g4>g5")


@pytest.mark.parametrize(("goal", "is_taken"), [("red = 3", False), ("red = 4", True)])
def test_once_the_goals_are_met_the_last_cascade_takes_no_swap(goal, is_taken):
    game = game_on(TWO_MOVES, goal, "seconds = 10\nkinds = 7", seed=1)
    game.apply(LEFT)
    game.advance(200)
    assert (game.goals[0].done, game.is_still, game.is_over) == (3, False, False)
    assert game.is_legal(RIGHT) == bool(game.observe().legal_actions) == is_taken


def test_a_level_of_moves_takes_no_swap_after_the_one_that_wins_it():
    game = game_on(TWO_MOVES, "red = 3", "moves = 5\nkinds = 7", seed=1)
    game.apply(LEFT)
    assert (game.won, game.legal_actions()) == (True, ())
    with pytest.raises(IllegalActionError):
        game.apply(RIGHT)


def test_a_star_is_earned_at_exactly_its_score():
    level = game_on(TWO_MOVES, "red = 3", "moves = 5\nkinds = 7\nstars = [100, 200]").level
    assert [level.stars_for(score) for score in (99, 100, 199, 200)] == [1, 2, 2, 3]
