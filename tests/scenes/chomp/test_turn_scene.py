from gridcade.app import routes
from gridcade.games.chomp import Chomp, Direction, Move, Options
from gridcade.scenes.chomp import art
from gridcade.ui.events import Key, PointerPhase
from gridcade.ui.theme import DARK
from tests.driver import Driver
from tests.scenes.chomp.helpers import actions, commands, places_of, start

#: The ghost is walled in.
ROOM = "#######\n#....##\n#.P..##\n#....##\n#####G#\n#######"


def test_nothing_moves_until_a_key_and_then_one_step():
    driver = start(mode="turns")
    before = driver.game.state
    driver.step(5000)
    assert driver.game.state is before
    driver.key("ArrowLeft", "ArrowUp", "Space")  # Up is a wall.
    assert actions(driver) == ["left", "stop"]
    driver.key("KeyZ")
    assert (actions(driver), driver.round.is_assisted) == (["left"], True)


def test_a_held_key_walks_no_faster_than_the_glide():
    driver = start(mode="turns")
    for _ in range(12):
        driver.send(Key(driver.now_ms, "ArrowLeft", True, is_repeat=True))
    assert actions(driver) == ["left", "left"]


def test_a_tap_steps_towards_its_place_and_a_swipe_its_own_way():
    driver = start(ROOM, mode="turns", driver=Driver((360, 640), touch=True))
    for x, y in ((4, 2), (3, 2), (3, 0), (4, -0.4)):  # The last would go up, but for the wall.
        driver.click(*driver.scene.locate(x, y))
    x, y = driver.scene.locate(1, 1)
    driver.drag((x, y), (x, y + 60))
    assert actions(driver) == ["right", "stop", "up", "right", "down"]


def test_the_hint_points_away_from_a_ghost_that_guards_the_nearest_dot():
    driver = start("##########\n#G.P....o#\n##########", mode="turns")
    driver.key("KeyH")
    driver.wait_until(lambda: "coach" in driver.scene.caption())
    ((x, _y),) = places_of(driver, art.chevron(DARK.good))
    assert abs(x - driver.scene.locate(4, 1)[0]) < 2


def test_a_loss_ends_in_a_card_with_no_review_and_no_best():
    driver = start("######\n#.P G#\n######", mode="turns")
    driver.key("ArrowRight")
    driver.wait_until(lambda: driver.screen == "result")
    assert ("review" in driver.controls, driver.round.best) == (False, None)


def test_a_replay_shows_the_searched_tiles_and_can_hide_them():
    def shows_search():
        return any(command[:2] == ("layer", "chomp searched") for command in commands(driver))

    game = Chomp(Options(mode="turns", maze_text=ROOM))
    game.apply(Move(Direction.UP, [(1, 1), (2, 1)]))
    game.advance(5000)
    driver = Driver().go(routes.Replay(game.record()))
    driver.wait_until(shows_search)
    driver.press("searched")
    assert not shows_search()


def test_a_button_that_the_last_move_has_disabled_does_nothing_even_in_the_same_frame():
    driver = start("######\n#.P G#\n######", mode="turns")
    hint = driver.controls["hint"].rect.center
    press = [driver.pointer(phase, *hint) for phase in (PointerPhase.DOWN, PointerPhase.UP)]
    driver.send(Key(driver.now_ms, "ArrowRight", True), *press)
    driver.wait_until(lambda: driver.screen == "result")
    assert not driver.round.is_assisted
