"""The process in which one bot plays under a time limit. `isolation.py` starts and reads it.

The game runs here too, since a message for each move would cost more than most moves do. The
process reads pickles on its standard input: `sys.path`, the game's id, an `Assignment`, and then
`Request`s, each of which it answers with a line. If the bot hangs, exits or crashes, its last
words are the stack that `faulthandler` prints.
"""

import base64
import faulthandler
import inspect
import io
import math
import os
import pickle
import sys
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import replace
from types import GeneratorType
from typing import Any, BinaryIO, NoReturn

from gridcade.core.bots import AnyBot
from gridcade.core.errors import BotError, GridcadeError, IllegalActionError
from gridcade.core.work import finish
from gridcade.games import load_kit
from gridcade.simulation.faults import Fault, FaultKind, SourceLine, fault_of, lines_of, own_line
from gridcade.simulation.isolation import ANSWER, STARTED, TIMEOUT, Assignment, Request
from gridcade.simulation.players import MissingBotError, find_bot, start_bot
from gridcade.simulation.report import GameResult

_WATCH_S = 0.1
#: Setting the timer starts a thread, which takes as long as a quick game, so it is done seldom.
_PUT_OFF_S = 0.5
#: A watchdog that has not run for this long past the limit is taken to be blocked by the bot.
_GRACE_S = 2.5


class _Forfeit(BaseException):
    """Not an `Exception`, so that a bot's own `except` lets it pass."""


class _Watchdog:
    """Ends the process when the bot overruns, whatever the bot is doing.

    A thread looks at the clock, which costs a move next to nothing. A long call into C keeps
    that thread from running, so it also keeps putting off `faulthandler`'s timer, which needs no
    Python to fire.
    """

    def __init__(self, answers: BinaryIO) -> None:
        self._answers = answers
        self._lock = threading.Lock()
        self._parent = os.getppid()
        self._limit_s = math.inf
        self._put_off_at = 0.0
        #: When the bot's time is up, by `perf_counter`. Infinite while the game has the turn.
        self.deadline = math.inf
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, limit_s: float) -> None:
        """Until the next call, a call into C may take this long."""
        if limit_s != self._limit_s:
            with self._lock:
                self._limit_s = limit_s
                self._put_off_timer()

    def _put_off_timer(self) -> None:
        self._put_off_at = time.perf_counter()
        if self._limit_s == math.inf:
            faulthandler.cancel_dump_traceback_later()
        else:
            wait_s = self._limit_s + _GRACE_S
            faulthandler.dump_traceback_later(wait_s, file=self._answers, exit=True)

    def _watch(self) -> NoReturn:
        while True:
            time.sleep(_WATCH_S)
            with self._lock:
                is_orphan = os.getppid() != self._parent
                if time.perf_counter() > self.deadline or is_orphan:
                    with suppress(OSError):
                        self._answers.write(TIMEOUT + b"\n")
                        faulthandler.dump_traceback(self._answers)
                    _exit_now(1)
                if time.perf_counter() > self._put_off_at + _PUT_OFF_S:
                    self._put_off_timer()


class _NoPrinting(io.RawIOBase):
    """Stands in for standard output."""

    name = "<stdout>"
    fault: Fault | None = None

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It serves every game, and a module of the bot's may keep hold of it."""

    def write(self, text: Any) -> int:
        if self.fault is None and len(text):
            line = own_line(lines_of(traceback.extract_stack()))
            shown = bytes(text[:80]).decode(errors="replace").strip()
            self.fault = Fault(FaultKind.PRINTED, f"Printed “{shown}”", line)
            raise _Forfeit(self.fault)
        return len(text)


