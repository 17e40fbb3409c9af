"""A round being played: its clock, its queue of actions, undo and autoplay."""

from collections import deque
from functools import partial
from typing import Any

from gridcade.app.play.autoplayer import Autoplayer
from gridcade.app.play.shared_table import SharedTable
from gridcade.app.play.tasks import BACKGROUND_MS, URGENT_MS, Tasks
from gridcade.app.shell import Shell
from gridcade.app.storage.rounds import RoundState
from gridcade.core.bots import AnyBot, illegal_choice
from gridcade.core.errors import GridcadeError, IllegalActionError
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import POINTER_UNITS_PER_CELL, PointerPoint
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games import load_kit
from gridcade.ui.translation import say

# The most that one frame may move a real-time game, so that a stall costs no life.
_LONGEST_STEP_MS = 100
_MAX_CHECKPOINTS = 100


class Round(SharedTable):
    def __init__(self, shell: Shell, state: RoundState) -> None:
        self.state = state
        self.autoplayer: Autoplayer | None = None
        self._actions = Tasks(shell.platform.stopwatch_ms)
        self._checkpoints: deque[AnyGame] = deque(maxlen=_MAX_CHECKPOINTS)
        self._owed_ms = 0.0
        super().__init__(shell, state.game)

    # What the scene may ask

    @property
    def is_replay(self) -> bool:
        return False

    @property
    def is_interactive(self) -> bool:
        return self.autoplayer is None

    @property
    def is_preparing(self) -> bool:
        return bool(self._actions)

    @property
    def can_undo(self) -> bool:
        return bool(self._checkpoints)

    def play(self, action: Any) -> None:
        if self.is_interactive:
            self.state.pointer.keep_latest()
            self._submit(action)

    def checkpoint(self) -> None:
        self._checkpoints.append(self.game.copy())

    def undo(self, checkpoints: int = 1) -> None:
        steps = min(checkpoints, len(self._checkpoints))
        if not steps:
            return
        self.state.game = [self._checkpoints.pop() for _ in range(steps)][-1]
        self._owed_ms = 0
        self._actions.cancel()
        self.set_bot(None)
        self.state.is_assisted = True
        self.jump_to(self.state.game)

    def finish(self) -> None:
        self.game.stop()

    def mark_assisted(self) -> None:
        self.state.is_assisted |= not self.game.is_over

    def track_pointer(self, x: float, y: float) -> None:
        if not self.game.is_over:
            place = (int(value * POINTER_UNITS_PER_CELL // 1) for value in (x, y))
            self.state.pointer.add(PointerPoint(self.game.time_ms, *place))

    def start(self, options: GameOptions, seed: int | None = None) -> None:
        self.shell.go.new_round(self.game.id, options, seed)

    def vibrate(self, length_ms: int) -> None:
        self.shell.platform.vibrate(length_ms)

    # Autoplay

    def toggle_autoplay(self) -> None:
        kit = load_kit(self.game.id)
        self.set_bot(None if self.autoplayer else kit.make_bot(Rng.for_purpose("autoplay")))

    def set_bot(self, bot: AnyBot | None) -> None:
        self.autoplayer = None
        if bot is not None:
            self.scene.let_go()
            self.state.is_assisted = self.state.is_autoplayed = True
            self.autoplayer = Autoplayer(bot, self.game, self.shell.platform.stopwatch_ms)

    def _let_bot_think(self, autoplayer: Autoplayer) -> None:
        try:
            autoplayer.think(partial(self._submit, is_from_bot=True))
        except GridcadeError as error:
            self._dismiss_bot(error.phrase)

    def _dismiss_bot(self, why: Phrase) -> None:
        self.set_bot(None)
        self.shell.notify(say(why))

    # Time

    @property
    def wake_ms(self) -> int | None:
        """When the round next needs a frame, whatever the scene needs."""
        if self.tasks or self._actions:
            return 0
        if self.game.is_over:
            return None
        if self.scene.is_real_time:
            return 0
        return self.autoplayer.wait_ms if self.autoplayer else None

    def update(self, elapsed_ms: int) -> None:
        if self.scene.is_real_time:
            elapsed_ms = min(elapsed_ms, _LONGEST_STEP_MS)
            self._owed_ms = min(self._owed_ms, _LONGEST_STEP_MS)
        if self.scene.speed_percent < 100:
            self.mark_assisted()
        self.scene.update(elapsed_ms)
        # The clock stands still while a board is dealt, so a slow device loses no time.
        if not (self.is_preparing or self.game.is_over):
            self._owed_ms += elapsed_ms * self.scene.speed_percent / 100
            self._run_clock()

    def work(self) -> None:
        self._actions.run(URGENT_MS)
        self.tasks.run(BACKGROUND_MS)

    def _run_clock(self) -> None:
        game = self.game
        while self._owed_ms >= 1 and not game.is_over:
            step_ms = int(self._owed_ms)
            is_watching = self.scene.is_busy and not self.scene.is_real_time
            if (autoplayer := self.autoplayer) and not is_watching:
                self._let_bot_think(autoplayer)
                if self.autoplayer is None or autoplayer.is_thinking or self.is_preparing:
                    return  # The game waits for the bot, which so plays alike on any device.
                step_ms = min(step_ms, autoplayer.wait_ms)
            self._owed_ms -= step_ms
            if events := game.advance(step_ms):
                self.scene.show(events)

    def _submit(self, action: Any, *, is_from_bot: bool = False) -> None:
        def carry_out() -> Work[list[Any] | None]:
            try:
                yield from self.game.prepare(action)
                return self.game.apply(action)
            except IllegalActionError as error:
                if is_from_bot and not self.game.is_over:
                    self._dismiss_bot(illegal_choice(self.game.seed, error).phrase)
                return None

        def show(events: list[Any] | None) -> None:
            if events:
                self.tasks.cancel()
                self.scene.show(events)

        is_first = not self._actions
        self._actions.add(carry_out(), show)
        if is_first:
            self._actions.run(0)
