from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridcade
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.games import GAME_IDS, load_kit
from gridcade.games.codes import code_of, daily_game, game_from_code
from tests.sample_games import played

GAMES = Path(gridcade.__file__).parent / "games"


def every_mode():
    return [(g, mode) for g in GAME_IDS for mode in load_kit(g).game_type.options_type.MODES]


@pytest.mark.parametrize(("game_id", "mode"), every_mode())
def test_a_code_gives_the_same_game(game_id, mode):
    original = played(game_id, turns=6, mode=mode)
    shared = game_from_code(f"  {code_of(original)}\n")
    for time_ms, text in original.record().actions:
        shared.advance(time_ms - shared.time_ms)
        shared.apply(shared.parse_action(text))
    shared.advance(original.time_ms - shared.time_ms)
    assert (shared.literal_start(), shared.score) == (original.literal_start(), original.score)


@pytest.mark.parametrize(
    ("game_id", "option", "file"),
    [
        ("match3", "level_text", "match3/levels/09.toml"),
        ("chomp", "maze_text", "chomp/mazes/nebula.maze"),
    ],
)
def test_a_code_carries_a_level_or_maze_of_ones_own(game_id, option, file):
    game = played(game_id, turns=0, **{option: (GAMES / file).read_text(encoding="utf-8")})
    assert game_from_code(code_of(game)).options == game.options


def test_a_mistyped_code_is_refused():
    code = code_of(played("mines", turns=1))
    for wrong in (code[:-1], code.replace("/3/", "/4/"), "", "hello"):
        with pytest.raises(FormatError, match="mistyped"):
            game_from_code(wrong)


@given(st.text("match3mines/=~0179-_", max_size=40))
def test_junk_is_refused(text):
    with pytest.raises(GridcadeError):
        game_from_code(text + "/zz")


def test_daily_games_are_pinned_and_change_by_the_day():
    codes = [code_of(daily_game(game_id, date(2027, 1, 1))) for game_id in GAME_IDS]
    assert codes == [
        "match3/584308782/mode=timed/77",
        "mines/847176741/preset=intermediate/start_x=12/start_y=6/e6",
        "chomp/802710445/maze=random/levels=3/03",
    ]
    assert not {code_of(daily_game(game_id, date(2027, 1, 2))) for game_id in GAME_IDS} & {*codes}
