"""Turns the scripts' events into ours. Their fields already have our names."""

from collections.abc import Callable

from gridcade.core.data import Data
from gridcade.ui.events import (
    Back,
    Button,
    FocusLost,
    Input,
    Key,
    Pasted,
    Pointer,
    PointerPhase,
    Unplugged,
    Wheel,
)

_EVENT_TYPES: dict[str, Callable[..., Input]] = {
    "pointer": Pointer,
    "wheel": Wheel,
    "key": Key,
    "unplugged": Unplugged,
    "pasted": Pasted,
    "focus-lost": FocusLost,
    "back": Back,
}


def read_event(kind: str, fields: Data) -> Input:
    if kind == "pointer":
        fields = fields | {
            "phase": PointerPhase(fields["phase"]),
            "button": Button(fields["button"]),
        }
    return _EVENT_TYPES[kind](**fields)
