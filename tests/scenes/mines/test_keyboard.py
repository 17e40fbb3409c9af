from gridcade.games.mines import Options, Tile
from tests.driver import Driver
from tests.scenes.mines.helpers import PHONE, click, move, on_board, start, tile


def test_the_keys_open_flag_and_chord():
    driver = on_board()
    driver.key("ArrowUp", "ArrowUp", "ArrowUp", "KeyD", "ArrowRight", "ArrowRight", "Space")
    assert driver.game.first_cell == (4, 0)
    driver.key("KeyS", "KeyA", "KeyA", "KeyA", "KeyF", "KeyD", "Enter")
    assert (tile(driver, 1, 1), tile(driver, 1, 0)) == (Tile.FLAG, Tile.ONE)


def test_the_first_key_opens_a_fresh_board_but_only_shows_the_cursor_on_a_laid_one():
    fresh, laid = start(Driver(), Options("classic")), on_board()
    for driver in (fresh, laid):
        driver.key("Space")
        driver.wait(200)
    assert (fresh.game.first_cell, laid.game.first_cell) == ((4, 4), None)


def test_a_key_acts_on_the_cell_under_the_mouse_and_does_not_repeat():
    driver = on_board()
    driver.send(move(driver, (0, 4)))
    driver.key("KeyF")
    driver.key("KeyF", is_repeat=True)
    assert tile(driver, 0, 4) is Tile.FLAG


def test_the_view_follows_the_cursor_to_the_far_corner():
    driver = start(Driver((900, 600)), Options(width=64, height=32))
    driver.key(*["ArrowRight"] * 9, *["ArrowDown"] * 5, shift=True)
    driver.key("KeyF")
    driver.wait(1000)
    assert tile(driver, 63, 31) is Tile.FLAG
    assert driver.scene.locate(63.9, 31.9) is not None


def test_the_arrows_go_the_way_they_point_on_an_upright_board():
    driver = start(Driver(PHONE), Options(preset="expert"))
    driver.key("ArrowUp", "KeyF", "ArrowDown", "ArrowRight", "ArrowRight", "KeyF")
    game, camera = driver.game, driver.scene.camera
    flags = game.grid.cells_in(game.observe().mask_of(Tile.FLAG))
    first, second = sorted(camera.rect_of(*cell) for cell in flags)
    assert second == first.moved(2 * camera.cell_size, camera.cell_size)


def test_plus_and_minus_zoom():
    driver = start(Driver(), Options(preset="expert"))
    sizes = [driver.scene.camera.cell_size]
    for code in ("Equal", "Minus"):
        driver.key(code)
        sizes.append(driver.scene.camera.cell_size)
    assert sizes[0] == sizes[2] < sizes[1]


def test_a_hint_takes_the_cursor_with_it():
    driver = on_board()
    click(driver, (4, 0))
    driver.key("ArrowLeft", "KeyH")
    driver.wait_until(lambda: driver.scene.coach.hint)
    cell = driver.scene.coach.hint.cells[0]
    driver.key("KeyF")
    assert tile(driver, *cell) is Tile.FLAG


def test_the_zoom_carries_over_to_the_next_board_of_that_size():
    driver = Driver().play("mines", preset="expert")
    fitted = driver.scene.camera.cell_size
    driver.key("Equal", "Equal")
    zoomed = driver.scene.camera.cell_size
    driver.key("F2")
    assert driver.scene.camera.cell_size == zoomed > fitted
    assert driver.play("mines", preset="intermediate").scene.camera.overflows == (False, False)
