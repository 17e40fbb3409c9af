"""What the menus need to know of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.player.journey import Road
from gridcade.player.settings import Preference
from gridcade.player.standings import Progress, Ranking
from gridcade.ui.picture import Picture
from gridcade.ui.translation import say, seconds_text


class Mode(NamedTuple):
    name: Phrase
    blurb: Phrase


@dataclass(frozen=True)
class GameInfo:
    """Each game's scene package has one, as `info.INFO`. That module imports no rules."""

    title: Phrase
    tagline: Phrase
    accent: str
    #: Its illustration: 3 wide by 2 high, with no background.
    cover: Picture
    #: By the rules' names for them, the default first.
    modes: Mapping[str, Mode]
    #: What players call a mode's `preset_key`; may be empty where a mode has only one.
    preset_name: Callable[[str, str], str] = lambda _mode, _preset: ""
    preferences: tuple[Preference[Any], ...] = ()
    ranking: Ranking = field(default_factory=Ranking)
    #: How far the player has come, if that says more on the home screen than a best does.
    journey: Callable[[Progress], str] = lambda _progress: ""
    #: The mode whose levels lie along a road, if one does. The presenter then has a `map`.
    road: Road | None = None

    def table_name(self, mode: str, preset: str) -> str:
        """A mode and a preset together, as in "No guessing · Expert"."""
        if mode not in self.modes:
            return mode
        return " · ".join(
            filter(None, (say(self.modes[mode].name), self.preset_name(mode, preset)))
        )

    def mark_text(self, mark: int) -> str:
        """A score or a time, whichever this game is ranked by."""
        return seconds_text(mark) if self.ranking.by_time else f"{mark:,}"
