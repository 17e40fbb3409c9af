"""When a button acts, and when it must not."""

import pytest

from gridcade.ui.controls import Control, Controls
from gridcade.ui.events import Button, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.scroll import Scroll

TOP, MIDDLE, BOTTOM, NOWHERE = (50, 25), (50, 75), (50, 125), (500, 500)


@pytest.fixture
def pressed():
    return []


@pytest.fixture
def controls(pressed):
    """Three buttons in a column."""
    controls = Controls(lambda: None)
    for row, name in enumerate(("top", "middle", "bottom")):
        place = Rect(0, 50 * row, 100, 50)
        controls.drawn[name] = Control(name, place, name, lambda name=name: pressed.append(name))
    return controls


def stroke(controls, start, end):
    controls.handle(Pointer(0, PointerPhase.DOWN, *start, Button.LEFT))
    controls.handle(Pointer(0, PointerPhase.UP, *end, Button.LEFT))


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [(TOP, TOP, ["top"]), (TOP, NOWHERE, []), (NOWHERE, TOP, []), (TOP, MIDDLE, [])],
)
def test_a_press_must_begin_and_end_on_the_button(controls, pressed, start, end, expected):
    stroke(controls, start, end)
    assert pressed == expected


def test_a_button_that_has_scrolled_out_of_sight_takes_no_press(controls, pressed):
    scroll = controls.scrolls["list"] = Scroll(Rect(0, 0, 100, 100), content_height=150)
    for control in controls.drawn.values():
        control.scroll = scroll
    stroke(controls, BOTTOM, BOTTOM)
    stroke(controls, MIDDLE, MIDDLE)
    assert pressed == ["middle"]


@pytest.mark.parametrize(
    ("shift", "order"), [(False, "top middle bottom top"), (True, "bottom middle top bottom")]
)
def test_tab_goes_round_and_shift_turns_it_back(controls, shift, order):
    for name in order.split():
        controls.handle(Key(0, "Tab", True, shift=shift))
        assert controls.focus == name


def test_a_held_enter_presses_once(controls, pressed):
    controls.focus = "top"
    for is_repeat in (False, True, True):
        controls.handle(Key(0, "Enter", True, is_repeat, intent=Intent.CONFIRM))
    assert pressed == ["top"]


def test_a_flicked_list_slows_to_a_stop():
    scroll = Scroll(Rect(0, 0, 100, 100), content_height=100_000, speed=2)
    for _ in range(120):
        scroll.glide(16)
    assert scroll.speed == 0
    assert 300 < scroll.offset < 1000
