"""The judge's claims, each checked by playing it out in the real game."""

from dataclasses import replace
from functools import cache
from itertools import chain, product
from pathlib import Path

import pytest

from gridcade.core.bots import decide, take_turn
from gridcade.core.judge import Verdict
from gridcade.core.recording import Instant, Recording
from gridcade.core.review import JudgeFeed
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games.chomp import (
    Chomp,
    FruitEaten,
    GhostEaten,
    GhostState,
    Options,
    PelletEaten,
    Phase,
    PlayerCaught,
    Steer,
)
from gridcade.games.chomp.actions import ALL_ACTIONS
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.paths import walking_distances
from gridcade.games.chomp.planner import Effort, direction_to
from gridcade.games.chomp.review.futures import FUTURES, Lookahead
from tests.games.chomp.faults import (
    FORK,
    FRUIT,
    PAST_THE_FRUIT,
    PREY,
    RISK,
    example,
    game_at,
    review,
    scripted,
)
from tests.games.chomp.helpers import LEVEL_MODES, ODD_MAZES, game_in, of_kind, tick

RECORDINGS = Path(__file__).parent / "recordings"


def played(game, bot, seconds):
    while not game.is_over and game.time_ms < seconds * 1000:
        take_turn(game, bot)
    return game.record()


def with_keys(game, seed, seconds):
    """Presses, releases and swipes at random, at times that fall between ticks."""
    rng = Rng(seed)
    while not game.is_over and game.time_ms < seconds * 1000:
        game.apply(rng.choice(ALL_ACTIONS))
        game.advance(rng.below(300))
    return game.record()


@cache
def reviewed_games():
    recordings = [Recording.from_bytes(path.read_bytes()) for path in RECORDINGS.glob("*-keys.*")]
    for seed, (mode, level) in enumerate(product(LEVEL_MODES, (1, 9))):
        options = Options(mode=mode, level=level, maze="random")
        recordings.append(with_keys(Chomp(options, seed), seed, 60))
    recordings += [with_keys(game_in(maze, 1), 1, 10) for maze in ODD_MAZES]
    return [(recording, review(recording)) for recording in recordings]


def moments_of(kind):
    pairs = [(game, moment) for game, seen in reviewed_games() for moment in seen.moments]
    return [(game, moment) for game, moment in pairs if moment.kind == kind]


def walk(game, tiles):
    """Really go along `tiles`, until their end or the life's. Returns the events."""
    assert game.player.tile == tiles[0]
    events = []
    for tile in tiles[1:]:
        start = game.player.tile
        game.apply(Steer(direction_to(game.maze.paths.exits, start, tile)))
        while game.player.tile == start:
            events += tick(game)
            if game.phase in (Phase.DYING, Phase.LEVEL_CLEAR):
                return events
    return events


# Lives


def test_every_lost_life_has_one_moment_whose_way_ends_at_the_catch():
    for recording, seen in reviewed_games():
        events = [each for _, new in Chomp.at_start_of(recording).follow(recording) for each in new]
        shown = [moment.evidence for moment in seen.moments if moment.evidence.is_caught]
        catches = [(catch.tile, catch.tile, catch.ghost) for catch in of_kind(events, PlayerCaught)]
        assert [(each.taken[-1], each.ghost_way[-1], each.ghost) for each in shown] == catches


def test_a_way_out_really_gets_away():
    certain = 0
    for recording, moment in moments_of("caught"):
        assert moment.better not in (None, moment.action)
        if "on this spot" in str(moment.reason):
            assert str(moment.evidence.taken[-1]) == moment.facts["tile"]
        if "would have got you away" in str(moment.reason):
            certain += 1
            game = game_at(recording, moment.instant)
            start_ms = game.time_ms
            assert not of_kind(walk(game, moment.evidence.better), PlayerCaught)
            assert game.time_ms - start_ms >= 2000 or game.phase is Phase.LEVEL_CLEAR
    assert certain >= 12


def test_the_moment_is_the_last_junction_with_a_way_out():
    game = game_in(FORK)
    moment = review(scripted(game, 4)).key_moments[0]
    assert (moment.verdict, moment.action, moment.facts["tile"]) == (Verdict.BLUNDER, "left", "5,1")
    assert str(moment.reason) == (
        "Blinky caught you after you went left; going down would have got you away."
    )


