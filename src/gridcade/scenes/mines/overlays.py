"""What lies over the cells for a moment: the cursor, pressed cells, and the sign of a slow deal."""

from collections.abc import Iterable

from gridcade.games.mines import Cell
from gridcade.scenes.mines.art import cursor_picture, palette_of, pressed_picture
from gridcade.scenes.mines.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.theme import GAP, PAD, RADIUS
from gridcade.ui.translation import _
from gridcade.ui.widgets import card

_SIGN_SIZE = (320, 76)
_SPIN_DEGREES_PER_MS = 0.12


def draw_pressed(ui: Ui, camera: Camera, cells: Iterable[Cell]) -> None:
    for cell in cells:
        ui.canvas.picture(pressed_picture(palette_of(ui.theme)), camera.rect_of(*cell))


def draw_cursor(ui: Ui, cell: Rect, is_by_key: bool) -> None:
    ui.canvas.picture(cursor_picture(is_by_key or ui.theme.high_contrast), cell)


def draw_dealing_sign(ui: Ui, board: Rect, waited_ms: int) -> None:
    sign = board.inset(PAD).capped(*_SIGN_SIZE)
    card(ui, sign, RADIUS)
    inside = sign.inset(GAP)
    spinner, words = inside.cut_left(inside.height, GAP)
    degrees = 0 if ui.reduced_motion else waited_ms * _SPIN_DEGREES_PER_MS
    ui.canvas.box(spinner, ui.accent, spinner.width / 2)
    ui.canvas.picture(art("mines/mine"), spinner, degrees=degrees)
    ui.paragraph(_("Looking for a board that needs no guess…"), words)
