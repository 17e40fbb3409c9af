"""Finds the parts of the window in which a frame differs from the one before."""

from collections.abc import Callable, Sequence

from pygame import Rect

from gridcade.ui.drawlist import Command

# Past this many, working out the gaps between them costs more than painting the gaps.
_MOST_TOLD_APART = 160


class Damage:
    def __init__(self, bounds_of: Callable[[Command], Rect]) -> None:
        self._bounds_of = bounds_of
        self._commands: Sequence[Command] = ()
        self._bounds: dict[Command, Rect] = {}
        #: What each of the latest commands may touch.
        self.bounds: list[Rect] = []

    def forget(self) -> None:
        """Make all that the next frame touches count as changed."""
        self._commands, self._bounds = (), {}

    def follow(self, commands: Sequence[Command], retouched: Sequence[Rect]) -> list[Rect]:
        """The areas to paint, none overlapping. `retouched` is where layers have changed."""
        earlier, bounds_of = self._bounds, self._bounds_of
        self.bounds, kept, changed = [], [], list(retouched)
        for command in commands:
            if (rect := earlier.get(command)) is None:
                changed.append(rect := bounds_of(command))
            else:
                kept.append(command)
                # A layer's size is not in its command.
                if retouched and command[0] == "layer" and rect != bounds_of(command):
                    changed.append(rect)
                    rect = bounds_of(command)
            self.bounds.append(rect)
        self._bounds = now = dict(zip(commands, self.bounds, strict=True))
        changed += [rect for command, rect in earlier.items() if command not in now]
        # Things that have only changed places in the pile look different too.
        if kept != [each for each in self._commands if each in now]:
            changed += self.bounds
        self._commands = commands
        return _merged(changed)


def _merged(rects: list[Rect]) -> list[Rect]:
    if len(rects) > _MOST_TOLD_APART:
        return [rects[0].unionall(rects)]
    areas: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
