"""Chomp's rules, bots, judge and file formats, as the shared code uses them."""

from functools import partial

from gridcade.core.bots import random_bot as any_legal_action
from gridcade.core.kit import Kit
from gridcade.core.rng import Rng
from gridcade.games.chomp.bots import Autopilot, EverySeat, random_bot, summarise
from gridcade.games.chomp.catalogue import RANDOM_MAZE
from gridcade.games.chomp.formats import FORMATS
from gridcade.games.chomp.game import Chomp
from gridcade.games.chomp.options import Options
from gridcade.games.chomp.review.judge import ChompJudge
from gridcade.games.chomp.turns.bots import also_by_turns, autopilot

DAILY_LEVELS = 3
SIMULATION_CAP_MS = 10 * 60_000


def daily_options(_rng: Rng) -> Options:
    return Options(maze=RANDOM_MAZE, levels=DAILY_LEVELS)


def without_searched_tiles(action: str) -> str:
    return action.partition(" ")[0]


KIT = Kit(
    game_type=Chomp,
    bots={
        "autopilot": also_by_turns(partial(EverySeat, Autopilot), lambda _rng: autopilot),
        "random": also_by_turns(partial(EverySeat, random_bot), any_legal_action),
    },
    formats=FORMATS,
    daily_options=daily_options,
    simulation_cap_ms=SIMULATION_CAP_MS,
    summarise=summarise,
    judge=ChompJudge,
    bare_action=without_searched_tiles,
)
