"""All that the app asks of a platform, and all that it gives back.

The platform owns the loop. It calls `App.frame` with the time, the viewport and the input since
the last call, then paints and plays the `Frame` that comes back.
"""

import time
from dataclasses import dataclass
from typing import NamedTuple

from gridcade.player.store import MemoryStore, Store
from gridcade.ui.drawlist import Command, Face
from gridcade.ui.sound import Sound


class Viewport(NamedTuple):
    """Sizes are in device pixels, of which a point (a CSS pixel) has `pixel_ratio`."""

    width: int
    height: int
    pixel_ratio: float = 1.0
    #: What notches and system bars cover: top, right, bottom, left.
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)


@dataclass(frozen=True)
class Frame:
    #: The whole picture, or None if it is the same as before.
    commands: list[Command] | None
    #: Sounds to start now, each with its volume from 0 to 1.
    sounds: list[tuple[Sound, float]]
    #: Sounds that should be looping now. Any other loop stops.
    loops: dict[Sound, float]
    #: Call again after this long, or on input; 0 is the display's next frame, None is never.
    wake_ms: int | None
    screen: str
    #: Whether a text field has the focus. Only then may an input method take the keys.
    is_typing: bool = False


class Platform:
    """The platform that does nothing. A real one overrides what it can do."""

    can_quit = False
    can_fill_screen = False
    is_touch_first = False
    prefers_reduced_motion = False
    locale_name = "en"
    #: Where this very copy of Gridcade is served, if it is a page.
    own_address = ""
    has_share_sheet = False

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or MemoryStore()

    def measure_text(self, text: str, size: int, face: Face) -> float:
        """The width of `text` in device pixels."""
        return sum(size * (0.55 if char.isascii() else 1) for char in text)

    def stopwatch_ms(self) -> float:
        """Decides only when long work yields to the next frame."""
        return time.perf_counter() * 1000

    def announce(self, text: str) -> None:
        """Say this to a screen reader."""

    def vibrate(self, length_ms: int) -> None:
        """Buzz, on a device that can."""

    def copy_text(self, text: str) -> None:
        """Put this on the clipboard."""

    def show_share_sheet(self, text: str, link: str) -> None:
        """Let the player choose an app to send this with, if `has_share_sheet`."""

    def has_library(self, name: str) -> bool:
        """Whether it can be imported yet. If not, it is fetched, and a frame follows.

        Raises `GridcadeError` if the fetch has failed.
        """
        return True

    def request_paste(self) -> None:
        """Ask for the clipboard's text, which arrives as `Pasted`."""

    def prompt(self, label: str, text: str) -> str | None:
        """Let a player with no keyboard edit `text`. None if they cancel, or have a keyboard."""
        return None

    def choose_file(self) -> bool:
        """Show a file dialog, whose choice arrives as `FileOpened`. False if there is none."""
        return False

    def save_file(self, name: str, content: bytes) -> str:
        """Hand the player a file, and say where it went. Raises `OSError` if it cannot."""
        return name

    def log_error(self, report: str) -> str:
        """Keep the report of a bug, and say where."""
        return ""

    def grow_window(self, width: int, height: int) -> None:
        """Make the window at least this many points, as far as the screen allows."""

    def toggle_full_screen(self) -> None:
        """Fill the screen, or stop filling it."""

    def quit(self) -> None:
        """End the program, if `can_quit`."""
