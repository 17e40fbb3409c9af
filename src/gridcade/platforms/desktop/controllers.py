"""Game controllers, whose buttons and left stick arrive as keys."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from gridcade.ui.events import Key, Unplugged

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PadA",
    pygame.CONTROLLER_BUTTON_B: "PadB",
    pygame.CONTROLLER_BUTTON_X: "PadX",
    pygame.CONTROLLER_BUTTON_Y: "PadY",
    pygame.CONTROLLER_BUTTON_BACK: "PadSelect",
    pygame.CONTROLLER_BUTTON_START: "PadStart",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PadLeftShoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PadRightShoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PadUp",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PadDown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PadLeft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PadRight",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("PadLeft", "PadRight"),
    pygame.CONTROLLER_AXIS_LEFTY: ("PadUp", "PadDown"),
}
# The stick must come well back before it counts as let go, or it would chatter at the edge.
_PUSHED = 18_000
_LET_GO = 10_000


class Controllers:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        #: By controller and axis.
        self._tilts: dict[tuple[int, int], str | None] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            controller.init()

    def read(self, event: Event, time_ms: int) -> Iterator[Key | Unplugged]:
        pad = getattr(event, "instance_id", 0)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open = [each for each in self._open if each.attached()]
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            yield Unplugged(time_ms, pad)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if code := _BUTTONS.get(event.button):
                yield Key(time_ms, code, event.type == pygame.CONTROLLERBUTTONDOWN, pad=pad)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            before = self._tilts.get((pad, event.axis))
            is_tilted = abs(event.value) > (_LET_GO if before else _PUSHED)
            now = self._tilts[pad, event.axis] = (
                _AXES[event.axis][event.value > 0] if is_tilted else None
            )
            if before and before != now:
                yield Key(time_ms, before, is_down=False, pad=pad)
            if now and before != now:
                yield Key(time_ms, now, is_down=True, pad=pad)
