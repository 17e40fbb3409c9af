"""Playing the games, here or on any executor."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from itertools import islice
from queue import Empty, SimpleQueue

from gridcade.core.bots import AnyBot, take_turn
from gridcade.core.options import GameOptions
from gridcade.games import load_kit
from gridcade.simulation.players import Player, choose_player, make_bot
from gridcade.simulation.report import GameResult, Report

# Batches save a round trip a game, but stay small so that progress shows and Ctrl-C loses little.
_FEWEST_BATCHES = 200
_LARGEST_BATCH = 20
# Enough to keep a cluster busy, without millions of futures in memory.
_MOST_PENDING_BATCHES = 2000
# On Windows, Ctrl-C does not interrupt a wait: it is noticed only when the wait ends.
_LONGEST_WAIT_S = 0.2


def simulate(
    game_id: str,
    options: GameOptions | None = None,
    seeds: Iterable[int] = range(100),
    *,
    bot: str | AnyBot | None = None,
    executor: Executor | None = None,
    record: bool = False,
) -> Report:
    """Let `bot` play one game a seed.

    `bot` is the name of one of the game's bots, `path/to/file.py:name`, or a function. Games run
    here unless an `executor` is given, and come out the same either way. With `record`, each
    result carries its recording. A bot's exception or illegal action raises `BotError`.
    """
    results = play_games(game_id, options, seeds, bot=bot, executor=executor, record=record)
    return Report(game_id, results)


def play_games(
    game_id: str,
    options: GameOptions | None = None,
    seeds: Iterable[int] = range(100),
    *,
    bot: str | AnyBot | None = None,
    executor: Executor | None = None,
    record: bool = False,
) -> Generator[GameResult, None, None]:
    """Like `simulate`, but yields each result as it comes. Closing it cancels the rest."""
    options = options or load_kit(game_id).game_type.options_type()
    job = _Job(game_id, options, choose_player(game_id, bot), record)
    if executor is None:
        yield from map(job.play, seeds)
        return
    yield from _run_batches(executor, job, _batches(seeds))


def _batches(seeds: Iterable[int]) -> Iterator[Sequence[int]]:
    queue = seeds if isinstance(seeds, range) else list(seeds)
    size = max(1, min(_LARGEST_BATCH, len(queue) // _FEWEST_BATCHES))
    return (queue[first : first + size] for first in range(0, len(queue), size))


def _run_batches(
    executor: Executor, job: "_Job", batches: Iterator[Sequence[int]]
) -> Generator[GameResult, None, None]:
    pending: set[Future[list[GameResult]]] = set()
    # Unlike `as_completed`, waiting on a queue holds no lock that Ctrl-C could leave held.
    finished: SimpleQueue[Future[list[GameResult]]] = SimpleQueue()
    try:
        while True:
            for batch in islice(batches, _MOST_PENDING_BATCHES - len(pending)):
                future = executor.submit(job.play_all, batch)
                pending.add(future)
                future.add_done_callback(finished.put)
            if not pending:
                return
            try:
                future = finished.get(timeout=_LONGEST_WAIT_S)
            except Empty:
                continue
            pending.remove(future)
            yield from future.result()
    finally:
        for future in pending:
            future.cancel()


@dataclass(frozen=True)
class _Job:
    game_id: str
    options: GameOptions
    player: Player
    record: bool

    def play_all(self, seeds: Sequence[int]) -> list[GameResult]:
        return [self.play(seed) for seed in seeds]

    def play(self, seed: int) -> GameResult:
        kit = load_kit(self.game_id)
        game = kit.game_type(self.options, seed)
        bot = make_bot(self.game_id, self.player, game.seed)
        while not game.is_over and game.time_ms < kit.simulation_cap_ms:
            take_turn(game, bot)
        game.stop()
        recording = game.record() if self.record else None
        return GameResult(game.seed, game.won, game.score, game.facts(), recording)
