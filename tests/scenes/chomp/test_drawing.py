"""The ghosts and the figures round the maze say what the game holds."""

from gridcade.games.chomp import Direction
from gridcade.scenes.chomp import art
from gridcade.scenes.chomp.maze_view import bright
from tests.drawing import drawn
from tests.scenes.chomp.helpers import DUEL, in_play, start, stat


def test_a_ghost_looks_where_it_goes():
    driver = in_play(DUEL)
    assert [way for way in Direction if drawn(driver, art.eyes(way))] == [Direction.RIGHT]


def test_a_game_of_a_few_levels_names_its_last():
    assert stat(start(level=3, levels=2), "Level").value == "3 / 4"


def test_each_pellet_is_drawn():
    driver = start()
    pellets = drawn(driver, art.pellet(bright(driver.game.maze.dot_colour)))
    assert len({pellet[:2] for pellet in pellets}) == len(driver.game.pellets) == 4
