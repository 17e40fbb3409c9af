"""Rush's light: walls in the colour of the pace, swept anew a band at a time, and their aura.

A whole maze takes several frames' time to render. So when a half is redrawn or the pace changes,
each frame repaints two rows, and a line of light runs down the maze as they change.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gridcade.games.chomp import Maze, Rush, Tile
from gridcade.games.chomp.maze import WALL
from gridcade.scenes.chomp import maze_view
from gridcade.scenes.chomp.maze_view import MARGIN_TILES, Dotted, MazeLayer, Placement
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import lerp, pulse
from gridcade.ui.outline import SIDE
from gridcade.ui.picture import Picture, placed, tinted
from gridcade.ui.theme import WHITE, mix

#: From cool to hot, by way of violet: yellow and green are the eaters'.
_PACE_COLORS = (
    *("#1fdcd0", "#22bfff", "#3d8bff", "#6f78ff", "#9d6bff"),
    *("#cf5fff", "#ff55d6", "#ff4f9a", "#ff5a55", "#ff7d2e"),
)
_BAND_ROWS = 2
#: A quick display is given no more bands than a usual one, or the sweep could not be seen.
_BAND_MS = 14
_AFTERGLOW_TILES = 4
_VEIL = 0.7
_SLOWEST_BEAT_MS, _QUICKEST_BEAT_MS = 1400, 520
#: Each ring's distance from the board, and its opacity.
_AURA = ((2, 0.9), (5, 0.35), (8, 0.14))


def pace_color(game: Rush) -> str:
    return _PACE_COLORS[round(pace_share(game) * (len(_PACE_COLORS) - 1))]


def pace_share(game: Rush) -> float:
    """From 0 at the first pace to 1 at the top."""
    return (game.pace - 1) / (Rush.TOP_PACE - 1)


def draw_aura(ui: Ui, placement: Placement, game: Rush, clock_ms: int) -> None:
    """It brightens with the pace, and swells faster. With reduced motion it is steady."""
    share, color = pace_share(game), pace_color(game)
    beat_ms = lerp(_SLOWEST_BEAT_MS, _QUICKEST_BEAT_MS, share)
    swell = 1 if ui.reduced_motion else lerp(0.65, 1, pulse(clock_ms, beat_ms))
    for reach, opacity in _AURA:
        ring, radius = placement.rect.inset(-reach), placement.corner_radius + reach
        ui.canvas.box(ring, color, radius, opacity * lerp(0.3, 1, share) * swell, stroke=3)


class _Look(NamedTuple):
    maze: Maze
    color: str


class SweptMazeLayer(MazeLayer):
    def __init__(self) -> None:
        super().__init__()
        self._look: _Look | None = None
        #: While a sweep runs: its next row, the columns that it repaints, and those among them
        #: whose walls are not yet as the rules have them.
        self._row = 0
        self._columns = self._outdated = range(0)
        #: None in the frame that starts a sweep, in which the rules have had work of their own.
        self._next_band_ms: int | None = None
        self._jumps = 0

    def follow(self, game: Rush, *, has_jumped: bool = False) -> None:
        """Start a sweep if the maze or the pace has changed. After a jump, show it at once."""
        before, self._look = self._look, _Look(game.maze, pace_color(game))
        if before is None or (before == self._look and not (has_jumped and self._columns)):
            return
        if has_jumped:
            self._jumps += 1
            return
        self._row, self._next_band_ms = 0, None
        self._outdated = _span(self._outdated, _changed_columns(before.maze, game.maze))
        recolored = range(game.maze.width if before.color != self._look.color else 0)
        self._columns = _span(self._columns, self._outdated, recolored)

    def is_unswept(self, tile: Tile) -> bool:
        """Whether old walls still show there, so that food should not yet."""
        return tile.y >= self._row and tile.x in self._outdated

    def draw(self, ui: Ui, placement: Placement, game: Dotted) -> None:
        has_changed = bool(self._columns) or game.dots is not self._painted_dots
        self._draw_layer(ui, placement, game, self._jumps, needs_retouch=has_changed)
        if self._columns:
            self._draw_front(ui, placement, game.maze)
            ui.wake_in(0)

    @property
    def _color(self) -> str:
        return self._look.color if self._look else _PACE_COLORS[0]

    def _walls(self, ui: Ui, maze: Maze) -> Picture:
        return maze_view.framed(maze, self._shapes(ui, maze, maze.walls))

    def _shapes(self, ui: Ui, maze: Maze, walls: frozenset[Tile]) -> str:
        path = maze_view.tile_outline(walls)
        return maze_view.coloured_shapes(maze, path, self._color, ui.theme.high_contrast)

    def _paint(self, ui: Ui, placement: Placement, game: Dotted) -> None:
        self._columns = self._outdated = range(0)
        super()._paint(ui, placement, game)

    def _retouch(self, ui: Ui, placement: Placement, game: Dotted) -> None:
        if self._next_band_ms is None:
            self._next_band_ms = ui.now_ms
        elif self._columns and ui.now_ms >= self._next_band_ms:
            self._next_band_ms = ui.now_ms + _BAND_MS
            rows = range(self._row, min(game.maze.height, self._row + _BAND_ROWS))
            self._paint_band(ui, placement, game.maze, rows)
            self._row = rows.stop
            if self._row == game.maze.height:
                self._columns = self._outdated = range(0)
        dots = game.dots
        if self._outdated:
            dots = frozenset(dot for dot in dots if not self.is_unswept(dot))
        self._show_dots(ui, placement, game, dots)

    def _paint_band(self, ui: Ui, placement: Placement, maze: Maze, rows: range) -> None:
        """It is cut on whole pixels from the maze's full picture, so that no seam shows."""
        scale, board, columns = ui.canvas.scale, placement.rect, self._columns
        left, right, across = _pixel_span(columns, maze.width, board.width * scale)
        top, bottom, down = _pixel_span(rows, maze.height, board.height * scale)
        near = frozenset(
            Tile(x, y)
            for y in _widened(rows, maze.height)
            for x in _widened(columns, maze.width)
            if maze.rows[y][x] == WALL
        )
        margin = SIDE * MARGIN_TILES
        floor = (
            f'<rect width="{SIDE * maze.width + 2 * margin}" '
            f'height="{SIDE * maze.height + 2 * margin}" '
            f'rx="{placement.corner_radius * scale * across:g}" '
            f'fill="{maze_view.floor_color(maze, ui.theme.high_contrast)}"/>'
        )
        whole = floor + placed(self._shapes(ui, maze, near), margin, margin)
        width, height = right - left, bottom - top
        band = Picture.of_shapes(
            width * across, height * down, placed(whole, -left * across, -top * down)
        )
        x, y = round(board.x * scale) + left, round(board.y * scale) + top
        ui.canvas.picture(band, Rect(x / scale, y / scale, width / scale, height / scale))
        self._painted_dots -= {Tile(x, y) for y in rows for x in columns}

    def _draw_front(self, ui: Ui, placement: Placement, maze: Maze) -> None:
        """Old walls are veiled until the light has passed them."""
        canvas, unit = ui.canvas, placement.unit
        if self._outdated:
            below = _area(placement, self._outdated, range(self._row, maze.height))
            canvas.box(below, maze_view.floor_color(maze, ui.theme.high_contrast), alpha=_VEIL)
        if ui.reduced_motion:
            return
        trail = _area(placement, self._columns, range(self._row - _AFTERGLOW_TILES, self._row))
        strength = 1 if self._outdated else 0.4
        with canvas.clipped(placement.rect), canvas.faded(strength):
            canvas.picture(tinted("fade", self._color), trail, 0.6)
            canvas.box(trail.cut_bottom(unit / 5)[0], mix(self._color, WHITE, 0.75))


