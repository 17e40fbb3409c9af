"""Match-3's rules, bots, judge and file formats, as the shared code uses them."""

from gridcade.core.bots import random_bot
from gridcade.core.kit import Kit
from gridcade.core.rng import Rng
from gridcade.games.match3.bots import coach_bot, expert_bot, learner_bot, summarise
from gridcade.games.match3.campaign import LAST_LEVEL
from gridcade.games.match3.endless.survey import AIMS
from gridcade.games.match3.formats import FORMATS
from gridcade.games.match3.game import BOT_MOVE_MS, Match3
from gridcade.games.match3.judge import Match3Judge
from gridcade.games.match3.options import Options

#: Zen never ends, so a simulation stops it here.
SIMULATED_MOVES = 500
_FIRST_DAILY_LEVEL = 1001
#: How many levels of each tooth of the sawtooth may be a daily game.
_EASIER_LEVELS = 3


def daily_options(rng: Rng) -> Options:
    """An endless level far down the road, and none of the hard ones."""
    tooth = rng.choice(range(_FIRST_DAILY_LEVEL, LAST_LEVEL, len(AIMS)))
    return Options(daily=tooth + rng.below(_EASIER_LEVELS))


KIT = Kit(
    game_type=Match3,
    bots={"coach": coach_bot, "expert": expert_bot, "learner": learner_bot, "random": random_bot},
    formats=FORMATS,
    daily_options=daily_options,
    simulation_cap_ms=SIMULATED_MOVES * BOT_MOVE_MS,
    summarise=summarise,
    judge=Match3Judge,
    strongest_bot="expert",
)
