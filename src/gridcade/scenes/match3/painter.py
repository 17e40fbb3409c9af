"""Draws a `BoardDisplay`: the tray, blockers, pieces, marks and effects."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any

from gridcade.games.match3 import Blocker, BoardView, Cell, Swap
from gridcade.games.match3.grid import Gravity
from gridcade.scenes.match3.art import (
    DEGREES_ALONG,
    DEGREES_OF,
    blocker_picture,
    booster_picture,
    picture,
    piece_picture,
    portal_pairs,
    portal_picture,
)
from gridcade.scenes.match3.display import BoardDisplay, Sprite
from gridcade.scenes.match3.motions import Transform, between
from gridcade.scenes.match3.tray import PLAIN_FRAME, Frame, Placement, framed_aspect, tray_picture
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture
from gridcade.ui.text import Align
from gridcade.ui.theme import INK, WHITE

#: A fuse with no more moves than this is shown as urgent.
SHORT_FUSE = 3

# In cells.
_CORNER = 0.17
_RING_WIDTH = 0.055
_EXIT_SIZE = 0.4
_ARROW_SIZE = 0.46
_BLOCKER_EDGE = 0.09
_PORTAL_REACH = 0.47
_CHEVRON_SIZE = 0.36
_BADGE_SIZE = 0.46
# Jelly on a belt lies between its rails, or it would hide the belt.
_ON_A_BELT = 0.8

_SELECTED_SCALE = 1.125
_BLOCKER_TINT = 0.2
_URGENT = "#e8173a"
_ON_THE_FLOOR = (Blocker.JELLY, Blocker.CRATE, Blocker.SPREADER)


def draw_still_board(ui: Ui, board: BoardView, rect: Rect, look: Frame = PLAIN_FRAME) -> None:
    """Any board at rest, as large as fits. It uses no layer, so it may be drawn inside one."""
    placement = Placement.within(rect.fit(framed_aspect(board)), board, ui.canvas)
    painter = BoardPainter(ui, BoardDisplay(board, reduced_motion=True), placement)
    painter.tray(look)
    painter.floor_blockers()
    painter.pieces(None)


class BoardPainter:
    """Paints one frame. Its methods are listed in the order of their layers."""

    def __init__(self, ui: Ui, display: BoardDisplay, placement: Placement) -> None:
        self._ui, self._canvas, self._display, self._placement = ui, ui.canvas, display, placement

    def floor(self, look: Frame = PLAIN_FRAME) -> None:
        """The tray, from a layer, and the blockers that lie on it."""
        board, paint = self._display.board, partial(self.tray, look)
        stamp = board.cells, board.gravity, tuple(board.belts.items()), look
        self._canvas.layer("match3 tray", self._placement.frame, stamp, paint, opaque=True)
        self.floor_blockers()

    def tray(self, look: Frame) -> None:
        board = self._display.board
        self._canvas.picture(tray_picture(board, self._ui.theme, look), self._placement.frame)
        if board.gravity is not Gravity.DOWN:
            self.entrances(board)

    def floor_blockers(self) -> None:
        self._blockers(*_ON_THE_FLOOR)

    def light(self, cells: Iterable[Cell], color: str, alpha: float) -> None:
        """Highlight cells. A blocker is only tinted and outlined, so that it stays visible."""
        size = self._placement.cell_size
        for cell in cells:
            place = self._placement.square(*cell, 0.96)
            if any(cell in self._display.blockers[blocker] for blocker in _ON_THE_FLOOR):
                self._canvas.box(place, color, _CORNER * size, min(alpha, _BLOCKER_TINT))
                self._canvas.box(place, color, _CORNER * size, alpha, stroke=_BLOCKER_EDGE * size)
            else:
                self._canvas.box(place, color, _CORNER * size, alpha)

    def pieces(self, selected: Cell | None) -> None:
        display, canvas, placement = self._display, self._canvas, self._placement
        pieces, moving, now_ms = display.board.pieces, display.moving, display.now_ms

        # Most of a large clear is pieces that stand and wait for their turn.
        waiting: list[Sprite] = []
        active: list[Sprite] = []
        for sprite in (*display.temporary, *moving.values()):
            (waiting if sprite.home and now_ms <= sprite.start_ms else active).append(sprite)

        def draw_resting() -> None:
            cells_of: dict[Picture, list[Any]] = defaultdict(list)
            for cell, piece in pieces.items():
                if piece.id not in moving and cell != selected:
                    cells_of[piece_picture(piece)].append(cell)
            for sprite in waiting:
                cells_of[sprite.picture].append(sprite.home)
            for each, cells in cells_of.items():
                canvas.tiles(each, placement.square(0, 0), cells)

        with canvas.clipped(placement.frame):
            canvas.repeat(display, (pieces, [*moving], waiting, selected, placement), draw_resting)
            if selected and (piece := pieces.get(selected)) and piece.id not in moving:
                place = placement.square(*selected)
                canvas.picture(piece_picture(piece), place, scale=_SELECTED_SCALE)
            for sprite in active:
                sprite.draw(canvas, placement, now_ms)
        self._blockers(Blocker.LOCK)
        self._exits(display.board)
        self._portals(display.board)
        self._belt_arrows(display.board)
        self._fuse_counts(display.board)

    def ring(self, cells: Iterable[Cell], color: str) -> None:
        """One outline round a cell or a pair. Its dark edge keeps it clear on jelly."""
        size, cells = self._placement.cell_size, sorted(cells)
        first, last = self._placement.square(*cells[0]), self._placement.square(*cells[-1])
        rect = Rect(first.x, first.y, last.right - first.x, last.bottom - first.y)
        width = max(2.5, _RING_WIDTH * size)
        self._canvas.box(rect.inset(-1.5), INK, _CORNER * size + 1.5, stroke=width + 3)
        self._canvas.box(rect, color, _CORNER * size, stroke=width)

    def arrow(self, swap: Swap) -> None:
        source, target = swap
        place = self._placement.square(*between(source, target, 0.5), _ARROW_SIZE)
        degrees = DEGREES_ALONG[target.x - source.x, target.y - source.y]
        self._canvas.picture(picture("arrow"), place, degrees=degrees)

    def booster(self, kind: str, cell: Cell) -> None:
        """The booster in the player's hand, held over a cell."""
        place = self._placement.square(cell.x + 0.35, cell.y - 0.3, 0.75)
        self._canvas.picture(booster_picture(kind), place)

    def effects(self) -> None:
        display, placement = self._display, self._placement
        with self._canvas.clipped(placement.frame):
            for each in display.effects:
                each.draw(self._canvas, placement, display.now_ms)
        display.particles.draw(self._ui, *placement.square(0, 0).center, placement.cell_size)

    def _blockers(self, *blockers: Blocker) -> None:
        placement, shown, belts = self._placement, self._display.blockers, self._display.board.belts

        def draw(blocker: Blocker) -> None:
            for cell, layers in shown[blocker].items():
                place = placement.square(*cell, _ON_A_BELT if cell in belts else 1)
                self._canvas.picture(blocker_picture(blocker, layers), place)

        for blocker in filter(shown.get, blockers):
            stamp = placement, shown[blocker].copy()
            self._canvas.repeat((self._display, blocker), stamp, partial(draw, blocker))

    def _exits(self, board: BoardView) -> None:
        dx, dy = board.gravity.step
        for x, y in sorted(board.exits):
            place = self._placement.square(x + dx / 2, y + dy / 2, _EXIT_SIZE)
            self._canvas.picture(picture("exit"), place, degrees=DEGREES_OF[board.gravity])

    def _portals(self, board: BoardView) -> None:
        (dx, dy), degrees = board.gravity.step, DEGREES_OF[board.gravity]
        for pair, mouth, outlet in portal_pairs(board):
            for (x, y), reach in ((outlet, -_PORTAL_REACH), (mouth, _PORTAL_REACH)):
                place = self._placement.square(x + dx * reach, y + dy * reach)
                self._canvas.picture(
                    portal_picture(pair, is_mouth=reach > 0), place, degrees=degrees
                )

    def _belt_arrows(self, board: BoardView) -> None:
        """Between the cells, where neither a piece nor jelly hides them."""
        for (x, y), way in board.belts.items():
            dx, dy = way.step
            place = self._placement.square(x + dx / 2, y + dy / 2, _CHEVRON_SIZE)
            self._canvas.picture(picture("chevron"), place, degrees=DEGREES_ALONG[dx, dy])

    def _fuse_counts(self, board: BoardView) -> None:
        display = self._display
        for cell, moves in board.fuse_cells.items() if board.fuses else ():
            sprite = display.moving.get(board.pieces[cell].id)
            x, y, scale, alpha, *_ = (
                sprite.transform(display.now_ms) if sprite else Transform(*cell)
            )
            badge = self._placement.square(x + 0.25, y + 0.25, _BADGE_SIZE)
            fill, ink = (_URGENT, WHITE) if moves <= SHORT_FUSE else (WHITE, INK)
            with self._canvas.faded(alpha * (scale > 0.6)):
                self._canvas.box(badge.inset(-1.5), INK, badge.width)
                self._canvas.box(badge, fill, badge.width)
                self._ui.heading(str(moves), badge.inset(-2), badge.width * 0.72, ink, Align.CENTER)

    def entrances(self, board: BoardView) -> None:
        """Arrows on the frame show an unusual gravity before the first move."""
        dx, dy = board.gravity.step
        for x, y in sorted(board.cells):
            if (x - dx, y - dy) not in board.cells and (x, y) not in board.portals.values():
                place = self._placement.square(x - dx * 0.56, y - dy * 0.56, 0.28)
                self._canvas.picture(picture("arrow"), place, degrees=DEGREES_ALONG[dx, dy])
