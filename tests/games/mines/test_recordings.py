"""Stored recordings keep their results."""

from pathlib import Path

import pytest

from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games.mines import Mines

HERE = Path(__file__).parent
#: The outcome, solved 3BV, time in ms, and left, right and chord clicks.
RESULTS = {
    "no-guess": ("won", 19, 4200, 22, 0, 0),
    "opening": ("won", 61, 17800, 90, 0, 0),
    "classic-mouse": ("lost", 13, 19211, 20, 28, 30),
    "classic-mixed": ("lost", 4, 15680, 13, 15, 23),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_stored_recording_keeps_its_result(name):
    raw = (HERE / "recordings" / f"{name}.gridcade").read_bytes()
    game = play_through(Mines, Recording.from_bytes(raw))
    assert (game.outcome, game.score, game.play_time_ms, *game.clicks) == RESULTS[name]
