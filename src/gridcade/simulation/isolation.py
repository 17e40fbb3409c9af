"""Plays a bot in a process of its own, so that whatever it does costs it one game and no more.

This is not a sandbox: the bot has all the rights of the user. `subprocess` starts the process,
because `multiprocessing` cannot do so from a worker that is a daemon, as Dask's are.
"""

import base64
import io
import marshal
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import uuid
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from types import CodeType
from typing import IO, NamedTuple, cast

import cloudpickle

from gridcade.core.errors import GridcadeError
from gridcade.core.game import HOUR_MS
from gridcade.core.options import check_range
from gridcade.core.phrase import Phrase
from gridcade.simulation.faults import Fault, FaultKind, SourceLine, own_line
from gridcade.simulation.jobs import Job, batches, run_tasks
from gridcade.simulation.players import BotFile, Pickled
from gridcade.simulation.report import GameResult

#: Time enough to import a large library, or to train a little.
START_LIMIT_MS = 10_000
LONGEST_LIMIT_MS = 24 * HOUR_MS
REFEREE = "gridcade.simulation.referee"

#: Starts a line that holds an answer, as a pickle in base 64.
ANSWER = b"= "
#: Is written once the bot is made, so that a later timeout is known to be a move's.
STARTED = b"Started\n"
#: Comes before the stack of a bot that was out of time. `faulthandler` writes the same word.
TIMEOUT = b"Timeout"

#: A process is kept this long for the bot's next batch. A remote worker is not told of the end.
_IDLE_S = 10
#: This many bots play at a time, which bounds the processes that are kept.
_BOTS_AT_A_TIME = 8
#: A bot that is too slow to start on each of this many first seeds forfeits all its games.
_START_TRIALS = 2
_CALL = re.compile(r'^  File "(.*)", line (\d+)', re.MULTILINE)
_ESCAPE = re.compile(r"\\(?:x([89a-f][0-9a-f])|u([0-9a-f]{4})|U([0-9a-f]{8}))")


@dataclass(frozen=True)
class Conduct:
    """What a bot must keep to. Limits are in real time, so that sleeping counts."""

    move_limit_ms: int | None
    #: For running its file and making its class, once a game.
    start_limit_ms: int = START_LIMIT_MS
    may_print: bool = False

    def __post_init__(self) -> None:
        if self.move_limit_ms is not None:
            check_range(Phrase("move limit"), self.move_limit_ms, 1, LONGEST_LIMIT_MS)
        check_range(Phrase("start limit"), self.start_limit_ms, 1, LONGEST_LIMIT_MS)

    def too_slow(self, line: SourceLine | None) -> Fault:
        return Fault(FaultKind.SLOW, f"Thought for more than {self.move_limit_ms:,} ms", line)

    def too_slow_to_start(self, line: SourceLine | None) -> Fault:
        message = f"Took more than {self.start_limit_ms:,} ms to start"
        return Fault(FaultKind.SLOW_START, message, line)


class Assignment(NamedTuple):
    job: Job
    conduct: Conduct


class Request(NamedTuple):
    seed: int
    #: If False, the bot is only made, to see that it starts in time.
    is_played: bool = True


def play_isolated(
    jobs: Sequence[Job], seeds: Iterable[int], conduct: Conduct, executor: Executor | None
) -> Generator[tuple[int, GameResult], None, None]:
    """Each job's index with each of its results, as they come. Closing this ends the processes."""
    seeds = seeds if isinstance(seeds, range) else list(seeds)
    entrants = [
        _Entrant(index, conduct, _assignment(job, conduct)) for index, job in enumerate(jobs)
    ]
    try:
        for first in range(0, len(entrants), _BOTS_AT_A_TIME):
            group = entrants[first : first + _BOTS_AT_A_TIME]
            theirs = [each for each in group if not isinstance(jobs[each.index].player, str)]
            stuck = _stuck_at_the_start(theirs, seeds[:_START_TRIALS], executor)
            for index, result in stuck.items():
                yield from ((index, replace(result, seed=seed)) for seed in seeds)
            playing = [each for each in group if each.index not in stuck]
            yield from run_tasks(executor, _tasks(playing, seeds))
            _PROCESSES.end(group)
    finally:
        _PROCESSES.end(entrants)


def _assignment(job: Job, conduct: Conduct) -> bytes:
    """As bytes, which any executor can carry, even if the bot is a lambda."""
    try:
        if not isinstance(job.player, str | BotFile):
            job = replace(job, player=Pickled(_pickle(job.player)))
        return _pickle(job.game_id) + _pickle(Assignment(job, conduct))
    except (pickle.PicklingError, TypeError) as error:
        raise GridcadeError(
            "The bot cannot be sent to a process of its own: {why}.", why=error
        ) from error


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> object:
        # cloudpickle leaves out the name of a function's file, which a fault must give.
        if isinstance(value, CodeType):
            return marshal.loads, (marshal.dumps(value),)
        return super().reducer_override(value)


