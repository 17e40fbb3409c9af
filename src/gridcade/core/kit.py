"""A game's rules, bots, judge and file formats, as the shared code uses them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gridcade.core.bots import AnyBot, random_bot
from gridcade.core.data import Data
from gridcade.core.formats import FileFormat
from gridcade.core.game import HOUR_MS, AnyGame
from gridcade.core.judge import AnyJudge
from gridcade.core.options import GameOptions
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng


@dataclass(frozen=True)
class Kit:
    """Each game's package has one, as `kit.KIT`. All but the rules is optional."""

    game_type: type[AnyGame]
    #: Makers of bots by name, the default first. A maker takes the bot's own generator.
    bots: Mapping[str, Callable[[Rng], AnyBot]] = field(
        default_factory=lambda: {"random": random_bot}
    )
    formats: tuple[FileFormat, ...] = ()
    #: The options of a daily game, chosen with that day's generator; else the default ones.
    daily_options: Callable[[Rng], GameOptions] | None = None
    #: `simulate` stops a game that is still going at this time on the game's clock.
    simulation_cap_ms: int = HOUR_MS
    #: Extra figures that `simulate` reports, from the score, `won` and `facts()` of each game.
    summarise: Callable[[list[Data]], Data] | None = None
    #: Makes the judge of one review.
    judge: Callable[[], AnyJudge] | None = None
    #: The bot that Autoplay and the demo use, if not the default one.
    strongest_bot: str | None = None
    #: Rewrites a won game in fewer actions, so that it makes a shorter proof in a link.
    plain_moves: Callable[[Recording], Recording] | None = None
    #: Strips from an action's text whatever does not affect play, so that links are shorter.
    bare_action: Callable[[str], str] = str

    def options_of_the_day(self, rng: Rng) -> GameOptions:
        options_type: type[GameOptions] = self.game_type.options_type
        return self.daily_options(rng) if self.daily_options else options_type()

    def make_bot(self, rng: Rng, name: str | None = None) -> AnyBot:
        """The bot of that name, or else the default one."""
        return self.bots[name or next(iter(self.bots))](rng)
