"""Animates every event but a clear: swaps, falls, belts, fuses, the hammer and the rest."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from gridcade.games.match3 import (
    Blocker,
    BonusLines,
    Burned,
    Cell,
    Conveyed,
    Event,
    Exited,
    Fell,
    Goal,
    Hammer,
    Shuffled,
    Spread,
    Swap,
)
from gridcade.games.match3.events import Fall, Placed
from gridcade.scenes.match3 import motions, sounds
from gridcade.scenes.match3.art import (
    PORTAL_TINTS,
    blocker_picture,
    booster_picture,
    effect,
    goal_picture,
    picture,
    piece_picture,
    portal_pairs,
)
from gridcade.scenes.match3.clear_animation import (
    float_points,
    show_birth,
)
from gridcade.scenes.match3.display import BoardDisplay, Flight
from gridcade.scenes.match3.painter import SHORT_FUSE
from gridcade.ui.sound import Sound
from gridcade.ui.theme import GOLD

FLIGHT_MS = 520
#: How long the hammer takes to come down.
HAMMER_MS = 340

_FLIGHT_STAGGER_MS = 25
_MOST_FLIGHTS = 6
_LIFT = 0.15
_REFUSAL_MS = 300
_LANDING_MS = 150
_THROB_MS = 200
_EXPLOSION_MS = 500


class PieceAnimations:
    """Call a method before the display applies its event."""

    def __init__(self, display: BoardDisplay, sound: Callable[[Sound], None]) -> None:
        self._display, self._sound = display, sound

    def show(self, event: Fell | Exited | Conveyed | Burned | Spread | BonusLines) -> None:
        """What the board does by itself, with no word to the player."""
        match event:
            case Fell():
                self.fall(event)
            case Exited():
                self.leave(event)
            case Conveyed():
                self.convey(event)
            case Burned():
                self.burn(event)
            case Spread():
                self.spread(event)
            case BonusLines():
                self.make_lines(event)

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
        portals, step = display.board.portals, display.board.gravity.step
        lengths = [motions.path_length(fall.path, portals) for fall in event.falls]
        longest = max(lengths)
        for fall, length in zip(event.falls, lengths, strict=True):
            length_ms = event.duration_ms * math.sqrt(length / longest)
            motion = motions.fall(fall.path, self._cells_outside(fall), portals, step)
            display.move(fall.piece, motion, length_ms)
            if not display.reduced_motion:
                display.after(length_ms, partial(self._land, fall))
        display.after(event.duration_ms, partial(self._sound, sounds.LAND))
        if portals:
            self._light_portals(event)

    def convey(self, event: Conveyed) -> None:
        display, belts = self._display, self._display.board.belts
        for piece, source, target in event.rides:
            dx, dy = way = belts[source].step
            if target == (source.x + dx, source.y + dy):
                motion = motions.slide(source, target, 0)
            else:
                motion = motions.jump(source, way, target, belts[target].step)
            display.move(piece, motion, event.duration_ms)
        self._sound(sounds.BELT)

    def burn(self, event: Burned) -> None:
        """A short fuse throbs, and one that has run out goes off."""
        display = self._display
        for piece_id, moves in event.fuses.items():
            if moves <= SHORT_FUSE and (cell := display.cell_of(piece_id)):
                display.move(display.board.pieces[cell], motions.throb(cell), _THROB_MS)
                display.particles.burst([effect("twinkle", GOLD)], cell.x + 0.4, cell.y - 0.4, 5)
                if not moves:
                    display.add_effect(picture("ring"), motions.ripple(cell), _EXPLOSION_MS, 4)
                    display.add_effect(picture("fireball"), motions.flare(cell), _EXPLOSION_MS, 3)
        if (shortest := min(event.fuses.values())) <= SHORT_FUSE:
            self._sound(sounds.FUSE if shortest else sounds.BURNT_OUT)

    def hammer(self, cell: Cell) -> None:
        def hit() -> None:
            display.add_effect(picture("ring"), motions.ripple(cell), _THROB_MS, 2)
            display.particles.burst([effect("twinkle", GOLD)], *cell, 10, size=0.4, speed=6)
            self._sound(sounds.HAMMER)

        display, swing = self._display, motions.strike(cell, 0.65)
        display.add_effect(booster_picture(Hammer.kind), swing, HAMMER_MS / 0.65, 1.8)
        display.after(HAMMER_MS, hit)

    def sparkle(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self._display.add_effect(effect("twinkle", GOLD), motions.flare(cell), _REFUSAL_MS, 1.5)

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

    def _light_portals(self, event: Fell) -> None:
        display, (dx, dy) = self._display, self._display.board.gravity.step
        legs = {leg for fall in event.falls for leg in pairwise(fall.path)}
        for pair, mouth, outlet in portal_pairs(display.board):
            if (mouth, outlet) in legs:
                spark = effect("spark", PORTAL_TINTS[pair % len(PORTAL_TINTS)])
                for (x, y), reach in ((mouth, 0.5), (outlet, -0.5)):
                    glow = motions.glimmer((x + dx * reach, y + dy * reach))
                    display.add_effect(spark, glow, event.duration_ms, 1.2)
                self._sound(sounds.PORTAL)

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
