"""Draws the coach's forecasts: each ghost's target, coming path and mode."""

import math
from collections.abc import Sequence
from functools import lru_cache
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
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.ui.context import Ui
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect, quick_rect
from gridcade.ui.motion import clamp
from gridcade.ui.theme import INK, WHITE, mix
from gridcade.ui.translation import _, language, say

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
        """All but the stretch from each ghost to its path stays as it is between forecasts."""

        def draw_ahead() -> None:
            for ghost, coming, segments in zip(*parts, strict=False):
                if segments:
                    _draw_path(ui, placement, ghost.personality, segments)
                if coming.target:
                    _draw_target(ui, placement, game, ghost.personality, coming.target)

        parts = game.ghosts, self._forecasts, self._segments
        for ghost, segments in zip(game.ghosts, self._segments, strict=False):
            # Further off, it is wrapping round.
            if segments and math.dist(here := ghost.position, segments[0].start) <= 1:
                _draw_bar(ui, placement, ghost.personality, here, segments[0].start)
        targets = [each.target for each in self._forecasts]
        ui.canvas.repeat(self, (placement, self._segments, targets, game.player.tile), draw_ahead)

    def draw_tags(self, ui: Ui, placement: Placement, game: Chomp) -> None:
        """In a crowd, only for the ghosts nearest to the player."""
        tagged = list(zip(game.ghosts, self._forecasts, strict=False))
        if len(tagged) > _MAX_TAGS:
            tagged.sort(key=lambda pair: pair[0].tile.squared_distance(game.player.tile))
        size, progress = clamp(0.52 * placement.unit, 10, 15), game.tick_progress
        taken: list[Rect] = []
        for ghost, coming in tagged[:_MAX_TAGS]:
            bobs = coming.mode is GhostMode.WAITING
            x, y = placement.point(*(ghost.tile if bobs else ghost.position_at(progress)))
            seconds = coming.ticks_left and -(-coming.ticks_left // TICKS_PER_SECOND)
            label = ui.label(_tag_text(coming.mode, seconds, language()), size, Face.DISPLAY)
            if tag := _free_place(placement, (x, y), (label.width + size, 1.4 * size), taken):
                taken.append(tag)
                color = mix(art.GHOST_COLORS[ghost.personality], WHITE, _TAG_PALLOR)
                ui.canvas.box(tag, color, tag.height / 2)
                label.draw(ui.canvas, *tag.center, INK)


def _lane_of(who: Personality) -> float:
    """Each keeps to a lane of its own, so that paths in one corridor all show."""
    return (who - 1.5) * _LANE_TILES


def _draw_bar(
    ui: Ui, placement: Placement, who: Personality, start: tuple[float, float], end: Tile
) -> None:
    (x, y), lane, unit = start, _lane_of(who), placement.unit
    width = max(1.5, 0.14 * unit)
    middle = placement.point((x + end.x) / 2 + lane, (y + end.y) / 2 + lane)
    size = abs(end.x - x) * unit + width, abs(end.y - y) * unit + width
    ui.canvas.box(Rect.around(*middle, *size), art.GHOST_COLORS[who])


def _draw_path(ui: Ui, placement: Placement, who: Personality, segments: Sequence[Segment]) -> None:
    for start, end, _direction in segments:
        _draw_bar(ui, placement, who, start, end)
    (_start, end, direction), lane = segments[-1], _lane_of(who)
    tip = placement.square(end.x + lane, end.y + lane, 0.8)
    ui.canvas.picture(art.chevron(art.GHOST_COLORS[who]), tip, degrees=art.DEGREES[direction])


def _draw_target(ui: Ui, placement: Placement, game: Chomp, who: Personality, target: Tile) -> None:
    """A target outside the maze is shown at its edge."""
    side = _TARGET_TILES[who] * placement.unit
    (x, y), room = placement.point(*target), placement.rect.inset(side / 2)
    place = Rect.around(clamp(x, room.x, room.right), clamp(y, room.y, room.bottom), side)
    # A face under the player would show through the mouth.
    is_on_player = target.squared_distance(game.player.tile) <= 1
    ui.canvas.picture(art.sight(who) if is_on_player else art.target(who), place)


@lru_cache(maxsize=64)
def _tag_text(mode: GhostMode, seconds: int | None, _language: str) -> str:
    name = say(_MODE_NAMES[mode])
    return name if seconds is None else _("{mode} {seconds} s", mode=name, seconds=seconds)


def _free_place(
    placement: Placement,
    ghost: tuple[float, float],
    size: tuple[float, float],
    taken: Sequence[Rect],
) -> Rect | None:
    """A tag's place: above its ghost, or as near as the board's edge and other tags allow."""
    (left, highest, across, down), (width, height) = placement.rect, size
    x, y = clamp(ghost[0] - width / 2, left, left + across - width), ghost[1] - height / 2
    reach = placement.unit + height / 2
    in_the_way = [other.y for other in taken if x - other.width < other.x < x + width]
    for top in (y - reach, y + reach, y - reach - height, y + reach + height):
        is_free = all(abs(top - other) > height - 1 for other in in_the_way)
        if is_free and highest <= top <= highest + down - height:
            return quick_rect((x, top, width, height))
    return None
