from functools import partial

import pytest

from gridcade.games.mines import Cell, Options, Tile, finish, hint, probabilities
from gridcade.scenes.mines import coach, drawing
from gridcade.scenes.mines.art import (
    Marker,
    best_guess_picture,
    marker_picture,
    odds_picture,
    palette_of,
)
from gridcade.ui.events import Button
from gridcade.ui.preferences import HINTS
from gridcade.ui.theme import DARK, LIGHT
from tests.driver import Driver
from tests.scenes.mines.helpers import (
    PHONE,
    click,
    on_board,
    open_first,
    pixels,
    shows_the_game,
    start,
)

#: Opening 3,0 leaves the mine in either cell of the left column.
TOSS_UP = "*...\n...."
#: Opening 0,2 shows 1 1 2 1 1 under the top row, which takes two numbers to read.
PATTERN = ".*.*.\n.....\n....."


def ask(driver, tool):
    driver.press(tool)
    driver.wait_until(lambda: not driver.scene.coach.is_thinking)
    driver.step()


def marked(driver, marker):
    cells, picture = driver.game.grid.cells, marker_picture(marker)
    return sorted(cells[i] for i, each in driver.scene.coach.markers.items() if each is picture)


def test_a_hint_lights_its_number_and_its_cells_says_why_and_counts_as_help():
    driver = on_board("*..\n...\n...\n**.", size=(640, 400), paints=True)
    click(driver, (2, 0))
    driver.wait(500)
    plain = pixels(driver)
    ask(driver, "hint")
    hint = driver.scene.coach.hint
    assert marked(driver, Marker.CLUE) == sorted(hint.numbers) != []
    assert driver.scene.caption() == str(hint.reason) == driver.platform.announced[-1]
    driver.wait(600)
    assert pixels(driver) != plain


@pytest.mark.parametrize("tool", ["hint", "odds"])
def test_help_makes_the_round_assisted(tool):
    driver = start(Driver(), Options())
    assert not driver.round.is_assisted
    ask(driver, tool)
    assert driver.round.is_assisted


def test_a_hint_stays_while_its_cells_are_worked_through():
    driver = on_board("..*..\n.....\n*...*")
    for cell in ((0, 0), (2, 2), (3, 0)):
        click(driver, cell)
    click(driver, (2, 0), Button.RIGHT)
    ask(driver, "hint")
    *rest, first = marked(driver, Marker.SAFE)
    click(driver, first)
    assert marked(driver, Marker.SAFE) == rest != []
    click(driver, (0, 2), Button.RIGHT)
    assert (driver.scene.coach.markers, driver.scene.caption()) == ({}, "")


def test_a_wrong_flag_is_pointed_out():
    driver = on_board(PATTERN)
    click(driver, (0, 2))
    click(driver, (2, 0), Button.RIGHT)
    ask(driver, "hint")
    assert marked(driver, Marker.WRONG_FLAG) == [(2, 0)]


def test_where_nothing_is_certain_the_best_guess_is_shown_as_one():
    driver = on_board(TOSS_UP)
    click(driver, (3, 0))
    ask(driver, "hint")
    assert len(marked(driver, Marker.GUESS)) == 1
    assert "50%" in driver.scene.caption()


@pytest.mark.parametrize(("size", "sides"), [((1280, 800), "left right"), (PHONE, "upper lower")])
def test_a_hint_names_its_numbers_as_they_are_seen(size, sides):
    driver = on_board(PATTERN, size=size)
    click(driver, (0, 2))
    ask(driver, "hint")
    seen = sorted(driver.scene.coach.hint.numbers, key=lambda c: driver.scene.locate(*c))
    for side, cell in zip(sides.split(), seen, strict=True):
        assert f"{side} {int(driver.game.tile(cell))}" in driver.scene.caption()


def test_the_odds_follow_the_game_and_go_when_switched_off():
    driver = on_board(TOSS_UP, size=(640, 400), paints=True)
    ask(driver, "odds")
    assert list(driver.scene.coach.markers.values()) == [best_guess_picture(12)]
    assert "Other covered cells: 12%" in driver.scene.caption()
    click(driver, (3, 0))
    driver.wait(500)
    assert set(driver.scene.coach.markers) == {0, 4}
    assert {*driver.scene.coach.markers.values()} == {
        odds_picture(50, True),
        best_guess_picture(50),
    }
    assert shows_the_game(driver)
    ask(driver, "odds")
    assert driver.scene.coach.markers == {}
    assert shows_the_game(driver)


