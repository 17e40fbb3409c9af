"""Minesweeper's rules, bots, judge and file formats, as the shared code uses them."""

from gridcade.core.game import HOUR_MS
from gridcade.core.kit import Kit
from gridcade.core.rng import Rng
from gridcade.games.mines.bots import random_bot, solver_bot
from gridcade.games.mines.formats import FORMATS
from gridcade.games.mines.game import Mines
from gridcade.games.mines.judge import MinesJudge
from gridcade.games.mines.options import PRESETS, Options

_DAILY_PRESET = "intermediate"


def daily_options(rng: Rng) -> Options:
    """A no-guess board with a marked start away from the edges."""
    width, height, _ = PRESETS[_DAILY_PRESET]
    x, y = 2 + rng.below(width - 4), 2 + rng.below(height - 4)
    return Options(preset=_DAILY_PRESET, start_x=x, start_y=y)


KIT = Kit(
    game_type=Mines,
    bots={"solver": solver_bot, "random": random_bot},
    formats=FORMATS,
    daily_options=daily_options,
    simulation_cap_ms=HOUR_MS,
    judge=MinesJudge,
)
