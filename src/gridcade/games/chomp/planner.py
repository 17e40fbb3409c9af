"""Finding a route that survives, by playing the real rules ahead.

Ghosts that hunt are predictable, so a route can be tried out exactly. The search goes depth
first, a tile at a time. It heads for the nearest thing worth eating, and where a ghost catches
it, backs up and tries another way.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from gridcade.core.work import Work
from gridcade.games.chomp.actions import BOT_MOVE_TICKS, STEERS
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.paths import Exits

#: A route counts as safe if the player gets this far.
HORIZON_TILES = 20
#: Effort is counted in moves of one actor, or tiles searched: about a microsecond each.
SLICE_EFFORT = 300
MAX_EFFORT = 8_000
#: Copying an engine takes about as long as this many ticks.
COPY_TICKS = 4
#: Of the ways that reach a tile within so many ticks of each other, only one is tried.
_SAME_TIME_TICKS = 6
#: About what it takes to gain one tile on a frightened ghost.
_PURSUIT_TICKS = 18
_PURSUIT_STRIDE_TILES = 3
#: Fruit further off than this is not worth the walk.
_FRUIT_TILES = 30
#: A careful route keeps further than this from a ghost, and from one about to recover.
_CLEARANCE_TILES = 1
_RECOVERING_CLEARANCE_TILES = 3
_RECOVERING_TICKS = 30
# Looking a member up on its enum is slow, and this is compared on every imagined tick.
_DYING = Phase.DYING


@dataclass(frozen=True)
class Route:
    #: From the player's tile on. Two in a row are neighbours except where a tunnel wraps.
    tiles: tuple[Tile, ...]
    #: The way to leave the first tile.
    direction: Direction
    #: False if every way that was tried ends in a ghost; this one then lasts longest.
    is_safe: bool


class Effort:
    """Counts the work of a search, so that it can yield regularly and stop at a limit."""

    def __init__(self) -> None:
        self.spent = 0
        self._next_pause = SLICE_EFFORT

    def is_pause_due(self) -> bool:
        if self.spent < self._next_pause:
            return False
        self._next_pause = self.spent + SLICE_EFFORT
        return True


class _Trial(NamedTuple):
    """A future in which the player has walked `tiles`, and means to walk `intent` next."""

    engine: Engine
    ticks: int
    tiles: tuple[Tile, ...]
    intent: tuple[Tile, ...]


def plan_route(engine: Engine, intent: tuple[Tile, ...] = ()) -> Work[Route]:
    """`intent` is the rest of an earlier route, which is kept to for as long as it is safe."""
    engine.discount_partner()
    start = _Trial(engine, 0, (engine.player.tile,), intent)
    for is_careful in (True, False):
        search = _RouteSearch(start, is_careful)
        if is_safe := (yield from search.extend(start)):
            break
    tiles = search.best.tiles
    direction = (
        direction_to(engine.paths.exits, *tiles[:2]) if tiles[1:] else engine.player.direction
    )
    return Route(tiles, direction, is_safe)


def direction_to(exits: Exits, tile: Tile, neighbour: Tile) -> Direction:
    return next(direction for direction, to in exits[tile].items() if to == neighbour)


def can_ask_early(exits: Exits, tile: Tile, facing: Direction, turn: Direction) -> bool:
    """Whether `turn`, asked for on `tile`, will wait for the next tile and not happen at once."""
    behind = exits[tile].get(facing.opposite, tile)
    return turn is not facing.opposite and turn not in exits[tile] and turn not in exits[behind]


def pursuit_tiles(fright_ticks: int) -> int:
    """How far off a frightened ghost may be, to be caught well before it recovers."""
    return (fright_ticks - _RECOVERING_TICKS) // _PURSUIT_TICKS


def shortest_way(
    exits: Exits,
    start: Tile,
    goals: Container[Tile],
    max_tiles: int,
    effort: Effort,
    *,
    preferred: Tile | None = None,
    barred: Tile | None = None,
) -> Work[tuple[Tile, ...]]:
    """The tiles after `start` up to the nearest goal; nothing if none is within `max_tiles`.

    Of goals that are equally near, `preferred` is taken. The way never passes `barred`.
    """
    came_from = {start: start, barred or start: start}
    ring = [start]
    for _ in range(max_tiles):
        inner, ring = ring, []
        for tile in inner:
            for neighbour in exits[tile].values():
                if neighbour not in came_from:
                    came_from[neighbour] = tile
                    ring.append(neighbour)
        effort.spent += len(inner)
        if effort.is_pause_due():
            yield
        if found := [tile for tile in ring if tile in goals]:
            return _trace_back(came_from, preferred if preferred in found else found[0])
        if not ring:
            break
    return ()


class _RouteSearch:
    def __init__(self, start: _Trial, is_careful: bool) -> None:
        """A careful search keeps its distance, which leaves room for a turn that comes late."""
        self.best = start
        self._is_careful = is_careful
        self._exits = start.engine.paths.exits
        self._actors = len(start.engine.eaters) + len(start.engine.ghosts)
        self._partners_share = _partners_share(start.engine)
        self._tried: set[tuple[Tile, Direction, int]] = set()
        self._effort = Effort()

    def extend(self, trial: _Trial) -> Work[bool]:
        """Whether some way on from `trial` is safe. The longest so far is kept as `best`."""
        if len(trial.tiles) > HORIZON_TILES or trial.engine.phase is Phase.LEVEL_CLEAR:
            self.best = trial
            return True
        if len(trial.tiles) > len(self.best.tiles):
            self.best = trial
        intent = trial.intent or (yield from self._way_to_food(trial.engine))
        for direction in self._choices(trial, intent):
            moment = (trial.tiles[-1], direction, trial.ticks // _SAME_TIME_TICKS)
            if moment in self._tried or self._effort.spent > MAX_EFFORT:
                continue
            self._tried.add(moment)
            further = self._walk(trial, direction, intent)
            if self._effort.is_pause_due():
                yield
            if further and (yield from self.extend(further)):
                return True
        return False

    def _choices(self, trial: _Trial, intent: tuple[Tile, ...]) -> list[Direction]:
        """The intended way first. Turning back in mid-corridor is tried only as a first move."""
        exits = self._exits[trial.tiles[-1]]
        back = trial.engine.player.direction.opposite
        choices = [way for way, to in exits.items() if (to,) == intent[:1]]
        choices += [way for way in exits if way is not back and way not in choices]
        if back in exits and back not in choices and (len(exits) != 2 or not trial.ticks):
            choices.append(back)
        return choices

    def _walk(self, trial: _Trial, way: Direction, intent: tuple[Tile, ...]) -> _Trial | None:
        """Play on until the player reaches the next tile; None if a ghost comes first."""
        engine, ticks = trial.engine.copy(trial.engine.rng.copy()), trial.ticks
        player, start = engine.player, trial.tiles[-1]
        # A turn that cannot be asked for early has to wait for the bot's next move.
        if ticks and way is not player.direction and not self._is_asked_early(trial, way):
            while ticks % BOT_MOVE_TICKS:
                engine.tick()
                ticks += 1
        engine.steer(STEERS[way])
        while player.tile == start and not engine.is_over:
            engine.tick()
            ticks += 1
            if engine.phase is _DYING:
                break
        self._effort.spent += (ticks - trial.ticks + COPY_TICKS) * self._actors
        if engine.phase is _DYING or player.tile != self._exits[start][way]:
            return None
        if self._is_careful and _is_close_call(engine):
            return None
        rest = intent[1:] if (player.tile,) == intent[:1] else ()
        return _Trial(engine, ticks, (*trial.tiles, player.tile), rest)

    def _is_asked_early(self, trial: _Trial, way: Direction) -> bool:
        return can_ask_early(self._exits, trial.tiles[-2], trial.engine.player.direction, way)

    def _way_to_food(self, engine: Engine) -> Work[tuple[Tile, ...]]:
        if prey := [ghost.tile for ghost in engine.ghosts if ghost.frightened]:
            reach = pursuit_tiles(engine.fright_ticks_left)
            if way := (yield from self._shortest_way(engine, prey, reach)):
                return way[:_PURSUIT_STRIDE_TILES]  # By then the ghost will have moved.
        fruits = engine.fruits
        if fruits and (way := (yield from self._shortest_way(engine, fruits, _FRUIT_TILES))):
            return way
        food = _food(engine) or frozenset(fruits)
        if self._partners_share:
            food = food - self._partners_share or food
        return (yield from self._shortest_way(engine, food, len(self._exits)))

    def _shortest_way(
        self, engine: Engine, goals: Container[Tile], max_tiles: int
    ) -> Work[tuple[Tile, ...]]:
        start = engine.player.tile
        ahead = start.step(engine.player.direction)
        return shortest_way(self._exits, start, goals, max_tiles, self._effort, preferred=ahead)


def _food(engine: Engine) -> frozenset[Tile]:
    """Pellets are kept for last, but in a rush one left behind would hold up the redraw."""
    return engine.dots | engine.pellets if engine.pace else engine.dots or engine.pellets


def _partners_share(engine: Engine) -> frozenset[Tile]:
    """The dots that are nearer to the other eater, so that two do not run after the same one."""
    here = engine.player.tile
    return frozenset(
        dot
        for partner in engine.eaters
        if partner.is_bystander
        for dot in _food(engine)
        if dot.squared_distance(partner.tile) < dot.squared_distance(here)
    )


def _is_close_call(engine: Engine) -> bool:
    """Whether a ghost is too near. One about to recover needs more room, as it moves by chance."""
    x, y = engine.player.tile
    for ghost in engine.ghosts:
        tiles = abs(ghost.tile.x - x) + abs(ghost.tile.y - y)
        if tiles <= _RECOVERING_CLEARANCE_TILES:
            if ghost.frightened and engine.fright_ticks_left < _RECOVERING_TICKS:
                return True
            if tiles <= _CLEARANCE_TILES and ghost.is_dangerous:
                return True
    return False


def _trace_back(came_from: dict[Tile, Tile], tile: Tile) -> tuple[Tile, ...]:
    way = []
    while came_from[tile] != tile:
        way.append(tile)
        tile = came_from[tile]
    return tuple(reversed(way))
