"""What the result card of a level on the road offers: the next level, five more moves, a skip."""

from dataclasses import replace

from gridcade.games.match3 import Match3, Options
from gridcade.player.journey import Journey, RoadProgress
from gridcade.scenes.context import RoundCommands
from gridcade.scenes.hud import ResultCard, Tool
from gridcade.scenes.match3.boosters import WORDS
from gridcade.scenes.match3.info import ROAD
from gridcade.ui.translation import _, say


class WayOn:
    """It is made as the round begins, to compare the player's progress before and after."""

    def __init__(self, number: int, journey: Journey, commands: RoundCommands) -> None:
        self._number, self._journey, self._commands = number, journey, commands
        self._before: RoadProgress = journey.progress

    def prepare_next(self) -> None:
        if ROAD.designed_levels <= self._number < ROAD.last_level:
            self._commands.prepare(Options(level=self._number + 1))

    def on_card(self, card: ResultCard, game: Match3, more_moves: Tool | None) -> ResultCard:
        if game.won:
            note = " ".join(filter(None, (self._rewards() or self._about_finale(), card.note)))
            return replace(card, next_step=self._next_level(), note=note)
        skip = Tool("skip-level", _("Skip level"), "skip", self._skip)
        can_skip = self._journey.can_skip(self._number)
        return replace(card, next_step=more_moves, tools=(skip,) * can_skip)

    @property
    def _has_reached_chest(self) -> bool:
        return self._journey.progress.chests > self._before.chests

    def _next_level(self) -> Tool | None:
        if self._number >= self._journey.progress.last_open:
            return None
        if self._has_reached_chest:
            is_final = self._number == ROAD.designed_levels
            label = _("To the finale") if is_final else _("To the next land")
            return Tool("next-level", label, "trophy" if is_final else "map", self._go_on)
        return Tool("next-level", _("Next level"), "forward", self._go_on)

    def _go_on(self) -> None:
        """The map opens the chest, and shows the arrival."""
        if self._has_reached_chest:
            self._commands.open_map()
        else:
            self._commands.start(Options(level=self._number + 1))

    def _skip(self) -> None:
        self._journey.skip(self._number)
        if self._number < self._journey.progress.last_open:
            self._go_on()

    def _about_finale(self) -> str:
        """A link may lead straight to the last designed level, but not past the lands before it."""
        is_early = self._journey.progress.passed < self._number == ROAD.designed_levels
        return _("The finale plays once you have come this far on the map.") if is_early else ""

    def _rewards(self) -> str:
        """Says which boosters the stars earned. Those from a chest are shown when it opens."""
        gained = self._journey.progress.earned - self._before.earned
        if self._has_reached_chest or not gained:
            return ""
        names = _(", ").join(say(WORDS[kind].name) for kind in gained)
        return _("Your stars have earned a booster: {name}!", name=names)
