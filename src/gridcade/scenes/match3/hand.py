"""What the player is holding: a selected piece, and a swap that waits for the board."""

from gridcade.games.match3 import Blocker, Cell, Match3, Swap
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.director import Director
from gridcade.scenes.table import Table


def _are_neighbours(one: Cell, other: Cell) -> bool:
    return abs(one.x - other.x) + abs(one.y - other.y) == 1


class Hand:
    """Holds pieces, not cells: a choice follows its piece as it falls, and ends if that clears.

    That way no move is spent on pieces that the player did not pick.
    """

    def __init__(self, table: Table[Match3], director: Director) -> None:
        self._table, self._director = table, director
        self._stage = director.stage
        self._selected_id: int | None = None
        self._waiting_ids: tuple[int, int] | None = None

    @property
    def selected(self) -> Cell | None:
        return None if self._selected_id is None else self._stage.cell_of(self._selected_id)

    @property
    def waiting(self) -> Swap | None:
        """The remembered swap, if its pieces are still side by side."""
        if self._waiting_ids is None:
            return None
        source, target = map(self._stage.cell_of, self._waiting_ids)
        return (
            Swap(source, target) if source and target and _are_neighbours(source, target) else None
        )

    def can_hold(self, cell: Cell) -> bool:
        board = self._stage.board
        return cell in board.pieces and cell not in board.blockers[Blocker.LOCK]

    def tap(self, cell: Cell) -> None:
        selected = self.selected
        if cell not in self._stage.board.cells:
            return
        if not self.can_hold(cell):
            self._director.acts.bump(cell)
        elif cell == selected:
            self._selected_id = None
        elif selected and _are_neighbours(selected, cell):
            self.swap(Swap(selected, cell))
        else:
            self._selected_id = self._stage.board.pieces[cell].id
            self._table.sound(sounds.SELECT)

    def swap(self, swap: Swap) -> None:
        """Try it now or, if the board is in motion there, as soon as it is not."""
        self._selected_id = None
        if not self.can_hold(swap.source):
            self._director.acts.bump(swap.source)
        elif not self.can_hold(swap.target):
            self._director.acts.bump(*swap)
        else:
            pieces = self._stage.board.pieces
            self._waiting_ids = pieces[swap.source].id, pieces[swap.target].id
            self.try_waiting_swap()

    def try_waiting_swap(self) -> None:
        if self._waiting_ids is None:
            return
        game, swap = self._table.game, self.waiting
        if self._director.is_busy and not (swap and self._is_free(swap)):
            return
        self._waiting_ids = None
        if swap is None:
            return
        if not game.is_legal(swap):
            self._director.acts.refuse(swap)
            return
        if game.options.mode == "zen":
            self._table.checkpoint()
        self._table.play(swap)

    def let_go(self) -> None:
        self._selected_id = self._waiting_ids = None

    def _is_free(self, swap: Swap) -> bool:
        """Against the clock, a swap needs only its own two pieces to be at rest."""
        game = self._table.game
        return game.is_real_time and all(map(game.can_move, swap))
