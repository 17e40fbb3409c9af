"""What each special and each pair of specials looks like as it goes off."""

import math
from functools import partial

from gridcade.games.match3 import Cell, Form
from gridcade.games.match3.clearing import CLEAR_MS
from gridcade.games.match3.events import Blast, Shape
from gridcade.scenes.match3 import motions
from gridcade.scenes.match3.art import TINTS, effect, form_picture, picture, tint_of
from gridcade.scenes.match3.sprites import Beam
from gridcade.scenes.match3.stage import Stage
from gridcade.ui.theme import GOLD

#: How long a Prism's comets take to reach the pieces of their colour.
SEEK_MS = 200

_WIND_UP_MS = {Shape.PRISM: 300, Shape.BIG_BOMB: 100, Shape.WHOLE_BOARD: 250}
_AFTERGLOW_MS = 120
_STAGGER_MS = 17
_WAVE_SPARKS = 21
# A Line's comets fly this many times its reach, which takes them off the board.
_OVERRUN = 1.3
# A shock ring is costly to draw, and is lost among more effects than this.
_CROWD = 7


def arrivals_ms(blast: Blast) -> dict[Cell, float]:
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


def set_off(stage: Stage, blast: Blast) -> None:
    match blast.shape:
        case Shape.ROW | Shape.COLUMN:
            _sweep(stage, blast, is_row=blast.shape is Shape.ROW)
        case Shape.CROSS:
            _cross(stage, blast, (0,))
        case Shape.WIDE_CROSS:
            _cross(stage, blast, (-1, 0, 1))
        case Shape.BOMB:
            _explode(stage, blast.origin)
        case Shape.BIG_BOMB:
            _explode_twice(stage, blast)
        case Shape.WHOLE_BOARD:
            _engulf(stage, blast)
        case _:
            _seek(stage, blast)


def _reach(blast: Blast) -> float:
    return max(1, *(math.dist(cell, blast.origin) for cell in (blast.origin, *blast.cells)))


def _sweep(stage: Stage, blast: Blast, *, is_row: bool, aside: int = 0) -> None:
    if stage.is_calm:
        return
    (x, y), reach, flight_ms = blast.origin, _reach(blast), blast.duration_ms / 2
    x, y, dx, dy = (x, y + aside, reach, 0) if is_row else (x + aside, y, 0, reach)
    end_ms = stage.now_ms + blast.duration_ms + _AFTERGLOW_MS
    tint = tint_of(blast.colour)
    stage.effects.append(Beam((x, y), is_row, tint, reach / flight_ms, stage.now_ms, end_ms))
    for way in (-_OVERRUN, _OVERRUN):
        flight = motions.shoot((x, y), (x + way * dx, y + way * dy))
        stage.add_effect(effect("comet", GOLD), flight, flight_ms * _OVERRUN, 1.5)


def _cross(stage: Stage, blast: Blast, offsets: tuple[int, ...]) -> None:
    for aside in offsets:
        _sweep(stage, blast, is_row=True, aside=aside)
        _sweep(stage, blast, is_row=False, aside=aside)
    core = picture("fireball") if len(offsets) > 1 else effect("twinkle", GOLD)
    stage.add_effect(core, motions.flare(blast.origin), blast.duration_ms, 3)


def _explode(stage: Stage, origin: Cell) -> None:
    if len(stage.effects) < _CROWD:
        stage.add_effect(picture("ring"), motions.ripple(origin), 320, 4)
    stage.add_effect(picture("fireball"), motions.flare(origin), 320, 2)
    stage.particles.burst([effect("twinkle", GOLD)], *origin, 8, size=0.4, speed=8, gravity=2)


def _explode_twice(stage: Stage, blast: Blast) -> None:
    def burst() -> None:
        stage.add_effect(picture("fireball"), motions.flare(blast.origin), 380, 3)
        _send_wave(stage, blast, [GOLD], 300)
        stage.after(110, shower)

    def shower() -> None:
        x, y = blast.origin
        for place in ((x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)):
            if place in stage.board.cells:
                stage.add_effect(picture("fireball"), motions.flare(place), 300, 2)

    wind_up_ms = _WIND_UP_MS[blast.shape]
    swelling = motions.spin(blast.origin, 0, 2)
    stage.add_effect(form_picture(blast.colour, Form.BOMB), swelling, 1.5 * wind_up_ms)
    stage.after(wind_up_ms, burst)


def _seek(stage: Stage, blast: Blast) -> None:
    tint = tint_of(blast.colour)

    def mark(cell: Cell) -> None:
        stage.add_effect(effect("spark", tint), motions.glimmer(cell), 200)

    _whirl(stage, blast.origin, blast.duration_ms)
    for cell in blast.cells:
        stage.add_effect(effect("comet", tint), motions.shoot(blast.origin, cell), SEEK_MS)
        stage.after(SEEK_MS * 0.7, partial(mark, cell))


def _engulf(stage: Stage, blast: Blast) -> None:
    def burst() -> None:
        _send_wave(stage, blast, list(TINTS.values()), blast.duration_ms - CLEAR_MS - wind_up_ms)
        sparks = [effect("twinkle", GOLD)]
        stage.particles.burst(sparks, *blast.origin, 14, size=0.4, speed=9, gravity=0)

    wind_up_ms, (x, y) = _WIND_UP_MS[blast.shape], blast.origin
    _whirl(stage, blast.origin, blast.duration_ms / 2)
    for index, tint in enumerate(TINTS.values()):
        angle = math.tau * index / len(TINTS)
        inwards = motions.drift((x + 3 * math.cos(angle), y + 3 * math.sin(angle)), blast.origin)
        delay_ms = (index + 2) * _STAGGER_MS
        gather = partial(stage.add_effect, effect("spark", tint), inwards, wind_up_ms - delay_ms)
        stage.after(delay_ms, gather)
    stage.after(wind_up_ms, burst)


def _whirl(stage: Stage, origin: Cell, length_ms: float) -> None:
    """A moment late, since the rays are slow to render and the step's first frame is a full one."""

    def begin() -> None:
        left_ms = length_ms - _STAGGER_MS
        stage.add_effect(picture("rays"), motions.spin(origin, 0, 1.3), left_ms, 2)
        stage.add_effect(picture("prism"), motions.spin(origin, 200, 1.3), left_ms)

    stage.after(_STAGGER_MS, begin)


def _send_wave(stage: Stage, blast: Blast, tints: list[str], length_ms: float) -> None:
    """A ring of sparks. One picture as wide as the board would cost a frame to scale."""
    (x, y), reach = blast.origin, _reach(blast)
    for index in range(_WAVE_SPARKS):
        angle = math.tau * index / _WAVE_SPARKS
        end = x + reach * math.cos(angle), y + reach * math.sin(angle)
        spark = effect("spark", tints[index % len(tints)])
        stage.add_effect(spark, motions.drift(blast.origin, end), length_ms)
