"""Where the editor's parts go: on a phone held either way, and in a window with room for all."""

from dataclasses import dataclass

from gridcade.ui.geometry import Rect
from gridcade.ui.theme import GAP, PAD, SMALL, TOUCH_TARGET

KEY_GAP = 5

_HEADER = 46
_TOOL_ROW = 54
_BRUSH_ROW = 50
_REPORT_STRIP = 82
_WIDEST_TOOLS = 600
_BRUSH_PANEL, _SIDE_PANEL, _REPORT_CARD = 244, 300, 214
_NARROW_SIDE = 4 * TOUCH_TARGET + 3 * KEY_GAP
_FEW_BRUSHES, _BRUSH_KEY = 3, 92
_SQUEEZE = 0.9
_ROOMY = (1060, 600)


@dataclass(frozen=True)
class EditorLayout:
    header: Rect
    report: Rect
    board: Rect
    tools: Rect
    tool_rows: int
    brushes: Rect
    #: None if the details need a card of their own.
    details: Rect | None = None
    has_brush_panel: bool = False


def lay_out(area: Rect, aspect: float, brush_count: int) -> EditorLayout:
    if area.width >= _ROOMY[0] and area.height >= _ROOMY[1]:
        return _roomy(area.inset(PAD), brush_count)
    if area.width < area.height * 1.1:
        return _portrait(area.inset(SMALL if area.width < 520 else PAD), aspect, brush_count)
    return _landscape(area.inset(SMALL, KEY_GAP + 1))


def _roomy(area: Rect, brush_count: int) -> EditorLayout:
    """A few brushes stand beside the tools, and leave the board the room of their panel."""
    header, rest = area.cut_top(_HEADER + 2, GAP)
    side, middle = rest.cut_right(_SIDE_PANEL, PAD)
    report, details = side.cut_top(_REPORT_CARD, GAP)
    if has_panel := brush_count > _FEW_BRUSHES:
        brushes, middle = middle.cut_left(_BRUSH_PANEL, PAD)
    row, board = middle.cut_bottom(_TOOL_ROW + 4, GAP)
    if not has_panel:
        width = brush_count * _BRUSH_KEY
        brushes, row = row.capped(width + PAD + _WIDEST_TOOLS, row.height).cut_left(width, PAD)
    tools = row.capped(_WIDEST_TOOLS, row.height)
    return EditorLayout(header, report, board, tools, 1, brushes, details, has_panel)


def _portrait(area: Rect, aspect: float, brush_count: int) -> EditorLayout:
    """There is a second row of brushes if that costs the board little."""
    header, rest = area.cut_top(_HEADER, KEY_GAP)
    report, rest = rest.cut_top(_REPORT_STRIP, KEY_GAP)
    spare = rest.height - _TOOL_ROW - 2 * KEY_GAP - _SQUEEZE * rest.width / aspect
    rows = 2 if brush_count > _FEW_BRUSHES and spare >= 2 * _BRUSH_ROW + KEY_GAP else 1
    brushes, rest = rest.cut_bottom(rows * (_BRUSH_ROW + KEY_GAP) - KEY_GAP, KEY_GAP)
    tools, board = rest.cut_bottom(_TOOL_ROW, KEY_GAP)
    tools = tools.capped(_WIDEST_TOOLS, tools.height)
    return EditorLayout(header, report, board, tools, 1, brushes)


def _landscape(area: Rect) -> EditorLayout:
    side, rest = area.cut_right(max(_NARROW_SIDE, min(_SIDE_PANEL, area.width * 0.3)), SMALL)
    brushes, board = rest.cut_left(2 * TOUCH_TARGET + 2 * KEY_GAP, SMALL)
    header, side = side.cut_top(_HEADER, KEY_GAP)
    tools, report = side.cut_bottom(2 * _TOOL_ROW + KEY_GAP, KEY_GAP)
    return EditorLayout(
        header, report.cut_top(min(report.height, 240))[0], board, tools, 2, brushes
    )
