"""Plays the game's events on the stage, each at its moment."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.games.match3 import (
    BonusBegan,
    BonusLines,
    Cleared,
    Event,
    Exited,
    Fell,
    Finished,
    Match3,
    Shuffled,
    Spread,
    Swapped,
)
from gridcade.games.match3.engine import MAX_CASCADE
from gridcade.games.match3.events import Shape
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.acts import FLIGHT_MS, Acts
from gridcade.scenes.match3.banner import Banner
from gridcade.scenes.match3.clearing import Clearing, payoff_ms
from gridcade.scenes.match3.stage import Stage
from gridcade.scenes.match3.tally import Tally
from gridcade.scenes.table import Table
from gridcade.ui.preferences import ANIMATION_SPEED, REDUCED_MOTION

FEW_MOVES = 5
# However much it sets off, the end bonus is hurried to fit into this.
_LONGEST_BONUS_MS = 3400

_CURTAIN_MS = 400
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


class Director:
    """Starts from the game as it is. To jump to another position, make a new one.

    A turn's events are queued and shown one after another. Against the clock each is shown as
    it arrives, at the game's own pace, and only the end bonus is queued.
    """

    def __init__(self, table: Table[Match3]) -> None:
        self._table = table
        self.stage = Stage(table.game.board, is_calm=table.settings[REDUCED_MOTION])
        self.acts = Acts(self.stage, table.sound)
        self.tally = Tally(table.game)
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
                self._bonus_ms = sum(each.duration_ms for each in events[index:])
            waits = not self._table.game.is_real_time or isinstance(event, BonusBegan | Finished)
            if self._queue or (waits and self.is_busy):
                self._queue.append(event)
            else:
                self._begin(event)

    def update(self, elapsed_ms: int) -> None:
        self.stage.is_calm = self._table.settings[REDUCED_MOTION]
        if self.banner:
            self.banner.age_ms += elapsed_ms
            self.banner = None if self.banner.is_over else self.banner
        self.stage.update(elapsed_ms * self._pace())
        self.tally.score.update(elapsed_ms)

    def _pace(self) -> float:
        chosen = self._table.settings[ANIMATION_SPEED] / 100
        if self.is_in_bonus:
            return max(chosen, self._bonus_ms / _LONGEST_BONUS_MS)
        if self._table.game.is_real_time:
            return 1
        return chosen * (_CATCH_UP_PACE if self.turns_waiting else 1)

    def _begin(self, event: Event) -> None:
        if isinstance(event, Cleared) and event.blasts:
            self.stage.after(payoff_ms(event), partial(self._count, event))
        else:
            self._count(event)
        self._act(event)
        self.stage.apply(event)
        self._under_way += 1
        self.stage.after(event.duration_ms or _CURTAIN_MS, self._end)

    def _count(self, event: Event) -> None:
        stage, tally = self.stage, self.tally
        tally.count(event)
        if not stage.is_calm and (flights := self.acts.flights_to(tally.goals, event)):
            stage.flights += flights
            stage.after(FLIGHT_MS, partial(tally.count_goals, event))
        else:
            tally.count_goals(event)

    def _end(self) -> None:
        self._under_way -= 1
        if self._queue and not self.is_busy:
            self._begin(self._queue.popleft())

    def _act(self, event: Event) -> None:
        match event:
            case Swapped(swap, duration_ms):
                self.acts.swap(swap, duration_ms)
                self._note_move()
            case Cleared(cascade):
                self._cascade = cascade
                Clearing(self.stage, event, self._table.sound).show()
                self._cheer(event)
            case Fell():
                self.acts.fall(event)
            case Exited():
                self.acts.leave(event)
            case Spread():
                self.acts.spread(event)
            case Shuffled():
                self.acts.shuffle(event)
                self.banner = Banner(Phrase("Shuffling!"), _NOTICE_MS)
                self.notice = _RUNAWAY if self._cascade >= MAX_CASCADE else _DEAD_BOARD
            case BonusBegan():
                self.banner = Banner(Phrase("Sweet victory!"), _NOTICE_MS)
                self._table.sound(sounds.BONUS)
                self._has_bonus_begun = True
            case BonusLines():
                self.acts.make_lines(event)
            case Finished(outcome):
                self._table.sound(_CLOSING_SOUNDS[outcome])

    def _note_move(self) -> None:
        self.notice = None
        if self.tally.moves_left == FEW_MOVES and not self._table.game.won:
            self.banner = Banner(Phrase("{count} moves left", count=FEW_MOVES), _NOTICE_MS)
            self._table.sound(sounds.WARNING)

    def _cheer(self, step: Cleared) -> None:
        if self._has_bonus_begun:
            return
        has_notice = self.banner is not None and self.banner.text not in _PRAISE.values()
        if step.cascade in _PRAISE and not has_notice:
            self.banner = Banner(_PRAISE[step.cascade])
            self._table.sound(sounds.PRAISE)
        is_heavy = any(blast.shape not in _LIGHT_BLASTS for blast in step.blasts)
        if is_heavy and self._table.is_interactive:
            self._table.vibrate(_BUZZ_MS)
