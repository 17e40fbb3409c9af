"""What a screen draws at this moment, read from its draw list."""

from typing import NamedTuple

import pytest

from gridcade.ui.drawlist import with_single_pictures


class Drawn(NamedTuple):
    """Its middle, in pixels."""

    x: float
    y: float
    scale: float
    degrees: float

    def is_at(self, place):
        return (self.x, self.y) == pytest.approx(place, abs=1.5)


def commands(driver):
    """The whole draw list of this moment, even if the last frame was the same."""
    driver.app.repaint()
    return with_single_pictures(driver.step(0).commands)


def drawn(driver, *pictures):
    """Each use of any of `pictures`, other than in a cached layer."""
    ids = {picture.id for picture in pictures}
    return [
        Drawn(x + width / 2, y + height / 2, scale, degrees)
        for _name, id_, x, y, width, height, _alpha, scale, _tall, degrees in (
            command for command in commands(driver) if command[0] == "picture"
        )
        if id_ in ids
    ]
