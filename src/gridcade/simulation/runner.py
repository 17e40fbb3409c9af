"""Playing one bot's games, here or on any executor."""

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from gridcade.core.bots import AnyBot
from gridcade.core.errors import OptionError
from gridcade.core.options import GameOptions
from gridcade.games import load_kit
from gridcade.simulation.faults import FaultKind
from gridcade.simulation.isolation import Conduct, play_isolated
from gridcade.simulation.jobs import Job, batches, run_tasks
from gridcade.simulation.players import bot_failed, choose_player, name_player
from gridcade.simulation.report import GameResult, Report


def simulate(
    game_id: str,
    options: GameOptions | None = None,
    seeds: Iterable[int] = range(100),
    *,
    bot: str | AnyBot | None = None,
    executor: Executor | None = None,
    record: bool = False,
    move_limit_ms: int | None = None,
) -> Report:
    """Let `bot` play one game a seed.

    `bot` is the name of one of the game's bots, `path/to/file.py:name`, or a function. Games run
    here unless an `executor` is given, and come out the same either way. With `record`, each
    result carries its recording. A bot's exception or illegal action raises `BotError`. With
    `move_limit_ms`, it plays in a process of its own, and forfeits a game by thinking longer.
    """
    results = play_games(
        game_id,
        options,
        seeds,
        bot=bot,
        executor=executor,
        record=record,
        move_limit_ms=move_limit_ms,
    )
    return Report(game_id, results)


def play_games(
    game_id: str,
    options: GameOptions | None = None,
    seeds: Iterable[int] = range(100),
    *,
    bot: str | AnyBot | None = None,
    executor: Executor | None = None,
    record: bool = False,
    move_limit_ms: int | None = None,
) -> Generator[GameResult, None, None]:
    """Like `simulate`, but yields each result as it comes. Closing it cancels the rest."""
    options = options or load_kit(game_id).game_type.options_type()
    if move_limit_ms is not None:
        job = Job(game_id, options, name_player(game_id, bot), record)
        yield from _play_timed(job, seeds, Conduct(move_limit_ms, may_print=True), executor)
        return
    job = Job(game_id, options, choose_player(game_id, bot), record)
    if executor is None:
        yield from map(job.play, seeds)
    else:
        yield from run_tasks(executor, (partial(job.play_all, each) for each in batches(seeds)))


def _play_timed(
    job: Job, seeds: Iterable[int], conduct: Conduct, executor: Executor | None
) -> Generator[GameResult, None, None]:
    with closing(play_isolated([job], seeds, conduct, executor)) as coming:
        for _index, result in coming:
            if (fault := result.fault) and fault.kind is FaultKind.MISSING:
                raise OptionError("{why}.", why=fault.message)
            if fault and fault.kind not in (FaultKind.SLOW, FaultKind.SLOW_START):
                raise bot_failed(result.seed, fault)
            yield result
