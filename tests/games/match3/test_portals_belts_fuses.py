"""Portals, belts and fuses: their rules, their faults in a file, and what the bots make of them."""

import re

import pytest

from gridcade.core.errors import FormatError
from gridcade.core.recording import Outcome
from gridcade.core.work import finish
from gridcade.games.match3 import (
    Burned,
    Cleared,
    Conveyed,
    Fell,
    Form,
    FreeSwap,
    Hammer,
    Match3,
    MoreMoves,
    hint,
)
from gridcade.games.match3.bots import expert_hint
from gridcade.games.match3.grid_text import fits
from gridcade.games.match3.level_checks import drawn_flaws
from gridcade.games.match3.level_file import TomlTable, level_from, read_level
from tests.games.match3.boards import (
    cell,
    cells,
    engine_for,
    game_on,
    level_text,
    only,
    picture,
    swap,
)
from tests.games.match3.test_coach import SEVEN_KINDS, two_ways
from tests.games.match3.test_judge import BLUES, REDS, judged

#: The belt brings a third yellow to the last column, unless the blues' swap has shifted the others.
BELT = two_ways(f2="Y", e2="W", d3="Y<", e3="G<", f3="W<")
CLOSER = "Brings a cupcake closer to an exit"


def path(names):
    return tuple(map(cell, names.split()))


# Portals


def test_pieces_fall_on_through_a_portal_and_none_enters_at_its_outlet():
    engine = engine_for("RxB/Yx_/Gx_", a3="a", c1="a")
    last_id = engine.board.last_id
    paths = {fall.path for fall in engine.fall().falls if not fall.is_new}
    assert picture(engine, last_id) == "nxY/nxG/RxB"
    assert paths == {path("c1 c3"), path("a3 c1 c2"), path("a2 a3 c1"), path("a1 a3")}


def test_a_new_piece_may_pass_two_portals_in_one_fall():
    engine = engine_for("_x_x_/_x_x_", a2="a", c1="a", c2="b", e1="b")
    assert engine.fall().falls[0].path[1:] == path("a2 c1 c2 e1 e2")


def test_no_piece_slides_back_to_before_a_portal_and_so_round_for_ever():
    engine = engine_for("#R/__/__", a3="a", b1="a")
    assert len(list(engine.settle())) == 1
    assert picture(engine, 99) == "#_/__/_R"


def test_an_item_reaches_an_exit_by_way_of_a_portal():
    game = game_on(". . . x . a ./. . . x . . ./. Ia . x . E .", "items = 1")
    while not game.is_over:
        game.apply(Hammer(cell("f3")))
    assert game.won


# Belts


def test_an_open_belt_takes_its_last_piece_round_to_its_first_cell():
    engine = engine_for("RYGB/....", a1=">", b1=">", c1=">")
    assert [ride.target for ride in engine.convey().rides] == list(path("b1 c1 a1"))
    assert picture(engine, 99).startswith("GRYB")


def test_a_loop_turns():
    engine = engine_for("RY/BG", a1=">", b1="v", b2="<", a2="^")
    engine.convey()
    assert picture(engine, 99) == "BR/GY"


def test_the_belt_moves_after_the_move_and_what_it_lines_up_clears():
    game = game_on(BELT, head=SEVEN_KINDS)
    events = game.apply(swap(REDS))
    after_ride = events[events.index(only(events, Conveyed)[0]) :]
    assert cells("f1 f2 f3") <= only(after_ride, Cleared)[0].cells_matched


# Fuses


def test_a_fuse_burns_with_each_move_and_not_with_a_booster():
    game = game_on(two_ways(a5="PF3", b5="YF"), head=SEVEN_KINDS + "\nfuse = 8")
    game.apply(Hammer(cell("e1")))
    game.apply(FreeSwap(swap("a5>b5")))
    assert game.board.fuse_cells == {cell("b5"): 3, cell("a5"): 8}
    assert len(only(game.apply(game.legal_actions()[0]), Burned)) == 1
    assert sorted(game.board.fuses.values()) == [2, 7]


def test_a_fuse_that_burns_out_loses_the_level_and_more_moves_lengthen_it():
    game = game_on(two_ways(a5="PF1"), head=SEVEN_KINDS)
    game.apply(swap(REDS))
    assert (game.outcome, game.moves_left, game.burnt_out) == (Outcome.LOST, 9, cells("a5"))
    game.apply(MoreMoves())
    assert (game.is_over, game.moves_left, game.board.fuse_cells) == (False, 14, {cell("a5"): 5})


