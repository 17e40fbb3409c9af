import pytest

from gridcade.games.mines import (
    Button,
    CancelButtons,
    Cell,
    ChordRefused,
    Mines,
    Open,
    Options,
    Press,
    Release,
    StartCellMissed,
)
from tests.games.mines.helpers import game_on, shown

BUTTONS = {"l": Button.LEFT, "r": Button.RIGHT, "m": Button.MIDDLE, "s": Button.SHIFT_LEFT}
PLACES = {"mine": Cell(0, 0), "one": Cell(1, 0), "safe": Cell(2, 0), "out": None}
UNTOUCHED, FLAGGED, CHORDED = "#1### #####", "F1### #####", "F11## 111##"


def begun(**options):
    game = game_on("*...* ...*.", **options)
    game.apply(Open(PLACES["one"]))
    return game


def use(game, script):
    """`+l:one` presses the left button over the 1, and `-l:one` releases it there."""
    events = []
    for step in script.split():
        kind = Press if step[0] == "+" else Release
        events += game.apply(kind(BUTTONS[step[1]], PLACES[step[3:]]))
    return events


@pytest.mark.parametrize(
    ("script", "board", "clicks"),
    [
        ("+l:mine -l:safe", "#11## #####", (1, 0, 0)),
        ("+l:mine -l:out", UNTOUCHED, (1, 0, 0)),
        ("-l:safe -r:safe -m:one", UNTOUCHED, (0, 0, 0)),
        ("+r:mine", FLAGGED, (0, 1, 0)),
        ("+r:mine -r:mine +l:mine -l:mine", FLAGGED, (1, 1, 0)),
        # The 1.5 click, and a second chord by tapping the left button again.
        ("+r:mine +l:one -l:one", CHORDED, (0, 1, 1)),
        ("+r:mine +l:one -l:one +l:one -l:one -r:one", CHORDED, (0, 1, 2)),
        # The right press on a number is part of the chord, not a click of its own.
        ("+r:mine -r:mine +r:one +l:one -r:one -l:one", CHORDED, (0, 1, 1)),
        ("+r:one -r:one", UNTOUCHED, (0, 1, 0)),
        # The left button opens nothing once it has been part of a chord.
        ("+l:safe +r:safe -r:safe -l:safe", UNTOUCHED, (0, 0, 1)),
        ("+l:safe +r:safe -r:out -l:safe", UNTOUCHED, (0, 0, 0)),
        ("+r:mine -r:mine +m:safe -m:one", CHORDED, (0, 1, 1)),
        ("+r:mine -r:mine +s:one -l:one", CHORDED, (0, 1, 1)),
        ("+r:mine -r:mine +l:one -l:one", CHORDED, (0, 1, 1)),
    ],
)
def test_buttons(script, board, clicks):
    game = begun()
    use(game, script)
    assert (shown(game), game.clicks.plus(left=-1)) == (board, clicks)


def test_a_click_on_a_number_is_wasted_without_click_chords():
    game = begun(click_chords=False)
    use(game, "+r:mine -r:mine +l:one -l:one")
    assert (shown(game), game.clicks) == (FLAGGED, (2, 1, 0))


def test_a_chord_without_its_flags_is_refused():
    assert use(begun(), "+m:one -m:one") == [ChordRefused(PLACES["one"])]


@pytest.mark.parametrize(
    ("script", "pointer", "pressed"),
    [
        ("", "safe", []),
        ("+l:mine", "safe", [(2, 0)]),
        ("+l:mine", "out", []),
        ("+r:mine", "safe", []),
        ("+r:mine +l:one", "one", [(2, 0), (0, 1), (1, 1), (2, 1)]),
        ("+l:one", "one", [(0, 0), (2, 0), (0, 1), (1, 1), (2, 1)]),
        ("+m:mine", "mine", [(0, 0), (0, 1), (1, 1)]),
        ("+l:safe +r:safe -r:safe", "safe", []),
    ],
)
def test_pressed_cells(script, pointer, pressed):
    game = begun()
    use(game, script)
    assert game.pressed_cells(PLACES[pointer]) == pressed


def test_cancelled_buttons_do_nothing_when_they_come_up():
    game = begun()
    use(game, "+l:mine +m:mine")
    game.apply(CancelButtons())
    assert game.mouse.is_idle
    assert (use(game, "-l:mine -m:one"), game.clicks) == ([], (1, 0, 0))


def test_flags_before_the_first_cell_count_unless_all_are_lifted():
    game = game_on("*...* ...*.")
    use(game, "+r:mine -r:mine")
    game.advance(700)
    assert (game.clicks, game.play_time_ms) == ((0, 1, 0), 0)
    use(game, "+r:mine -r:mine")
    assert game.clicks == (0, 0, 0)


def test_a_click_beside_the_marked_start_opens_nothing():
    game = Mines(Options(start_x=4, start_y=4))
    assert use(game, "+l:one -l:one") == [StartCellMissed(Cell(4, 4))]
    assert game.board is None
