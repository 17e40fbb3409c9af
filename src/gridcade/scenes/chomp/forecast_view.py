"""Draws the coach's forecasts: each ghost's target, coming path and mode."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.games.chomp import Chomp, Direction, Personality, Tile
from gridcade.games.chomp.coach import (
    FORECAST_TILES,
    Forecast,
    GhostMode,
    forecast,
)
from gridcade.games.chomp.geometry import TICKS_PER_SECOND
from gridcade.games.chomp.ghosts import Ghost
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp
from gridcade.ui.text import Align
from gridcade.ui.theme import INK, WHITE, mix
from gridcade.ui.translation import _, say

#: Forecasts are renewed this often. A ghost moves half a tile meanwhile, which does not show.
_REFRESH_TICKS = 4
#: A crowd of ghosts shares this many tiles of path, which bounds both clutter and work.
_PATH_TILES = 4 * FORECAST_TILES
_SHORTEST_PATH_TILES = 3
_MAX_TAGS = 8
#: Tags are lightened, since small dark letters are hard to read on Blinky's full red.
_TAG_PALLOR = 0.35
_LANE_TILES = 0.2
#: Wider than the player, who is often the target, and unequal, since two ghosts may share one.
_TARGET_TILES = (2.1, 2.1, 2.1, 2.5)
_HEADINGS = {(direction.dx, direction.dy): direction for direction in Direction}
_MODE_NAMES = {
    GhostMode.WAITING: Phrase("Waiting"),
    GhostMode.LEAVING: Phrase("Leaving"),
    GhostMode.SCATTER: Phrase("Scatter"),
    GhostMode.CHASE: Phrase("Chase"),
    GhostMode.FRIGHTENED: Phrase("Scared"),
    GhostMode.EATEN: Phrase("Going home"),
}
#: The caption explains the first of these modes that any ghost is in.
_EXPLANATIONS = {
    GhostMode.FRIGHTENED: Phrase("Scared ghosts turn at random. Catch them in time!"),
    GhostMode.SCATTER: Phrase("Scatter: each ghost heads for its own corner."),
    GhostMode.CHASE: Phrase("Chase: each ghost heads for its own target."),
}


class Segment(NamedTuple):
    """A straight stretch of a path."""

    start: Tile
    end: Tile
    direction: Direction


def straight_segments(path: Sequence[Tile]) -> list[Segment]:
    """Where a tunnel wraps round, one segment ends and the next starts somewhere else."""
    segments: list[Segment] = []
    for here, there in pairwise(path):
        direction = _HEADINGS.get((there.x - here.x, there.y - here.y))
        if (
            direction
            and segments
            and segments[-1].direction is direction
            and segments[-1].end == here
        ):
            segments[-1] = Segment(segments[-1].start, there, direction)
        elif direction:
            segments.append(Segment(here, there, direction))
    return segments


class ForecastOverlay:
    """Shows each ghost's target, coming path and mode, and the time left in that mode."""

    def __init__(self) -> None:
        self._forecasts: Sequence[Forecast] = ()
        self._segments: list[list[Segment]] = []
        self._made_tick: int | None = None

    def follow(self, game: Chomp) -> None:
        is_fresh = self._made_tick is not None and game.ticks - self._made_tick < _REFRESH_TICKS
        if not is_fresh and game.ghosts:
            tiles = clamp(_PATH_TILES // len(game.ghosts), _SHORTEST_PATH_TILES, FORECAST_TILES)
            self._forecasts, self._made_tick = forecast(game.observe(), int(tiles)), game.ticks
            self._segments = [straight_segments(each.path) for each in self._forecasts]

    def explanation(self) -> str:
        modes = [each.mode for each in self._forecasts]
        return next((say(text) for mode, text in _EXPLANATIONS.items() if mode in modes), "")

    def draw_paths(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        for ghost, coming, segments in zip(
            game.ghosts, self._forecasts, self._segments, strict=False
        ):
            if segments:
                _draw_path(ui, placement, ghost, segments)
            if coming.target:
                _draw_target(ui, placement, game, ghost.personality, coming.target)

    def draw_tags(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        """In a crowd, only for the ghosts nearest to the player."""
        tagged = list(zip(game.ghosts, self._forecasts, strict=False))
        if len(tagged) > _MAX_TAGS:
            tagged.sort(key=lambda pair: pair[0].tile.squared_distance(game.player.tile))
        size = clamp(0.52 * placement.unit, 10, 15)
        taken: list[Rect] = []
        for ghost, coming in tagged[:_MAX_TAGS]:
            text, bobs = _tag_text(coming), coming.mode is GhostMode.WAITING
            x, y = placement.point(*(ghost.tile if bobs else ghost.position_at(game.tick_progress)))
            width = ui.text_width(text, size, Face.DISPLAY) + size
            if tag := _free_place(placement, Rect.around(x, y, width, 1.4 * size), taken):
                taken.append(tag)
                color = mix(art.GHOST_COLORS[ghost.personality], WHITE, _TAG_PALLOR)
                ui.canvas.box(tag, color, tag.height / 2)
                ui.heading(text, tag, size, INK, Align.CENTER)


def _draw_path(ui: Ui, placement: Placement, ghost: Ghost, segments: Sequence[Segment]) -> None:
    """Each personality keeps to a lane of its own, so that paths in one corridor all show."""
    color, lane = art.GHOST_COLORS[ghost.personality], (ghost.personality - 1.5) * _LANE_TILES
    width = max(1.5, 0.14 * placement.unit)

    def draw_bar(start: tuple[float, float], end: Tile) -> None:
        x, y = start
        middle = placement.point((x + end.x) / 2 + lane, (y + end.y) / 2 + lane)
        across, down = abs(end.x - x) * placement.unit, abs(end.y - y) * placement.unit
        ui.canvas.box(Rect.around(*middle, across + width, down + width), color)

    def draw_ahead() -> None:
        for segment in segments:
            draw_bar(segment.start, segment.end)
        _start, end, direction = segments[-1]
        tip = placement.square(end.x + lane, end.y + lane, 0.8)
        ui.canvas.picture(art.chevron(color), tip, degrees=art.DEGREES[direction])

    position = ghost.position
    if math.dist(position, segments[0].start) <= 1:  # Further, it is wrapping round.
        draw_bar(position, segments[0].start)
    ui.canvas.repeat(id(ghost), (placement, ghost.personality, segments), draw_ahead)


def _draw_target(ui: Ui, placement: Placement, game: Chomp, who: Personality, target: Tile) -> None:
    """A target outside the maze is shown at its edge."""
    side = _TARGET_TILES[who] * placement.unit
    (x, y), room = placement.point(*target), placement.rect.inset(side / 2)
    place = Rect.around(clamp(x, room.x, room.right), clamp(y, room.y, room.bottom), side)
    # A face under the player would show through the mouth.
    is_on_player = target.squared_distance(game.player.tile) <= 1
    ui.canvas.picture(art.sight(who) if is_on_player else art.target(who), place)


def _tag_text(coming: Forecast) -> str:
    mode = say(_MODE_NAMES[coming.mode])
    if coming.ticks_left is None:
        return mode
    return _("{mode} {seconds} s", mode=mode, seconds=-(-coming.ticks_left // TICKS_PER_SECOND))


def _free_place(placement: Placement, on_ghost: Rect, taken: Sequence[Rect]) -> Rect | None:
    """A tag's place: above its ghost, or as near as the board's edge and other tags allow."""
    board, (_x, y, width, height) = placement.rect, on_ghost
    x, reach = clamp(on_ghost.x, board.x, board.right - width), placement.unit + height / 2
    for top in (y - reach, y + reach, y - reach - height, y + reach + height):
        is_free = all(
            abs(top - other.y) > height - 1 or x >= other.right or x + width <= other.x
            for other in taken
        )
        if is_free and board.y <= top <= board.bottom - height:
            return Rect(x, top, width, height)
    return None
