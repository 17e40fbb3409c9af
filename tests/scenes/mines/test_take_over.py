from gridcade.app import routes
from gridcade.games.mines import Button, Mark, Mines, Open, Options, Press, Tile
from gridcade.ui import events
from tests.driver import Driver
from tests.scenes.mines.helpers import click, tile


def taken_over(game, at_ms):
    driver = Driver().go(routes.Replay(game.record(), start_ms=at_ms))
    driver.press("take-over")
    driver.wait(100)
    return driver


def imported(*actions):
    """As another program's replay is played: a left click on a number does not chord."""
    game = Mines(Options("classic", board="*..\n...\n...\n**.", click_chords=False))
    for action in (Open((2, 0)), *actions):
        game.apply(action)
    game.advance(60_000)
    return taken_over(game, 1000)


def test_a_click_on_a_number_chords_in_an_imported_replay_that_is_taken_over():
    driver = imported(Mark((0, 0)))
    click(driver, (1, 0))
    assert tile(driver, 0, 1).is_open


def test_a_button_that_the_replay_held_is_let_go():
    driver = imported(Press(Button.LEFT, (0, 1)))
    click(driver, (0, 0), events.Button.RIGHT)
    assert tile(driver, 0, 0) is Tile.FLAG


def test_a_replay_taken_over_before_its_first_click_marks_its_start():
    game = Mines(Options(), 3)
    game.advance(60_000)
    game.apply(Open((7, 6)))
    driver = taken_over(game, 0)
    assert (driver.game.start_cell, list(driver.scene.coach.markers)) == ((7, 6), [6 * 9 + 7])
