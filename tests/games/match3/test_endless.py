"""The endless road. Its win rates and its cost are measured by benchmarks/match3_road.py."""

import hashlib
import json
from datetime import date, timedelta
from functools import cache
from itertools import islice, pairwise

import pytest

from gridcade.core.errors import OptionError
from gridcade.core.playback import play_through
from gridcade.core.work import finish
from gridcade.games.codes import code_of, game_from_code
from gridcade.games.match3 import Cell, Match3, Options, campaign
from gridcade.games.match3.campaign import LAST_LEVEL, LEVEL_COUNT, outline, prepare_level
from gridcade.games.match3.endless import survey
from gridcade.games.match3.endless.drawing import LOADS, Drawing
from gridcade.games.match3.level_file import read_level
from gridcade.player.daily import daily_game
from gridcade.player.player import Player
from gridcade.player.standings import Ranking
from gridcade.player.store import MemoryStore

ALONG_THE_ROAD = range(LEVEL_COUNT + 1, LAST_LEVEL + 1, 83)
#: A portal's mirror image has another letter, and a belt's runs the other way.
ALIKE = str.maketrans("abcdef<", "aaaaaa>")
#: Codes and links name a level by its number, so these may never change.
DRAWINGS = "e6c1424e6913"
MADE = {91: "779e3dd6c77d", 497: "3bf0337daf30", 9999: "d39a173620c2"}


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@cache
def made(number):
    return finish(survey.survey(number))


@cache
def drawings():
    return {n: Drawing(n, LOADS[n % len(LOADS)]).text({"moves": 20}) for n in ALONG_THE_ROAD}


@pytest.fixture
def surveys(monkeypatch):
    """A process that has made no level yet, and the levels that it then makes, in three slices."""
    begun = []

    def quick_survey(number):
        begun.append(number)
        yield from (0.1, 0.5, 0.9)
        return real

    real = made(91)
    monkeypatch.setattr(campaign, "_made", {})
    monkeypatch.setattr(campaign, "_under_way", {})
    monkeypatch.setattr(survey, "survey", quick_survey)
    return begun


def test_a_number_always_draws_the_same_board():
    assert digest("".join(drawings().values())) == DRAWINGS


@pytest.mark.parametrize("number", MADE)
def test_a_number_always_gives_the_same_level_and_a_bot_has_won_it(number):
    text, proof = made(number)
    assert digest(text) == MADE[number], text
    game = Match3(Options(level_text=text), proof.seed)
    for swap in proof.swaps:
        game.apply(swap)
    assert (game.won, game.score) == (True, proof.engine.score)
    assert outline(number)[:3] == (game.level.name, game.level.name_zh, game.level.is_hard)


def test_a_board_is_shaped_and_symmetric_and_has_just_its_theme():
    for number, text in drawings().items():
        level = read_level(text)
        board, theme = level.board, outline(number).mechanics
        assert len(board.cells) < board.width * board.height
        assert set(level.mechanics) == set(theme)
        assert len(theme) in (1, 2)
        rows = [row.split() for row in str(board).translate(ALIKE).splitlines()]
        assert all(row == row[::-1] for row in rows), text
        for (x, y), way in board.belts.items():
            step_x, step_y = way.step
            assert board.belts[Cell(board.width - 1 - x, y)].step == (-step_x, step_y)


def test_the_road_goes_on_with_the_campaigns_sawtooth_and_never_repeats_itself_at_once():
    road = [outline(number) for number in range(LEVEL_COUNT + 1, 1200)]
    assert [each.is_hard for each in road[:10]] == ([False] * 4 + [True]) * 2
    for one, other in pairwise(road):
        assert set(one.name.split()).isdisjoint(other.name.split())


def test_a_code_or_a_link_names_a_level_without_making_it(surveys):
    game = game_from_code("?game=match3&level=9999&seed=3")
    assert game_from_code(code_of(game)).options == Options(level=9999)
    assert daily_game("match3", date(2027, 1, 1)).options.preset_key == "daily"
    assert surveys == []
    assert game.legal_actions()
    assert surveys == [9999]


def test_a_saved_or_recorded_game_carries_its_level(surveys):
    game = Match3(Options(level=500), seed=1)
    game.apply(game.legal_actions()[0])
    campaign._made.clear()
    assert Match3.restore(game.snapshot()).board == game.board
    assert play_through(Match3, game.record()).board == game.board
    assert surveys == [500]


def test_making_that_was_dropped_is_taken_up_where_it_stopped(surveys):
    assert list(islice(prepare_level(500), 2)) == [0.1, 0.5]
    assert list(Options(level=500).prepare()) == [0.9]
    assert list(prepare_level(500)) == list(Options(mode="zen").prepare()) == []
    assert surveys == [500]


def test_a_second_visit_finds_the_level_made_unless_it_is_damaged(surveys):
    store = MemoryStore()

    def visit():
        campaign._made.clear()
        finish(Player(store, lambda _id: Ranking()).prepare("match3", Options(level=500)))
        return campaign.level_text(500)

    assert visit() == visit()
    assert surveys == [500]
    store.write({"made/match3": json.dumps({"500": "grid = 1"})})
    assert visit() == visit() == made(91).text
    assert surveys == [500, 500]


def test_the_daily_is_an_endless_level_that_is_not_hard_and_not_of_the_campaign():
    days = (date(2027, 1, 1) + timedelta(count) for count in range(400))
    dailies = [daily_game("match3", day).options for day in days]
    assert all(each.daily > LEVEL_COUNT and each.level_number is None for each in dailies)
    assert not any(outline(each.daily).is_hard for each in dailies)
    with pytest.raises(OptionError, match="from 91 to 9999"):
        Options(daily=5)
    with pytest.raises(OptionError, match="a level of its own"):
        Options(daily=500, level=3)