def test_the_move_that_meets_the_goals_wins_though_a_fuse_is_on_its_last():
    game = game_on(two_ways(a5="PF1"), "red = 3", SEVEN_KINDS)
    game.apply(swap(REDS))
    assert (game.won, game.burnt_out) == (True, set())


@pytest.mark.parametrize(("needed", "new"), [(1, 0), (2, 1)])
def test_while_the_goal_needs_more_a_whole_fuse_drops_in_for_each_put_out(needed, new):
    game = game_on(two_ways(a2="RF1"), f"fuses = {needed}\nblue = 50", SEVEN_KINDS + "\nfuse = 6")
    falls = [fall for event in only(game.apply(swap(REDS)), Fell) for fall in event.falls]
    assert sum(fall.piece.form is Form.FUSE for fall in falls) == new
    assert (game.goals[0].done, list(game.board.fuses.values())) == (1, [6] * new)


def test_a_saved_fuse_without_its_count_is_refused():
    snapshot = game_on(two_ways(a5="PF"), head=SEVEN_KINDS).snapshot()
    snapshot["state"]["fuses"] = []
    with pytest.raises(FormatError, match="fuse has no count"):
        Match3.restore(snapshot)


# Faults


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("..../..../a...", "Line 5: The portal in cell 0,2 needs exactly one other end"),
        (".aa./..../a...", "exactly one other end"),
        ("...a/a.../....", "Line 4: The portal in cell 0,1 must be where falling pieces stop"),
        (
            "..../...a/a...",
            "Line 4: The portal must let pieces out where new ones enter, not in 3,1",
        ),
        ("a.../..../a...", "leads in a circle"),
        ("ba../..../ab..", "leads in a circle"),
        ("..../>><./....", "Line 4: Two belts run into cell 1,1"),
        ("..../.>../....", "The belt in cell 1,1 needs a second cell"),
        (". . ./> >L ./. . .", "“>L” cannot share cell 1,1"),
        (". . ./. F0 ./. . .", "The fuse in cell 1,1 must count from 1 to 99 moves"),
        (". . ./. F100 ./. . .", "from 1 to 99"),
        (". . ./. 2F ./. . .", "“2F” cannot share"),
    ],
)
def test_a_fault_in_the_grid_is_named(grid, cause):
    with pytest.raises(FormatError, match=re.escape(cause)):
        read_level(level_text(grid))


def test_a_fault_in_the_keys_is_named():
    for grid in ("..../.>>./....", "..../.F../...."):
        with pytest.raises(FormatError, match=r"Line 1: Belts and fuses go by moves"):
            read_level(level_text(grid, head="seconds = 60"))
    with pytest.raises(FormatError, match=r"the grid has no fuse"):
        read_level(level_text("..../..../....", "fuses = 2"))


def test_an_editor_can_read_a_half_drawn_level_and_mark_its_faults():
    level = level_from(TomlTable.parse(level_text("...a/a..b/>><.")))
    marked = [set(flaw.cells) for flaw in drawn_flaws(level)]
    assert marked == [cells("a2 d1"), cells("d2"), cells("a3 b3 c3")]
    assert [fits(each) for each in ("x", ">jRF9", "S>", "ab")] == [True, True, False, False]


# The coach, the expert and the judge


@pytest.mark.parametrize(
    ("grid", "goal", "move", "reason"),
    [
        (two_ways(a2="RF1"), "blue = 20", REDS, "Puts out a fuse"),
        (two_ways(a2="RF9", d5="BF1"), "red = 20", BLUES, "Puts out a fuse"),
        (BELT, "yellow = 20", REDS, "Lets the belt make a match"),
        (two_ways(c5="Ia", a1="Ga", a5="PE"), "items = 1", REDS, CLOSER),
    ],
)
def test_both_advisers_see_what_is_coming(grid, goal, move, reason):
    seen = game_on(grid, goal, SEVEN_KINDS).observe()
    for advice in (hint(seen), finish(expert_hint(seen))):
        assert (advice.swap, str(advice.reason)) == (swap(move), reason)


def test_leaving_a_fuse_to_burn_out_is_a_blunder():
    moment = judged(game_on(two_ways(a2="RF1"), "blue = 20", SEVEN_KINDS), swap(BLUES))
    assert (moment.verdict, moment.kind) == ("blunder", "missed-fuse")
    assert str(moment.reason) == "The better swap puts out a fuse that is on its last move."
