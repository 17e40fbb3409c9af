"""Worker processes that can be stopped at any instant.

Stopping a bot that never returns means killing its process, and `ProcessPoolExecutor` can then hang
or print a traceback: its workers share queues and locks. Here each has a pipe of its own.
"""

import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from gridcade.core.errors import GridcadeError

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(Executor):
    """An executor whose shutdown abandons the work in hand. Make it on the main thread."""

    def __init__(self, count: int) -> None:
        # Ctrl-C reaches the whole process group. Inheriting this, a worker ignores it from birth.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._workers = [_Worker() for _ in range(count)]
        finally:
            signal.signal(signal.SIGINT, handler)
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._waiters = ThreadPoolExecutor(count)

    def submit(
        self,
        fn: Callable[_Parameters, _Result],
        /,
        *args: _Parameters.args,
        **kwargs: _Parameters.kwargs,
    ) -> Future[_Result]:
        return self._waiters.submit(self._call, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._waiters.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()

    def _call(self, task: Callable[[], _Result]) -> _Result:
        worker = self._idle.get()
        try:
            return worker.call(task)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,))
        self._process.start()
        far_end.close()  # Or the worker's death would not end a wait for its answer.

    def call(self, task: Callable[[], _Result]) -> _Result:
        result: _Result
        try:
            self._pipe.send(task)
            result, error = self._pipe.recv()
        except (EOFError, OSError) as cause:
            raise GridcadeError("A worker process died. Run with --jobs 1 to see why.") from cause
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        self._process.kill()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    sys.stdout = sys.stderr  # What a bot prints must not get into the report.
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(task: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        return None, error
