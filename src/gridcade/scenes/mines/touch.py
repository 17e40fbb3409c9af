"""Fingers: a tap, a long press, a pan and a pinch."""

import math
from dataclasses import dataclass

from gridcade.games.mines import Cell, Mines, Tile
from gridcade.scenes.mines.art import countdown_ring, long_press_badge
from gridcade.scenes.mines.camera import Camera, Point
from gridcade.scenes.mines.cover import LONG_PRESS_MS
from gridcade.scenes.mines.hand import Hand
from gridcade.scenes.mines.tray import RIM
from gridcade.scenes.table import Table
from gridcade.ui.context import Ui
from gridcade.ui.events import Phase, Pointer
from gridcade.ui.geometry import Rect
from gridcade.ui.preferences import REDUCED_MOTION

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


@dataclass
class _Press:
    """A finger that has so far stayed where it came down."""

    cell: Cell | None
    place: Point
    held_ms: int = 0


class Touch:
    def __init__(self, table: Table[Mines], camera: Camera, hand: Hand) -> None:
        self._table, self._camera, self._hand = table, camera, hand
        #: Whether a tap flags and a long press digs, instead of the other way round.
        self.taps_flag = False
        self._fingers: dict[int | None, Pointer] = {}
        self._press: _Press | None = None
        self._speed: Point = (0, 0)

    @property
    def pressed_cell(self) -> Cell | None:
        return self._press.cell if self._press and self._hand.can_play else None

    def switch_taps(self) -> None:
        self.taps_flag = not self.taps_flag

    def let_go(self) -> None:
        self._fingers.clear()
        self._press = None

    def handle(self, event: Pointer) -> None:
        if event.phase is Phase.DOWN:
            self._put_down(event)
        elif event.finger not in self._fingers:
            return
        elif event.phase is Phase.MOVE:
            self._move(event)
        else:
            self._lift(event)

    def update(self, elapsed_ms: int) -> None:
        if self._press is None:
            return
        self._press.held_ms += elapsed_ms
        cell = self._long_pressed_cell()
        if cell and self._press.held_ms >= self._table.settings[LONG_PRESS_MS]:
            self._press.cell = None
            self._table.vibrate(_BUZZ_MS)
            (self._hand.dig if self.taps_flag else self._hand.mark)(cell)

    def draw(self, ui: Ui) -> None:
        """A ring fills round the finger, under a badge that shows what is about to happen."""
        if self._press is None or (cell := self._long_pressed_cell()) is None:
            return
        ui.wake_in(0)
        waited_ms = self._press.held_ms - _RING_DELAY_MS
        if waited_ms < 0:
            return
        progress = waited_ms / (self._table.settings[LONG_PRESS_MS] - _RING_DELAY_MS)
        x, y = self._camera.rect_of(*cell).center
        steps = min(_RING_STEPS, 1 + int(progress * _RING_STEPS))
        ui.canvas.picture(countdown_ring(steps / _RING_STEPS), Rect.around(x, y, _RING_SIZE))
        badge = Rect.around(x, y - _RING_SIZE / 2 - _BADGE_SIZE * 0.6, _BADGE_SIZE)
        ui.canvas.picture(long_press_badge(self.taps_flag), badge)

    def _long_pressed_cell(self) -> Cell | None:
        """The cell under the finger, if holding it longer would do anything."""
        if (cell := self.pressed_cell) is None:
            return None
        tile = self._table.game.tile(cell)
        return None if tile.is_open or (self.taps_flag and tile is Tile.FLAG) else cell

    def _put_down(self, event: Pointer) -> None:
        camera = self._camera
        self._fingers.pop(event.finger, None)
        if self._fingers:
            self._press = None
        elif camera.view.inset(-RIM).contains(event.x, event.y):
            # A finger that catches a moving board only stops it.
            cell = None if camera.is_rushing else camera.cell_at(event.x, event.y)
            self._press, self._speed = _Press(cell, (event.x, event.y)), (0, 0)
            camera.drag(0, 0)
            if self._hand.can_play:
                self._table.track_pointer(*camera.point_at(event.x, event.y))
        else:
            return
        self._fingers[event.finger] = event

    def _move(self, event: Pointer) -> None:
        if self._press and math.dist(self._press.place, (event.x, event.y)) <= _SLOP:
            return
        last, self._fingers[event.finger] = self._fingers[event.finger], event
        self._press = None
        right, down = event.x - last.x, event.y - last.y
        other = next((each for each in self._fingers.values() if each is not event), None)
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
        if event.phase is Phase.UP and self._press:
            self._move(event)
        cell, last = self.pressed_cell, self._fingers.pop(event.finger)
        self._press = None
        if event.phase is Phase.CANCEL or self._fingers:
            return
        if cell:
            (self._hand.mark if self.taps_flag else self._hand.dig)(cell)
        elif event.time_ms - last.time_ms < _FLICK_MS:
            self._flick()

    def _flick(self) -> None:
        if any(self._speed) and not self._table.settings[REDUCED_MOTION]:
            self._camera.glide(*(speed * _FLICK_REACH_MS for speed in self._speed))
