"""The pictures of mazes, and the layer that holds the dots."""

from itertools import product

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.app import routes
from gridcade.games.chomp import Direction, Maze, Options, Personality, Tile
from gridcade.games.chomp.catalogue import MAZE_NAMES, designed_maze
from gridcade.platforms.desktop.shapes import render_svg
from gridcade.scenes.chomp import art, how_to_play, maze_view
from gridcade.ui.events import FileOpened
from gridcade.ui.picture import Picture
from tests.driver import Driver
from tests.games.chomp.helpers import ODD_MAZES
from tests.scenes.chomp.helpers import commands, in_play, places_of, start
from tests.svg_rules import faults_in

SIDE = 6


def pixels(driver):
    driver.app.repaint()
    driver.step(0)
    return pygame.image.tobytes(driver.surface, "RGB")


def assert_as_if_painted_afresh(driver):
    retouched = pixels(driver)
    driver.app.ui.canvas.forget_platform_state()
    is_same = pixels(driver) == retouched
    assert is_same


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.frozensets(st.builds(Tile, st.integers(0, SIDE - 1), st.integers(0, SIDE - 1))))
def test_an_outline_covers_the_walls_and_joins_neighbours_and_nothing_else(tiles):
    shape = f'<path d="{maze_view.tile_outline(tiles)}" fill="#ffffff" fill-rule="evenodd"/>'
    image = render_svg(Picture.of_shapes(100 * SIDE, 100 * SIDE, shape).svg, 20 * SIDE, 20 * SIDE)
    # Looks at each tile's middle, and halfway to each neighbour and corner.
    for x, y, dx, dy in product(range(SIDE - 1), range(SIDE - 1), (0, 1), (0, 1)):
        is_covered = image.get_at((20 * x + 10 + 10 * dx, 20 * y + 10 + 10 * dy)).a > 127
        assert is_covered == ({(x, y), (x + dx, y), (x, y + dy), (x + dx, y + dy)} <= tiles)


def test_pictures_made_at_run_time_keep_to_what_sdl_can_draw():
    maze = designed_maze(MAZE_NAMES[0])
    pictures = [maze_view.maze_picture(maze, False), maze_view.maze_picture(maze, True)]
    pictures += [
        maze_view.lit_walls(maze),
        maze_view.preview(maze),
        art.lost_life(),
        art.dot("#ffffff"),
    ]
    pictures += [art.player(way, 1, is_dazed=True) for way in Direction]
    pictures += [art.ghost(who, 0, fright) for who, fright in product(Personality, art.Fright)]
    for touch in (False, True):
        lesson = how_to_play.card(Options(), Driver(touch=touch).app.ui)
        pictures += [step.picture for step in lesson.steps]
    assert [fault for picture in pictures for fault in faults_in(picture.svg)] == []


def test_the_four_ghosts_differ_in_outline():
    masks = [
        pygame.mask.from_surface(render_svg(art.ghost(who, 0).svg, 44, 44)) for who in Personality
    ]
    for one, other in product(masks, masks):
        differing = one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))
        assert one is other or differing > 30


def test_a_maze_file_cannot_choose_walls_that_vanish():
    maze = Maze(("###", "#P.", "###"), wall_colour="#000000")
    image = render_svg(maze_view.maze_picture(maze, False).svg, 140, 140)
    assert max(image.get_at((70, y)).r for y in range(70)) > 120


@pytest.mark.parametrize(("mode", "size"), [("arcade", (360, 640)), ("classic", (901, 603))])
def test_retouched_dots_look_as_if_painted_afresh(mode, size):
    driver = in_play(mode=mode, driver=Driver(size, paints=True))
    full = len(driver.game.dots)
    for _ in range(12):
        frame = driver.step(100)
        assert len(frame.commands) < 150
    assert len(driver.game.dots) < full
    assert_as_if_painted_afresh(driver)
    driver.key("KeyZ")
    assert len(driver.game.dots) >= full - 1
    assert_as_if_painted_afresh(driver)


def test_a_replay_a_restart_and_a_resumed_game_show_their_own_dots():
    driver = in_play(driver=Driver((640, 400), paints=True))
    driver.wait_until(lambda: driver.game.time_ms > 3200, step_ms=100)
    driver.go(routes.Replay(driver.game.record()))
    driver.key("KeyP")
    for share in (0.9, 0):
        driver.scrub(share)
        assert_as_if_painted_afresh(driver)
    driver.key("Escape")
    assert_as_if_painted_afresh(driver)

    resumed = Driver((640, 400), store=driver.store, paints=True)
    resumed.press("chomp.play")
    assert f"{driver.game.score:,}" in resumed.texts
    assert_as_if_painted_afresh(resumed)

    driver.key("F2")
    assert driver.game.score == 0
    assert_as_if_painted_afresh(driver)


def test_whoever_is_in_a_tunnel_is_clipped_to_the_board():
    driver = in_play("#########\n  P     .\n#########")
    driver.wait_until(lambda: driver.game.player.tile.x < -1, step_ms=16)
    players = [art.player(Direction.LEFT, mouth) for mouth in range(art.MOUTH_FRAMES)]
    ((x, _y),) = places_of(driver, *players)
    drawn = [each for each in commands(driver) if each[0] in ("clip", "unclip", "picture")]
    assert [each[0] for each in drawn[:3]] == ["clip", "picture", "unclip"]
    assert x < drawn[0][1]


def play_with_all_help(driver):
    driver.key("KeyC", "KeyH")
    driver.autoplay()
    for _ in range(40):
        driver.step(100)
        assert driver.app.ui.cut_texts == []
    assert driver.game.ticks > 200
    assert len(commands(driver)) < 250


@pytest.mark.parametrize("text", ODD_MAZES, ids=range(len(ODD_MAZES)))
def test_odd_mazes_play_on_a_phone(text):
    play_with_all_help(start(text, driver=Driver((360, 640), touch=True)))


def test_dropped_berkeley_mazes_play(samples):
    paths = sorted((samples / "mazes").glob("*.lay"))
    assert paths
    for path in paths:
        driver = Driver()
        driver.send(FileOpened(driver.now_ms, path.name, path.read_bytes()))
        play_with_all_help(driver)
