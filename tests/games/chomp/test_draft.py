"""The maze editor's brushes, and what it says of a maze."""

import pytest

from gridcade.core.draft import Mark
from gridcade.core.work import finish
from gridcade.games import FormatError
from gridcade.games.chomp import Chomp
from gridcade.games.chomp.catalogue import MAZE_NAMES, designed_maze
from gridcade.games.chomp.draft import FRUIT, HOUSE, NO_UP, MazeDraft
from gridcade.games.chomp.maze_text import format_maze
from gridcade.games.creations import options_for
from gridcade.games.proofs import bot_game
from tests.drafts import drawn, first_report, marked, reports, said


def maze(*rows):
    return MazeDraft.from_text("\n".join(rows))


@pytest.mark.parametrize("name", MAZE_NAMES)
def test_a_designed_maze_opens_whole_and_has_nothing_wrong(name):
    ours = designed_maze(name)
    draft = MazeDraft.from_text(format_maze(ours))
    kept = ("rows", "wall_colour", "dot_colour", "corners", "fruit")
    assert [getattr(draft.maze, each) for each in kept] == [getattr(ours, each) for each in kept]
    assert set(draft.maze.no_up) == set(ours.no_up)
    assert said(first_report(draft)) == "The autopilot is trying it."


def test_what_is_marked_as_out_of_reach_is_what_the_game_leaves_out():
    draft = maze("#########", "#P..#.o.#", "#.#######", "..#.-.#G#", "#########")
    draft = draft.painted(FRUIT, [(3, 3)])
    report, game = first_report(draft), Chomp(options_for("chomp", draft.text()))
    food, ghost, fruit, opening, _trying = (set(each.cells) for each in report.findings)
    assert food == {*draft.find("."), *draft.find("o")} - game.dots - game.pellets
    assert (len(food), ghost, fruit, opening) == (5, {(7, 3)}, {(3, 3)}, {(0, 3)})
    tidied = report.offer.draft
    assert set(tidied.find(".")) == game.dots
    assert not tidied.find("o")


def test_a_house_is_no_fault_and_a_tunnel_may_be_the_only_way():
    draft = maze("#########", "~P#.-1#.~", "#.#.#####", "#...#####", "#########")
    assert not marked(first_report(draft), Mark.WARNING)
    assert set(first_report(draft).shaded) == {(5, 1)}


@pytest.mark.parametrize(
    ("row", "cells", "words"),
    [
        ("#...#", set(), "no start"),
        ("#P.P#", {(1, 1), (3, 1)}, "2 starts"),
        ("#P#.#", {(3, 1)}, "Walls keep"),
    ],
)
def test_faults_are_the_games_own_and_name_their_tiles(row, cells, words):
    (report,) = reports(maze("#####", row, "#####"))
    assert (marked(report), words in said(report)) == (cells, True)


def test_the_autopilots_game_is_told_as_it_was_played():
    draft = maze("#########", "#P.....o#", "#.#####.#", "#......1#", "#########")
    report = reports(draft)[-1]
    options = options_for("chomp", draft.text())
    game = finish(bot_game("chomp", options, report.win.seed, report.win.bot))
    assert game.won
    assert f"cleared it in {game.time_ms // 1000} s. Lives left: {game.lives}." in said(report)


def test_a_maze_that_beats_the_autopilot_is_not_proven():
    report = reports(maze("#########", "#P.1....#", "#########"))[-1]
    assert (report.win, "Clear it yourself" in said(report)) == (None, True)


def test_a_tunnel_opens_both_ends_and_a_resize_keeps_the_frame():
    draft = MazeDraft.blank().resized(5, 5).painted("~", [(0, 2)]).painted("P", [(1, 1)])
    assert drawn(draft.resized(7, 6)) == [
        *("#######", "#P....#", "~...~~~"),
        *("#.....#", "#.....#", "#######"),
    ]


def test_a_house_and_its_ghosts_are_set_down_whole_inside_the_frame():
    draft = MazeDraft.blank().resized(9, 7).painted("2", [(1, 5)]).painted(HOUSE, [(0, 0)])
    assert drawn(draft)[1:6] == ["#...1...#", "####-####", "##3 2 4##", "#########", "# ......#"]
    with pytest.raises(FormatError, match="too small"):
        draft.resized(8, 7).painted(HOUSE, [(4, 3)])


def test_marks_stay_with_their_tile_until_a_wall_takes_it():
    draft = maze("#####", "#P..#", "#####").painted(NO_UP, [(2, 1)]).painted(FRUIT, [(3, 1)])
    moved = draft.painted(FRUIT, [(2, 1)]).painted("o", [(2, 1)]).maze
    assert (moved.rows[1], moved.no_up, moved.fruit) == ("#Po.#", ((2, 1),), (2, 1))
    assert draft.painted("#", [(2, 1), (3, 1)]) == maze("#####", "#P###", "#####")


def test_more_ghosts_than_a_maze_takes_are_refused():
    with pytest.raises(FormatError, match="64 ghosts"):
        MazeDraft.blank().painted("G", MazeDraft.blank().area_round((1, 1)))
