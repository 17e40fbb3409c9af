"""Two eaters, and what holds in every mode for two."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcade.core.errors import FormatError, GridcadeError, IllegalActionError, OptionError
from gridcade.core.playback import play_through
from gridcade.core.rng import Rng
from gridcade.games import review
from gridcade.games.chomp import (
    Chomp,
    Direction,
    DotEaten,
    Hold,
    LetGo,
    Options,
    PerSeat,
    Phase,
    PlayerCaught,
    Release,
    Steer,
    for_seat,
    forecast,
)
from gridcade.games.chomp.kit import KIT
from gridcade.games.codes import code_of, game_from_code
from tests.games.chomp.helpers import (
    ODD_MAZES,
    autoplay,
    mash_keys,
    meet,
    of_kind,
    step_onto,
    tick,
)

UP, LEFT, DOWN, RIGHT = Direction
NEW_WAYS_TO_PLAY = (
    Options(players=2),
    Options(mode="rush"),
    Options(mode="rush", players=2),
    Options(mode="duel", maze="random"),
    Options(mode="duel", side="ghost"),
    Options(mode="duel", players=2),
)


def together():
    game = Chomp(Options(players=2))
    tick(game, 120)
    return game


def test_they_start_back_to_back_and_share_a_score():
    game = together()
    dots = of_kind(tick(game, 20), DotEaten)
    assert [(dot.seat, str(dot.tile)) for dot in dots[:2]] == [(0, "12,23"), (1, "16,23")]
    assert game.score == 10 * len(dots)


@pytest.mark.parametrize("seat", [0, 1])
def test_either_one_caught_costs_a_shared_life(seat):
    game = together()
    (catch,) = of_kind(meet(game, ghost=0, seat=seat), PlayerCaught)
    assert (catch.seat, game.lives) == (seat, 4)
    tick(game, 151)
    assert [str(eater.tile) for eater in game.eaters] == ["13,23", "15,23"]


def test_one_players_keys_never_drop_the_others():
    game = together()
    game.apply(Hold(UP))
    for action in (Hold(DOWN), Hold(UP), Release(UP), Steer(LEFT), LetGo()):
        game.apply(for_seat(1, action))
        assert game.wanted_by(0) is UP
    game.apply(PerSeat(Hold(DOWN), Hold(RIGHT)))
    assert (game.wanted_by(0), game.wanted_by(1)) == (DOWN, RIGHT)
    game.apply(LetGo())
    assert game.wanted_by(0) is game.wanted_by(1) is None


def test_blinky_and_inky_hunt_whoever_ate_the_last_pellet():
    game = together()
    engine = game._engine
    assert [game.hunted_seat(ghost) for ghost in game.ghosts] == [0, 1, 0, 1]
    step_onto(engine, min(game.pellets), seat=1)
    tick(game)
    assert [game.hunted_seat(ghost) for ghost in game.ghosts] == [1, 0, 1, 0]
    engine.wave, game.ghosts[0].frightened = 1, False
    assert forecast(game.observe())[0].target == game.eaters[1].tile


def test_each_seat_sees_the_game_from_its_own_eater():
    first = together().observe()
    second = first.for_seat(1)
    assert (second.player, second.partner) == (first.partner, first.player)
    future = second.imagine(Rng(0))
    future.steer(Steer(UP))
    assert [eater.steering.wanted for eater in future.eaters] == [None, UP]


def test_a_seat_that_does_not_exist_is_refused():
    with pytest.raises(OptionError, match="seat must be from 0 to 0, not 1"):
        Chomp().observe(1)
    with pytest.raises(OptionError, match="seat must be from 0 to 1, not 2"):
        for_seat(2, Steer(UP))


def test_the_autopilot_plays_both_eaters():
    game = Chomp(Options(players=2))
    dots = of_kind(autoplay(game, 8, KIT.make_bot(Rng(1))), DotEaten)
    assert min(sum(dot.seat == seat for dot in dots) for seat in (0, 1)) > 25


@pytest.mark.parametrize("options", [Options(), Options(mode="duel")])
def test_a_seat_that_nobody_has_takes_no_action(options):
    with pytest.raises(IllegalActionError, match="no second player"):
        Chomp(options).apply(for_seat(1, Steer(UP)))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"mode": "classic", "players": "2"}, "“players” does not go with the mode classic"),
        ({"mode": "turns", "players": "2"}, "It is for: arcade, rush, duel."),
        ({"mode": "rush", "maze": "temple"}, "“maze” does not go with the mode rush"),
        ({"mode": "rush", "maze-text": "#P.#"}, "“maze” does not go with the mode rush"),
        ({"mode": "rush", "level": "3"}, "“level” does not go"),
        ({"mode": "duel", "levels": "2"}, "“levels” does not go"),
        ({"side": "ghost"}, "It is for: duel."),
        ({"ghosts": "directional"}, "It is for: turns."),
        ({"players": "3"}, "from 1 to 2, not 3"),
        ({"mode": "duel", "side": "both"}, "one of eater, ghost"),
        ({"mode": "duel", "maze-text": "#P.#G#"}, "first ghost can get to the player"),
        ({"mode": "duel", "maze-text": "#P.#"}, "first ghost can get to the player"),
        ({"mode": "duel", "maze-text": "PG\n" + ("." * 30 + "\n") * 30}, "600 tiles"),
    ],
)
def test_options_that_do_not_go_together_get_a_plain_message(flags, message):
    with pytest.raises(OptionError, match=message):
        Options.from_flags(flags)


def test_one_players_options_are_stored_as_they_were_released():
    assert list(Options().to_data()) == ["mode", "maze", "maze_text", "level", "levels"]


def test_each_way_to_play_has_its_own_code_and_records():
    for options in NEW_WAYS_TO_PLAY:
        game = Chomp(options, 7)
        assert game_from_code(code_of(game)).snapshot() == game.snapshot()
    tables = {(each.mode, each.preset_key) for each in (Options(), *NEW_WAYS_TO_PLAY)}
    assert len(tables) == 1 + len(NEW_WAYS_TO_PLAY)


@pytest.mark.parametrize("options", [Options(players=2), Options(mode="duel")])
def test_a_game_for_two_has_no_review_and_says_so(options):
    with pytest.raises(FormatError, match="for two has no review"):
        review(Chomp(options).record())


odd_options = st.builds(
    dict,
    maze_text=st.sampled_from(ODD_MAZES),
    mode=st.sampled_from(("arcade", "duel")),
    players=st.just(2),
) | st.builds(
    dict,
    maze_text=st.sampled_from(ODD_MAZES[:5]),
    mode=st.just("duel"),
    side=st.sampled_from(("eater", "ghost")),
)


@settings(max_examples=30)
@given(
    st.sampled_from([each.to_data() for each in NEW_WAYS_TO_PLAY]) | odd_options,
    st.integers(0, 999),
)
def test_random_keys_break_no_rule_and_resume_and_replay_alike(options, seed):
    try:
        game = Chomp(Options(**options), seed)
    except OptionError:  # The maze has no ghost for a duel.
        return
    for _ in mash_keys(game, 700):
        assert all(eater.tile in game.maze.paths.reachable for eater in game.eaters)
        assert all(ghost.tile in game.maze.paths.door_exits for ghost in game.ghosts)
        if game.ticks % 173 == 0:
            restored, twin = Chomp.restore(json.loads(json.dumps(game.snapshot()))), game.copy()
            assert restored.advance(1500) == twin.advance(1500)
            assert restored.snapshot() == twin.snapshot()
    assert play_through(Chomp, game.record()).snapshot() == game.snapshot()


@pytest.mark.parametrize("options", NEW_WAYS_TO_PLAY[2:4])
def test_a_damaged_save_is_refused_or_plays_on(options):
    game = Chomp(options, 1)
    game.advance(5000)
    assert game.phase is Phase.PLAY
    saved = game.snapshot()
    for key in saved["state"]:
        for junk in (None, -1, 10**9, "x", [], [9, 9], [1, 2, 3], {}):
            with suppress(GridcadeError):
                restored = Chomp.restore({**saved, "state": saved["state"] | {key: junk}})
                restored.advance(200)
                assert restored.observe().ticks > game.ticks
                assert restored.facts()
