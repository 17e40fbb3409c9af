"""How to play, in four pictures made of the board's own tiles."""

from functools import cache

from gridcade.core.phrase import Phrase
from gridcade.games.mines import Tile
from gridcade.games.mines.observation import SIGNS
from gridcade.scenes.mines.art import (
    Marker,
    Palette,
    countdown_shapes,
    marker_shapes,
    palette_of,
    shapes_of,
    tile_shapes,
)
from gridcade.scenes.presenter import HelpCard, HelpStep
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import Picture, placed
from gridcade.ui.theme import GOLD
from gridcade.ui.translation import _

FLAGS_ARE_NOTES = Phrase("Flags are only notes. You win by opening every safe cell.")
TIPS = (
    Phrase("Once a number has all its flags, press it to open the rest around it."),
    Phrase("1-2-1 along a straight edge? The mines lie beside the two 1s."),
    Phrase("1-2-2-1 along a straight edge? The mines lie beside the two 2s."),
    FLAGS_ARE_NOTES,
    Phrase("Near the end, count the mines left. That may settle what no number can."),
)
_SAFE_SIGN = "+"
# The board of 4 by 3 cells sits in a picture of 540 by 360, with room for a mouse at its right.
_LEFT, _TOP = 70, 30


def card(ui: Ui) -> HelpCard:
    pictures = _pictures(palette_of(ui.theme), ui.is_touch)
    texts = _finger_texts() if ui.is_touch else _mouse_texts(ui)
    steps = (HelpStep(*step) for step in zip(pictures, texts, strict=True))
    return HelpCard(_("How to play"), tuple(steps))


def _mouse_texts(ui: Ui) -> tuple[str, ...]:
    dig, flag = ui.keymap.label(Intent.CONFIRM), ui.keymap.label(Intent.MARK)
    return (
        _("Open every cell that hides no mine. Click one, or use the arrows and {key}.", key=dig),
        _counting_text(),
        _("Right-click or press {key} to flag a mine.", key=flag),
        _("Click a number that has all its flags to open the rest of its neighbours."),
    )


def _finger_texts() -> tuple[str, ...]:
    return (
        _("Tap to open every cell that hides no mine. Drag and pinch a large board."),
        _counting_text(),
        _("Press and hold to flag a mine. The switch swaps tap and hold."),
        _("Tap a number that has all its flags to open the rest of its neighbours."),
    )


def _counting_text() -> str:
    return _("A number counts the mines in the eight cells round it.")


@cache
def _pictures(palette: Palette, is_touch: bool) -> tuple[Picture, ...]:
    ring = placed(countdown_shapes(0.7), 160, 60, 1.8) if is_touch else ""
    around = (
        '<rect x="100" y="0" width="300" height="300" rx="18" fill="none" '
        f'stroke="{GOLD}" stroke-width="10"/>'
    )
    clue = marker_shapes(Marker.CLUE)
    return (
        _diagram(palette, "01## 012# 001#", _pointer(3, 0, is_touch)),
        _diagram(palette, "1*21 123* 01*2", placed(clue, 200, 100) + around),
        _diagram(palette, "0111 01F# 012#", ring + _pointer(2, 1, is_touch, is_right=True)),
        _diagram(palette, "1F+# 11+# +++#", placed(clue, 100, 100) + _pointer(1, 1, is_touch)),
    )


def _diagram(palette: Palette, rows: str, extras: str) -> Picture:
    back = f'<rect x="-12" y="-12" width="424" height="324" rx="24" fill="{palette.grout}"/>'
    cells = "".join(
        placed(_cell(palette, sign), 100 * x, 100 * y)
        for y, row in enumerate(rows.split())
        for x, sign in enumerate(row)
    )
    return Picture.of_shapes(540, 360, placed(back + cells + extras, _LEFT, _TOP))


def _cell(palette: Palette, sign: str) -> str:
    if sign == _SAFE_SIGN:
        return marker_shapes(Marker.SAFE)
    return tile_shapes(Tile(SIGNS.index(sign)), palette)


def _pointer(x: int, y: int, is_touch: bool, is_right: bool = False) -> str:
    """A finger on a cell, or beside it a mouse with one button lit."""
    if is_touch:
        return placed(shapes_of("finger"), 100 * x + 22, 100 * y + 52, 1.5)
    mouse = shapes_of("mouse")
    if is_right:
        mouse = f'<g transform="translate(100 0) scale(-1 1)">{mouse}</g>'
    return placed(mouse, 100 * x + 42, 100 * y + 62, 1.35)
