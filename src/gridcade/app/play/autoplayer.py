"""A bot at the controls of a round."""

from collections.abc import Callable
from typing import Any

from gridcade.app.play.tasks import THINKING_MS, Tasks
from gridcade.core.bots import AnyBot, decide
from gridcade.core.game import AnyGame


class Autoplayer:
    """Thinks a slice a frame, and lets its move's time pass between decisions."""

    def __init__(self, bot: AnyBot, game: AnyGame, stopwatch_ms: Callable[[], float]) -> None:
        self._bot, self._game = bot, game
        self._thinking = Tasks(stopwatch_ms)
        self._next_decision_ms = game.time_ms

    @property
    def is_thinking(self) -> bool:
        return bool(self._thinking)

    @property
    def wait_ms(self) -> int:
        """How far the game's clock may run before the next decision."""
        return max(0, self._next_decision_ms - self._game.time_ms)

    def think(self, play: Callable[[Any], None]) -> None:
        """Work on a decision if one is due, and `play` it once made. May raise `BotError`."""

        def act(action: Any) -> None:
            self._next_decision_ms = self._game.time_ms + self._game.bot_move_ms
            if action is not None:
                play(action)

        if not (self.wait_ms or self.is_thinking):
            self._thinking.add(decide(self._bot, self._game.observe()), act)
        self._thinking.run(THINKING_MS)
