"""Boards to play on, and gestures aimed at their cells."""

import pygame

from gridcade.app import routes
from gridcade.games.mines import Cell, Mines, Options, Tile
from gridcade.ui.events import Button, PointerPhase
from tests.driver import Driver

PHONE = (390, 844)

#: Opening 4,0 gives a wall of numbers down column 2, and leaves 1,1 a certain mine.
SMALL = """
.....
.*...
.....
*....
*.*..
"""


def start(driver, options, seed=0):
    driver.app.go(routes.PlayGame(Mines(options, seed)))
    driver.step()
    return driver


def on_board(board=SMALL, **details):
    return start(Driver(**details), Options(board=board.strip()))


def middle(driver, cell):
    return driver.scene.locate(cell[0] + 0.5, cell[1] + 0.5)


def click(driver, cell, button=Button.LEFT):
    driver.click(*middle(driver, cell), button)


def down(driver, cell, button=Button.LEFT, **details):
    return driver.pointer(PointerPhase.DOWN, *middle(driver, cell), button, **details)


def up(driver, cell, button=Button.LEFT, **details):
    return driver.pointer(PointerPhase.UP, *middle(driver, cell), button, **details)


def move(driver, cell):
    return driver.pointer(PointerPhase.MOVE, *middle(driver, cell))


def open_first(driver, cell=(4, 4)):
    click(driver, cell)
    driver.wait_until(lambda: driver.game.has_started)


def covered(game, *, mined):
    mines = set(game.board.mine_cells)
    return [c for c in game.grid.cells if game.tile(c) is Tile.COVERED and (c in mines) == mined]


def tile(driver, x, y):
    return driver.game.tile(Cell(x, y))


def pixels(driver, cell=None):
    """What is painted in one cell, or in all that are in view."""
    camera, scale = driver.scene.camera, driver.app.ui.canvas.scale
    rect = camera.rect_of(*cell) if cell else camera.view
    area = pygame.Rect(*(round(length * scale) for length in rect))
    return pygame.image.tobytes(driver.surface.subsurface(area), "RGB")


def shows_the_game(driver):
    """Whether the board, as it was retouched bit by bit, is what painting it afresh would give."""
    retouched = pixels(driver)
    driver.scene.reset()
    driver.app.ui.canvas.forget_platform_state()
    driver.wait(100)
    return pixels(driver) == retouched
