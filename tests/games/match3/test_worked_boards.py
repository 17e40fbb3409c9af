"""Nineteen small boards that pin the rules down, and the cases around them."""

import pytest

from gridcade.games.match3 import Blocker, Colour, Form
from gridcade.games.match3.events import RemovalCause, Shape
from gridcade.games.match3.grid import Gravity
from tests.games.match3.boards import cell, cells, engine_for, first_step, picture, swap

ROW, COLUMN, BOMB, PRISM = Form.ROW_LINE, Form.COLUMN_LINE, Form.BOMB, Form.PRISM
JELLY, LOCK, CRATE = Blocker.JELLY, Blocker.LOCK, Blocker.CRATE
ALL_BUT_CORNERS = "b1 c1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4 b5 c5 d5"
NINE_BY_NINE = "/".join(["." * 9] * 4 + ["...RG...."] + ["." * 9] * 4)

# fmt: off
CLEARS = {
    "1 three": ("..R/RR./...", {}, "c1>c2", "a2 b2 c2", {}, {}),
    "3 four across, on jelly":
        ("..R./RR.R/....", {"c2": "j"}, "c1>c2", "a2 b2 d2", {"c2": COLUMN}, {"c2": JELLY}),
    "4 four down": (".R./R../.R./.R.", {}, "a2>b2", "b1 b3 b4", {"b2": ROW}, {}),
    "5 L": ("R../R../.RR/R..", {}, "a4>a3", "a1 a2 b3 c3", {"a3": BOMB}, {}),
    "6 crossing beats four":
        ("..R./..R./RR.R/..R.", {}, "c4>c3", "c1 c2 a3 b3 d3", {"c3": BOMB}, {}),
    "7 five beats crossing":
        ("..R../..R../RR.RR/..R..", {}, "c4>c3", "c1 c2 a3 b3 d3 e3", {"c3": PRISM}, {}),
    "8 both pieces match":
        ("RRG./GGRG/....", {}, "c2>c1", "a1 b1 c1 a2 b2 d2", {"c2": COLUMN}, {}),
    "9 Line sets off Bomb":
        ("...../..R../RR..G/...../.....", {"a3": "-", "e3": "@"}, "c2>c3",
         "e1 d2 e2 a3 b3 c3 d3 e3 d4 e4 e5", {}, {}),
    "10 newborn survives":
        ("..R../RR.R./.....", {"a2": "-"}, "c1>c2", "a2 b2 d2 e2", {"c2": COLUMN}, {}),
    "11 Line + Line":
        ("..../.RG./..../....", {"b2": "-", "c2": "-"}, "b2>c2", "c1 a2 b2 c2 d2 c3 c4", {}, {}),
    "12 Line + Bomb":
        ("...../...../.RG../...../.....", {"b3": "-", "c3": "@"}, "b3>c3", ALL_BUT_CORNERS, {}, {}),
    "13 Prism + plain": ("*R.G/..R./R..G", {}, "a1>b1", "a1 b1 c2 a3", {}, {}),
    "14 Prism caught in a blast":
        ("RRG*/GBRB/BGGY", {"a1": "-"}, "c2>c1", "a1 b1 c1 d1 a2 c2 b3 c3", {}, {}),
    "15 lock and crates":
        ("..R./RR.#/#...", {"a2": "L"}, "c1>c2", "b2 c2", {}, {"a2": LOCK, "d2": CRATE}),
    "a lock shields its jelly":
        ("..R/RR./...", {"a2": "Lj", "b2": "J"}, "c1>c2", "b2 c2", {}, {"a2": LOCK, "b2": JELLY}),
    "a locked special only comes free":
        ("..R./RR../....", {"a2": "L-"}, "c1>c2", "b2 c2", {}, {"a2": LOCK}),
    "a blast crosses holes and crates, and spares items and the crates beside it":
        ("..R..../RR.x#I./......#", {"a2": "-"}, "c1>c2", "a2 b2 c2 g2", {}, {"e2": CRATE}),
    "a piece taken by a Prism breaks the crate beside it":
        ("*R../..../#R..", {}, "a1>b1", "a1 b1 b3", {}, {"a3": CRATE}),
    "a Prism in a blast breaks a tie by colour order":
        ("RRB*/GYRY/PGOW", {"a1": "-"}, "c2>c1", "a1 b1 c1 d1 b2 d2", {}, {}),
}
# fmt: on


def made_by(step):
    return {placed.cell: placed.piece.form for placed in step.made}


@pytest.mark.parametrize("name", CLEARS)
def test_the_first_step_of_a_swap(name):
    board, extras, move, cleared, made, damage = CLEARS[name]
    legal = engine_for(board, **extras).board.swaps()
    assert swap(move) in legal or swap(move).reversed() in legal
    step = first_step(board, move, **extras)
    assert {removal.cell for removal in step.removed} - set(made_by(step)) == cells(cleared)
    assert made_by(step) == {cell(at): form for at, form in made.items()}
    assert {hit.cell: hit.blocker for hit in step.damage} == {
        cell(at): blocker for at, blocker in damage.items()
    }


@pytest.mark.parametrize(
    ("board", "extras"),
    [
        pytest.param("R../.R./...", {}, id="2 no run"),
        pytest.param("..R/RR./...", {"c1": "L"}, id="a locked piece"),
        pytest.param("..R/RR./...", {"c2": "L"}, id="onto a locked piece"),
        pytest.param("..R/RR_/...", {}, id="into a gap"),
        pytest.param("...R/RxR./....", {}, id="across a hole"),
        pytest.param("..RR/..../R...", {}, id="round the edge"),
        pytest.param("*I/#x", {}, id="Prism and item"),
        pytest.param("RG/..", {"a1": "@"}, id="Bomb and plain"),
    ],
)
def test_a_board_with_no_legal_swap(board, extras):
    assert engine_for(board, **extras).board.swaps() == ()


