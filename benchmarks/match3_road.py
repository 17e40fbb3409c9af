"""Match-3's endless levels: how near they come to their aim, and what making one costs."""

import gc
import time
from array import array
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from benchmarks.figure import Figure, percentile
from gridcade.games.match3.campaign import LAST_LEVEL, LEVEL_COUNT, prepare_level
from gridcade.games.match3.endless.survey import aim_of
from tools.campaign_chart import FIRST_SEED, GAMES, win_rate

#: A hundred levels along the whole road, twenty from each place in the sawtooth.
LEVELS = range(LEVEL_COUNT + 1, LAST_LEVEL, 99)[:100]
COACH_GAMES = 30
TOLERANCE, SHARE_WITHIN, LOWEST_RATE, MOST_COACH_GAMES = 15, 0.9, 15, 60
FRAME_MS = 16


class Measured(NamedTuple):
    #: An array, since the collector would walk a list of them, and so lengthen a slice.
    slices_ms: Sequence[float]
    coach_game_ms: float
    #: The learner's win rate and its aim, in percent.
    rate: float
    aim: int


def measure(quick: bool) -> list[Figure]:
    gc.freeze()  # As the window and the page do once they have started.
    levels = [_measure(n, 20 if quick else GAMES) for n in (LEVELS[:5] if quick else LEVELS)]
    misses = [level.rate - level.aim for level in levels]
    within = sum(abs(miss) <= TOLERANCE for miss in misses)
    lowest = min(level.rate for level in levels)
    costs = [sum(level.slices_ms) / level.coach_game_ms for level in levels]
    making_ms = median(sum(level.slices_ms) for level in levels)
    slices_ms = [each for level in levels for each in level.slices_ms]
    return [
        Figure(
            name=f"Endless levels where the learner wins within {TOLERANCE} points of the aim",
            ours=f"{within} of {len(levels)} (mean miss {mean(misses):+.1f})",
            goal=f"{SHARE_WITHIN:.0%}",
            met=within >= SHARE_WITHIN * len(levels),
        ),
        Figure(
            name="Endless levels, the learner's lowest win rate",
            ours=f"{lowest:.1f}%",
            goal=f"{LOWEST_RATE}% or more",
            met=lowest >= LOWEST_RATE,
        ),
        Figure(
            name="Making an endless level, in the coach's games on it",
            ours=f"median {median(costs):.0f} ({making_ms:.0f} ms), most {max(costs):.0f}",
            goal=f"at most {MOST_COACH_GAMES}",
            met=max(costs) <= MOST_COACH_GAMES,
        ),
        Figure(
            name="Making an endless level, one slice",
            ours=f"p99 {percentile(slices_ms, 99):.2f} ms, longest {max(slices_ms):.1f} ms",
            goal=f"within a frame of {FRAME_MS} ms",
            met=max(slices_ms) < FRAME_MS,
        ),
    ]


def _measure(number: int, games: int) -> Measured:
    """In CPU time. Each level has seeds of its own, so that no luck is shared between levels."""
    marks = [time.process_time()]
    marks += (time.process_time() for _ in prepare_level(number))
    marks.append(time.process_time())
    seeds = range(FIRST_SEED * number, FIRST_SEED * number + games)
    win_rate(number, "coach", seeds[:COACH_GAMES])
    coach_game_ms = 1000 * (time.process_time() - marks[-1]) / len(seeds[:COACH_GAMES])
    slices_ms = array("d", (1000 * (end - start) for start, end in pairwise(marks)))
    return Measured(
        slices_ms, coach_game_ms, 100 * win_rate(number, "learner", seeds), aim_of(number)
    )
