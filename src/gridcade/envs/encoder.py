"""Between a game and a policy: what a bot sees as an array, and a number as an action."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from gridcade.core.bots import AnyBot
from gridcade.core.errors import IllegalActionError, OptionError

Array = NDArray[Any]
Mask = NDArray[np.bool_]
#: From an observation and its mask to the number of an action.
Policy = Callable[[Array, Mask], SupportsIndex]


class Pacing:
    """Decides on which turns of one game a policy is asked. By default it is asked on all."""

    def wants_choice(self, seen: Any) -> bool:
        """Whether to ask the policy now. It is called for every turn, in order."""
        return True

    def note_choice(self, seen: Any) -> None:
        """The policy has chosen an action that its mask allows."""

    def meanwhile(self, seen: Any) -> object:
        """What is played on a turn when the policy is not asked; None to wait."""
        return None


class Encoder(ABC):
    """An environment and a bot use the same one, so a policy plays just as it was trained."""

    def __init__(self, actions: Sequence[object], observation_space: Box) -> None:
        self._actions = actions
        self._numbers = {action: number for number, action in enumerate(actions)}
        self.action_space: Discrete[np.int64] = Discrete(len(actions))
        self.observation_space = observation_space

    @abstractmethod
    def encode(self, seen: Any) -> Array:
        """The environment's observation, from the game's own."""

    def action_masks(self, seen: Any) -> Mask:
        """True for the number of each action that can be played."""
        mask, numbers = np.zeros(len(self._actions), np.bool_), self._numbers
        mask[[numbers[each] for each in self._allowed(seen) if each in numbers]] = True
        return mask

    def decode(self, number: SupportsIndex) -> Any:
        """The game's action that has this number."""
        if not 0 <= operator.index(number) < len(self._actions):
            raise IllegalActionError("There is no action number {action}.", action=number)
        return self._actions[operator.index(number)]

    def bot(self, policy: Policy) -> AnyBot:
        """A bot for one game, which asks `policy(observation, mask)` whenever a step would."""
        pacing = self.pacing()

        def play(seen: Any) -> object:
            if not pacing.wants_choice(seen):
                return pacing.meanwhile(seen)
            observation, mask = self.encode(seen), self.action_masks(seen)
            action = self.decode(number := policy(observation, mask))
            if mask[operator.index(number)]:
                pacing.note_choice(seen)
            return action

        return play

    def pacing(self) -> Pacing:
        return Pacing()

    def _allowed(self, seen: Any) -> Iterable[object]:
        allowed: Iterable[object] = seen.legal_actions
        return allowed


class PlaneEncoder(Encoder):
    """Named planes of numbers from 0 to 1. A smaller board lies in their top left corner."""

    def __init__(
        self, actions: Sequence[object], planes: Sequence[str], width: int, height: int
    ) -> None:
        super().__init__(actions, Box(0, 1, (len(planes), height, width), np.float32))
        #: What each plane of an observation shows.
        self.planes = tuple(planes)
        self.width, self.height = width, height
        self._plane_numbers = {name: number for number, name in enumerate(planes)}

    def _blank(self, width: int, height: int) -> Array:
        """Empty planes. Raises `OptionError` if a board of that size does not fit in them."""
        if width > self.width or height > self.height:
            size, room = f"{width}x{height}", f"{self.width}x{self.height}"
            raise OptionError(
                "A board of {size} does not fit in observations of {room}. Make the environment "
                "with the largest board that it will play.",
                size=size,
                room=room,
            )
        return np.zeros(self.observation_space.shape, np.float32)

    def _mark(
        self, planes: Array, name: str, cells: Iterable[tuple[int, int]], value: float = 1
    ) -> None:
        width = self.width
        planes[self._plane_numbers[name]].flat[[y * width + x for x, y in cells]] = value

    def _fill(self, planes: Array, name: str, value: float) -> None:
        planes[self._plane_numbers[name]] = value


def squashed(count: float, middle: float) -> float:
    """Any count as a number under 1: 0 for none, and a half for `middle`."""
    return count / (count + middle)
