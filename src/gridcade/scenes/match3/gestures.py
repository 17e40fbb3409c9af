"""Turns clicks, drags, swipes and keys into swaps, and into the blows of the hammer."""

from typing import NamedTuple

from gridcade.games.match3 import Blocker, BoardView, Cell, FreeSwap, Hammer, Match3, Swap
from gridcade.scenes.context import SceneContext
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.animator import Animator
from gridcade.scenes.match3.boosters import BoosterBar
from gridcade.scenes.match3.tray import Placement
from gridcade.ui.events import Button, Key, Pointer, PointerPhase
from gridcade.ui.keymap import STEPS, Intent

# In cells: far enough that a shaky tap is no swipe, near enough that a flick is one.
_SWIPE_DISTANCE = 0.35


def _are_neighbours(one: Cell, other: Cell) -> bool:
    return abs(one.x - other.x) + abs(one.y - other.y) == 1


class SwapPicker:
    """The selected piece, and a swap that waits for the board to be still.

    Both are kept by piece, not by cell, so they follow a fall and end with a clear. That way no
    move is spent on pieces that the player did not pick.
    """

    def __init__(
        self, context: SceneContext[Match3], animator: Animator, boosters: BoosterBar
    ) -> None:
        self._context, self._animator, self._boosters = context, animator, boosters
        self._display = animator.display
        self._selected_id: int | None = None
        self._waiting_ids: tuple[int, int] | None = None

    @property
    def selected(self) -> Cell | None:
        return None if self._selected_id is None else self._display.cell_of(self._selected_id)

    @property
    def waiting(self) -> Swap | None:
        """The remembered swap, if its pieces are still side by side."""
        if self._waiting_ids is None:
            return None
        source, target = map(self._display.cell_of, self._waiting_ids)
        return (
            Swap(source, target) if source and target and _are_neighbours(source, target) else None
        )

    @property
    def has_hammer(self) -> bool:
        return self._boosters.in_hand is Hammer.kind

    def can_pick(self, cell: Cell) -> bool:
        board = self._display.board
        return cell in board.pieces and cell not in board.blockers[Blocker.LOCK]

    def tap(self, cell: Cell) -> None:
        selected = self.selected
        if cell not in self._display.board.cells:
            return
        if self.has_hammer:
            self._hit(cell)
        elif not self.can_pick(cell):
            self._animator.piece_animations.bump(cell)
        elif cell == selected:
            self._selected_id = None
        elif selected and _are_neighbours(selected, cell):
            self.swap(Swap(selected, cell))
        else:
            self._selected_id = self._display.board.pieces[cell].id
            self._context.sound(sounds.SELECT)

    def swap(self, swap: Swap) -> None:
        """Try it now or, if the board is in motion there, as soon as it is not."""
        self._selected_id = None
        if self.has_hammer:
            self.tap(swap.source)
        elif not self.can_pick(swap.source):
            self._animator.piece_animations.bump(swap.source)
        elif not self.can_pick(swap.target):
            self._animator.piece_animations.bump(*swap)
        else:
            pieces = self._display.board.pieces
            self._waiting_ids = pieces[swap.source].id, pieces[swap.target].id
            self.try_waiting_swap()

    def try_waiting_swap(self) -> None:
        if self._waiting_ids is None:
            return
        game, swap = self._context.game, self.waiting
        if self._animator.is_busy and not (swap and self._is_free(swap)):
            return
        self._waiting_ids = None
        if swap is None:
            return
        # A booster is spent even on a swap that matches, since it saves the move.
        action = FreeSwap(swap) if self._boosters.in_hand is FreeSwap.kind else swap
        if not game.is_legal(action):
            self._animator.piece_animations.refuse(swap)
        elif isinstance(action, FreeSwap):
            self._boosters.use(action)
        elif play := self._context.play:
            play(swap)

    def let_go(self) -> None:
        self._selected_id = self._waiting_ids = None

    def _hit(self, cell: Cell) -> None:
        """Unlike a swap it never waits, since it might then hit something that was not meant."""
        game = self._context.game
        if (game.is_real_time or not self._animator.is_busy) and game.is_legal(Hammer(cell)):
            self._boosters.use(Hammer(cell))
        else:
            self._animator.piece_animations.bump(cell)

    def _is_free(self, swap: Swap) -> bool:
        """Against the clock, a swap needs only its own two pieces to be at rest."""
        game = self._context.game
        return game.is_real_time and all(map(game.can_move, swap))


class _Drag(NamedTuple):
    """A press on a cell that has not yet become a tap or a swipe."""

    cell: Cell
    press: Pointer


class Gestures:
    """Reads pointer and key events, and passes the taps and swipes to a `SwapPicker`."""

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._drag: _Drag | None = None
        self._cursor = Cell(board.width // 2, board.height // 2)
        self._shows_cursor = False
        #: The cell under the mouse, which may be off the board.
        self.hovered: Cell | None = None

    @property
    def pressed(self) -> Cell | None:
        return self._drag.cell if self._drag else None

    @property
    def cursor(self) -> Cell | None:
        """The keyboard's place, while the keyboard is in use."""
        return self._cursor if self._shows_cursor else None

    def let_go(self) -> None:
        self._drag = self.hovered = None

    def point(self, event: Pointer, placement: Placement, picker: SwapPicker) -> None:
        cell, drag = placement.cell_at(event.x, event.y), self._drag
        self.hovered = None if event.is_touch or event.phase is PointerPhase.CANCEL else cell
        if event.phase is PointerPhase.DOWN:
            is_another_finger = drag is not None and event.finger != drag.press.finger
            if event.button is Button.LEFT and cell in self._board.cells and not is_another_finger:
                self._drag = _Drag(cell, event)
                self._cursor, self._shows_cursor = cell, False
        elif drag and event.finger == drag.press.finger:
            self._follow(drag, event, placement, picker)

    def press(self, key: Key, picker: SwapPicker) -> None:
        if not key.is_down or not (key.intent in STEPS or key.intent is Intent.CONFIRM):
            return
        self._shows_cursor, self.hovered = True, None
        if key.intent in STEPS:
            self._step(STEPS[key.intent], picker, is_dragging=key.shift and not key.is_repeat)
        elif not key.is_repeat:
            picker.tap(picker.selected or self._cursor)

    def _follow(
        self, drag: _Drag, event: Pointer, placement: Placement, picker: SwapPicker
    ) -> None:
        dx, dy = event.x - drag.press.x, event.y - drag.press.y
        if event.phase is PointerPhase.CANCEL:
            self._drag = None
        elif max(abs(dx), abs(dy)) >= _SWIPE_DISTANCE * placement.cell_size:
            self._drag = None
            step = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)
            picker.swap(Swap(drag.cell, _beside(drag.cell, step)))
        elif event.phase is PointerPhase.UP and event.button is Button.LEFT:
            self._drag = None
            picker.tap(drag.cell)

    def _step(self, step: tuple[int, int], picker: SwapPicker, *, is_dragging: bool) -> None:
        """The cursor crosses holes too, so that it can reach every island."""
        source = picker.selected or self._cursor
        target = _beside(source, step)
        if picker.selected or is_dragging:
            picker.swap(Swap(source, target))
        if 0 <= target.x < self._board.width and 0 <= target.y < self._board.height:
            self._cursor = target


def _beside(cell: Cell, step: tuple[int, int]) -> Cell:
    return Cell(cell.x + step[0], cell.y + step[1])
