"""Hints: the expert's on request, and a quick one after the board has been still for a while."""

from gridcade.core.work import URGENT_MS, Tasks
from gridcade.games.match3 import Hint, Match3, hint
from gridcade.games.match3.bots import expert_hint
from gridcade.scenes.context import SceneContext
from gridcade.scenes.match3 import motions
from gridcade.scenes.match3.animator import Animator
from gridcade.scenes.match3.info import IDLE_HINT_SECONDS
from gridcade.ui.preferences import HINTS
from gridcade.ui.sound import HINT

# The hinted pieces wiggle only a few times, so that an idle game draws no frames.
_NUDGES = 3
_NUDGE_MS = 500


class Coach:
    def __init__(self, context: SceneContext[Match3], animator: Animator) -> None:
        self._context, self._animator = context, animator
        self.hint: Hint | None = None
        #: Only a hint that was asked for gives its reason, and makes the round assisted.
        self.is_asked = False
        self._idle_ms = 0
        # Not the context's tasks, which run slowly in the background: the player is waiting.
        self._thinking = Tasks(context.tasks.stopwatch_ms)

    @property
    def wait_ms(self) -> int | None:
        """How long until a hint is due, if one is coming."""
        context = self._context
        if self.hint or not self._can_hint or self._animator.is_busy:
            return None
        if self.is_asked:
            return 0
        seconds = context.settings[IDLE_HINT_SECONDS]
        return max(0, seconds * 1000 - self._idle_ms) if seconds else None

    @property
    def _can_hint(self) -> bool:
        context = self._context
        return context.is_interactive and context.settings[HINTS] and not context.game.is_over

    def ask(self) -> None:
        """While the board moves, the hint comes as soon as it is still."""
        self.forget()
        self.is_asked = True
        self._context.note_help()
        self.update(0)

    def forget(self) -> None:
        """The board is about to change. A request that has had no answer yet still stands."""
        display = self._animator.display
        if self.hint:
            self.is_asked = False
            for cell in self.hint.swap:
                display.moving.pop(display.board.pieces[cell].id, None)
        self.hint, self._idle_ms = None, 0
        self._thinking.cancel()

    def update(self, elapsed_ms: int) -> None:
        if not self._can_hint:
            self.forget()
        elif not self._animator.is_busy:
            self._idle_ms += elapsed_ms
            if self.wait_ms == 0:
                self._look_for_hint()

    def _look_for_hint(self) -> None:
        game = self._context.game
        if not self.is_asked:
            self._offer(hint(game.observe()))
            return
        if not self._thinking:
            self._thinking.add(expert_hint(game.observe()), self._offer)
        self._thinking.run(URGENT_MS)

    def _offer(self, found: Hint | None) -> None:
        if found is None:
            return
        self.hint, display = found, self._animator.display
        if self.is_asked:
            self._context.sound(HINT)
        for cell, other in () if display.reduced_motion else (found.swap.reversed(), found.swap):
            nudge = motions.nudge(cell, other, _NUDGES)
            display.move(display.board.pieces[cell], nudge, _NUDGES * _NUDGE_MS)
