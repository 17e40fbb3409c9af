"""Animates the game's events on the display, each at its moment."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.games.match3 import (
    Blocker,
    BonusBegan,
    BonusLines,
    Cell,
    Cleared,
    Event,
    Exited,
    Fell,
    Finished,
    Goal,
    Match3,
    Shuffled,
    Spread,
    Swap,
    Swapped,
)
from gridcade.games.match3.engine import MAX_CASCADE
from gridcade.games.match3.events import Fall, Placed, Shape
from gridcade.scenes.context import SceneContext
from gridcade.scenes.match3 import motions, sounds
from gridcade.scenes.match3.art import blocker_picture, effect, goal_picture, piece_picture
from gridcade.scenes.match3.banner import Banner
from gridcade.scenes.match3.clear_animation import (
    ClearAnimation,
    float_points,
    last_hit_ms,
    show_birth,
)
from gridcade.scenes.match3.display import BoardDisplay, Flight
from gridcade.scenes.match3.readouts import FEW_MOVES, ShownFigures
from gridcade.ui.preferences import ANIMATION_SPEED, REDUCED_MOTION
from gridcade.ui.sound import Sound
from gridcade.ui.theme import GOLD

FLIGHT_MS = 520
_FLIGHT_STAGGER_MS = 25
_MOST_FLIGHTS = 6
_LIFT = 0.15
_REFUSAL_MS = 300
_LANDING_MS = 150
_THROB_MS = 200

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


class PieceAnimations:
    """Animates every event but a clear. Call a method before the display applies its event."""

    def __init__(self, display: BoardDisplay, sound: Callable[[Sound], None]) -> None:
        self._display, self._sound = display, sound

    def swap(self, swap: Swap, length_ms: int) -> None:
        for cell, motion in _passing_each_other(swap):
            self._display.move(self._display.board.pieces[cell], motion, length_ms)
        self._sound(sounds.SWAP)

    def refuse(self, swap: Swap) -> None:
        for cell, motion in _passing_each_other(swap):
            piece = self._display.board.pieces[cell]
            self._display.move(piece, motions.there_and_back(motion), _REFUSAL_MS)
        self._sound(sounds.REFUSE)

    def bump(self, cell: Cell, towards: Cell | None = None) -> None:
        """The piece is locked, or what lies that way cannot move."""
        piece = self._display.board.pieces.get(cell)
        if piece and piece.id not in self._display.moving:
            motion = motions.nudge(cell, towards) if towards else motions.shake(cell)
            self._display.move(piece, motion, _REFUSAL_MS)
        self._sound(sounds.STUCK)

    def fall(self, event: Fell) -> None:
        """All speed up alike, so a lane keeps its spacing and short falls end first."""
        display = self._display
        lengths = [motions.path_length(fall.path) for fall in event.falls]
        longest = max(lengths)
        for fall, length in zip(event.falls, lengths, strict=True):
            length_ms = event.duration_ms * math.sqrt(length / longest)
            display.move(fall.piece, motions.fall(fall.path, self._cells_outside(fall)), length_ms)
            if not display.reduced_motion:
                display.after(length_ms, partial(self._land, fall))
        display.after(event.duration_ms, partial(self._sound, sounds.LAND))

    def leave(self, event: Exited) -> None:
        display, (dx, dy) = self._display, self._display.board.gravity.step
        for cell, piece in event.items:
            out = motions.vanish(cell, (cell.x + dx * 0.6, cell.y + dy * 0.6))
            display.add_temporary(piece_picture(piece), out, event.duration_ms)
            display.add_effect(effect("spark", GOLD), motions.flare(cell), event.duration_ms, 2)
            display.particles.burst([effect("twinkle", GOLD)], *cell, 12, size=0.4, speed=5)
            float_points(display, event.points // len(event.items), [cell])
        self._sound(sounds.ITEM_OUT)

    def spread(self, event: Spread) -> None:
        display, (source, cell, length_ms, _) = self._display, event
        display.add_temporary(
            piece_picture(display.board.pieces[cell]), motions.stand(cell), length_ms
        )
        display.add_temporary(
            blocker_picture(Blocker.SPREADER, 1), motions.ooze(source, cell), length_ms
        )
        display.after(length_ms, partial(display.reveal, Blocker.SPREADER, cell))
        self._sound(sounds.SPREAD)

    def shuffle(self, event: Shuffled) -> None:
        display, board = self._display, self._display.board
        middle = (board.width - 1) / 2, (board.height - 1) / 2
        starts = {piece.id: cell for cell, piece in board.pieces.items()}
        for cell, piece in event.pieces:
            start = starts[piece.id]
            way = (
                motions.slide(start, cell, 0)
                if display.reduced_motion
                else motions.swirl(start, cell, middle)
            )
            display.move(piece, way, event.duration_ms)
        self._sound(sounds.SHUFFLE)

    def make_lines(self, event: BonusLines) -> None:
        """One piece after another becomes a Line."""
        display = self._display
        step_ms = (event.duration_ms - _THROB_MS) / len(event.lines)
        for index, line in enumerate(event.lines):
            display.move(
                display.board.pieces[line.cell], motions.stand(line.cell), event.duration_ms
            )
            display.after(index * step_ms, partial(self._make_line, line, 1 + index // 2))
        float_points(display, event.points, [line.cell for line in event.lines])

    def flights_to(self, goals: Sequence[Goal], event: Event) -> list[Flight]:
        """What counts for a goal flies to it, and the last lands after `FLIGHT_MS`."""
        flights = []
        for goal in goals:
            cells = goal.cells_counted(event)[: min(goal.left, _MOST_FLIGHTS)]
            for index, cell in enumerate(cells):
                start_ms = self._display.now_ms + index * _FLIGHT_STAGGER_MS
                end_ms = start_ms + FLIGHT_MS - (len(cells) - 1) * _FLIGHT_STAGGER_MS
                flights.append(Flight(goal_picture(goal), cell, start_ms, end_ms))
        return flights

    def _make_line(self, line: Placed, note: int) -> None:
        self._display.move(line.piece, motions.throb(line.cell), _THROB_MS)
        show_birth(self._display, line)
        self._sound(sounds.rising(note))

    def _land(self, fall: Fall) -> None:
        display, cell = self._display, fall.path[-1]
        # Against the clock, the piece may already have been started on another motion.
        sprite = display.moving.get(fall.piece.id)
        if sprite and sprite.end_ms <= display.now_ms:
            display.move(fall.piece, motions.land(cell, display.board.gravity.step), _LANDING_MS)

    def _cells_outside(self, fall: Fall) -> int:
        """How far a new piece travels before it is over the board."""
        (x, y), (dx, dy), steps = fall.path[0], self._display.board.gravity.step, 0
        while (x + dx * steps, y + dy * steps) not in self._display.board.cells:
            steps += 1
        return steps


def _passing_each_other(swap: Swap) -> Sequence[tuple[Cell, motions.Motion]]:
    """The dragged piece comes last, and so is drawn on top."""
    source, target = swap
    return (
        (target, motions.slide(target, source, -_LIFT)),
        (source, motions.slide(source, target, _LIFT)),
    )


def _shown_ms(event: Event) -> int:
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
            case Fell():
                self.piece_animations.fall(event)
            case Exited():
                self.piece_animations.leave(event)
            case Spread():
                self.piece_animations.spread(event)
            case Shuffled():
                self.piece_animations.shuffle(event)
                self.banner = Banner(Phrase("Shuffling!"), _NOTICE_MS)
                self.notice = _RUNAWAY if self._cascade >= MAX_CASCADE else _DEAD_BOARD
            case BonusBegan():
                self.banner = Banner(Phrase("Sweet victory!"), _NOTICE_MS)
                self._context.sound(sounds.BONUS)
                self._has_bonus_begun = True
            case BonusLines():
                self.piece_animations.make_lines(event)
            case Finished(outcome):
                self._context.sound(_CLOSING_SOUNDS[outcome])

    def _note_move(self) -> None:
        self.notice = None
        if self.figures.moves_left == FEW_MOVES and not self._context.game.won:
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
