"""Draws a moment of a review over the maze: the way taken, the better way, and who mattered."""

import math
from collections.abc import Sequence
from functools import cache

from gridcade.games.chomp import Chomp, Direction, Tile
from gridcade.games.chomp.review.moments import Evidence
from gridcade.scenes.chomp import art, maze_view
from gridcade.scenes.chomp.art import stroke
from gridcade.scenes.chomp.forecast_view import Segment, straight_segments
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.outline import SIDE
from gridcade.ui.picture import Picture
from gridcade.ui.theme import WHITE, Theme

#: How much of the maze's own brightness is taken away, so that the ways stand out.
_VEIL = 0.55
_MAX_BETTER_TILES = 13
_RING_TILES = 2.8
_SPRITE_CLEARANCE_TILES = 1.3
# Widths and lengths are in hundredths of a tile.
_LINE_WIDTH = 40
_BEAD_WIDTH = 42
_BEADS_PER_TILE = 1.5
_EDGE_WIDTH = 22
_GHOST_TRAIL_WIDTH = 90
_CORNER_RADIUS = 45


def draw_ways(ui: Ui, placement: Placement, game: Chomp, evidence: Evidence) -> None:
    """Dim the maze and lay the ways on it. The actors belong on top."""

    def paint() -> None:
        floor = maze_view.floor_color(game.maze, ui.theme.high_contrast)
        ui.canvas.box(placement.rect, floor, placement.corner_radius, _VEIL)
        ui.canvas.picture(_ways_picture(ui.theme, game, evidence), placement.rect)

    ui.canvas.layer("chomp moment", placement.rect, (evidence, game.ticks), paint)


def draw_marks(ui: Ui, placement: Placement, game: Chomp, evidence: Evidence) -> None:
    """Rings round the ghost or the prize that the reason names, and a cross at a catch."""
    canvas = ui.canvas
    if evidence.prize:
        canvas.picture(_ring(WHITE), placement.square(*evidence.prize, _RING_TILES))
    if evidence.ghost is not None:
        ghost = game.ghosts[evidence.ghost]
        place = placement.square(*ghost.position_at(game.tick_progress), _RING_TILES)
        canvas.picture(_ring(art.GHOST_COLORS[ghost.personality]), place)
    if evidence.is_caught:
        place = _place_of_cross(placement, game, evidence)
        canvas.picture(_cross(ui.theme.bad, ui.theme.well), place)


def _place_of_cross(placement: Placement, game: Chomp, evidence: Evidence) -> Rect:
    """On the catch or, where that would hide the player, on the side that the ghost comes from."""
    (x, y), catch = game.player.position, evidence.taken[-1]
    if math.dist((x, y), catch) >= _SPRITE_CLEARANCE_TILES:
        return placement.square(*catch, 1.6)
    origin = evidence.ghost_way[-3:][0]
    angle = math.atan2(origin.y - y, origin.x - x)
    return placement.square(x + math.cos(angle), y + math.sin(angle), 1.3)


def _ways_picture(theme: Theme, game: Chomp, evidence: Evidence) -> Picture:
    """The better way is a solid arrow and the way taken a row of beads, so colour is not needed."""
    shapes, better = "", _first_stretch(evidence.better)
    goal = evidence.prize
    if evidence.ghost is not None:
        ghost = game.ghosts[evidence.ghost]
        trail = _line(_on_screen(game, evidence.ghost_way))
        shapes += stroke(trail, art.GHOST_COLORS[ghost.personality], _GHOST_TRAIL_WIDTH, 0.38)
        goal = ghost.tile
    if len(better) > 3 and better[-1] == goal:
        del better[-2:]  # The arrow points at the ring, and is not hidden inside it.
    line, taken = _on_screen(game, better), _on_screen(game, evidence.taken)
    shapes += _edged(_line(line), theme.good, theme.well, _LINE_WIDTH)
    shapes += _edged(_beads(taken), theme.bad, theme.well, _BEAD_WIDTH)
    if not evidence.is_caught:
        shapes += _at_end(taken, _edged("M-5 -36L33 0L-5 36", theme.bad, theme.well, 22))
    return maze_view.framed(game.maze, shapes + _at_end(line, _arrowhead(theme.good, theme.well)))


def _first_stretch(way: Sequence[Tile]) -> list[Tile]:
    """As much of `way` as reads at a glance: no step that is taken back, and no loop."""
    tiles: list[Tile] = []
    for tile in way:
        if tiles[-2:-1] == [tile]:
            tiles.pop()
        elif tile in tiles or len(tiles) == _MAX_BETTER_TILES:
            break
        else:
            tiles.append(tile)
    return tiles


def _on_screen(game: Chomp, way: Sequence[Tile]) -> list[Segment]:
    """Without the hidden ends of tunnels."""
    return straight_segments(list(filter(game.maze.contains, way)))


def _point(tile: Tile, direction: Direction = Direction.UP, length: float = 0) -> str:
    x, y = SIDE * (tile.x + 0.5), SIDE * (tile.y + 0.5)
    return f"{x + direction.dx * length:g} {y + direction.dy * length:g}"


def _line(segments: Sequence[Segment]) -> str:
    """SVG path data with rounded corners."""
    path = ""
    for last, (start, end, direction) in zip([None, *segments], segments, strict=False):
        if last and last.end == start and last.direction is not direction.opposite:
            path += f"Q{_point(start)} {_point(start, direction, _CORNER_RADIUS)}"
        else:
            path += f"M{_point(start)}"
        path += f"L{_point(end, direction, -_CORNER_RADIUS)}"
    return path


def _beads(segments: Sequence[Segment]) -> str:
    path = ""
    for start, end, direction in segments:
        tiles = abs(end.x - start.x) + abs(end.y - start.y)
        count = round(tiles * _BEADS_PER_TILE)
        lengths = (SIDE * tiles * (bead + 1) / count for bead in range(count))
        path += "".join(f"M{_point(start, direction, length)}h1" for length in lengths)
    return path


def _edged(path: str, color: str, edge: str, width: int) -> str:
    return stroke(path, edge, width + _EDGE_WIDTH) + stroke(path, color, width) if path else ""


def _at_end(segments: Sequence[Segment], shapes: str) -> str:
    """Shapes that point to the right, moved to the end of a way and turned along it."""
    if not segments:
        return ""
    _start, end, direction = segments[-1]
    return f'<g transform="translate({_point(end)}) rotate({art.DEGREES[direction]})">{shapes}</g>'


def _arrowhead(color: str, edge: str) -> str:
    head = "M-42 -52L38 0L-42 52Z"
    return (
        stroke(head, edge, 16 + _EDGE_WIDTH)
        + stroke("M-60 0H0", color, _LINE_WIDTH)
        + f'<path d="{head}" fill="{color}"/>{stroke(head, color, 16)}'
    )


@cache
def _cross(color: str, edge: str) -> Picture:
    return Picture.of_shapes(100, 100, _edged("M25 25L75 75M75 25L25 75", color, edge, 19))


@cache
def _ring(color: str) -> Picture:
    circle = "M6 50A44 44 0 1 0 94 50A44 44 0 1 0 6 50"
    return Picture.of_shapes(100, 100, stroke(circle, color, 12, 0.3) + stroke(circle, color, 5.5))
