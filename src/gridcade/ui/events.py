"""Input, as every platform reports it.

`time_ms` is the platform's clock when the event happened. A platform gives positions in device
pixels; by the time a screen sees them they are in layout units.
"""

from dataclasses import dataclass
from enum import StrEnum

from gridcade.ui.keymap import Intent


class PointerPhase(StrEnum):
    DOWN = "down"
    MOVE = "move"
    UP = "up"
    #: The pointer left the window, or the system took the touch away.
    CANCEL = "cancel"


class Button(StrEnum):
    NONE = "none"
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


@dataclass(frozen=True)
class Pointer:
    """The mouse, with a DOWN and an UP for each button, or one finger, which counts as LEFT."""

    time_ms: int
    phase: PointerPhase
    x: float
    y: float
    button: Button = Button.NONE
    finger: int | None = None
    shift: bool = False

    @property
    def is_touch(self) -> bool:
        return self.finger is not None


@dataclass(frozen=True)
class Wheel:
    """Notches of the wheel; positive is right and down."""

    time_ms: int
    x: float
    y: float
    dx: float
    dy: float
    ctrl: bool = False


@dataclass(frozen=True)
class Key:
    """A key by its place, as `KeyboardEvent.code` names it, or a controller's button (`PadA`)."""

    time_ms: int
    code: str
    is_down: bool
    is_repeat: bool = False
    #: The character that it types, if any.
    text: str = ""
    shift: bool = False
    ctrl: bool = False
    #: What the player has bound it to. The app fills this in.
    intent: Intent | None = None
    #: Tells one controller's buttons from another's, for as long as it is plugged in.
    pad: int = 0

    @property
    def is_from_pad(self) -> bool:
        return self.code.startswith("Pad")


@dataclass(frozen=True)
class Unplugged:
    """A controller has gone. What was held on it is not reported as released."""

    time_ms: int
    pad: int


@dataclass(frozen=True)
class Pasted:
    time_ms: int
    text: str


@dataclass(frozen=True)
class FileOpened:
    """A file was dropped on the window or picked in a dialog."""

    time_ms: int
    name: str
    content: bytes


@dataclass(frozen=True)
class FocusLost:
    """The window lost focus or the tab was hidden."""

    time_ms: int


@dataclass(frozen=True)
class Back:
    """The browser's or the phone's own Back."""

    time_ms: int


Input = Pointer | Wheel | Key | Unplugged | Pasted | FileOpened | FocusLost | Back
