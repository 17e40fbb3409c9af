"""The boosters as the player meets them: their names, their buttons, and taking aim with one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.games.match3 import Booster, BoosterKind, Match3, MoreMoves
from gridcade.games.match3.boosters import MORE_MOVES
from gridcade.games.match3.game import SPARE_MOVE_MS
from gridcade.player.journey import Journey, RoadProgress
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Tool
from gridcade.scenes.match3 import sounds
from gridcade.ui.translation import _, say


class BoosterWords(NamedTuple):
    name: Phrase
    use: Phrase


WORDS: dict[str, BoosterWords] = {
    BoosterKind.HAMMER: BoosterWords(Phrase("Hammer"), Phrase("Hits one cell, for no move.")),
    BoosterKind.FREE_SWAP: BoosterWords(Phrase("Free swap"), Phrase("Swaps any two, for no move.")),
    BoosterKind.MORE_MOVES: BoosterWords(
        Phrase("Five more moves"), Phrase("Offered when a level is lost.")
    ),
}
#: The boosters that are aimed at the board, by the key that picks each up.
KEYS = {"Digit1": BoosterKind.HAMMER, "Digit2": BoosterKind.FREE_SWAP}

_PROMPTS = {
    BoosterKind.HAMMER: Phrase("Pick the cell to hit. The round will count as assisted."),
    BoosterKind.FREE_SWAP: Phrase("Swap any two neighbours. The round will count as assisted."),
}


def how_to_earn(progress: RoadProgress) -> str:
    return _(
        "Stars and chests bring boosters. Stars to the next one: {count}.",
        count=progress.stars_to_next_booster,
    )


def more_moves_name(game: Match3) -> Phrase:
    if game.is_real_time:
        return Phrase("{count} more seconds", count=MORE_MOVES * SPARE_MOVE_MS // 1000)
    return WORDS[BoosterKind.MORE_MOVES].name


class BoosterBar:
    """A booster is picked up with its button, and is spent only once it has been played."""

    def __init__(self, context: SceneContext[Match3]) -> None:
        self._context = context
        self.in_hand: BoosterKind | None = None
        self._was_out = False

    @property
    def _journey(self) -> Journey | None:
        """Boosters are for the levels of the road, in a round that can earn something."""
        commands = self._context.round
        return commands.journey if commands and self._context.game.options.level_number else None

    def pick_up(self, kind: BoosterKind) -> None:
        """Take the booster in hand or, if it is in hand already, put it down."""
        if journey := self._journey:
            self._was_out = not journey.stock(kind)
            self.in_hand = None if self._was_out or kind is self.in_hand else kind
            self._context.sound(sounds.SELECT if self.in_hand else sounds.STUCK)

    def put_down(self) -> None:
        self.in_hand, self._was_out = None, False

    def use(self, booster: Booster) -> None:
        self.put_down()
        if commands := self._context.round:
            commands.use_booster(booster.kind, booster)

    def tools(self, on_press: Callable[[BoosterKind], None] | None) -> list[Tool]:
        """They appear with the first booster that is earned, so a newcomer has none to learn."""
        journey = self._journey
        if not (journey and journey.progress.earned.total()):
            return []
        return [
            replace(
                self._tool(journey, kind, say(WORDS[kind].name)),
                on_press=on_press and partial(on_press, kind),
                is_on=kind is self.in_hand,
            )
            for kind in KEYS.values()
        ]

    def more_moves(self) -> Tool | None:
        """The offer on a loss, to a player who has that booster."""
        journey, game, booster = self._journey, self._context.game, MoreMoves()
        if not (journey and game.revives(booster) and journey.stock(booster.kind)):
            return None
        tool = self._tool(journey, booster.kind, say(more_moves_name(game)))
        return replace(tool, on_press=partial(self.use, booster))

    def caption(self) -> str:
        if self.in_hand:
            return say(_PROMPTS[self.in_hand])
        return how_to_earn(self._journey.progress) if self._was_out and self._journey else ""

    def _tool(self, journey: Journey, kind: BoosterKind, label: str) -> Tool:
        return Tool(kind, label, f"match3/booster-{kind}", None, count=journey.stock(kind))
