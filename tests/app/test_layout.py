"""Every screen, in both languages, from a small phone to a large monitor."""

from itertools import combinations

import pytest

from gridcade.app import routes
from gridcade.app.gallery import exhibits
from gridcade.games import GAME_IDS
from gridcade.ui.platform import Viewport
from gridcade.ui.preferences import LANGUAGE
from gridcade.ui.theme import FINE, SMALL, TOUCH_TARGET
from tests.driver import Driver
from tests.svg_rules import faults_in

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (768, 1024), (1280, 800), (2560, 1440)]
NOTICE_SIZES = [(360, 640), (640, 360), (1280, 800)]
NOTICES = [
    "Only the day's first attempt is scored. This one is practice.",
    "Your unfinished game is put aside.",
    "This app's browser cannot save files. Choose “Open in browser” in its menu, and play there.",
]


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


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_a_notice_leaves_the_figures_of_a_round_in_sight(game_id, size):
    driver = Driver(size).play(game_id, seed=1)
    driver.app.notices.add_fleeting(NOTICES[1], ("Undo", print))
    driver.step()
    place, cards = driver.app.notices.place, driver.app.top.spared
    assert cards
    assert all(0 in card.overlap(place)[2:] for card in cards)


@pytest.mark.parametrize("name", exhibits())
def test_nothing_is_cut_hidden_or_too_small(name):
    assert faults_of(name) == []


@pytest.mark.parametrize("name", [name for name in exhibits() if name.endswith(("-won", "-lost"))])
def test_the_exhibit_of_an_ending_shows_its_result(name):
    driver = Driver()
    driver.wait(exhibits()[name](driver.app))
    assert driver.screen == "result"


def test_the_shelfs_buttons_leave_a_margin_round_their_labels_on_a_phone():
    driver = Driver((360, 640), touch=True).go(routes.Shelf())
    for game_id in GAME_IDS:
        button = driver.controls[f"new.{game_id}"]
        assert button.rect.width >= driver.app.ui.text_width(button.label, FINE) + 2 * SMALL


def test_a_fourth_game_has_all_its_screens_and_fits_in_the_shared_ones(fourth_game):
    own = [name for name in exhibits() if name.startswith(fourth_game)]
    assert {f"{fourth_game}-{screen}" for screen in ("help", "pause", "replay")} < set(own)
    for name in ("home", "home-returning", "records-empty", "settings-games", *own):
        assert (name, faults_of(name)) == (name, [])


def notice_faults(driver):
    """A notice is seen whole, and covers no control, nor a board."""
    place, top = driver.app.notices.place, driver.app.top
    if place is None or place.y < 0:
        return ["the notice is not seen"]
    seen = {
        control.id: control.rect.overlap((control.scroll or control).rect)
        for control in top.controls.drawn.values()
    } | dict(zip(("the board", "the pad"), top.kept_clear, strict=False))
    covered = [name for name, rect in seen.items() if min(rect.overlap(place)[2:]) > 0]
    return [f"a notice covers {name}" for name in covered] + driver.app.ui.cut_texts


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
    driver.app.settings[LANGUAGE] = "en"
    for (width, height), text in zip(NOTICE_SIZES, NOTICES, strict=True):
        driver.app.notices.queue.clear()
        driver.viewport = Viewport(width, height)
        driver.step(0)
        driver.app.notices.add_fleeting(text, ("Undo", print))
        driver.step(0)
        if driver.app.notices.strip_height:
            driver.step(0)
        faults += [f"{width}x{height} {fault}" for fault in notice_faults(driver)]
    return faults + [fault for svg in driver.svgs for fault in faults_in(svg)]
