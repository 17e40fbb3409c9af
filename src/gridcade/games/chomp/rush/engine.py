"""What Rush adds to each tick: the clock, the pace, chains that carry on, and new walls."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from gridcade.games.chomp.actors import Actor
from gridcade.games.chomp.engine import PHASE_TICKS, Engine
from gridcade.games.chomp.events import Event, FruitAppeared, GameOver, Phase
from gridcade.games.chomp.geometry import TICKS_PER_SECOND, Tile
from gridcade.games.chomp.ghosts import EATEN
from gridcade.games.chomp.maze import Maze
from gridcade.games.chomp.rush.halves import FRUIT_TILES, Half
from gridcade.games.chomp.tables import Fruit, Rules, Speeds

RUSH_TICKS = 180 * TICKS_PER_SECOND
#: The clock starts when the first wait to get ready ends, and then never stops.
LAST_TICK = PHASE_TICKS[Phase.READY] + RUSH_TICKS
TOP_PACE = 10
#: The pace rises by one for each stretch of play this long.
PACE_TICKS = 10 * TICKS_PER_SECOND
TOP_PACE_TICKS = (TOP_PACE - 1) * PACE_TICKS

#: An eater that a new wall pushes aside is put down further than this from a ghost.
_SAFE_TILES = 4
_FRUITS = tuple(Fruit)
_PLAY = Phase.PLAY


@dataclass(frozen=True)
class PaceChanged(Event):
    pace: int
    is_faster: bool


@dataclass(frozen=True)
class HalfCleared(Event):
    """Its fruit appears in the other half."""

    half: Half


@dataclass(frozen=True)
class HalfRedrawn(Event):
    """The game has a new `maze`, which differs from the last only in this half."""

    half: Half


@dataclass(frozen=True)
class GhostSwept(Event):
    """A new wall has covered a ghost, which goes home as eyes. It scores nothing."""

    ghost: int


@cache
def rush_rules(pace: int) -> Rules:
    """A pellet lasts for about the same number of tiles at every pace."""
    speed = 80 + 5 * pace
    return Rules(
        speeds=Speeds(
            player=speed,
            energized=speed + 5,
            ghost=speed - 15 + pace,
            frightened=speed * 3 // 5,
            tunnel=speed // 2,
        ),
        fright_ticks=32_400 // speed,
        wave_ticks=tuple(TICKS_PER_SECOND * seconds for seconds in (5, 20, 4, 20, 4, 20, 3)),
        # No dot counts towards leaving the house, so the last two leave by the clock.
        house_dots=(0, 0, 1, 1),
        house_ticks=2 * TICKS_PER_SECOND,
        dot_points=5 + 5 * pace,
        pellet_points=50,
        ghost_points=(200, 400, 600, 800, 1200, 1600, 2000, 2500, 3000),
        ghost_eaten_ticks=TICKS_PER_SECOND // 3,
    )


@dataclass
class RushEngine(Engine):
    """The game hands in each new half, so a bot that copies the engine cannot see them coming."""

    ticks: int = 0
    #: The ticks of play that count towards the pace.
    pace_ticks: int = 0
    #: By half, how often it has been redrawn.
    redraws: tuple[int, ...] = (0, 0)
    #: The halves that are cleared, and whose fruit is still out.
    cleared: tuple[Half, ...] = ()

    @property
    def ticks_left(self) -> int:
        return max(0, min(RUSH_TICKS, LAST_TICK - self.ticks))

    @property
    def pace(self) -> int:
        return 1 + self.pace_ticks // PACE_TICKS

    @property
    def fruits(self) -> Mapping[Tile, Fruit]:
        return {FRUIT_TILES[half]: self._fruit_for(half) for half in self.cleared}

    def food_left(self, half: Half) -> int:
        return len(half.part_of(self.dots)) + len(half.part_of(self.pellets))

    def tick(self) -> None:
        if self.phase is _PLAY and self.pace_ticks < TOP_PACE_TICKS:
            self.pace_ticks += 1
            if not self.pace_ticks % PACE_TICKS:
                self.set_pace_ticks(self.pace_ticks)
                self.events.append(PaceChanged(self.pace, is_faster=True))
        Engine.tick(self)
        self.ticks += 1
        if self.ticks == LAST_TICK:
            self.events.append(GameOver(won=False))

    # The pace and the chain

    def set_pace_ticks(self, pace_ticks: int) -> None:
        self.pace_ticks = pace_ticks
        self.rules = rush_rules(self.pace)
        self.speeds = self.rules.speeds
        self.fright_ticks_left = min(self.fright_ticks_left, self.rules.fright_ticks)

    def pay_for_life(self) -> list[Event]:
        """A lost life halves the pace and ends the chain."""
        before, self.chain = self.pace, 0
        self.set_pace_ticks((max(1, before // 2) - 1) * PACE_TICKS)
        return [PaceChanged(self.pace, is_faster=False)] if self.pace < before else []

    def _frighten(self) -> None:
        chain = self.chain
        super()._frighten()
        self.chain = chain

    def _tick_fright(self) -> None:
        super()._tick_fright()
        if not self.fright_ticks_left:
            self.chain = 0

    # Clearing a half, and redrawing it

    def _count_dot(self, tile: Tile) -> None:
        half = Half.of(tile)
        if not (half.has_any(self.pellets) or half.has_any(self.dots)):
            self.cleared += (half,)
            fruit = FruitAppeared(FRUIT_TILES[half], self._fruit_for(half))
            self.events += (HalfCleared(half), fruit)

    def _fruit_for(self, half: Half) -> Fruit:
        return _FRUITS[min(self.redraws[half], len(_FRUITS) - 1)]

    def _take_fruit(self, tile: Tile) -> Fruit | None:
        for half in self.cleared:
            if tile == FRUIT_TILES[half]:
                self.cleared = tuple(each for each in self.cleared if each is not half)
                return self._fruit_for(half)
        return None

    def redraws_after(self, half: Half) -> tuple[int, ...]:
        return tuple(self.redraws[each] + (each is half) for each in Half)

    def redraw(self, half: Half, maze: Maze) -> list[Event]:
        self.redraws = self.redraws_after(half)
        self.use_maze(maze)
        self.dots |= half.part_of(maze.dots)
        self.pellets |= half.part_of(maze.pellets)
        swept = self._make_way_for_ghosts()
        self._make_way_for_eaters()
        return [HalfRedrawn(half), *swept]

    def use_maze(self, maze: Maze) -> None:
        self.maze, self.paths = maze, maze.paths
        self.total_dots = len(maze.dots) + len(maze.pellets)

    def _make_way_for_ghosts(self) -> list[Event]:
        """A covered ghost goes home as eyes. If only moved aside, it might land on an eater."""
        swept: list[Event] = []
        exits = self.paths.door_exits
        for ghost in self.ghosts:
            if ghost.tile not in exits:
                if ghost.state is not EATEN:
                    swept.append(GhostSwept(ghost.index))
                ghost.be_eaten()
                self._put_down(ghost, self.paths.reachable)
            elif ghost.along >= 0 and ghost.direction not in exits[ghost.tile]:
                ghost.along = -1  # Just before the tile's centre, where it chooses its way again.
        return swept

    def _make_way_for_eaters(self) -> None:
        """This concerns only a partner: whoever took the fruit is in the other half."""
        dangers = [ghost.tile for ghost in self.ghosts if ghost.is_dangerous]
        for eater in self.eaters:
            if eater.tile not in self.paths.reachable:
                safe = frozenset(
                    tile
                    for tile in self.paths.reachable
                    if all(tile.squared_distance(each) > _SAFE_TILES**2 for each in dangers)
                )
                self._put_down(eater, safe)

    def _put_down(self, actor: Actor, tiles: frozenset[Tile]) -> None:
        """On the nearest of `tiles`."""
        x, y = actor.tile
        _, actor.tile = min(((tile.x - x) ** 2 + (tile.y - y) ** 2, tile) for tile in tiles)
        actor.along, actor.aside = -1, 0
        actor.remember_position()
