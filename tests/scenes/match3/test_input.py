"""Mouse, touch and keyboard on the board."""

import pytest

from gridcade.games.match3 import Cell, Swap
from gridcade.ui.events import Button, PointerPhase
from tests.scenes.match3.player import Player, assert_shows, level_text

PHONE = (390, 844)
GESTURES = [
    (Player.tap_both, False),
    (Player.swipe, False),
    (Player.tap_both, True),
    (Player.swipe, True),
    (Player.type_swap, False),
    (Player.type_shifted, False),
]
# Two swaps that match, far enough apart that neither disturbs the other.
TWO_MOVES = "R R G x B B Y / G Y R x Y G B / Y B P x P R G / B P Y x G Y P / P G B x R P R"
LEFT_MOVE = Swap(Cell(2, 1), Cell(2, 0))
RIGHT_MOVE = Swap(Cell(6, 1), Cell(6, 0))


@pytest.fixture
def player():
    return Player().start(mode="classic")


@pytest.mark.parametrize(("gesture", "touch"), GESTURES)
def test_a_gesture_makes_its_swap(gesture, touch):
    player = Player(PHONE if touch else (1280, 800), touch=touch).start(mode="classic")
    twin, swap = player.game.copy(), player.best_swap()
    twin.apply(swap)
    gesture(player, swap)
    assert player.game.board == twin.board
    player.settle()
    assert_shows(player.scene)
    assert player.scene.picker.selected is None


@pytest.mark.parametrize(("gesture", "touch"), GESTURES)
def test_a_swap_without_a_match_slides_back_and_costs_nothing(gesture, touch):
    player = Player(touch=touch).start(level=1)
    before, swap = player.game.board, player.futile_swap()
    gesture(player, swap)
    motion = player.display.moving[before.pieces[swap.source].id].motion
    assert [motion(progress)[:2] for progress in (0, 0.5, 1)] == [*swap, swap.source]
    assert (player.game.board, player.game.action_count) == (before, 0)
    assert "match3-refuse" in player.sounds


def test_the_selection_moves_to_a_far_piece_and_ends_on_a_second_click(player):
    player.tap(Cell(0, 0), Cell(1, 1))
    assert player.scene.picker.selected == Cell(1, 1)
    player.tap(Cell(1, 1))
    assert player.scene.picker.selected is None


def test_clicks_off_the_board_and_with_other_buttons_do_nothing(player):
    player.tap(Cell(0, 0), Cell(-1, 0), Cell(0, -1))
    player.click(*player.middle(Cell(4, 4)), Button.RIGHT)
    assert player.scene.picker.selected == Cell(0, 0)


@pytest.mark.parametrize(("size", "ratio"), [((1280, 800), 1), ((360, 640), 3), ((901, 677), 1.5)])
def test_the_corner_cells_are_hit_to_their_edges(size, ratio):
    player = Player(size, ratio=ratio).start(mode="classic", size=12)
    grid = player.scene.placement.grid
    player.click(grid.right - 0.1, grid.bottom - 0.1)
    assert player.scene.picker.selected == Cell(11, 11)
    player.click(grid.x + 0.1, grid.y + 0.1)
    assert player.scene.picker.selected == Cell(0, 0)


def test_a_drag_from_beside_the_selection_swaps_the_dragged_piece():
    player = Player().start(level_text=level_text(TWO_MOVES))
    player.tap(Cell(1, 1))
    player.swipe(LEFT_MOVE)
    assert [action for _time_ms, action in player.game.record().actions] == [str(LEFT_MOVE)]


def test_a_shaky_tap_selects_and_a_cancelled_touch_does_not():
    player = Player(PHONE, touch=True).start(mode="classic")
    x, y = player.middle(Cell(3, 3))
    player.send(player.pointer(PointerPhase.DOWN, x, y), player.pointer(PointerPhase.CANCEL, x, y))
    assert player.scene.picker.selected is None
    player.drag((x, y), (x + 6, y - 5))
    assert player.scene.picker.selected == Cell(3, 3)


