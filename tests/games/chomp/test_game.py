"""Lives, levels, modes and options."""

from dataclasses import replace

import pytest

from gridcade.core.bots import take_turn
from gridcade.core.errors import FormatError, OptionError
from gridcade.core.playback import play_through
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.games.chomp import (
    Chomp,
    DotEaten,
    GameOver,
    GhostEaten,
    LevelStarted,
    LifeStarted,
    MazeCleared,
    Options,
    PelletEaten,
    Phase,
    PlayerCaught,
    PlayStarted,
    maze_sequence,
)
from gridcade.games.chomp.bots import Autopilot
from gridcade.games.chomp.catalogue import MAZE_NAMES, designed_maze
from gridcade.games.chomp.tables import CLASSIC_TOP_STEP, classic_rules, next_speed_step
from tests.games.chomp.helpers import LEVEL_MODES, ROOM, autoplay, game_in, of_kind, tick


@pytest.mark.parametrize("mode", LEVEL_MODES)
def test_three_deaths_end_the_game(mode):
    game = Chomp(Options(mode=mode))
    events = game.advance(600_000)
    story = [type(e) for e in of_kind(events, PlayStarted | PlayerCaught | LifeStarted | GameOver)]
    life = [PlayStarted, PlayerCaught]
    assert story == [*life, LifeStarted, *life, LifeStarted, *life, GameOver]
    assert (game.outcome, game.lives, events[-1]) == (Outcome.LOST, 0, GameOver(won=False))
    assert game.time_ms == pytest.approx(game.ticks * 1000 / 60, abs=1)


def test_a_death_keeps_the_dots_eaten_and_puts_everybody_back():
    game = Chomp()
    while LifeStarted() not in tick(game):
        pass
    assert (game.phase, game.lives, game.player.position) == (Phase.READY, 2, (14, 23))
    assert [ghost.tile for ghost in game.ghosts] == [tile for _, tile in game.maze.ghost_starts]
    assert 0 < game.score == 10 * (len(game.maze.dots) - len(game.dots))


def test_phases_report_their_progress():
    game = game_in("#.P#")
    game.advance(500)
    assert (game.phase, game.phase_progress, game.eaten_share) == (Phase.READY, 0.25, 0)
    while MazeCleared() not in tick(game):
        pass
    tick(game, 75)
    assert (game.phase, game.eaten_share) == (Phase.LEVEL_CLEAR, 1)
    assert game.phase_progress == pytest.approx(0.5, abs=0.01)


def test_clearing_the_levels_asked_for_wins():
    game = game_in("#..P#", level=4, levels=3)
    events = game.advance(60_000)
    assert of_kind(events, LevelStarted) == [LevelStarted(5), LevelStarted(6)]
    assert (game.won, events[-1]) == (True, GameOver(won=True))
    assert game.facts() == {"start_level": 4, "level": 6, "levels_cleared": 3, "lives": 3}


def test_arcade_tours_the_mazes_and_classic_stays():
    def names(**options):
        return [Chomp(Options(level=n, **options)).maze.name.lower() for n in range(1, 8)]

    assert names() == [*MAZE_NAMES, MAZE_NAMES[0]]
    assert set(names(mode="classic")) == {MAZE_NAMES[0]}
    assert set(names(maze="temple")) == {"temple"}


def test_random_mazes_follow_the_seed_and_the_level():
    def maze(seed, level):
        return Chomp(Options(maze="random", level=level), seed).maze

    assert maze(1, 1) == maze(1, 1)
    assert len({maze(1, 1).rows, maze(1, 2).rows, maze(2, 1).rows}) == 3


def test_a_recording_carries_every_maze_that_it_used(monkeypatch):
    game = Chomp(Options(maze="random"), seed=3)
    bot = Autopilot(Rng(1))
    while game.level == 1 and not game.is_over:
        take_turn(game, bot)
    assert len(game.record().start["mazes"]) == game.level == 2
    monkeypatch.setattr(maze_sequence, "generate_maze", lambda _: designed_maze("harbour"))
    assert play_through(Chomp, game.record()).snapshot() == game.snapshot()


@pytest.mark.parametrize(
    "start",
    [
        {},
        {"mazes": [], "order": []},
        {"mazes": [7], "order": [0]},
        {"mazes": [["P."]], "order": [0]},
        {"mazes": ["P."], "order": [0, 1]},
        {"mazes": ["P.", "#"], "order": [0, 1]},
        {"mazes": ["P."] * 501, "order": [0]},
    ],
)
def test_a_recording_with_bad_mazes_is_refused(start):
    with pytest.raises(FormatError):
        Chomp.at_start_of(replace(Chomp().record(), start=start))


