"""The rival that the rules play in a duel: it chooses a way each time it enters a tile.

It remembers nothing and searches nothing, so a duel against it is saved and replayed like any
other game, and quickly. Its choices are part of the rules, as those of the ghosts are.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.games.chomp.duel.steered_ghost import SteeredGhost
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.ghosts import ROAMING
from gridcade.games.chomp.paths import Paths, walking_distances

#: The eater feels safe on a way if it is this many tiles ahead of every ghost at the far end.
_SAFE_LEAD_TILES = 3
#: Turning round must save this many tiles, or the rival would dither.
_TURN_ROUND_TILES = 3
#: The eater goes after a blue ghost that is a tile nearer for each of these ticks of fright.
_PURSUIT_TICKS = 25
#: The ghost takes a wrong turn at one junction in this many, as a person would.
_JUNCTIONS_PER_SLIP = 6


class _Corridor(NamedTuple):
    """From a tile to the next junction or dead end."""

    end: Tile
    #: The direction in which the end is reached.
    heading: Direction
    length: int


def way_to_eat(engine: Engine) -> Direction | None:
    """Of the ways on which no ghost can cut the eater off, the shortest to food."""
    paths, eater = engine.paths, engine.player
    dangers = [g.tile for g in engine.ghosts if g.is_dangerous and g.tile in paths.reachable]
    goals = _prey(engine) or engine.dots or engine.pellets
    back = eater.direction.opposite

    def rank(way: Direction) -> tuple[int, int]:
        lead = _lead(paths, dangers, eater.tile, way)
        nearest_first = _distances(paths, paths.exits[eater.tile][way])
        food = next(filter(goals.__contains__, nearest_first), eater.tile)
        return -lead, nearest_first[food] + _TURN_ROUND_TILES * (way is back)

    return min(paths.exits[eater.tile], key=rank, default=None)


def _prey(engine: Engine) -> frozenset[Tile]:
    if not engine.fright_ticks_left:
        return frozenset()
    away = _distances(engine.paths, engine.player.tile)
    reach = engine.fright_ticks_left // _PURSUIT_TICKS
    blue = (ghost.tile for ghost in engine.ghosts if ghost.frightened)
    return frozenset(tile for tile in blue if away.get(tile, reach) < reach)


def _lead(paths: Paths, dangers: list[Tile], tile: Tile, way: Direction) -> int:
    """How far ahead of the ghosts the eater would be at the next two junctions, at worst."""

    def lead_at(junction: Tile, walked: int) -> int:
        away = map(_distances(paths, junction).__getitem__, dangers)
        return min(_SAFE_LEAD_TILES, min(away) - walked) if dangers else _SAFE_LEAD_TILES

    first = _corridor(paths, tile, way)
    lead = lead_at(first.end, first.length)
    onward = (
        _corridor(paths, first.end, each)
        for each in paths.exits[first.end]
        if each is not first.heading.opposite
    )
    # Further on the ghosts would have to guess right, so danger there counts for less.
    later = max((lead_at(each.end, first.length + each.length) for each in onward), default=0)
    return min(lead, max(later, 0) + 1)


def way_to_hunt(engine: Engine, ghost: SteeredGhost, rng: Rng | None = None) -> Direction | None:
    """Towards `hunting_goal` or, when blue, away from the eater. With `rng` it slips at times."""
    paths = engine.paths
    if ghost.state is not ROAMING:
        return None
    exits, back = paths.exits[ghost.tile], ghost.direction.opposite
    ways = [way for way in exits if way is not back or not ghost.wait_ticks]
    if rng and len(exits) > 2 and not rng.below(_JUNCTIONS_PER_SLIP):
        return rng.choice([way for way in ways if way is not back])
    goal = engine.player.tile if ghost.frightened else hunting_goal(engine, ghost)
    away, sign = _distances(paths, goal), -1 if ghost.frightened else 1
    # Of two ways along a corridor one is two tiles better, so this is enough to keep going.
    is_close = away[ghost.tile] <= 2 * _TURN_ROUND_TILES
    reluctance = 1 if is_close or len(exits) > 2 else _TURN_ROUND_TILES
    return min(
        ways, key=lambda way: sign * away[exits[way]] + reluctance * (way is back), default=None
    )


def hunting_goal(engine: Engine, ghost: SteeredGhost) -> Tile:
    """The junction that the eater is making for, unless the ghost is past it or on its heels."""
    paths, eater = engine.paths, engine.player
    if eater.direction not in paths.exits[eater.tile]:
        return eater.tile
    ahead = _corridor(paths, eater.tile, eater.direction)
    is_near = _distances(paths, eater.tile)[ghost.tile] <= ahead.length + 1
    return eater.tile if is_near else ahead.end


@lru_cache(maxsize=512)
def _distances(paths: Paths, start: Tile) -> Mapping[Tile, int]:
    return walking_distances(paths.exits, [start])


@lru_cache(maxsize=1024)
def _corridor(paths: Paths, start: Tile, heading: Direction) -> _Corridor:
    tile, length = paths.exits[start][heading], 1
    while len(exits := paths.exits[tile]) == 2 and tile != start:
        heading = next(way for way in exits if way is not heading.opposite)
        tile, length = exits[heading], length + 1
    return _Corridor(tile, heading, length)
