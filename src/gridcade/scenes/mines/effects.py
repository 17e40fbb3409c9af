"""What moves and sounds when the board changes: ripples, flags, explosions and the celebration.

The game has already changed when its events arrive. This only lets the picture follow a moment
behind, so input never waits for it.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gridcade.games.mines import (
    Cell,
    ChordRefused,
    Event,
    Lost,
    Marked,
    Mines,
    Opened,
    StartCellMissed,
    Tile,
    Won,
)
from gridcade.scenes.context import SceneContext
from gridcade.scenes.mines import sounds
from gridcade.scenes.mines.art import AMBER, GREEN, RED, halo, loose_cover
from gridcade.ui.camera import Camera
from gridcade.ui.context import Ui
from gridcade.ui.cues import Cues
from gridcade.ui.motion import clamp, ease_in, ease_in_out, ease_out, lerp
from gridcade.ui.particles import Particles
from gridcade.ui.picture import Picture, art, icon
from gridcade.ui.preferences import ANIMATION_SPEED, REDUCED_MOTION
from gridcade.ui.theme import GOLD, WHITE

_WAVE_MS = 24
_LONGEST_RIPPLE_MS = 520
_CHAIN_DELAY_MS = 260
_CHAIN_STEP_MS = 75
_MOST_CHAIN_STEPS = 12
_LINGER_MS = 650
# However large the board, only so many of an event's cells get a moving picture.
_MOST_COVERS = 220
_MOST_BLASTS = 60
# Past this a ripple slows down. Otherwise one slow frame would make the next slower still.
_MOST_CELLS_A_FRAME = 48


class _Motion(NamedTuple):
    """From how it starts to how it ends. `lift` is in cells."""

    length_ms: int
    easing: Callable[[float], float]
    scale: tuple[float, float]
    lift: tuple[float, float] = (0, 0)
    fades: bool = True


_SHRINK = _Motion(130, ease_in_out, (1, 0), fades=False)
_DROP_IN = _Motion(110, ease_in, (1.7, 1), (0.5, 0), fades=False)
_LIFT_OUT = _Motion(200, ease_out, (1, 1.2), (0, 0.6))
_BURST = _Motion(340, ease_out, (0.2, 1))
_CLOSE_IN = _Motion(420, ease_out, (1, 0.4))
_TWINKLE = _Motion(480, ease_out, (0.3, 1), (0, 0.5))


@dataclass(frozen=True, slots=True)
class _Sprites:
    """One picture on several cells, all moving alike."""

    picture: Picture
    cells: Sequence[Cell]
    motion: _Motion
    start_ms: float
    #: In cells.
    size: float


class Effects:
    def __init__(self, context: SceneContext[Mines], camera: Camera) -> None:
        self._context, self._camera = context, camera
        self._cells_revealed = 0
        self.reset()

    def reset(self) -> None:
        self._shown = bytearray(self._context.game.tiles)
        self._cues = Cues()
        self._sprites: list[_Sprites] = []
        self._particles = Particles()

    @property
    def tiles(self) -> bytes:
        """The tiles as they are seen now."""
        return bytes(self._shown)

    @property
    def is_busy(self) -> bool:
        return bool(self._cues)

    def show(self, event: Event) -> None:
        match event:
            case Opened():
                self._ripple(event.waves)
            case Marked():
                self._mark(event)
            case ChordRefused(cell):
                self._context.sound(sounds.REFUSED)
                self._add(halo(RED), [cell], _BURST, 1.3)
            case StartCellMissed(start):
                self._context.sound(sounds.REFUSED)
                self.point_at(start, GREEN)
            case Won():
                self._celebrate()
            case Lost():
                self._explode(event)
        self.update(0)

    def point_at(self, cell: Cell, color: str = GOLD) -> None:
        self._camera.reveal(cell)
        self._add(halo(color), [cell], _CLOSE_IN, 3)

    def update(self, elapsed_ms: int) -> None:
        passed_ms = elapsed_ms * self._context.settings[ANIMATION_SPEED] / 100
        self._particles.update(passed_ms)
        self._cells_revealed = 0
        self._cues.advance(passed_ms, lambda: self._cells_revealed >= _MOST_CELLS_A_FRAME)
        now_ms = self._cues.now_ms
        self._sprites = [s for s in self._sprites if now_ms < s.start_ms + s.motion.length_ms]

    def draw(self, ui: Ui) -> None:
        camera, size, first = self._camera, self._camera.cell_size, self._camera.first_cell
        for sprites in self._sprites:
            motion = sprites.motion
            spent = (self._cues.now_ms - sprites.start_ms) / motion.length_ms
            amount, alpha = motion.easing(spent), clamp(2 - 2 * spent) if motion.fades else 1
            scale, lift = lerp(*motion.scale, amount), size * lerp(*motion.lift, amount)
            if sprites.size == 1:
                cells = camera.columns_and_rows(sprites.cells)
                ui.canvas.tiles(sprites.picture, first.moved(0, -lift), cells, alpha, scale)
                continue
            for cell in sprites.cells:
                place = camera.rect_of(*cell).centered(size * sprites.size).moved(0, -lift)
                ui.canvas.picture(sprites.picture, place, alpha, scale)
        self._particles.draw(ui, camera.grid.x, camera.grid.y, size)
        if self._cues or self._sprites:
            ui.wake_in(0)

    # What each event looks like

    def _ripple(self, waves: Sequence[Sequence[Cell]]) -> None:
        total = sum(map(len, waves))
        number = self._context.game.tile(waves[0][0])
        self._context.sound(sounds.opened(number) if total == 1 else sounds.rippled(len(waves)))
        step_ms = min(_WAVE_MS, _LONGEST_RIPPLE_MS / len(waves))
        for place, wave in enumerate(waves):
            popping = _sample(wave, total, _MOST_COVERS)
            self._reveal(place * step_ms, wave, partial(self._add, loose_cover(), popping, _SHRINK))

    def _mark(self, event: Marked) -> None:
        flag, cells = art("mines/flag"), [event.cell]
        if event.tile is Tile.FLAG:
            self._context.sound(sounds.FLAG)
            self._add(flag, cells, _DROP_IN)
            self._reveal(_DROP_IN.length_ms, cells)
            return
        self._context.sound(sounds.QUESTION if event.tile is Tile.QUESTION else sounds.UNFLAG)
        if self._shown[self._context.game.grid.index(event.cell)] == Tile.FLAG:
            self._add(flag, cells, _LIFT_OUT)
        self._reveal(0, cells)

    def _explode(self, lost: Lost) -> None:
        self._context.sound(sounds.LOST)
        self._context.vibrate(120)
        self._reveal(0, lost.exploded)
        self._add(halo(AMBER), lost.exploded, _BURST, 4)
        self._add(art("mines/blast"), lost.exploded, _BURST, 3)
        self._throw_sparks(lost.exploded[0])
        delay_ms = _CHAIN_DELAY_MS
        for step, ring in enumerate(_rings(lost.mines, lost.exploded[0])):
            blasts = _sample(ring, len(lost.mines), _MOST_BLASTS)
            self._reveal(delay_ms, ring, partial(self._bang, blasts, step))
            delay_ms += _CHAIN_STEP_MS
        self._reveal(delay_ms, lost.wrong_flags)
        self._linger(delay_ms)

    def _bang(self, cells: Sequence[Cell], step: int) -> None:
        self._context.sound(sounds.crackle(step % 3))
        self._add(art("mines/blast"), cells, _BURST, 1.7)

    def _celebrate(self) -> None:
        """A wave of flags and stars spreads over the mines from the middle of the board."""
        game = self._context.game
        self._context.sound(sounds.WON)
        mines = game.board.mine_cells if game.board else ()
        delay_ms = 0
        for ring in _rings(mines, Cell(game.width // 2, game.height // 2)):
            delay_ms += _CHAIN_STEP_MS
            stars = _sample(ring, len(mines), _MOST_BLASTS)
            self._reveal(delay_ms, ring, partial(self._add, art("star"), stars, _TWINKLE, 1.2))
        self._linger(delay_ms)

    # Parts

    @property
    def _is_motion_reduced(self) -> bool:
        return self._context.settings[REDUCED_MOTION]

    def _reveal(
        self, delay_ms: float, cells: Sequence[Cell], animate: Callable[[], None] | None = None
    ) -> None:
        """After a delay, let `cells` show whatever they hold by then."""

        def act() -> None:
            tiles, width = self._context.game.tiles, self._context.game.width
            self._cells_revealed += len(cells)
            for x, y in cells:
                self._shown[y * width + x] = tiles[y * width + x]
            if animate and not self._is_motion_reduced:
                animate()

        self._cues.after(0 if self._is_motion_reduced else delay_ms, act)

    def _linger(self, delay_ms: float) -> None:
        """Stay busy a little longer, so that the board is seen before the result covers it."""
        self._cues.after(_LINGER_MS + (0 if self._is_motion_reduced else delay_ms), lambda: None)

    def _add(
        self, picture: Picture, cells: Sequence[Cell], motion: _Motion, size: float = 1
    ) -> None:
        if not self._is_motion_reduced:
            self._sprites.append(_Sprites(picture, cells, motion, self._cues.now_ms, size))

    def _throw_sparks(self, cell: Cell) -> None:
        if not self._is_motion_reduced:
            column, row = self._camera.turned(cell.x + 0.5, cell.y + 0.5)
            sparks = [icon("spark", color) for color in (AMBER, RED, WHITE)]
            self._particles.burst(sparks, column, row, 22, size=0.4, speed=7, life_ms=700)


def _sample(cells: Sequence[Cell], total: int, most: int) -> Sequence[Cell]:
    """This share of an event's `total` cells, thinned so that all shares give about `most`."""
    return cells[:: math.ceil(total / most)]


def _rings(cells: Sequence[Cell], middle: Cell) -> list[Sequence[Cell]]:
    """`cells` in a few groups, nearest to `middle` first."""
    ordered = sorted(cells, key=partial(math.dist, middle))
    size = max(1, math.ceil(len(ordered) / _MOST_CHAIN_STEPS))
    return [ordered[first : first + size] for first in range(0, len(ordered), size)]