def test_the_odds_have_figures_only_on_the_frontier_and_no_best_guess_while_a_cell_is_safe():
    driver = on_board("...\n...\n*.*\n...\n.*.")
    click(driver, (0, 0))
    ask(driver, "odds")
    assert (marked(driver, Marker.SAFE), marked(driver, Marker.MINE)) == (
        [(1, 2)],
        [(0, 2), (2, 2)],
    )
    assert len(driver.scene.coach.markers) == 3
    assert driver.scene.caption().endswith("Other covered cells: 17%.")


def test_all_of_a_hint_comes_into_view_on_a_zoomed_board():
    driver = start(Driver((360, 640), touch=True), Options(preset="expert"), seed=6)
    camera, seen = driver.scene.camera, set()
    while not driver.game.is_over:
        given = finish(hint(driver.game.observe()))
        if len(given.numbers) > 1 and given.pattern not in seen:
            seen.add(given.pattern)
            driver.scene.reset()
            camera.zoom_by(10, 0, 0)
            ask(driver, "hint")
            driver.wait(800)
            for cell in (*given.cells, *given.numbers):
                assert camera.cell_at(*camera.rect_of(*cell).center) == cell
        driver.game.apply(given.action)
    assert "chain" in seen


def test_odds_that_could_not_be_counted_are_shown_as_estimates(monkeypatch):
    monkeypatch.setattr(coach, "probabilities", partial(probabilities, max_steps=0))
    driver = start(Driver(), Options(preset="expert"), seed=3)
    open_first(driver)
    ask(driver, "odds")
    shown = set(driver.scene.coach.markers.values())
    assert "estimates" in driver.scene.caption()
    assert shown & {odds_picture(percent, False) for percent in range(1, 100)}
    assert not shown & {odds_picture(percent, True) for percent in range(1, 100)}


def test_old_odds_are_taken_down_while_new_ones_take_long(monkeypatch):
    driver = on_board()
    ask(driver, "odds")
    monkeypatch.setattr(coach, "probabilities", lambda _seen: (None for _ in range(10**6)))
    click(driver, (4, 0))
    driver.wait(300)
    assert (driver.scene.coach.markers, driver.scene.caption()) == ({}, "Working it out…")


def test_turning_coaching_off_clears_the_overlay():
    driver = on_board()
    ask(driver, "odds")
    driver.app.settings[HINTS] = False
    driver.step()
    assert driver.scene.coach.markers == {}


@pytest.mark.parametrize(
    ("board", "first", "fatal", "words", "safe"),
    [
        (TOSS_UP, (3, 0), (0, 0), "A forced guess", []),
        (PATTERN, (0, 2), (1, 0), "A mistake", [(0, 0), (2, 0), (4, 0)]),
    ],
)
def test_a_loss_is_reviewed_on_the_card_and_on_the_board(board, first, fatal, words, safe):
    driver = on_board(board)
    click(driver, first)
    click(driver, fatal)
    driver.wait_until(lambda: driver.screen == "result")
    assert driver.game.tile(Cell(*fatal)) is Tile.EXPLODED
    assert driver.scene.result_card().note.startswith(words)
    assert driver.scene.caption() == driver.scene.result_card().note
    assert marked(driver, Marker.SAFE) == safe


@pytest.mark.parametrize(
    "theme", [DARK, LIGHT, DARK.with_high_contrast(), LIGHT.with_high_contrast()]
)
def test_every_number_can_be_read_on_its_ground(theme):
    def luminance(color):
        red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(color[1:]))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    palette = palette_of(theme)
    for color in palette.numbers:
        darker, lighter = sorted((luminance(color), luminance(palette.ground)))
        assert lighter / darker >= 4.5
    assert len(set(palette.numbers)) == 8


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_longest_reason_fits_a_small_phone(size, language):
    driver = on_board(".*..*.\n......\n......", size=size, language=language, touch=True)
    click(driver, (0, 2))
    ask(driver, "hint")
    assert driver.scene.coach.hint.reason.values["argument"].template.startswith("The {first} must")
    assert driver.scene.caption() not in driver.app.ui.cut_texts


def test_there_are_no_odds_before_the_deal():
    driver = start(Driver(), Options())
    ask(driver, "odds")
    assert driver.scene.coach.markers == {}
    assert "always safe" in driver.scene.caption()


def test_the_odds_of_a_large_board_sweep_in_over_a_few_frames(monkeypatch):
    monkeypatch.setattr(drawing, "_MOST_MARKERS_A_FRAME", 8)
    driver = start(Driver(paints=True), Options("opening", preset="expert"))
    open_first(driver)
    driver.wait(1000)
    driver.key("KeyC")
    driver.wait_until(lambda: driver.scene.coach.markers, step_ms=1)
    half_done = pixels(driver)
    assert driver.frame.wake_ms == 0
    driver.wait(500)
    assert pixels(driver) != half_done
    assert shows_the_game(driver)
