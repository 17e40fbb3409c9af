"""Painting only what has changed gives the very picture that painting everything does."""

import pygame
import pytest

from gridcade.app.gallery import exhibits
from gridcade.platforms.desktop.damage import Damage
from gridcade.platforms.desktop.painter import Painter
from gridcade.ui.drawlist import with_single_pictures
from gridcade.ui.events import Key, PointerPhase, Wheel
from tests.driver import Driver


class TwiceDriver(Driver):
    """Paints each frame a second time, every command in its order."""

    def __init__(self):
        self.whole, self.plain_painter = pygame.Surface((640, 400), 0, 32), None
        super().__init__((640, 400), paints=True)

    def paint(self, frame):
        super().paint(frame)
        plain = self.plain_painter = self.plain_painter or Painter(self.platform.lettering)
        plain._screen = plain._target = self.whole
        plain._run(with_single_pictures(frame.commands))
        assert self.whole.get_buffer().raw == self.surface.get_buffer().raw


@pytest.mark.parametrize(
    "name", ["match3-busiest", "mines-busiest", "chomp-busiest", "settings", "mines-review", "home"]
)
def test_a_screen_in_motion(name, checked_repeats):
    driver = TwiceDriver()
    exhibits()[name](driver.app)
    for number in range(40):
        x, y = number * 97 % 640, number * 53 % 400
        events = [driver.pointer(PointerPhase.MOVE, x, y), Wheel(driver.now_ms, 320, 200, 0, 1)]
        driver.step(33, [*events, Key(driver.now_ms, "Tab", True)][: number % 4])


def test_only_what_has_moved_or_changed_places_in_the_pile_is_painted():
    damage = Damage(lambda command: pygame.Rect(command[1], 0, 10, 10))
    one, two, far = ("box", 0), ("box", 5), ("box", 100)
    damage.follow([one, two, far], ())
    assert damage.follow([one, two, ("box", 104)], ()) == [pygame.Rect(100, 0, 14, 10)]
    assert pygame.Rect(0, 0, 15, 10) in damage.follow([two, one, ("box", 104)], ())
