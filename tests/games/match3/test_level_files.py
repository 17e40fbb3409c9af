"""Reading level files, and what is said of a faulty one."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.errors import FormatError
from gridcade.games.match3 import Aim, Blocker, Colour, Form, Goal, Match3
from gridcade.games.match3.formats import read_level_file
from gridcade.games.match3.grid_text import SYMBOLS
from gridcade.games.match3.level_file import read_level
from tests.games.match3.boards import cell, cells, level_text

GUIDE = (Path(__file__).parents[3] / "docs" / "levels.md").read_text(encoding="utf-8")
GOOD = '''name = "Pond"
name_zh = "池塘"
kinds = 5
moves = 12
stars = [8000, 12000]
grid = """
x  .  I  .  x
.  R@ .  Lj .
.  .  J  .  .
.  .  .  .  .
2  S  E  .  .
"""

[goals]
jelly = "all"
items = 2
blue = 10
'''


def test_a_level_is_read_as_drawn():
    level = read_level(GOOD)
    board = level.board
    assert (level.name_in("en"), level.name_in("zh"), level.moves) == ("Pond", "池塘", 12)
    assert level.goals == (
        Goal(Aim.JELLY, 2),
        Goal(Aim.ITEMS, 2),
        Goal(Aim.COLLECT, 10, Colour.BLUE),
    )
    assert (len(board.cells), board.exits) == (23, cells("c5"))
    assert board.pieces[cell("b2")][1:] == (Colour.RED, Form.BOMB)
    assert board.blockers == {
        Blocker.JELLY: {cell("d2"): 1, cell("c3"): 2},
        Blocker.LOCK: {cell("d2"): 1},
        Blocker.CRATE: {cell("a5"): 2},
        Blocker.SPREADER: {cell("b5"): 1},
    }


def test_a_grid_may_leave_out_the_spaces():
    spaced, packed = (
        read_level(level_text(grid)) for grid in (". j . ./x . . ./. . 1 .", ".j../x.../..1.")
    )
    assert spaced == packed


@pytest.mark.parametrize(
    "raw",
    [
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.replace("\n", "  \n\n").encode("gbk"),
        GOOD.replace("  ", "\t").encode("utf-16"),
        GOOD.replace("\n.", "\n    .").rstrip().encode(),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(raw):
    layout = read_level_file(raw)
    assert Match3(layout.options).level == read_level(GOOD)
    assert (layout.kind, layout.facts["goals"]) == ("level", {"jelly": 2, "items": 2, "blue": 10})


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("J  .  .", "J  ?  .", 9, "Unknown symbol “?” in cell 3,2"),
        ("J  .  .", "J  .", 9, "has 4 cells, but the first has 5"),
        ("R@", "R*", 8, "cannot share cell 1,1"),
        ("R@", "L2", 8, "cannot share"),
        ("R@", "xj", 8, "cannot share"),
        ("R@", "W", 8, "needs “kinds = 7”"),
        (".  .  .  .  .", ".  G  G  G  .", 10, "cell 1,3 already match"),
        (".  .  .  .  .", ".  .  E  .  .", 10, "exit in cell 2,3"),
        ("S  E", "S  .", 7, "item in cell 2,0 has no way out"),
        ("S  E", "S  IE", 11, "starts on an exit"),
        ("I", ".", 16, "cannot be met: the grid has no item"),
        ('jelly = "all"', "jelly = 3", 15, "cannot be met: the grid has 2"),
        ('jelly = "all"', 'jelly = "some"', 15, "must be one of: all"),
        ("blue", "orange", 17, "cannot be met: that colour needs “kinds = 6”"),
        ("blue", "pink", 17, "Unknown key “pink”"),
        ("blue = 10", "blue = 0", 17, "from 1 to 999"),
        ("blue = 10", "moves = 10", 17, "Unknown key “moves”"),
        ("moves = 12", "moves = 12.5", 4, "whole number"),
        ("moves = 12", "moves = true", 4, "whole number"),
        ("moves = 12", "moves = twelve", 4, "not valid TOML"),
        ("moves = 12", "moves = 12\nseconds = 30", 5, "not both"),
        ("kinds = 5", "kinds = 8", 3, "from 4 to 7"),
        ("kinds = 5", "{kinds} = 5", 3, "not valid TOML"),
        ("kinds = 5", '"{kinds}" = 5', 3, "Unknown key “{kinds}”"),
        ("kinds = 5", 'gravity = "in"', 3, "down, up, left, right"),
        ("kinds = 5", "hard = 1", 3, "true or false"),
        ('"Pond"', "7", 1, "text in quotes"),
        ("[8000, 12000]", "[12000, 8000]", 5, "two and for three stars"),
    ],
)
def test_a_fault_is_given_its_line_and_cause(old, new, line, cause):
    with pytest.raises(FormatError, match=rf"^Line {line}: .*{re.escape(cause)}"):
        read_level(GOOD.replace(old, new))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Match-3 level"),
        ('[project]\nname = "x"', "not a Match-3 level"),
        (GOOD.replace("moves = 12", ""), "needs a limit"),
        (GOOD.partition("[goals]")[0], "needs a goal"),
        ('moves = 5\n[goals]\nred = 5\ngrid = "..."', "Line 4: Move “grid” above"),
        (level_text("../../.."), "Line 2: The grid is 2 by 3"),
        (level_text("/".join(["." * 13] * 3)), "13 by 3"),
        (level_text(".x./x.x/.x."), "no room for a first move"),
        (level_text("xxx/xxx/xxx"), "no room for a first move"),
        (
            level_text("..I.x./....x./....xE", "items = 1"),
            "Line 3: The item in cell 2,0 has no way",
        ),
        (level_text("..../..../....", "prisms = 1"), "Line 8: .* no 5 cells in a line"),
        (level_text("..../..../....", 'crates = "all"'), "the grid has 0"),
        (level_text("..../..../....").replace("[goals]\nscore", "goals"), "as a table"),
        (GOOD + "#" * 20_000, "longer than the limit"),
        ("a = " + "[\n" * 9000, "not valid TOML"),
        ("\n" + "a." * 9000 + "a = 1", "Line 2: It is longer than 1000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_playable_level_is_refused(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_level_file(text.encode())


@settings(max_examples=300)
@given(
    st.integers(0, len(GOOD)),
    st.integers(0, 12),
    st.text(max_size=4) | st.sampled_from([*SYMBOLS, "\n", '"', "[", "\\n", "[goals]\n", "-1"]),
)
def test_an_edited_file_plays_or_is_refused_cleanly(at, cut, inserted):
    raw = (GOOD[:at] + inserted + GOOD[at + cut :]).encode(errors="replace")
    with suppress(FormatError):
        game = Match3(read_level_file(raw).options)
        assert game.apply(game.legal_actions()[0])


@given(st.binary(max_size=200))
def test_junk_is_refused(raw):
    with pytest.raises(FormatError):
        read_level_file(raw)


def test_the_guide_has_a_level_that_plays_and_explains_every_symbol():
    (example,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    assert Match3(read_level_file(example.encode()).options).legal_actions()
    assert [symbol for symbol in SYMBOLS if f"`{symbol}`" not in GUIDE.replace("\\|", "|")] == []
