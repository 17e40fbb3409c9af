"""The two-button mouse, as ranked Minesweeper programs have it.

Flags go down on a press; cells open and chord on a release. Holding the right button after a
flag and then clicking the left one chords, which players call the 1.5 click.
"""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from gridcade.games.mines.actions import Button


class Held(StrEnum):
    NOTHING = "nothing"
    LEFT = "left"
    SHIFT_LEFT = "shift-left"
    RIGHT = "right"
    BOTH = "both"
    #: The right button went down where there was nothing to mark.
    IDLE_RIGHT = "idle-right"
    IDLE_RIGHT_AND_LEFT = "idle-right-and-left"
    #: Still down after a chord, so its release opens nothing.
    SPENT_LEFT = "spent-left"


class Effect(Enum):
    OPEN = auto()
    MARK = auto()
    CHORD = auto()
    #: A chord whose right press marked nothing, and so no longer counts as a click of its own.
    CHORD_FROM_IDLE_RIGHT = auto()


# Real files hold impossible sequences. Whatever these tables leave out is ignored.
_PRESSES = {
    (Held.NOTHING, Button.LEFT): Held.LEFT,
    (Held.NOTHING, Button.SHIFT_LEFT): Held.SHIFT_LEFT,
    (Held.LEFT, Button.RIGHT): Held.BOTH,
    (Held.SHIFT_LEFT, Button.RIGHT): Held.BOTH,
    (Held.SPENT_LEFT, Button.RIGHT): Held.BOTH,
    (Held.RIGHT, Button.LEFT): Held.BOTH,
    (Held.RIGHT, Button.SHIFT_LEFT): Held.BOTH,
    (Held.IDLE_RIGHT, Button.LEFT): Held.IDLE_RIGHT_AND_LEFT,
    (Held.IDLE_RIGHT, Button.SHIFT_LEFT): Held.IDLE_RIGHT_AND_LEFT,
    (Held.IDLE_RIGHT, Button.BOTH): Held.IDLE_RIGHT_AND_LEFT,
}
_RELEASES = {
    (Held.LEFT, Button.LEFT): (Held.NOTHING, Effect.OPEN),
    (Held.SHIFT_LEFT, Button.LEFT): (Held.NOTHING, Effect.CHORD),
    (Held.SPENT_LEFT, Button.LEFT): (Held.NOTHING, None),
    (Held.RIGHT, Button.RIGHT): (Held.NOTHING, None),
    (Held.IDLE_RIGHT, Button.RIGHT): (Held.NOTHING, None),
    (Held.BOTH, Button.LEFT): (Held.RIGHT, Effect.CHORD),
    (Held.BOTH, Button.RIGHT): (Held.SPENT_LEFT, Effect.CHORD),
    (Held.IDLE_RIGHT_AND_LEFT, Button.LEFT): (Held.RIGHT, Effect.CHORD_FROM_IDLE_RIGHT),
    (Held.IDLE_RIGHT_AND_LEFT, Button.RIGHT): (Held.SPENT_LEFT, Effect.CHORD_FROM_IDLE_RIGHT),
}


@dataclass(frozen=True, slots=True)
class Mouse:
    """Which buttons are down. A press or release gives the next state and what it does."""

    held: Held = Held.NOTHING
    middle: bool = False

    @property
    def is_idle(self) -> bool:
        return self.held is Held.NOTHING and not self.middle

    @property
    def will_chord(self) -> bool:
        return self.middle or self.held in (Held.BOTH, Held.IDLE_RIGHT_AND_LEFT, Held.SHIFT_LEFT)

    def is_down(self, button: Button) -> bool:
        return self.middle if button is Button.MIDDLE else (self.held, button) in _RELEASES

    def press(self, button: Button, can_mark: bool) -> tuple["Mouse", Effect | None]:
        if button is Button.MIDDLE:
            return replace(self, middle=True), None
        if button is Button.RIGHT and self.held is Held.NOTHING:
            return Mouse(Held.RIGHT if can_mark else Held.IDLE_RIGHT, self.middle), Effect.MARK
        otherwise = Held.BOTH if button is Button.BOTH else self.held
        return Mouse(_PRESSES.get((self.held, button), otherwise), self.middle), None

    def release(self, button: Button) -> tuple["Mouse", Effect | None]:
        if button is Button.MIDDLE:
            return replace(self, middle=False), Effect.CHORD if self.middle else None
        held, effect = _RELEASES.get((self.held, button), (self.held, None))
        return Mouse(held, self.middle), effect