def _changed_columns(before: Maze, after: Maze) -> range:
    columns = zip(zip(*before.rows, strict=True), zip(*after.rows, strict=True), strict=True)
    changed = [x for x, (old, new) in enumerate(columns) if old != new]
    return _widened(_span(changed), after.width) if changed else range(0)


def _span(*groups: Iterable[int]) -> range:
    numbers = [number for group in groups for number in group]
    return range(min(numbers), max(numbers) + 1) if numbers else range(0)


def _widened(tiles: range, count: int) -> range:
    """A wall's outline depends on its neighbours."""
    return range(max(0, tiles.start - 1), min(count, tiles.stop + 1))


def _pixel_span(tiles: range, count: int, length_px: float) -> tuple[int, int, float]:
    """Where `tiles` start and stop along the board's picture, and its own units in a pixel."""
    pixels = round(length_px)
    per_tile = pixels / (count + 2 * MARGIN_TILES)
    start = round((tiles.start + MARGIN_TILES) * per_tile) if tiles.start else 0
    stop = round((tiles.stop + MARGIN_TILES) * per_tile) if tiles.stop < count else pixels
    return start, stop, SIDE / per_tile


def _area(placement: Placement, columns: range, rows: range) -> Rect:
    x, y = placement.point(columns.start - 0.5, rows.start - 0.5)
    return Rect(x, y, len(columns) * placement.unit, len(rows) * placement.unit)
