"""The part of a game by turns that never changes, as tables that make a move cheap.

A frightened ghost moves half a tile, so a *place* counts half tiles, row after row. A step is
then one addition, and the rules need no float.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import compress

from gridcade.core.errors import FormatError
from gridcade.games.chomp.geometry import DIRECTIONS, Direction, Point, Tile
from gridcade.games.chomp.maze import ANY_GHOST, DOT, GHOSTS, PELLET, PLAYER, SYMBOLS, WALL, Maze

Moves = tuple[Direction | None, ...]


class Food:
    """The dots or the pellets of a maze. A state keeps those that are left as one integer."""

    def __init__(self, tiles_by_place: dict[int, Tile]) -> None:
        self._tiles = tuple(tiles_by_place.values())
        self.bit_at = {place: 1 << index for index, place in enumerate(tiles_by_place)}
        self.all_bits = (1 << len(self._tiles)) - 1
        # A search asks thousands of states for their dots, and most have the same ones.
        self.tiles_in = lru_cache(maxsize=64)(self._tiles_in)

    def _tiles_in(self, bits: int) -> frozenset[Tile]:
        return frozenset(compress(self._tiles, map(int, reversed(f"{bits:b}"))))


class Board:
    """Doors and tunnels are plain floor, and the edge of the maze is a wall."""

    def __init__(self, maze: Maze) -> None:
        if maze.count(PLAYER) != 1:
            raise FormatError("The maze cannot be played. {why}", why=maze.problems[0])
        self.maze = maze
        # With a spare column, the end of one row is never next to the start of another.
        self._row = row = 2 * maze.width
        #: Half a tile's step, by move.
        self.steps: dict[Direction | None, int] = {
            None: 0,
            **{way: way.dx + way.dy * row for way in DIRECTIONS},
        }
        #: The differences between two places that touch.
        self.touching = frozenset(self.steps.values())
        self._tiles = {self.place_of(tile): tile for tile in maze.find(SYMBOLS.replace(WALL, ""))}
        #: By the place of each tile of floor: the player's moves, and a ghost's by its heading.
        self.player_moves: dict[int, Moves] = {}
        self.ghost_moves: dict[int, dict[Direction | None, Moves]] = {}
        floor = set(self._tiles.values())
        for place, tile in self._tiles.items():
            ways = tuple(way for way in DIRECTIONS if tile.step(way) in floor)
            self.player_moves[place], self.ghost_moves[place] = _moves_among(ways)
        self.dots = Food({self.place_of(tile): tile for tile in maze.find(DOT)})
        self.pellets = Food({self.place_of(tile): tile for tile in maze.find(PELLET)})
        self.player_start = self.place_of(maze.player_start)
        self.ghost_starts = tuple(map(self.place_of, ghosts_in_order(maze)))

    def __reduce__(self) -> tuple[object, ...]:
        return board_of, (replace(self.maze),)  # Without the tables that it has cached.

    def place_of(self, tile: Tile) -> int:
        return 2 * (tile.x + tile.y * self._row)

    def tile_at(self, place: int) -> Tile:
        """Between two tiles, the one to the right or above."""
        if place not in self._tiles:
            place += 1 if place % 2 else -self._row
        return self._tiles[place]

    def point_at(self, place: int) -> Point:
        y, x = divmod(place, self._row)
        return Point(x / 2, y / 2)

    def halves_between(self, one: int, other: int) -> int:
        """Across plus down, in half tiles, through any walls."""
        (y1, x1), (y2, x2) = divmod(one, self._row), divmod(other, self._row)
        return abs(x1 - x2) + abs(y1 - y2)


@lru_cache(maxsize=8)
def board_of(maze: Maze) -> Board:
    return Board(maze)


def ghosts_in_order(maze: Maze) -> list[Tile]:
    """Their starts, in the order of their turns: by digit, by column, and from the bottom up."""

    def turn(tile: Tile) -> tuple[str, int, int]:
        return maze.rows[tile.y][tile.x].replace(ANY_GHOST, "1"), tile.x, -tile.y

    return sorted(maze.find(GHOSTS), key=turn)


@lru_cache(maxsize=16)
def _moves_among(ways: tuple[Direction, ...]) -> tuple[Moves, dict[Direction | None, Moves]]:
    """A ghost turns back only if it must, and passes only if it is walled in."""
    anywhere = ways or (None,)
    onward: dict[Direction | None, Moves] = {
        heading: tuple(way for way in ways if way is not heading.opposite) or anywhere
        for heading in DIRECTIONS
    }
    return (*ways, None), onward | {None: anywhere}