@pytest.mark.parametrize(
    ("before", "extras", "after"),
    [
        pytest.param("RG/x_/_B", {}, "nn/xG/RB", id="16 through a hole"),
        pytest.param("RGB/Y#P/G_R", {}, "nGB/R#P/GYR", id="17 slide under a crate"),
        pytest.param("RGB/###/Y_P", {}, "RGB/###/Y_P", id="18 sealed cell"),
        pytest.param("RI/G_", {"b2": "E"}, "Rn/Gn", id="19 item leaves"),
        pytest.param("RGB/YOP/G_R", {"b2": "L", "a2": "L"}, "RGn/YOB/GPR", id="from the right"),
    ],
)
def test_falling(before, extras, after):
    engine = engine_for(before, **extras)
    last_old_id = engine.board.last_id
    while engine.fall() and engine.collect_items():
        pass
    assert picture(engine, last_old_id) == after


@pytest.mark.parametrize(
    ("gravity", "after", "entry"),
    [
        (Gravity.DOWN, "RnB/YGP/GOR", (1, -1)),
        (Gravity.UP, "RGB/YOP/GnR", (1, 3)),
        (Gravity.LEFT, "RGB/YPn/GOR", (3, 1)),
        (Gravity.RIGHT, "RGB/nYP/GOR", (-1, 1)),
    ],
)
def test_new_pieces_enter_from_beyond_the_far_edge(gravity, after, entry):
    engine = engine_for("RGB/Y_P/GOR", gravity)
    moved, new = engine.fall().falls
    assert picture(engine, last_old_id=9) == after
    assert (new.is_new, new.path, moved.path[-1]) == (True, (entry, moved.path[0]), (1, 1))


def test_a_slide_is_part_of_one_path():
    fell = engine_for("RGB/Y#P/G_R/B_G").fall()
    paths = {fall.piece.colour: fall.path for fall in fell.falls if not fall.is_new}
    assert paths[Colour.RED] == (cell("a1"), cell("a2"), cell("b3"))
    assert len({fall.piece.id for fall in fell.falls}) == len(fell.falls)


def test_two_bombs_clear_41_cells_around_the_target():
    step = first_step(NINE_BY_NINE, "d5>e5", d5="@", e5="@")
    assert [(blast.shape, blast.origin) for blast in step.blasts] == [(Shape.BIG_BOMB, cell("e5"))]
    assert len(step.removed) == 41


def test_prism_and_line_make_lines_in_alternating_directions():
    step = first_step("*R.../...R./...../.R...", "a1>b1", b1="|")
    assert [(blast.shape, blast.origin) for blast in step.blasts] == [
        (Shape.PRISM_LINES, cell("b1")),
        (Shape.ROW, cell("d2")),
        (Shape.COLUMN, cell("b4")),
    ]
    assert step.blasts[0].delay_ms < step.blasts[1].delay_ms < step.duration_ms


def test_prism_and_bomb_make_bombs():
    step = first_step("*R.../...../...../....R", "b1>a1", b1="@")
    assert [blast.shape for blast in step.blasts] == [Shape.PRISM_BOMBS, Shape.BOMB]
    assert {one.cell for one in step.removed} == cells("a1 b1 e2 d3 e3 c4 d4 e4")


def test_two_prisms_hit_every_cell_once():
    step = first_step("**./.#./...", "a1>b1", b2="3", a3="J", c3="L")
    assert len(step.removed) == 7
    assert {hit.blocker: hit.layers_left for hit in step.damage} == {CRATE: 2, JELLY: 1, LOCK: 0}


def test_a_crate_loses_one_layer_a_step_however_much_hits_it():
    step = first_step("R#./R../.RR/R..", "a4>a3", b1="3", a1="-")
    assert [hit.layers_left for hit in step.damage] == [2]


@pytest.mark.parametrize(
    ("board", "extras", "made"),
    [
        ("RRRR/....", {}, {"b1": COLUMN}),
        ("R./R./R./R.", {}, {"a3": ROW}),
        ("RRRRR", {}, {"c1": PRISM}),
        ("RRR/..R/..R", {}, {"c1": BOMB}),
        ("RRRR/....", {"b1": "L"}, {"a1": COLUMN}),
        ("RRRR", dict.fromkeys(["a1", "b1", "c1", "d1"], "L"), {}),
        ("RRR../..RRR", {}, {}),
    ],
)
def test_where_a_cascade_leaves_its_special(board, extras, made):
    step = engine_for(board, **extras).clear(2)
    assert made_by(step) == {cell(at): form for at, form in made.items()}


@pytest.mark.parametrize(("board", "points"), [("RRR", 60), ("RRRR", 120), ("RRRRR", 200)])
def test_a_match_scores_by_its_size_times_its_place_in_the_cascade(board, points):
    assert [engine_for(board).clear(cascade).points for cascade in (1, 3)] == [points, 3 * points]


def test_each_removal_names_its_cause_and_points():
    step = first_step("..R../RR...", "c1>c2", a2="-", b2="j")
    assert [(one.cause, one.points) for one in step.removed] == [
        *[(RemovalCause.MATCH, 20)] * 3,
        *[(RemovalCause.BLAST, 60)] * 2,
    ]
    assert step.points == 60 + 120 + 1000
