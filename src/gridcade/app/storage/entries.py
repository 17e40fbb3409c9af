"""JSON objects in the store."""

import json
import os
import time

from gridcade.core.data import Data
from gridcade.ui.platform import Store


def read_entry(store: Store, key: str) -> Data | None:
    return parse_entry(store.get(key) or "")


def parse_entry(text: str) -> Data | None:
    """None if it is no JSON object: one damaged entry must not take the rest with it."""
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None


def wall_clock_ms() -> int:
    return time.time_ns() // 1_000_000


def unique_id() -> str:
    """Sorts by age, and is never made twice, even by two devices."""
    return f"{wall_clock_ms():013}-{os.urandom(4).hex()}"
