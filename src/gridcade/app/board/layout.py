"""Where the board and its panels go: beside it in landscape, above and below it in portrait."""

import math
from dataclasses import dataclass, replace
from typing import Protocol

from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp
from gridcade.ui.theme import GAP, SMALL, TOUCH_TARGET, WIDE

HEADER_HEIGHT = 48
NARROWEST_HEADER = 205
STRIP_HEIGHT = 60
TOOL_HEIGHT = 58

_TALL_STRIP_HEIGHT = 88
_CAPTION_HEIGHT = 46
_TITLE_LINE = 20
_PANEL_WIDTH = 244
_NARROW_PANEL_WIDTH = 184
_PANEL_HEIGHT = 600
_NARROWEST_TOOL = 68
_SHORT = 520
_SQUEEZE = 0.85
_SMALLEST_PAD = 3 * TOUCH_TARGET
_LARGEST_PAD = 4 * TOUCH_TARGET


@dataclass(frozen=True)
class PlayLayout:
    header: Rect
    stats: Rect
    board: Rect
    caption: Rect
    tools: Rect
    tool_columns: int
    #: Whether the stats stand side by side rather than one under another.
    is_strip: bool = False
    pad: Rect | None = None


class Shaped(Protocol):
    """What a layout needs to know of a scene."""

    @property
    def pad_side(self) -> str | None: ...

    def board_aspect(self, space: Rect) -> float: ...


class KeptLayout:
    """A layout, with all that its scene said while it was made."""

    def __init__(self, area: Rect, scene: Shaped, tool_count: int) -> None:
        self._scene, self.pad_side = scene, scene.pad_side
        self._made_for = area, scene, scene.pad_side, tool_count
        self._aspects: dict[Rect, float] = {}
        self.layout = lay_out(area, self, tool_count)

    def board_aspect(self, space: Rect) -> float:
        aspect = self._aspects[space] = self._scene.board_aspect(space)
        return aspect

    def suits(self, area: Rect, scene: Shaped, tool_count: int) -> bool:
        is_same_question = self._made_for == (area, scene, scene.pad_side, tool_count)
        aspects = self._aspects
        return is_same_question and [*map(scene.board_aspect, aspects)] == [*aspects.values()]


def room_around_board() -> tuple[float, float]:
    """The width and height that a landscape window needs besides its board."""
    return _PANEL_WIDTH + 3 * WIDE, 2 * WIDE


def lay_out(area: Rect, scene: Shaped, tool_count: int) -> PlayLayout:
    if area.width < area.height * 1.1:
        arrange = _portrait_with_pad if scene.pad_side else _portrait
        return arrange(area.inset(SMALL if area.width < _SHORT else WIDE), scene, tool_count)
    is_short = area.height < _SHORT
    gap = SMALL if is_short else WIDE
    area = area.inset(gap)
    narrowest = _NARROW_PANEL_WIDTH if is_short else _PANEL_WIDTH - 24
    beside_one = _board_in(area.cut_left(narrowest, gap)[1], scene)
    between_two = _board_in(area.inset(narrowest * _SQUEEZE + gap, 0), scene)
    # Giving up a little size keeps the tools in one place from one board's shape to the next.
    if scene.pad_side or between_two.width >= beside_one.width * _SQUEEZE:
        spare = (area.width - between_two.width) / 2 - gap
        layout = _two_panels(area, between_two, min(spare, _PANEL_WIDTH), gap, tool_count)
        return _with_pad_under_tools(layout, scene) if scene.pad_side else layout
    return _one_panel(area, scene, narrowest if is_short else _PANEL_WIDTH, gap, tool_count)


def _board_in(space: Rect, scene: Shaped) -> Rect:
    return space.fit(scene.board_aspect(space))


def _header_height(width: float) -> float:
    """Where the title has no room between the two buttons, it gets a line under them."""
    return HEADER_HEIGHT if width >= NARROWEST_HEADER else TOUCH_TARGET + _TITLE_LINE


def _tools_height(count: int, columns: int) -> float:
    rows = math.ceil(count / columns)
    return max(0, rows * (TOOL_HEIGHT + SMALL) - SMALL)


