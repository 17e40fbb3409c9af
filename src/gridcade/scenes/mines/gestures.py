"""Turns the mouse, the keys and fingers into actions, and into moves of the camera."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from gridcade.games.mines import (
    Action,
    Button,
    CancelButtons,
    Cell,
    Chord,
    ChordRefused,
    Event,
    Mark,
    Mines,
    Open,
    Press,
    Release,
    SetClickChords,
    SetQuestionMarks,
    StartCellMissed,
    Tile,
)
from gridcade.games.mines.observation import OPENABLE
from gridcade.scenes.context import SceneContext
from gridcade.scenes.mines.art import countdown_ring, long_press_badge
from gridcade.scenes.mines.info import (
    FLAG_FORCED,
    LONG_PRESS_MS,
    NO_CLICK_CHORD,
    QUESTION_MARKS,
    TAPS_FLAG,
)
from gridcade.ui import events
from gridcade.ui.camera import RIM, Camera, Point, ScrollBar, scroll_bars
from gridcade.ui.context import Ui
from gridcade.ui.events import Key, Pointer, PointerPhase, Wheel
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.motion import clamp
from gridcade.ui.preferences import REDUCED_MOTION

_MARKS_TO_A_FLAG = {Tile.FLAG: 0, Tile.COVERED: 1, Tile.QUESTION: 2}

_WHEEL_NOTCH = 64
_ZOOM_NOTCH = 2**0.25
_LEAP_CELLS = 5
_ZOOM_KEYS = {"Equal": 1, "NumpadAdd": 1, "Minus": -1, "NumpadSubtract": -1}

#: How far a finger may wander and still be tapping.
_SLOP = 10
_BUZZ_MS = 25
# The ring waits a little, so that it does not blink at every tap.
_RING_DELAY_MS = 90
_RING_STEPS = 12
# Wide enough to show round a fingertip.
_RING_SIZE = 108
_BADGE_SIZE = 44
_FLICK_MS = 80
_FLICK_REACH_MS = 110


class ActionSender:
    """Sends the game the action that a click, tap or key on a cell stands for."""

    def __init__(self, context: SceneContext[Mines], on_refused: Callable[[Event], None]) -> None:
        self._context, self._on_refused = context, on_refused
        # Kept here too, since actions reach the game late while its board is being dealt.
        self._held: set[Button] = set()

    @property
    def can_play(self) -> bool:
        return self._context.is_interactive and not self._context.game.is_over

    # A finger or a key acts on a cell at once

    def dig(self, cell: Cell) -> None:
        """Open a covered cell, or chord a number."""
        game = self._context.game
        self._flag_what_is_forced(cell)
        action = Chord(cell) if game.tile(cell).is_open else Open(cell)
        if self._context.is_preparing or game.is_legal(action):
            self._send(action)
        elif game.start_cell:
            self._on_refused(StartCellMissed(game.start_cell))
        elif Tile.ZERO < game.tile(cell) < Tile.COVERED and self._touches_covered(cell):
            self._on_refused(ChordRefused(cell))

    def mark(self, cell: Cell) -> None:
        """Mark a covered cell, or chord a number."""
        if self._context.game.tile(cell).is_open:
            self.dig(cell)
        else:
            self._follow_question_marks()
            self._send(Mark(cell))

    # Mouse buttons go to the game as they are: its rules say what they mean

    def press(self, button: Button, cell: Cell | None) -> None:
        """A click that starts off the board is not the board's, unless a button is already down."""
        if cell is None and not self._held:
            return
        if not self._held:
            self.let_go()  # A replay can be taken over in the middle of a click.
        if button is Button.RIGHT:
            self._follow_question_marks()
        elif button is Button.LEFT:
            self._follow_click_chords()
        self._held.add(Button.LEFT if button is Button.SHIFT_LEFT else button)
        self._send(Press(button, cell))

    def release(self, button: Button, cell: Cell | None) -> None:
        if button in self._held:
            self._held.remove(button)
            if cell and button is not Button.RIGHT:
                self._flag_what_is_forced(cell)
            self._send(Release(button, cell))

    def let_go(self) -> None:
        if self._held or not self._context.game.mouse.is_idle:
            self._send(CancelButtons())
        self._held.clear()

    def track_pointer(self, x: float, y: float) -> None:
        if self._context.round and self._context.is_interactive:
            self._context.round.track_pointer(x, y)

    def _send(self, action: Action) -> None:
        if play := self._context.play:
            play(action)

    def _follow_question_marks(self) -> None:
        """The setting reaches the game as an action, so that a replay marks as the player did."""
        wanted = self._context.settings[QUESTION_MARKS]
        if wanted != self._context.game.question_marks:
            self._send(SetQuestionMarks(wanted))

    def _follow_click_chords(self) -> None:
        wanted = not self._context.settings[NO_CLICK_CHORD]
        if wanted != self._context.game.click_chords:
            self._send(SetClickChords(wanted))

    def _flag_what_is_forced(self, cell: Cell) -> None:
        """If the setting is on, and `cell` is a number with just enough covered neighbours."""
        seen = self._context.game.observe()
        covered = [other for other in seen.neighbours(cell) if not seen.tile(other).is_open]
        if self._context.settings[FLAG_FORCED] and seen.tile(cell) == len(covered):
            for other in covered:
                for _mark in range(_MARKS_TO_A_FLAG[seen.tile(other)]):
                    self._send(Mark(other))

    def _touches_covered(self, cell: Cell) -> bool:
        seen = self._context.game.observe()
        return any(seen.tile(other) in OPENABLE for other in seen.neighbours(cell))


