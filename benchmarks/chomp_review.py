"""How well Chomp's judge tells good play from bad, and what a review costs."""

import tracemalloc
from statistics import mean
from time import process_time

from benchmarks.figure import Figure, percentile
from gridcade.core.bots import take_turn
from gridcade.core.recording import Recording
from gridcade.core.review import Review, Reviewer
from gridcade.core.rng import Rng
from gridcade.core.work import Job, finish
from gridcade.games.chomp import Chomp, Observation, Options, Phase, PlayerCaught, Steer
from gridcade.games.chomp.kit import KIT
from gridcade.games.chomp.paths import walking_distances

#: The judge was tuned on lower seeds.
FIRST_SEED = 3000
#: Games stop here. They start on late levels too, so that the autopilot loses lives of its own.
GAME_MS = 3 * 60_000
START_LEVELS = (1, 5, 9)
#: A planted mistake lasts this long, at a random time in the game's first minutes.
MISTAKE_MS = 2000
PLANTING_MS = range(10_000, 90_000)
#: A life that is lost this soon after a mistake has ended is put down to it.
AFTERMATH_MS = 1000
#: A moment shows the player on the tile before its junction, up to this long before the choice.
APPROACH_MS = 200


def measure(quick: bool) -> list[Figure]:
    seeds = range(FIRST_SEED, FIRST_SEED + (2 if quick else 18))
    strong = [_record(seed, "autopilot") for seed in seeds]
    aimless = [_record(seed, "random") for seed in seeds]
    long = _record(FIRST_SEED + 1, "autopilot", GAME_MS if quick else KIT.simulation_cap_ms)
    return [*_accuracy_and_time(strong, aimless), _planted_mistakes(seeds), _memory(long)]


def _new_game(seed: int) -> Chomp:
    """Both modes, in the designed mazes and in random ones."""
    mode, maze = Options.MODES[seed % 2], (None, "random")[seed // 2 % 2]
    return Chomp(Options(mode=mode, maze=maze, level=START_LEVELS[seed % 3]), seed)


def _play(game: Chomp, bot, until_ms: int) -> list[int]:
    """Returns the times at which lives were lost."""
    catches = []
    while not game.is_over and game.time_ms < until_ms:
        if any(isinstance(event, PlayerCaught) for event in take_turn(game, bot)):
            catches.append(game.time_ms)
    return catches


def _record(seed: int, bot_name: str, until_ms: int = GAME_MS) -> Recording:
    game = _new_game(seed)
    _play(game, KIT.make_bot(Rng.for_purpose("benchmark", seed), bot_name), until_ms)
    return game.record()


def _reviewer(recording: Recording) -> Reviewer:
    return Reviewer(Chomp.at_start_of(recording), recording, KIT.judge())


def _timed_review(recording: Recording) -> tuple[Review, list[float]]:
    job, slice_ms = Job(_reviewer(recording).run()), []
    while not job.is_done:
        start = process_time()
        job.step()
        slice_ms.append((process_time() - start) * 1000)
    return job.answer, slice_ms


def _accuracy_and_time(strong: list[Recording], aimless: list[Recording]) -> list[Figure]:
    accuracies, speeds, slices = [], [], []
    for recording in (*strong, *aimless):
        review, slice_ms = _timed_review(recording)
        accuracies.append(review.accuracy)
        speeds.append(recording.duration_ms / sum(slice_ms))
        slices += slice_ms
    good, bad = mean(accuracies[: len(strong)]), mean(accuracies[len(strong) :])
    name, slow_ms = f"Chomp review, {len(strong)} games a bot", percentile(slices, 99.9)
    return [
        Figure(f"{name}: the autopilot's accuracy", f"{good:.1f}", "90", good >= 90),
        Figure(f"{name}: the random bot's", f"{bad:.1f}", "25 less", bad <= good - 25),
        Figure(
            f"{name}: time against the game's length, worst and mean",
            f"1/{min(speeds):.0f}, 1/{mean(speeds):.0f}",
            "1/20",
            min(speeds) > 20,
        ),
        Figure(f"{name}: a slice, p99.9", f"{slow_ms:.2f} ms", "2 ms", slow_ms < 2),
    ]


def _towards_a_ghost(seen: Observation) -> Steer | None:
    exits = seen.maze.paths.exits
    dangers = [ghost.tile for ghost in seen.ghosts if ghost.is_dangerous]
    distances, ways = walking_distances(exits, dangers), exits[seen.player.tile]
    if seen.player.tile not in distances:
        return None
    return Steer(min(ways, key=lambda way: distances[ways[way]]))


def _plant_mistake(seed: int) -> tuple[Recording, range]:
    """A game of the autopilot's, with a mistake that costs a life, and when that was made.

    The mistake is to head for the nearest ghost or, in half of the games, to steer at
    random. One that costs no life is taken back, and planted again a little later.
    """
    game, rng = _new_game(seed), Rng.for_purpose("mistake", seed)
    wrong = _towards_a_ghost if seed // 4 % 2 else KIT.make_bot(rng, "random")
    bot, start_ms = KIT.make_bot(rng), rng.choice(PLANTING_MS)
    while not game.is_over and start_ms < GAME_MS:
        _play(game, bot, start_ms)
        trial, trial_bot = game.copy(), KIT.make_bot(rng)
        catches = _play(trial, wrong, game.time_ms + MISTAKE_MS)
        catches += _play(trial, trial_bot, trial.time_ms + AFTERMATH_MS)
        if catches and game.phase is Phase.PLAY:
            _play(trial, trial_bot, GAME_MS)
            return trial.record(), range(game.time_ms - APPROACH_MS, catches[0])
        start_ms += MISTAKE_MS
    return game.record(), range(0)


def _planted_mistakes(seeds: range) -> Figure:
    found = []
    for recording, during_ms in map(_plant_mistake, seeds):
        if during_ms:
            top = finish(_reviewer(recording).run()).key_moments[:3]
            found.append(any(m.verdict.is_fault and m.time_ms in during_ms for m in top))
    return Figure(
        "Chomp review: planted mistakes that lose a life, among the top three moments",
        f"{sum(found)} of {len(found)} ({mean(found):.0%})",
        "90%",
        mean(found) >= 0.9,
    )


def _memory(recording: Recording) -> Figure:
    tracemalloc.start()
    finish(_reviewer(recording).run())
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    name = f"Chomp review: peak memory for a game of {recording.duration_ms // 60_000} minutes"
    return Figure(name, f"{megabytes:.1f} MB", "30 MB", megabytes < 30)
