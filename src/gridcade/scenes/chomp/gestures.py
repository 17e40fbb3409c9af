"""Keys, swipes and the on-screen direction pad, turned into steering."""

from collections.abc import Collection
from typing import NamedTuple

from gridcade.games.chomp import Chomp, Direction, Hold, LetGo, Release, Steer, for_seat
from gridcade.games.chomp.actions import SeatAction
from gridcade.scenes.chomp.art import DEGREES
from gridcade.scenes.chomp.seats import Seats, steered_actors
from gridcade.scenes.context import SceneContext
from gridcade.ui.context import Ui
from gridcade.ui.events import Button, Input, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS
from gridcade.ui.picture import icon
from gridcade.ui.theme import RADIUS, text_on

#: How far a finger must travel to steer, in layout units.
_SWIPE_LENGTH = 14
#: How much further along one axis than the other, so that a slanting stroke does not waver.
_SWIPE_BIAS = 1.3
#: A touch this far outside the pad still counts, since players do not look at their thumbs.
_PAD_SLACK = 12
_PAD_DEAD_ZONE = 8


class _Stroke(NamedTuple):
    """A finger keeps the seat of the half where it came down, wherever it then goes."""

    seat: int
    start: tuple[float, float]


class Gestures:
    def __init__(self, context: SceneContext[Chomp], seats: Seats | None = None) -> None:
        """With no `seats`, all input is the one player's."""
        self._context, self._seats = context, seats
        #: Where the pad was last drawn, if there is one.
        self.pad: Rect | None = None
        #: By key code and controller, the seat and its direction. The newest comes last.
        self._keys: dict[tuple[str, int], tuple[int, Direction]] = {}
        #: By finger. The mouse is None.
        self._strokes: dict[int | None, _Stroke] = {}
        self._thumbs: dict[int | None, Direction | None] = {}

    @property
    def pressed_arrows(self) -> list[Direction]:
        return [direction for direction in self._thumbs.values() if direction]

    def handle(self, event: Input) -> None:
        if not self._context.is_interactive:
            return
        if isinstance(event, Key):
            self._handle_key(event)
        elif isinstance(event, Pointer) and event.button in (Button.LEFT, Button.NONE):
            self._handle_pointer(event)

    def let_go(self) -> None:
        self._keys.clear()
        self._strokes.clear()
        self._thumbs.clear()
        self.restate_keys()

    def restate_keys(self) -> None:
        """Tell the game which keys are down, when it may remember others, as after a rewind."""
        game = self._context.game
        if any(map(game.wanted_by, range(game.options.players))):
            self._send(0, LetGo())  # It lets go for both.
        for seat, direction in self._keys.values():
            self._send(seat, Hold(direction))

    def _send(self, seat: int, action: SeatAction) -> None:
        if play := self._context.play:
            play(for_seat(seat, action))

    def _seat_of(self, press: Key | Pointer) -> int | None:
        return self._seats.seat_of(press) if self._seats else 0

    def _handle_key(self, key: Key) -> None:
        place, seat = (key.code, key.pad), self._seat_of(key)
        if not key.is_down:
            held = self._keys.pop(place, None)
            if held and held not in self._keys.values():
                self._send(held[0], Release(held[1]))
        # A repeat counts too if its key went down unseen, during a pause.
        elif key.intent in STEPS and place not in self._keys and seat is not None:
            direction = Direction[key.intent.name]
            self._keys[place] = seat, direction
            self._send(seat, Hold(direction))

    def _handle_pointer(self, event: Pointer) -> None:
        finger = event.finger
        if event.phase is PointerPhase.DOWN:
            if self.pad and self.pad.inset(-_PAD_SLACK).contains(event.x, event.y):
                self._thumbs[finger] = None
            else:
                self._strokes[finger] = _Stroke(self._seat_of(event) or 0, (event.x, event.y))
        if event.phase is not PointerPhase.CANCEL:
            self._follow(event)
        if event.phase in (PointerPhase.UP, PointerPhase.CANCEL):
            self._strokes.pop(finger, None)
            self._thumbs.pop(finger, None)

    def _follow(self, event: Pointer) -> None:
        finger = event.finger
        if stroke := self._strokes.get(finger):
            if direction := _heading(stroke.start, event, _SWIPE_LENGTH, _SWIPE_BIAS):
                self._strokes[finger] = stroke._replace(start=(event.x, event.y))
                self._steer(stroke.seat, direction)
        elif finger in self._thumbs and self.pad:
            direction = _heading(self.pad.center, event, _PAD_DEAD_ZONE, 1)
            if direction and direction is not self._thumbs[finger]:
                self._thumbs[finger] = direction
                self._steer(0, direction)

    def _steer(self, seat: int, direction: Direction) -> None:
        """Steer unless that is already asked for, so that a long stroke is recorded once."""
        game = self._context.game
        if direction is not (game.wanted_by(seat) or steered_actors(game)[seat].direction):
            self._send(seat, Steer(direction))


def _heading(
    start: tuple[float, float], end: Pointer, least: float, bias: float
) -> Direction | None:
    dx, dy = end.x - start[0], end.y - start[1]
    if abs(dx) >= max(least, bias * abs(dy)):
        return Direction.RIGHT if dx > 0 else Direction.LEFT
    if abs(dy) >= max(least, bias * abs(dx)):
        return Direction.DOWN if dy > 0 else Direction.UP
    return None


def draw_pad(ui: Ui, rect: Rect, pressed: Collection[Direction]) -> None:
    ui.canvas.layer("chomp pad", rect, tuple(pressed), lambda: _paint(ui, rect, pressed))


def _paint(ui: Ui, rect: Rect, pressed: Collection[Direction]) -> None:
    canvas, theme, (x, y), key = ui.canvas, ui.theme, rect.center, rect.width / 3
    canvas.circle(x, y, rect.width / 2, theme.card)
    canvas.circle(x, y, rect.width / 2, theme.outline, stroke=1.5)
    canvas.circle(x, y, key / 5, theme.well)
    for direction in Direction:
        place = Rect.around(x + 0.9 * key * direction.dx, y + 0.9 * key * direction.dy, 0.88 * key)
        is_pressed = direction in pressed
        canvas.box(place, ui.accent if is_pressed else theme.raised, RADIUS)
        arrow = icon("play", text_on(ui.accent) if is_pressed else theme.text)
        canvas.picture(arrow, place.centered(key / 2), degrees=DEGREES[direction])
