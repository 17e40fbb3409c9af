"""What each key and controller button means."""

import re
from collections.abc import Mapping
from enum import StrEnum

from gridcade.ui.translation import _


class Intent(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    MARK = "mark"
    HINT = "hint"
    COACH = "coach"
    UNDO = "undo"
    AUTOPLAY = "autoplay"
    NEW_GAME = "new-game"
    PAUSE = "pause"
    BACK = "back"
    FULL_SCREEN = "full-screen"


#: The step that each arrow takes, in cells; y grows downwards.
STEPS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}

DEFAULT_KEYS = {
    Intent.UP: "KeyW",
    Intent.DOWN: "KeyS",
    Intent.LEFT: "KeyA",
    Intent.RIGHT: "KeyD",
    Intent.CONFIRM: "Space",
    Intent.MARK: "KeyF",
    Intent.HINT: "KeyH",
    Intent.COACH: "KeyC",
    Intent.UNDO: "KeyZ",
    Intent.AUTOPLAY: "KeyB",
    Intent.NEW_GAME: "F2",
    Intent.PAUSE: "KeyP",
}

# These cannot be rebound, so that no choice of keys can lock a player out of the menus.
_FIXED_KEYS = {
    "ArrowUp": Intent.UP,
    "ArrowDown": Intent.DOWN,
    "ArrowLeft": Intent.LEFT,
    "ArrowRight": Intent.RIGHT,
    "Enter": Intent.CONFIRM,
    "NumpadEnter": Intent.CONFIRM,
    "Escape": Intent.BACK,
    "F11": Intent.FULL_SCREEN,
    "PadUp": Intent.UP,
    "PadDown": Intent.DOWN,
    "PadLeft": Intent.LEFT,
    "PadRight": Intent.RIGHT,
    "PadA": Intent.CONFIRM,
    "PadB": Intent.BACK,
    "PadX": Intent.MARK,
    "PadY": Intent.HINT,
    "PadLeftShoulder": Intent.UNDO,
    "PadRightShoulder": Intent.COACH,
    "PadSelect": Intent.AUTOPLAY,
    "PadStart": Intent.PAUSE,
}

# Browsers name a key by its place, in words.
_KEY_NAMES = {
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Slash": "/",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Semicolon": ";",
    "Quote": "'",
    "Minus": "-",
    "Equal": "=",
    "Add": "+",
    "Subtract": "-",
    "Multiply": "*",
    "Divide": "/",
    "Decimal": ".",
    "IntlBackslash": "<",
    "IntlYen": "¥",
    "ContextMenu": "Menu",
}


class Keymap:
    """The fixed keys, and one key of the player's choice for each of `DEFAULT_KEYS`."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        self.chosen = chosen
        self.keys = {intent: str(chosen.get(intent, code)) for intent, code in DEFAULT_KEYS.items()}
        self._intents = {code: intent for intent, code in self.keys.items()} | _FIXED_KEYS

    def intent_of(self, code: str) -> Intent | None:
        return self._intents.get(code)

    @staticmethod
    def can_bind(code: str) -> bool:
        is_modifier = code.startswith(("Control", "Alt", "Meta"))
        return code not in _FIXED_KEYS and code != "Tab" and not is_modifier

    def rebound(self, intent: Intent, code: str) -> dict[str, str]:
        """The choices with `intent` on `code`. Whatever had that key gets the freed one."""
        freed = self.keys[intent]
        swapped = {str(other): freed if key == code else key for other, key in self.keys.items()}
        return swapped | {str(intent): code}

    def label(self, intent: Intent) -> str:
        """The key as it is printed on a keyboard."""
        code = self.keys[intent]
        if code == "Space":
            return _("Space")
        if code.startswith("Numpad"):
            name = code.removeprefix("Numpad")
            return _("Keypad {key}", key=_KEY_NAMES.get(name, name))
        if code in ("ShiftLeft", "ShiftRight"):
            return _("Left Shift") if code == "ShiftLeft" else _("Right Shift")
        name = _KEY_NAMES.get(code) or code.removeprefix("Key").removeprefix("Digit")
        return re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