class MouseAndKeys:
    """They share one cursor, so a key acts on the cell under the mouse."""

    def __init__(self, context: SceneContext[Mines], camera: Camera, sender: ActionSender) -> None:
        self._context, self._camera, self._sender = context, camera, sender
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
        self._sender.let_go()

    def move_cursor_to(self, cell: Cell) -> None:
        """Move the keyboard's cursor, if it is in use, to a cell that a hint points out."""
        if self.key_cursor:
            self.key_cursor = cell

    # Mouse

    def handle_mouse(self, event: Pointer) -> None:
        if event.phase is PointerPhase.CANCEL:
            self.let_go()
            return
        before, self._mouse = self._mouse, (event.x, event.y)
        self.key_cursor = None
        if self._dragged_bar and before:
            self._drag_bar(self._dragged_bar, event, before)
        elif not self._take_bar(event) and self._sender.can_play:
            self._sender.track_pointer(*self._camera.point_at(event.x, event.y))
            self._click(event)

    def handle_wheel(self, event: Wheel) -> None:
        if event.ctrl:
            self._camera.zoom_by(_ZOOM_NOTCH ** clamp(-event.dy, -4, 4), event.x, event.y)
        elif self._camera.overflows[1]:
            self._camera.drag(-event.dx * _WHEEL_NOTCH, -event.dy * _WHEEL_NOTCH)
        else:
            self._camera.drag(-(event.dx + event.dy) * _WHEEL_NOTCH, 0)

    def _click(self, event: Pointer) -> None:
        if event.button is events.Button.NONE:
            return
        button, cell = Button(event.button.value), self._camera.cell_at(event.x, event.y)
        if event.phase is PointerPhase.UP:
            self._sender.release(button, cell)
        elif event.phase is PointerPhase.DOWN:
            is_shifted = event.shift and button is Button.LEFT
            self._sender.press(Button.SHIFT_LEFT if is_shifted else button, cell)

    def _take_bar(self, event: Pointer) -> bool:
        if event.phase is not PointerPhase.DOWN or event.button is not events.Button.LEFT:
            return False
        for bar in scroll_bars(self._camera):
            if bar.track.contains(event.x, event.y):
                self._sender.let_go()
                self._dragged_bar = bar
                if not bar.thumb.contains(event.x, event.y):
                    self._drag_bar(bar, event, bar.thumb.center)
                return True
        return False

    def _drag_bar(self, bar: ScrollBar, event: Pointer, start: Point) -> None:
        self._camera.drag((event.x - start[0]) * bar.pull[0], (event.y - start[1]) * bar.pull[1])
        if event.phase is PointerPhase.UP and event.button is events.Button.LEFT:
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
        game = self._context.game
        if (cursor := self.cursor) is None:
            self._put_cursor(self._first_cursor())
            return
        dx, dy = self._camera.board_step(*step)
        x = clamp(cursor.x + dx * cells, 0, game.width - 1)
        y = clamp(cursor.y + dy * cells, 0, game.height - 1)
        self._put_cursor(Cell(int(x), int(y)))

    def _act(self, intent: Intent) -> None:
        if not self._sender.can_play:
            return
        if (cursor := self.cursor) is None:
            self._put_cursor(cursor := self._first_cursor())
            # A cursor that nobody has seen yet may open only the first cell, which is safe.
            if self._context.game.board is not None and cursor != self._context.game.start_cell:
                return
        (self._sender.dig if intent is Intent.CONFIRM else self._sender.mark)(cursor)

    def _put_cursor(self, cell: Cell) -> None:
        self.key_cursor = cell
        self._camera.reveal(cell)
        if self._sender.can_play:
            self._sender.track_pointer(cell.x + 0.5, cell.y + 0.5)

    def _first_cursor(self) -> Cell:
        camera = self._camera
        return self._context.game.start_cell or camera.cell_at(*camera.view.center) or Cell(0, 0)


@dataclass
class _StillFinger:
    """A finger that has so far stayed where it came down."""

    cell: Cell | None
    place: Point
    held_ms: int = 0


