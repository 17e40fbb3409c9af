"""Two players on one device: joining, and whose input is whose."""

import pytest

from gridcade.games.chomp import Direction, Options, Phase
from gridcade.scenes.chomp import art
from gridcade.ui.events import Key, PointerPhase, Unplugged
from gridcade.ui.keymap import Intent
from tests.driver import Driver
from tests.scenes.chomp.helpers import hold, places_of, release, start

UP, LEFT, DOWN, RIGHT = Direction


def join(driver, first=("KeyA", 0), second=("ArrowRight", 0)):
    for code, pad in (first, second):
        driver.send(*(Key(driver.now_ms, code, is_down, pad=pad) for is_down in (True, False)))
    driver.step(100)
    driver.wait_until(lambda: not driver.scene.is_waiting, limit_ms=1000, step_ms=100)
    return driver


def with_controllers():
    return join(start(players=2), ("PadA", 7), ("PadA", 3))


def wanted(driver):
    return driver.game.wanted_by(0), driver.game.wanted_by(1)


def test_the_clock_waits_for_both_and_that_is_no_help():
    driver = start(players=2)
    driver.key("KeyW", "KeyD")
    driver.wait(1000)
    assert (driver.game.time_ms, driver.texts.count("Press to join")) == (0, 1)
    join(driver).step(100)
    assert driver.game.time_ms > 0
    assert not driver.round.is_assisted


def test_one_players_release_never_drops_the_others_key():
    driver = join(start(players=2))
    hold(driver, "KeyW")
    hold(driver, "ArrowUp")
    hold(driver, "ArrowDown")
    assert wanted(driver) == (UP, DOWN)
    release(driver, "KeyW")
    release(driver, "ArrowDown")
    assert [eater.steering.held for eater in driver.game.eaters] == [(), (UP,)]


def test_the_first_players_keys_are_the_chosen_ones_and_nearby_letters_do_nothing():
    driver = Driver()
    driver.app.settings.remember("keys", driver.app.ui.keymap.rebound(Intent.UP, "KeyI"))
    start(players=2, driver=driver)
    assert "I" in driver.texts
    join(driver, ("KeyI", 0)).wait(3000)
    driver.key("KeyZ", "KeyC", "KeyH", "KeyW")
    hold(driver, "KeyI")
    assert (driver.game.wanted_by(0), driver.round.is_assisted) == (UP, False)


def test_controllers_sit_in_the_order_that_they_join_and_a_third_is_ignored():
    driver = with_controllers()
    for pad, code in ((3, "PadUp"), (7, "PadUp"), (7, "PadDown"), (9, "PadLeft")):
        hold(driver, code, pad=pad)
    driver.send(Key(driver.now_ms, "PadUp", False, pad=7))
    assert wanted(driver) == (DOWN, UP)


def test_a_controller_moves_over_for_the_keys_of_its_seat():
    driver = join(start(players=2), ("PadA", 7), ("KeyA", 0))
    hold(driver, "PadUp", pad=7)
    assert driver.game.wanted_by(1) is UP


@pytest.mark.parametrize("is_paused", [False, True])
def test_an_unplugged_controller_pauses_and_its_seat_must_be_taken_again(is_paused):
    driver = with_controllers()
    hold(driver, "PadUp", pad=7)
    driver.key(*["KeyP"] * is_paused)
    driver.send(Unplugged(driver.now_ms, 7))
    assert (driver.screen, driver.notices) == ("pause", ["A controller was unplugged."])
    driver.press("resume")
    stopped_ms = driver.game.time_ms
    driver.wait(2500)
    assert (driver.game.time_ms, wanted(driver)) == (stopped_ms, (None, None))
    join(driver, ("PadA", 3), ("PadA", 8))
    assert "3" in driver.texts
    hold(driver, "PadDown", pad=8)
    assert wanted(driver) == (DOWN, None)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_each_thumb_steers_the_seat_of_the_half_where_it_came_down(size):
    driver = start(players=2, driver=Driver(size, touch=True))
    middle, y = size[0] / 2, size[1] / 2

    def touch(phase, *places):
        driver.send(*(driver.pointer(phase, x, y, finger=finger) for finger, x, y in places))

    touch(PointerPhase.DOWN, (5, middle + 20, y), (6, middle - 20, y))
    driver.wait(700)
    touch(PointerPhase.MOVE, (5, middle + 20, y - 30), (6, middle + 60, y))
    assert wanted(driver) == (RIGHT, UP)
    touch(PointerPhase.UP, (5, middle + 20, y - 30))
    touch(PointerPhase.MOVE, (6, middle + 60, y + 30))
    assert wanted(driver) == (DOWN, UP)


def test_a_pause_keeps_the_seats_and_a_reload_asks_for_them_again():
    driver = join(start(players=2))
    driver.wait_until(lambda: driver.game.score > 0, step_ms=100)
    driver.key("KeyP", "KeyP")
    assert not driver.scene.is_waiting
    reloaded = Driver(store=driver.store)
    reloaded.press("chomp.play")
    reloaded.press("resume")
    assert reloaded.texts.count("Press to join") == 2


def test_autoplay_needs_nobody_to_join():
    driver = start(players=2)
    driver.autoplay()
    driver.wait_until(lambda: driver.game.phase is Phase.PLAY, limit_ms=3000, step_ms=100)


def test_each_eater_wears_its_number_and_each_hunter_the_likeness_of_its_quarry():
    driver = join(start(players=2))
    (one,), (two,) = (places_of(driver, art.tag(seat)) for seat in (0, 1))
    assert one[0] < two[0]
    game = driver.game
    hunting_first = [
        each for each in game.ghosts if each.is_dangerous and not game.hunted_seat(each)
    ]
    assert len(places_of(driver, art.portrait(0))) == len(hunting_first) > 0


def test_a_thumb_that_comes_down_on_a_button_still_steers():
    driver = join(start(players=2, driver=Driver((360, 640), touch=True)))
    x, y = driver.controls["autoplay"].rect.center
    driver.drag((x + 20, y), (x + 20, y - 60))
    assert (driver.screen, driver.game.wanted_by(1)) == ("chomp", UP)


def choose(driver, mode, line_up):
    driver.go_home()
    for control in ("chomp.modes", f"mode.{mode}", f"who.{line_up}", "start"):
        driver.press(control)
    return driver


@pytest.mark.parametrize(("mode", "line_up"), [("rush", "2"), ("duel", "ghost")])
def test_a_bare_mode_flag_means_the_usual_players_whoever_played_last(mode, line_up):
    driver = choose(Driver(), mode, line_up).play("chomp", mode=mode)
    assert driver.game.options == Options(mode=mode)


@pytest.mark.parametrize("mode", ["arcade", "duel"])
def test_someone_whose_partner_has_gone_can_play_alone(mode):
    driver = start(mode=mode, players=2, maze="temple", driver=Driver((360, 640), touch=True))
    driver.press("alone")
    assert driver.game.options == Options(mode=mode, maze="temple")
    assert (driver.scene.is_waiting, driver.notices) == (False, [])


def test_a_first_rush_for_two_says_whom_the_ghosts_hunt_even_after_a_rush_for_one():
    driver = choose(choose(Driver(), "rush", "1"), "rush", "2")
    assert "Red and cyan hunt" in driver.app.top.announcement
