"""Draws the board: its cells, its rim with the scroll bars, and the cursor."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial

from gridcade.games.mines import Cell, Tile
from gridcade.games.mines.grid import Grid, indices, mask_where
from gridcade.games.mines.observation import NUMBERS
from gridcade.scenes.blocks import block_side, draw_blocks
from gridcade.scenes.mines.art import (
    cursor_picture,
    dimmed_pictures,
    palette_of,
    pressed_picture,
    tile_pictures,
)
from gridcade.ui.camera import RIM, Camera, scroll_bars
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, art
from gridcade.ui.theme import GAP, PAD, RADIUS, mix
from gridcade.ui.translation import _
from gridcade.ui.widgets import card

#: Pictures that lie over tiles, by the index of their cell.
Markers = Mapping[int, Picture]
_CellsOf = dict[Picture, list[tuple[int, int]]]

_BLOCK_PX = 384
# The odds can change on every cell at once. They then sweep down the board over a few frames.
_MOST_MARKERS_A_FRAME = 160

_GUTTER = 2
_BAR = 5

_SIGN_SIZE = (320, 76)
_SPIN_DEGREES_PER_MS = 0.12


class CellLayers:
    """The cells, kept in layers: one for a board that fits, and blocks for one that overflows."""

    def __init__(self, grid: Grid, camera: Camera) -> None:
        self._grid, self._camera = grid, camera
        self._tiles = bytes(grid.area)
        self._markers: Markers = {}
        #: The cells, in order, that still show a marker other than theirs.
        self._outdated: list[int] = []

    def draw(self, ui: Ui, tiles: bytes, markers: Markers) -> None:
        camera, grid = self._camera, self._grid
        is_still = not any(camera.overflows)
        draw_blocks(
            ui,
            camera,
            "mines",
            side=max(grid.width, grid.height) if is_still else block_side(camera, _BLOCK_PX),
            # The stamp has `self`, or the next game would inherit this one's layers.
            stamp=(self, camera.cell_px, camera.is_upright, is_still),
            changed=[grid.cells[index] for index in self._take_changes(tiles, markers)],
            paint=partial(self._paint, ui),
        )
        if self._outdated:
            ui.wake_in(0)

    def _take_changes(self, tiles: bytes, markers: Markers) -> set[int]:
        changed: set[int] = set()
        if tiles != self._tiles:
            difference = (int.from_bytes(tiles) ^ int.from_bytes(self._tiles)).to_bytes(len(tiles))
            changed.update(found.start() for found in re.finditer(b"[^\0]", difference))
        if markers is not self._markers:
            differing = {index for index, _picture in markers.items() ^ self._markers.items()}
            self._outdated = sorted(differing.union(self._outdated))
        changed.update(self._outdated[:_MOST_MARKERS_A_FRAME])
        del self._outdated[:_MOST_MARKERS_A_FRAME]
        self._tiles, self._markers = tiles, markers
        return changed

    def _paint(self, ui: Ui, cells: Iterable[tuple[int, int]]) -> None:
        palette, camera, width = palette_of(ui.theme), self._camera, self._grid.width
        pictures = (*tile_pictures(palette), *dimmed_pictures(palette))
        tiles: _CellsOf = defaultdict(list)
        markers: _CellsOf = defaultdict(list)
        for cell in cells:
            index = cell[1] * width + cell[0]
            tiles[pictures[self._tiles[index]]].append(cell)
            if index in self._markers:
                markers[self._markers[index]].append(cell)
        first = camera.first_cell
        for picture, alike in (*tiles.items(), *markers.items()):
            ui.canvas.tiles(picture, first, camera.columns_and_rows(alike))


@lru_cache(maxsize=1)
def dim_satisfied(grid: Grid, tiles: bytes) -> bytes:
    """`tiles`, with each number that has all its flags moved past the last `Tile`, to be dimmed."""
    shown, flags = bytearray(tiles), mask_where(tiles, [Tile.FLAG])
    for index in indices(grid.spread(flags) & mask_where(tiles, NUMBERS)):
        if (grid.around(index) & flags).bit_count() == tiles[index]:
            shown[index] += len(Tile)
    return bytes(shown)


def draw_rim(ui: Ui, camera: Camera) -> None:
    """The frame round the cells, and the scroll bars in it."""
    theme, canvas, outside = ui.theme, ui.canvas, camera.view.inset(-RIM)
    palette = palette_of(theme)
    canvas.shadow(outside.moved(0, 5), theme.shadow, RADIUS, 14, 0.55 if theme.is_dark else 0.3)
    canvas.box(outside, palette.rim, RADIUS, stroke=RIM)
    canvas.box(camera.view.inset(-_GUTTER), palette.grout, 2 * _GUTTER, stroke=2 * _GUTTER)
    edge = theme.outline if theme.high_contrast else mix(palette.rim, ui.accent, 0.55)
    canvas.box(outside, edge, RADIUS, stroke=1.5)
    for bar in scroll_bars(camera):
        canvas.box(bar.track.inset((RIM - _BAR) / 2), theme.well, _BAR / 2, 0.7)
        canvas.box(
            bar.thumb.inset((RIM - _BAR) / 2),
            theme.text if theme.high_contrast else theme.legible(ui.accent),
            _BAR / 2,
        )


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
