"""The desktop's main loop."""

import gc
import time
from contextlib import closing
from pathlib import Path

import pygame

from gridcade.app.app import App
from gridcade.app.routes import Route
from gridcade.core.errors import GridcadeError
from gridcade.core.files import read_bytes
from gridcade.platforms.desktop.controllers import Controllers
from gridcade.platforms.desktop.folders import data_folder
from gridcade.platforms.desktop.input import InputReader
from gridcade.platforms.desktop.memory import return_large_blocks
from gridcade.platforms.desktop.painter import Painter
from gridcade.platforms.desktop.services import DesktopPlatform
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.platforms.desktop.window import start_video
from gridcade.player.backup_file import MAX_BACKUP_BYTES
from gridcade.ui.events import FileOpened, Input
from gridcade.ui.platform import Frame
from gridcade.ui.translation import _

# SDL's own wait burns 4% of a core, so the loop polls and sleeps. Events carry no time and are
# stamped as they are found, so it polls often while the player is active or a clock runs.
_BUSY_POLL_MS = 2
_IDLE_POLL_MS = 33
_STAYS_BUSY_MS = 1500
_CLOCK_TICK_MS = 1000


def run_window(language: str | None = None, route: Route | None = None) -> None:
    """Open the window, follow `route` away from home, and return when the player quits."""
    return_large_blocks()
    start_video()
    with closing(SqliteStore(data_folder())) as store:
        loop = Loop(DesktopPlatform(store), language)
        if route is not None:
            loop.app.go(route)
        loop.run()


class Loop:
    def __init__(self, platform: DesktopPlatform, language: str | None = None) -> None:
        self.app = App(platform, platform.window.viewport, language)
        self._platform = platform
        self._painter = Painter(platform.lettering)
        self._reader = InputReader()
        self._controllers = Controllers()
        self._events: list[Input] = []
        self._last_frame_ms = self._last_input_ms = 0.0
        self._due_ms: float | None = None

    def run(self) -> None:
        self._present(_now_ms())
        # What exists now stays to the end, and a full collection that walks it drops a frame.
        gc.freeze()
        gc.enable()
        # Devices are slow to load and open, so they wait until the first picture is up.
        from gridcade.platforms.desktop.audio import Audio

        self._controllers.start()
        self._due_ms = _now_ms()
        audio = Audio()
        with closing(self._platform.file_dialog), closing(self.app):
            while not self._platform.is_quitting:
                self._poll()
                now_ms = _now_ms()
                if self._is_frame_due(now_ms):
                    frame = self._present(now_ms)
                    audio.play(frame.sounds, frame.loops)
                elif not audio.work():
                    time.sleep(self._nap_ms(now_ms) / 1000)

    def _poll(self) -> None:
        window = self._platform.window
        for event in self._reader.poll():
            self._last_input_ms = time_ms = int(_now_ms())
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._platform.quit()
            elif window.follow(event, self.app.player.store):
                self.app.repaint()
                self._painter.forget_screen()
                self._due_ms = time_ms
            elif event.type == pygame.DROPFILE:
                self._open(Path(event.file))
            else:
                self._events += self._reader.read(event, time_ms, window.viewport.pixel_ratio)
                self._events += self._controllers.read(event, time_ms)
        if chosen := self._platform.file_dialog.take_choice():
            self._open(chosen)

    def _open(self, path: Path) -> None:
        self._due_ms = _now_ms()
        try:
            content = read_bytes(path, MAX_BACKUP_BYTES)
        except GridcadeError as error:
            self.app.notices.report(error)
        else:
            self._events.append(FileOpened(int(_now_ms()), path.name, content))

    @property
    def _next_frame_ms(self) -> float:
        return self._last_frame_ms + self._platform.window.frame_ms

    def _is_frame_due(self, now_ms: float) -> bool:
        is_timed = self._due_ms is not None and now_ms >= self._due_ms
        is_wanted = bool(self._events) or is_timed or self.app.is_stale
        return is_wanted and now_ms >= self._next_frame_ms

    def _nap_ms(self, now_ms: float) -> float:
        is_waiting = self._due_ms is None or self._due_ms - now_ms > _CLOCK_TICK_MS
        if is_waiting and now_ms - self._last_input_ms > _STAYS_BUSY_MS:
            return _IDLE_POLL_MS
        until_frame_ms = self._next_frame_ms - now_ms
        return min(_BUSY_POLL_MS, until_frame_ms) if until_frame_ms > 0 else _BUSY_POLL_MS

    def _present(self, now_ms: float) -> Frame:
        window = self._platform.window
        events, self._events = self._events, []
        frame = self.app.frame(int(now_ms), window.viewport, events)
        if frame.commands is not None:
            try:
                self._painter.paint(window.surface, frame.commands)
            except Exception:
                self.app.recover()
                self._painter = Painter(self._platform.lettering)
                window.surface.set_clip(None)
                frame = self.app.frame(int(now_ms), window.viewport)
                self._painter.paint(window.surface, frame.commands or ())
            window.show(_("Gridcade"))
        window.allow_typing(frame.is_typing)
        # Keeping to the beat, not to when this frame happened to start, stops the rate drifting.
        is_on_time = now_ms - self._next_frame_ms < window.frame_ms
        self._last_frame_ms = self._next_frame_ms if is_on_time else now_ms
        self._due_ms = None if frame.wake_ms is None else now_ms + frame.wake_ms
        return frame


def _now_ms() -> float:
    return time.perf_counter() * 1000
