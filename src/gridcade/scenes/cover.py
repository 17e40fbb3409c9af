"""What the menus need to know of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.ui.preferences import Preference
from gridcade.ui.translation import say, seconds_text

#: By mode and `preset_key`, the highest that `score`, `won` and each whole number among the game's
#: `facts` have been in the player's own finished rounds. The one played last comes last.
Progress = Mapping[tuple[str, str], Mapping[str, int]]


class Mode(NamedTuple):
    name: Phrase
    blurb: Phrase


@dataclass(frozen=True)
class Cover:
    """Each game's scene package has one, as `cover.COVER`. That module imports no rules.

    Its illustration is `assets/art/<id>/cover.svg`, 3 wide by 2 high, with no background.
    """

    title: Phrase
    tagline: Phrase
    accent: str
    #: By the rules' names for them, the default first.
    modes: Mapping[str, Mode]
    #: What players call a mode's `preset_key`; may be empty where a mode has only one.
    preset_name: Callable[[str, str], str]
    preferences: tuple[Preference[Any], ...]
    #: Whether a record is the shortest win rather than the highest score.
    ranks_by_time: bool = False
    #: How far the player has come, if that says more on the home screen than a best does.
    journey: Callable[[Progress], str] = lambda _progress: ""

    def table_name(self, mode: str, preset: str) -> str:
        """A mode and a preset together, as in "No guessing · Expert"."""
        if mode not in self.modes:
            return mode
        return " · ".join(
            filter(None, (say(self.modes[mode].name), self.preset_name(mode, preset)))
        )

    def mark_text(self, mark: int) -> str:
        """A score or a time, whichever this game is ranked by."""
        return seconds_text(mark) if self.ranks_by_time else f"{mark:,}"
