"""The library as it is used at a prompt or in a notebook."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gridcade.games import GAME_IDS, FormatError, IllegalActionError, chomp, load_kit, match3
from gridcade.games.chomp.catalogue import MAZE_NAMES, designed_maze
from gridcade.games.match3.campaign import LEVEL_COUNT
from gridcade.games.mines import Cell, Mines, Options, Tile
from tests.sample_games import played

MODES = [(each, mode) for each in GAME_IDS for mode in load_kit(each).game_type.options_type.MODES]


def labels_of(shown):
    return [text.text for text in ElementTree.fromstring(shown._repr_svg_()).findall("{*}text")]


@pytest.mark.parametrize(("game_id", "mode"), MODES)
def test_a_move_may_be_given_as_its_text(game_id, mode):
    game = played(game_id, turns=2, mode=mode)
    twin, action = game.copy(), game.legal_actions()[0]
    typed = f" {str(action).upper().replace(',', ', ')} "
    assert game.is_legal(typed)
    assert (game.apply(typed), game.snapshot()) == (twin.apply(action), twin.snapshot())
    with pytest.raises(IllegalActionError, match="e4"):
        game.apply("e4")
    assert (game.is_legal("e4"), game.snapshot()) == (False, twin.snapshot())


@pytest.mark.parametrize(("game_id", "mode"), MODES)
def test_a_game_prints_and_draws_with_its_rows_numbered(game_id, mode):
    game = played(game_id, turns=2, mode=mode)
    rows = str(game).split("\n")
    assert len(rows) >= 7
    assert {str(y) for y in range(len(rows))} <= set(labels_of(game))


def test_what_prints_is_what_the_player_sees():
    game = Mines(Options(preset="beginner"), seed=7)
    game.apply("open 4,4")
    seen, rows = game.observe(), str(game).split()
    assert {rows[y][x] for x, y in game.board.mine_cells} == {"#"}
    assert (seen.tile(Cell(4, 4)), rows[4][4]) == (Tile.ZERO, "0")
    chase = chomp.Chomp(chomp.Options(maze_text="########\n#1 .Po.#\n########"))
    assert str(chase).split("\n")[1] == "#1 .Po.#"


@pytest.mark.parametrize("number", range(1, LEVEL_COUNT + 1))
def test_a_level_that_is_written_reads_back_the_same(number):
    level = match3.Match3(match3.Options(level=number)).level
    assert match3.read_level(match3.write_level(level)) == level


def test_a_changed_level_plays_and_its_name_stays_text():
    level = replace(match3.Match3(match3.Options(level=1)).level, moves=7, name='"""\\ 甜 🍬')
    game = match3.Match3(match3.Options(level_text=match3.write_level(level)))
    assert (game.observe().moves_left, game.level.name) == (7, level.name)


@pytest.mark.parametrize("name", MAZE_NAMES)
def test_a_maze_that_is_written_reads_back_the_same(name):
    maze = designed_maze(name)
    assert chomp.read_maze(chomp.write_maze(maze)) == maze
    assert chomp.read_maze(chomp.write_maze(maze, as_lay=True)).walls == maze.walls


@pytest.mark.parametrize("read", [match3.read_level, chomp.read_maze])
def test_a_reader_refuses_other_text(read):
    with pytest.raises(FormatError):
        read("Dear diary")
