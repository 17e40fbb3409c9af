"""How fast a search by turns runs, and what `compare` gains by cores and pays for a limit."""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from statistics import median
from time import perf_counter, process_time

from benchmarks.chomp_rules import ticks_a_second
from benchmarks.figure import Figure
from gridcade.core.rng import Rng
from gridcade.games.chomp import Chomp, Options, TurnState
from gridcade.simulation import compare


def measure(quick: bool) -> list[Figure]:
    rounds = 1 if quick else 5
    return [
        _speed(2 * rounds - 1),
        _memory(10 if quick else 14),
        _cores(rounds, games=20 if quick else 400),
        _limit(rounds, "mines", games=100 if quick else 2000),
        _limit(rounds, "chomp", games=5 if quick else 60),
    ]


def _start() -> TurnState:
    """The maze and the four ghosts that the ticks are measured with."""
    return Chomp(Options(mode="turns", maze="harbour")).observe()


def _walk(state: TurnState, depth: int, agent: int = 0) -> int:
    """Visit the whole tree, and count the states made."""
    if depth == 0:
        return 0
    made, following = 0, (agent + 1) % state.agent_count
    for move in state.legal_moves(agent):
        made += 1 + _walk(state.after(agent, move), depth - 1, following)
    return made


def _states_a_second() -> float:
    state, start = _start(), process_time()
    return _walk(state, 14) / (process_time() - start)


def _speed(rounds: int) -> Figure:
    rng = Rng(1)
    pairs = [(_states_a_second(), ticks_a_second(Options(), rng)) for _ in range(rounds)]
    ours, ticks = (median(column) for column in zip(*pairs, strict=True))
    return Figure(
        "Chomp by turns: `after` a second, in a walk of the tree",
        f"{ours:,.0f} ({ours / ticks:.1f}x)",
        "at least the ticks",
        ours >= ticks,
        f"{ticks:,.0f} headless ticks",
    )


def _memory(depth: int) -> Figure:
    def peak_kb(depth: int) -> tuple[int, float]:
        tracemalloc.start()
        made, peak = _walk(state, depth), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return made, peak / 1000

    state = _start()
    (few, small), (many, large) = peak_kb(depth // 2), peak_kb(depth)
    return Figure(
        "Chomp by turns: peak memory of a walk",
        f"{small:.1f} kB for {few:,} states, {large:.1f} kB for {many:,}",
        "grows with the depth alone",
        large <= 3 * small,
    )


def _seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _cores(rounds: int, games: int) -> Figure:
    """The whole command, from its start to its report."""

    def seconds(jobs: int) -> float:
        command = [sys.executable, "-m", "gridcade", "compare", "mines", "--preset", "expert"]
        command += ["--mode", "classic", "--bot", "solver", "--bot", "random", "--json"]
        command += ["--games", str(games), "--jobs", str(jobs)]
        return _seconds(lambda: subprocess.run(command, check=True, capture_output=True))

    pairs = [(seconds(1), seconds(2)) for _ in range(rounds)]
    gain, (one, two) = median(a / b for a, b in pairs), map(median, zip(*pairs, strict=True))
    return Figure(
        f"`compare` on two cores, {games} Expert games each of solver and random",
        f"{two:.1f} s ({gain:.2f}x)",
        "1.7x",
        gain >= 1.7,
        f"{one:.1f} s on one",
    )


def _limit(rounds: int, game_id: str, games: int) -> Figure:
    """The random bot's moves take the least time, so a limit weighs most on them."""

    def seconds(limit_ms: int | None) -> float:
        seeds = range(games)
        return _seconds(
            lambda: compare(game_id, None, seeds, bots=["random"], move_limit_ms=limit_ms)
        )

    cost = median(seconds(1000) / seconds(None) for _ in range(rounds)) - 1
    name = f"A move limit's cost, {games:,} games of {game_id} by the random bot"
    return Figure(name, f"{cost:+.1%}", "under 20%", cost < 0.2)
