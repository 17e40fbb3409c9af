"""A game's lessons and drills. Both are made of exercises, which are small games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.scenes.context import GameT, SceneContext
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.picture import Picture


class Topic(NamedTuple):
    """A lesson or a drill."""

    title: Phrase
    #: 5 wide by 3 high.
    picture: Picture
    #: What to remember.
    gist: Phrase


class ExerciseScene(Scene[GameT]):
    """The scene of one exercise. Its caption says what to do."""

    @property
    @abstractmethod
    def is_solved(self) -> bool: ...

    @property
    @abstractmethod
    def is_failed(self) -> bool:
        """Whether it can be solved only by starting again."""

    @property
    @abstractmethod
    def is_clean(self) -> bool:
        """Whether there has been no wrong move, and the answer was not shown."""

    @abstractmethod
    def show_answer(self) -> None: ...

    @abstractmethod
    def complaint(self) -> str:
        """What was wrong with the last move, if anything."""

    @abstractmethod
    def handling(self, ui: Ui) -> str:
        """How to make a move, in a line."""


class School(ABC):
    #: By id, in order. A lesson and its drill share an id, and the first drill mixes the others.
    lessons: Mapping[str, Topic]
    drills: Mapping[str, Topic]
    scene_type: Callable[[SceneContext[Any]], ExerciseScene[Any]]

    @abstractmethod
    def steps(self, lesson_id: str, rng: Rng) -> Sequence[Work[AnyGame]]:
        """The work that sets up each of a lesson's exercises."""

    @abstractmethod
    def deal(self, drill_id: str, faults: Mapping[str, int], rng: Rng) -> Work[AnyGame]:
        """A fresh exercise. `faults` counts the judge's kinds in the player's recent reviews."""

    @abstractmethod
    def misses(self, faults: Mapping[str, int]) -> Mapping[str, int]:
        """How many of `faults` each drill would have helped with."""
