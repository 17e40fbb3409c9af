"""Match-3's rules, bots, judge and file formats, as the shared code uses them."""

from gridcade.core.kit import Kit
from gridcade.core.rng import Rng
from gridcade.games.match3.bots import coach_bot, expert_bot, learner_bot, random_bot, summarise
from gridcade.games.match3.formats import FORMATS
from gridcade.games.match3.game import BOT_MOVE_MS, Match3
from gridcade.games.match3.judge import Match3Judge
from gridcade.games.match3.options import Options

#: Zen never ends, so a simulation stops it here.
SIMULATED_MOVES = 500


def daily_options(_rng: Rng) -> Options:
    return Options(mode="timed")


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
