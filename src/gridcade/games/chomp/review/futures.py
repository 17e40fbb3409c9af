"""What could have happened from a position, found by playing the real rules ahead.

Only frightened ghosts move by chance. Where they matter, a thing is tried in several futures,
each with a fixed generator that has nothing to do with the game's seed.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Self

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.chomp.actions import STEERS, SeatAction
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import FruitEaten, GhostEaten, Phase, PlayerCaught
from gridcade.games.chomp.geometry import Direction, Tile, Tiles
from gridcade.games.chomp.ghosts import GhostState
from gridcade.games.chomp.observation import Observation
from gridcade.games.chomp.planner import COPY_TICKS, Effort, direction_to, shortest_way

FUTURES = 8
#: A search for a way out gives up after this much effort, about 20 ms.
_ESCAPE_EFFORT = 20_000
#: Eating a dot copies the set of dots, which takes long in a huge maze.
_DOTS_PER_EFFORT = 50
#: Of the ways that reach a tile within so many ticks of each other, only one is tried.
_SAME_TIME_TICKS = 4
#: A prize is within safe reach only if the player can live this long after taking it.
_AFTERMATH_TICKS = 60


class WayOut(NamedTuple):
    #: From the player's tile on.
    tiles: Tiles
    #: The way to leave the tile at which the choice is made.
    direction: Direction
    #: False if chance plays a part. The way then held in every future that was tried.
    is_certain: bool


class Future:
    """A copy of the level in which the player is led by the judge."""

    def __init__(self, engine: Engine, effort: Effort, tiles: Tiles = (), ticks: int = 0) -> None:
        self.engine = engine
        #: The tiles walked and the ticks of play so far.
        self.tiles = tiles or (engine.player.tile,)
        self.ticks = ticks
        self._effort = effort
        self._actors = 1 + len(engine.ghosts)
        effort.spent += COPY_TICKS * self._actors

    def branch(self) -> Self:
        engine = self.engine.copy(self.engine.rng.copy())
        return type(self)(engine, self._effort, self.tiles, self.ticks)

    @property
    def is_playing(self) -> bool:
        return self.engine.phase is Phase.PLAY

    @property
    def catcher(self) -> int | None:
        """The index of the ghost that caught the player, if one did."""
        if self.engine.phase is not Phase.DYING:
            return None
        return next((e.ghost for e in self.engine.events if isinstance(e, PlayerCaught)), None)

    @property
    def has_eaten_ghost(self) -> bool:
        return any(isinstance(event, GhostEaten) for event in self.engine.events)

    @property
    def has_redrawn(self) -> bool:
        """Whether fruit in a rush has brought new walls, which this future cannot know."""
        events = self.engine.events
        return bool(self.engine.pace) and any(isinstance(each, FruitEaten) for each in events)

    def walk(self, tiles: Iterable[Tile]) -> Work[bool]:
        """Go along `tiles`, each next to the last. Returns whether the player is still alive."""
        engine, player = self.engine, self.engine.player
        for tile in tiles:
            start = player.tile
            if tile == start or not self.is_playing:
                continue
            engine.steer(STEERS[direction_to(engine.paths.exits, start, tile)])
            while player.tile == start and self.is_playing:
                yield from self._tick()
            self.tiles += (tile,)
        return self.catcher is None

    def replay(self, inputs: Iterable[SeatAction | int]) -> Work[None]:
        """Do as the player did. A number stands for so many ticks of play."""
        for each in inputs:
            if not isinstance(each, int):
                self.engine.steer(each)
                continue
            for _ in range(each):
                if self.is_playing:
                    yield from self._tick()

    def _tick(self) -> Work[None]:
        """One tick of play, and the freeze after it if it eats a ghost."""
        self.ticks += 1
        while True:
            dots = self.engine.dots
            self.engine.tick()
            copied = 0 if self.engine.dots is dots else len(dots)
            self._effort.spent += self._actors + copied // _DOTS_PER_EFFORT
            if self._effort.is_pause_due():
                yield
            if self.engine.phase is not Phase.GHOST_EATEN:
                return


class Lookahead:
    """Answers the judge's questions about one position."""

    def __init__(self, seen: Observation, effort: Effort) -> None:
        self._seen = seen
        self._effort = effort
        self._exits = seen.maze.paths.exits

    def future(self, number: int = 0) -> Future:
        engine = self._seen.imagine(_generator(number))
        while engine.phase in (Phase.READY, Phase.GHOST_EATEN):
            engine.tick()
        # A frightened ghost draws its next turn a tile early, where the player cannot see it.
        for ghost in engine.ghosts:
            if ghost.frightened and ghost.state is GhostState.ROAMING and not ghost.must_reverse:
                tile = ghost.next_centre(engine)
                ghost.next_exit = ghost.choose_exit(engine, tile, ghost.direction)
        return Future(engine, self._effort)

    def replays(self, inputs: Sequence[SeatAction | int]) -> Work[list[Future]]:
        """The player's own inputs, played in each future."""
        futures = []
        for number in range(FUTURES):
            futures.append(self.future(number))
            yield from futures[-1].replay(inputs)
        return futures

    def catchers(self, inputs: Sequence[SeatAction | int]) -> Work[list[int]]:
        """For each future in which the player's inputs are caught, the ghost that does it."""
        futures = yield from self.replays(inputs)
        return [future.catcher for future in futures if future.catcher is not None]

    def way_out(self, approach: Tiles, taken: Direction | None, ticks: int) -> Work[WayOut | None]:
        """A way to live for `ticks` that follows `approach`, then any direction but `taken`."""
        start = self.future()
        if not (yield from start.walk(approach)):
            return None
        for direction in _roomiest_first(start, self._exits[approach[-1]].keys() - {taken}):
            future = start.branch()
            yield from future.walk([self._exits[approach[-1]][direction]])
            if end := (yield from self._survive(future, ticks, is_checked=True)):
                return WayOut(end.tiles, direction, not (_has_met_chance(end) or end.has_redrawn))
        return None

    def is_safe_to_walk(self, tiles: Tiles) -> Work[bool]:
        """Whether the player can walk `tiles` and then get away, whatever chance does."""
        for number in range(FUTURES):
            future = self.future(number)
            yield from future.walk(tiles)
            end = yield from self._survive(future, future.ticks + _AFTERMATH_TICKS)
            if end is None or not _has_met_chance(end, number):
                return end is not None
        return True

    def is_safe_to_chase(self, tiles: Tiles, ghost: int, max_tiles: int) -> Work[bool]:
        """Whether, after `tiles`, always heading for that ghost eats it in every future."""
        for number in range(FUTURES):
            future = self.future(number)
            yield from future.walk(tiles)
            prey = future.engine.ghosts[ghost]
            while prey.frightened and future.is_playing:
                way = yield from shortest_way(
                    self._exits, future.tiles[-1], [prey.tile], max_tiles, self._effort
                )
                if not way:
                    return False
                yield from future.walk(way[:1])
            eaten = [each.ghost for each in future.engine.events if isinstance(each, GhostEaten)]
            if ghost not in eaten:
                return False
            if not (yield from self._survive(future, future.ticks + _AFTERMATH_TICKS)):
                return False
        return True

    def _survive(self, start: Future, ticks: int, is_checked: bool = False) -> Work[Future | None]:
        """Search depth first for a walk that lasts until `ticks`. It turns back only in dead ends.

        If `is_checked`, the walk must hold in the other futures too.
        """
        limit = self._effort.spent + _ESCAPE_EFFORT
        tried = set()
        stack = [start]
        while stack and self._effort.spent < limit:
            future = stack.pop()
            if future.catcher is not None:
                continue
            if future.ticks >= ticks or not future.is_playing:
                if not is_checked or (yield from self._holds_in_other_futures(future)):
                    return future
                continue
            exits = self._exits[future.tiles[-1]]
            onward = exits.keys() - {future.engine.player.direction.opposite} or exits.keys()
            for direction in reversed(_roomiest_first(future, onward)):
                arrival = (exits[direction], direction, future.ticks // _SAME_TIME_TICKS)
                if arrival not in tried:
                    tried.add(arrival)
                    stack.append(future.branch() if len(onward) > 1 else future)
                    yield from stack[-1].walk([exits[direction]])
        return None

    def _holds_in_other_futures(self, found: Future) -> Work[bool]:
        if _has_met_chance(found):
            for number in range(1, FUTURES):
                if not (yield from self.future(number).walk(found.tiles)):
                    return False
        return True


def _generator(number: int) -> Rng:
    return Rng.for_purpose("chomp judge", number)


def _has_met_chance(future: Future, number: int = 0) -> bool:
    return future.engine.rng.state != _generator(number).state


def _roomiest_first(future: Future, directions: Collection[Direction]) -> list[Direction]:
    """Ways onto new tiles come first, and of those the furthest from a dangerous ghost."""
    engine = future.engine
    exits = engine.paths.exits[future.tiles[-1]]
    dangers = [ghost.tile for ghost in engine.ghosts if ghost.is_dangerous]

    def rank(direction: Direction) -> tuple[bool, int, Direction]:
        tile = exits[direction]
        return tile in future.tiles, -min(map(tile.squared_distance, dangers), default=0), direction

    return sorted(directions, key=rank)
