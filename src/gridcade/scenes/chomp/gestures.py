"""Keys, swipes and the on-screen direction pad, turned into steering."""

from collections.abc import Collection

from gridcade.games.chomp import Action, Chomp, Direction, Hold, LetGo, Release, Steer
from gridcade.scenes.chomp.art import DEGREES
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


class Gestures:
    def __init__(self, context: SceneContext[Chomp]) -> None:
        self._context = context
        #: Where the pad was last drawn, if there is one.
        self.pad: Rect | None = None
        #: By key code, the newest last.
        self._keys: dict[str, Direction] = {}
        #: By finger, where its present stroke began. The mouse is None.
        self._strokes: dict[int | None, tuple[float, float]] = {}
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
        if self._context.game.wanted_direction:
            self._send(LetGo())
        for direction in self._keys.values():
            self._send(Hold(direction))

    def _send(self, action: Action) -> None:
        if play := self._context.play:
            play(action)

    def _handle_key(self, key: Key) -> None:
        if not key.is_down:
            direction = self._keys.pop(key.code, None)
            if direction and direction not in self._keys.values():
                self._send(Release(direction))
        # A repeat counts too if its key went down unseen, during a pause.
        elif key.intent in STEPS and key.code not in self._keys:
            self._keys[key.code] = Direction[key.intent.name]
            self._send(Hold(self._keys[key.code]))

    def _handle_pointer(self, event: Pointer) -> None:
        finger = event.finger
        if event.phase is PointerPhase.DOWN:
            if self.pad and self.pad.inset(-_PAD_SLACK).contains(event.x, event.y):
                self._thumbs[finger] = None
            else:
                self._strokes[finger] = event.x, event.y
        if event.phase is not PointerPhase.CANCEL:
            self._follow(event)
        if event.phase in (PointerPhase.UP, PointerPhase.CANCEL):
            self._strokes.pop(finger, None)
            self._thumbs.pop(finger, None)

    def _follow(self, event: Pointer) -> None:
        finger = event.finger
        if finger in self._strokes:
            if direction := _heading(self._strokes[finger], event, _SWIPE_LENGTH, _SWIPE_BIAS):
                self._strokes[finger] = event.x, event.y
                self._steer(direction)
        elif finger in self._thumbs and self.pad:
            direction = _heading(self.pad.center, event, _PAD_DEAD_ZONE, 1)
            if direction and direction is not self._thumbs[finger]:
                self._thumbs[finger] = direction
                self._steer(direction)

    def _steer(self, direction: Direction) -> None:
        """Steer unless that is already asked for, so that a long stroke is recorded once."""
        game = self._context.game
        if direction is not (game.wanted_direction or game.player.direction):
            self._send(Steer(direction))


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
