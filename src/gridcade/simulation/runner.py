"""Playing the games, here or on any executor."""

from collections.abc import Generator, Iterable
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass

from gridcade.core.bots import AnyBot, take_turn
from gridcade.core.options import GameOptions
from gridcade.games import load_kit
from gridcade.simulation.players import Player, choose_player, make_bot
from gridcade.simulation.report import GameResult, Report

# Batches save a round trip a game, but stay small so that progress shows and Ctrl-C loses little.
_FEWEST_BATCHES = 200
_LARGEST_BATCH = 20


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
    queue = list(seeds)
    size = max(1, min(_LARGEST_BATCH, len(queue) // _FEWEST_BATCHES))
    batches = (queue[first : first + size] for first in range(0, len(queue), size))
    futures = [executor.submit(job.play_all, batch) for batch in batches]
    try:
        for future in as_completed(futures):
            yield from future.result()
    finally:
        for future in futures:
            future.cancel()


@dataclass(frozen=True)
class _Job:
    game_id: str
    options: GameOptions
    player: Player
    record: bool

    def play_all(self, seeds: list[int]) -> list[GameResult]:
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
