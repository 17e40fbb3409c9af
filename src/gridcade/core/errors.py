"""Mistakes that a user or a calling program can make. Anything else is a bug of ours."""

from functools import partial
from typing import Any

from gridcade.core.phrase import Phrase


class GridcadeError(Exception):
    """One plain sentence that names the cause. Takes the arguments of `Phrase`."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = Phrase(template, **values)
        super().__init__(str(self.phrase))

    def __reduce__(self) -> tuple[Any, ...]:
        # Lets the error cross from a worker process with its values intact.
        return partial(type(self), self.phrase.template, **self.phrase.values), ()


class OptionError(GridcadeError):
    """The options describe no game that can be played."""


class IllegalActionError(GridcadeError):
    """The action is not allowed in this position. The game is unchanged."""


class FormatError(GridcadeError):
    """A file, a code or stored data cannot be read."""


class BotError(GridcadeError):
    """A bot raised an exception or chose an illegal action. The message names the seed."""
