import os
import signal
import time
from multiprocessing import active_children

import pytest

from gridcade.cli.workers import Workers
from gridcade.core.errors import GridcadeError


def test_results_and_errors_come_back_from_other_processes():
    with Workers(2) as workers:
        assert list(workers.map(abs, [-1, -2, -3])) == [1, 2, 3]
        assert workers.submit(os.getpid).result() != os.getpid()
        with pytest.raises(ValueError, match="seven"):
            workers.submit(int, "seven").result()


def test_a_worker_that_dies_is_reported():
    with Workers(1) as workers, pytest.raises(GridcadeError, match="--jobs 1"):
        workers.submit(os._exit, 1).result()


def test_shutdown_ends_work_that_never_would():
    with Workers(1) as workers:
        endless, waiting = (workers.submit(time.sleep, 3600) for _ in range(2))
        while not endless.running():
            time.sleep(0.01)
    assert isinstance(endless.exception(timeout=60), GridcadeError)
    assert waiting.cancelled()


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process")
def test_a_worker_ignores_ctrl_c_while_it_starts():
    others = set(active_children())
    with Workers(1) as workers:
        (worker,) = set(active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert workers.submit(os.getpid).result() == worker.pid
