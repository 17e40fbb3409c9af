"""Minesweeper's judge, and the truth of its hints. Times are CPU time."""

import time
import tracemalloc
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from statistics import mean

import ms_toollib

from benchmarks.figure import Figure
from benchmarks.mines_rules import FIRST_SEED, cpu_ms, longest_slice_ms, peer_view
from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.games import Recording, load_kit, review, start_review
from gridcade.games.documents import read_document
from gridcade.games.mines import Mines, Open, Options, finish, probabilities
from gridcade.games.mines.bots import SolverBot
from tests.games.mines.claims import careless_game, check_moment, checked_hints, with_positions
from tests.games.mines.helpers import ms_toollib_odds

SAMPLES = Path(__file__).resolve().parents[2] / "shared" / "samples"
REPLAY_SUFFIXES = (".avf", ".evf", ".rawvf", ".rmv", ".mvf")
BOARDS = (
    Options(),
    Options("opening", "intermediate"),
    Options("classic"),
    Options("classic", "expert"),
)


def measure(quick: bool) -> list[Figure]:
    games = 10 if quick else 100
    return [
        *accuracy(2 * games),
        *planted(games),
        *(samples() if SAMPLES.is_dir() else ()),
        *slices_and_memory(games // 5),
        *truth(games // 2),
    ]


def bot_game(options: Options, seed: int, bot: str) -> Recording:
    game, player = Mines(options, seed), load_kit("mines").make_bot(Rng(seed), bot)
    while not game.is_over:
        take_turn(game, player)
    return game.record()


def accuracy(games: int) -> Iterator[Figure]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    for options in BOARDS:
        solver, random = (
            mean(review(bot_game(options, seed, bot)).accuracy for seed in seeds)
            for bot in ("solver", "random")
        )
        name = f"Mines: accuracy of the solver and the random bot, {options.mode} {options.preset}"
        met = solver >= 90 and random <= solver - 25
        yield Figure(name, f"{solver:.1f} and {random:.1f}", "90, and 25 less", met)


def planted(games: int) -> Iterator[Figure]:
    """Two guesses that survive and then one that loses, each made while a cell was safe."""
    plants = {True: [], False: []}
    for seed in range(games):
        game, player, rng = Mines(Options(preset="expert"), seed), SolverBot(), Rng(seed)
        due, made = sorted(rng.sample(range(1, 150), 3)), {}
        while not game.is_over:
            if game.action_count in due:
                odds, is_fatal = finish(probabilities(game.observe())), game.action_count == due[-1]
                mines = set(game.board.mine_cells)
                cells = [c for c in game.grid.cells if odds.at(c) and (c in mines) == is_fatal]
                made[game.action_count] = is_fatal
                game.apply(Open(rng.choice(cells)))
            else:
                take_turn(game, player)
        top = review(game.record()).key_moments[:3]
        for count, is_fatal in made.items():
            plants[is_fatal].append(
                any(m.action_count == count and m.verdict.is_fault for m in top)
            )
    for is_fatal, found in plants.items():
        name = f"Mines: planted {'fatal' if is_fatal else 'lucky'} guesses in the top three"
        yield Figure(name, f"{sum(found)} of {len(found)}", "90%", mean(found) >= 0.9)


def samples() -> Iterator[Figure]:
    """The peer is timed on the position before each judged click. Ours includes playing."""
    ms_toollib.cal_probability_onboard([[1, 10, 10]], 1)  # Its first call builds a table.
    times, risks, worst = {"up to 9x9": [], "larger": []}, 0, 0.0
    for path in sorted(SAMPLES.glob("*/*")):
        if path.suffix not in REPLAY_SUFFIXES:
            continue
        recording = read_document(path.name, path.read_bytes())
        judged = list(with_positions(recording, review(recording).moments))
        for seen, moment in judged:
            if isinstance(click := moment.evidence.played, Open):
                risks += 1
                worst = max(worst, abs(moment.facts["risk"] - ms_toollib_odds(seen)[click.cell]))
        views, started = [(peer_view(seen), seen.mines) for seen, _ in judged], time.process_time()
        for view, mines in views:
            ms_toollib.cal_probability_onboard(view, mines)
        peer_ms, area = (
            (time.process_time() - started) * 1000,
            Mines.at_start_of(recording).grid.area,
        )
        times["larger" if area > 81 else "up to 9x9"].append((cpu_ms(review, recording), peer_ms))
    name = f"Mines: greatest difference from ms_toollib in {risks} risks of the sample replays"
    yield Figure(name, f"{worst:.0e}", "under 1e-9", worst < 1e-9)
    for size, pairs in {"all": [*chain(*times.values())], **times}.items():
        ours, peers = map(sum, zip(*pairs, strict=True))
        name, peer = f"Mines: reviewing {len(pairs)} samples, {size}", f"ms_toollib {peers:.0f} ms"
        yield Figure(name, f"{ours:.0f} ms", "2 x peer", ours <= 2 * peers, peer)


def slices_and_memory(games: int) -> Iterator[Figure]:
    recordings = [careless_game(BOARDS[-1], seed).record() for seed in range(games)]
    recordings += [bot_game(BOARDS[-1], seed, "solver") for seed in range(games)]
    longest = max(longest_slice_ms(start_review(each).run()) for each in recordings)
    name = "Mines: longest slice of an Expert review"
    yield Figure(name, f"{longest:.1f} ms", "under 16 ms", longest < 16)
    largest = bot_game(Options(width=64, height=32, mines=410), 0, "solver")
    tracemalloc.start()
    review(largest)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    name = "Mines: peak memory of a review of 64x32"
    yield Figure(name, f"{megabytes:.1f} MB", "under 30 MB", megabytes < 30)


def truth(games: int) -> Iterator[Figure]:
    """A false claim stops the run with the assertion that it fails."""
    hints = moments = 0
    for options in BOARDS:
        for seed in range(games):
            hints += len(list(checked_hints(Mines(options, seed), Rng(seed), ms_toollib_odds)))
            recording = careless_game(options, seed).record()
            for seen, moment in with_positions(recording, review(recording).moments):
                check_moment(seen, moment, ms_toollib_odds(seen))
                moments += 1
    for name, count in (("hints", hints), ("review moments", moments)):
        yield Figure(f"Mines: {name} checked and true", f"{count:,}", "thousands", count >= 2000)
