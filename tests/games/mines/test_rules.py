import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcade.core.errors import GridcadeError, IllegalActionError, OptionError
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games.mines import (
    Button,
    Cell,
    Chord,
    Lost,
    Mark,
    Marked,
    Mines,
    Open,
    Opened,
    Options,
    Press,
    Release,
    SetClickChords,
    SetQuestionMarks,
    Tile,
    Won,
)
from tests.games.mines.helpers import fumble, game_on, play_with_bot, shown


def test_a_zero_opens_its_area_wave_by_wave():
    game = game_on("...*. ..... ....*")
    [opened] = game.apply(Open(Cell(0, 0)))
    assert shown(game) == "001## 0012# 0001#"
    assert opened == Opened(
        (
            ((0, 0),),
            ((1, 0), (0, 1), (1, 1)),
            ((2, 0), (2, 1), (0, 2), (1, 2), (2, 2)),
            ((3, 1), (3, 2)),
        ),
        by_chord=False,
    )


def test_a_flag_stops_the_cascade_and_the_opening_counts_once_complete():
    game = game_on("....*.")
    game.apply(Mark(Cell(1, 0)))
    game.apply(Open(Cell(0, 0)))
    assert (shown(game), game.score) == ("0F####", 0)
    game.apply(Mark(Cell(1, 0)))
    game.apply(Chord(Cell(0, 0)))
    assert (shown(game), game.score) == ("0001##", 1)


def test_a_win_flags_the_mines_and_stops_the_clock():
    game = game_on(".*.")
    game.advance(9000)
    game.apply(Open(Cell(0, 0)))
    game.advance(1250)
    assert game.apply(Open(Cell(2, 0)))[-1] == Won(flagged=(Cell(1, 0),))
    game.advance(500)
    assert (game.won, shown(game), game.mines_left) == (True, "1F1", 0)
    assert game.facts() == {
        "zini": 2,
        "no_flag": True,
        "width": 3,
        "height": 1,
        "mines": 1,
        "bbbv": 2,
        "openings": 0,
        "islands": 2,
        "time_s": 1.25,
        "left": 2,
        "right": 0,
        "chords": 0,
        "bbbv_per_s": 1.6,
        "ioe": 1.0,
        "known_board": True,
    }


def test_a_chord_on_a_wrong_flag_loses_and_shows_the_mines():
    game = game_on("*..* ...*")
    for action in (Open(Cell(1, 0)), Mark(Cell(0, 1)), Mark(Cell(3, 1))):
        game.apply(action)
    assert game.apply(Chord(Cell(1, 0)))[-1] == Lost(((0, 0),), ((3, 0),), ((0, 1),))
    assert (game.is_over, game.won, shown(game)) == (True, False, "!12* X12F")
    assert str(game.before_loss) == "#1##\nF##F"


def test_question_marks_can_be_switched_and_protect_nothing():
    game, cell = game_on(".*."), Cell(0, 0)
    assert [game.apply(Mark(cell))[0].tile for _ in range(2)] == [Tile.FLAG, Tile.COVERED]
    game.apply(SetQuestionMarks(True))
    game.apply(Mark(cell))
    assert game.mines_left == 0
    assert game.apply(Mark(cell)) == [Marked(cell, Tile.QUESTION)]
    assert game.mines_left == 1
    game.apply(Open(cell))
    assert shown(game) == "1##"


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Open(Cell(0, 0)), "already open"),
        (Mark(Cell(0, 0)), "already open"),
        (Open(Cell(3, 0)), "has a flag"),
        (Chord(Cell(0, 0)), "would open nothing"),
        (Chord(Cell(2, 0)), "would open nothing"),
        (Open(Cell(4, 0)), "no cell 4,0"),
        (Open(Cell(-1, 0)), "no cell -1,0"),
        (Open((1.0, 0)), "no cell"),
        (Open(None), "no cell"),
    ],
)
def test_an_illegal_click_says_why_and_changes_nothing(action, why):
    game = game_on(".*..")
    game.apply(Open((0, 0)))
    game.apply(Mark((3, 0)))
    before = game.snapshot()
    assert not game.is_legal(action)
    with pytest.raises(IllegalActionError, match=why):
        game.apply(action)
    assert game.snapshot() == before


def test_a_marked_start_must_be_opened_first():
    game = Mines(Options(start_x=2, start_y=3))
    assert game.legal_actions() == [Open(Cell(2, 3))]
    with pytest.raises(IllegalActionError, match="marked cell 2,3"):
        game.apply(Open(Cell(0, 0)))
    game.apply(Open(Cell(2, 3)))
    assert game.start_cell is None


