import json
import subprocess
import sys
from dataclasses import replace

import pytest

from gridcade.core.errors import FormatError
from gridcade.core.playback import play_through
from gridcade.core.recording import PointerPoint
from gridcade.games.mines import Button, Cell, Mines, Open, Options, Press, Release, Tile
from gridcade.games.mines.formats import avf, boards, evf, rawvf
from tests.games.mines.helpers import fumble, game_on, play_with_bot

# A Rust panic would end the interpreter, so ms_toollib runs in one of its own.
MS_TOOLLIB_FACTS = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    print(json.dumps([video.is_completed, video.bbbv, video.bbbv_solved, video.rtime_ms,
                      video.left, video.right, video.double, video.player_identifier]))
"""


def result(game):
    opened = [tile if tile < Tile.COVERED else None for tile in game.tiles]
    return opened, game.outcome, game.score, game.play_time_ms, game.clicks


def read_by_ms_toollib(folder, recordings):
    paths = [folder / f"{number}.evf" for number in range(len(recordings))]
    for path, recording in zip(paths, recordings, strict=True):
        path.write_bytes(evf.write(recording))
    command = [sys.executable, "-c", MS_TOOLLIB_FACTS, *paths]
    return [json.loads(line) for line in subprocess.check_output(command, cwd=folder).splitlines()]


def as_ms_toollib_should_see(recording):
    game = play_through(Mines, recording)
    figures = [game.board.bbbv, game.score, game.play_time_ms, *game.clicks]
    return [game.won, *figures, recording.player]


@pytest.mark.parametrize("file_format", [evf, rawvf])
def test_any_game_of_ours_reads_back_to_the_same_result(file_format):
    for seed in range(20):
        game = fumble(seed)
        again = play_through(Mines, file_format.read(file_format.write(game.record())))
        assert result(again) == result(game), seed


def test_rawvf_keeps_the_clicks_made_before_the_clock_starts():
    for seed in range(20):
        game = fumble(seed, preflags=True, turns=30)
        again = play_through(Mines, rawvf.read(rawvf.write(game.record())))
        assert result(again) == result(game), seed


def test_ms_toollib_reads_our_games_as_we_do(tmp_path):
    games = [play_with_bot(Mines(Options(mode, "expert"), 3)) for mode in Options.MODES]
    games += [fumble(seed) for seed in range(20)]
    recordings = [replace(game.record(), player="玩家 {0}") for game in games]
    assert read_by_ms_toollib(tmp_path, recordings) == [*map(as_ms_toollib_should_see, recordings)]


def test_ms_toollib_reads_converted_replays_as_we_do(samples, tmp_path):
    readers = {".rawvf": rawvf.read, ".evf": evf.read, ".avf": avf.read}
    paths = [path for path in sorted((samples / "mines").iterdir()) if path.suffix in readers]
    # Its question marks come before the first cell is opened, where EVF cannot count them.
    paths.remove(samples / "mines" / "question-marks.rawvf")
    recordings = [readers[path.suffix](path.read_bytes()) for path in paths]
    assert read_by_ms_toollib(tmp_path, recordings) == [*map(as_ms_toollib_should_see, recordings)]


def test_presses_and_the_pointer_are_kept_to_the_pixel():
    game = game_on("..* ... ...")
    game.advance(5000)
    game.apply(Press(Button.LEFT, Cell(0, 0)))
    game.advance(80)
    game.apply(Release(Button.LEFT, Cell(0, 1)))
    track = (PointerPoint(4000, 3, 4), PointerPoint(5040, -9, 4), PointerPoint(5070, 5, 20))
    text = rawvf.write(replace(game.record(), pointer=track)).decode()
    assert text.partition("Events:\n")[2].splitlines() == [
        "-0.080 lc 1 1 (3 4)",
        "-0.040 mv 4 4 (48 48)",
        "-0.010 mv 1 2 (5 20)",
        "0.000 lr 1 2 (5 20)",
    ]


def test_a_long_wait_survives_evf():
    game = game_on("*.. ... ..*")
    game.apply(Open(Cell(0, 2)))
    game.advance(7_200_001)
    game.apply(Open(Cell(2, 0)))
    assert play_through(Mines, evf.read(evf.write(game.record()))).play_time_ms == 7_200_001


def test_a_replay_converts_to_its_board():
    game = play_with_bot(Mines(Options(preset="expert"), 1))
    assert boards.read_mbf(boards.write_mbf(game.record())).options.literal_board == game.board
    assert boards.write_text(game.record()).decode() == f"{game.board}\n"


@pytest.mark.parametrize("write", [evf.write, rawvf.write, boards.write_mbf, boards.write_text])
def test_a_game_that_never_began_cannot_be_saved(write):
    with pytest.raises(FormatError, match="No cell was opened"):
        write(Mines().record())


@pytest.mark.parametrize("write", [evf.write, rawvf.write])
def test_a_board_cannot_be_saved_as_a_replay(write):
    with pytest.raises(FormatError, match="no moves"):
        write(boards.read_text(b"*."))
