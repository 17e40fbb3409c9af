"""Draws a large draft from cached layers, so that a stroke costs only the cells that it touches."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial

from gridcade.core.draft import Draft, Mark, Place, Rows
from gridcade.scenes.blocks import block_side, draw_blocks
from gridcade.scenes.workshop import Marks
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture

#: Gives the opaque picture of a cell, which may depend on the eight round it.
TileOf = Callable[[int, int], Picture]

_BLOCK_PX = 320
#: More than any stroke touches. A fill, or marks on every cell, sweep down over a few frames.
_MOST_CELLS_A_FRAME = 800


class TileLayers:
    def __init__(self, mark_pictures: Mapping[Mark, Picture]) -> None:
        self._mark_pictures = mark_pictures
        self._rows: Rows = ()
        self._marks: Marks = {}
        #: For each row, the columns that still show something else.
        self._outdated: defaultdict[int, set[int]] = defaultdict(set)

    def draw(
        self, ui: Ui, camera: Camera, draft: Draft, marks: Marks, tile_of: TileOf, look: Hashable
    ) -> None:
        """Everything is painted afresh when `look` changes."""
        draw_blocks(
            ui,
            camera,
            "draft",
            side=block_side(camera, _BLOCK_PX),
            stamp=(self, look, camera.cell_px, draft.width, draft.height),
            changed=self._take_changes(draft, marks),
            paint=partial(self._paint, ui, camera, tile_of),
        )
        if self._outdated:
            ui.wake_in(0)

    def _take_changes(self, draft: Draft, marks: Marks) -> list[Place]:
        """The cells to paint in this frame: those just edited first."""
        edited: defaultdict[int, set[int]] = defaultdict(set)
        if (len(self._rows), *map(len, self._rows[:1])) != (draft.height, draft.width):
            self._outdated.clear()
        else:
            self._note_edits(draft, edited)
            if marks is not self._marks:
                for (x, y), _mark in marks.items() ^ self._marks.items():
                    self._outdated[y].add(x)
        self._rows, self._marks = draft.rows, marks
        cells: list[Place] = []
        for rows in (edited, self._outdated):
            for y in sorted(rows):
                if len(cells) < _MOST_CELLS_A_FRAME:
                    cells += ((x, y) for x in rows.pop(y) if 0 <= x < draft.width)
        for y, columns in edited.items():
            self._outdated[y] |= columns
        return cells

    def _note_edits(self, draft: Draft, edited: defaultdict[int, set[int]]) -> None:
        for y, (row, old) in enumerate(zip(draft.rows, self._rows, strict=True)):
            if row != old:
                columns = [x for x, symbols in enumerate(row) if symbols != old[x]]
                near = {x + step for x in columns for step in (-1, 0, 1)}
                for other in range(max(0, y - 1), min(draft.height, y + 2)):
                    edited[other] |= near

    def _paint(self, ui: Ui, camera: Camera, tile_of: TileOf, cells: Iterable[Place]) -> None:
        draw, rect_of, marks = ui.canvas.picture, camera.rect_of, self._marks
        for x, y in cells:
            draw(tile_of(x, y), place := rect_of(x, y))
            if mark := marks.get((x, y)):
                draw(self._mark_pictures[mark], place)
