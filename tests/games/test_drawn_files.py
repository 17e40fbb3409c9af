"""Mine fields, positions and mazes as people type them, and telling them apart in a .txt."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.errors import FormatError
from gridcade.games.documents import describe, read_document, write_document
from gridcade.games.match3.campaign import level_text

BOARD = "*...\n....\n..*."
POSITION = "F100\n#111\n####"
MAZE = "#########\n#P..#..G#\n#.#...#o#\n#########"
LAY = MAZE.replace("#", "%")


def read(text, name="a.txt"):
    return read_document(name, text.encode())


def apart(text, separator):
    return "\n".join(map(separator.join, text.split("\n")))


def full_width(text):
    wide = {code: code + 0xFEE0 for code in range(33, 127)} | {ord("."): "。", ord(" "): "\u3000"}
    return text.translate(wide)


SAVED = {
    "title": lambda text: f"My first one\n{text}",
    "title and footer": lambda text: f"Level #1: 100% easy\n\n{text}\n\n# made by Ann, 50% done",
    "Chinese title": lambda text: f"第1关\n{text}\n作者：小明",
    "framed title": lambda text: f"=== Map 1 ===\n-------------\n{text}",
    "size": lambda text: f"{len(text.split()[0])} {len(text.split())}\n{text}",
    "size, height first": lambda text: f"{len(text.split())}x{len(text.split()[0])}\nEasy\n{text}",
    "spaces": lambda text: apart(text, " "),
    "commas": lambda text: apart(text, ","),
    "semicolons": lambda text: apart(text, ";"),
    "tabs": lambda text: apart(text, "\t"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "one blank line": lambda text: text.replace("\n", "\n\n", 1),
    "indented": lambda text: "\t" + text.replace("\n", "  \n\t"),
    "full-width": full_width,
    "lower case": str.lower,
    "upper case": str.upper,
    "invisible marks": lambda text: text.replace("\n", "\u200b\n"),
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.txt", BOARD, "board"),
        ("a.csv", BOARD.replace("*", "1").replace(".", "0"), "board"),
        ("a.txt", POSITION, "position"),
        ("a.mine", POSITION, "position"),
        ("a.txt", MAZE, "maze"),
        ("a.txt", LAY, "maze"),
        ("a.maze", MAZE, "maze"),
        ("a.lay", LAY, "maze"),
    ],
    ids=range(8),
)
def test_a_drawing_reads_the_same_however_it_was_typed(name, text, kind, how):
    clean = read(text, name)
    assert (clean.kind, clean.warnings) == (kind, ())
    assert read(SAVED[how](text), name) == clean


@pytest.mark.parametrize(
    "text",
    [
        "1000\n0000\n0010",
        "*100\n1211\n01*1",
        "*1..\n1211\n.1*1",
        "4 3 2\n" + BOARD,
        "4 * 3\n" + BOARD,
        "1.0,0.0,0.0,0.0\n0.0,0.0,0.0,0.0\n0.00e+00 0.00e+00 1.00e+00 0.00e+00",
        "4,3\n" + apart(BOARD, ","),
        "[[1, 0, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 1, 0]]",
        '"*",".",".","."\n".",".",".","."\n".",".","*","."\n,,,',
        "*** Field ***\n#1\n2024-01-31\n" + BOARD,
        f"Notes\n*****\nThis one is easy.\n{BOARD}",
        f"3 4\n{BOARD}\n0 0",
    ],
)
def test_other_ways_to_draw_a_mine_field(text):
    assert read(text) == read(BOARD)


def test_a_size_line_is_told_from_a_row_that_looks_like_it():
    assert read("3 2 1\n1 0 0\n0 0 0").text == "*..\n..."
    assert read("3\n*..\n...\n...").text == "*..\n...\n..."
    assert read("2 1 1\n0 1 2\n# 0 1").text == "211\n012\n#01"
    assert read("2 3 2\n# # #\n# # #").text == "232\n###\n###"


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD}\n\n....\n.*..\n....",
        f"{BOARD}\n\n*....\n.....",
        f"{BOARD}\n----\n*...\n....",
        f"1\n{BOARD}\n2\n*...\n....",
        f"Field #1:\n{BOARD}\nField #2:\n*...\n....",
        f"3 4\n{BOARD}\n2 4\n*...\n....\n0 0",
        f"3 4\n{BOARD}\n\n*...\n....",
        f"{BOARD}\n\n{BOARD}".replace("\n", "\n\n"),
    ],
)
def test_two_boards_are_never_joined(text):
    layout = read(text)
    assert (layout.text, layout.facts["boards"]) == (BOARD, 2)
    assert str(*layout.warnings) == "The file holds 2 boards. This is the first."


@pytest.mark.parametrize("between", ["\n", "\n\n", "\nLevel 2\n", "\n\n# Level 2\n\n"])
@pytest.mark.parametrize("name", ["a.txt", "a.maze", "a.lay"])
def test_two_mazes_are_never_joined(name, between):
    layout = read(MAZE + between + MAZE.replace("o", "."), name)
    assert (layout.text, layout.facts["mazes"]) == (MAZE + "\n", 2)


@pytest.mark.parametrize(
    "text",
    [
        "M100\n.111\n....",
        "F1..\n#111\n####",
        "4x3x2\nF100\nH111\nHHHH\nGame created by a solver",
    ],
)
def test_other_ways_to_draw_a_position(text):
    assert read(text).text == POSITION


def test_in_a_position_a_sign_means_what_its_company_allows():
    assert read("1..\n...").text == "1##\n###"
    assert read("1?\n##").text == "1?\n##"
    gone_off = read("2x2x1\n1?\nHH", "a.mine")
    assert (gone_off.text, gone_off.facts["mines"]) == ("1!\n##", 1)


@pytest.mark.parametrize(
    "title",
    ["100%", "#1", "%%% Level 1 %%%", "# Maze 1#", "Go!", "P1", "...", "---------", "%% 迷宫 %%"],
)
@pytest.mark.parametrize(("name", "text"), [("a.maze", MAZE), ("a.lay", LAY)], ids=["maze", "lay"])
def test_a_title_or_footer_may_hold_a_mazes_symbols(name, text, title):
    assert read(f"{title}\n{text}\n{title}", name) == read(text, name)


def test_a_title_in_a_frame_of_walls_is_no_maze():
    assert read(f"############\n# My maze! #\n############\n\n{MAZE}") == read(MAZE)


@pytest.mark.parametrize("name", ["a.txt", "a.maze", "a.lay"])
@pytest.mark.parametrize("wall", "#%")
@pytest.mark.parametrize(
    ("row", "tidy"),
    [("  P #..  ", "_ P #.. _"), ("  P #..", "_ P #.. _"), ("  .P. #", "_ .P. # _")],
)
def test_a_tunnel_may_be_drawn_with_spaces(name, wall, row, tidy):
    layout = read(f"#########\n{row}\n#########".replace("#", wall), name)
    assert (layout.text.split("\n")[1], layout.facts["playable"]) == (tidy, True)


def test_a_row_indented_by_mistake_stays_in_its_place():
    assert read(LAY.replace("\n", "\n ", 1), "a.lay") == read(LAY, "a.lay")


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("a.lay", LAY.replace("o", "x"), "Line 3, column 8: 'x'"),
        ("a.lay", LAY.replace("%%%%%%%%%", "%%%EXIT%%", 1), "Line 1, column 4: 'E'"),
        ("a.txt", MAZE.replace("G", "鬼"), "Line 2, column 8: '鬼'"),
    ],
)
def test_an_unknown_symbol_in_a_maze_is_floor_and_is_reported(name, text, place):
    facts = describe(read(text, name))
    assert (facts["height"], facts["playable"]) == (4, True)
    assert facts["warnings"][0] == f"{place} is not a maze symbol, so it is floor."


def test_a_setting_keeps_its_name_as_typed():
    layout = read(f"name-zh：小院（一）\nfruit：２，１\n{MAZE}")
    assert layout.text.startswith("name-zh: 小院（一）\nfruit: 2,1\n")


def test_a_level_may_be_typed_with_an_input_method_on():
    text = level_text(7)
    typed = text.replace("=", "＝").replace(".", "。").replace('"""', "“““", 1)
    assert (
        read(text.replace("moves", "Moves").replace("[goals]", "[GOALS]")).facts == read(text).facts
    )
    assert read(typed).facts == read(text, "a.toml").facts


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "#..#\n....\n.#..", r"position or a maze\. .* in \.mine or \.lay"),
        ("a.txt", "F1.\n11.\n...", "dot .* could be a covered cell or a zero"),
        ("a.txt", "01.\n01#", "dot .* could be a covered cell or a zero"),
        ("a.txt", "*...\n....\n\n....\n..*.", "blank line above line 4 may begin another board"),
        ("a.txt", "5 3\n" + BOARD, "Line 1 gives the size as “5 3”, but the board is 4x3"),
        ("a.txt", "4 3 9\n" + BOARD, "states 9 mines, but its board has 2"),
        ("a.txt", "*200\n1211\n01*1", "Cell 1,0 says 2, but"),
        ("a.txt", "*.xx\n....\n..*.", "Cell 2,0 is 'x'"),
        ("a.txt", "*...\n....\n.x.", "Cell 1,2 is 'x'"),
        ("a.txt", "1 0 0 0\n0 0 0 0\n0 1 0", "Row 3 of the board has 3 cells"),
        ("a.csv", "none,0,0,0\n0,0,0,0\n0,0,1,0", "Cell 0,0 is 'n'"),
        ("a.txt", "1 0 0 0\n0 0 0 0\n0 1 0\n0 0 0 0", "Line 3 gives the size as “0 1 0”"),
        ("a.csv", "*,.,\n,*,.", "Line 2 has an empty cell"),
        ("a.txt", "*.\n" * 40_000, "more than 30000 lines"),
        ("a.maze", f"Wall-Colur: #123456\n{MAZE}", "“wall-colur” is not a setting"),
        ("a.txt", " \n", "“a.txt” is empty"),
        ("a.txt", "Shopping\n********\n1. Milk\n2. Eggs...\n10\n", "“a.txt” holds no mine field"),
        ("a.txt", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "“a.txt” holds no mine field"),
        ("a.lay", BOARD, r"looks like a mine field\. .* \.txt"),
        ("a.toml", LAY, r"looks like a maze\. .* \.lay"),
        ("a.avf", "*rmv\0\1", r"looks like a replay in RMV format\. .* \.rmv"),
        ("a.toml", "[project]\nname = 'x'", "not a Match-3 level"),
        ("a.pdf", "%PDF-1.7", r"must end in one of \.gridcade, .*\.rmv, \.mvf"),
    ],
    ids=range(23),
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(name, text, message):
    with pytest.raises(FormatError, match=message):
        read(text, name)


def test_a_position_has_no_mines_to_write():
    with pytest.raises(FormatError, match="does not say where its mines are"):
        write_document("a.mbf", read(POSITION))


@given(st.lists(st.text("*.01#%PF3x ,\t", max_size=5), max_size=7).map("\n".join))
def test_any_text_is_refused_cleanly_or_described(text):
    for name in ("a.txt", "a.mine", "a.lay", "a.maze"):
        with suppress(FormatError):
            assert describe(read(text, name))["width"] > 0
