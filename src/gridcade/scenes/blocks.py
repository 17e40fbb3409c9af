"""Draws a grid of cells from cached layers, a square block of cells in each.

A frame pays only for the cells that changed. Panning moves the blocks and paints only those that
come into view, so the cost follows the size of the screen, not that of the board.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import partial

from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui

#: Paints the cells that it is given, each as its x and y.
PaintCells = Callable[[Iterable[tuple[int, int]]], None]

_MOST_CELLS_A_SIDE = 16


def block_side(camera: Camera, block_px: int) -> int:
    """How many cells along a block's side keep it within `block_px`."""
    return max(1, min(_MOST_CELLS_A_SIDE, block_px // camera.cell_px))


def draw_blocks(
    ui: Ui,
    camera: Camera,
    name: str,
    *,
    side: int,
    stamp: Hashable,
    changed: Iterable[tuple[int, int]],
    paint: PaintCells,
) -> None:
    """Only the `changed` cells are painted again, unless `stamp` has changed too."""
    stale: defaultdict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    for x, y in changed:
        stale[x - x % side, y - y % side].append((x, y))
    (xs, ys), (width, height) = camera.cells_in_view(), camera.board_size
    is_still = not any(camera.overflows)
    for top in range(ys.start - ys.start % side, ys.stop, side):
        for left in range(xs.start - xs.start % side, xs.stop, side):
            columns, rows = (
                range(left, min(left + side, width)),
                range(top, min(top + side, height)),
            )
            cells = stale.get((left, top))
            ui.canvas.layer(
                f"{name} {left},{top}",
                camera.rect_of(left, top, len(columns), len(rows)),
                stamp,
                partial(_paint_block, paint, columns, rows),
                opaque=is_still,
                retouch=partial(paint, cells) if cells else None,
            )


def _paint_block(paint: PaintCells, columns: range, rows: range) -> None:
    paint((x, y) for y in rows for x in columns)
