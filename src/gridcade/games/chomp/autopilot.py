"""The bots that come with the game."""

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp.actions import Steer
from gridcade.games.chomp.coach import safe_route
from gridcade.games.chomp.observation import Observation


class Autopilot:
    """Follows the coach's route."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def __call__(self, observation: Observation) -> Work[Steer | None]:
        route = yield from safe_route(observation)
        return None if route.direction is observation.player.direction else Steer(route.direction)