class Fingers:
    """A tap, a long press, a pan and a pinch."""

    def __init__(self, context: SceneContext[Mines], camera: Camera, sender: ActionSender) -> None:
        self._context, self._camera, self._sender = context, camera, sender
        self._down: dict[int | None, Pointer] = {}
        self._press: _StillFinger | None = None
        self._speed: Point = (0, 0)
        #: False for a lone finger that came down beside the board. It can still join a pinch.
        self._may_pan = False

    @property
    def pressed_cell(self) -> Cell | None:
        return self._press.cell if self._press and self._sender.can_play else None

    @property
    def taps_flag(self) -> bool:
        """Whether a tap flags and a long press digs, instead of the other way round."""
        return self._context.settings[TAPS_FLAG]

    def switch_taps(self) -> None:
        self._context.settings[TAPS_FLAG] = not self.taps_flag

    def let_go(self) -> None:
        self._down.clear()
        self._press = None

    def handle(self, event: Pointer) -> None:
        if event.phase is PointerPhase.DOWN:
            self._put_down(event)
        elif event.finger not in self._down:
            return
        elif event.phase is PointerPhase.MOVE:
            self._move(event)
        else:
            self._lift(event)

    def update(self, elapsed_ms: int) -> None:
        if self._press is None:
            return
        self._press.held_ms += elapsed_ms
        cell = self._long_pressed_cell()
        if cell and self._press.held_ms >= self._context.settings[LONG_PRESS_MS]:
            self._press.cell = None
            self._context.vibrate(_BUZZ_MS)
            (self._sender.dig if self.taps_flag else self._sender.mark)(cell)

    def draw(self, ui: Ui) -> None:
        """A ring fills round the finger, under a badge that shows what is about to happen."""
        if self._press is None or (cell := self._long_pressed_cell()) is None:
            return
        ui.wake_in(0)
        waited_ms = self._press.held_ms - _RING_DELAY_MS
        if waited_ms < 0:
            return
        progress = waited_ms / (self._context.settings[LONG_PRESS_MS] - _RING_DELAY_MS)
        x, y = self._camera.rect_of(*cell).center
        steps = min(_RING_STEPS, 1 + int(progress * _RING_STEPS))
        ui.canvas.picture(countdown_ring(steps / _RING_STEPS), Rect.around(x, y, _RING_SIZE))
        badge = Rect.around(x, y - _RING_SIZE / 2 - _BADGE_SIZE * 0.6, _BADGE_SIZE)
        ui.canvas.picture(long_press_badge(self.taps_flag), badge)

    def _long_pressed_cell(self) -> Cell | None:
        """The cell under the finger, if holding it longer would do anything."""
        if (cell := self.pressed_cell) is None:
            return None
        tile = self._context.game.tile(cell)
        return None if tile.is_open or (self.taps_flag and tile is Tile.FLAG) else cell

    def _put_down(self, event: Pointer) -> None:
        camera = self._camera
        self._down.pop(event.finger, None)
        self._may_pan = bool(self._down) or camera.view.inset(-RIM).contains(event.x, event.y)
        if self._down:
            self._press = None
        elif self._may_pan:
            # A finger that catches a moving board only stops it.
            cell = None if camera.is_rushing else camera.cell_at(event.x, event.y)
            self._press, self._speed = _StillFinger(cell, (event.x, event.y)), (0, 0)
            camera.drag(0, 0)
            if self._sender.can_play:
                self._sender.track_pointer(*camera.point_at(event.x, event.y))
        self._down[event.finger] = event

    def _move(self, event: Pointer) -> None:
        if self._press and math.dist(self._press.place, (event.x, event.y)) <= _SLOP:
            return
        last, self._down[event.finger] = self._down[event.finger], event
        self._press = None
        if not self._may_pan:
            return
        right, down = event.x - last.x, event.y - last.y
        other = next((each for each in self._down.values() if each is not event), None)
        if other is None:
            taken_ms = max(8, event.time_ms - last.time_ms)
            self._speed = right / taken_ms, down / taken_ms
            self._camera.drag(right, down)
            return
        before, after = (math.hypot(end.x - other.x, end.y - other.y) for end in (last, event))
        self._speed = (0, 0)
        self._camera.drag(right / 2, down / 2)
        if min(before, after) > _SLOP:
            self._camera.zoom_by(after / before, (event.x + other.x) / 2, (event.y + other.y) / 2)

    def _lift(self, event: Pointer) -> None:
        if event.phase is PointerPhase.UP and self._press:
            self._move(event)
        cell, last = self.pressed_cell, self._down.pop(event.finger)
        self._press = None
        if event.phase is PointerPhase.CANCEL or self._down:
            return
        if cell:
            (self._sender.mark if self.taps_flag else self._sender.dig)(cell)
        elif self._may_pan and event.time_ms - last.time_ms < _FLICK_MS:
            self._flick()

    def _flick(self) -> None:
        if any(self._speed) and not self._context.settings[REDUCED_MOTION]:
            self._camera.glide(*(speed * _FLICK_REACH_MS for speed in self._speed))
