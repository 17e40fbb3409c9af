"""JSON objects in the store."""

import json
import os
import time
from dataclasses import fields
from types import UnionType
from typing import Any, get_args, get_origin

from gridcade.core.data import Data
from gridcade.core.errors import FormatError
from gridcade.ui.platform import Store

#: What `Store.write` takes.
Changes = dict[str, str | None]


def read_entry(store: Store, key: str) -> Data | None:
    return parse_entry(store.get(key) or "")


def parse_entry(text: str) -> Data | None:
    """None if it is no JSON object: one damaged entry must not take the rest with it."""
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) else None


def require_fields(data: Data, record_type: Any) -> Data:
    """The values of a dataclass's fields, each checked to be of its field's outermost type."""
    for field in fields(record_type):
        options = get_args(field.type) if isinstance(field.type, UnionType) else (field.type,)
        if type(data.get(field.name, ...)) not in [get_origin(each) or each for each in options]:
            raise FormatError("The field “{key}” is missing or has the wrong type.", key=field.name)
    return {field.name: data[field.name] for field in fields(record_type)}


def is_figure(value: object) -> bool:
    """A whole number small enough for any screen to show and to divide."""
    return type(value) is int and abs(value) < 1 << 53


def wall_clock_ms() -> int:
    return time.time_ns() // 1_000_000


def unique_id() -> str:
    """Sorts by age, and is never made twice, even by two devices."""
    return f"{wall_clock_ms():013}-{os.urandom(4).hex()}"
