"""Animates the game's events on the display, each at its moment."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.games.match3 import (
    BonusBegan,
    Boosted,
    Booster,
    Cleared,
    Event,
    Finished,
    FreeSwap,
    Hammer,
    Match3,
    Shuffled,
    Swapped,
)
from gridcade.games.match3.engine import MAX_CASCADE
from gridcade.games.match3.events import Shape
from gridcade.scenes.context import SceneContext
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.banner import Banner
from gridcade.scenes.match3.boosters import more_moves_name
from gridcade.scenes.match3.clear_animation import (
    ClearAnimation,
    last_hit_ms,
)
from gridcade.scenes.match3.display import BoardDisplay
from gridcade.scenes.match3.piece_animations import FLIGHT_MS, HAMMER_MS, PieceAnimations
from gridcade.scenes.match3.readouts import FEW_MOVES, ShownFigures
from gridcade.ui.preferences import ANIMATION_SPEED, REDUCED_MOTION

# However much it sets off, the end bonus and the pause after it are sped up to fit in this.
_LONGEST_BONUS_MS = 3800

_FINISH_PAUSE_MS = 400
_NOTICE_MS = 1200
_BUZZ_MS = 25
# A replay may bring the next turn before this one has been shown.
_CATCH_UP_PACE = 3
_LIGHT_BLASTS = (Shape.ROW, Shape.COLUMN)
_PRAISE = {
    3: Phrase("Tasty!"),
    5: Phrase("Juicy!"),
    7: Phrase("Scrumptious!"),
    9: Phrase("Unstoppable!"),
}
_DEAD_BOARD = Phrase("No swap was left, so the pieces were shuffled for free.")
_RUNAWAY = Phrase("That cascade might never have ended, so the pieces were dealt afresh.")
_CLOSING_SOUNDS = {Outcome.WON: sounds.WIN, Outcome.LOST: sounds.LOSE, Outcome.ENDED: sounds.END}


def _shown_ms(event: Event) -> int:
    if isinstance(event, Boosted):
        return HAMMER_MS if isinstance(event.booster, Hammer) else 1
    return event.duration_ms or _FINISH_PAUSE_MS


class Animator:
    """Shows a game's events from its present position on. After a jump, make a new animator.

    A turn's events are queued and shown one after another. Against the clock each is shown as
    it arrives, at the game's own pace, and only the end bonus is queued.
    """

    def __init__(self, context: SceneContext[Match3]) -> None:
        self._context = context
        self.display = BoardDisplay(
            context.game.board, reduced_motion=context.settings[REDUCED_MOTION]
        )
        self.piece_animations = PieceAnimations(self.display, context.sound)
        self.figures = ShownFigures(context.game)
        self.banner: Banner | None = None
        #: Says why the board last changed by itself, until the next move.
        self.notice: Phrase | None = None
        self._has_bonus_begun = False
        self._bonus_ms = 0
        self._cascade = 0
        self._queue: deque[Event] = deque()
        #: Events that have begun and not ended; more than one only against the clock.
        self._under_way = 0

    @property
    def is_busy(self) -> bool:
        return self._under_way > 0

    @property
    def is_in_bonus(self) -> bool:
        return self._has_bonus_begun and bool(self._queue)

    @property
    def turns_waiting(self) -> int:
        return sum(isinstance(event, Swapped) for event in self._queue)

    def show(self, events: Sequence[Event]) -> None:
        for index, event in enumerate(events):
            if isinstance(event, BonusBegan):
                self._bonus_ms = sum(map(_shown_ms, events[index:]))
            waits = not self._context.game.is_real_time or isinstance(event, BonusBegan | Finished)
            if self._queue or (waits and self.is_busy):
                self._queue.append(event)
            else:
                self._begin(event)

    def update(self, elapsed_ms: int) -> None:
        self.display.reduced_motion = self._context.settings[REDUCED_MOTION]
        if self.banner:
            self.banner.age_ms += elapsed_ms
            self.banner = None if self.banner.is_over else self.banner
        self.display.update(elapsed_ms * self._pace())
        self.figures.score.update(elapsed_ms)

    def _pace(self) -> float:
        chosen = self._context.settings[ANIMATION_SPEED] / 100
        if self._has_bonus_begun and self.is_busy:
            return max(chosen, self._bonus_ms / _LONGEST_BONUS_MS)
        if self._context.game.is_real_time:
            return 1
        return chosen * (_CATCH_UP_PACE if self.turns_waiting else 1)

    def _begin(self, event: Event) -> None:
        if isinstance(event, Cleared) and event.blasts:
            self.display.after(last_hit_ms(event), partial(self._count, event))
        else:
            self._count(event)
        self._animate(event)
        self.display.apply(event)
        self._under_way += 1
        self.display.after(_shown_ms(event), self._end)

    def _count(self, event: Event) -> None:
        display, figures = self.display, self.figures
        figures.count(event)
        if not display.reduced_motion and (
            flights := self.piece_animations.flights_to(figures.goals, event)
        ):
            display.flights += flights
            display.after(FLIGHT_MS, partial(figures.count_goals, event))
        else:
            figures.count_goals(event)

    def _end(self) -> None:
        self._under_way -= 1
        if self._queue and not self.is_busy:
            self._begin(self._queue.popleft())

    def _animate(self, event: Event) -> None:
        match event:
            case Swapped(swap, duration_ms):
                self.piece_animations.swap(swap, duration_ms)
                self._note_move()
            case Cleared(cascade):
                self._cascade = cascade
                ClearAnimation(self.display, event, self._context.sound).show()
                self._praise(event)
            case Shuffled():
                self.piece_animations.shuffle(event)
                self.banner = Banner(Phrase("Shuffling!"), _NOTICE_MS)
                self.notice = _RUNAWAY if self._cascade >= MAX_CASCADE else _DEAD_BOARD
            case BonusBegan():
                self.banner = Banner(Phrase("Sweet victory!"), _NOTICE_MS)
                self._context.sound(sounds.BONUS)
                self._has_bonus_begun = True
            case Boosted(booster):
                self._boost(booster)
            case Finished(outcome):
                self._context.sound(_CLOSING_SOUNDS[outcome])
            case _:
                self.piece_animations.show(event)

    def _boost(self, booster: Booster) -> None:
        self.notice = None
        if isinstance(booster, Hammer):
            self.piece_animations.hammer(booster.cell)
            return
        if isinstance(booster, FreeSwap):
            self.piece_animations.sparkle(booster.swap)
        else:
            self.piece_animations.sparkle(self.display.board.fuse_cells)
            self.banner = Banner(more_moves_name(self._context.game), _NOTICE_MS)
        self._context.sound(sounds.BOOST)

    def _note_move(self) -> None:
        self.notice = None
        figures = self.figures
        if figures.moves_left == FEW_MOVES and not (self._context.game.won or figures.was_free):
            self.banner = Banner(Phrase("{count} moves left", count=FEW_MOVES), _NOTICE_MS)
            self._context.sound(sounds.WARNING)

    def _praise(self, step: Cleared) -> None:
        if self._has_bonus_begun:
            return
        has_notice = self.banner is not None and self.banner.text not in _PRAISE.values()
        if step.cascade in _PRAISE and not has_notice:
            self.banner = Banner(_PRAISE[step.cascade])
            self._context.sound(sounds.PRAISE)
        is_heavy = any(blast.shape not in _LIGHT_BLASTS for blast in step.blasts)
        if is_heavy:
            self._context.vibrate(_BUZZ_MS)
