"""Shows one step of a cascade: matches, blasts, broken blockers, new specials and points."""

from collections.abc import Callable, Sequence
from functools import partial

from gridcade.games.match3 import Blocker, Cell, Cleared, Form
from gridcade.games.match3.clearing import CLEAR_MS
from gridcade.games.match3.events import Damage, Placed, Removal
from gridcade.games.match3.pieces import SPECIALS
from gridcade.scenes.match3 import blasts, motions, sounds
from gridcade.scenes.match3.art import (
    BLOCKER_TINTS,
    blocker_picture,
    effect,
    piece_picture,
    tint_of,
)
from gridcade.scenes.match3.stage import Stage
from gridcade.ui.sound import Sound
from gridcade.ui.theme import GOLD, WHITE, mix

_BIRTH_DELAY_MS = 70
_BIRTH_MS = 260
_POP_MS = 200
_POINTS_COLOR = "#fff3c4"
# The crumbs of one step are shared out among its pieces.
_CRUMBS = 36


def float_points(
    stage: Stage, points: int, cells: Sequence[Cell], color: str = _POINTS_COLOR
) -> None:
    x, y = (sum(values) / len(cells) for values in zip(*cells, strict=True))
    # Kept off the edges, so that a long number stays on a phone's screen.
    x = min(max(x, 0.5), stage.board.width - 1.5)
    size = 0.62 if points >= 1000 else 0.48
    stage.particles.float_text(f"+{points:,}", x, max(y, 0.5), size, color)


def payoff_ms(step: Cleared) -> int:
    """When the last blast of a step is seen to have landed, and its points may be shown."""
    return step.duration_ms - CLEAR_MS


def _share(among: int) -> int:
    return min(5, max(1, _CRUMBS // among))


def show_birth(stage: Stage, placed: Placed) -> None:
    stage.add_effect(effect("twinkle", GOLD), motions.flare(placed.cell), _BIRTH_MS, 1.5)


class Clearing:
    """Made while the stage still shows the board as it was before the step."""

    def __init__(self, stage: Stage, step: Cleared, sound: Callable[[Sound], None]) -> None:
        self._stage, self._step, self._sound = stage, step, sound
        self._arrivals_ms: dict[Cell, float] = {}
        for blast in step.blasts:
            for cell, arrival_ms in blasts.arrivals_ms(blast).items():
                self._arrivals_ms.setdefault(cell, arrival_ms)
        self._origins = {blast.origin for blast in step.blasts}
        self._gathers_at = {
            cell: match.made.cell for match in step.matches if match.made for cell in match.cells
        }

    def show(self) -> None:
        stage, step = self._stage, self._step
        if step.matches:
            self._sound(sounds.rising(step.cascade))
        for blast in step.blasts:
            stage.after(blast.delay_ms, partial(blasts.set_off, stage, blast))
            stage.after(blast.delay_ms, partial(self._sound, sounds.BLAST[blast.shape]))
        for removal in step.removed:
            self._remove(removal)
        for damage in step.damage:
            stage.after(self._hit_ms(damage.cell, damage.delay_ms), partial(self._wear, damage))
        for made in step.made:
            self._sound(sounds.SPECIAL_MADE)
            stage.move(made.piece, motions.appear(made.cell), _BIRTH_MS, _BIRTH_DELAY_MS)
            stage.after(_BIRTH_DELAY_MS, partial(show_birth, stage, made))
        self._float_points()

    def _hit_ms(self, cell: Cell, delay_ms: int) -> float:
        """The rules strike all of a blast's cells at once, but it is shown to travel."""
        if not delay_ms or cell in self._origins:
            return delay_ms
        return min(self._arrivals_ms.get(cell, delay_ms), payoff_ms(self._step))

    def _remove(self, removal: Removal) -> None:
        stage, (cell, piece, *_) = self._stage, removal
        hit_ms, before = self._hit_ms(cell, removal.delay_ms), stage.board.pieces[cell]
        leaving = motions.vanish(cell, self._gathers_at.get(cell, cell))
        if before.form is Form.PLAIN and piece.form in SPECIALS:
            # A Prism has turned it into a special, which is seen once the comet arrives.
            stage.add_passing(piece_picture(before), motions.stand(cell), blasts.SEEK_MS)
            wait_ms = max(0, hit_ms - blasts.SEEK_MS)
            turn = partial(stage.add_passing, piece_picture(piece), leaving, CLEAR_MS, wait_ms)
            stage.after(blasts.SEEK_MS, turn)
        else:
            stage.add_passing(piece_picture(piece), leaving, CLEAR_MS, hit_ms)
        stage.after(hit_ms + CLEAR_MS / 4, partial(self._pop, removal))

    def _pop(self, removal: Removal) -> None:
        stage, cell, count = self._stage, removal.cell, len(self._step.removed)
        crumbs = [effect("crumb", tint_of(removal.piece.colour))]
        is_crowded = count > _CRUMBS
        # When most of the board goes at once, sparkles and crumbs take alternate cells.
        if not is_crowded or (cell.x + cell.y) % 2:
            stage.add_effect(effect("pop", GOLD), motions.flare(cell), _POP_MS)
        if not is_crowded or not (cell.x + cell.y) % 2:
            stage.particles.burst(crumbs, *cell, _share(count), size=0.2, speed=3.5, life_ms=450)

    def _wear(self, damage: Damage) -> None:
        stage, (cell, blocker, layers_left, *_) = self._stage, damage
        stage.reveal(blocker, cell)
        if blocker is not Blocker.JELLY:
            lost = blocker_picture(blocker, layers_left + 1)
            stage.add_passing(lost, motions.vanish(cell, cell), CLEAR_MS)
        crumbs = [effect("crumb", BLOCKER_TINTS[blocker])]
        stage.particles.burst(
            crumbs, *cell, _share(len(self._step.damage)), size=0.3, speed=4, gravity=12
        )
        self._sound(sounds.DAMAGE[blocker])

    def _float_points(self) -> None:
        """A figure on each match; but one for the whole step if blasts or blockers add to it."""
        stage, step = self._stage, self._step
        if step.blasts or step.damage:
            cells = [blast.origin for blast in step.blasts] or step.matches[0].cells
            stage.after(payoff_ms(step), partial(float_points, stage, step.points, cells))
            return
        removed = {removal.cell: removal for removal in step.removed}
        for match in step.matches:
            points = sum(removed[cell].points for cell in match.cells)
            color = mix(tint_of(removed[match.cells[0]].piece.colour), WHITE, 0.65)
            float_points(stage, points, match.cells, color)
