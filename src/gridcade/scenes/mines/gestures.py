"""The mouse and the keyboard. They share one cursor, so a key acts on the cell under the mouse."""

from gridcade.games import mines
from gridcade.games.mines import Cell, Mines
from gridcade.scenes.mines.camera import Camera, Point
from gridcade.scenes.mines.hand import Hand
from gridcade.scenes.mines.tray import ScrollBar, scroll_bars
from gridcade.scenes.table import Table
from gridcade.ui.events import Button, Key, Phase, Pointer, Wheel
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.motion import clamp

_WHEEL_NOTCH = 64
_ZOOM_NOTCH = 2**0.25
_LEAP_CELLS = 5
_ZOOM_KEYS = {"Equal": 1, "NumpadAdd": 1, "Minus": -1, "NumpadSubtract": -1}


class Gestures:
    def __init__(self, table: Table[Mines], camera: Camera, hand: Hand) -> None:
        self._table, self._camera, self._hand = table, camera, hand
        #: The cursor, for as long as the keys are what moves it.
        self.key_cursor: Cell | None = None
        self._mouse: Point | None = None
        self._dragged_bar: ScrollBar | None = None

    @property
    def cursor(self) -> Cell | None:
        # Looked up afresh, since the board can move under a mouse that lies still.
        if self.key_cursor or self._mouse is None or self._dragged_bar:
            return self.key_cursor
        return self._camera.cell_at(*self._mouse)

    def let_go(self) -> None:
        self._mouse = self._dragged_bar = None
        self._hand.let_go()

    def lead_to(self, cell: Cell) -> None:
        """Save a keyboard player the walk to a cell that the coach has pointed out."""
        if self.key_cursor:
            self.key_cursor = cell

    # Mouse

    def handle_mouse(self, event: Pointer) -> None:
        if event.phase is Phase.CANCEL:
            self.let_go()
            return
        before, self._mouse = self._mouse, (event.x, event.y)
        self.key_cursor = None
        if self._dragged_bar and before:
            self._drag_bar(self._dragged_bar, event, before)
        elif not self._take_bar(event) and self._hand.can_play:
            self._table.track_pointer(*self._camera.point_at(event.x, event.y))
            self._click(event)

    def handle_wheel(self, event: Wheel) -> None:
        if event.ctrl:
            self._camera.zoom_by(_ZOOM_NOTCH ** clamp(-event.dy, -4, 4), event.x, event.y)
        elif self._camera.overflows[1]:
            self._camera.drag(-event.dx * _WHEEL_NOTCH, -event.dy * _WHEEL_NOTCH)
        else:
            self._camera.drag(-(event.dx + event.dy) * _WHEEL_NOTCH, 0)

    def _click(self, event: Pointer) -> None:
        if event.button is Button.NONE:
            return
        button, cell = mines.Button(event.button.value), self._camera.cell_at(event.x, event.y)
        if event.phase is Phase.UP:
            self._hand.release(button, cell)
        elif event.phase is Phase.DOWN:
            is_shifted = event.shift and button is mines.Button.LEFT
            self._hand.press(mines.Button.SHIFT_LEFT if is_shifted else button, cell)

    def _take_bar(self, event: Pointer) -> bool:
        if event.phase is not Phase.DOWN or event.button is not Button.LEFT:
            return False
        for bar in scroll_bars(self._camera):
            if bar.track.contains(event.x, event.y):
                self._hand.let_go()
                self._dragged_bar = bar
                if not bar.thumb.contains(event.x, event.y):
                    self._drag_bar(bar, event, bar.thumb.center)
                return True
        return False

    def _drag_bar(self, bar: ScrollBar, event: Pointer, start: Point) -> None:
        self._camera.drag((event.x - start[0]) * bar.pull[0], (event.y - start[1]) * bar.pull[1])
        if event.phase is Phase.UP and event.button is Button.LEFT:
            self._dragged_bar = None

    # Keyboard

    def handle_key(self, key: Key) -> None:
        if not key.is_down:
            return
        if key.intent in STEPS:
            self._walk(STEPS[key.intent], _LEAP_CELLS if key.shift else 1)
        elif key.intent in (Intent.CONFIRM, Intent.MARK) and not key.is_repeat:
            self._act(key.intent)
        elif key.code in _ZOOM_KEYS:
            place = self._camera.rect_of(*self.cursor) if self.cursor else self._camera.view
            self._camera.zoom_by(_ZOOM_NOTCH ** _ZOOM_KEYS[key.code], *place.center)

    def _walk(self, step: Point, cells: int) -> None:
        game = self._table.game
        if (cursor := self.cursor) is None:
            self._put_cursor(self._home())
            return
        dx, dy = self._camera.board_step(*step)
        x = clamp(cursor.x + dx * cells, 0, game.width - 1)
        y = clamp(cursor.y + dy * cells, 0, game.height - 1)
        self._put_cursor(Cell(int(x), int(y)))

    def _act(self, intent: Intent) -> None:
        if not self._hand.can_play:
            return
        if (cursor := self.cursor) is None:
            self._put_cursor(cursor := self._home())
            # A cursor that nobody has seen yet may open only the first cell, which is safe.
            if self._table.game.board is not None and cursor != self._table.game.start_cell:
                return
        (self._hand.dig if intent is Intent.CONFIRM else self._hand.mark)(cursor)

    def _put_cursor(self, cell: Cell) -> None:
        self.key_cursor = cell
        self._camera.reveal(cell)
        if self._hand.can_play:
            self._table.track_pointer(cell.x + 0.5, cell.y + 0.5)

    def _home(self) -> Cell:
        camera = self._camera
        return self._table.game.start_cell or camera.cell_at(*camera.view.center) or Cell(0, 0)
