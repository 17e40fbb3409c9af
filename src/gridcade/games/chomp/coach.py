"""What the coach shows: each ghost's mind, and a safe way to go."""

from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.ghost import Ghost, GhostState, home_of
from gridcade.games.chomp.hunting import open_exits
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import Route, plan_route
from gridcade.games.chomp.stage import Stage

__all__ = ["Forecast", "GhostMode", "Route", "forecast", "safe_route"]

FORECAST_TILES = 16


class GhostMode(StrEnum):
    WAITING = "waiting"
    LEAVING = "leaving"
    SCATTER = "scatter"
    CHASE = "chase"
    FRIGHTENED = "frightened"
    EATEN = "eaten"


@dataclass(frozen=True)
class Forecast:
    mode: GhostMode
    #: It may lie in a wall or outside the maze. None if the ghost is heading nowhere special.
    target: Tile | None
    #: The tiles whose centres the ghost will pass next, if the player stays put. It ends where
    #: chance takes over. Two tiles in a row are neighbours except where a tunnel wraps.
    path: tuple[Tile, ...]
    #: Ticks of play left in this mode; None if no clock ends it.
    ticks_left: int | None


def forecast(observation: Observation, tiles: int = FORECAST_TILES) -> tuple[Forecast, ...]:
    """One forecast for each ghost, with a path of at most `tiles`."""
    stage = observation.imagine(Rng(0))
    return tuple(_forecast(stage, ghost, tiles) for ghost in stage.ghosts)


def safe_route(observation: Observation) -> Work[Route]:
    """The hint: a way towards food that the ghosts will not cut off."""
    return plan_route(observation.imagine(Rng.for_purpose("chomp hint")))


def _forecast(stage: Stage, ghost: Ghost, tiles: int) -> Forecast:
    if ghost.state is GhostState.EATEN:
        home = home_of(stage.maze, ghost.index)
        path = _signposted_path(stage, ghost, home)
        return Forecast(GhostMode.EATEN, home, path[:tiles], ghost.rest_ticks or None)
    if ghost.state is GhostState.ROAMING:
        path = _roaming_path(stage, ghost, tiles)
    elif ghost.state is GhostState.LEAVING:
        path = _signposted_path(stage, ghost, None)[:tiles]
    else:
        path = ()
    if ghost.frightened:
        return Forecast(GhostMode.FRIGHTENED, None, path, stage.fright_ticks_left)
    if ghost.state is not GhostState.ROAMING:
        return Forecast(GhostMode(ghost.state.value), None, path, None)
    mode = GhostMode.CHASE if stage.is_chasing(ghost) else GhostMode.SCATTER
    ticks_left = None if stage.is_enraged(ghost) else stage.wave_ticks_left
    if ticks_left is not None:
        ticks_left += stage.fright_ticks_left  # The waves wait while others are frightened.
    return Forecast(mode, stage.target_of(ghost, _next_centre(stage, ghost)), path, ticks_left)


def _next_centre(stage: Stage, ghost: Ghost) -> Tile:
    if ghost.along < 0 or ghost.rest_ticks:
        return ghost.tile
    return stage.paths.door_exits[ghost.tile][ghost.direction]


def _signposted_path(stage: Stage, ghost: Ghost, home: Tile | None) -> tuple[Tile, ...]:
    """To `home`, or else out of the house."""
    signposts = stage.paths.way_out if home is None else stage.paths.way_to(home)
    path = [_next_centre(stage, ghost)]
    while path[-1] in signposts:
        path.append(stage.paths.door_exits[path[-1]][signposts[path[-1]]])
    return tuple(path)


def _roaming_path(stage: Stage, ghost: Ghost, tiles: int) -> tuple[Tile, ...]:
    path = [_next_centre(stage, ghost)]
    heading = ghost.direction.opposite if ghost.must_reverse else ghost.next_exit
    exits = stage.paths.exits
    while len(path) < tiles and heading in exits[path[-1]]:
        tile = exits[path[-1]][heading]
        path.append(tile)
        if ghost.frightened and len(open_exits(stage.maze, tile, heading, hunting=False)) > 1:
            break
        heading = ghost.choose_exit(stage, tile, heading)
    return tuple(path)
