"""Each mode from its start to its result, with hints, undo, resuming and replays."""

import pytest

from gridcade.app import routes
from gridcade.core.work import finish
from gridcade.games.match3 import Cell, Swap
from gridcade.games.match3.bots import expert_hint
from gridcade.scenes.match3.info import IDLE_HINT_SECONDS
from gridcade.ui.preferences import ANIMATION_SPEED, HINTS
from tests.scenes.match3.player import Player, assert_shows, level_text

OPEN_BOARD = " / ".join([". . . . . ."] * 6)


def first_legal(player):
    return player.game.legal_actions()[0]


@pytest.mark.parametrize("gravity", ["down", "up", "left", "right"])
def test_classic_is_won_at_its_target(gravity):
    player = Player().start(mode="classic", target=200, gravity=gravity)
    player.play_out(Player.tap_both)
    assert player.game.won
    assert {"Target reached!", f"{player.game.score:,}"} <= set(player.texts)
    assert_shows(player.scene)


def test_a_level_won_by_keyboard_leads_to_the_next():
    player = Player().start(level=1)
    player.play_out(Player.type_swap)
    assert player.scene.result_card().stars == player.game.stars > 0
    assert player.stats["Moves left"].value == "0"
    player.wait(500)
    player.key("Enter")
    assert player.game.options.level == 2


def test_a_level_warns_at_five_moves_and_is_lost_at_none():
    player = Player((390, 844), touch=True).start(
        level_text=level_text(OPEN_BOARD, limit="moves = 6")
    )
    assert not player.stats["Moves left"].is_urgent
    player.swipe(player.best_swap())
    assert player.stats["Moves left"].is_urgent
    assert "5 moves left" in player.texts
    player.settle()
    player.play_out()
    assert "Out of moves" in player.texts
    assert "next-level" not in player.controls
    assert player.sounds.count("match3-warning") == player.sounds.count("match3-lose") == 1


def test_timed_ends_when_the_clock_runs_out():
    player = Player().start(mode="timed")
    player.swipe(player.best_swap())
    player.wait_until(lambda: player.screen == "result", 95_000, step_ms=100)
    assert "Time's up!" in player.texts
    assert player.stats["Time left"].value == "0:00"
    assert player.sounds.count("match3-tick") == 9
    assert_shows(player.scene)


@pytest.mark.parametrize(("goal", "is_won"), [(100, True), (900_000, False)])
def test_a_level_against_the_clock_is_won_or_lost(goal, is_won):
    player = Player().start(level_text=level_text(OPEN_BOARD, f"score = {goal}", "seconds = 10"))
    for _ in range(2):
        if not player.game.is_over:
            player.swipe(player.best_swap())
            player.settle()
    player.wait_until(lambda: player.screen == "result", step_ms=100)
    assert player.game.won is is_won
    assert_shows(player.scene)


def test_zen_undoes_even_in_mid_cascade_and_finishes_on_request():
    player = Player().start(mode="zen")
    start = player.game.board
    assert "undo" not in player.controls
    player.swipe(player.best_swap())
    player.key("KeyZ")
    assert (player.game.board, player.scene.is_busy) == (start, False)
    assert_shows(player.scene)
    player.swipe(player.best_swap())
    player.press("finish")
    player.wait_until(lambda: player.screen == "result")
    assert player.result.score == player.game.score > 0


@pytest.mark.parametrize("skip", [None, "key", "button", "board"])
def test_the_end_bonus_is_short_and_scores_the_same_when_skipped(skip):
    player = Player().start(level_text=level_text(OPEN_BOARD, "score = 10", "moves = 30"))
    player.app.settings[ANIMATION_SPEED] = 70
    player.swipe(player.best_swap())
    player.wait_until(lambda: "skip" in player.controls)
    began_ms = player.now_ms
    assert player.scene.animator.figures.score.target < player.game.score
    match skip:
        case "key":
            player.key("Space")
        case "button":
            player.press("skip")
        case "board":
            player.tap(Cell(2, 2))
    player.wait_until(lambda: player.screen == "result")
    assert player.now_ms - began_ms < (600 if skip else 4000)
    assert_shows(player.scene)


def test_a_second_tap_on_skip_does_not_dismiss_the_result():
    player = Player((360, 640), touch=True)
    player.start(level_text=level_text(OPEN_BOARD, "score = 10", "moves = 30"))
    player.swipe(player.best_swap())
    player.wait_until(lambda: "skip" in player.controls)
    player.press("skip")
    player.wait(350)
    assert not any(name in player.controls for name in ("again", "close", "home"))
    player.tap(Cell(2, 2))
    player.wait(600)
    assert player.screen == "result"


