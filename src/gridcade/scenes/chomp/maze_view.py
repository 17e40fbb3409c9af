"""The still part of a maze on the screen: its place, its glowing walls and its dots."""

from collections.abc import Hashable, Iterable, Set
from functools import lru_cache, partial
from typing import NamedTuple, Protocol, Self

from gridcade.games.chomp import Direction, Maze, Tile
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.art import IN_USER_SPACE, stroke
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect, quick_rect
from gridcade.ui.outline import SIDE, outline
from gridcade.ui.picture import Picture, placed
from gridcade.ui.theme import BLACK, RADIUS, WHITE, mix

#: The floor reaches this many tiles beyond the maze on each side.
MARGIN_TILES = 0.25

# Walls are drawn thinner than their tiles, to let through characters wider than a corridor.
_INSET = 30
_OUTER_RADIUS = 50
_INNER_RADIUS = 36
#: Each stroke's width and opacity. None reaches the dots, which are erased with plain floor.
_GLOW = ((76, 0.06), (52, 0.09), (32, 0.16))
#: In a larger maze the glow is too fine to see, and slow to draw.
_MAX_GLOWING_TILES = 64 * 64
_NIGHT = "#070819"
_DOOR_COLOR = "#ffc4e8"
_DOT_TILES = 0.52
#: Classic has few dots, so they are drawn larger.
_SPARSE_DOT_TILES = 0.72
_SHADOW = 12


def tile_outline(tiles: Set[Tile], inset: int = _INSET) -> str:
    return outline(tiles, inset, _OUTER_RADIUS, _INNER_RADIUS)


@lru_cache(maxsize=2)
def _wall_outline(maze: Maze) -> str:
    return tile_outline(maze.walls)


def floor_color(maze: Maze, high_contrast: bool = False) -> str:
    return BLACK if high_contrast else mix(_NIGHT, maze.wall_colour, 0.05)


def bright(color: str) -> str:
    """`color`, lightened if a maze file chose one that would be lost on the floor."""
    return color if max(bytes.fromhex(color[1:])) >= 0xB0 else mix(color, WHITE, 0.5)


def aspect(maze: Maze) -> float:
    return (maze.width + 2 * MARGIN_TILES) / (maze.height + 2 * MARGIN_TILES)


def maze_shapes(maze: Maze, high_contrast: bool = False) -> str:
    """The walls, the house and its door, a hundred units to a tile."""
    return coloured_shapes(maze, _wall_outline(maze), bright(maze.wall_colour), high_contrast)


def coloured_shapes(maze: Maze, path: str, color: str, high_contrast: bool) -> str:
    """As `maze_shapes`, with only the walls that `path` outlines, and in any colour."""
    if high_contrast or maze.width * maze.height > _MAX_GLOWING_TILES:
        return _doors(maze) + wall_shapes(path, color, "", high_contrast=True)
    top, bottom = mix(_NIGHT, color, 0.34), mix(_NIGHT, color, 0.17)
    return (
        f'<defs><linearGradient id="wall" {IN_USER_SPACE} x1="0" y1="0" x2="0" '
        f'y2="{SIDE * maze.height}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient></defs>'
        + _filled(_house_outline(maze), mix(_NIGHT, mix(color, "#ff5cc0", 0.5), 0.16))
        + _doors(maze)
        + wall_shapes(path, color, "url(#wall)", high_contrast=False)
    )


def wall_shapes(path: str, color: str, fill: str, high_contrast: bool) -> str:
    """In high contrast they do not glow, and have a fill of their own."""
    if high_contrast:
        return _filled(path, mix(BLACK, color, 0.35)) + stroke(path, mix(color, WHITE, 0.6), 16)
    return (
        _filled(path, fill)
        + "".join(stroke(path, color, width, opacity) for width, opacity in _GLOW)
        + stroke(path, color, 14)
        + stroke(path, mix(color, WHITE, 0.6), 5)
    )


def _filled(path: str, paint: str) -> str:
    return f'<path d="{path}" fill="{paint}" fill-rule="evenodd"/>'


@lru_cache(maxsize=2)
def _house_outline(maze: Maze) -> str:
    return tile_outline(maze.paths.way_out.keys() - maze.doors, -_INSET)


def _doors(maze: Maze) -> str:
    """Each door is a bar from wall to wall."""
    reach, posts, path = SIDE // 2 + _INSET, maze.walls | maze.doors, ""
    for door in sorted(maze.doors):
        x, y = SIDE * door.x + SIDE // 2, SIDE * door.y + SIDE // 2
        is_level = door.step(Direction.LEFT) in posts and door.step(Direction.RIGHT) in posts
        path += f"M{x - reach} {y}H{x + reach}" if is_level else f"M{x} {y - reach}V{y + reach}"
    return door_shapes(path)


def door_shapes(path: str) -> str:
    return stroke(path, _DOOR_COLOR, 36, 0.2) + stroke(path, _DOOR_COLOR, 14)


