"""Students compute their moves with NumPy. The games come out as with Python's integers."""

import numpy as np
import pytest

from gridcade.games import IllegalActionError, OptionError, chomp, match3, mines
from gridcade.simulation import simulate


def play_mines(number):
    game = mines.Mines(mines.Options(width=number(30), height=number(16)), number(7))
    game.apply(mines.Mark(mines.Cell(number(0), number(15))))
    game.apply(mines.Open((number(29), number(15))))
    assert game.observe().tile(mines.Cell(number(29), number(15))) is mines.Tile.ZERO
    return game


def play_match3(number):
    game = match3.Match3(match3.Options(level=number(4)), number(7))
    game.apply(match3.Swap(*(match3.Cell(*map(number, cell)) for cell in game.legal_actions()[0])))
    return game


def play_chomp(number):
    game = chomp.Chomp(chomp.Options(maze="random", level=number(2)), number(7))
    game.apply(chomp.Steer(number(3)))
    return game


@pytest.mark.parametrize("number", [np.int64, np.uint8])
@pytest.mark.parametrize("play", [play_mines, play_match3, play_chomp])
def test_in_options_seeds_actions_and_time(play, number):
    theirs, ours = play(number), play(int)
    for _ in range(15):
        assert theirs.advance(number(200)) == ours.advance(200)
    assert theirs.snapshot() == ours.snapshot()
    assert theirs.record().to_bytes() == ours.record().to_bytes()


def test_as_the_seeds_of_a_simulation():
    theirs, ours = (simulate("mines", seeds=s, bot="random") for s in (np.arange(3), range(3)))
    assert theirs.results == ours.results


@pytest.mark.parametrize("value", [1.0, True, "1"])
def test_nothing_else_passes_for_a_whole_number(value):
    with pytest.raises(OptionError, match="no value for level"):
        match3.Options(level=value)
    with pytest.raises(IllegalActionError, match="no cell"):
        mines.Mines().apply(mines.Open((value, 0)))
