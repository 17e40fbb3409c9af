"""Animates one step of a cascade: matches, blasts, broken blockers, new specials and points."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from gridcade.games.match3 import Blocker, Cell, Cleared, Form
from gridcade.games.match3.clearing import CLEAR_MS
from gridcade.games.match3.events import Blast, Damage, Placed, Removal, Shape
from gridcade.games.match3.pieces import SPECIALS
from gridcade.scenes.match3 import motions, sounds
from gridcade.scenes.match3.art import (
    BLOCKER_TINTS,
    TINTS,
    blocker_picture,
    effect,
    form_picture,
    picture,
    piece_picture,
    tint_of,
)
from gridcade.scenes.match3.display import Beam, BoardDisplay
from gridcade.ui.sound import Sound
from gridcade.ui.theme import GOLD, WHITE, mix

_BIRTH_DELAY_MS = 70
_BIRTH_MS = 260
_POP_MS = 200
_POINTS_COLOR = "#fff3c4"
# The crumbs of one step are shared out among its pieces.
_CRUMBS = 36

#: How long a Prism's comets take to reach the pieces of their colour.
_SEEK_MS = 200

_WIND_UP_MS = {Shape.PRISM: 300, Shape.BIG_BOMB: 100, Shape.WHOLE_BOARD: 250}
_AFTERGLOW_MS = 120
_STAGGER_MS = 17
_WAVE_SPARKS = 21
# A Line's comets fly this many times its reach, which takes them off the board.
_OVERRUN = 1.3
# A shock ring is costly to draw, so it is left out once this many effects are on show.
_MOST_EFFECTS_WITH_RING = 7


def float_points(
    display: BoardDisplay, points: int, cells: Sequence[Cell], color: str = _POINTS_COLOR
) -> None:
    x, y = (sum(values) / len(cells) for values in zip(*cells, strict=True))
    # Kept off the edges, so that a long number stays on a phone's screen.
    x = min(max(x, 0.5), display.board.width - 1.5)
    size = 0.62 if points >= 1000 else 0.48
    display.particles.float_text(f"+{points:,}", x, max(y, 0.5), size, color)


def last_hit_ms(step: Cleared) -> int:
    """When the last blast of a step is seen to have landed, and its points may be shown."""
    return step.duration_ms - CLEAR_MS


def _crumbs_each(among: int) -> int:
    return min(5, max(1, _CRUMBS // among))


def show_birth(display: BoardDisplay, placed: Placed) -> None:
    display.add_effect(effect("twinkle", GOLD), motions.flare(placed.cell), _BIRTH_MS, 1.5)


class ClearAnimation:
    """Make and `show` it before the display applies the step."""

    def __init__(
        self, display: BoardDisplay, step: Cleared, sound: Callable[[Sound], None]
    ) -> None:
        self._display, self._step, self._sound = display, step, sound
        self._arrivals_ms: dict[Cell, float] = {}
        for blast in step.blasts:
            for cell, arrival_ms in _arrivals_ms(blast).items():
                self._arrivals_ms.setdefault(cell, arrival_ms)
        self._origins = {blast.origin for blast in step.blasts}
        self._gathers_at = {
            cell: match.made.cell for match in step.matches if match.made for cell in match.cells
        }

    def show(self) -> None:
        display, step = self._display, self._step
        if any(removal.piece.form is Form.FUSE for removal in step.removed):
            self._sound(sounds.PUT_OUT)
        if step.matches:
            self._sound(sounds.rising(step.cascade))
        for blast in step.blasts:
            display.after(blast.delay_ms, partial(_show_blast, display, blast))
            display.after(blast.delay_ms, partial(self._sound, sounds.BLAST[blast.shape]))
        for removal in step.removed:
            self._remove(removal)
        for damage in step.damage:
            display.after(
                self._hit_ms(damage.cell, damage.delay_ms), partial(self._break_layer, damage)
            )
        for made in step.made:
            self._sound(sounds.SPECIAL_MADE)
            display.move(made.piece, motions.appear(made.cell), _BIRTH_MS, _BIRTH_DELAY_MS)
            display.after(_BIRTH_DELAY_MS, partial(show_birth, display, made))
        self._float_points()

    def _hit_ms(self, cell: Cell, delay_ms: int) -> float:
        """The rules strike all of a blast's cells at once, but it is shown to travel."""
        if not delay_ms or cell in self._origins:
            return delay_ms
        return min(self._arrivals_ms.get(cell, delay_ms), last_hit_ms(self._step))

    def _remove(self, removal: Removal) -> None:
        display, (cell, piece, *_) = self._display, removal
        hit_ms, before = self._hit_ms(cell, removal.delay_ms), display.board.pieces[cell]
        leaving = motions.vanish(cell, self._gathers_at.get(cell, cell))
        if before.form is Form.PLAIN and piece.form in SPECIALS:
            # A Prism has turned it into a special, which is seen once the comet arrives.
            display.add_temporary(piece_picture(before), motions.stand(cell), _SEEK_MS)
            wait_ms = max(0, hit_ms - _SEEK_MS)
            turn = partial(display.add_temporary, piece_picture(piece), leaving, CLEAR_MS, wait_ms)
            display.after(_SEEK_MS, turn)
        else:
            display.add_temporary(piece_picture(piece), leaving, CLEAR_MS, hit_ms)
        display.after(hit_ms + CLEAR_MS / 4, partial(self._pop, removal))

    def _pop(self, removal: Removal) -> None:
        display, cell, count = self._display, removal.cell, len(self._step.removed)
        crumbs = [effect("crumb", tint_of(removal.piece.colour))]
        is_crowded = count > _CRUMBS
        # When most of the board goes at once, sparkles and crumbs take alternate cells.
        if not is_crowded or (cell.x + cell.y) % 2:
            display.add_effect(effect("pop", GOLD), motions.flare(cell), _POP_MS)
        if not is_crowded or not (cell.x + cell.y) % 2:
            display.particles.burst(
                crumbs, *cell, _crumbs_each(count), size=0.2, speed=3.5, life_ms=450
            )

    def _break_layer(self, damage: Damage) -> None:
        display, (cell, blocker, layers_left, *_) = self._display, damage
        display.reveal(blocker, cell)
        if blocker is not Blocker.JELLY:
            lost = blocker_picture(blocker, layers_left + 1)
            display.add_temporary(lost, motions.vanish(cell, cell), CLEAR_MS)
        crumbs = [effect("crumb", BLOCKER_TINTS[blocker])]
        display.particles.burst(
            crumbs, *cell, _crumbs_each(len(self._step.damage)), size=0.3, speed=4, gravity=12
        )
        self._sound(sounds.DAMAGE[blocker])

    def _float_points(self) -> None:
        """A figure on each match; but one for the whole step if blasts or blockers add to it."""
        display, step = self._display, self._step
        if step.blasts or step.damage or not step.matches:
            struck = step.matches[0].cells if step.matches else sorted(step.cells_hit)
            cells = [blast.origin for blast in step.blasts] or struck
            display.after(last_hit_ms(step), partial(float_points, display, step.points, cells))
            return
        removed = {removal.cell: removal for removal in step.removed}
        for match in step.matches:
            points = sum(removed[cell].points for cell in match.cells)
            color = mix(tint_of(removed[match.cells[0]].piece.colour), WHITE, 0.65)
            float_points(display, points, match.cells, color)