def test_a_sound_choice_at_a_junction_is_not_blamed_for_a_corner_missed_after_it():
    maze = "###########\n#     P 1 #\n# ## #### #\n#.        #\n###########"
    moment = review(scripted(game_in(maze), 4)).key_moments[0]
    assert (moment.facts["tile"], moment.better) == ("1,1", "down")


def test_a_life_with_no_way_out_is_forced():
    seen = review(scripted(game_in("########\n#.1  P #\n########"), 4))
    assert [(moment.verdict, moment.better) for moment in seen.moments] == [(Verdict.FORCED, None)]
    assert str(seen.remark) == "Lives lost: 1, of which 0 could have been saved."


# Prizes


def chase(game, ghost):
    events = []
    while ghost.frightened and game.phase is Phase.PLAY:
        exits, here = game.maze.paths.exits, game.player.tile
        distances = walking_distances(exits, [ghost.tile])
        events += walk(game, [here, min(exits[here].values(), key=distances.get)])
    return events


def test_a_ghost_that_was_left_can_be_eaten_whatever_chance_does():
    recording, moment = example("ghost-left")
    distance = len(moment.evidence.better) - 1
    assert f"Blinky was blue and only {distance} tiles away" in str(moment.reason)
    for seed in range(20):
        game = game_at(recording, moment.instant)
        game._engine.rng = Rng(seed)
        prey = game.ghosts[moment.evidence.ghost]
        assert walking_distances(game.maze.paths.exits, [prey.tile])[game.player.tile] == distance
        events = walk(game, moment.evidence.better[:2]) + chase(game, prey)
        assert [event.ghost for event in of_kind(events, GhostEaten)] == [prey.index]


def test_fruit_that_was_left_can_be_eaten():
    recording, moment = example("fruit-left")
    assert str(moment.reason) == (
        "Fruit worth 100 was only 3 tiles away: going right, the way was clear."
    )
    events = walk(game_at(recording, moment.instant), moment.evidence.better)
    assert [event.points for event in of_kind(events, FruitEaten)] == [100]


def test_fruit_that_is_fetched_later_is_no_fault():
    game = game_in(FRUIT)
    seen = review(scripted(game, 16, *PAST_THE_FRUIT, (5600, "right")))
    assert game.score == 100 + 10 * (len(game.maze.dots) - len(game.dots))
    assert "fruit-left" not in seen.fault_counts


def test_a_wasted_pellet_was_far_from_every_ghost_and_could_be_kept():
    for recording, moment in [example("pellet-wasted"), *moments_of("pellet-wasted")]:
        game = game_at(recording, moment.instant)
        distances = walking_distances(game.maze.paths.door_exits, [moment.evidence.prize])
        ghosts = [ghost for ghost in game.ghosts if ghost.state is not GhostState.EATEN]
        claimed = moment.reason.values["distance"].values["count"]
        assert all(distances.get(ghost.tile, 999) > claimed for ghost in ghosts)
        assert not of_kind(walk(game, moment.evidence.better), PelletEaten | PlayerCaught)


def test_a_pellet_eaten_near_a_ghost_is_no_fault():
    seen = review(scripted(game_in(PREY), 3))
    assert "a ghost near enough" in str(seen.moments[1].reason)
    assert not seen.fault_counts


# Luck


def test_a_risk_gets_one_verdict_whether_or_not_it_comes_off():
    recording, gamble = example("gamble")
    kinds = set()
    for seed in range(12):
        game, judge, moments = Chomp.at_start_of(recording), KIT.judge(), []
        feed = JudgeFeed(game, judge)
        for action, events in game.follow(recording, step_ms=judge.interval_ms):
            if game.instant == gamble.instant:
                game._engine.rng = Rng(seed)
            moments += finish(judge.see(feed.step(action, events)))
        moments += finish(judge.conclude(game.observe()))
        [same] = [each for each in moments if each.instant == gamble.instant]
        assert (same.verdict, same.credit, same.better) == (gamble.verdict, 0, gamble.better)
        kinds.add(same.kind)
    assert kinds == {"gamble", "caught"}


