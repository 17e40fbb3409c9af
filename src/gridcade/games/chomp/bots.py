"""Bots that play from what shows, and the figures by which their games are compared."""

from gridcade.core.bots import Bot
from gridcade.core.data import Data
from gridcade.core.rng import Rng
from gridcade.games.chomp.actions import Steer
from gridcade.games.chomp.autopilot import Autopilot
from gridcade.games.chomp.observation import Observation


def autopilot_bot(rng: Rng) -> Bot[Observation, Steer]:
    return Autopilot(rng)


def random_bot(rng: Rng) -> Bot[Observation, Steer]:
    """Steers any way at all, about four times a second."""
    return lambda observation: None if rng.below(5) else rng.choice(observation.legal_actions)


def summarise(games: list[Data]) -> Data:
    if not games:
        return {}
    return {
        "first_level_clear_rate": sum(game["levels_cleared"] > 0 for game in games) / len(games),
        "median_level": sorted(game["level"] for game in games)[(len(games) - 1) // 2],
    }