def _portrait(area: Rect, scene: Shaped, tool_count: int) -> PlayLayout:
    header, rest = area.cut_top(HEADER_HEIGHT, SMALL)
    around = _TALL_STRIP_HEIGHT + TOOL_HEIGHT + _CAPTION_HEIGHT + 3 * SMALL
    has_room = _board_in(rest, scene).height + around <= rest.height
    stats, rest = rest.cut_top(_TALL_STRIP_HEIGHT if has_room else STRIP_HEIGHT, SMALL)
    if not tool_count:  # Then there is no coach either, and a rare notice may cover the board.
        caption = rest.cut_bottom(_CAPTION_HEIGHT)[0]
        return PlayLayout(header, stats, _board_in(rest, scene), caption, caption, 1, is_strip=True)
    tools, rest = rest.cut_bottom(TOOL_HEIGHT, SMALL)
    board = _board_in(rest.cut_bottom(_CAPTION_HEIGHT, SMALL)[1], scene)
    caption = rest.cut_top(board.bottom - rest.y, SMALL)[1]
    tools = tools.capped(tool_count * 130, TOOL_HEIGHT)
    return PlayLayout(header, stats, board, caption, tools, tool_count, is_strip=True)


def _portrait_with_pad(area: Rect, scene: Shaped, tool_count: int) -> PlayLayout:
    """The tools stand beside the pad. On a low screen the caption takes the title's place."""
    header, rest = area.cut_top(HEADER_HEIGHT, SMALL)
    stats, rest = rest.cut_top(STRIP_HEIGHT, SMALL)
    spare = rest.height - _board_in(rest, scene).height - SMALL
    side = clamp(spare - _CAPTION_HEIGHT - SMALL, _SMALLEST_PAD, _LARGEST_PAD)
    row, rest = rest.cut_bottom(side, SMALL)
    pad, tools = (row.cut_left if scene.pad_side == "left" else row.cut_right)(side, WIDE)
    tools = tools.capped(_PANEL_WIDTH, _tools_height(tool_count, 2))
    if spare >= side + _CAPTION_HEIGHT:
        caption, rest = rest.cut_bottom(_CAPTION_HEIGHT, SMALL)
    else:
        caption = header.inset(HEADER_HEIGHT + SMALL, 0)
    return PlayLayout(
        header, stats, _board_in(rest, scene), caption, tools, 2, is_strip=True, pad=pad
    )


def _with_pad_under_tools(layout: PlayLayout, scene: Shaped) -> PlayLayout:
    if scene.pad_side == "left":
        shift = layout.tools.x - layout.stats.x
        layout = replace(
            layout,
            header=layout.header.moved(shift, 0),
            stats=layout.stats.moved(shift, 0),
            tools=layout.tools.moved(-shift, 0),
            caption=layout.caption.moved(-shift, 0),
        )
    side = clamp(min(layout.caption.width, layout.caption.height - 80), _SMALLEST_PAD, _LARGEST_PAD)
    row, caption = layout.caption.cut_bottom(side, SMALL)
    return replace(layout, caption=caption, pad=row.centered(side))


def _two_panels(area: Rect, board: Rect, width: float, gap: float, tool_count: int) -> PlayLayout:
    height = min(area.height, max(board.height, _PANEL_HEIGHT))
    left = Rect(board.x - gap - width, area.center[1] - height / 2, width, height)
    header, stats = left.cut_top(_header_height(width), min(gap, GAP))
    tools, caption = left._replace(x=board.right + gap).cut_top(_tools_height(tool_count, 2), GAP)
    return PlayLayout(header, stats, board, caption, tools, 2)


def _one_panel(area: Rect, scene: Shaped, width: float, gap: float, tool_count: int) -> PlayLayout:
    space = area.cut_left(width, gap)[1]
    is_short = area.height < _PANEL_HEIGHT
    board = _board_in(space.cut_bottom(_CAPTION_HEIGHT, SMALL)[1] if is_short else space, scene)
    width = max(width, min(_PANEL_WIDTH, area.width - board.width - gap))
    # The panel and the board are centred together, as one block.
    board = board._replace(x=area.center[0] - (board.width - width - gap) / 2)
    height = min(area.height, max(board.height, _PANEL_HEIGHT + 80))
    panel = Rect(board.x - gap - width, area.center[1] - height / 2, width, height)
    header, rest = panel.cut_top(_header_height(width), min(gap, GAP))
    most_columns = max(int(width // _NARROWEST_TOOL) if is_short else 2, 2 + (tool_count > 4))
    rows = math.ceil(tool_count / most_columns)
    columns = math.ceil(tool_count / rows) if rows else 1
    tools, stats = rest.cut_bottom(_tools_height(tool_count, columns), min(gap, GAP))
    if is_short:
        caption = Rect(board.x, board.bottom + SMALL, board.width, _CAPTION_HEIGHT)
    else:
        caption, stats = stats.cut_bottom(140, GAP)
    return PlayLayout(header, stats, board, caption, tools, columns)