def _arrivals_ms(blast: Blast) -> dict[Cell, float]:
    """When the blast is seen to reach each of its cells: nearest first, and all within its step."""
    first_ms = _WIND_UP_MS.get(blast.shape, 0)
    last_ms = max(blast.duration_ms / 2, blast.duration_ms - CLEAR_MS)
    reach = _reach(blast)
    return {
        cell: blast.delay_ms
        + first_ms
        + (last_ms - first_ms) * math.dist(cell, blast.origin) / reach
        for cell in blast.cells
    }


def _show_blast(display: BoardDisplay, blast: Blast) -> None:
    match blast.shape:
        case Shape.ROW | Shape.COLUMN:
            _sweep(display, blast, is_row=blast.shape is Shape.ROW)
        case Shape.CROSS:
            _cross(display, blast, (0,))
        case Shape.WIDE_CROSS:
            _cross(display, blast, (-1, 0, 1))
        case Shape.BOMB:
            _explode(display, blast.origin)
        case Shape.BIG_BOMB:
            _explode_twice(display, blast)
        case Shape.WHOLE_BOARD:
            _blast_whole_board(display, blast)
        case _:
            _send_comets(display, blast)


def _reach(blast: Blast) -> float:
    return max(1, *(math.dist(cell, blast.origin) for cell in (blast.origin, *blast.cells)))


def _sweep(display: BoardDisplay, blast: Blast, *, is_row: bool, aside: int = 0) -> None:
    if display.reduced_motion:
        return
    (x, y), reach, flight_ms = blast.origin, _reach(blast), blast.duration_ms / 2
    x, y, dx, dy = (x, y + aside, reach, 0) if is_row else (x + aside, y, 0, reach)
    end_ms = display.now_ms + blast.duration_ms + _AFTERGLOW_MS
    tint = tint_of(blast.colour)
    display.effects.append(Beam((x, y), is_row, tint, reach / flight_ms, display.now_ms, end_ms))
    for way in (-_OVERRUN, _OVERRUN):
        flight = motions.shoot((x, y), (x + way * dx, y + way * dy))
        display.add_effect(effect("comet", GOLD), flight, flight_ms * _OVERRUN, 1.5)


