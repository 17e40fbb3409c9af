"""Together, Rush and Duel: their speed beside ale-py, Rush's bots, and the balance of Duel."""

import gc
from functools import partial
from statistics import median
from time import process_time

from benchmarks.chomp_rules import FIRST_SEED, frames_a_second, ms_pacman, ticks_a_second
from benchmarks.figure import Figure
from gridcade.core.bots import take_turn
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng
from gridcade.games.chomp import Chomp, HalfRedrawn, Options, Phase
from gridcade.games.chomp.bots import Autopilot, EverySeat, Rival
from gridcade.games.chomp.catalogue import MAZE_NAMES, RANDOM_MAZE
from gridcade.games.chomp.duel.engine import TURN_TICKS
from gridcade.games.chomp.rush.halves import joined
from gridcade.simulation import simulate

_WAYS_TO_PLAY = {
    "Together": Options(players=2, levels=3),
    "Rush": Options(mode="rush"),
    "Rush together": Options(mode="rush", players=2),
    "Duel of two players": Options(mode="duel", players=2),
    "Duel against the rival": Options(mode="duel"),
}
_MAZES = (*MAZE_NAMES, RANDOM_MAZE)


def measure(quick: bool) -> list[Figure]:
    games, rounds = (3, 1) if quick else (100, 7)
    emulator, figures = ms_pacman(), []
    for name, options in _WAYS_TO_PLAY.items():
        recording = simulate("chomp", options, [FIRST_SEED], record=True).results[0].recording
        assert recording is not None
        figures.append(_speed(name, options, recording, emulator, rounds))
        if options.mode == "rush":
            figures.append(_redraws(name, recording))
    return [
        *figures,
        _rush_bots(games),
        _duel("rival against rival", Rival, 1, games),
        _duel("autopilot against rival", Autopilot, 1, games),
        _duel("autopilot against autopilot", Autopilot, 2, games),
    ]


def _speed(name: str, options: Options, recording: Recording, emulator, rounds: int) -> Figure:
    """Random input seldom clears anything, so a good game is timed too. The slower one counts."""
    rng = Rng(1)
    runs = [
        (
            ticks_a_second(options, rng),
            _replayed_ticks_a_second(recording),
            frames_a_second(emulator, rng),
        )
        for _ in range(rounds)
    ]
    random, good, peer = (median(column) for column in zip(*runs, strict=True))
    return Figure(
        f"{name}: headless ticks a second, in play",
        f"{random:,.0f} ({random / peer:.1f}x) on random input, "
        f"{good:,.0f} ({good / peer:.1f}x) in the autopilot's game",
        "5x the peer",
        min(random, good) >= 5 * peer,
        f"{peer:,.0f} frames (ale-py Ms. Pac-Man)",
    )


def _replayed_ticks_a_second(recording: Recording) -> float:
    """A tick at a time, with no maze kept from an earlier run. Only ticks of play are counted."""
    joined.cache_clear()
    game, played, play = Chomp.at_start_of(recording), 0, Phase.PLAY
    actions = [(ms, game.parse_action(text)) for ms, text in reversed(recording.actions)]
    start = process_time()
    while not game.is_over:
        while actions and actions[-1][0] <= game.time_ms:
            game.apply(actions.pop()[1])
        game.advance(16 if game.ticks % 3 == 2 else 17)
        played += game.phase is play
    assert game.score == recording.score
    return played / (process_time() - start)


def _redraws(name: str, recording: Recording) -> Figure:
    """The rules' share of the frame. `chomp_screens` measures the whole of it."""
    joined.cache_clear()
    gc.freeze()  # As the window's own loop does after its first frame.
    redraw_ms, start = [], process_time()
    for _action, events in Chomp.at_start_of(recording).follow(recording, step_ms=17):
        if any(isinstance(event, HalfRedrawn) for event in events):
            redraw_ms.append((process_time() - start) * 1000)
        start = process_time()
    gc.unfreeze()
    return Figure(
        f"{name}: the tick that redraws a half, {len(redraw_ms)} times",
        f"median {median(redraw_ms):.1f} ms, at most {max(redraw_ms):.1f} ms",
        "half a frame (8 ms)",
        max(redraw_ms) < 8,
    )


def _rush_bots(games: int) -> Figure:
    play = partial(simulate, "chomp", Options(mode="rush"), range(FIRST_SEED, FIRST_SEED + games))
    ours, random = play(bot="autopilot").mean_score, play(bot="random").mean_score
    return Figure(
        f"Rush, {games} games: the autopilot's mean score",
        f"{ours:,.0f} ({ours / random:.0f}x)",
        "5x the random bot",
        ours >= 5 * random,
        f"{random:,.0f} (the random bot)",
    )


def _duel(name: str, bot_type, players: int, games: int) -> Figure:
    """In each maze by turns. A turn is timed on its clock, which stops for every pause."""
    turns_s = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = Chomp(Options(mode="duel", players=players, maze=_MAZES[seed % len(_MAZES)]), seed)
        bot = EverySeat(bot_type, Rng.for_purpose("benchmark", seed))
        while not game.is_over:
            take_turn(game, bot)
        turns_s += [game.facts()[key] / 1000 for key in ("first_turn_ms", "second_turn_ms")]
    timed_out = sum(60 * each >= TURN_TICKS for each in turns_s) / len(turns_s)
    return Figure(
        f"Duel, {name}, {games} games: the median turn",
        f"{median(turns_s):.0f} s; the clock ends {timed_out:.0%} of turns",
        "45 to 120 s, not by the clock",
        45 <= median(turns_s) < 120,
    )
