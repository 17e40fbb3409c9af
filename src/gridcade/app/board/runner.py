"""Runs a game for its scene: the clock, the queue of actions, and a bot at the controls."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from gridcade.core.bots import AnyBot, decide, illegal_choice
from gridcade.core.errors import GridcadeError, IllegalActionError
from gridcade.core.game import AnyGame
from gridcade.core.rng import Rng
from gridcade.core.work import BACKGROUND_MS, THINKING_MS, URGENT_MS, Tasks, Work
from gridcade.games import load_kit
from gridcade.scenes import load_presenter
from gridcade.scenes.context import SceneContext

# The most that one frame may move a real-time game, so that a stall costs no life.
_LONGEST_STEP_MS = 100


def strongest_bot(game_id: str) -> AnyBot:
    kit = load_kit(game_id)
    return kit.make_bot(Rng.for_purpose("autoplay"), kit.strongest_bot)


class GameRunner:
    """It keeps nothing. A subclass learns of every change through `_changed`."""

    def __init__(self, context: SceneContext[AnyGame], bot: AnyBot | None = None) -> None:
        self.context = context
        self.game = context.game
        self._actions = Tasks(context.tasks.stopwatch_ms)
        self._thinking = Tasks(context.tasks.stopwatch_ms)
        self._owed_ms = 0.0
        self.set_bot(bot)
        self.scene = load_presenter(self.game.id).scene_type(context)

    def set_bot(self, bot: AnyBot | None) -> None:
        """Hand the game to a bot or, with None, to the player."""
        self.bot = bot
        self.context.play = None if bot else self.play
        self._thinking.cancel()
        self._next_decision_ms = self.game.time_ms

    def play(self, action: Any) -> None:
        self._submit(action)

    @property
    def wake_ms(self) -> int | None:
        """When the game next needs a frame, whatever the scene needs."""
        if self.context.tasks or self._actions:
            return 0
        if self.game.is_over:
            return None
        if self.game.is_real_time:
            return 0
        return self._bot_wait_ms if self.bot else None

    def update(self, elapsed_ms: int) -> None:
        if self.game.is_real_time:
            elapsed_ms = min(elapsed_ms, _LONGEST_STEP_MS)
            self._owed_ms = min(self._owed_ms, _LONGEST_STEP_MS)
        self.scene.update(elapsed_ms)
        # The clock stands still while a board is dealt, so a slow device loses no time.
        if not (self._actions or self.game.is_over or self.scene.is_waiting):
            self._owed_ms += elapsed_ms * self.scene.speed_percent / 100
            self._run_clock()

    def work(self) -> None:
        self._run_actions(URGENT_MS)
        self.context.tasks.run(BACKGROUND_MS)

    def _changed(self, action: Any, events: Sequence[Any]) -> None:
        """The game has taken `action` or, if that is None, has let time pass."""

    def _bot_failed(self, error: GridcadeError) -> None:
        """Our own bots never should."""
        raise error

    # The clock

    @property
    def _bot_wait_ms(self) -> int:
        return max(0, self._next_decision_ms - self.game.time_ms)

    def _run_clock(self) -> None:
        game = self.game
        while self._owed_ms >= 1 and not game.is_over:
            step_ms = int(self._owed_ms)
            if self.bot and (game.is_real_time or not self.scene.is_busy):
                self._let_bot_think(self.bot)
                if self.bot is None or self._thinking or self._actions:
                    return  # The game waits for the bot, which so plays alike on any device.
                step_ms = min(step_ms, self._bot_wait_ms)
            self._owed_ms -= step_ms
            events = game.advance(step_ms)
            self._changed(None, events)
            if events:
                self.scene.show(events)

    def _let_bot_think(self, bot: AnyBot) -> None:
        def act(choice: Any) -> None:
            action = self.game.idle_action if choice is None else choice
            self._next_decision_ms = self.game.time_ms + self.game.bot_move_ms
            if action is not None:
                self._submit(action, is_from_bot=True)

        if not (self._bot_wait_ms or self._thinking):
            self._thinking.add(decide(bot, self.game.observe()), act)
        try:
            self._thinking.run(THINKING_MS)
        except GridcadeError as error:
            self._bot_failed(error)

    # Actions

    def _submit(self, action: Any, *, is_from_bot: bool = False) -> None:
        is_first = not self._actions
        self._actions.add(self._carry_out(action, is_from_bot), partial(self._show, action))
        if is_first:
            self._run_actions(0)

    def _carry_out(self, action: Any, is_from_bot: bool) -> Work[list[Any] | None]:
        # The result is kept by now, so nothing more may go into the game but a revival.
        if self.game.is_decided and not self.game.revives(action):
            return None
        try:
            yield from self.game.prepare(action)
            return self.game.apply(action)
        except IllegalActionError as error:
            if is_from_bot:
                self._bot_failed(illegal_choice(self.game.seed, error))
            return None

    def _show(self, action: Any, events: list[Any] | None) -> None:
        if events is not None:
            self._changed(action, events)
        if events:
            self.context.tasks.cancel()
            self.scene.show(events)

    def _run_actions(self, budget_ms: float) -> None:
        self._actions.run(budget_ms)
        self.context.is_preparing = bool(self._actions)
