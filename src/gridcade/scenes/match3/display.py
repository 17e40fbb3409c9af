"""The board as it is on screen, which lags behind the game while a turn is animated."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gridcade.games.match3 import Blocker, BoardView, Cell, Event, Piece
from gridcade.scenes.match3.art import piece_picture
from gridcade.scenes.match3.motions import Motion, Point, Transform
from gridcade.scenes.match3.tray import Placement
from gridcade.ui.canvas import Canvas
from gridcade.ui.cues import Cues
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import ease_in, ease_in_out, lerp
from gridcade.ui.particles import Particles
from gridcade.ui.picture import Picture
from gridcade.ui.theme import WHITE

# A platform keeps each scaled copy of a picture, so coarse steps let many pieces share a few.
_SCALE_STEPS = 12
_AT_REST = Transform(0, 0)[2:]


@dataclass(slots=True, eq=False)
class Sprite:
    """A square picture in motion. Until it starts, it holds the motion's first transform."""

    picture: Picture
    motion: Motion
    start_ms: float
    end_ms: float
    cells_wide: float = 1
    #: The cell in which it stands until it starts, if it then looks like a piece at rest.
    home: tuple[int, int] | None = field(init=False)
    _first: Transform = field(init=False)

    def __post_init__(self) -> None:
        self._first = first = self.motion(0)
        cell = round(first.x), round(first.y)
        self.home = cell if first == (*cell, *_AT_REST) and self.cells_wide == 1 else None

    def transform(self, now_ms: float) -> Transform:
        if now_ms <= self.start_ms:
            return self._first
        return self.motion((now_ms - self.start_ms) / (self.end_ms - self.start_ms))

    def draw(self, canvas: Canvas, placement: Placement, now_ms: float) -> None:
        x, y, scale, alpha, squash, degrees = self.transform(now_ms)
        if alpha <= 0:
            return
        if scale != 1 or squash != 1:
            scale = round(scale * _SCALE_STEPS) / _SCALE_STEPS
            squash = round(squash * _SCALE_STEPS) / _SCALE_STEPS
        place = placement.square(x, y, self.cells_wide)
        canvas.picture(self.picture, place, alpha, scale, round(degrees), squash)


@dataclass(slots=True)
class Beam:
    """A bar of light that shoots both ways along a row or a column, then thins away."""

    origin: Point
    is_row: bool
    tint: str
    cells_per_ms: float
    start_ms: float
    end_ms: float

    def draw(self, canvas: Canvas, placement: Placement, now_ms: float) -> None:
        progress = (now_ms - self.start_ms) / (self.end_ms - self.start_ms)
        grid = placement.grid
        length = 2 * placement.cell_size * self.cells_per_ms * (now_ms - self.start_ms)
        girth = placement.cell_size * (1 - ease_in(progress))
        x, y = placement.square(*self.origin).center
        for color, share, alpha in ((self.tint, 0.6, 0.6), (WHITE, 0.22, 1)):
            size = (length, girth * share) if self.is_row else (girth * share, length)
            canvas.box(Rect.around(x, y, *size).overlap(grid), color, alpha=alpha)


@dataclass(slots=True)
class Flight:
    """A goal's picture on its way from the board to that goal's count."""

    picture: Picture
    start: Point
    start_ms: float
    end_ms: float

    def draw(self, canvas: Canvas, placement: Placement, now_ms: float, goal: Rect) -> None:
        progress = (now_ms - self.start_ms) / (self.end_ms - self.start_ms)
        if progress < 0:
            return
        cell, amount = placement.square(*self.start), ease_in_out(progress)
        # It keeps its height at first, so that its way is a curve.
        x, y = lerp(cell.x, goal.x, amount), lerp(cell.y, goal.y, amount * amount)
        size = lerp(cell.width, goal.width, amount)
        scale = round(size / cell.width * _SCALE_STEPS) / _SCALE_STEPS
        canvas.picture(self.picture, Rect(x, y, size, size).centered(cell.width), scale=scale)


class BoardDisplay:
    """A board with its sprites and effects, and their clock. Delays count from `now_ms`."""

    def __init__(self, board: BoardView, *, reduced_motion: bool) -> None:
        #: Pieces are listed where they will be once their motion ends.
        self.board = board
        #: A copy that loses each layer only when the blow is seen to land.
        self.blockers = {blocker: dict(cells) for blocker, cells in board.blockers.items()}
        #: With reduced motion, only what explains the game moves.
        self.reduced_motion = reduced_motion
        #: By piece id, the last on top.
        self.moving: dict[int, Sprite] = {}
        #: Pieces and blockers that are on their way off or onto the board.
        self.temporary: list[Sprite] = []
        self.effects: list[Sprite | Beam] = []
        self.flights: list[Flight] = []
        self.particles = Particles()
        self._cues = Cues()

    @property
    def now_ms(self) -> float:
        return self._cues.now_ms

    @property
    def is_animating(self) -> bool:
        return bool(self._cues or self.moving or self.temporary or self.effects or self.flights)

    def cell_of(self, piece_id: int) -> Cell | None:
        pieces = self.board.pieces
        return next((cell for cell in pieces if pieces[cell].id == piece_id), None)

    def apply(self, event: Event) -> None:
        """Move the board on. A piece that has left it is no longer in motion."""
        self.board = self.board.after(event)
        staying = {piece.id for piece in self.board.pieces.values()}
        self.moving = {key: each for key, each in self.moving.items() if key in staying}

    def reveal(self, blocker: Blocker, cell: Cell) -> None:
        """Show what is left of a blocker. Against the clock, blows may be seen out of order."""
        if layers := self.board.blockers[blocker].get(cell):
            self.blockers[blocker][cell] = layers
        else:
            self.blockers[blocker].pop(cell, None)

    def after(self, delay_ms: float, cue: Callable[[], object]) -> None:
        self._cues.after(delay_ms, cue)

    def move(self, piece: Piece, motion: Motion, length_ms: float, delay_ms: float = 0) -> None:
        """Replace whatever motion the piece had."""
        self.moving.pop(piece.id, None)
        self.moving[piece.id] = self._sprite(piece_picture(piece), motion, length_ms, delay_ms)

    def add_temporary(
        self, picture: Picture, motion: Motion, length_ms: float, delay_ms: float = 0
    ) -> None:
        self.temporary.append(self._sprite(picture, motion, length_ms, delay_ms))

    def add_effect(
        self, picture: Picture, motion: Motion, length_ms: float, cells_wide: float = 1
    ) -> None:
        if not self.reduced_motion:
            end_ms = self.now_ms + length_ms
            self.effects.append(Sprite(picture, motion, self.now_ms, end_ms, cells_wide))

    def update(self, elapsed_ms: float) -> None:
        self.particles.update(elapsed_ms)
        self._cues.advance(elapsed_ms)
        now_ms = self.now_ms
        self.moving = {key: each for key, each in self.moving.items() if each.end_ms > now_ms}
        self.temporary = [each for each in self.temporary if each.end_ms > now_ms]
        self.effects = [each for each in self.effects if each.end_ms > now_ms]
        self.flights = [each for each in self.flights if each.end_ms > now_ms]

    def _sprite(
        self, picture: Picture, motion: Motion, length_ms: float, delay_ms: float
    ) -> Sprite:
        start_ms = self.now_ms + delay_ms
        return Sprite(picture, motion, start_ms, start_ms + length_ms)
