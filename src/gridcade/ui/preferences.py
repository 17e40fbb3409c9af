"""Settings, described as data so that one screen can show them all."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from gridcade.core.phrase import Phrase

T = TypeVar("T")


@dataclass(frozen=True)
class Preference(Generic[T]):
    """A switch if its default is a `bool`, else a choice among `choices`, else a 0-100 slider."""

    #: Its name in storage, which never changes. A game's own start with its id: `mines.marks`.
    key: str
    label: Phrase
    default: T
    choices: tuple[tuple[T, Phrase], ...] = ()

    def accepts(self, value: Any) -> bool:
        if type(value) is not type(self.default):
            return False
        if self.choices:
            return any(value == choice for choice, _label in self.choices)
        return not isinstance(value, int) or 0 <= value <= 100


class Settings(Protocol):
    def __getitem__(self, preference: Preference[T]) -> T: ...

    def __setitem__(self, preference: Preference[T], value: T) -> None: ...


LANGUAGE = Preference(
    "language",
    Phrase("Language"),
    "system",
    (("system", Phrase("System")), ("en", Phrase("English")), ("zh", Phrase("中文"))),
)
THEME = Preference(
    "theme", Phrase("Theme"), "dark", (("dark", Phrase("Dark")), ("light", Phrase("Light")))
)
HIGH_CONTRAST = Preference("high-contrast", Phrase("High contrast"), False)
REDUCED_MOTION = Preference("reduced-motion", Phrase("Reduced motion"), False)
#: In percent of the normal speed.
ANIMATION_SPEED = Preference(
    "animation-speed",
    Phrase("Animation speed"),
    100,
    ((70, Phrase("Slow")), (100, Phrase("Normal")), (160, Phrase("Fast"))),
)
SOUND = Preference("sound", Phrase("Sound"), True)
EFFECTS_VOLUME = Preference("effects-volume", Phrase("Effects"), 70)
MUSIC_VOLUME = Preference("music-volume", Phrase("Music"), 30)
HINTS = Preference("hints", Phrase("Hints and coaching"), True)