def framed(maze: Maze, shapes: str) -> Picture:
    """Shapes in the maze's own units, as a picture that fits `Placement.rect`."""
    margin = SIDE * MARGIN_TILES
    width, height = SIDE * maze.width + 2 * margin, SIDE * maze.height + 2 * margin
    return Picture.of_shapes(width, height, placed(shapes, margin, margin))


@lru_cache(maxsize=4)
def maze_picture(maze: Maze, high_contrast: bool) -> Picture:
    return framed(maze, maze_shapes(maze, high_contrast))


@lru_cache(maxsize=2)
def lit_walls(maze: Maze) -> Picture:
    """White outlines, laid over the maze when it is cleared."""
    return framed(maze, stroke(_wall_outline(maze), WHITE, 18))


@lru_cache(maxsize=12)
def preview(maze: Maze) -> Picture:
    """The maze drawn bolder and plainer, for a thumbnail."""
    path, color = _wall_outline(maze), maze.wall_colour
    pellets = "".join(f"M{SIDE * x + 50} {SIDE * y + 50}h1" for x, y in sorted(maze.pellets))
    walls = _filled(path, mix(_NIGHT, color, 0.35)) + stroke(path, color, 30)
    return framed(maze, walls + stroke(pellets, maze.dot_colour, 100))


class Placement(NamedTuple):
    """Where the tiles of a maze lie on the screen."""

    rect: Rect
    #: The middle of the top left tile.
    left: float
    top: float
    #: The side of a tile.
    unit: float

    @classmethod
    def within(cls, maze: Maze, space: Rect) -> Self:
        rect = space.fit(aspect(maze))
        unit = rect.width / (maze.width + 2 * MARGIN_TILES)
        inset = (MARGIN_TILES + 0.5) * unit
        return cls(rect, rect.x + inset, rect.y + inset, unit)

    @property
    def corner_radius(self) -> float:
        return min(RADIUS, self.unit)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.unit, self.top + y * self.unit

    def square(self, x: float, y: float, tiles: float) -> Rect:
        """A square `tiles` wide, centred on a place in the maze."""
        _rect, left, top, unit = self
        side = tiles * unit
        return quick_rect((left + x * unit - side / 2, top + y * unit - side / 2, side, side))


class Dotted(Protocol):
    """A game in real time or by turns."""

    @property
    def maze(self) -> Maze: ...

    @property
    def dots(self) -> frozenset[Tile]: ...


class MazeLayer:
    """The floor, walls and dots as one cached layer. Only dots that change are drawn again."""

    def __init__(self, *, has_sparse_dots: bool = False) -> None:
        self._dot_tiles = _SPARSE_DOT_TILES if has_sparse_dots else _DOT_TILES
        self._painted_dots: frozenset[Tile] = frozenset()

    def draw(self, ui: Ui, placement: Placement, game: Dotted) -> None:
        has_changed = game.dots is not self._painted_dots
        self._draw_layer(ui, placement, game, game.maze, needs_retouch=has_changed)

    def _draw_layer(
        self, ui: Ui, placement: Placement, game: Dotted, stamp: Hashable, *, needs_retouch: bool
    ) -> None:
        ui.canvas.layer(
            "chomp board",
            placement.rect.inset(-2 * _SHADOW),
            (self, stamp),
            partial(self._paint, ui, placement, game),
            opaque=True,
            retouch=partial(self._retouch, ui, placement, game) if needs_retouch else None,
        )

    def _walls(self, ui: Ui, maze: Maze) -> Picture:
        return maze_picture(maze, ui.theme.high_contrast)

    def _paint(self, ui: Ui, placement: Placement, game: Dotted) -> None:
        canvas, theme, maze, radius = ui.canvas, ui.theme, game.maze, placement.corner_radius
        canvas.shadow(placement.rect.moved(0, 5), theme.shadow, radius, _SHADOW, 0.55)
        canvas.box(placement.rect, floor_color(maze, theme.high_contrast), radius)
        canvas.picture(self._walls(ui, maze), placement.rect)
        self._stamp(ui, placement, _dot(maze), game.dots)
        self._painted_dots = game.dots

    def _retouch(self, ui: Ui, placement: Placement, game: Dotted) -> None:
        self._show_dots(ui, placement, game, game.dots)

    def _show_dots(self, ui: Ui, placement: Placement, game: Dotted, dots: frozenset[Tile]) -> None:
        floor = art.patch(floor_color(game.maze, ui.theme.high_contrast))
        self._stamp(ui, placement, floor, self._painted_dots - dots)
        self._stamp(ui, placement, _dot(game.maze), dots - self._painted_dots)
        self._painted_dots = dots

    def _stamp(self, ui: Ui, placement: Placement, picture: Picture, tiles: Iterable[Tile]) -> None:
        size = max(self._dot_tiles, 2 / (placement.unit * ui.canvas.scale))
        for x, y in tiles:
            ui.canvas.picture(picture, placement.square(x, y, size))


def _dot(maze: Maze) -> Picture:
    return art.dot(bright(maze.dot_colour))
