"""Random mazes in the manner of the arcade.

The left half is a coarse grid of blocks. Blocks are joined into walls shaped like small
polyominoes, and a corridor runs wherever two different walls meet. A border between shapes
never just stops, so no corridor is a dead end. The right half is the mirror image.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, product

from gridcade.core.rng import Rng
from gridcade.games.chomp.geometry import Direction, Tile
from gridcade.games.chomp.maze import DOT, PELLET, PLAYER, TUNNEL, WALL, Maze

#: A block's column and row. Column -1 and rows -1 and `ROWS` are the frame round the maze.
Block = tuple[int, int]
#: For each block, the number of the wall that it is part of.
Walls = dict[Block, int]
Polyomino = tuple[Block, ...]

WIDTH = 29
HEIGHT = 31
ROWS = 9
#: The x of each column's left side. The last column straddles the mirror line.
COLUMN_XS = (1, 3, 6, 9, 12)

_MIDDLE_X = WIDTH // 2
_MIDDLE_COLUMN = len(COLUMN_XS) - 1
_HOUSE_ROWS = (3, 4)
_HOUSE = ("####-####", "#       #", "# 3 2 4 #", "#       #", "#########")
#: The player starts on top of this row.
_START_ROW = 7
_TUNNEL_ROWS = ((3,), (4,), (4,), (5,), (2, 5), (2, 6), (3, 6), (3, 7), (2, 7), (4, 7))
#: Each shape's blocks, and how strongly it is preferred.
_SHAPES: Mapping[Polyomino, int] = {
    ((0, 0), (1, 0)): 3,
    ((0, 0), (1, 0), (2, 0)): 2,
    ((0, 0), (1, 0), (0, 1)): 5,
    ((0, 0), (1, 0), (2, 0), (1, 1)): 6,
    ((0, 0), (1, 0), (2, 0), (0, 1)): 3,
}
_COLOURS = (
    ("#5b8cff", "#ffe3b3"),
    ("#22c7b8", "#fff0c2"),
    ("#b57bff", "#ffe0f0"),
    ("#ff7a9c", "#fff3d6"),
    ("#ffa94d", "#e3f4ff"),
    ("#7ad151", "#fff6d0"),
)


def generate_maze(rng: Rng) -> Maze:
    """Mirrored and connected, with a house, four pellets and one or two tunnels."""
    walls = None
    while walls is None:
        walls = _choose_walls(rng)
    tall_row = rng.choice([row for row in range(ROWS) if row not in _HOUSE_ROWS])
    wall_colour, dot_colour = rng.choice(_COLOURS)
    return replace(
        draw_maze(walls, tall_row),
        name="Random",
        name_zh="随机迷宫",
        wall_colour=wall_colour,
        dot_colour=dot_colour,
    )


# Joining blocks into walls


def _choose_walls(rng: Rng) -> Walls | None:
    """None if the frame that was drawn leaves room that the shapes cannot fill."""
    walls = _choose_frame(rng)
    walls |= dict.fromkeys(product((_MIDDLE_COLUMN - 1, _MIDDLE_COLUMN), _HOUSE_ROWS), len(walls))
    for row, column in product(range(ROWS), range(1, len(COLUMN_XS))):
        if (column, row) not in walls:
            shapes = list(filter(walls.keys().isdisjoint, _shapes_from(column, row)))
            if not shapes:
                return None
            walls |= dict.fromkeys(rng.choice(shapes), len(walls))
    # The first column is narrow: where it is not frame, it widens the wall next to it.
    return {(0, row): walls[1, row] for row in range(ROWS)} | walls


def _choose_frame(rng: Rng) -> Walls:
    """The frame, which each tunnel cuts in two, and the blocks by which it juts in."""
    tunnel_rows = rng.choice(_TUNNEL_ROWS)
    parts = {row: sum(row >= tunnel for tunnel in tunnel_rows) for row in range(-1, ROWS + 1)}
    walls = {(-1, row): part for row, part in parts.items()}
    walls |= {(column, row): parts[row] for column in range(len(COLUMN_XS)) for row in (-1, ROWS)}
    for tunnel in tunnel_rows:
        depth = rng.choice((1, 2, 2) if len(tunnel_rows) == 1 else (1, 1, 2))
        for column, row in product(range(depth), (tunnel - 1, tunnel)):
            walls[column, row] = parts[row]
    if len(tunnel_rows) == 1 and rng.below(2):
        walls[0, ROWS - 2] = parts[ROWS]
    for row, inner_row in ((-1, 0), (ROWS, ROWS - 1)):
        if rng.below(3) == 0 or (row < 0 and rng.below(2)):
            walls[rng.choice((2, 3, 4, 4)), inner_row] = parts[row]
    return walls


@cache
def _shapes_from(column: int, row: int) -> tuple[Polyomino, ...]:
    """The shapes whose first block this can be, each as often as it is preferred."""
    across_start = {(_MIDDLE_COLUMN, _START_ROW - 1), (_MIDDLE_COLUMN, _START_ROW)}
    # A block is too small to be a wall alone, unless the first column widens it.
    shapes: list[Polyomino] = [((0, row), (1, row))] if column == 1 else []
    for pattern, weight in _SHAPES.items():
        for turned in _turnings(pattern):
            shape = tuple((column + x, row + y) for x, y in turned)
            if all(1 <= x <= _MIDDLE_COLUMN for x, _ in shape) and not across_start <= set(shape):
                shapes += [shape] * weight
    return tuple(shapes)


@cache
def _turnings(shape: Polyomino) -> tuple[Polyomino, ...]:
    """The shape turned and flipped every way, with its first block in reading order at 0, 0."""
    turnings = set()
    for flip_x, flip_y, swap in product((1, -1), repeat=3):
        rows_first = sorted((y * flip_y, x * flip_x)[::swap] for x, y in shape)
        top, left = rows_first[0]
        turnings.add(tuple((x - left, y - top) for y, x in rows_first))
    return tuple(sorted(turnings))


# From blocks to tiles


def draw_maze(walls: Walls, tall_row: int) -> Maze:
    """Rows of blocks are three tiles apart, except `tall_row`, which takes four."""
    row_ys = list(accumulate((3 + (row == tall_row) for row in range(ROWS)), initial=1))
    corridors = _corridors(walls, row_ys)
    symbols = dict.fromkeys(corridors, DOT)
    symbols |= dict.fromkeys(_tunnels(corridors, row_ys), TUNNEL)
    for corner in (Tile(0, 3), Tile(0, HEIGHT - 5)):
        symbols[_pellet_near(corner, symbols, row_ys)] = PELLET
    symbols |= {_mirror(tile): symbol for tile, symbol in symbols.items()}
    door_y, start_y = row_ys[_HOUSE_ROWS[0]], row_ys[_START_ROW]
    for y, row in enumerate(_HOUSE, door_y + 1):
        symbols |= {Tile(x, y): each for x, each in enumerate(row, _MIDDLE_X - len(row) // 2)}
    fruit = Tile(_MIDDLE_X, row_ys[_HOUSE_ROWS[-1] + 1])
    symbols |= {Tile(_MIDDLE_X, door_y): "1", Tile(_MIDDLE_X, start_y): PLAYER}
    beside_middle = (Tile(COLUMN_XS[-1], y) for y in (door_y, start_y))
    no_up = [tile for tile in beside_middle if _has_another_way_up(tile, corridors)]
    return Maze(
        rows=tuple(
            "".join(symbols.get(Tile(x, y), WALL) for x in range(WIDTH)) for y in range(HEIGHT)
        ),
        no_up=tuple(each for tile in no_up for each in (tile, _mirror(tile))),
        fruit=fruit,
    )


def _corridors(walls: Walls, row_ys: Sequence[int]) -> set[Tile]:
    xs = {-1: 0, **dict(enumerate((*COLUMN_XS, _MIDDLE_X)))}
    tiles: set[Tile] = set()
    for (column, row), wall in walls.items():
        if walls.get((column, row - 1), wall) != wall:
            tiles.update(Tile(x, row_ys[row]) for x in range(xs[column], xs[column + 1] + 1))
        if walls.get((column - 1, row), wall) != wall:
            tiles.update(Tile(xs[column], y) for y in range(row_ys[row], row_ys[row + 1] + 1))
    return tiles


def _tunnels(corridors: set[Tile], row_ys: Sequence[int]) -> Iterator[Tile]:
    """From each opening in the frame up to the first junction."""
    for y in row_ys:
        tile = Tile(0, y)
        while tile in corridors and not {(tile.x, y - 1), (tile.x, y + 1)} & corridors:
            yield tile
            tile = tile.step(Direction.RIGHT)


def _pellet_near(corner: Tile, symbols: Mapping[Tile, str], row_ys: Sequence[int]) -> Tile:
    """In an upright corridor, clear of its junctions."""
    upright = sorted(tile for tile in symbols if tile.y not in row_ys)
    return min(upright, key=corner.squared_distance)


def _has_another_way_up(tile: Tile, corridors: set[Tile]) -> bool:
    """Whether a way up can be barred to ghosts, because the next junction out has one too."""
    outer = Tile(COLUMN_XS[-2], tile.y)
    needed = {tile.step(Direction.UP), tile.step(Direction.LEFT), outer.step(Direction.UP)}
    return needed <= corridors


def _mirror(tile: Tile) -> Tile:
    return Tile(WIDTH - 1 - tile.x, tile.y)
