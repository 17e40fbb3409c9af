import zlib
from collections import Counter
from itertools import combinations

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.rng import Rng
from gridcade.games import OptionError
from gridcade.games.codes import code_of, game_from_code
from gridcade.games.mines import Button, Cell, Mines, Open, Options, Press, Release, Tile, finish
from gridcade.games.mines.board import Board
from gridcade.games.mines.dealing import deal
from gridcade.games.mines.options import DIFFICULTIES, BoardSize, max_mines, min_mines
from tests.games.mines.claims import difficulty_of
from tests.games.mines.helpers import brute_force_odds, game_on, ms_toollib_odds


def opened(options, first, seed=0):
    game = Mines(options, seed)
    game.apply(Open(first))
    return game


def cleared_without_guessing(game, odds_of):
    while not game.is_over:
        safe = [cell for cell, chance in odds_of(game.observe()).items() if chance < 1e-12]
        if not safe:
            return False
        for cell in safe:
            if game.is_legal(Open(cell)):
                game.apply(Open(cell))
    return game.won


@given(data=st.data(), mode=st.sampled_from(Options.MODES), seed=st.integers(0, 1000))
def test_the_first_click_is_safe_even_on_the_fullest_board(data, mode, seed):
    width, height = data.draw(st.integers(4, 12)), data.draw(st.integers(4, 12))
    first = Cell(data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1)))
    mines = max_mines(mode, width, height)
    game = opened(Options(mode, width=width, height=height, mines=mines), first, seed)
    assert game.board.mine_count == mines
    assert game.tile(first).is_open if mode == "classic" else game.tile(first) is Tile.ZERO


@pytest.mark.parametrize(
    ("width", "height", "mines"),
    [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 16, 170), (9, 9, 32), (4, 32, 51), (40, 20, 160)],
)
def test_ms_toollib_clears_our_no_guess_boards_without_guessing(width, height, mines):
    options = Options(width=width, height=height, mines=mines)
    for seed, first in enumerate([Cell(0, 0), Cell(width // 2, height // 2), Cell(width - 1, 2)]):
        assert cleared_without_guessing(opened(options, first, seed), ms_toollib_odds)


def test_every_solvable_board_is_dealt_and_about_equally_often():
    first, size = Cell(0, 0), BoardSize(4, 4, 3)
    places = [Cell(x, y) for y in range(4) for x in range(4) if max(x, y) > 1]
    boards = [str(Board.from_cells(4, 4, mines)) for mines in combinations(places, 3)]
    games = {board: opened(Options(board=board), first) for board in boards}
    solvable = {b for b, game in games.items() if cleared_without_guessing(game, brute_force_odds)}
    each = 40
    seeds = range(each * len(solvable))
    dealt = Counter(str(finish(deal("no-guess", size, first, Rng(seed)))) for seed in seeds)
    assert set(dealt) == solvable != set(boards)
    chi_square = sum((count - each) ** 2 / each for count in dealt.values())
    assert chi_square < 1.5 * len(solvable)


def test_preparing_changes_nothing_even_if_dropped_half_way():
    options, first = Options(preset="expert"), Cell(5, 5)
    game = Mines(options, 4)
    next(game.prepare(Open(Cell(20, 9))))
    finish(game.prepare(Open(Cell(0, 0))))
    game.apply(Press(Button.LEFT, first))
    assert len(list(game.prepare(Release(Button.LEFT, first)))) > 1
    assert game.board is None
    game.apply(Release(Button.LEFT, first))
    assert game.board == opened(options, first, 4).board


@pytest.mark.parametrize(
    ("options", "checksum"),
    [
        (Options("classic", "expert"), 0x6CAB4CDC),
        (Options("opening", "expert"), 0x2C994724),
        (Options("no-guess", "expert"), 0x09F32278),
        (Options("no-guess", "expert", mines=170), 0x45ADC88D),
    ],
)
def test_a_shared_seed_keeps_its_board(options, checksum):
    assert zlib.crc32(str(opened(options, Cell(3, 3), 2024).board).encode()) == checksum


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("size", [(4, 5, 8), (9, 9, 10), (12, 12, 0), (9, 9, 32), (16, 12, 40)])
def test_a_graded_board_needs_just_the_logic_of_its_grade(size, difficulty):
    width, height, mines = size
    mines = mines or min_mines(difficulty, width, height)
    options = Options(width=width, height=height, mines=mines, difficulty=difficulty)
    for seed, first in enumerate([Cell(0, 0), Cell(width // 2, height // 2)]):
        game = opened(options, first, seed)
        assert difficulty_of(game.copy()) == difficulty
        assert cleared_without_guessing(game, ms_toollib_odds)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"difficulty": "tough"}, "one of easy, medium, hard"),
        ({"difficulty": "easy", "mode": "classic"}, "no-guess mode"),
        ({"difficulty": "easy", "board": "*."}, "dealt"),
        ({"difficulty": "medium", "width": 4, "height": 4, "mines": 6}, "at least 20 cells"),
        ({"difficulty": "hard", "mines": 3}, "at least 4 mines"),
        ({"difficulty": "hard", "preset": "expert", "mines": 19}, "at least 20 mines"),
    ],
)
def test_a_grade_that_cannot_be_served_is_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        Options(**options)


def test_a_graded_board_has_its_own_records_and_travels_in_a_code():
    game = opened(Options.from_flags({"preset": "expert", "difficulty": "hard"}), Cell(3, 3), 9)
    shared = game_from_code(code_of(game))
    shared.apply(Open(shared.start_cell))
    assert (shared.board, shared.options.preset_key) == (game.board, "expert-hard")
    assert "difficulty" not in Options().to_data()


@pytest.mark.parametrize(
    ("difficulty", "checksum"), [("easy", 0x84004068), ("medium", 0x831BD7FB), ("hard", 0x09F32278)]
)
def test_a_shared_seed_keeps_its_graded_board(difficulty, checksum):
    options = Options(preset="expert", difficulty=difficulty)
    assert zlib.crc32(str(opened(options, Cell(3, 3), 2024).board).encode()) == checksum


@pytest.mark.parametrize(
    ("rows", "zini"), [("... ...", 1), ("*.*.*", 2), ("... .*. ...", 5), (".*. *.* .*.", 5)]
)
def test_zini_of_small_boards(rows, zini):
    assert game_on(rows).facts()["zini"] == zini


def test_board_figures_agree_with_ms_toollib():
    for seed in range(20):
        board = opened(Options("classic", "expert"), Cell(0, 0), seed).board
        numbers = [-1 if number == 9 else number for number in board.numbers]
        rows = [numbers[start : start + 30] for start in range(0, 480, 30)]
        assert (board.bbbv, len(board.openings), board.zini) == (
            ms_toollib.cal_bbbv(rows),
            ms_toollib.cal_op(rows),
            ms_toollib.cal_zini(rows),
        )
