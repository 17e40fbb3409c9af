"""Tools: as keys beside a board, as rows of buttons in a dialog, and their shortcuts."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from gridcade.app import routes
from gridcade.app.board.layout import TOOL_HEIGHT
from gridcade.core.game import AnyGame
from gridcade.player.settings import Settings
from gridcade.scenes import load_info
from gridcade.scenes.hud import Tool
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.events import Input, Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import art
from gridcade.ui.preferences import SOUND
from gridcade.ui.text import Align
from gridcade.ui.theme import FINE, GOLD, INK, SMALL, TIGHT
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, button, button_face, icon_button

#: What each key presses. None is a tool that is disabled.
Shortcuts = dict[Intent, Callable[[], None] | None]


def shortcuts_of(tools: Sequence[Tool]) -> Shortcuts:
    return {tool.intent: tool.on_press for tool in tools if tool.intent}


def take_shortcut(event: Input, shortcuts: Shortcuts) -> bool:
    """Whether the event is one of theirs. A key that is held down presses only once."""
    if not (isinstance(event, Key) and event.intent in shortcuts):
        return False
    if event.is_down and not event.is_repeat and (on_press := shortcuts[event.intent]):
        on_press()
    return True


def draw_tools(
    ui: Ui, rect: Rect, columns: int, tools: Sequence[Tool], *, shows_labels: bool = True
) -> None:
    """Tools at rest come from a layer, which spares a busy board their cost on every frame."""
    placed = list(zip(tools, _places(rect, columns, len(tools)), strict=True))

    def paint() -> None:
        for tool, place in placed:
            _draw_tool(ui, tool, place, shows_labels)

    if not tools or not ui.controls.singled_out.isdisjoint([tool.id for tool in tools]):
        paint()
        return
    looks = [
        (tool.id, tool.label, tool.icon, tool.is_on, not tool.on_press, tool.count)
        for tool in tools
    ]
    ui.canvas.layer(f"tools {tools[0].id}", rect, (looks, ui.is_touch, ui.keymap), paint)
    for tool, place in placed:
        if tool.on_press:
            ui.add(Control(tool.id, place, tool.label, tool.on_press))


def draw_mute(ui: Ui, rect: Rect, settings: Settings) -> None:
    """The M key presses it too, unless the player has given that key to something else."""
    is_on = settings[SOUND]
    label, picture = (_("Mute"), "sound") if is_on else (_("Unmute"), "muted")
    toggle = partial(settings.__setitem__, SOUND, not is_on)
    draw_tools(ui, rect, 1, [Tool("mute", label, picture, toggle)], shows_labels=False)


def way_to_modes(go: routes.Go, game: AnyGame) -> Tool:
    """The home of a mode with a road of levels is its map, which also leads to the other modes."""
    road, mode = load_info(game.id).road, game.options.mode
    label, picture = (_("Map"), "map") if road and road.mode == mode else (_("Modes"), "grid")
    return Tool("modes", label, picture, partial(go, routes.Setup(game.id, mode)))


def draw_buttons(ui: Ui, rect: Rect, tools: Sequence[Tool], look: Look = Look.PLAIN) -> None:
    for tool, place in zip(tools, rect.columns(len(tools), SMALL), strict=True):
        button(ui, tool.id, place, tool.label, tool.on_press, tool.icon, look)
        _draw_count(ui, tool, place)


def draw_key_hint(ui: Ui, place: Rect, key: str) -> None:
    corner = place.inset(SMALL, TIGHT).cut_top(16)[0].cut_right(26)[0]
    ui.text(key, corner, 11, ui.theme.muted, Align.RIGHT)


def in_pairs(tools: Sequence[Tool]) -> list[Sequence[Tool]]:
    return [tools[first : first + 2] for first in range(0, len(tools), 2)]


@lru_cache(maxsize=8)
def _places(rect: Rect, columns: int, count: int) -> list[Rect]:
    places, height = [], min(TOOL_HEIGHT, rect.height)
    for first in range(0, count, columns):
        row, rect = rect.cut_top(height, SMALL)
        places += row.columns(min(columns, count - first), SMALL)
    return places


def _draw_tool(ui: Ui, tool: Tool, place: Rect, shows_label: bool) -> None:
    look = Look.PRIMARY if tool.is_on else Look.PLAIN
    if tool.count is not None:
        _draw_counted_tool(ui, tool, place, look)
        return
    icon_button(
        ui, tool.id, place, tool.label, tool.on_press, tool.icon, look, shows_label=shows_label
    )
    key = ui.keymap.label(tool.intent) if tool.intent else ""
    if 0 < len(key) <= 3 and place.width > 90 and not (ui.is_touch or tool.is_on):
        draw_key_hint(ui, place, key)


def _draw_counted_tool(ui: Ui, tool: Tool, place: Rect, look: Look) -> None:
    with ui.canvas.faded(1 if tool.on_press else 0.4):
        face, ink = button_face(ui, Control(tool.id, place, tool.label, tool.on_press), look)
        words, spot = face.inset(TIGHT / 2, 3).cut_bottom(16)
        ui.text(tool.label, words, FINE, ink, Align.CENTER)
        ui.canvas.picture(art(tool.icon), spot.fit(1), 1 if tool.count else 0.45)
        _draw_count(ui, tool, place)


def _draw_count(ui: Ui, tool: Tool, place: Rect) -> None:
    if tool.count is not None:
        text = str(tool.count) if tool.count < 100 else "99+"
        badge = place.inset(3).cut_top(20)[0].cut_right(12 + 8 * len(text))[0]
        ui.canvas.box(badge, GOLD if tool.count else ui.theme.well, 10)
        ui.heading(text, badge, FINE, INK if tool.count else ui.theme.muted, Align.CENTER)
