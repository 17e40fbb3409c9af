"""Cards and controls. Each function draws one and declares it to the screen's `Controls`."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp, lerp
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BLACK,
    BODY,
    CARD_RADIUS,
    FINE,
    GAP,
    LEAD,
    RADIUS,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    WHITE,
    mix,
    text_on,
)
from gridcade.ui.translation import _

T = TypeVar("T")

LIST_ROW_HEIGHT = 54

_LIP = 4
_ICON = 22
_KNOB = 22


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    #: No face until it is pointed at.
    QUIET = auto()


def card(ui: Ui, rect: Rect, radius: float = CARD_RADIUS, color: str | None = None) -> None:
    theme = ui.theme
    ui.canvas.shadow(rect.moved(0, 5), theme.shadow, radius, 14, 0.45 if theme.is_dark else 0.22)
    ui.canvas.box(rect, color or theme.card, radius)
    ui.canvas.box(rect, theme.outline, radius, 1 if theme.high_contrast else 0.45, stroke=1)


def progress_bar(ui: Ui, rect: Rect, fraction: float, color: str | None = None) -> None:
    ui.canvas.box(rect, ui.theme.well, rect.height / 2)
    if fraction > 0:
        filled = rect._replace(width=max(rect.height, rect.width * clamp(fraction)))
        ui.canvas.box(filled, color or ui.accent, rect.height / 2)


def hotspot(ui: Ui, control: Control, radius: float = RADIUS) -> float:
    """Declare a control and draw its focus ring. Returns how lit it is by the pointer, 0 to 1."""
    ui.add(control)
    controls = ui.controls
    if controls.shows_focus and controls.focus == control.id:
        # In high contrast every control already has an outline in the text's colour.
        color, width = (ui.theme.bad, 4) if ui.theme.high_contrast else (ui.theme.text, 2.5)
        ui.canvas.box(control.rect.inset(-TIGHT), color, radius + TIGHT, stroke=width)
    return ui.ease(f"lit {control.id}", control.id in (controls.hover, controls.pressed), start=0)


def button(
    ui: Ui,
    control_id: str,
    rect: Rect,
    label: str,
    on_press: Callable[[], None] | None,
    icon_name: str = "",
    look: Look = Look.PLAIN,
) -> None:
    """A label, with an icon before it. With no `on_press` the button is disabled."""
    with ui.canvas.faded(1 if on_press else 0.4):
        face, ink = button_face(ui, Control(control_id, rect, label, on_press), look)
        size = LEAD if look is Look.PRIMARY else BODY
        space = face.inset(SMALL, 0)
        wanted = ui.text_width(label, size, Face.DISPLAY) + 1
        if icon_name and wanted * 0.85 + _ICON + SMALL <= space.width:
            space = space.capped(wanted + _ICON + SMALL, space.height)
            spot, space = space.cut_left(_ICON, SMALL)
            ui.canvas.picture(icon(icon_name, ink), spot.centered(_ICON))
        ui.heading(label, space, size, ink, Align.CENTER)


def icon_button(
    ui: Ui,
    control_id: str,
    rect: Rect,
    label: str,
    on_press: Callable[[], None] | None,
    icon_name: str,
    look: Look = Look.PLAIN,
    *,
    shows_label: bool = False,
) -> None:
    """An icon, with its label in small type beneath or only for screen readers."""
    with ui.canvas.faded(1 if on_press else 0.4):
        face, ink = button_face(ui, Control(control_id, rect, label, on_press), look)
        if shows_label:
            words, face = face.inset(TIGHT / 2, 3).capped(face.width, 44).cut_bottom(17)
            ui.text(label, words, FINE, ink, Align.CENTER)
        ui.canvas.picture(icon(icon_name, ink), face.centered(min(_ICON, face.height)))


def pager(
    ui: Ui,
    rect: Rect,
    on_previous: Callable[[], None] | None,
    on_next: Callable[[], None] | None,
    prefix: str = "",
) -> Rect:
    """The controls `<prefix>previous` and `<prefix>next`. Returns the space between them."""
    left, rest = rect.cut_left(TOUCH_TARGET, SMALL)
    right, between = rest.cut_right(TOUCH_TARGET, SMALL)
    icon_button(ui, f"{prefix}previous", left, _("Previous"), on_previous, "back")
    icon_button(ui, f"{prefix}next", right, _("Next"), on_next, "forward")
    return between


def button_face(ui: Ui, control: Control, look: Look = Look.PLAIN) -> tuple[Rect, str]:
    """Draw a key that sinks when pressed. Returns its top, and the colour to write on it."""
    theme, canvas, rect = ui.theme, ui.canvas, control.rect
    lit = hotspot(ui, control) if control.on_press else 0
    if look is Look.QUIET:
        if lit:
            canvas.box(rect, theme.text, RADIUS, 0.1 * lit)
        return rect, theme.text
    base = ui.accent if look is Look.PRIMARY else theme.raised
    color = mix(base, WHITE, round(0.14 * lit, 2))
    sink = _LIP - 1 if ui.controls.pressed == control.id else 0
    face = Rect(rect.x, rect.y + sink, rect.width, rect.height - _LIP)
    lip = mix(base, BLACK, 0.3) if theme.is_dark or look is Look.PRIMARY else theme.outline
    canvas.box(rect.cut_top(_LIP)[1], lip, RADIUS)
    if look is Look.PRIMARY:
        canvas.gradient(face, mix(color, WHITE, 0.16), color, RADIUS)
    else:
        canvas.box(face, color, RADIUS)
    if theme.high_contrast or not (theme.is_dark or look is Look.PRIMARY):
        canvas.box(face, theme.outline, RADIUS, stroke=1.5 if theme.high_contrast else 1)
    return face, text_on(base) if look is Look.PRIMARY else theme.text


def switch(
    ui: Ui, control_id: str, rect: Rect, label: str, is_on: bool, on_change: Callable[[bool], None]
) -> None:
    """A switch at the right of `rect`, all of which can be pressed."""
    hotspot(ui, Control(control_id, rect, label, lambda: on_change(not is_on)))
    amount = ui.ease(f"on {control_id}", is_on)
    track = rect.cut_right(54)[0].centered(54, 30)
    ui.canvas.box(track, mix(ui.theme.well, ui.accent, round(amount, 1)), 15)
    ui.canvas.box(track, ui.theme.outline, 15, 1 - amount, stroke=1)
    knob = Rect.around(lerp(track.x + 15, track.right - 15, amount), track.center[1], _KNOB)
    ui.canvas.box(knob, WHITE if is_on else ui.theme.muted, _KNOB / 2)
    if is_on:
        ui.canvas.picture(icon("check", ui.accent), knob.centered(14), amount)


def segments(
    ui: Ui,
    control_id: str,
    rect: Rect,
    choices: Sequence[tuple[T, str]],
    chosen: T | None,
    on_choose: Callable[[T], None],
) -> None:
    """A row of labels of which one is chosen. Each is the control `<control_id>.<value>`."""
    ui.canvas.box(rect, ui.theme.well, RADIUS)
    wanted = [ui.text_width(label, 15, Face.DISPLAY) + 2 * GAP for _value, label in choices]
    spare = (rect.width - sum(wanted)) / len(choices)
    rest = rect
    for (value, label), width in zip(choices, wanted, strict=True):
        cell, rest = rest.cut_left(width + spare if spare > 0 else rect.width * width / sum(wanted))
        lit = hotspot(ui, Control(f"{control_id}.{value}", cell, label, partial(on_choose, value)))
        if value == chosen:
            ui.canvas.box(cell.inset(3), ui.accent, RADIUS - 3)
        elif lit:
            ui.canvas.box(cell.inset(3), ui.theme.text, RADIUS - 3, 0.1 * lit)
        ink = text_on(ui.accent) if value == chosen else ui.theme.muted
        ui.heading(label, cell.inset(6, 0), 15, ink, Align.CENTER)


def slider(
    ui: Ui,
    control_id: str,
    rect: Rect,
    label: str,
    fraction: float,
    on_change: Callable[[float], None],
    step: float = 0.1,
) -> None:
    track = rect.centered(rect.width - _KNOB, 8)
    control = Control(
        control_id,
        rect,
        label,
        on_drag=lambda x: on_change(clamp((x - track.x) / track.width)),
        on_adjust=lambda direction: on_change(clamp(fraction + direction * step)),
    )
    lit = hotspot(ui, control)
    progress_bar(ui, track, fraction)
    x, y = lerp(track.x, track.right, clamp(fraction)), track.center[1]
    ui.canvas.circle(x, y, _KNOB / 2 + lit, ui.accent)
    ui.canvas.circle(x, y, _KNOB / 2 - 4, WHITE)


def chosen_mark(ui: Ui, tile: Rect) -> None:
    """An outline and a tick on the one of several tiles that is chosen."""
    ui.canvas.box(tile, ui.accent, RADIUS, stroke=3)
    badge = Rect.around(tile.right - 17, tile.y + 17, _ICON)
    ui.canvas.box(badge, ui.accent, _ICON / 2)
    ui.canvas.picture(icon("check", text_on(ui.accent)), badge.inset(4))


def figure(ui: Ui, rect: Rect, label: str, value: str) -> None:
    """A value under its label."""
    top, bottom = rect.cut_top(rect.height * 0.4)
    ui.text(label, top, min(FINE, rect.height * 0.3), ui.theme.muted, Align.CENTER)
    ui.heading(value, bottom, bottom.height * 0.75, align=Align.CENTER)


def name_text(
    ui: Ui, text: str, rect: Rect, size: float, color: str, align: Align = Align.LEFT
) -> None:
    """A player's own words, which are cut short rather than shrunk beyond reading."""
    while len(text) > 2 and ui.text_width(text, size - 2) > rect.width:
        text = f"{text[:-2]}…"
    ui.text(text, rect, size, color, align)


class ListRow(NamedTuple):
    #: An icon's name and colour.
    badge: tuple[str, str]
    title: str
    details: str
    amount: str = ""


def list_row(ui: Ui, control: Control, row: ListRow) -> None:
    """One of a list of games. With `on_press`, it ends in an arrow that says it can be opened."""
    lit = hotspot(ui, control) if control.on_press else 0
    if ui.canvas.is_out_of_view(control.rect):
        return
    ui.canvas.box(control.rect, ui.theme.raised, RADIUS, 0.45 + 0.55 * lit)
    badge, rest = control.rect.inset(GAP, SMALL).cut_left(20, GAP)
    arrow, rest = rest.cut_right(16, SMALL)
    amount, words = rest.cut_right(84 if row.amount else 0, SMALL)
    ui.canvas.picture(icon(*row.badge), badge.centered(20))
    top, bottom = words.cut_top(20)
    ui.text(row.title, top, 15)
    ui.text(row.details, bottom, FINE - 1, ui.theme.muted)
    ui.heading(row.amount, amount, BODY + 1, align=Align.RIGHT)
    if control.on_press:
        ui.canvas.picture(icon("play", ui.theme.muted), arrow.centered(16))
