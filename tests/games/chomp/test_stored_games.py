"""Recordings made under rules version 1 must come out the same for ever."""

from pathlib import Path

import pytest

from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games.chomp import Chomp

RECORDINGS = Path(__file__).parent / "recordings"


@pytest.mark.parametrize(
    ("name", "outcome", "score", "level", "ticks"),
    [
        ("arcade-won", "won", 12120, 2, 9982),
        ("arcade-keys", "lost", 790, 4, 2684),
        ("classic-won", "won", 230, 2, 6115),
        ("classic-keys", "lost", 37, 1, 2364),
    ],
)
def test_a_stored_game_plays_to_its_result(name, outcome, score, level, ticks):
    game = play_through(Chomp, Recording.from_bytes((RECORDINGS / f"{name}.gridcade").read_bytes()))
    assert (game.outcome, game.score, game.level, game.ticks) == (outcome, score, level, ticks)
