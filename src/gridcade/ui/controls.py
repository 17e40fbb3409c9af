"""Hit testing, focus and scrolling.

A screen declares its controls afresh as it draws, and input goes to the ones last drawn. So a
control has no state of its own to keep in step with the language, the theme or the window.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from gridcade.ui.events import Button, Input, Key, Pasted, Pointer, PointerPhase, Wheel
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.scroll import Scroll

_DRAG_THRESHOLD = 8
_SWIPE_THRESHOLD = 20
_WHEEL_NOTCH = 64


class Edit(Enum):
    """What a key can ask of a field, other than to type."""

    BACKSPACE = auto()
    CLEAR = auto()
    SELECT_ALL = auto()
    COPY = auto()


_EDITS = {"Backspace": Edit.BACKSPACE, "Delete": Edit.CLEAR}
_EDITS_WITH_CTRL = {"Backspace": Edit.CLEAR, "KeyA": Edit.SELECT_ALL, "KeyC": Edit.COPY}


@dataclass(slots=True)
class Control:
    id: str
    rect: Rect
    #: What a screen reader says for it.
    label: str
    on_press: Callable[[], None] | None = None
    #: Takes the pointer's x while it is held.
    on_drag: Callable[[float], None] | None = None
    #: Takes -1 or 1, from the left and right arrows.
    on_adjust: Callable[[int], None] | None = None
    #: Takes typed or pasted text, or an edit.
    on_type: Callable[[str | Edit], None] | None = None
    #: What Enter does, if not the same as a press.
    on_enter: Callable[[], None] | None = None
    can_focus: bool = True
    scroll: Scroll | None = None
    #: Whether the space bar types here, rather than confirms.
    takes_spaces: bool = False

    def is_at(self, x: float, y: float) -> bool:
        return self.rect.contains(x, y) and (not self.scroll or self.scroll.rect.contains(x, y))


@dataclass
class _Grip:
    """A pointer that went down on a control, in a scrolling area, or both."""

    start: Pointer
    last: Pointer
    control: Control | None
    scroll: Scroll | None
    is_scrolling: bool = False
    is_dragging: bool = False
    speed: float = 0


class Controls:
    """One screen's controls. `handle` says whether it used the event."""

    def __init__(self, on_activate: Callable[[], None] = lambda: None) -> None:
        self.drawn: dict[str, Control] = {}
        #: The controls of each part that `Ui.repeat` may not draw again.
        self.repeated: dict[str, dict[str, Control]] = {}
        self.scrolls: dict[str, Scroll] = {}
        self.focus: str | None = None
        self.hover: str | None = None
        #: The button that Enter presses while the focus is in a field.
        self.default: str | None = None
        #: Only a keyboard or a controller needs to see where the focus is.
        self.shows_focus = False
        self._grip: _Grip | None = None
        self.on_activate = on_activate

    @property
    def pressed(self) -> str | None:
        grip = self._grip
        return grip.control.id if grip and grip.control and not grip.is_scrolling else None

    @property
    def focused(self) -> Control | None:
        return self.drawn.get(self.focus or "")

    def places(self) -> list[Rect]:
        """Wherever a control is, or may be scrolled to."""
        return [*{(each.scroll or each).rect: None for each in self.drawn.values()}]

    @property
    def singled_out(self) -> set[str | None]:
        """The ids of those that are pointed at, pressed, or shown to have the focus."""
        return {self.hover, self.pressed, self.focus if self.shows_focus else None}

    def let_go(self) -> None:
        self._grip = self.hover = None

    def handle(self, event: Input) -> bool:
        match event:
            case Pointer():
                return self._handle_pointer(event)
            case Wheel() if scroll := self._scroll_at(event.x, event.y):
                scroll.move(event.dy * _WHEEL_NOTCH)
                return True
            case Key(is_down=True):
                return self._handle_typing(event) or self._handle_key(event)
            case Pasted():
                return self._paste(event.text)
        return False

    # Pointer

    def _handle_pointer(self, event: Pointer) -> bool:
        under = next((c for c in reversed(self.drawn.values()) if c.is_at(event.x, event.y)), None)
        can_hover = not event.is_touch and event.phase is not PointerPhase.CANCEL
        self.hover = under.id if under and can_hover else None
        grip = self._grip
        if event.phase is PointerPhase.DOWN and event.button is Button.LEFT:
            return self._take_hold(event, under)
        if grip is None or event.finger != grip.start.finger:
            return False
        if event.phase is PointerPhase.MOVE:
            self._pull(grip, event)
        elif event.phase is PointerPhase.CANCEL:
            self._grip = None
        elif event.button is Button.LEFT:
            self._release(grip, event, under)
        # Another button may have gone down on the board, which must then hear of its release.
        return event.button in (Button.LEFT, Button.NONE)

    def _take_hold(self, event: Pointer, control: Control | None) -> bool:
        self.shows_focus = False
        if self._grip and self._grip.start.finger == event.finger:
            self._grip = None  # Its release was never reported.
        scroll = self._scroll_at(event.x, event.y)
        if control is None and scroll is None:
            return False
        self._grip = _Grip(event, event, control, scroll)
        if scroll:
            scroll.speed = 0
        if control and control.can_focus:
            self.focus = control.id
        return True

    def _pull(self, grip: _Grip, event: Pointer) -> None:
        across, down = abs(event.x - grip.start.x), abs(event.y - grip.start.y)
        if not (grip.is_scrolling or grip.is_dragging):
            grip.is_scrolling = grip.scroll is not None and down > max(across, _DRAG_THRESHOLD)
            can_drag = grip.control is not None and grip.control.on_drag is not None
            grip.is_dragging = can_drag and across > max(down, 2)
        if grip.is_scrolling and grip.scroll:
            distance = grip.last.y - event.y
            grip.scroll.move(distance)
            grip.speed = distance / max(8, event.time_ms - grip.last.time_ms)
        elif grip.is_dragging and grip.control and grip.control.on_drag:
            grip.control.on_drag(event.x)
        grip.last = event

    def _release(self, grip: _Grip, event: Pointer, under: Control | None) -> None:
        self._grip = None
        if grip.is_scrolling and grip.scroll:
            is_flick = event.time_ms - grip.last.time_ms < 80
            grip.scroll.speed = grip.speed if is_flick else 0
        elif grip.control and grip.control.on_drag:
            grip.control.on_drag(event.x)
        elif grip.control and under and under.id == grip.control.id:
            # A finger that travelled was swiping, and only happened to start on a button.
            travel = math.dist((grip.start.x, grip.start.y), (event.x, event.y))
            if not (event.is_touch and travel > _SWIPE_THRESHOLD):
                self._activate(under)

    def _scroll_at(self, x: float, y: float) -> Scroll | None:
        scrolls = self.scrolls.values()
        return next((each for each in scrolls if each.limit and each.rect.contains(x, y)), None)

    # Keyboard

    def _paste(self, text: str) -> bool:
        """Into the field that has the focus or, if none has, into the screen's only field."""
        fields = {control.id: control.on_type for control in self.drawn.values() if control.on_type}
        if self.focus not in fields and len(fields) == 1:
            (self.focus,) = fields
        if text and self.focus in fields:
            fields[self.focus](text)
        return self.focus in fields

    def _handle_typing(self, key: Key) -> bool:
        typed: str | Edit | None
        if key.ctrl:
            # A shortcut goes by its letter, wherever the keyboard's layout puts that.
            typed = _EDITS_WITH_CTRL.get(f"Key{key.text.upper()}" if key.text else key.code)
        else:
            takes_spaces = self.focused and self.focused.takes_spaces
            typed = _EDITS.get(key.code) or (key.text if takes_spaces else key.text.strip())
        if typed and self.focused and self.focused.on_type:
            self.focused.on_type(typed)
            return True
        return False

    def _handle_key(self, key: Key) -> bool:
        focused = self.focused
        if key.code == "Tab":
            self._tab(-1 if key.shift else 1)
        elif key.intent is Intent.CONFIRM and focused and not key.is_repeat:
            default = self.drawn.get(self.default or "") if focused.on_type else None
            self._activate(
                default or replace(focused, on_press=focused.on_enter or focused.on_press)
            )
        elif key.intent in (Intent.LEFT, Intent.RIGHT) and focused and focused.on_adjust:
            focused.on_adjust(STEPS[key.intent][0])
        elif key.intent in STEPS:
            self._step(*STEPS[key.intent])
        else:
            return False
        self.shows_focus = True
        return True

    def _activate(self, control: Control) -> None:
        if control.on_press:
            self.on_activate()
            control.on_press()

    def _focusable(self) -> list[Control]:
        return [control for control in self.drawn.values() if control.can_focus]

    def _tab(self, step: int) -> None:
        if order := self._focusable():
            ids = [control.id for control in order]
            index = ids.index(self.focus) + step if self.focus in ids else min(0, step)
            self._move_focus(order[index % len(order)])

    def _step(self, dx: int, dy: int) -> None:
        """Focus the nearest control that way, or scroll if text is all that is left there."""
        current = self.focused
        if current is None:
            self._tab(1)
            return
        costs = [(_travel_cost(current, other, dx, dy), other) for other in self._focusable()]
        cost, nearest = min(costs, key=lambda pair: pair[0])
        if cost < math.inf:
            self._move_focus(nearest)
        else:
            for scroll in self.scrolls.values():
                scroll.move(dy * _WHEEL_NOTCH)

    def _move_focus(self, control: Control) -> None:
        self.focus = control.id
        if control.scroll:
            control.scroll.reveal(control.rect)


def _travel_cost(start: Control, end: Control, dx: int, dy: int) -> float:
    here, there = start.rect, end.rect
    gap_x = max(there.x - here.right, here.x - there.right)
    gap_y = max(there.y - here.bottom, here.y - there.bottom)
    shift_x, shift_y = there.center[0] - here.center[0], there.center[1] - here.center[1]
    ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if shift_x * dx + shift_y * dy <= 0 or ahead < -2:
        return math.inf
    # Rows hidden behind a footer come before the footer, and are not entered from it.
    leaves_scroll = start.scroll is not None and end.scroll is not start.scroll
    enters_hidden = end.scroll is not start.scroll and not end.is_at(*there.center)
    penalty = 10_000 * (leaves_scroll + 2 * enters_hidden) if dy else 0
    return (
        ahead + (3 if dx else 0.5) * max(0, aside) + 0.01 * math.hypot(shift_x, shift_y) + penalty
    )
