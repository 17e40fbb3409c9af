"""The arcade's speeds, clocks, house and fruit."""

from itertools import groupby

import pytest

from gridcade.core.rng import Rng
from gridcade.games.chomp import (
    Direction,
    Fruit,
    FruitAppeared,
    FruitVanished,
    GhostEaten,
    GhostReleased,
    GhostRevived,
    GhostState,
    PelletEaten,
    Phase,
    PlayerCaught,
    Steer,
    Tile,
    WaveChanged,
)
from gridcade.games.chomp.catalogue import designed_maze
from gridcade.games.chomp.tables import arcade_rules, classic_rules, scale_dots
from tests.games.chomp.helpers import (
    arcade_sized_maze,
    eat,
    engine_in,
    game_in,
    hide,
    of_kind,
    run,
    tick,
)


def per_cent_of_full_speed(engine, actor, ticks=60):
    start = actor.position.x
    run(engine, ticks)
    return round(abs(actor.position.x - start) * 8 / ticks / 1.25 * 100)


def lanes(ghost_lane=" ", player_lane=" "):
    """The player and Blinky, walled off from each other, each with a long way to the left."""
    return f"#{ghost_lane * 60}1#\n#\n#.{player_lane * 59}P#\n#"


@pytest.fixture
def engine():
    engine = engine_in(arcade_sized_maze())
    hide(engine)
    return engine


@pytest.mark.parametrize(
    ("level", "player", "ghost", "tunnel"),
    [(1, 80, 75, 40), (2, 90, 85, 45), (4, 90, 85, 45), (5, 100, 95, 50), (21, 90, 95, 50)],
)
def test_speeds_by_level(level, player, ghost, tunnel):
    engine = engine_in(lanes(player_lane="~"), level)
    engine.elroy = 0  # With one dot in the maze he would be enraged from the start.
    assert per_cent_of_full_speed(engine, engine.player) == player
    assert per_cent_of_full_speed(engine, engine.ghosts[0]) == ghost
    engine = engine_in(lanes(ghost_lane="~"), level)
    run(engine, 10)
    assert per_cent_of_full_speed(engine, engine.ghosts[0]) == tunnel


@pytest.mark.parametrize(("level", "speed"), [(1, 71), (2, 79), (5, 87)])
def test_dots_slow_the_player_by_a_tick_each(level, speed):
    engine = engine_in(lanes(player_lane="."), level)
    assert per_cent_of_full_speed(engine, engine.player, 400) == pytest.approx(speed, abs=1)


def test_a_pellet_halts_the_player_then_speeds_him_up_and_slows_the_ghosts():
    engine = engine_in(f"#{' ' * 30}1{' ' * 30}#\n#\n#.{' ' * 58}oP#\n#")
    while not run(engine):
        pass
    assert per_cent_of_full_speed(engine, engine.player, 3) == 0
    assert per_cent_of_full_speed(engine, engine.player) == 90
    assert per_cent_of_full_speed(engine, engine.ghosts[0]) == 50
    assert engine.ghosts[0].direction is Direction.RIGHT


def test_elroy_gains_speed_twice():
    engine, speeds = engine_in(lanes(player_lane=".")), {}
    while engine.dots_left > 1:
        speeds[engine.dots_left] = per_cent_of_full_speed(engine, engine.ghosts[0], 1)
    assert [speeds[left] for left in (7, 4, 2)] == [75, 80, 85]  # 20 and 10 scale to 5 and 3.


def test_the_table_by_level():
    levels = [arcade_rules(level) for level in range(1, 22)]
    seconds = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0]
    elroy = [20, 30, *[40] * 3, *[50] * 3, *[60] * 3, *[80] * 3, *[100] * 4, *[120] * 3]
    points = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, *[5000] * 9]
    assert [rules.fright_ticks / 60 for rules in levels] == seconds
    assert [rules.elroy_dots for rules in levels] == [(dots, dots / 2) for dots in elroy]
    assert [rules.fruit.value for rules in levels] == points


def test_dot_counts_scale_to_the_maze():
    assert scale_dots((0, 7, 70, 244), 488) == (0, 14, 140, 488)
    assert scale_dots((0, 7, 70, 244), 10) == (0, 1, 3, 10)


def test_scatter_and_chase_take_turns_and_the_last_chase_has_no_end(engine):
    changes = [(t, e.chasing) for t in range(1, 7000) for e in of_kind(run(engine), WaveChanged)]
    seconds = (7, 27, 34, 54, 59, 79, 84)
    assert changes == [(60 * second, n % 2 == 0) for n, second in enumerate(seconds)]


def test_a_ghost_reverses_at_its_next_tile_centre_when_the_wave_changes():
    engine = engine_in(f"#{' ' * 100}1#\n#\n#P.#\n#")
    run(engine, 420)
    assert engine.ghosts[0].direction is Direction.LEFT
    run(engine, 9)
    assert engine.ghosts[0].direction is Direction.RIGHT


