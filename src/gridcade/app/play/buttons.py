"""Rows of buttons for the dialogs of a round."""

from collections.abc import Sequence

from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import SMALL
from gridcade.ui.widgets import Look, button


def draw_buttons(ui: Ui, rect: Rect, tools: Sequence[Tool], look: Look = Look.PLAIN) -> None:
    for tool, place in zip(tools, rect.columns(len(tools), SMALL), strict=True):
        button(ui, tool.id, place, tool.label, tool.on_press, tool.icon, look)


def in_pairs(tools: Sequence[Tool]) -> list[Sequence[Tool]]:
    return [tools[first : first + 2] for first in range(0, len(tools), 2)]
