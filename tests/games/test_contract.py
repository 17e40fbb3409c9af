"""What every game promises, in every mode."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from gridcade.core.bots import take_turn
from gridcade.core.errors import FormatError, IllegalActionError, OptionError
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng
from gridcade.games import GAME_IDS, load_kit


@pytest.fixture(params=[*GAME_IDS, "lights"])
def kit(request, fourth_game):
    return load_kit(request.param)


def new_games(kit, seed=5):
    options_type = kit.game_type.options_type
    choices = [options_type(mode=mode) for mode in options_type.MODES]
    return [
        kit.game_type(options, seed) for options in [*choices, kit.options_of_the_day(Rng(seed))]
    ]


def play(kit, game, turns, bot="random"):
    player = kit.bots[bot](Rng(1))
    for _ in range(turns):
        if not game.is_over:
            take_turn(game, player)
    return game


def test_the_same_seed_and_actions_give_the_same_game(kit):
    for one, other in zip(new_games(kit), new_games(kit), strict=True):
        assert play(kit, one, 60).snapshot() == play(kit, other, 60).snapshot()


def test_a_recording_plays_back_to_the_same_state(kit):
    for bot in kit.bots:
        turns = 5 if bot == kit.strongest_bot else 80  # It thinks long about each.
        for game in new_games(kit):
            recording = Recording.from_bytes(play(kit, game, turns, bot).record().to_bytes())
            assert recording.actions
            assert play_through(kit.game_type, recording).snapshot() == game.snapshot()


def test_a_restored_snapshot_carries_on_like_the_original(kit):
    for game in new_games(kit):
        play(kit, game, 3, next(iter(kit.bots)))
        restored = kit.game_type.restore(json.loads(json.dumps(game.snapshot())))
        assert play(kit, restored, 150).snapshot() == play(kit, game, 150).snapshot()


def test_a_copy_shares_nothing_with_the_original(kit):
    for game in new_games(kit):
        before = json.dumps(play(kit, game, 1).snapshot())
        twin = play(kit, game.copy(), 150)
        assert json.dumps(game.snapshot()) == before
        assert play(kit, game, 150).snapshot() == twin.snapshot()


def test_undo_returns_to_a_position_of_the_game_even_after_a_restore(kit):
    for game in new_games(kit):
        assert not game.can_undo
        with pytest.raises(IllegalActionError, match="no move to undo"):
            game.undo()
        recording = play(kit, game, 200 if game.bot_move_ms < 100 else 3).record()
        restored = kit.game_type.restore(json.loads(json.dumps(game.snapshot())))
        for each in (game, restored):
            each.undo()
        assert (game.is_over, game.instant < recording.end) == (False, True)
        assert game.record().actions == recording.actions[: game.action_count]
        assert game.is_real_time or game.time_ms == recording.duration_ms
        assert restored.snapshot() == game.snapshot()
        assert play_through(kit.game_type, game.record()).snapshot() == game.snapshot()


def test_a_recording_is_played_by_the_rules_of_its_own_version(kit):
    class Second(kit.game_type):
        rules_version = 2

        @classmethod
        def earlier_rules(cls):
            return (kit.game_type,)

        def _apply(self, action):
            self.stop()
            return []

    old = play(kit, new_games(kit)[0], 30)
    new = play(kit, Second(old.options, old.seed), 30)
    assert new.snapshot() != old.snapshot()
    for game, version in ((old, 1), (new, 2)):
        assert game.record().rules_version == version
        assert play_through(Second, game.record()).snapshot() == game.snapshot()
        assert Second.restore(game.snapshot()).rules_version == version
    with pytest.raises(FormatError, match="no rules of version 0"):
        play_through(Second, replace(old.record(), rules_version=0))


def test_time_in_small_steps_equals_time_in_one(kit):
    for game in new_games(kit):
        game.apply(game.legal_actions()[0])
        twin = game.copy()
        events = [event for _ in range(3000) for event in game.advance(7)]
        assert twin.advance(21_000) == events
        assert twin.snapshot() == game.snapshot()


def test_every_legal_action_applies_and_reads_back_from_its_text(kit):
    for game in new_games(kit):
        for action in play(kit, game, 1).legal_actions()[:20]:
            assert game.parse_action(str(action)) == action
            assert game.is_legal(action)
            twin = game.copy()
            twin.apply(action)
            assert twin.action_count == game.action_count + 1


@pytest.mark.parametrize("junk", [None, 7, "sideways", (99, 99)])
def test_junk_is_an_illegal_action_and_changes_nothing(kit, junk):
    for game in new_games(kit):
        if junk is None and game.options.mode == "turns":
            continue  # There it is the move that stops.
        before = game.snapshot()
        assert not game.is_legal(junk)
        with pytest.raises(IllegalActionError):
            game.apply(junk)
        assert game.snapshot() == before


def test_time_is_whole_milliseconds_so_that_a_recording_can_be_read(kit):
    game = new_games(kit)[0]
    with pytest.raises(TypeError):
        game.advance(1000 / 60)
    assert game.time_ms == 0


def test_a_finished_game_takes_no_action_and_no_time(kit):
    for game in new_games(kit):
        action = game.legal_actions()[0]
        game.stop()
        assert (list(game.legal_actions()), game.advance(500), game.time_ms) == ([], [], 0)
        assert not game.is_legal(action)
        with pytest.raises(IllegalActionError, match="over"):
            game.apply(action)


@pytest.mark.parametrize("text", ["", "nonsense", "1,2,3,4,5,6,7", "\x00"])
def test_unreadable_action_text_is_a_format_error(kit, text):
    with pytest.raises(FormatError):
        kit.game_type.parse_action(text)


def test_options_survive_as_data_and_refuse_an_unknown_mode(kit):
    options_type = kit.game_type.options_type
    assert options_type().mode == options_type.MODES[0]
    for game in new_games(kit):
        assert options_type.from_data(game.options.to_data()) == game.options
    with pytest.raises(OptionError, match="upside-down"):
        options_type.from_flags({"mode": "upside-down"})


def test_a_seed_in_place_of_the_options_is_refused(kit):
    with pytest.raises(OptionError, match=rf"{kit.game_type.id}\.Options"):
        kit.game_type(7)


def test_a_game_shows_how_it_stands_at_the_prompt(kit):
    game = new_games(kit)[0]
    assert repr(game).endswith(f" {game.options.mode}, seed 5, playing, score 0>")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_rules_need_only_the_standard_library(game_id):
    program = (
        "import sys; before = set(sys.modules)\n"
        f"import gridcade.games.{game_id}.kit\n"
        "tops = {name.split('.')[0] for name in set(sys.modules) - before}\n"
        "print(*sorted(tops - sys.stdlib_module_names))"
    )
    imported = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert imported.split() == ["gridcade"]
