"""How each event other than a clear is acted out on the stage."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from gridcade.games.match3 import (
    Blocker,
    BonusLines,
    Cell,
    Event,
    Exited,
    Fell,
    Goal,
    Shuffled,
    Spread,
    Swap,
)
from gridcade.games.match3.events import Fall, Placed
from gridcade.scenes.match3 import motions, sounds
from gridcade.scenes.match3.art import blocker_picture, effect, goal_picture, piece_picture
from gridcade.scenes.match3.clearing import float_points, show_birth
from gridcade.scenes.match3.sprites import Flight
from gridcade.scenes.match3.stage import Stage
from gridcade.ui.sound import Sound
from gridcade.ui.theme import GOLD

FLIGHT_MS = 520
_FLIGHT_STAGGER_MS = 25
_MOST_FLIGHTS = 6
_LIFT = 0.15
_REFUSAL_MS = 300
_LANDING_MS = 150
_THROB_MS = 200


class Acts:
    """Each is begun while the stage still shows the board as it was before the event."""

    def __init__(self, stage: Stage, sound: Callable[[Sound], None]) -> None:
        self._stage, self._sound = stage, sound

    def swap(self, swap: Swap, length_ms: int) -> None:
        for cell, motion in _passing_each_other(swap):
            self._stage.move(self._stage.board.pieces[cell], motion, length_ms)
        self._sound(sounds.SWAP)

    def refuse(self, swap: Swap) -> None:
        for cell, motion in _passing_each_other(swap):
            piece = self._stage.board.pieces[cell]
            self._stage.move(piece, motions.there_and_back(motion), _REFUSAL_MS)
        self._sound(sounds.REFUSE)

    def bump(self, cell: Cell, towards: Cell | None = None) -> None:
        """The piece is locked, or what lies that way cannot move."""
        piece = self._stage.board.pieces.get(cell)
        if piece and piece.id not in self._stage.moving:
            motion = motions.nudge(cell, towards) if towards else motions.shake(cell)
            self._stage.move(piece, motion, _REFUSAL_MS)
        self._sound(sounds.STUCK)

    def fall(self, event: Fell) -> None:
        """All speed up alike, so a lane keeps its spacing and short falls end first."""
        stage = self._stage
        lengths = [motions.path_length(fall.path) for fall in event.falls]
        longest = max(lengths)
        for fall, length in zip(event.falls, lengths, strict=True):
            length_ms = event.duration_ms * math.sqrt(length / longest)
            stage.move(fall.piece, motions.fall(fall.path, self._cells_outside(fall)), length_ms)
            if not stage.is_calm:
                stage.after(length_ms, partial(self._land, fall))
        stage.after(event.duration_ms, partial(self._sound, sounds.LAND))

    def leave(self, event: Exited) -> None:
        stage, (dx, dy) = self._stage, self._stage.board.gravity.step
        for cell, piece in event.items:
            out = motions.vanish(cell, (cell.x + dx * 0.6, cell.y + dy * 0.6))
            stage.add_passing(piece_picture(piece), out, event.duration_ms)
            stage.add_effect(effect("spark", GOLD), motions.flare(cell), event.duration_ms, 2)
            stage.particles.burst([effect("twinkle", GOLD)], *cell, 12, size=0.4, speed=5)
            float_points(stage, event.points // len(event.items), [cell])
        self._sound(sounds.ITEM_OUT)

    def spread(self, event: Spread) -> None:
        stage, (source, cell, length_ms, _) = self._stage, event
        stage.add_passing(piece_picture(stage.board.pieces[cell]), motions.stand(cell), length_ms)
        stage.add_passing(
            blocker_picture(Blocker.SPREADER, 1), motions.ooze(source, cell), length_ms
        )
        stage.after(length_ms, partial(stage.reveal, Blocker.SPREADER, cell))
        self._sound(sounds.SPREAD)

    def shuffle(self, event: Shuffled) -> None:
        stage, board = self._stage, self._stage.board
        middle = (board.width - 1) / 2, (board.height - 1) / 2
        starts = {piece.id: cell for cell, piece in board.pieces.items()}
        for cell, piece in event.pieces:
            start = starts[piece.id]
            way = (
                motions.slide(start, cell, 0)
                if stage.is_calm
                else motions.swirl(start, cell, middle)
            )
            stage.move(piece, way, event.duration_ms)
        self._sound(sounds.SHUFFLE)

    def make_lines(self, event: BonusLines) -> None:
        """One piece after another becomes a Line."""
        stage = self._stage
        step_ms = (event.duration_ms - _THROB_MS) / len(event.lines)
        for index, line in enumerate(event.lines):
            stage.move(stage.board.pieces[line.cell], motions.stand(line.cell), event.duration_ms)
            stage.after(index * step_ms, partial(self._make_line, line, 1 + index // 2))
        float_points(stage, event.points, [line.cell for line in event.lines])

    def flights_to(self, goals: Sequence[Goal], event: Event) -> list[Flight]:
        """What counts for a goal flies to it, and the last lands after `FLIGHT_MS`."""
        flights = []
        for goal in goals:
            cells = goal.cells_counted(event)[: min(goal.left, _MOST_FLIGHTS)]
            for index, cell in enumerate(cells):
                start_ms = self._stage.now_ms + index * _FLIGHT_STAGGER_MS
                end_ms = start_ms + FLIGHT_MS - (len(cells) - 1) * _FLIGHT_STAGGER_MS
                flights.append(Flight(goal_picture(goal), cell, start_ms, end_ms))
        return flights

    def _make_line(self, line: Placed, note: int) -> None:
        self._stage.move(line.piece, motions.throb(line.cell), _THROB_MS)
        show_birth(self._stage, line)
        self._sound(sounds.rising(note))

    def _land(self, fall: Fall) -> None:
        stage, cell = self._stage, fall.path[-1]
        # Against the clock, the piece may already have been sent on its next way.
        sprite = stage.moving.get(fall.piece.id)
        if sprite and sprite.end_ms <= stage.now_ms:
            stage.move(fall.piece, motions.land(cell, stage.board.gravity.step), _LANDING_MS)

    def _cells_outside(self, fall: Fall) -> int:
        """How far a new piece travels before it is over the board."""
        (x, y), (dx, dy), steps = fall.path[0], self._stage.board.gravity.step, 0
        while (x + dx * steps, y + dy * steps) not in self._stage.board.cells:
            steps += 1
        return steps


def _passing_each_other(swap: Swap) -> Sequence[tuple[Cell, motions.Motion]]:
    """The dragged piece comes last, and so is drawn on top."""
    source, target = swap
    return (
        (target, motions.slide(target, source, -_LIFT)),
        (source, motions.slide(source, target, _LIFT)),
    )
