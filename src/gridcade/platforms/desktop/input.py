"""Turns pygame's events into ours."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from string import ascii_uppercase, digits

import pygame
from pygame.event import Event

from gridcade.ui.events import Button, FocusLost, Input, Key, Pasted, Pointer, PointerPhase, Wheel

#: Posted to have the clipboard read, as Ctrl+V would.
PASTE = pygame.event.custom_type()

_BUTTONS = {
    pygame.BUTTON_LEFT: Button.LEFT,
    pygame.BUTTON_MIDDLE: Button.MIDDLE,
    pygame.BUTTON_RIGHT: Button.RIGHT,
}
_NAMED_KEYS = {
    "UP": "ArrowUp",
    "DOWN": "ArrowDown",
    "LEFT": "ArrowLeft",
    "RIGHT": "ArrowRight",
    "RETURN": "Enter",
    "KP_ENTER": "NumpadEnter",
    "LSHIFT": "ShiftLeft",
    "RSHIFT": "ShiftRight",
    "EQUALS": "Equal",
    "GRAVE": "Backquote",
    "APOSTROPHE": "Quote",
    "LEFTBRACKET": "BracketLeft",
    "RIGHTBRACKET": "BracketRight",
    "PAGEUP": "PageUp",
    "PAGEDOWN": "PageDown",
    "KP_PLUS": "NumpadAdd",
    "KP_MINUS": "NumpadSubtract",
}
_KEYS_NAMED_ALIKE = (
    "Space Escape Tab Backspace Minus Comma Period Slash Backslash Semicolon Home End Insert Delete"
)


@cache
def _key_codes() -> dict[int, str]:
    """The browser's name for each scancode, so that a key is the same place on any layout."""
    names = (
        _NAMED_KEYS
        | {name.upper(): name for name in _KEYS_NAMED_ALIKE.split()}
        | {letter: f"Key{letter}" for letter in ascii_uppercase}
        | {digit: f"Digit{digit}" for digit in digits}
        | {f"KP_{digit}": f"Numpad{digit}" for digit in digits}
        | {f"F{number}": f"F{number}" for number in range(1, 13)}
    )
    return {getattr(pygame, f"KSCAN_{name}"): code for name, code in names.items()}


class InputReader:
    def __init__(self) -> None:
        self._held_keys: set[int] = set()
        self._held_buttons: set[Button] = set()
        self._place = (0.0, 0.0)
        self._released_keys: set[int] = set()
        self._last_typed = ""

    def poll(self) -> list[Event]:
        """What has happened since the last call, for `read`."""
        events = pygame.event.get()
        self._released_keys = {event.scancode for event in events if event.type == pygame.KEYUP}
        for key, after in pairwise(events):
            # pygame only guesses what a key types, when several keys arrive together.
            if (key.type, after.type) == (pygame.KEYDOWN, pygame.TEXTINPUT) and key.unicode > " ":
                key.unicode = after.text
        return events

    def read(self, event: Event, time_ms: int, pixels_per_point: float) -> Iterator[Input]:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            # The middle of the pixel, so that rounding never puts it in the cell next door.
            x, y = event.pos
            self._place = x * pixels_per_point + 0.5, y * pixels_per_point + 0.5
            yield from self._read_mouse(event, time_ms)
        elif event.type == pygame.MOUSEWHEEL:
            ctrl = bool(pygame.key.get_mods() & pygame.KMOD_CTRL)
            yield Wheel(time_ms, *self._place, event.precise_x, -event.precise_y, ctrl)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._read_key(event, time_ms)
        elif event.type == pygame.TEXTINPUT and event.text != self._last_typed:
            yield Pasted(time_ms, event.text)  # No key typed it, so an input method did.
        elif event.type == PASTE:
            yield Pasted(time_ms, pygame.scrap.get_text())
        elif event.type == pygame.WINDOWLEAVE and not self._held_buttons:
            yield Pointer(time_ms, PointerPhase.CANCEL, *self._place)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._held_keys.clear()
            self._held_buttons.clear()
            yield FocusLost(time_ms)

    def _read_mouse(self, event: Event, time_ms: int) -> Iterator[Input]:
        shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        if event.type == pygame.MOUSEMOTION:
            yield Pointer(time_ms, PointerPhase.MOVE, *self._place, shift=shift)
        elif button := _BUTTONS.get(event.button):
            is_down = event.type == pygame.MOUSEBUTTONDOWN
            (self._held_buttons.add if is_down else self._held_buttons.discard)(button)
            phase = PointerPhase.DOWN if is_down else PointerPhase.UP
            yield Pointer(time_ms, phase, *self._place, button, shift=shift)

    def _read_key(self, event: Event, time_ms: int) -> Iterator[Input]:
        is_down = event.type == pygame.KEYDOWN
        is_repeat = is_down and event.scancode in self._held_keys
        if is_repeat and event.scancode in self._released_keys:
            return  # pygame's timer goes on repeating a key that was let go during a slow frame.
        (self._held_keys.add if is_down else self._held_keys.discard)(event.scancode)
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        if is_down and ctrl and event.key == pygame.K_v:
            yield Pasted(time_ms, pygame.scrap.get_text())
        elif code := _key_codes().get(event.scancode):
            text = event.unicode if is_down and event.unicode.isprintable() else ""
            self._last_typed = text or self._last_typed
            shift = bool(event.mod & pygame.KMOD_SHIFT)
            yield Key(time_ms, code, is_down, is_repeat, text, shift, ctrl)
