"""Reading and writing .maze and .lay files."""

import csv
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.errors import FormatError
from gridcade.games.chomp import Chomp, Options, Personality
from gridcade.games.chomp.catalogue import designed_maze
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.maze_file import find_maze
from gridcade.games.chomp.maze_text import format_maze, parse_maze
from tests.games.chomp.helpers import DEAD_ENDS, autoplay

MAZE, LAY = KIT.formats
DOCS = Path(__file__).resolve().parents[3] / "docs"
HARBOUR = format_maze(designed_maze("harbour"))
SMALL_LAY = DEAD_ENDS.lstrip().replace("#", "%")


def test_berkeleys_layouts_match_berkeleys_parser_and_can_be_cleared(samples):
    with (samples / "mazes" / "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    for row in rows:
        layout = LAY.read((samples / "mazes" / row.pop("file")).read_bytes())
        expected = {key: value for key, value in row.items() if value and key != "oddities"}
        assert {key: str(layout.facts[key]).lower() for key in expected} == expected
        game = Chomp(Options(maze_text=layout.options.maze_text, levels=1))
        autoplay(game, 300)
        assert game.won


def test_the_examples_in_the_manual_can_be_cleared():
    examples = re.findall(r"```(maze|lay)\n(.*?)```", (DOCS / "mazes.md").read_text("utf-8"), re.S)
    assert len(examples) == 2
    for kind, text in examples:
        game = Chomp((MAZE if kind == "maze" else LAY).read(text.encode()).options)
        autoplay(game, 45)
        assert game.levels_cleared


@pytest.mark.parametrize(("form", "text"), [(MAZE, HARBOUR), (LAY, SMALL_LAY)], ids=["maze", "lay"])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: text.encode("gbk"),
        lambda text: text.replace("\n", " \t\n\n").encode(),
        lambda text: ("\n\n  " + text.replace("\n", "\n  ")).encode(),
        lambda text: text.rstrip().replace(" ", "\xa0").encode(),
        lambda text: f"; Good Puzzle No. 1\n{text}; the end".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(form, text, save):
    assert form.read(save(text)) == form.read(text.encode())


def test_both_formats_write_what_they_read():
    assert MAZE.write(MAZE.read(HARBOUR.encode())).decode() == HARBOUR
    assert LAY.write(MAZE.read(MAZE.write(LAY.read(SMALL_LAY.encode())))).decode() == SMALL_LAY
    assert MAZE.write(Chomp().record()).decode() == HARBOUR


def test_our_maze_keeps_its_counts_and_its_tunnel_as_a_lay_file():
    ours = MAZE.read(HARBOUR.encode())
    theirs = LAY.read(LAY.write(ours))
    assert theirs.facts == ours.facts
    assert (-1, 14) in Chomp(theirs.options).maze.paths.reachable


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("%%%%\n%P.%%\n%%%%", ("####", "#P.#", "####")),
        ("%%%%\n%P..%\n%%%", ("#####", "#P..#", "#####")),
        ("%%%%%\n%P9x.%\n%%%%%%", ("######", "#P  .#", "######")),
    ],
)
def test_uneven_rows_and_unknown_symbols_in_a_lay_file_lose_nothing(text, rows):
    assert find_maze(text).maze.rows == rows


def test_numbered_ghosts_keep_their_personality_and_the_rest_take_turns():
    starts = find_maze("%GG1G4GP.%").maze.ghost_starts
    by_place = [who for who, _ in sorted(starts, key=lambda start: start[1])]
    blinky, pinky, inky, clyde = Personality
    assert by_place == [pinky, inky, blinky, blinky, clyde, pinky]


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        ("%..G%", ["no start for the player"]),
        ("%P.P%", ["2 starts for the player (P), the second at 3,0"]),
        ("%P G%", ["no dot or pellet"]),
        ("%%%", ["no start", "no dot"]),
        ("%P%.%", ["Walls keep the player"]),
    ],
)
def test_an_unplayable_maze_is_read_with_its_problems(text, problems):
    layout = LAY.read(text.encode())
    assert (layout.options, layout.facts["playable"], layout.facts["width"]) == (
        None,
        False,
        len(text),
    )
    assert all(part in said for part, said in zip(problems, layout.facts["problems"], strict=True))
    assert MAZE.read(MAZE.write(layout)).facts == layout.facts


@pytest.mark.parametrize(
    ("form", "text", "message"),
    [
        (MAZE, "name: Empty\n", "holds no maze"),
        (LAY, "Dear diary,\nnothing today.", "holds no maze"),
        (MAZE, "\n####\n#P%#", "Line 3, column 3: '%'"),
        (MAZE, "speed: 9\n#P.#", "Line 1: “speed” is not a setting"),
        (MAZE, "wall-color: red\n#P.#", "like “wall-color: #4d7cff”"),
        (MAZE, "corners: 1,1 2,2\n#P.#", "Line 1: write this setting"),
        (MAZE, "fruit: 0,0\n#P.#", "0,0 is in a wall"),
        (MAZE, "no-up: 1, 0 9,9\n#P.#", "9,9 is in a wall or outside"),
        (MAZE, "P" + "G" * 65, "more than 64 ghosts"),
        (LAY, "%" * 129, "129 by 1 tiles"),
        (LAY, "%" * 40_000 + "\n%" * 2500, "40000 by 2501 tiles"),
        (LAY, "%\n" * 6000, "more than 5000 lines"),
        (LAY, "%\n" * 60_000, "100000 characters"),
    ],
    ids=range(13),
)
def test_a_bad_file_names_its_fault(form, text, message):
    with pytest.raises(FormatError, match=message):
        form.read(text.encode())


settings_lines = st.sampled_from(["name:", "fruit:", "no-up: 1,1", "corners:", "dot-colour: #"])
lines = st.text("#%.oPG12-~_ ", max_size=8) | st.text(max_size=5) | settings_lines


@settings(max_examples=250)
@given(st.sampled_from(KIT.formats), st.lists(lines).map("\n".join).map(str.encode) | st.binary())
def test_any_file_is_refused_cleanly_or_reads_back_as_written(form, raw):
    layout = None
    with suppress(FormatError):
        layout = form.read(raw)
    if layout and layout.options:
        assert parse_maze(MAZE.write(layout).decode()) == Chomp(layout.options).maze
        assert LAY.read(LAY.write(layout)).facts == layout.facts
