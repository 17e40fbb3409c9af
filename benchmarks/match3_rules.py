"""Match-3: the speed of the rules beside tile-match-gym, and of the hint."""

import time
from collections.abc import Callable
from statistics import median

from benchmarks.figure import Figure, percentile
from gridcade.core.rng import Rng
from gridcade.games.match3 import Match3, Options, hint
from gridcade.games.match3.campaign import LEVEL_NUMBERS

SIZE, KINDS = 8, 7
MOVES_A_ROUND = 1000
GOAL_RATIO = 8
FRAME_MS = 16


def measure(quick: bool) -> list[Figure]:
    return [_random_play(rounds=5 if quick else 25), _hint_time(every=10 if quick else 1)]


def _random_play(rounds: int) -> Figure:
    """List the legal swaps, play a random one, resolve all cascades. The two take turns."""
    movers = _our_mover(), _peer_mover()
    for move in movers:
        _moves_a_second(move)  # The peer compiles itself on first use.
    rates = [[_moves_a_second(move) for move in movers] for _ in range(rounds)]
    ours, peer = map(median, zip(*rates, strict=True))
    return Figure(
        name=f"Match-3 random moves, {SIZE}x{SIZE}, {KINDS} kinds, specials",
        ours=f"{ours:,.0f} a second ({ours / peer:.1f} times the peer)",
        goal=f"at least {GOAL_RATIO} times the peer",
        met=ours >= GOAL_RATIO * peer,
        peer=f"tile-match-gym {peer:,.0f} a second",
    )


def _our_mover() -> Callable[[], object]:
    game, rng = Match3(Options(mode="zen", size=SIZE, kinds=KINDS), seed=1), Rng(2)
    return lambda: game.apply(rng.choice(game.legal_actions()))


def _peer_mover() -> Callable[[], object]:
    from tile_match_gym.tile_match_env import TileMatchEnv

    specials = ["vertical_laser", "horizontal_laser", "bomb"]
    env, rng = TileMatchEnv(SIZE, SIZE, KINDS, 10**6, ["cookie"], specials, seed=1), Rng(2)
    info = env.reset()[-1]

    def move() -> None:
        nonlocal info
        info = env.step(rng.choice(info["effective_actions"]))[-1]

    return move


def _moves_a_second(move: Callable[[], object]) -> float:
    began = time.process_time()
    for _ in range(MOVES_A_ROUND):
        move()
    return MOVES_A_ROUND / (time.process_time() - began)


def _hint_time(every: int) -> Figure:
    times_ms = []
    for number in LEVEL_NUMBERS[::every]:
        game = Match3(Options(level=number), seed=number)
        while not game.is_over:
            began = time.process_time()
            advice = hint(game.observe())
            times_ms.append((time.process_time() - began) * 1000)
            if advice:
                game.apply(advice.swap)
            game.advance(game.bot_move_ms)
    slow_ms = percentile(times_ms, 99)
    return Figure(
        name="Match-3 hint, over the campaign",
        ours=f"median {median(times_ms):.2f} ms, p99 {slow_ms:.1f} ms",
        goal=f"p99 within a frame of {FRAME_MS} ms",
        met=slow_ms < FRAME_MS,
    )
