"""The ninety levels as a whole. Their win rates are measured by tools/campaign_chart.py."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from gridcade.games.match3 import Aim, Blocker, Form
from gridcade.games.match3.campaign import LEVEL_NUMBERS, campaign_level, level_text
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.level import Mechanic
from gridcade.games.match3.level_file import read_level
from tools.campaign_chart import Rates, chart, targets, win_rate

LEVELS = [campaign_level(number) for number in LEVEL_NUMBERS]
USES = {
    Mechanic.COLLECT: lambda level: any(goal.aim is Aim.COLLECT for goal in level.goals),
    Mechanic.JELLY: lambda level: level.board.blockers[Blocker.JELLY],
    Mechanic.CRATE: lambda level: level.board.blockers[Blocker.CRATE],
    Mechanic.LOCK: lambda level: level.board.blockers[Blocker.LOCK],
    Mechanic.SPREADER: lambda level: level.board.blockers[Blocker.SPREADER],
    Mechanic.ITEM: lambda level: any(p.form is Form.ITEM for p in level.board.pieces.values()),
    Mechanic.PORTAL: lambda level: level.board.portals,
    Mechanic.BELT: lambda level: level.board.belts,
    Mechanic.FUSE: lambda level: level.board.fuses,
    Mechanic.TIME: lambda level: level.seconds,
    Mechanic.GRAVITY: lambda level: level.board.gravity is not Gravity.DOWN,
}


@pytest.mark.parametrize("number", LEVEL_NUMBERS)
def test_a_level_passes_the_checks_of_a_users_file_and_the_coach_can_win_it(number):
    level = campaign_level(number)
    assert read_level(level_text(number)) == level
    assert level.name.isascii()
    assert not level.name_zh.isascii()
    assert len(level.star_scores) == 2
    assert any(win_rate(number, "coach", range(seed, seed + 1)) for seed in range(20))


def test_no_two_levels_share_a_name_or_a_board():
    for one, other in combinations(LEVELS, 2):
        assert one.name != other.name
        assert one.name_zh != other.name_zh
        assert one.board != other.board


def test_each_mechanic_is_introduced_once_by_the_first_level_to_use_it():
    assert sorted(level.introduces for level in LEVELS if level.introduces) == sorted(Mechanic)
    for mechanic, uses in USES.items():
        first = next(filter(uses, LEVELS))
        assert (first.introduces, first.is_hard) == (mechanic, False)


def test_every_fifth_level_from_the_twentieth_is_hard():
    hard = [number for number in LEVEL_NUMBERS if campaign_level(number).is_hard]
    assert hard == list(range(20, 91, 5))


def test_the_chart_draws_each_level_and_tells_a_missed_target():
    learner = [0.95] * 10 + [0.75] * 20 + [0.5] * 60
    rates = [Rates(number, rate, 0.1) for number, rate in enumerate(learner, 1)]
    assert len(ElementTree.fromstring(chart(rates, 200)).findall("{*}circle")) == 90
    assert all(target.met for target in targets(rates))
    rates[39] = Rates(40, 0.2, 0.1)
    assert [target.met for target in targets(rates)] == [True, True, True, False, True]
