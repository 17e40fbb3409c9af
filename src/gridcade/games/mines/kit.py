"""Minesweeper's rules, bots, judge and file formats, as the shared code uses them."""

from gridcade.core.bots import random_bot
from gridcade.core.game import HOUR_MS
from gridcade.core.kit import Kit
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng
from gridcade.games.mines.actions import Open
from gridcade.games.mines.bots import solver_bot
from gridcade.games.mines.events import Opened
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


def plain_moves(recording: Recording) -> Recording:
    """Only the cells that the player's clicks and chords opened: no flag and no mouse button."""
    played, plain = Mines.at_start_of(recording), Mines.at_start_of(recording)
    for _action, events in played.follow(recording, step_ms=played.max_duration_ms):
        clicked = (cell for each in events if isinstance(each, Opened) for cell in each.waves[0])
        for action in filter(plain.is_legal, map(Open, clicked)):
            plain.apply(action)
    return plain.record()


KIT = Kit(
    game_type=Mines,
    bots={"solver": solver_bot, "random": random_bot},
    formats=FORMATS,
    daily_options=daily_options,
    simulation_cap_ms=HOUR_MS,
    judge=MinesJudge,
    plain_moves=plain_moves,
)