class _Referee:
    def __init__(self, answers: BinaryIO, assignment: Assignment) -> None:
        self._answers = answers
        self._job, self._conduct = assignment
        self._watchdog = _Watchdog(answers)
        self._printing = _NoPrinting()
        #: Whether its last start was quick. Then the timer for its moves serves for its start too.
        self._starts_quickly = False
        #: The line that defines the bot: the one blamed for a move that is late or illegal.
        self._definition: SourceLine | None = None

    def answer(self, request: Request) -> GameResult:
        game = self._job.deal(request.seed)
        self._printing.fault = self._definition = None
        forbidden = io.TextIOWrapper(self._printing, "utf-8", "replace", write_through=True)
        sys.stdout = sys.stderr if self._conduct.may_print else forbidden
        fault = None
        try:
            bot = self._start(request.seed)
            if request.is_played:
                self._job.play_out(game, self._timed(bot))
        except BaseException as error:
            self._watchdog.deadline = math.inf
            fault = self._fault_of(error)
        result = self._job.result_of(game)
        if fault := self._printing.fault or fault:
            return replace(result, won=False, score=0, fault=fault)
        return result

    def _start(self, seed: int) -> AnyBot:
        limit_s, began = self._conduct.start_limit_ms / 1000, time.perf_counter()
        if not self._starts_quickly:
            self._watchdog.allow(limit_s)
        self._watchdog.deadline = began + limit_s
        bot = start_bot(find_bot(self._job.game_id, self._job.player, seed))
        self._watchdog.deadline = math.inf
        self._starts_quickly = time.perf_counter() - began < _WATCH_S
        self._watchdog.allow(self._move_limit_s)
        self._definition = _definition_of(bot)
        self._answers.write(STARTED)
        return bot

    @property
    def _move_limit_s(self) -> float:
        return (self._conduct.move_limit_ms or math.inf) / 1000

    def _timed(self, bot: AnyBot) -> AnyBot:
        watchdog, limit_s, now = self._watchdog, self._move_limit_s, time.perf_counter

        def timed(observation: object) -> object:
            watchdog.deadline = deadline = now() + limit_s
            choice = bot(observation)
            if type(choice) is GeneratorType:
                choice = finish(choice)
            watchdog.deadline = math.inf
            if now() > deadline:
                raise _Forfeit(self._conduct.too_slow(self._definition))
            return choice

        return bot if limit_s == math.inf else timed

    def _fault_of(self, error: BaseException) -> Fault:
        cause = error.__cause__
        if isinstance(error, _Forfeit):
            fault: Fault = error.args[0]
        elif isinstance(error, MissingBotError):
            fault = Fault(FaultKind.MISSING, str(error).removesuffix("."))
        elif isinstance(error, BotError) and isinstance(cause, IllegalActionError):
            message = f"Returned an illegal move: {str(cause).removesuffix('.')}"
            fault = Fault(FaultKind.ILLEGAL, message)
        else:
            fault = fault_of(cause if cause and isinstance(error, GridcadeError) else error)
        return replace(fault, line=fault.line or self._definition)


def _definition_of(bot: Any) -> SourceLine | None:
    function = bot if inspect.isroutine(bot) else type(bot).__call__
    code = getattr(function, "__code__", None)
    return own_line([SourceLine(code.co_filename, code.co_firstlineno)]) if code else None


_exit_now = os._exit


def _take_over_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move our two pipes to where a bot's `input`, or a library's output, cannot reach them."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def _leave_last_words(answers: BinaryIO) -> None:
    """Have a crash or `os._exit`, which raise nothing, say where they happened."""
    own_id = os.getpid()

    def exit_telling(status: int) -> NoReturn:
        if os.getpid() == own_id:
            faulthandler.dump_traceback(answers, all_threads=False)
        _exit_now(status)

    faulthandler.enable(answers, all_threads=False)
    os._exit = exit_telling


def serve() -> NoReturn:
    requests, answers = _take_over_streams()
    _leave_last_words(answers)
    with suppress(EOFError, BrokenPipeError):
        sys.path[:] = pickle.load(requests)
        load_kit(pickle.load(requests))  # A game from a file must run before its options are read.
        referee = _Referee(answers, pickle.load(requests))
        while True:
            answer: GameResult | GridcadeError
            try:
                answer = referee.answer(pickle.load(requests))
            except GridcadeError as error:  # The game cannot be dealt, which is no bot's fault.
                answer = error
            answers.write(ANSWER + base64.b64encode(pickle.dumps(answer)) + b"\n")
    _exit_now(0)  # Without waiting for a thread that the bot may have left running.


if __name__ == "__main__":
    serve()
