"""Ways into a round of Chomp, and ways to see what it drew."""

from gridcade.games.chomp import Chomp, Options, Phase
from gridcade.ui.events import Key
from tests.drawing import commands
from tests.driver import Driver

#: The player passes two ways up on the way left. The ghost is walled in.
CORRIDORS = """
##################
#................#
#.######.#######.#
#.######.#######.#
#..............P.#
################.#
#G##############.#
##################
"""
#: Cleared by turning right, and lost by doing nothing.
DUEL = """
##############
#G        P .#
##############
"""
#: With no steering the player eats the pellet, and then the ghost.
FEAST = """
############
#G      oP.#
############
"""
#: Far taller than it is wide.
SHAFT = "\n".join(["###", *["#.#"] * 9, "#P#", "###"])


def start(maze_text=None, *, driver=None, mode="arcade", **options):
    driver = driver or Driver()
    game = Chomp(Options(mode=mode, maze_text=maze_text, **options), seed=1)
    driver.app.navigator.show_round(driver.player.deal(game))
    driver.step()
    return driver


def in_play(maze_text=None, **details):
    driver = start(maze_text, **details)
    wait_for(driver, Phase.PLAY)
    return driver


def wait_for(driver, phase):
    driver.wait_until(lambda: driver.game.phase is phase)


def hold(driver, code, **details):
    driver.send(Key(driver.now_ms, code, True, **details))


def release(driver, code):
    driver.send(Key(driver.now_ms, code, False))


def actions(driver):
    return [action for _time_ms, action in driver.game.record().actions]


def places_of(driver, *pictures):
    """The middle of each of `pictures` on the screen now."""
    ids = {picture.id for picture in pictures}
    drawn = [command[1:6] for command in commands(driver) if command[0] == "picture"]
    return [(x + width / 2, y + height / 2) for id_, x, y, width, height in drawn if id_ in ids]


def stat(driver, label):
    return next(each for each in driver.scene.stats() if each.label == label)
