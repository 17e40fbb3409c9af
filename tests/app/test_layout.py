"""Every screen, in both languages, from a small phone to a large monitor."""

from itertools import combinations

import pytest

from gridcade.app.gallery import exhibits
from gridcade.ui.platform import Viewport
from gridcade.ui.preferences import LANGUAGE
from gridcade.ui.theme import TOUCH_TARGET
from tests.driver import Driver
from tests.svg_rules import faults_in

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (768, 1024), (1280, 800), (2560, 1440)]


def layout_faults(driver):
    ui, controls = driver.app.ui, driver.app.top.controls.drawn.values()
    faults = [f"cut: {text}" for text in ui.cut_texts]
    for control in controls:
        rect, room = control.rect, ui.safe_area.inset(-0.5)
        is_inside = room.x <= rect.x and rect.right <= room.right
        if not control.scroll:
            is_inside &= room.y <= rect.y and rect.bottom <= room.bottom
        if not is_inside:
            faults.append(f"off the screen: {control.id}")
        if min(rect.width, rect.height) < TOUCH_TARGET - 0.5:
            faults.append(f"too small for a finger: {control.id}")
    for one, other in combinations(controls, 2):
        shared = one.rect.overlap(other.rect)
        if one.scroll is other.scroll and min(shared.width, shared.height) > 1:
            faults.append(f"overlap: {one.id} and {other.id}")
    return faults


@pytest.mark.parametrize("name", exhibits())
def test_nothing_is_cut_hidden_or_too_small(name):
    assert faults_of(name) == []


def test_a_fourth_game_has_all_its_screens_and_fits_in_the_shared_ones(fourth_game):
    own = [name for name in exhibits() if name.startswith(fourth_game)]
    assert {f"{fourth_game}-{screen}" for screen in ("help", "pause", "replay")} < set(own)
    for name in ("home", "home-returning", "records-empty", "settings-games", *own):
        assert (name, faults_of(name)) == (name, [])


def faults_of(name):
    driver = Driver()
    driver.wait(exhibits()[name](driver.app))
    faults = []
    for language in ("en", "zh"):
        driver.app.settings[LANGUAGE] = language
        for width, height in SIZES:
            driver.app.ui.is_touch = width < 1000
            driver.viewport = Viewport(width, height)
            driver.step(0)
            faults += [f"{language} {width}x{height} {fault}" for fault in layout_faults(driver)]
    return faults + [fault for svg in driver.svgs for fault in faults_in(svg)]
