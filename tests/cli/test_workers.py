import os
import signal
import time
from multiprocessing import active_children

import pytest

from gridcade.cli.workers import workers
from gridcade.core.errors import GridcadeError


def test_a_worker_that_dies_is_reported():
    with pytest.raises(GridcadeError, match="--jobs 1"), workers(1) as pool:
        pool.submit(os._exit, 1).result()


def test_leaving_ends_work_that_never_would_even_after_some_was_cancelled():
    others = set(active_children())
    with workers(1) as pool:
        endless = [pool.submit(time.sleep, 3600) for _ in range(20)]
        endless[-1].cancel()
    assert all(future.done() for future in endless)
    assert set(active_children()) <= others


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process")
def test_a_worker_ignores_ctrl_c_while_it_starts():
    others = set(active_children())
    with workers(1) as pool:
        (worker,) = set(active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert pool.submit(os.getpid).result() == worker.pid
