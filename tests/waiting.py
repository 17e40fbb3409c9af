"""Waiting for another process."""

import time


def eventually(condition, limit_s=60, sleep=time.sleep):
    """The first true value that `condition` gives."""
    end = time.monotonic() + limit_s
    while not (found := condition()):
        assert time.monotonic() < end, "it never happened"
        sleep(0.04)
    return found
