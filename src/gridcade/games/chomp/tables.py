"""Arcade and classic: two tables of rules for the one engine.

The arcade's figures are those of the 1980 game at its factory settings, as The Pac-Man Dossier
gives them. docs/chomp.md lists where we depart from it on purpose.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from gridcade.games.chomp.geometry import TICKS_PER_SECOND

T = TypeVar("T")

LIVES = 3
#: What two eaters share.
LIVES_TOGETHER = 5
EYES_SPEED = 160
HOUSE_SPEED = 40
ELROY_SPEED_GAIN = 5
FLASH_TICKS = 14
FLASHING_TICKS = 128
FRUIT_SHORTEST_TICKS = 9 * TICKS_PER_SECOND
FRUIT_LONGEST_TICKS = 10 * TICKS_PER_SECOND
CLASSIC_TOP_STEP = 6

#: Every count of dots below is for a maze of this many, and is scaled to the maze in play.
ARCADE_DOTS = 244
FRUIT_DOTS = (70, 170)
#: By personality: the dot after a death on which that ghost's turn comes to leave the house.
DOTS_AFTER_DEATH = (0, 7, 17, 32)


class Fruit(Enum):
    """Its value is its points."""

    CHERRIES = 100
    STRAWBERRY = 300
    PEACH = 500
    APPLE = 700
    GRAPES = 1000
    ROCKET = 2000
    BELL = 3000
    KEY = 5000


class Speeds(NamedTuple):
    """In per cent of the arcade's full speed, which is steps a tick."""

    player: int
    energized: int
    ghost: int
    frightened: int
    tunnel: int


@dataclass(frozen=True)
class Rules:
    """The rules of one mode at one difficulty."""

    speeds: Speeds
    fright_ticks: int
    #: Scatter and chase in turn, scatter first. After the last, chase has no end.
    wave_ticks: tuple[int, ...]
    #: By personality: the dots that a ghost waits for in the house.
    house_dots: tuple[int, ...]
    #: A ghost also leaves when no dot has been eaten for this long.
    house_ticks: int
    dot_points: int
    pellet_points: int
    #: For each ghost eaten on one pellet; the last figure repeats.
    ghost_points: tuple[int, ...]
    dot_pause_ticks: int = 0
    pellet_pause_ticks: int = 0
    #: At each of these counts of dots left, Blinky gains `ELROY_SPEED_GAIN`.
    elroy_dots: tuple[int, ...] = ()
    fruit: Fruit | None = None
    extra_life_score: int | None = None
    dots_on_straights: bool = True
    #: How long play stands still when a ghost is eaten.
    ghost_eaten_ticks: int = TICKS_PER_SECOND


def _ticks(*seconds: int) -> tuple[int, ...]:
    return tuple(TICKS_PER_SECOND * each for each in seconds)


# Each table's keys are the levels from which its values apply.
_SPEEDS = {
    1: Speeds(player=80, energized=90, ghost=75, frightened=50, tunnel=40),
    2: Speeds(player=90, energized=95, ghost=85, frightened=55, tunnel=45),
    5: Speeds(player=100, energized=100, ghost=95, frightened=60, tunnel=50),
    21: Speeds(player=90, energized=90, ghost=95, frightened=60, tunnel=50),
}
_FRIGHT_TICKS = dict(enumerate(_ticks(6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0), 1))
_WAVE_TICKS = {
    1: _ticks(7, 20, 7, 20, 5, 20, 5),
    2: (*_ticks(7, 20, 7, 20, 5, 1033), 1),
    5: (*_ticks(5, 20, 5, 20, 5, 1037), 1),
}
_HOUSE_DOTS = {1: (0, 0, 30, 60), 2: (0, 0, 0, 50), 3: (0, 0, 0, 0)}
_HOUSE_TICKS = {1: 240, 5: 180}
_ELROY_DOTS = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}
_FRUIT = dict(zip((1, 2, 3, 5, 7, 9, 11, 13), Fruit, strict=True))


def arcade_rules(level: int) -> Rules:
    def at_level(table: Mapping[int, T]) -> T:
        return table[max(first for first in table if first <= level)]

    return Rules(
        speeds=at_level(_SPEEDS),
        fright_ticks=at_level(_FRIGHT_TICKS),
        wave_ticks=at_level(_WAVE_TICKS),
        house_dots=at_level(_HOUSE_DOTS),
        house_ticks=at_level(_HOUSE_TICKS),
        dot_points=10,
        pellet_points=50,
        ghost_points=(200, 400, 800, 1600),
        dot_pause_ticks=1,
        pellet_pause_ticks=3,
        elroy_dots=(at_level(_ELROY_DOTS), at_level(_ELROY_DOTS) // 2),
        fruit=at_level(_FRUIT),
        extra_life_score=10_000,
    )


def classic_rules(speed_step: int) -> Rules:
    """At the top step the ghosts are just as fast as the player, who still gains on corners."""
    ghost = 50 + 5 * speed_step
    return Rules(
        speeds=Speeds(player=80, energized=80, ghost=ghost, frightened=45, tunnel=40),
        fright_ticks=5 * TICKS_PER_SECOND,
        wave_ticks=_WAVE_TICKS[1],
        house_dots=_HOUSE_DOTS[1],
        house_ticks=_HOUSE_TICKS[1],
        dot_points=1,
        pellet_points=5,
        ghost_points=(10,),
        dots_on_straights=False,
    )


def next_speed_step(speed_step: int, score: int) -> int:
    """Classic's speed step once a maze is cleared."""
    return min(speed_step + (score > 200 * speed_step), CLASSIC_TOP_STEP)


@lru_cache(maxsize=16)
def scale_dots(arcade_counts: tuple[int, ...], maze_dots: int) -> tuple[int, ...]:
    """The same shares of a maze with `maze_dots`, rounded up so that only none means none."""
    return tuple(-(-count * maze_dots // ARCADE_DOTS) for count in arcade_counts)
