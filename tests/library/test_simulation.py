from concurrent.futures import ThreadPoolExecutor

import pytest

from gridcade.core.errors import OptionError
from gridcade.games import match3, mines
from gridcade.simulation import BotError, GameResult, Report, simulate


def test_any_executor_gives_the_results_of_none():
    options = match3.Options(level=9)
    with ThreadPoolExecutor(3) as executor:
        shared = simulate("match3", options, range(6), bot="random", executor=executor)
    assert shared.results == simulate("match3", options, range(6), bot="random").results
    assert len({result.score for result in shared.results}) > 1


def test_a_function_can_be_the_bot_and_sees_only_an_observation():
    seen = []

    def first_cell(observation):
        seen.append(observation)
        return observation.legal_actions[0]

    report = simulate("mines", mines.Options(mode="classic"), [5], bot=first_cell, record=True)
    assert {type(each) for each in seen} == {mines.Observation}
    assert len(report.results[0].recording.actions) == len(seen)


def test_a_bot_that_never_moves_is_stopped_at_the_cap():
    (result,) = simulate("match3", match3.Options(mode="zen"), [0], bot=lambda seen: None).results
    assert (result.won, result.score) == (False, 0)


def test_a_bots_exception_names_its_seed_and_line():
    with pytest.raises(BotError, match=r"seed 41: KeyError: 'x' \(.*test_simulation.py, line"):
        simulate("chomp", seeds=[41], bot=lambda seen: {}["x"])


def test_options_of_another_game_are_refused():
    with pytest.raises(OptionError, match=r"chomp\.Options"):
        simulate("chomp", mines.Options())


def test_a_report_shows_its_figures_at_the_prompt():
    report = Report("mines", (GameResult(seed, seed < 1, 10 * seed, {}) for seed in range(4)))
    assert repr(report) == "<Report mines, 1 of 4 won, mean score 15.0>"


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(5, 10, (0.2366, 0.7634)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    report = Report("mines", (GameResult(seed, seed < wins, 0, {}) for seed in range(games)))
    assert report.interval == pytest.approx(interval, abs=1e-4)
