"""The review's screens, for every game."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from gridcade.app import routes
from gridcade.app.board.verdicts import color_of, name_of
from gridcade.core.bots import take_turn
from gridcade.core.judge import Verdict
from gridcade.core.rng import Rng
from gridcade.games import GAME_IDS, load_kit, review
from gridcade.games.mines import Cell, Mark, Mines, Open, Options, finish, hint
from gridcade.ui.events import FileOpened, FocusLost, Key
from gridcade.ui.picture import icon
from gridcade.ui.platform import Viewport
from gridcade.ui.theme import text_on
from tests.drawing import commands, drawn
from tests.driver import Driver
from tests.sample_games import played

CARELESS = {
    "match3": {"turns": 4, "level": 12},
    "mines": {"turns": 9, "mode": "opening", "preset": "intermediate"},
    "chomp": {"turns": 420},
}


@cache
def careless(game_id):
    return played(game_id, bot="random", **CARELESS[game_id]).record()


@cache
def review_of(game_id):
    return review(careless(game_id))


def reviewed(driver):
    driver.wait_until(lambda: driver.app.top.review, step_ms=16)
    return driver


def at_worst_moment(game_id):
    driver = reviewed(Driver().go(routes.Review(careless(game_id))))
    driver.press("next")
    driver.wait(300)
    return driver, driver.app.top.moment


def begin_try(driver):
    driver.press("try")
    driver.wait_until(lambda: driver.screen == "try-again")


def finish_try(driver):
    driver.wait_until(lambda: driver.screen == "try-result", step_ms=100)
    return driver.app.top.title


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_an_imported_replay_is_reviewed_as_the_library_reviews_it(game_id):
    driver, expected = Driver(), review_of(game_id)
    driver.send(FileOpened(0, "friend.gridcade", careless(game_id).to_bytes()))
    driver.press("review")
    assert reviewed(driver).app.top.review.to_data() == expected.to_data()
    assert str(expected.accuracy) in driver.texts
    assert expected.key_moments
    for moment in expected.key_moments:
        driver.press("next")
        driver.wait(400)
        assert driver.game.instant == moment.instant
        assert str(moment.reason) in " ".join(driver.texts)
    assert "next" not in driver.controls
    assert driver.player.records(game_id).recent_reviews() == []


def test_moments_can_be_opened_while_the_rest_is_still_being_judged():
    driver = Driver().go(routes.Review(careless("match3")))
    driver.wait_until(lambda: "next" in driver.controls)
    driver.press("next")
    first = driver.app.top.moment
    assert (driver.app.top.review, first.verdict.is_fault) == (None, True)
    assert reviewed(driver).app.top.moment is first


@pytest.mark.parametrize("game_id", ["match3", "mines"])
def test_trying_again_tells_the_old_move_from_the_better_one_and_counts_nothing(game_id):
    driver, moment = at_worst_moment(game_id)
    stored = [*driver.store.pages("")]
    begin_try(driver)
    titles = []
    for text in (moment.action, moment.better):
        assert driver.game.action_count == moment.action_count
        driver.scene.context.play(driver.game.parse_action(text))
        titles.append(finish_try(driver))
        driver.press("again")
    assert titles == ["No better", "Better!"]
    driver.key("Escape")
    assert (driver.screen, driver.app.top.moment) == ("review", moment)
    assert [*driver.store.pages("")] == stored


def follow(driver, way):
    """Steer along the way out that the review drew."""
    next_tile = dict(pairwise(way))
    while driver.screen == "try-again":
        seen = driver.game.observe()
        for direction, tile in seen.exits(seen.player.tile).items():
            if tile == next_tile.get(seen.player.tile):
                driver.key(f"Arrow{direction.name.title()}")
        driver.step()


def test_a_chase_is_tried_from_a_moment_earlier_after_a_countdown():
    driver, moment = at_worst_moment("chomp")
    begin_try(driver)
    start_ms = driver.game.time_ms
    driver.wait(1000)
    assert (driver.game.time_ms, "2" in driver.texts) == (start_ms, True)
    assert 0 < moment.time_ms - start_ms <= 1000
    driver.send(FocusLost(driver.now_ms))
    driver.wait(4000)
    assert driver.game.time_ms == start_ms
    driver.key("Space")
    follow(driver, moment.evidence.better)
    assert finish_try(driver) == "Better!"
    driver.step()
    driver.send(Key(driver.now_ms, "ArrowLeft", True, is_repeat=True))
    driver.key("Enter")
    assert driver.screen == "review"


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_the_countdown_of_a_try_covers_one_card_and_none_of_the_board(size):
    driver, _moment = at_worst_moment("chomp")
    begin_try(driver)
    driver.viewport = Viewport(*size)
    driver.step(0)
    top, scale = driver.app.top, driver.app.ui.canvas.scale
    box = [each for each in commands(driver) if each[0] == "box" and top.accent in each][-1]
    assert box[1:5] == pytest.approx([side * scale for side in top.spared[0]], abs=1)


def test_the_summary_counts_each_grade_of_fault_on_a_label_that_fits_a_phone():
    driver = reviewed(Driver((360, 640)).go(routes.Review(careless("mines"))))
    counts = Counter(each.verdict for each in review_of("mines").moments if each.verdict.is_fault)
    assert counts
    assert {f"{name_of(each)} ×{count}" for each, count in counts.items()} <= set(driver.texts)
    assert driver.app.ui.cut_texts == []


@pytest.mark.parametrize(
    ("verdict", "title", "sign"),
    [(Verdict.BLUNDER, "No better", "close"), (Verdict.MISTAKE, "Better, but not best", "minus")],
)
def test_only_a_try_that_is_no_better_is_crossed_out(verdict, title, sign):
    driver, moment = at_worst_moment("mines")
    attempt = routes.TryAgain(driver.game, replace(moment, verdict=Verdict.BLUNDER))
    driver.go(attempt).go(routes.TryResult(attempt, replace(moment, verdict=verdict))).wait(400)
    assert driver.app.top.title == title
    assert drawn(driver, icon(sign, text_on(color_of(verdict))))


def lost_after_a_long_look():
    game = Mines(Options(), 4)
    game.advance(40_000)
    game.apply(Open(Cell(4, 4)))
    game.advance(7000)
    game.apply(Open(game.board.mine_cells[0]))
    return game.record()


def test_a_moment_is_timed_by_the_clock_that_the_player_saw():
    driver = reviewed(Driver().go(routes.Review(lost_after_a_long_look())))
    driver.press("next")
    driver.wait(300)
    assert {"1/1 · 0:07", "0:07"} <= set(driver.texts)
    assert not any("0:47" in text for text in driver.texts)


def test_a_replay_leaves_out_the_wait_before_the_first_move_each_time_it_is_played():
    driver = Driver().go(routes.Replay(lost_after_a_long_look()))
    for _showing in range(2):
        assert driver.game.action_count == 0
        driver.wait(2000)
        assert driver.game.action_count == 1
        driver.wait_until(lambda: not driver.app.top.is_playing)
        driver.press("play")
    driver.scrub(0)
    assert driver.game.time_ms < 100


def test_a_try_says_why_a_sound_flag_does_not_end_it():
    driver = reviewed(Driver().go(routes.Review(lost_after_a_long_look())))
    driver.press("next")
    begin_try(driver)
    assert driver.app.top.caption().startswith("Find something better")
    flag = finish(hint(driver.game.observe())).action
    assert isinstance(flag, Mark)
    driver.scene.context.play(flag)
    driver.wait(1500)
    assert driver.screen == "try-again"
    assert driver.app.top.caption().startswith("Flags are only notes")


def test_a_clean_game_is_told_so():
    driver = reviewed(Driver().go(routes.Review(played("mines").record())))
    assert "A clean game" in " ".join(driver.texts)
    driver.press("next")
    assert driver.screen == "home"


def test_a_game_with_no_move_gets_no_accuracy():
    driver = reviewed(Driver().go(routes.Review(played("mines", turns=0).record())))
    assert "There is no move to judge yet." in " ".join(driver.texts)
    assert "100" not in driver.texts


def test_a_recording_that_cannot_be_played_gives_its_cause():
    recording = careless("mines")
    broken = type(recording)(**vars(recording) | {"actions": recording.actions[:1] * 2})
    driver = Driver().go(routes.Review(broken))
    driver.wait(200)
    assert (driver.screen, "Action 2" in driver.notices[0]) == ("home", True)


def lose_a_board(driver, seed):
    game = Mines(Options(preset="intermediate"), seed)
    game.apply(Open(Cell(8, 8)))
    take_turn(game, load_kit("mines").make_bot(Rng(0)))
    driver.app.navigator.show_round(driver.player.deal(game)).play(Open(max(game.board.mine_cells)))
    driver.wait_until(lambda: driver.screen == "result")
    return review(game.record())


def test_the_result_card_folds_its_figures_and_leads_to_the_review():
    driver = Driver()
    expected = lose_a_board(driver, 1)
    assert "IOE" not in driver.texts
    driver.press("details")
    assert "IOE" in driver.texts
    driver.press("review")
    reviewed(driver)
    assert driver.player.records("mines").review(driver.result.id).accuracy == expected.accuracy
    driver.key("Escape")
    assert driver.screen == "result"


def test_records_review_recent_games_chart_them_and_name_the_commonest_fault():
    driver = Driver()
    reviews = [lose_a_board(driver, seed) for seed in (1, 2, 3)]
    driver.go_home().press("records")
    driver.wait_until(lambda: driver.frame.wake_ms is None)
    kept = driver.player.records("mines").recent_reviews()
    assert [each.accuracy for each in kept] == [each.accuracy for each in reviews]
    ((kind, count),) = (
        reviews[0].fault_counts + reviews[1].fault_counts + reviews[2].fault_counts
    ).most_common(1)
    name = load_kit("mines").judge.KINDS[kind]
    assert f"most frequent mistake: {name} ({count} in 3 recent games)" in " ".join(driver.texts)
