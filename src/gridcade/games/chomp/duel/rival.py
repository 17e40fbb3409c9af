"""The rival that the rules play in a duel: it chooses a way each time it enters a tile.

It remembers nothing and searches nothing, so a duel against it is saved and replayed like any
other game, and quickly. Its choices are part of the rules, as those of the ghosts are.
"""

from collections.abc import Mapping
from functools import lru_cache

from gridcade.core.rng import Rng
from gridcade.games.chomp.duel.steered_ghost import SteeredGhost
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.ghosts import ROAMING
from gridcade.games.chomp.paths import Paths, walking_distances

#: The eater likes to be this many tiles ahead of every ghost at the next junction.
_SAFE_LEAD_TILES = 2
#: Having eaten nothing for this long, it makes do with one tile less.
_HUNGRY_TICKS = 90
#: Turning round must save the eater this many tiles, or it would dither.
_EATER_TURNS_FOR_TILES = 6
#: Between junctions, the ghost turns round only this near to its goal.
_GHOST_TURNS_WITHIN_TILES = 6
#: The eater goes after a blue ghost that is a tile nearer for each of these ticks of fright.
_PURSUIT_TICKS = 25
#: The ghost takes any turn at one junction in this many, as a person might.
_JUNCTIONS_PER_SLIP = 6


def way_to_eat(engine: Engine) -> Direction | None:
    """Of the ways on which no ghost can cut the eater off, the shortest to food."""
    paths, eater = engine.paths, engine.player
    dangers = [g for g in engine.ghosts if g.is_dangerous and g.tile in paths.reachable]
    is_goal = (_prey(engine) or engine.dots or engine.pellets).__contains__
    safe_lead = _SAFE_LEAD_TILES - (engine.house.ticks_without_dot >= _HUNGRY_TICKS)
    back = eater.direction.opposite

    def rank(way: Direction) -> tuple[int, int]:
        corridor = _corridor(paths, eater.tile, way)
        from_end, lead = _distances(paths, corridor[-1]), safe_lead
        for ghost in dangers:
            # The slow ghosts take half as long again as the steered one.
            halves = 2 if isinstance(ghost, SteeredGhost) else 3
            lead = min(lead, from_end[ghost.tile] * halves // 2 - len(corridor))
        if food := next(filter(is_goal, corridor), None):
            walk = corridor.index(food)
        else:
            walk = len(corridor) + from_end[next(filter(is_goal, from_end), eater.tile)]
        return -lead, walk + _EATER_TURNS_FOR_TILES * (way is back)

    return min(paths.exits[eater.tile], key=rank, default=None)


def _prey(engine: Engine) -> frozenset[Tile]:
    if not engine.fright_ticks_left:
        return frozenset()
    away = _distances(engine.paths, engine.player.tile)
    reach = engine.fright_ticks_left // _PURSUIT_TICKS
    blue = (ghost.tile for ghost in engine.ghosts if ghost.frightened)
    return frozenset(tile for tile in blue if away.get(tile, reach) < reach)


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
    may_turn_round = len(exits) > 2 or away[ghost.tile] <= _GHOST_TURNS_WITHIN_TILES

    def rank(way: Direction) -> tuple[bool, int, bool]:
        return way is back and not may_turn_round, sign * away[exits[way]], way is back

    return min(ways, key=rank, default=None)


def hunting_goal(engine: Engine, ghost: SteeredGhost) -> Tile:
    """The junction that the eater is making for, unless the ghost is nearer to the eater."""
    paths, eater = engine.paths, engine.player
    if eater.direction not in paths.exits[eater.tile]:
        return eater.tile
    ahead = _corridor(paths, eater.tile, eater.direction)
    is_near = _distances(paths, eater.tile)[ghost.tile] <= len(ahead) + 1
    return eater.tile if is_near else ahead[-1]


@lru_cache(maxsize=512)
def _distances(paths: Paths, start: Tile) -> Mapping[Tile, int]:
    """Nearest first."""
    return walking_distances(paths.exits, [start])


@lru_cache(maxsize=1024)
def _corridor(paths: Paths, start: Tile, heading: Direction) -> tuple[Tile, ...]:
    """The tiles after `start`, up to the next junction or dead end."""
    tiles = [paths.exits[start][heading]]
    while len(exits := paths.exits[tiles[-1]]) == 2 and tiles[-1] != start:
        heading = next(way for way in exits if way is not heading.opposite)
        tiles.append(exits[heading])
    return tuple(tiles)
