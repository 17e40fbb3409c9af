"""A maze tile by tile, so that one wall can change without the whole being drawn again.

A wall's tile is the middle of the outline round it and its eight neighbours, so tiles join up
into the very outlines that the game draws.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from gridcade.games.chomp import Direction, Fruit, Maze, Personality, Tile
from gridcade.games.chomp.draft import FRUIT, HOUSE, NO_UP
from gridcade.games.chomp.maze import (
    ANY_GHOST,
    DOOR,
    DOT,
    NAMED_GHOSTS,
    PELLET,
    PLAYER,
    TUNNEL,
    WALL,
)
from gridcade.scenes.chomp import art, maze_view
from gridcade.scenes.chomp.art import stroke
from gridcade.ui.picture import Picture, placed
from gridcade.ui.theme import WHITE, mix

#: Where each neighbour at a side is among the nine, and the middle of that side.
_SIDES = {1: "50 0", 3: "0 50", 5: "100 50", 7: "50 100"}
#: More would be slow to draw in a thumbnail, and too fine to see.
_MOST_DOTS_SHOWN = 600


class Colours(NamedTuple):
    wall: str
    dot: str
    high_contrast: bool = False

    @property
    def floor(self) -> str:
        return maze_view.floor_color(Maze((WALL,), wall_colour=self.wall), self.high_contrast)


def _square(shapes: str) -> Picture:
    return Picture.of_shapes(100, 100, shapes)


def _ground(colours: Colours) -> str:
    return f'<rect x="-9" y="-9" width="118" height="118" fill="{colours.floor}"/>'


def _walls(tiles: set[Tile], colours: Colours) -> str:
    path, colour = maze_view.tile_outline(tiles), maze_view.bright(colours.wall)
    return maze_view.wall_shapes(
        path, colour, mix(colours.floor, colour, 0.22), colours.high_contrast
    )


@lru_cache(maxsize=1024)
def solid_tile(around: str, colours: Colours) -> Picture:
    """A wall or a door. `around` is the nine tiles that it is the middle of, in reading order."""
    is_door = around[4] == DOOR
    posts = (WALL, DOOR) if is_door else (DOOR,)
    arms = [end for index, end in _SIDES.items() if around[index] in posts]
    if is_door and (not arms or (around[3] in posts and around[5] in posts)):
        arms = [_SIDES[3], _SIDES[5]]
    door = maze_view.door_shapes("".join(f"M50 50L{end}" for end in arms)) if arms else ""
    walls = "" if is_door else _wall_tile(_joined(around), colours)
    return _square(_ground(colours) + door + walls)


def _joined(around: str) -> frozenset[Tile]:
    """The walls that shape the middle one. A corner counts only between two sides."""
    walls = {Tile(index % 3, index // 3) for index, symbol in enumerate(around) if symbol == WALL}
    return frozenset(tile for tile in walls if {(tile.x, 1), (1, tile.y)} <= walls)


@lru_cache(maxsize=256)
def _wall_tile(walls: frozenset[Tile], colours: Colours) -> str:
    return placed(_walls(set(walls), colours), -100, -100)


@lru_cache(maxsize=256)
def floor_tile(symbols: str, colours: Colours) -> Picture:
    """A faint grid shows where the tiles are."""
    grid = stroke("M0 100V0H100", mix(colours.floor, WHITE, 0.07), 6)
    return _square(_ground(colours) + grid + "".join(_small(each, colours) for each in symbols))


def _small(symbol: str, colours: Colours) -> str:
    """What stands within a tile."""
    dot_colour = maze_view.bright(colours.dot)
    if symbol == DOT:
        return placed(art.dot_shapes(dot_colour), 50, 50, 0.52)
    if symbol == PELLET:
        return placed(art.pellet_shapes(dot_colour), 50, 50)
    if symbol == TUNNEL:
        return stroke(
            "M38 32L20 50L38 68M62 32L80 50L62 68", maze_view.bright(colours.wall), 9, 0.7
        )
    if symbol == NO_UP:
        return stroke("M22 12H78M34 38L50 24L66 38", "#ff6b7a", 9)
    return art.fruit(Fruit.CHERRIES).shapes if symbol == FRUIT else ""


@cache
def player() -> Picture:
    return art.player(Direction.LEFT, art.RESTING_MOUTH)


@cache
def ghost(who: Personality) -> Picture:
    return _square(placed(art.ghost_shapes(who, 0) + art.eyes_shapes(Direction.DOWN), 50, 50))


@cache
def house_tint() -> Picture:
    return _square('<rect width="100" height="100" fill="#ff5cc0" fill-opacity="0.12"/>')


def brush(symbol: str, colours: Colours) -> Picture:
    if symbol == PLAYER:
        return player()
    if symbol in NAMED_GHOSTS:
        return ghost(Personality(NAMED_GHOSTS.index(symbol)))
    if symbol == ANY_GHOST:
        behind, front = ghost(Personality.INKY).shapes, ghost(Personality.BLINKY).shapes
        return _square(placed(behind, 30, 0, 0.7) + placed(front, 0, 28, 0.7))
    if symbol == WALL:
        corner = {Tile(0, 0), Tile(1, 0), Tile(0, 1)}
        return _square(placed(_walls(corner, colours), 0, 0, 0.5))
    if symbol in (HOUSE, DOOR):
        return _house(colours) if symbol == HOUSE else _door(colours)
    return _square(placed(_small(symbol, colours), 0, 25 * (symbol == NO_UP)))


def _door(colours: Colours) -> Picture:
    shapes = maze_view.door_shapes("M70 150H230") + _walls({Tile(0, 1), Tile(2, 1)}, colours)
    return _square(placed(shapes, -4, -4, 0.36))


def _house(colours: Colours) -> Picture:
    ring = {Tile(x, y) for x in range(5) for y in range(5) if {x, y} & {0, 4}} - {Tile(2, 0)}
    house = maze_view.door_shapes("M170 50H330") + _walls(ring, colours)
    return _square(placed(house, 0, 0, 0.2) + placed(ghost(Personality.PINKY).shapes, 20, 21, 0.6))


def whole_maze(maze: Maze) -> Picture:
    """Bold and plain, for a thumbnail."""

    def spots(symbol: str, color: str, width: int) -> str:
        path = "".join(f"M{100 * x + 50} {100 * y + 50}h1" for x, y in maze.find(symbol))
        return stroke(path, color, width) if path else ""

    width, height, path = 100 * maze.width, 100 * maze.height, maze_view.tile_outline(maze.walls)
    floor, colour = maze_view.floor_color(maze), maze_view.bright(maze.wall_colour)
    shapes = (
        f'<rect width="{width}" height="{height}" rx="60" fill="{floor}"/>'
        f'<path d="{path}" fill="{mix(floor, colour, 0.35)}" fill-rule="evenodd"/>'
        + stroke(path, colour, 30)
        + (spots(DOT, maze.dot_colour, 26) if maze.count(DOT) <= _MOST_DOTS_SHOWN else "")
        + spots(PELLET, maze.dot_colour, 100)
        + spots(PLAYER, art.PLAYER_COLOR, 150)
    )
    return Picture.of_shapes(width, height, shapes)
