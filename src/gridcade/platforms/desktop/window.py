"""The window: opening it sharp, remembering its size, and filling the screen."""

import os
import sys

import pygame

from gridcade.app.storage.entries import read_entry
from gridcade.core.data import to_json
from gridcade.core.errors import GridcadeError
from gridcade.platforms.desktop.shapes import render_svg
from gridcade.ui.picture import art
from gridcade.ui.platform import Store, Viewport

_SIZE_KEY = "device/window"
_FIRST_SIZE = (1280, 800)
_SMALLEST = (320, 320)
# Room left on the screen for a task bar and the title bar.
_SCREEN_MARGIN = (32, 96)
_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplayError(GridcadeError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on. Run `gridcade web` to play in a browser."
        )


def start_video() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "gridcade"  # pygame would name it after the script.
    has_no_server = not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if sys.platform == "linux" and has_no_server:
        # Otherwise the Wayland library, asked in vain, prints an error of its own.
        os.environ.setdefault("XDG_RUNTIME_DIR", os.sep)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise NoDisplayError
    if driver == "x11":
        # X can show our pixels as they are; going through OpenGL only adds time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, store: Store) -> None:
        self._is_full_screen = False
        self._windowed_size = _within_screen(_remembered_size(store))
        self._window = pygame.Window(
            "Gridcade", self._windowed_size, resizable=True, allow_high_dpi=True, hidden=True
        )
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(render_svg(art("logo").svg, 64, 64))
        self._is_shown = False
        self._is_typing = True
        self.allow_typing(False)
        pygame.key.set_repeat(320, 60)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def viewport(self) -> Viewport:
        width, height = self.surface.size
        return Viewport(width, height, width / max(1, self._window.size[0]))

    def show(self, title: str) -> None:
        """Put what has been painted on the screen."""
        if self._window.title != title:
            self._window.title = title
        if not self._is_shown:
            self._is_shown = True
            self._window.show()
        self._window.flip()

    def allow_typing(self, is_typing: bool) -> None:
        """With text input on, Shift and layouts work, but a Chinese input method takes WASD."""
        if is_typing != self._is_typing:
            self._is_typing = is_typing
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()

    def remember_size(self, store: Store) -> None:
        if not self._is_full_screen and self._window.size != self._windowed_size:
            width, height = self._windowed_size = self._window.size
            store.write({_SIZE_KEY: to_json({"width": width, "height": height})})

    def grow(self, width: int, height: int) -> None:
        old_width, old_height = self._window.size
        wanted_width, wanted_height = _within_screen((width, height))
        if not self._is_full_screen and (wanted_width > old_width or wanted_height > old_height):
            self._window.size = max(old_width, wanted_width), max(old_height, wanted_height)
            self._window.position = pygame.WINDOWPOS_CENTERED

    def toggle_full_screen(self) -> None:
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def was_asked_to_close(self) -> bool:
        """For a window that takes no input: it empties the event queue."""
        return any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get())

    def close(self) -> None:
        self._window.destroy()


def _remembered_size(store: Store) -> tuple[int, int]:
    match read_entry(store, _SIZE_KEY):
        case {"width": int(width), "height": int(height)}:
            return max(width, _SMALLEST[0]), max(height, _SMALLEST[1])
    return _FIRST_SIZE


def _within_screen(size: tuple[int, int]) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width - _SCREEN_MARGIN[0]), min(size[1], height - _SCREEN_MARGIN[1])
