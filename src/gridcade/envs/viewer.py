"""An environment's picture, drawn by the game's real scene."""

import logging
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridcade.app import routes
from gridcade.app.board.board_screen import BoardScreen
from gridcade.core.game import AnyGame
from gridcade.platforms.desktop.headless import FRAME_MS, Headless
from gridcade.platforms.desktop.window import NoDisplayError, Window, start_video
from gridcade.player.store import MemoryStore
from gridcade.ui.platform import Viewport
from gridcade.ui.translation import language

_PICTURE_SIZE = Viewport(960, 600)
_SETTLE_MS = 250
_LONGEST_MOVE_MS = 20_000


class Viewer:
    """In a window each step is animated in real time; a picture shows where the step ends."""

    def __init__(self, *, in_window: bool) -> None:
        self._window = _open_window() if in_window else None
        self._headless = Headless(_PICTURE_SIZE, language())

    def begin(self, game: AnyGame) -> None:
        self._headless.app.go(routes.Home())
        self._headless.app.go(routes.Watch(game))
        self.show([])

    def show(self, events: Sequence[Any]) -> None:
        if not isinstance(screen := self._headless.app.top, BoardScreen):
            return
        scene = screen.scene
        if events:
            scene.show(events)
        length_ms = scene.game.bot_move_ms if scene.game.is_real_time else _SETTLE_MS
        for elapsed_ms in range(0, _LONGEST_MOVE_MS, FRAME_MS):
            if elapsed_ms >= length_ms and (scene.game.is_real_time or not scene.is_busy):
                break
            scene.update(FRAME_MS)
            if self._window is not None:
                self._present(self._window)

    def pixels(self) -> NDArray[np.uint8]:
        self._headless.step(0)
        width, height = self._headless.surface.size
        return np.frombuffer(self._headless.rgb(), np.uint8).reshape(height, width, 3).copy()

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
            self._window = None

    def _present(self, window: Window) -> None:
        started = time.perf_counter()
        if window.was_asked_to_close():
            self.close()
            return
        self._headless.viewport = window.viewport
        self._headless.step(0)
        window.surface.blit(self._headless.surface)
        window.show("Gridcade")
        time.sleep(max(0, FRAME_MS / 1000 - (time.perf_counter() - started)))


def _open_window() -> Window | None:
    try:
        start_video()
    except NoDisplayError:
        logging.getLogger(__name__).warning("There is no display, so nothing is shown.")
        return None
    return Window(MemoryStore())
