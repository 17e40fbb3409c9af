"""Monitors of other sizes and speeds, which SDL's stand-in for a display cannot have."""

import json

import pygame
import pytest
from pygame import Rect
from pygame.event import Event

from gridcade.platforms.desktop import window as window_module
from gridcade.platforms.desktop.monitors import Monitor
from gridcade.platforms.desktop.window import Window, start_video
from gridcade.player.store import MemoryStore

LAPTOP, ON_ITS_LEFT = (
    Monitor(Rect(0, 0, 1366, 768), 60),
    Monitor(Rect(-2560, -300, 2560, 1440), 144),
)


@pytest.fixture
def open_window(monkeypatch):
    """Gives our window, and SDL's own."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.quit()  # An earlier test may have left another driver running.
    start_video()

    def opened(store, *monitors):
        monkeypatch.setattr(window_module, "find_monitors", lambda: list(monitors))
        monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(monitors))
        window = Window(store)
        return window, window._window

    yield opened
    pygame.display.quit()


@pytest.mark.parametrize(
    ("hertz", "frames_a_second"),
    [(0, 60), (30, 30), (59, 59), (75, 75), (119, 59.5), (144, 72), (165, 82.5), (240, 60)],
)
def test_a_frame_lasts_a_whole_number_of_refreshes(hertz, frames_a_second):
    assert 1000 / Monitor(LAPTOP.area, hertz).frame_ms == pytest.approx(frames_a_second)


def test_the_window_returns_to_its_monitor_while_that_is_there(open_window):
    store = MemoryStore()
    window, real = open_window(store, LAPTOP, ON_ITS_LEFT)
    assert LAPTOP.area.contains(real.position, real.size)
    real.position, real.size = (-2400, -200), (1800, 1000)
    window.follow(Event(pygame.WINDOWMOVED), store)
    assert window.frame_ms == ON_ITS_LEFT.frame_ms

    window, real = open_window(store, LAPTOP, ON_ITS_LEFT)
    assert Rect(real.position, real.size) == Rect(0, 0, 1800, 1000).move_to(center=(-1280, 420))
    window.grow(9000, 500)
    assert real.size == (2528, 1000)
    assert ON_ITS_LEFT.area.contains(real.position, real.size)

    window, real = open_window(store, LAPTOP)
    assert LAPTOP.area.contains(real.position, real.size)


@pytest.mark.parametrize("monitor", [None, "left", [1], [10**30, 0]])
def test_a_size_is_kept_without_a_monitor_that_makes_sense(open_window, monitor):
    entry = json.dumps({"width": 500, "height": 400, "monitor": monitor})
    _window, real = open_window(MemoryStore({"device/window": entry}), LAPTOP, ON_ITS_LEFT)
    assert Rect(real.position, real.size) == Rect(433, 184, 500, 400)


def test_a_minimised_window_draws_seldom(open_window):
    store = MemoryStore()
    window, _real = open_window(store, LAPTOP)
    window.follow(Event(pygame.WINDOWMINIMIZED), store)
    assert window.frame_ms == 100
    assert window.follow(Event(pygame.WINDOWRESTORED), store)
    assert window.frame_ms == LAPTOP.frame_ms