def test_a_dead_board_is_shuffled_with_a_notice():
    player = Player().start(mode="classic", size=5, target=100_000)
    for _ in range(40):
        player.swipe(first_legal(player))
        player.settle(300)
        if "match3-shuffle" in player.sounds:
            break
    assert "shuffled" in player.platform.announced[-1]
    assert_shows(player.scene)


def test_the_idle_hint_comes_after_its_delay_and_does_not_assist():
    player = Player().start(level=1)
    player.wait(4800)
    assert player.scene.coach.hint is None
    player.wait(300)
    assert player.scene.coach.hint.swap == player.best_swap()
    assert not player.round.is_assisted
    player.wait(2000)
    assert player.step().wake_ms is None


@pytest.mark.parametrize(("preference", "value"), [(IDLE_HINT_SECONDS, 0), (HINTS, False)])
def test_the_idle_hint_can_be_turned_off(preference, value):
    player = Player()
    player.app.settings[preference] = value
    player.start(level=1).wait(60_000)
    assert player.scene.coach.hint is None


def test_a_requested_hint_says_why_and_assists():
    drawing = "B G R Y P / R R G R B / G Y B P G / Y B P G Y / P G Y B P"
    player = Player().start(level_text=level_text(drawing))
    player.key("KeyH")
    player.wait_until(lambda: player.scene.coach.hint)
    assert player.scene.coach.hint.swap == Swap(Cell(2, 0), Cell(2, 1))
    assert player.scene.caption() == "Makes a Line"
    assert player.round.is_assisted
    player.swipe(player.best_swap())
    assert player.scene.caption() == ""


def test_a_hint_asked_for_in_mid_cascade_waits_for_the_board():
    player = Player().start(mode="zen")
    player.swipe(player.best_swap())
    player.press("hint")
    assert player.scene.coach.hint is None
    player.wait_until(lambda: player.scene.coach.hint)
    assert not player.scene.is_busy
    assert player.scene.coach.hint == finish(expert_hint(player.game.observe()))


def test_the_hint_button_replaces_the_idle_hint_with_the_experts():
    player = Player().start(level=35)
    player.wait_until(lambda: player.scene.coach.hint, step_ms=1000)
    idle, experts = player.scene.coach.hint, finish(expert_hint(player.game.observe()))
    assert set(idle.swap) != set(experts.swap)
    player.press("hint")
    assert (player.scene.coach.hint, player.display.moving) == (None, {})
    player.wait(500)
    assert player.scene.coach.hint == experts


def test_a_swap_made_while_the_expert_thinks_gets_a_hint_for_the_new_board():
    player = Player().start(mode="zen")
    player.press("hint")
    assert player.scene.coach.hint is None
    player.scene.picker.swap(player.best_swap())
    player.wait_until(lambda: player.scene.coach.hint)
    assert player.scene.coach.hint == finish(expert_hint(player.game.observe()))


@pytest.mark.parametrize("options", [{"level": 20}, {"mode": "timed"}])
def test_a_round_left_in_mid_cascade_resumes(options):
    player = Player().start(**options)
    player.swipe(player.best_swap())
    player.wait(200)
    player.key("Escape")
    player.app.go(routes.Play("match3"))
    player.step()
    player.key("Escape")
    player.wait(6000)
    assert player.game.score > 0
    assert_shows(player.scene)


@pytest.mark.parametrize("limit", ["moves = 8", "seconds = 10"])
def test_a_replay_of_hasty_play_catches_up_at_top_speed(limit):
    player = Player().start(level_text=level_text(OPEN_BOARD, limit=limit))
    while not player.game.is_over:
        if player.game.legal_actions():
            player.runner.play(first_legal(player))
        player.step(100)
    player.wait_until(lambda: player.screen == "result")
    final = player.game.board
    player.press("replay")
    replay = player.app.top
    for _ in range(3):
        player.press("speed")
    player.wait_until(lambda: not (replay.is_playing or replay.scene.is_busy))
    assert replay.scene.animator.display.board == final
    player.scrub(300 / player.app.top.recording.duration_ms)
    assert_shows(replay.scene)


def test_a_score_goal_is_named_and_stands_still_as_the_score_climbs():
    player = Player().start(level=1)
    assert player.scene.caption() == "First Taste: score 3,000 points."
    player.swipe(player.best_swap())
    player.settle()
    assert player.game.score
    assert [token.text for token in player.stats["Goal"].tokens] == ["3,000"]


def test_a_level_with_no_stars_to_earn_shows_none():
    player = Player().start(level_text=level_text(OPEN_BOARD, "score = 10"))
    player.play_out()
    assert (player.game.won, player.scene.result_card().stars) == (True, None)