def test_a_catch_that_the_same_moves_usually_escape_is_no_fault():
    recording = Recording.from_bytes((RECORDINGS / "bad-luck.gridcade").read_bytes())
    [moment] = [each for each in review(recording).moments if each.kind == "bad-luck"]
    assert not moment.verdict.is_fault
    start, lives_lost = game_at(recording, moment.instant), 0
    for seed in range(40):
        game = start.copy()
        game._engine.rng = Rng(seed)
        list(game.follow(recording))
        lives_lost += game.lives < start.lives
    assert 0 < lives_lost < 20


@pytest.mark.parametrize("kind", ["caught", "pellet-wasted", "fruit-left"])
def test_another_seed_changes_no_fault(kind):
    recording, moment = example(kind)
    assert all(moment in review(replace(recording, seed=seed)).moments for seed in range(1, 5))


def test_a_future_does_not_know_the_turn_that_a_blue_ghost_has_drawn():
    game = game_in(RISK)
    while not (game.ghosts[0].frightened and not game.ghosts[0].must_reverse):
        tick(game)
    ghost = game.ghosts[0]
    while len(exits := game.maze.paths.exits[ghost.next_centre(game._engine)]) < 3:
        tick(game)
    imagined = set()
    for drawn in exits.keys() - {ghost.direction.opposite}:
        ghost.next_exit = drawn
        ahead = Lookahead(game.observe(), Effort())
        imagined.add(tuple(ahead.future(n).engine.ghosts[0].next_exit for n in range(FUTURES)))
    [turns] = imagined
    assert len(set(turns)) > 1


# Second tries

FAULTS = ("caught", "gamble", "ghost-left", "pellet-wasted", "fruit-left", "idle")


def try_again(recording, moment, takes_the_better_way):
    """Repeat the run-up in frames of 16 ms, then the fault or the better way."""
    start_ms = max(0, moment.time_ms - KIT.judge().run_up_ms)
    count = sum(action.time_ms < start_ms for action in recording.actions)
    game, judge = game_at(recording, Instant(count, start_ms)), KIT.judge()
    feed = JudgeFeed(game, judge)
    if takes_the_better_way:
        steps = chain(game.follow(recording, moment.instant, 16), go_the_better_way(game, moment))
    else:
        steps = game.follow(recording, Instant(len(recording.actions), moment.time_ms + 9000), 16)
    for action, events in steps:
        if outcome := finish(judge.see_retry(feed.step(action, events), moment)):
            assert game.time_ms < moment.time_ms + 6000
            return outcome
    raise AssertionError("The try was never judged.")


def go_the_better_way(game, moment):
    """The autopilot takes over at its end."""
    for tile in moment.evidence.better[1:]:
        start = game.player.tile
        action = Steer(direction_to(game.maze.paths.exits, start, tile))
        yield action, game.apply(action)
        while game.player.tile == start:
            yield None, tick(game)
    bot = KIT.make_bot(Rng(1))
    while not game.is_over:
        if action := finish(decide(bot, game.observe())):
            yield action, game.apply(action)
        yield None, game.advance(game.bot_move_ms)


@pytest.mark.parametrize("kind", FAULTS)
def test_a_try_is_better_only_if_it_mends_the_fault(kind):
    recording, moment = example(kind)
    assert try_again(recording, moment, takes_the_better_way=False).verdict.is_fault
    assert not try_again(recording, moment, takes_the_better_way=True).verdict.is_fault


# Whole games


@pytest.mark.parametrize("mode", LEVEL_MODES)
def test_accuracy_ranks_the_autopilot_over_chance_over_never_steering(mode):
    bots = (KIT.make_bot(Rng(1)), KIT.make_bot(Rng(1), "random"), lambda observation: None)
    strong, aimless, idle = (
        review(played(Chomp(Options(mode=mode), 1), bot, seconds))
        for bot, seconds in zip(bots, (15, 90, 90), strict=True)
    )
    assert strong.accuracy >= 90
    assert strong.accuracy - 25 >= aimless.accuracy > 25 > idle.accuracy
    assert len(strong.moments) >= 15


def test_every_moment_is_well_formed():
    for _, seen in reviewed_games():
        for moment in seen.moments:
            assert moment.kind in ("", *KIT.judge().KINDS)
            assert not moment.verdict.is_fault or (moment.kind and moment.better)
            assert 0 <= moment.standing <= 100
            assert 0 <= moment.cost <= 1000
