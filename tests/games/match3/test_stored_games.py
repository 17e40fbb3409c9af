"""Recordings made earlier keep their results, and damaged data is refused."""

import copy
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.bots import take_turn
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games.match3 import Match3, Options
from gridcade.games.match3.campaign import level_text
from gridcade.games.match3.coach import best_swap

RECORDINGS = Path(__file__).parent / "recordings"
RESULTS = {
    "campaign-finale": ("won", 71860, 21),
    "campaign-clock": ("won", 132180, 36),
    "classic-left": ("won", 1020, 28),
    "timed": ("ended", 39520, 122),
    "zen": ("ended", 29440, 40),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_stored_recording_keeps_its_result(name):
    game = play_through(
        Match3, Recording.from_bytes((RECORDINGS / f"{name}.gridcade").read_bytes())
    )
    assert (game.outcome, game.score, game.action_count) == RESULTS[name]


def test_a_recording_plays_its_own_level_whatever_the_campaign_now_holds():
    recording = replace(Match3(Options(level=1)).record(), start={"level": level_text(9)})
    assert Match3.at_start_of(recording).board == Match3(Options(level=9)).board


@pytest.mark.parametrize("start", [{}, {"level": 3}, {"level": "grid = 1"}])
def test_a_recording_with_a_damaged_start_is_refused(start):
    with pytest.raises(FormatError):
        Match3.at_start_of(replace(Match3().record(), start=start))


@cache
def snapshot_in_mid_play(level):
    game = Match3(Options(level=level), seed=4)
    take_turn(game, best_swap)
    game.apply(game.legal_actions()[0])
    return game.snapshot()


def places_in(data):
    """Every (container, key) in nested lists and dicts."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places_in(value)


@settings(max_examples=400)
@given(
    st.sampled_from([44, 60]),
    st.integers(0, 10**6),
    st.sampled_from([None, -1, 0, 3, 9, 10**30, 1.5, True, "", "prism", "lock", [], [1, 2], {}]),
)
def test_a_damaged_snapshot_is_refused_or_plays_on(level, place, junk):
    snapshot = copy.deepcopy(snapshot_in_mid_play(level))
    places = list(places_in(snapshot["state"]))
    container, key = places[place % len(places)]
    container[key] = junk
    with suppress(GridcadeError):
        game = Match3.restore(snapshot)
        for _ in range(3):
            if not game.is_over:
                take_turn(game, best_swap)
        assert Match3.restore(game.snapshot()).board == game.board


def test_a_snapshot_with_more_moves_than_the_limit_is_refused():
    snapshot = copy.deepcopy(snapshot_in_mid_play(60))
    snapshot["recording"]["actions"] = ["0 0,0>0,1"] * 99
    with pytest.raises(FormatError, match="past its limit"):
        Match3.restore(snapshot)