def test_classic_has_dots_on_corners_and_junctions_only():
    game = game_in("#######\n#.....#\n#.#.#o#\n#.P...#\n#######", mode="classic")
    assert game.dots == {(x, y) for x in (1, 3, 5) for y in (1, 3)}
    assert game_in("#P. #", mode="classic").dots == {(2, 0)}


def test_classic_scores_1_5_and_10_and_has_no_fruit_or_extra_life():
    game = Chomp(Options(mode="classic", levels=1), seed=2)
    events = autoplay(game, 200)
    points = {(type(event), event.points) for event in events if hasattr(event, "points")}
    assert points == {(DotEaten, 1), (PelletEaten, 5), (GhostEaten, 10)}
    assert {event.fright_ticks for event in of_kind(events, PelletEaten)} == {300}
    assert game.won


def test_classic_speeds_up_when_a_maze_is_cleared_with_enough_points():
    assert [next_speed_step(2, score) for score in (400, 401, 9999)] == [2, 3, 3]
    assert next_speed_step(CLASSIC_TOP_STEP, 9999) == CLASSIC_TOP_STEP
    top = classic_rules(CLASSIC_TOP_STEP).speeds
    assert top.ghost <= top.player
    game, steps = game_in(f"#{'o' * 20}P#", mode="classic"), []
    while game.level < 6:
        if of_kind(tick(game), LevelStarted):
            steps.append((game.score, game.speed_step, game.rules.speeds.ghost))
    assert steps == [(100, 1, 55), (200, 1, 55), (300, 2, 60), (400, 2, 60), (500, 3, 65)]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"level": "0"}, "level must be from 1 to 255"),
        ({"levels": "0"}, "number of levels must be from 1"),
        ({"level": "x"}, "whole number"),
        ({"maze": "atlantis"}, "a file or one of harbour, .*random, not “atlantis”"),
        ({"maze": ""}, "a file or one of"),
        ({"maze": "missing.lay"}, "Cannot read missing.lay"),
        ({"maze": "temple", "maze-text": "P."}, "not both"),
        ({"maze-text": "#..#"}, "no start for the player"),
    ],
)
def test_bad_flags_name_their_cause(flags, message):
    with pytest.raises((OptionError, FormatError), match=message):
        Options.from_flags(flags)


@pytest.mark.parametrize(
    ("name", "wall"), [("迷宫.maze", "#"), ("A.LAY", "%"), ("a.txt", "%"), ("plain", "#")]
)
def test_the_maze_flag_takes_a_file_and_keeps_its_text(tmp_path, name, wall):
    (tmp_path / name).write_text(ROOM.replace("#", wall), encoding="utf-16")
    assert Options.from_flags({"maze": str(tmp_path / name)}).maze_text == ROOM.lstrip()


def test_records_are_kept_apart_by_maze_and_levels():
    choices = [{}, {"maze": "Random", "levels": "3"}, {"level": "5"}, {"maze-text": "#P.#\r\n"}]
    keys = [Options.from_flags(flags).preset_key for flags in choices]
    assert keys[:3] == ["standard", "random/levels-3", "standard/from-5"]
    assert keys[3] == Options(maze_text="#P.#").preset_key != Options(maze_text="#.P#").preset_key


@pytest.mark.parametrize(
    ("maze", "last_event", "lives", "cleared"),
    [("###\n#.#\n#P#\n#.#\n#1#\n###", PlayerCaught, 0, 0), ("#..oP#", MazeCleared, 3, 2)],
)
def test_nothing_changes_a_game_once_it_is_decided(maze, last_event, lives, cleared):
    game, events = game_in(maze, levels=2), []
    while not game.is_decided:
        events = tick(game)
    assert of_kind(events, last_event)
    assert (game.lives, game.levels_cleared, game.is_over) == (lives, cleared, False)
    assert Chomp.restore(game.snapshot()).is_decided
    for seed in range(5):
        twin, rng = game.copy(), Rng(seed)
        while not twin.is_over:
            twin.apply(rng.choice(twin.legal_actions()))
            tick(twin)
            assert twin.is_decided
        assert (twin.score, twin.won, twin.facts()) == (game.score, lives > 0, game.facts())
