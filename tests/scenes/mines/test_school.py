"""Lessons, drills, a replay's tools and the analysis, played by real input."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from gridcade.app import routes
from gridcade.app.gallery import exhibits
from gridcade.cli import gridcade
from gridcade.games.mines import Cell, Tile, finish, probabilities
from gridcade.games.mines.grid import first_index
from gridcade.games.mines.school.drills import DRILLED
from gridcade.games.mines.school.lessons import LESSONS
from gridcade.platforms.desktop import loop
from gridcade.player.report_card import ReportCard
from gridcade.scenes.mines.art import Marker, marker_picture
from gridcade.scenes.mines.info import TAPS_FLAG
from gridcade.ui.events import Button, FileOpened, Pasted
from gridcade.ui.preferences import HINTS
from tests.app.test_layout import layout_faults
from tests.drawing import drawn
from tests.driver import Driver
from tests.sample_games import keep, played
from tests.scenes.mines.helpers import click, covered, open_first

#: For the steps with a limit of clicks: the mine to flag, if any, and the cells to press.
SHORTEST = {
    ("chording", 0): (None, [(4, 2)]),
    ("chording", 1): ((3, 2), [(2, 1)]),
    ("efficiency", 1): ((3, 3), [(3, 2), (2, 3)]),
}


def flag(driver, cell):
    if driver.touch:
        driver.press("taps")
    click(driver, cell, Button.LEFT if driver.touch else Button.RIGHT)
    if driver.touch:
        driver.player.settings[TAPS_FLAG] = False


def await_exercise(driver):
    driver.wait_until(lambda: driver.app.top.is_playing, step_ms=200)


def solve(driver):
    game = driver.game
    while not game.is_solved:
        cell = game.grid.cells[first_index(game.left_to_find or game.exercise.guesses)]
        is_flag = game.left_to_find and cell in game.board.mine_cells
        (flag if is_flag else click)(driver, cell)
        assert game.refusal is None


def lucky_cell(driver):
    """A safe cell that nothing proves."""
    odds = finish(probabilities(driver.game.observe()))
    return next(cell for cell in covered(driver.game, mined=False) if odds.at(cell))


@pytest.mark.parametrize(
    "device", [{"size": (360, 640), "touch": True}, {"size": (640, 360), "language": "zh"}]
)
def test_the_whole_school_can_be_played_through_and_counts_as_no_game(device):
    driver = Driver(**device).go(routes.Setup("mines"))
    driver.press("school")
    driver.press("start")
    for lesson in LESSONS:
        step = 0
        while not ReportCard(driver.player.settings, "mines").is_done(lesson.id):
            await_exercise(driver)
            assert layout_faults(driver) == []
            mine, presses = SHORTEST.get((lesson.id, step), (None, []))
            if mine:
                flag(driver, mine)
            for cell in presses:
                click(driver, cell)
            solve(driver)
            assert layout_faults(driver) == []
            step += 1
            is_done = ReportCard(driver.player.settings, "mines").is_done(lesson.id)
            driver.press("next")
            assert is_done == (step >= len(lesson.steps) + (lesson.id in DRILLED))
    assert driver.screen == "school"
    assert driver.controls["start"].label in ("Start a mixed drill", "开始混合训练")
    assert driver.player.records("mines").latest(1) == []
    assert driver.player.to_continue("mines") is None


def test_a_lesson_by_keys_alone_refuses_a_guess_and_says_why():
    driver = Driver().go(routes.Lesson("mines", "1-1"))
    driver.key("ArrowUp", *["ArrowUp"] * 3, "Space")
    assert driver.game.tile(Cell(3, 0)) is Tile.COVERED
    assert "is not certain" in driver.platform.announced[-1]
    driver.key("KeyH")
    assert len(drawn(driver, marker_picture(Marker.SAFE))) == 1
    assert "is not certain" not in " ".join(driver.texts)
    driver.key("ArrowLeft", "ArrowDown", "Space")
    assert "Right!" in driver.texts
    driver.key("Enter")
    assert "2/3" in driver.texts
    driver.key("Escape")
    assert driver.screen == "home"


def test_too_many_clicks_mean_another_try():
    driver = Driver().go(routes.Lesson("mines", "chording"))
    click(driver, (3, 2))
    assert driver.controls["next"].label == "Try again"
    driver.press("next")
    click(driver, (4, 2))
    assert "Right!" in driver.texts


def test_a_timed_drill_scores_clean_answers_only_and_keeps_its_best():
    driver = Driver().go(routes.Drill("mines", "1-1", is_timed=True, seed=1))
    screen, boards = driver.app.top, set()
    for _position in range(3):
        await_exercise(driver)
        boards.add(driver.game.board)
        solve(driver)
    await_exercise(driver)
    before_ms = screen.left_ms
    click(driver, cell := lucky_cell(driver))
    assert driver.game.tile(cell) is Tile.COVERED
    assert driver.scene.caption().startswith("1-1: ")
    assert 5000 <= before_ms - screen.left_ms < 5100
    solve(driver)
    assert (len(boards), screen.solved) == (3, 3)
    driver.wait_until(lambda: "A new best!" in driver.texts, limit_ms=90_000, step_ms=1000)
    driver.wait(600)
    driver.press("next")
    assert driver.app.top.solved == 0
    assert "Best in a minute: 3" in driver.go(routes.School("mines", "drills")).texts


def test_the_mixed_drill_deals_what_the_players_reviews_found_missed():
    driver = Driver()
    review = SimpleNamespace(moments=[None], accuracy=50, fault_counts={"missed-reduction": 12})
    driver.player.note_reviewed(keep(driver.store, played("mines").record()), review)
    assert "Missed lately: 12" in driver.go(routes.School("mines", "drills")).texts
    driver.go(routes.Drill("mines", "mix", seed=1))
    dealt = []
    for _position in range(9):
        await_exercise(driver)
        dealt.append(str(driver.game.exercise.explanation).partition(":")[0])
        solve(driver)
    assert 5 <= dealt.count("Reduction") < 9


def test_the_open_command_analyses_a_position(tmp_path, monkeypatch):
    driver = Driver()
    monkeypatch.setattr(loop, "run_window", lambda _language, route: driver.go(route))
    (tmp_path / "a.mine").write_text("3x2x1\n1HH\nHHH\n")
    assert CliRunner().invoke(gridcade, ["open", str(tmp_path / "a.mine")]).exit_code == 0
    assert driver.screen == "analysis"
    assert "Mines in all" in driver.texts


def test_a_hint_leads_to_its_lesson_and_back_at_no_cost_in_time():
    driver = Driver().play("mines", seed=3, preset="intermediate")
    open_first(driver)
    assert "lesson" not in driver.controls
    driver.press("hint")
    driver.wait_until(lambda: "lesson" in driver.controls)
    given, game = driver.scene.coach.hint, driver.game
    driver.press("lesson")
    time_ms = game.time_ms
    assert driver.app.top.title == str(given.pattern.label)
    for _step in range(3):
        await_exercise(driver)
        driver.step(20_000)
        solve(driver)
        driver.press("next")
    assert (driver.screen, driver.game, driver.scene.coach.hint) == ("mines", game, given)
    assert game.time_ms - time_ms < 100


def test_a_review_and_how_to_play_lead_to_the_school():
    driver = Driver()
    driver.wait(exhibits()["mines-review-moment"](driver.app))
    pattern = driver.app.top.moment.facts["pattern"]
    driver.press("lesson")
    assert driver.app.top.title == str(pattern.label)
    driver.press("back")
    assert driver.screen == "review"
    driver.go(routes.HowToPlay("mines", driver.game.options)).press("school")
    assert driver.screen == "school"


def test_a_replay_shows_the_counters_path_and_odds_of_its_moment():
    driver = Driver().play("mines", seed=3, preset="intermediate")
    open_first(driver)
    first = driver.game.copy()
    for cell in covered(driver.game, mined=False)[:3]:
        driver.step(1000)
        click(driver, cell)
    recording = replace(driver.game.record(), pointer=driver.round.pointer.points())
    driver.player.settings[HINTS] = False
    driver.go(routes.Replay(recording, start_ms=first.time_ms + 200)).press("play")
    driver.press("odds")
    driver.wait(300)
    assert f"{first.score}/{first.board.bbbv}" in driver.texts
    odds, mine = finish(probabilities(first.observe())), marker_picture(Marker.MINE)
    shown = {first.grid.cells[i] for i, each in driver.scene.coach.markers.items() if each is mine}
    assert shown == {cell for cell in first.grid.cells if odds.at(cell) == 1} != set()
    driver.scrub(1)
    driver.press("path")
    [line] = [command for command in driver.frame.commands if command[0] == "line"]
    assert len(line[1]) == 2 * 4


def test_a_pasted_position_is_analysed_for_any_total():
    driver = Driver().go(routes.EnterCode())
    driver.send(Pasted(0, "#####\r\n11211\r\n00000\r\n"))
    driver.wait(200)
    assert (driver.screen, driver.game.mine_count) == ("analysis", 2)
    assert "Mines (assumed)" in driver.texts
    assert [stat.value for stat in driver.scene.stats()] == ["3", "2"]
    driver.press("hint")
    driver.wait(200)
    assert driver.scene.caption().startswith("1-")
    driver.press("total.plus")
    driver.wait(200)
    assert "room for 2 mines, not 3" in driver.scene.caption()
    driver.press("total.minus")
    driver.wait(200)
    click(driver, (0, 0))
    assert [stat.value for stat in driver.scene.stats()] == ["3", "2"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"2x2x1\n11\n1F\n", "Figures"),
        (b"3x2x1\n8HH\nHHH\n", "impossible"),
    ],
)
def test_a_dropped_position_with_nothing_left_or_no_layout_is_still_shown(content, said):
    driver = Driver()
    driver.send(FileOpened(0, "a.mine", content))
    driver.wait(200)
    driver.key("KeyH", "KeyC")
    driver.wait(200)
    assert said in driver.scene.caption()


def test_a_position_too_large_for_the_screen_is_refused():
    driver = Driver()
    driver.send(
        FileOpened(0, "a.mine", b"1" + (b"#" * 101 + b"\n")[1:] + (b"#" * 101 + b"\n") * 99)
    )
    assert driver.screen == "home"
    assert "at most 10000 cells" in driver.notices[0]
