"""Keeps the program's memory from creeping up as boards come and go."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 256 << 10


def return_large_blocks() -> None:
    """Have glibc give each freed picture back to the system.

    Left to itself it stops doing so after the first, and the heap then fills with holes.
    """
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