@pytest.mark.parametrize("mode", Options.MODES)
def test_sharing_and_retrying_give_the_same_board(mode):
    game = Mines(Options(mode, "intermediate", question_marks=True), seed=11)
    game.apply(Open(Cell(13, 2)))
    shared, retry = Mines(game.shared_options(), 11), Mines(game.retry_options(), 99)
    for other in (shared, retry):
        other.apply(Open(other.start_cell))
        assert (other.board, other.tiles) == (game.board, game.tiles)
    assert not shared.question_marks
    known = [play_through(Mines, g.record()).facts()["known_board"] for g in (game, shared, retry)]
    assert known == [False, False, True]


def test_a_retry_does_not_start_on_the_mine_that_was_opened_first():
    game = game_on("*.. ... ...")
    game.apply(Open(Cell(0, 0)))
    retry = Mines(game.retry_options())
    assert (game.is_over, retry.board, retry.start_cell) == (True, game.board, None)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"width": 65}, "width must be from 4 to 64, not 65"),
        ({"mode": "classic", "height": 1}, "height must be from 2 to 32, not 1"),
        ({"mines": 0}, "from 1 to 32, not 0"),
        ({"preset": "expert", "mines": 193}, "30x16 holds at most 192 mines, not 193"),
        ({"mode": "classic", "mines": 81}, "from 1 to 80"),
        ({"mode": "opening", "mines": 73}, "from 1 to 72"),
        ({"preset": "huge"}, "one of beginner"),
        ({"start_x": 1}, "both its column and its row"),
        ({"start_x": 9, "start_y": 0}, "from 0,0 to 8,8, not 9,0"),
        ({"board": "*.", "width": 2}, "its own width"),
        ({"board": "**"}, "no safe cell"),
        ({"board": "*.", "start_x": 0, "start_y": 0}, "holds a mine"),
    ],
)
def test_impossible_options_name_the_limit(options, why):
    with pytest.raises(OptionError, match=why):
        Options(**options)


def test_records_are_grouped_by_size_however_it_was_chosen():
    assert Options(width=30, height=16, mines=99).preset_key == "expert"
    assert Options(width=18, height=18).preset_key == "18x18-40"
    assert Options(board="*.").preset_key == "known-board"


def test_games_with_every_kind_of_action_replay_and_resume():
    for seed in range(10):
        game = fumble(seed, preflags=True, turns=40)
        recording = Recording.from_bytes(game.record().to_bytes())
        assert play_through(Mines, recording).snapshot() == game.snapshot()
        restored = Mines.restore(json.loads(json.dumps(game.snapshot())))
        assert (restored.snapshot(), restored.metrics) == (game.snapshot(), game.metrics)


def test_a_game_can_cross_to_another_process():
    game = play_with_bot(Mines(Options(preset="intermediate")), turns=5)
    twin = pickle.loads(pickle.dumps(game))
    assert play_with_bot(twin).snapshot() == play_with_bot(game).snapshot()


JUNK = st.recursive(
    st.none() | st.integers(-3, 300) | st.text("0129aef*.\n", max_size=6), st.lists, max_leaves=3
)


@given(data=st.data(), junk=JUNK)
def test_a_damaged_snapshot_is_refused_or_plays_on(data, junk):
    snapshot = play_with_bot(Mines(seed=1), turns=2).snapshot()
    recording = snapshot["recording"]
    part = data.draw(st.sampled_from([snapshot["state"], recording["start"], recording["options"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = junk
    try:
        game = Mines.restore(snapshot)
    except GridcadeError:
        return
    assert play_with_bot(game).won


def test_a_game_is_no_flag_until_the_player_places_one():
    game = game_on("*.* ...")
    game.apply(Open((1, 1)))
    for action in (Press(Button.RIGHT, (1, 1)), Release(Button.RIGHT, (1, 1))):
        game.apply(action)
    flagged = game.copy()
    for action in (Mark((0, 0)), Mark((0, 0))):
        flagged.apply(action)
    for cell in ((0, 1), (2, 1), (1, 0)):
        game.apply(Open(cell))
    restored = [Mines.restore(each.snapshot()) for each in (game, flagged)]
    assert [(each.won, each.facts()["no_flag"]) for each in restored] == [
        (True, True),
        (False, False),
    ]


def test_a_left_click_chords_only_while_that_is_switched_on():
    game = game_on("*. ..")
    click = [Press(Button.LEFT, (1, 1)), Release(Button.LEFT, (1, 1))]
    for action in (Open((1, 1)), Mark((0, 0)), SetClickChords(False), *click):
        game.apply(action)
    assert not Mines.restore(game.snapshot()).click_chords
    for action in (SetClickChords(True), *click):
        game.apply(action)
    assert play_through(Mines, game.record()).won


def test_a_replay_taken_over_before_its_first_click_has_that_cell_as_its_start():
    played = Mines(Options(), 3)
    played.apply(Open((7, 6)))
    game = Mines.at_start_of(played.record()).take_over(played.record())
    assert Mines.restore(game.snapshot()).legal_actions() == [Open((7, 6))]
    lost = game_on("*. ..")
    lost.apply(Open((0, 0)))
    assert Mines.at_start_of(lost.record()).take_over(lost.record()).start_cell is None
