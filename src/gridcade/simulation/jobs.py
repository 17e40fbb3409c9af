"""One bot's games as a piece of work, and sharing such work out on an executor."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TypeVar

from gridcade.core.bots import AnyBot, take_turn
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.games import load_kit
from gridcade.simulation.players import Player, make_bot
from gridcade.simulation.report import GameResult

T = TypeVar("T")

# Batches save a round trip a game, but stay small so that progress shows and Ctrl-C loses little.
_FEWEST_BATCHES = 200
_LARGEST_BATCH = 20
# Enough to keep a cluster busy, without millions of futures in memory.
_MOST_PENDING_TASKS = 2000
# On Windows, Ctrl-C does not interrupt a wait: it is noticed only when the wait ends.
_LONGEST_WAIT_S = 0.2


@dataclass(frozen=True)
class Job:
    game_id: str
    options: GameOptions
    player: Player
    record: bool = False

    def play_all(self, seeds: Sequence[int]) -> list[GameResult]:
        return [self.play(seed) for seed in seeds]

    def play(self, seed: int) -> GameResult:
        game = self.deal(seed)
        return self.play_out(game, make_bot(self.game_id, self.player, game.seed))

    def deal(self, seed: int) -> AnyGame:
        return load_kit(self.game_id).game_type(self.options, seed)

    def play_out(self, game: AnyGame, bot: AnyBot) -> GameResult:
        cap_ms = load_kit(self.game_id).simulation_cap_ms
        while not game.is_over and game.time_ms < cap_ms:
            take_turn(game, bot)
        return self.result_of(game)

    def result_of(self, game: AnyGame) -> GameResult:
        game.stop()
        recording = game.record() if self.record else None
        return GameResult(game.seed, game.won, game.score, game.facts(), recording)


def batches(seeds: Iterable[int]) -> Iterator[Sequence[int]]:
    queue = seeds if isinstance(seeds, range) else list(seeds)
    size = max(1, min(_LARGEST_BATCH, len(queue) // _FEWEST_BATCHES))
    return (queue[first : first + size] for first in range(0, len(queue), size))


def run_tasks(
    executor: Executor | None, tasks: Iterable[Callable[[], list[T]]]
) -> Generator[T, None, None]:
    """What each task gives, as it comes. Closing this cancels the tasks that have not begun."""
    tasks = iter(tasks)
    if executor is None:
        for task in tasks:
            yield from task()
        return
    pending: set[Future[list[T]]] = set()
    # Unlike `as_completed`, waiting on a queue holds no lock that Ctrl-C could leave held.
    finished: SimpleQueue[Future[list[T]]] = SimpleQueue()
    try:
        while True:
            for task in islice(tasks, _MOST_PENDING_TASKS - len(pending)):
                future = executor.submit(task)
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
