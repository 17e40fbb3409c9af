"""The ghosts and the figures round the maze say what the game holds."""

from gridcade.games.chomp import Direction, GhostState, Phase
from gridcade.scenes.chomp import art
from tests.drawing import drawn
from tests.scenes.chomp.helpers import DUEL, FEAST, in_play, start, stat, wait_for


def bodies(driver, fright=None):
    who = driver.game.ghosts[0].personality
    return len(drawn(driver, *(art.ghost(who, hem, fright) for hem in range(art.HEM_FRAMES))))


def test_a_ghost_looks_where_it_goes():
    driver = in_play(DUEL)
    assert [way for way in Direction if drawn(driver, art.eyes(way))] == [Direction.RIGHT]


def test_a_frightened_ghost_turns_blue_and_an_eaten_one_is_only_eyes():
    driver = in_play(FEAST)
    driver.wait_until(lambda: driver.game.ghosts[0].frightened)
    assert (bodies(driver), bodies(driver, art.Fright.BLUE)) == (0, 1)
    wait_for(driver, Phase.GHOST_EATEN)
    wait_for(driver, Phase.PLAY)
    assert driver.game.ghosts[0].state is GhostState.EATEN
    eyes = drawn(driver, *map(art.eyes, Direction))
    assert (bodies(driver), bodies(driver, art.Fright.BLUE), len(eyes)) == (0, 0, 1)


def test_a_frightened_ghost_flashes_before_it_recovers():
    driver = in_play("#G# oP#.#\n##### ###\n#####.###")
    driver.wait_until(lambda: driver.game.fright_ticks_left)
    ticks_left = []
    while driver.game.fright_ticks_left:
        ticks_left += [driver.game.fright_ticks_left] * bodies(driver, art.Fright.FLASH)
        driver.step(100)
    assert 60 < max(ticks_left) < 180
    assert 5 < len(ticks_left) < max(ticks_left) / 6 - 5


def test_a_game_of_a_few_levels_names_its_last():
    assert stat(start(level=3, levels=2), "Level").value == "3 / 4"