def test_a_second_finger_does_not_spoil_a_swipe():
    player = Player(PHONE, touch=True).start(level_text=level_text(TWO_MOVES))
    start, end, elsewhere = map(player.middle, (*LEFT_MOVE, Cell(5, 4)))
    player.send(player.pointer(PointerPhase.DOWN, *start))
    player.send(
        *(
            player.pointer(phase, *elsewhere, finger=1)
            for phase in (PointerPhase.DOWN, PointerPhase.UP)
        )
    )
    player.send(player.pointer(PointerPhase.UP, *end))
    assert (player.game.action_count, player.scene.picker.selected) == (1, None)


def test_locks_crates_holes_and_edges_take_no_swap():
    drawing = ". L . . . / 1 . . . . / . x . . . / . . . . . / . . . . ."
    player = Player().start(level_text=level_text(drawing))
    player.tap(Cell(1, 0), Cell(0, 1), Cell(1, 2))
    assert player.scene.picker.selected is None
    for source, target in [((1, 1), (1, 0)), ((1, 0), (2, 0)), ((1, 1), (1, 2)), ((4, 4), (5, 4))]:
        player.swipe(Swap(Cell(*source), Cell(*target)))
    assert player.game.action_count == 0
    assert player.sounds.count("match3-stuck") == 6


def test_the_cursor_crosses_holes_and_stays_on_the_board():
    player = Player().start(level_text=level_text(TWO_MOVES))
    player.key(*["KeyA"] * 9, *["KeyW"] * 9)
    assert player.scene.gestures.cursor == Cell(0, 0)
    player.key(*["KeyD"] * 9, *["KeyS"] * 9)
    assert player.scene.gestures.cursor == Cell(6, 4)


def test_a_swap_made_while_the_board_moves_waits_until_it_is_still():
    player = Player().start(level_text=level_text(TWO_MOVES))
    player.swipe(LEFT_MOVE)
    player.swipe(RIGHT_MOVE)
    assert (player.game.action_count, player.scene.picker.waiting) == (1, RIGHT_MOVE)
    player.settle()
    assert player.game.action_count == 2
    assert_shows(player.scene)


@pytest.mark.parametrize(
    "later", [Swap(Cell(4, 4), Cell(5, 4)), Swap(Cell(1, 0), Cell(1, 1))], ids=["futile", "cleared"]
)
def test_only_the_last_waiting_swap_is_kept_and_it_is_checked_again(later):
    player = Player().start(level_text=level_text(TWO_MOVES))
    for swap in (LEFT_MOVE, RIGHT_MOVE):
        player.swipe(swap)
    player.scene.picker.swap(later)
    player.settle()
    assert (player.game.action_count, player.scene.picker.waiting) == (1, None)


def test_pausing_forgets_a_waiting_swap():
    player = Player().start(level_text=level_text(TWO_MOVES))
    player.swipe(LEFT_MOVE)
    player.swipe(RIGHT_MOVE)
    player.key("Escape", "Escape")
    player.settle()
    assert player.game.action_count == 1


def test_against_the_clock_a_swap_is_taken_while_other_pieces_fall():
    player = Player().start(level_text=level_text(TWO_MOVES, limit="seconds = 60"))
    player.swipe(LEFT_MOVE)
    player.wait(320)
    assert player.display.moving
    player.swipe(RIGHT_MOVE)
    assert player.game.action_count == 2
    player.settle()
    assert_shows(player.scene)


def test_input_does_nothing_during_autoplay(player):
    player.autoplay()
    player.settle()
    player.tap(Cell(0, 0))
    assert player.scene.picker.selected is None
    player.wait_until(lambda: player.game.action_count == 3, step_ms=200)
    player.settle()
    assert_shows(player.scene)
