"""Recordings made under rules version 1 must come out the same for ever."""

import pytest

from gridcade.core.playback import play_through
from gridcade.games.chomp import Chomp
from tests.games.chomp.helpers import stored


@pytest.mark.parametrize(
    ("name", "outcome", "score", "level", "ticks"),
    [
        ("arcade-won", "won", 12120, 2, 9982),
        ("arcade-keys", "lost", 790, 4, 2684),
        ("classic-won", "won", 230, 2, 6115),
        ("classic-keys", "lost", 37, 1, 2364),
        ("together", "won", 4340, 1, 2840),
        ("rush", "ended", 29880, 1, 10920),
        ("rush-together", "ended", 11410, 1, 2700),
        ("duel", "lost", 4400, 1, 11760),
    ],
)
def test_a_stored_game_plays_to_its_result(name, outcome, score, level, ticks):
    game = play_through(Chomp, stored(name))
    assert (game.outcome, game.score, game.level, game.ticks) == (outcome, score, level, ticks)
