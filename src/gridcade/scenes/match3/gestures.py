"""Turns clicks, drags, swipes and keys into taps and swaps."""

from typing import NamedTuple

from gridcade.games.match3 import BoardView, Cell, Swap
from gridcade.scenes.match3.hand import Hand
from gridcade.scenes.match3.placement import Placement
from gridcade.ui.events import Button, Key, Phase, Pointer
from gridcade.ui.keymap import STEPS, Intent

# In cells: far enough that a shaky tap is no swipe, near enough that a flick is one.
_SWIPE_DISTANCE = 0.35


class _Grip(NamedTuple):
    cell: Cell
    press: Pointer


class Gestures:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._grip: _Grip | None = None
        self._cursor = Cell(board.width // 2, board.height // 2)
        self._shows_cursor = False
        #: The cell under the mouse, which may be off the board.
        self.hovered: Cell | None = None

    @property
    def pressed(self) -> Cell | None:
        return self._grip.cell if self._grip else None

    @property
    def cursor(self) -> Cell | None:
        """The keyboard's place, while the keyboard is in use."""
        return self._cursor if self._shows_cursor else None

    def let_go(self) -> None:
        self._grip = self.hovered = None

    def point(self, event: Pointer, placement: Placement, hand: Hand) -> None:
        cell, grip = placement.cell_at(event.x, event.y), self._grip
        self.hovered = None if event.is_touch or event.phase is Phase.CANCEL else cell
        if event.phase is Phase.DOWN:
            is_another_finger = grip is not None and event.finger != grip.press.finger
            if event.button is Button.LEFT and cell in self._board.cells and not is_another_finger:
                self._grip = _Grip(cell, event)
                self._cursor, self._shows_cursor = cell, False
        elif grip and event.finger == grip.press.finger:
            self._follow(grip, event, placement, hand)

    def press(self, key: Key, hand: Hand) -> None:
        if not key.is_down or not (key.intent in STEPS or key.intent is Intent.CONFIRM):
            return
        self._shows_cursor, self.hovered = True, None
        if key.intent in STEPS:
            self._step(STEPS[key.intent], hand, is_dragging=key.shift and not key.is_repeat)
        elif not key.is_repeat:
            hand.tap(hand.selected or self._cursor)

    def _follow(self, grip: _Grip, event: Pointer, placement: Placement, hand: Hand) -> None:
        dx, dy = event.x - grip.press.x, event.y - grip.press.y
        if event.phase is Phase.CANCEL:
            self._grip = None
        elif max(abs(dx), abs(dy)) >= _SWIPE_DISTANCE * placement.cell_size:
            self._grip = None
            step = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)
            hand.swap(Swap(grip.cell, _beside(grip.cell, step)))
        elif event.phase is Phase.UP and event.button is Button.LEFT:
            self._grip = None
            hand.tap(grip.cell)

    def _step(self, step: tuple[int, int], hand: Hand, *, is_dragging: bool) -> None:
        """The cursor crosses holes too, so that it can reach every island."""
        source = hand.selected or self._cursor
        target = _beside(source, step)
        if hand.selected or is_dragging:
            hand.swap(Swap(source, target))
        if 0 <= target.x < self._board.width and 0 <= target.y < self._board.height:
            self._cursor = target


def _beside(cell: Cell, step: tuple[int, int]) -> Cell:
    return Cell(cell.x + step[0], cell.y + step[1])