def _pickle(value: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


def _stuck_at_the_start(
    entrants: Sequence["_Entrant"], seeds: Sequence[int], executor: Executor | None
) -> dict[int, GameResult]:
    """A forfeit for each bot that hangs as it starts, to save waiting for it in every game."""
    trials = (
        partial(each.play, [Request(seed, is_played=False)]) for each in entrants for seed in seeds
    )
    slow: dict[int, list[GameResult]] = {}
    for index, result in run_tasks(executor, trials):
        if result.fault and result.fault.kind is FaultKind.SLOW_START:
            slow.setdefault(index, []).append(result)
    return {index: results[0] for index, results in slow.items() if len(results) == len(seeds)}


def _tasks(
    entrants: Sequence["_Entrant"], seeds: Sequence[int]
) -> Iterator[Callable[[], list[tuple[int, GameResult]]]]:
    """Seed by seed, so that an interrupted run has games to compare."""
    for batch in batches(seeds):
        yield from (partial(each.play, list(map(Request, batch))) for each in entrants)


@dataclass(frozen=True)
class _Entrant:
    """One bot in one run. Bots share no process, as their modules may have the same names."""

    index: int
    conduct: Conduct
    assignment: bytes
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def play(self, requests: Sequence[Request]) -> list[tuple[int, GameResult]]:
        """Runs on the executor's worker."""
        results: list[tuple[int, GameResult]] = []
        while len(results) < len(requests):
            with _PROCESSES.serving(self) as process:
                while len(results) < len(requests) and not process.has_ended:
                    results.append((self.index, process.ask(requests[len(results)])))
        return results


class _Process:
    def __init__(self, entrant: _Entrant) -> None:
        self.entrant = entrant
        self.has_ended = False
        # Not the user's folder first, where a student's random.py would pass for Python's.
        environment = {"PYTHONHASHSEED": "0", **os.environ, "PYTHONSAFEPATH": "1"}
        folders = (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))
        self._popen = subprocess.Popen(
            [sys.executable, "-m", REFEREE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment | {"PYTHONPATH": os.pathsep.join(filter(None, folders))},
            # On each kind of system, a group of its own keeps Ctrl-C from looking like a fault.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._popen.stdin)
        self._answers = cast(IO[bytes], self._popen.stdout)
        threading.Thread(target=self._end_what_it_started, daemon=True).start()
        self._send(pickle.dumps(sys.path) + entrant.assignment)

    def ask(self, request: Request) -> GameResult:
        self._send(pickle.dumps(request))
        last_words = []
        for line in self._answers:
            if line.startswith(ANSWER) and line.endswith(b"\n"):
                answer: GameResult = pickle.loads(base64.b64decode(line.removeprefix(ANSWER)))
                if isinstance(answer, GridcadeError):
                    raise answer
                return answer
            last_words.append(line)
        # Give it time to end by itself, so that its status is its own.
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(timeout=_IDLE_S)
        self.close()
        return GameResult(request.seed, False, 0, {}, fault=self._fault_in(last_words))

    def kill(self) -> None:
        self._popen.kill()
        self._popen.wait()

    def close(self) -> None:
        self.has_ended = True
        self.kill()
        self._answers.close()
        with suppress(OSError):
            self._requests.close()

    def _send(self, message: bytes) -> None:
        with suppress(OSError):  # If it has died, reading will tell.
            self._requests.write(message)
            self._requests.flush()

    def _end_what_it_started(self) -> None:
        """A process that the bot forked holds our pipe open, and we would wait on it for ever."""
        self._popen.wait()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGKILL)

    def _fault_in(self, last_words: list[bytes]) -> Fault:
        conduct = self.entrant.conduct
        line = own_line(_calls_in(b"".join(last_words).decode("ascii", "replace")))
        if any(words.startswith(TIMEOUT) for words in last_words):
            return (conduct.too_slow if STARTED in last_words else conduct.too_slow_to_start)(line)
        status = self._popen.returncode
        how = f"signal {-status}" if status < 0 else f"status {status}"
        return Fault(FaultKind.EXITED, f"Ended its process with {how}", line)


def _calls_in(dump: str) -> list[SourceLine]:
    """From the outermost in. `faulthandler` lists the main thread last, and only in ASCII."""
    main_thread = dump.rpartition("(most recent call first)")[2]
    return [
        SourceLine(_ESCAPE.sub(lambda code: chr(int(code[0][2:], 16)), file), int(number))
        for file, number in reversed(_CALL.findall(main_thread))
    ]


class _Processes:
    """The processes that this one has started. One that is idle serves its bot's next batch."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._busy: set[_Process] = set()
        self._idle: dict[_Process, threading.Timer] = {}
        self._ended_ids: set[str] = set()

    @contextmanager
    def serving(self, entrant: _Entrant) -> Iterator[_Process]:
        process = self._take(entrant)
        try:
            yield process
        except BaseException:
            process.close()  # It may be in the middle of a game.
            raise
        finally:
            self._put_back(process)

    def _take(self, entrant: _Entrant) -> _Process:
        with self._lock:
            if entrant.id in self._ended_ids:
                raise CancelledError
            process = next((each for each in self._idle if each.entrant.id == entrant.id), None)
            if process is not None:
                self._idle.pop(process).cancel()
            process = process or _Process(entrant)
            self._busy.add(process)
            return process

    def _put_back(self, process: _Process) -> None:
        with self._lock:
            self._busy.remove(process)
            if process.has_ended or process.entrant.id in self._ended_ids:
                process.close()
                return
            timer = self._idle[process] = threading.Timer(_IDLE_S, self._retire, [process])
            timer.daemon = True
            timer.start()

    def end(self, entrants: Sequence[_Entrant]) -> None:
        """End their processes, even in the middle of a game, and start no more."""
        with self._lock:
            self._ended_ids.update(each.id for each in entrants)
            ended = [each for each in (*self._busy, *self._idle) if each.entrant in entrants]
        for process in ended:
            process.kill()
            self._retire(process)

    def _retire(self, process: _Process) -> None:
        with self._lock:
            if timer := self._idle.pop(process, None):
                timer.cancel()
                process.close()


_PROCESSES = _Processes()
