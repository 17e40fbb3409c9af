"""The window: opening it sharp, remembering its size and monitor, and filling the screen."""

import os
import sys

import pygame
from pygame import Rect
from pygame.event import Event

from gridcade.core.data import to_json
from gridcade.core.errors import GridcadeError
from gridcade.platforms.desktop.monitors import Monitor, find_monitors, monitor_at
from gridcade.platforms.desktop.shapes import render_svg
from gridcade.player.store import Store, parse_entry
from gridcade.ui.picture import art
from gridcade.ui.platform import Viewport

_PLACE_KEY = "device/window"
_FIRST_SIZE = (1280, 800)
_SMALLEST = (320, 320)
# Room left on the screen for a task bar and the title bar.
_SCREEN_MARGIN = (32, 96)
# Nobody sees these frames, but a game that a bot plays moves on with them.
_MINIMISED_FRAME_MS = 100
_REPAINT_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
)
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
        self._is_full_screen = self._is_minimised = False
        self._monitors = find_monitors()
        size, point = _remembered_place(store)
        self._monitor = (point and monitor_at(self._monitors, point)) or self._monitors[0]
        area = _centred(size, self._monitor)
        self._remembered = area.size, self._monitor
        self._window = pygame.Window(
            "Gridcade", area.size, area.topleft, resizable=True, allow_high_dpi=True, hidden=True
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

    @property
    def frame_ms(self) -> float:
        """The shortest time between frames that is of any use."""
        return _MINIMISED_FRAME_MS if self._is_minimised else self._monitor.frame_ms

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

    def follow(self, event: Event, store: Store) -> bool:
        """Keep up with what is done to the window. True if it has to be painted again."""
        if event.type == pygame.WINDOWMINIMIZED:
            self._is_minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._is_minimised = False
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            if len(self._monitors) != pygame.display.get_num_displays():
                self._monitors = find_monitors()
            middle = Rect(self._window.position, self._window.size).center
            self._monitor = monitor_at(self._monitors, middle) or self._monitor
            self._remember_place(store)
        return event.type in _REPAINT_EVENTS

    def _remember_place(self, store: Store) -> None:
        size = self._remembered[0] if self._is_full_screen else self._window.size
        if (size, self._monitor) != self._remembered:
            self._remembered = size, self._monitor
            place = {"width": size[0], "height": size[1], "monitor": self._monitor.area.center}
            store.write({_PLACE_KEY: to_json(place)})

    def grow(self, width: int, height: int) -> None:
        old_width, old_height = self._window.size
        area = _centred((max(width, old_width), max(height, old_height)), self._monitor)
        if not self._is_full_screen and (area.width > old_width or area.height > old_height):
            area = area.inflate(max(0, old_width - area.width), max(0, old_height - area.height))
            self._window.size, self._window.position = area.size, area.topleft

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


def _remembered_place(store: Store) -> tuple[tuple[int, int], tuple[int, int] | None]:
    """The size, and a point on the monitor. Monitors' numbers change as they are plugged in."""
    entry = parse_entry(store.get(_PLACE_KEY), dict)
    size, point = _FIRST_SIZE, None
    match entry:
        case {"width": int(width), "height": int(height)}:
            size = max(width, _SMALLEST[0]), max(height, _SMALLEST[1])
    match entry:
        case {"monitor": [int(x), int(y)]} if max(abs(x), abs(y)) < 1 << 30:
            point = x, y
    return size, point


def _centred(size: tuple[int, int], monitor: Monitor) -> Rect:
    """As much of `size` as there is room for, in the middle of the monitor."""
    room = monitor.area.inflate(-_SCREEN_MARGIN[0], -_SCREEN_MARGIN[1])
    area = Rect(0, 0, min(size[0], room.width), min(size[1], room.height))
    return area.move_to(center=room.center)
