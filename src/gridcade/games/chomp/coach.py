"""What the coach shows: each ghost's target and coming path, and a safe route."""

from dataclasses import dataclass
from enum import StrEnum

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp.duel.engine import DuelEngine
from gridcade.games.chomp.duel.rival import hunting_goal, way_to_hunt
from gridcade.games.chomp.duel.steered_ghost import SteeredGhost
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.geometry import Tile
from gridcade.games.chomp.ghosts import Ghost, GhostState, home_of, open_exits
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import Effort, Route, plan_route, shortest_way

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
    engine = observation.imagine(Rng(0))
    return tuple(_forecast(engine, ghost, tiles) for ghost in engine.ghosts)


def safe_route(observation: Observation) -> Work[Route]:
    """The hint: a way towards food that the ghosts will not cut off.

    For the player who steers the ghost in a duel, it is a way to cut the eater off.
    """
    engine = observation.imagine(Rng.for_purpose("chomp hint"))
    if isinstance(engine, DuelEngine) and observation.is_ghost:
        return _ghosts_route(engine)
    return plan_route(engine)


def _ghosts_route(engine: DuelEngine) -> Work[Route]:
    ghost, exits = engine.steered_ghost, engine.paths.exits
    direction = way_to_hunt(engine, ghost)
    if direction is None:
        return Route((ghost.tile,), ghost.direction, is_safe=True)
    tiles: tuple[Tile, ...] = (ghost.tile, exits[ghost.tile][direction])
    if not ghost.frightened and (goal := hunting_goal(engine, ghost)) not in tiles:
        tiles += yield from shortest_way(exits, tiles[-1], [goal], len(exits), Effort())
    return Route(tiles, direction, is_safe=not ghost.frightened)


def _forecast(engine: Engine, ghost: Ghost, tiles: int) -> Forecast:
    if ghost.state is GhostState.EATEN:
        home = home_of(engine.maze, ghost.index)
        path = _signposted_path(engine, ghost, home)
        return Forecast(GhostMode.EATEN, home, path[:tiles], ghost.rest_ticks or None)
    if ghost.state is GhostState.ROAMING and isinstance(ghost, SteeredGhost):
        # Nobody can tell where its player will take it.
        if not ghost.frightened:
            return Forecast(GhostMode.CHASE, None, (ghost.next_centre(engine),), None)
        path = (ghost.next_centre(engine),)
    elif ghost.state is GhostState.ROAMING:
        path = _roaming_path(engine, ghost, tiles)
    elif ghost.state is GhostState.LEAVING:
        path = _signposted_path(engine, ghost, None)[:tiles]
    else:
        path = ()
    if ghost.frightened:
        return Forecast(GhostMode.FRIGHTENED, None, path, engine.fright_ticks_left)
    if ghost.state is not GhostState.ROAMING:
        return Forecast(GhostMode(ghost.state.value), None, path, None)
    mode = GhostMode.CHASE if engine.is_chasing(ghost) else GhostMode.SCATTER
    ticks_left = None if engine.is_enraged(ghost) else engine.wave_ticks_left
    if ticks_left is not None:
        ticks_left += engine.fright_ticks_left  # The waves wait while others are frightened.
    return Forecast(mode, engine.target_of(ghost, ghost.next_centre(engine)), path, ticks_left)


def _signposted_path(engine: Engine, ghost: Ghost, home: Tile | None) -> tuple[Tile, ...]:
    """The ghost's way to `home` or, if that is None, out of the house."""
    signposts = engine.paths.way_out if home is None else engine.paths.way_to(home)
    path = [ghost.next_centre(engine)]
    while path[-1] in signposts:
        path.append(engine.paths.door_exits[path[-1]][signposts[path[-1]]])
    return tuple(path)


def _roaming_path(engine: Engine, ghost: Ghost, tiles: int) -> tuple[Tile, ...]:
    path = [ghost.next_centre(engine)]
    heading = ghost.direction.opposite if ghost.must_reverse else ghost.next_exit
    exits = engine.paths.exits
    while len(path) < tiles and heading in exits[path[-1]]:
        tile = exits[path[-1]][heading]
        path.append(tile)
        if ghost.frightened and len(open_exits(engine.maze, tile, heading, hunting=False)) > 1:
            break
        heading = ghost.choose_exit(engine, tile, heading)
    return tuple(path)
