from datetime import date
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridcade
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.games import GAME_IDS, load_kit
from gridcade.games.codes import code_of, game_from_code
from gridcade.player.daily import daily_game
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


CODE = "mines/7/preset=expert/start_x=3/start_y=4/93"
PACKED = "mines/0/board=~eJzT0tPT49KDEFoQFgAdlwL3/94"


@pytest.mark.parametrize("code", [CODE, PACKED, "match3/7/mode=timed/d6"])
@pytest.mark.parametrize(
    "pass_on",
    [
        lambda code: code[0].upper() + code[1:],
        lambda code: code.replace("/", "／").replace("=", "＝").replace("7", "７"),
        lambda code: f"“{code}”",
        lambda code: f"`{code}`".replace("_", "\\_"),
        lambda code: f"Try {code} and/or tell me.",
        lambda code: f"Try this: {code}. Again: {code}!",
        lambda code: f"试试这个{code}很难。",
        lambda code: "\n".join(code[start : start + 4] for start in range(0, len(code), 4)),
        lambda code: code.replace("/", " /\u200b "),
        lambda code: f"https://a.example/mines/#{quote(code, safe='')}",
    ],
)
def test_a_code_is_read_as_chat_programs_pass_it_on(code, pass_on):
    assert code_of(game_from_code(pass_on(code))) == code


def test_capitals_are_read_unless_they_lose_something():
    assert code_of(game_from_code(CODE.upper())) == code_of(game_from_code(CODE.title())) == CODE
    with pytest.raises(FormatError, match="capital and small letters"):
        game_from_code(PACKED.upper())


@pytest.mark.parametrize(
    "link",
    [
        "?game=chomp&maze=temple&seed=5",
        "See https://a.example/?lang=zh&game=chomp&amp;maze=temple&seed=5&from=timeline.",
        "来玩https://a.example/?game=chomp&seed=5&maze=temple吧",
    ],
)
def test_a_link_deals_its_game(link):
    game = game_from_code(link)
    assert (game.id, game.options.maze, game.seed) == ("chomp", "temple", 5)
    assert game_from_code(link.replace("&seed=5", ""), spare_seed=9).seed == 9


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{CODE} or {PACKED}", "holds 2 codes"),
        (CODE + "3", "mistyped"),
        pytest.param(CODE + " " * 20_000, "20000 characters", id="long"),
        ("?game=mines", "no seed"),
        ("?game=mines&seed=1&prest=expert", "“prest” is no option"),
        ("?game=chomp&seed=1&maze=/etc/a.lay", "cannot name a file"),
        ("?game=match3&seed=1&level-file=a", "cannot name a file"),
    ],
)
def test_a_code_or_link_that_is_not_one_game_is_refused(text, cause):
    with pytest.raises(GridcadeError, match=cause):
        game_from_code(text)


def test_a_mistyped_code_is_refused():
    code = code_of(played("mines", turns=1))
    for wrong in (code.replace("=", "x"), code.replace("/3/", "/4/"), "", "hello"):
        with pytest.raises(FormatError, match="mistyped"):
            game_from_code(wrong)


@pytest.mark.parametrize("code", [CODE, PACKED])
def test_a_code_that_is_cut_short_says_so(code):
    for length in range(len("mines"), len(code)):
        with pytest.raises(FormatError, match="cut short"):
            game_from_code(f"https://a.example/#{code[:length]}")


@given(st.text("match3mines/=~0179-_", max_size=40))
def test_junk_is_refused(text):
    with pytest.raises(GridcadeError):
        game_from_code(text + "/zz")


def test_daily_games_are_pinned_and_change_by_the_day():
    codes = [code_of(daily_game(game_id, date(2027, 1, 1))) for game_id in GAME_IDS]
    assert codes == [
        "match3/430537354/daily=6256/14",
        "mines/847176741/preset=intermediate/start_x=12/start_y=6/e6",
        "chomp/802710445/maze=random/levels=3/03",
    ]
    assert not {code_of(daily_game(game_id, date(2027, 1, 2))) for game_id in GAME_IDS} & {*codes}