def _cross(display: BoardDisplay, blast: Blast, offsets: tuple[int, ...]) -> None:
    for aside in offsets:
        _sweep(display, blast, is_row=True, aside=aside)
        _sweep(display, blast, is_row=False, aside=aside)
    core = picture("fireball") if len(offsets) > 1 else effect("twinkle", GOLD)
    display.add_effect(core, motions.flare(blast.origin), blast.duration_ms, 3)


def _explode(display: BoardDisplay, origin: Cell) -> None:
    if len(display.effects) < _MOST_EFFECTS_WITH_RING:
        display.add_effect(picture("ring"), motions.ripple(origin), 320, 4)
    display.add_effect(picture("fireball"), motions.flare(origin), 320, 2)
    display.particles.burst([effect("twinkle", GOLD)], *origin, 8, size=0.4, speed=8, gravity=2)


def _explode_twice(display: BoardDisplay, blast: Blast) -> None:
    def burst() -> None:
        display.add_effect(picture("fireball"), motions.flare(blast.origin), 380, 3)
        _send_wave(display, blast, [GOLD], 300)
        display.after(110, shower)

    def shower() -> None:
        x, y = blast.origin
        for place in ((x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)):
            if place in display.board.cells:
                display.add_effect(picture("fireball"), motions.flare(place), 300, 2)

    wind_up_ms = _WIND_UP_MS[blast.shape]
    swelling = motions.spin(blast.origin, 0, 2)
    display.add_effect(form_picture(blast.colour, Form.BOMB), swelling, 1.5 * wind_up_ms)
    display.after(wind_up_ms, burst)


def _send_comets(display: BoardDisplay, blast: Blast) -> None:
    tint = tint_of(blast.colour)

    def mark(cell: Cell) -> None:
        display.add_effect(effect("spark", tint), motions.glimmer(cell), 200)

    _spin_prism(display, blast.origin, blast.duration_ms)
    for cell in blast.cells:
        display.add_effect(effect("comet", tint), motions.shoot(blast.origin, cell), _SEEK_MS)
        display.after(_SEEK_MS * 0.7, partial(mark, cell))


def _blast_whole_board(display: BoardDisplay, blast: Blast) -> None:
    def burst() -> None:
        _send_wave(display, blast, list(TINTS.values()), blast.duration_ms - CLEAR_MS - wind_up_ms)
        sparks = [effect("twinkle", GOLD)]
        display.particles.burst(sparks, *blast.origin, 14, size=0.4, speed=9, gravity=0)

    wind_up_ms, (x, y) = _WIND_UP_MS[blast.shape], blast.origin
    _spin_prism(display, blast.origin, blast.duration_ms / 2)
    for index, tint in enumerate(TINTS.values()):
        angle = math.tau * index / len(TINTS)
        inwards = motions.drift((x + 3 * math.cos(angle), y + 3 * math.sin(angle)), blast.origin)
        delay_ms = (index + 2) * _STAGGER_MS
        gather = partial(display.add_effect, effect("spark", tint), inwards, wind_up_ms - delay_ms)
        display.after(delay_ms, gather)
    display.after(wind_up_ms, burst)


def _spin_prism(display: BoardDisplay, origin: Cell, length_ms: float) -> None:
    """Starts a frame late: the rays are slow to render, and the step's first frame is busy."""

    def begin() -> None:
        left_ms = length_ms - _STAGGER_MS
        display.add_effect(picture("rays"), motions.spin(origin, 0, 1.3), left_ms, 2)
        display.add_effect(picture("prism"), motions.spin(origin, 200, 1.3), left_ms)

    display.after(_STAGGER_MS, begin)


def _send_wave(display: BoardDisplay, blast: Blast, tints: list[str], length_ms: float) -> None:
    """A ring of sparks. One picture as wide as the board would cost a frame to scale."""
    (x, y), reach = blast.origin, _reach(blast)
    for index in range(_WAVE_SPARKS):
        angle = math.tau * index / _WAVE_SPARKS
        end = x + reach * math.cos(angle), y + reach * math.sin(angle)
        spark = effect("spark", tints[index % len(tints)])
        display.add_effect(spark, motions.drift(blast.origin, end), length_ms)
