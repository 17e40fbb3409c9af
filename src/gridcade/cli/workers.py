"""Worker processes that Ctrl-C stops at once, even in a bot that never returns."""

import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any

from loky import ProcessPoolExecutor

from gridcade.core.errors import GridcadeError


class _Pool(ProcessPoolExecutor):  # type: ignore[misc]
    def submit(self, fn: Callable[..., object], *args: object) -> Future[Any]:
        future: Future[Any] = super().submit(fn, *args)
        # loky cannot kill its workers once a task has been cancelled, and killing ends them all.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def workers(count: int) -> Iterator[Executor]:
    """An executor that abandons the work in hand when the block ends. Use it on the main thread."""
    # Unlike loky's own way of starting a process, this one works in a frozen program too.
    pool = _Pool(count, context=get_context("spawn"), initializer=_prepare_worker)
    try:
        # Ctrl-C reaches the whole process group. Inheriting this, a worker ignores it from birth.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        pool.submit(int)  # The first task starts the workers.
        signal.signal(signal.SIGINT, handler)
        yield pool
    except BrokenExecutor as error:
        raise GridcadeError("A worker process died. Run with --jobs 1 to see why.") from error
    finally:
        # With no `pgrep`, loky warns that it cannot look for a worker's children, and kills it.
        warnings.filterwarnings("ignore", "Failed to kill subprocesses")
        pool.shutdown(kill_workers=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    sys.stdout = sys.stderr  # What a bot prints must not get into the report.