def test_without_fright_a_pellet_still_scores_and_reverses():
    engine = engine_in(f"#{' ' * 30}1{' ' * 30}#\n#\n#.oP#\n#", level=19)
    assert of_kind(run(engine, 12), PelletEaten) == [PelletEaten(Tile(2, 2), 50, fright_ticks=0)]
    assert engine.ghosts[0].direction is Direction.RIGHT
    assert engine.ghosts[0].is_dangerous


@pytest.mark.parametrize(("level", "flashes"), [(1, 5), (5, 5), (9, 3)])
def test_ghosts_flash_before_fright_ends(level, flashes):
    game = game_in("#.#\n#.#\n#.oP#\n#", level=level)
    lit = [(tick(game), game.is_flash_lit)[1] for _ in range(600)]
    assert sum(is_lit for is_lit, _ in groupby(lit)) == flashes


def test_going_without_dots_lets_the_ghosts_out_one_by_one(engine):
    released = {e.ghost: t for t in range(1, 500) for e in of_kind(run(engine), GhostReleased)}
    assert released == {1: 1, 2: 240, 3: 480}


def test_after_a_death_the_ghosts_count_together_and_elroy_waits_for_clyde(engine):
    engine.restart()
    hide(engine)
    run(engine, 120)
    released = {}
    for dot in range(1, 100):
        released |= {e.ghost: dot for e in of_kind(eat(engine) + run(engine), GhostReleased)}
    assert released == {1: 7, 2: 17, 3: 32 + 60}
    eat(engine, engine.dots_left - 10)
    assert engine.elroy == 2
    engine.restart()
    hide(engine)
    run(engine, 120 + 3 * 240 - 1)
    assert engine.elroy == 0
    assert (run(engine), engine.elroy) == ([GhostReleased(3)], 2)


@pytest.mark.parametrize(("pellets", "heading"), [(0, Direction.LEFT), (1, Direction.RIGHT)])
def test_a_ghost_leaves_the_door_to_the_left_unless_reversed_inside(engine, pellets, heading):
    eat(engine, pellets, "pellets")
    pinky = engine.ghosts[1]
    while pinky.state is not GhostState.ROAMING:
        run(engine)
    assert (pinky.direction, pinky.frightened) == (heading, bool(pellets))


def test_fruit_comes_twice_and_stays_nine_to_ten_seconds(engine):
    dots = [dot for dot in range(1, 171) if of_kind(eat(engine), FruitAppeared)]
    assert dots == [70, 170]
    lasted = set()
    for seed in range(12):
        trial = engine.copy(Rng(seed))
        lasted |= {t for t in range(1, 700) if of_kind(run(trial), FruitVanished)}
    assert len(lasted) > 5
    assert 540 <= min(lasted) <= max(lasted) <= 600
    assert engine.rules.fruit is Fruit.CHERRIES


def test_the_fruit_is_lost_with_a_life(engine):
    assert of_kind(eat(engine, 70), FruitAppeared)
    engine.restart()
    assert engine.fruit_ticks is None


def test_eyes_go_home_fast_and_the_revived_ghost_is_dangerous_at_once(engine):
    run(engine, 100)
    eat(engine, food="pellets")
    blinky = engine.ghosts[0]
    engine.player.tile = blinky.tile
    assert of_kind(run(engine), GhostEaten)
    hide(engine)
    frozen = [ghost.position for ghost in engine.ghosts]
    run(engine, 60)
    assert (engine.phase, [ghost.position for ghost in engine.ghosts]) == (Phase.PLAY, frozen)
    while GhostRevived(0) not in run(engine):
        assert not blinky.is_dangerous
    assert blinky.tile == designed_maze("harbour").ghost_starts[1][1]
    assert engine.fright_ticks_left > 0
    assert blinky.is_dangerous


@pytest.mark.parametrize("rules", [*map(arcade_rules, (1, 2, 5, 21)), classic_rules(3)])
def test_nobody_passes_through_a_ghost_head_on(rules):
    for gap in range(30):
        engine = engine_in(f"#.   1{'.' * (gap % 3)}{' ' * gap}P#\n#", rules=rules)
        while not of_kind(run(engine), PlayerCaught):
            assert engine.ghosts[0].tile.x < engine.player.tile.x


def test_cutting_a_corner_gains_ground():
    def ticks_to_the_dot(ask_at):
        engine = engine_in("#.######\n# ######\n# ######\n#     P#\n########")
        run(engine, ask_at)
        engine.steer(Steer(Direction.UP))
        return ask_at + next(t for t in range(99) if run(engine))

    assert ticks_to_the_dot(ask_at=40) - ticks_to_the_dot(ask_at=0) == 4
