"""The screens of which a picture is stored, and how one is taken."""

from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pygame
from PIL import Image

from gridcade.app.gallery import exhibits
from gridcade.platforms.desktop.lettering import Lettering
from gridcade.ui.preferences import THEME
from tests.driver import Driver

STORED = Path(__file__).parent / "stored"
_SIZES = {"window": (960, 600), "phone": (390, 760)}
_TEXT_ZOOM = 4
# Screens show local time, so this reads the same in every time zone.
_NOON = int(datetime(2025, 6, 16, 12).timestamp())


class Shot(NamedTuple):
    exhibit: str
    device: str = "window"
    language: str = "en"
    theme: str = "dark"

    @property
    def name(self):
        return ".".join(self)

    @property
    def path(self):
        return STORED / f"{self.name}.avif"


SHOTS = [
    Shot("match3"),
    Shot("match3-hint", "phone", "zh"),
    Shot("match3-blockers", theme="light"),
    Shot("match3-timed", "phone"),
    Shot("match3-collecting", "phone"),
    Shot("match3-won", "phone"),
    Shot("match3-setup-campaign"),
    Shot("match3-help", "phone", "zh", "light"),
    Shot("mines"),
    Shot("mines", "phone"),
    Shot("mines-hint", "phone", "zh", "light"),
    Shot("mines-odds"),
    Shot("mines-exploding", theme="light"),
    Shot("mines-lost", language="zh"),
    Shot("mines-setup-no-guess", "phone"),
    Shot("mines-replay"),
    Shot("chomp"),
    Shot("chomp-hint", "phone", "zh"),
    Shot("chomp-coach"),
    Shot("chomp-pad", "phone"),
    Shot("chomp-classic", theme="light"),
    Shot("chomp-pause", "phone", "zh"),
    Shot("chomp-setup-arcade", language="zh"),
    Shot("match3-review-moment"),
    Shot("mines-review-moment", "phone", "zh", "light"),
    Shot("chomp-review", "phone"),
    Shot("match3-portals"),
    Shot("match3-map-woods", "phone", "zh"),
    Shot("match3-edit-details", "phone"),
    Shot("mines-lesson", "phone"),
    Shot("mines-challenge"),
    Shot("chomp-rush"),
    Shot("chomp-together", "phone"),
    Shot("chomp-edit", theme="light"),
    Shot("shelf", "phone", "zh"),
    Shot("home"),
    Shot("home", "phone", "zh", "light"),
    Shot("records", "phone"),
    Shot("settings", theme="light"),
    Shot("settings-keys", "phone", "zh"),
]


class _SteadyLettering:
    """Text drawn large and scaled down, since each build of FreeType hints small text its way."""

    def __init__(self):
        self._large = Lettering()

    def measure(self, text, size, face):
        return self._large.measure(text, size * _TEXT_ZOOM, face) / _TEXT_ZOOM

    def render(self, text, size, face, color):
        large = self._large.render(text, size * _TEXT_ZOOM, face, color)
        return pygame.transform.smoothscale_by(large, 1 / _TEXT_ZOOM)


def take(shot, *, alpha=False):
    """The screen as an image. With `alpha`, it is painted on a surface with an alpha channel."""
    with (
        mock.patch("time.time", return_value=_NOON),
        mock.patch("time.time_ns", count(_NOON * 10**9, 10**6).__next__),
        mock.patch("gridcade.platforms.desktop.headless.Lettering", _SteadyLettering),
    ):
        size = _SIZES[shot.device]
        driver = Driver(size, shot.language, touch=shot.device == "phone", paints=True)
        if alpha:
            driver.surface = pygame.Surface(size, pygame.SRCALPHA)
            driver.surface.set_alpha(None)  # A window's surface has the channel, but never blends.
            driver.app.ui.canvas.forget_platform_state()
            driver.app.repaint()
        _show(driver, shot)
    return Image.frombytes("RGB", size, driver.rgb())


def _show(driver, shot):
    driver.app.settings[THEME] = shot.theme
    driver.wait(exhibits()[shot.exhibit](driver.app))
