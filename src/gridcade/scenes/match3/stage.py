"""The board as the player sees it now, which runs behind the game while a turn is shown."""

from collections.abc import Callable

from gridcade.games.match3 import Blocker, BoardView, Cell, Event, Piece
from gridcade.scenes.match3.art import piece_picture
from gridcade.scenes.match3.motions import Motion
from gridcade.scenes.match3.sprites import Beam, Flight, Sprite
from gridcade.ui.cues import Cues
from gridcade.ui.particles import Particles
from gridcade.ui.picture import Picture


class Stage:
    """Holds what is on show and keeps its time. Delays count from the stage's present."""

    def __init__(self, board: BoardView, *, is_calm: bool) -> None:
        #: Pieces are listed where they will be once their motion ends.
        self.board = board
        #: A copy that loses each layer only when the blow is seen to land.
        self.blockers = {blocker: dict(cells) for blocker, cells in board.blockers.items()}
        #: With reduced motion, only what explains the game moves.
        self.is_calm = is_calm
        #: By piece id, the last on top.
        self.moving: dict[int, Sprite] = {}
        #: Pieces and blockers that are on their way off or onto the board.
        self.passing: list[Sprite] = []
        self.effects: list[Sprite | Beam] = []
        self.flights: list[Flight] = []
        self.particles = Particles()
        self._cues = Cues()

    @property
    def now_ms(self) -> float:
        return self._cues.now_ms

    @property
    def is_animating(self) -> bool:
        return bool(self._cues or self.moving or self.passing or self.effects or self.flights)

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

    def add_passing(
        self, picture: Picture, motion: Motion, length_ms: float, delay_ms: float = 0
    ) -> None:
        self.passing.append(self._sprite(picture, motion, length_ms, delay_ms))

    def add_effect(
        self, picture: Picture, motion: Motion, length_ms: float, cells_wide: float = 1
    ) -> None:
        if not self.is_calm:
            end_ms = self.now_ms + length_ms
            self.effects.append(Sprite(picture, motion, self.now_ms, end_ms, cells_wide))

    def update(self, elapsed_ms: float) -> None:
        self.particles.update(elapsed_ms)
        self._cues.advance(elapsed_ms)
        now_ms = self.now_ms
        self.moving = {key: each for key, each in self.moving.items() if each.end_ms > now_ms}
        self.passing = [each for each in self.passing if each.end_ms > now_ms]
        self.effects = [each for each in self.effects if each.end_ms > now_ms]
        self.flights = [each for each in self.flights if each.end_ms > now_ms]

    def _sprite(
        self, picture: Picture, motion: Motion, length_ms: float, delay_ms: float
    ) -> Sprite:
        start_ms = self.now_ms + delay_ms
        return Sprite(picture, motion, start_ms, start_ms + length_ms)
