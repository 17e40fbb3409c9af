"""The real app, painted with no display, on a clock that only moves when told to."""

import io
from collections.abc import Iterable

import pygame

from gridcade.app.app import App
from gridcade.platforms.desktop.lettering import Lettering
from gridcade.platforms.desktop.painter import Painter
from gridcade.player.store import Store
from gridcade.ui.drawlist import Face
from gridcade.ui.events import Input
from gridcade.ui.platform import Frame, Platform, Viewport

FRAME_MS = 16

# Long work is given a fixed number of steps a frame, so that a run repeats exactly.
_MS_PER_STEP = 0.5


class HeadlessPlatform(Platform):
    def __init__(self, store: Store | None = None, *, is_touch: bool = False) -> None:
        super().__init__(store)
        self.is_touch_first = is_touch
        self.can_quit = self.can_fill_screen = not is_touch
        self.lettering = Lettering()
        self._stopwatch_ms = 0.0

    def measure_text(self, text: str, size: int, face: Face) -> float:
        return self.lettering.measure(text, size, face)

    def stopwatch_ms(self) -> float:
        self._stopwatch_ms += _MS_PER_STEP
        return self._stopwatch_ms


class Headless:
    def __init__(
        self, viewport: Viewport, language: str = "en", platform: HeadlessPlatform | None = None
    ) -> None:
        self.platform = platform or HeadlessPlatform()
        self.viewport = viewport
        self.app = App(self.platform, viewport, language, survives_bugs=False)
        self.surface = pygame.Surface(viewport[:2], 0, 32)
        self.now_ms = 0
        self._painter = Painter(self.platform.lettering)

    def step(self, elapsed_ms: int = FRAME_MS, events: Iterable[Input] = ()) -> Frame:
        """One frame."""
        self.now_ms += elapsed_ms
        frame = self.app.frame(self.now_ms, self.viewport, events)
        if frame.commands is not None:
            self.paint(frame)
        return frame

    def wait(self, length_ms: int) -> None:
        """Let time pass, with frames only when the app asks for them, as a real loop would."""
        end_ms, frame = self.now_ms + length_ms, self.step(0)
        while (left_ms := end_ms - self.now_ms) > 0:
            wake_ms = left_ms if frame.wake_ms is None else max(FRAME_MS, frame.wake_ms)
            frame = self.step(min(left_ms, wake_ms))

    def paint(self, frame: Frame) -> None:
        if self.surface.size != self.viewport[:2]:
            self.surface = pygame.Surface(self.viewport[:2], 0, 32)
        self._painter.paint(self.surface, frame.commands or ())

    def rgb(self) -> bytes:
        return pygame.image.tobytes(self.surface, "RGB")

    def png(self) -> bytes:
        file = io.BytesIO()
        pygame.image.save(self.surface, file, "screen.png")
        return file.getvalue()
