"""The board of the editor: what the mouse, fingers and keys do on it, and its frame and cursor."""

import math
from collections.abc import Iterator

from gridcade.core.cell import Cell
from gridcade.core.draft import Place
from gridcade.player.editing import Editing
from gridcade.scenes.workshop import AnyWorkshop, Marks
from gridcade.ui.camera import RIM, Camera, ScrollBar, scroll_bars
from gridcade.ui.context import Ui
from gridcade.ui.events import Button, Key, Pointer, PointerPhase, Wheel
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.motion import clamp
from gridcade.ui.theme import INK, RADIUS, WHITE, mix

_LARGEST_FIT = 76
#: What Zoom makes of a cell, and the size from which there is no need for it.
_CLOSE_UP, _ROOMY = 38, 30
_WHEEL_NOTCH = 64
_ZOOM_NOTCH = 2**0.25
_ZOOM_KEYS = {"Equal": 1, "NumpadAdd": 1, "Minus": -1, "NumpadSubtract": -1}
_ERASE_KEYS = ("Backspace", "Delete")
_LEAP_CELLS = 5
#: A second finger that lands this soon shows that the first one never meant to paint.
_PINCH_MS = 400
_NEAREST_FINGERS = 10
_BAR = 5


class Easel:
    def __init__(self, editing: Editing, workshop: AnyWorkshop) -> None:
        self._editing, self._workshop = editing, workshop
        self.camera = self._new_camera()
        #: The cursor, for as long as the keys are what moves it.
        self.key_cursor: Cell | None = None
        self._mouse: Pointer | None = None
        #: The fingers that are down, or the mouse while it is held.
        self._held: dict[int | None, Pointer] = {}
        self._dragged_bar: ScrollBar | None = None
        #: The cells where the stroke in hand began and has got to, and when it began.
        self._first: Place | None = None
        self._last: Place | None = None
        self._began_ms = 0

    def _new_camera(self) -> Camera:
        camera = Camera(self._editing.draft.width, self._editing.draft.height, None)
        camera.zoom = 1
        return camera

    @property
    def cursor(self) -> Cell | None:
        if self.key_cursor or not self._mouse:
            return self.key_cursor
        return self.camera.cell_at(self._mouse.x, self._mouse.y)

    @property
    def is_held(self) -> bool:
        return bool(self._held)

    def let_go(self) -> None:
        self._end_stroke()
        self._held.clear()
        self._mouse = self._dragged_bar = None

    def follow_size(self) -> None:
        """Call after anything that may have resized the draft."""
        draft = self._editing.draft
        if (self.camera.columns, self.camera.rows) != (draft.width, draft.height):
            self.let_go()
            self.camera, self.key_cursor = self._new_camera(), None

    # Zooming

    @property
    def is_close_up(self) -> bool:
        return any(self.camera.overflows)

    @property
    def can_zoom(self) -> bool:
        return self.is_close_up or self.camera.cell_size < _ROOMY

    def toggle_zoom(self) -> None:
        camera = self.camera
        place = camera.rect_of(*self.key_cursor) if self.key_cursor else camera.view
        factor = 1 / (camera.zoom or 1) if self.is_close_up else _CLOSE_UP / camera.cell_size
        camera.zoom_by(factor, *place.center)

    def handle_wheel(self, event: Wheel) -> None:
        if event.ctrl or not self.is_close_up:
            self._zoom(clamp(-event.dy, -4, 4), event.x, event.y)
        else:
            self.camera.drag(-event.dx * _WHEEL_NOTCH, -event.dy * _WHEEL_NOTCH)

    def _zoom(self, notches: float, x: float, y: float) -> None:
        self.camera.zoom_by(max(_ZOOM_NOTCH**notches, 1 / (self.camera.zoom or 1)), x, y)

    # The mouse and fingers

    def handle_pointer(self, event: Pointer) -> None:
        self._mouse = None if event.is_touch or event.phase is PointerPhase.CANCEL else event
        self.key_cursor = None
        if event.phase is PointerPhase.DOWN:
            self._put_down(event)
        elif event.finger in self._held:
            if event.phase is not PointerPhase.CANCEL:
                self._move(event)
            if event.phase is not PointerPhase.MOVE:
                del self._held[event.finger]
                self._dragged_bar = None
                self._end_stroke()

    def _put_down(self, event: Pointer) -> None:
        self._held.pop(event.finger, None)
        if self._held and self._last and event.time_ms - self._began_ms < _PINCH_MS:
            self._editing.cancel_stroke()
        self._end_stroke()
        is_alone, self._held[event.finger] = not self._held, event
        bars = (bar for bar in scroll_bars(self.camera) if bar.track.contains(event.x, event.y))
        self._dragged_bar = next(bars, None)
        cell = self.camera.cell_at(event.x, event.y)
        if is_alone and cell and event.button is not Button.MIDDLE:
            self._began_ms = event.time_ms
            self._begin_stroke(cell, erases=event.button is Button.RIGHT)

    def _move(self, event: Pointer) -> None:
        camera, last = self.camera, self._held[event.finger]
        self._held[event.finger] = event
        right, down = event.x - last.x, event.y - last.y
        if other := next((each for each in self._held.values() if each is not event), None):
            before, after = (math.hypot(end.x - other.x, end.y - other.y) for end in (last, event))
            camera.drag(right / 2, down / 2)
            if min(before, after) > _NEAREST_FINGERS:
                notches = math.log(after / before, _ZOOM_NOTCH)
                self._zoom(notches, (event.x + other.x) / 2, (event.y + other.y) / 2)
        elif self._last:
            x, y = camera.point_at(event.x, event.y)
            self._stroke_to(camera.cell_at(event.x, event.y) or (math.floor(x), math.floor(y)))
        elif bar := self._dragged_bar:
            camera.drag(right * bar.pull[0], down * bar.pull[1])
        else:
            camera.drag(right, down)

    # Keys

    def handle_key(self, key: Key) -> None:
        """A key that paints or erases goes on doing so for as long as it is held."""
        erases = key.intent is Intent.MARK or key.code in _ERASE_KEYS
        if erases or key.intent is Intent.CONFIRM:
            if not key.is_down:
                self._end_stroke()
            elif not key.is_repeat and (cursor := self._shown_cursor()):
                self._begin_stroke(cursor, erases=erases)
        elif key.is_down and key.intent in STEPS and (cursor := self._shown_cursor()):
            (dx, dy), cells = STEPS[key.intent], _LEAP_CELLS if key.shift else 1
            x = clamp(cursor.x + dx * cells, 0, self.camera.columns - 1)
            y = clamp(cursor.y + dy * cells, 0, self.camera.rows - 1)
            self._put_cursor(moved := Cell(int(x), int(y)))
            self._stroke_to(moved)
        elif key.is_down and key.code in _ZOOM_KEYS:
            place = self.camera.rect_of(*self.cursor) if self.cursor else self.camera.view
            self._zoom(_ZOOM_KEYS[key.code], *place.center)

    def _shown_cursor(self) -> Cell | None:
        """The first key only brings the cursor out."""
        if not (cursor := self.cursor):
            self._put_cursor(self.camera.cell_at(*self.camera.view.center) or Cell(0, 0))
        return cursor

    def _put_cursor(self, cell: Cell) -> None:
        self.key_cursor = cell
        self.camera.reveal(cell)

    # Strokes

    def _begin_stroke(self, cell: Cell, *, erases: bool) -> None:
        self._first = self._last = cell
        self._editing.begin_stroke(cell, erases=erases)

    def _stroke_to(self, cell: Place) -> None:
        if self._last and cell != self._last:
            xs, ys = self.camera.cells_in_view()
            is_by_key = self.key_cursor is not None
            way, self._first, self._last = _line(self._last, cell), None, cell
            self._editing.extend_stroke(
                [c for c in way if is_by_key or (c[0] in xs and c[1] in ys)]
            )

    def _end_stroke(self) -> None:
        tapped, self._first, self._last = self._first, None, None
        self._editing.end_stroke(tapped)

    # Drawing

    def draw(self, ui: Ui, space: Rect, marks: Marks) -> None:
        camera, canvas = self.camera, ui.canvas
        camera.aim(space.inset(self._rim(space)), canvas.scale, False, _LARGEST_FIT)
        if camera.is_gliding:
            ui.wake_in(0)
        with canvas.clipped(camera.view if self.is_close_up else space):
            self._workshop.draw(ui, camera, self._editing.draft, marks)
            self._draw_mirrors(ui)
            if cursor := self.cursor:
                self._draw_cursor(ui, cursor)
        if self.is_close_up or not self._workshop.has_own_frame:
            self._draw_frame(ui)

    def _rim(self, space: Rect) -> float:
        """A game's own frame grows with its cells."""
        cell = min(space.width / self.camera.columns, space.height / self.camera.rows, _LARGEST_FIT)
        return max(RIM, cell / 4) if self._workshop.has_own_frame else RIM

    def _draw_frame(self, ui: Ui) -> None:
        theme, canvas, outside = ui.theme, ui.canvas, self.camera.view.inset(-RIM)
        canvas.box(outside, theme.card, RADIUS, stroke=RIM)
        canvas.box(self.camera.view.inset(-3), theme.card, 3, stroke=3)
        canvas.box(outside, mix(theme.outline, ui.accent, 0.5), RADIUS, stroke=1.5)
        for bar in scroll_bars(self.camera):
            canvas.box(bar.track.inset((RIM - _BAR) / 2), theme.well, _BAR / 2)
            canvas.box(bar.thumb.inset((RIM - _BAR) / 2), theme.legible(ui.accent), _BAR / 2)

    def _draw_mirrors(self, ui: Ui) -> None:
        grid, (across, down) = self.camera.grid, self._editing.mirror.value
        lines = [grid.centered(2, grid.height)] * across + [grid.centered(grid.width, 2)] * down
        for line in lines:
            ui.canvas.box(line.inset(-1).overlap(self.camera.view), INK, alpha=0.5)
            ui.canvas.box(line.overlap(self.camera.view), mix(ui.accent, WHITE, 0.4))

    def _draw_cursor(self, ui: Ui, cursor: Cell) -> None:
        """It shows what would be painted, and where the mirror would repeat that."""
        editing, canvas = self._editing, ui.canvas
        brushes = {each.symbol: each.picture for each in self._workshop.brushes(editing.draft)}
        for brush, cells in editing.mirror_images(editing.brush_in_use, [cursor]):
            place = self.camera.rect_of(*cells[0])
            if brush in brushes and not self._last:
                canvas.picture(brushes[brush], place, 0.5)
            alpha, radius = 1 if cells[0] == cursor else 0.5, place.width / 6
            canvas.box(place.inset(-1), INK, radius + 1, alpha, stroke=4)
            canvas.box(place, WHITE, radius, alpha, stroke=2)


def _line(start: Place, end: Place) -> Iterator[Place]:
    """The cells after `start`, side by side, so that a quick stroke leaves no gap in a wall."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down < (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y
