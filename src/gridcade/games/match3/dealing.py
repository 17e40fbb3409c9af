"""Filling and reshuffling a board so that it has no match and has a move."""

from collections.abc import Mapping

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.match3.board import Board
from gridcade.games.match3.events import Placed, Shuffled
from gridcade.games.match3.pieces import COLOURLESS, COLOURS, Colour, Piece

TRIES = 100


def deal(board: Board, kinds: int, rng: Rng) -> Work[bool]:
    """Colour the pieces that a level leaves to chance. False if no try gave a fair start."""
    blank = {
        spot: piece
        for spot, piece in enumerate(board.pieces)
        if piece and piece.colour is None and piece.form not in COLOURLESS
    }
    for _ in range(TRIES):
        if _paint(board, blank, kinds, rng) and _is_fair(board):
            return True
        yield
    return False


def reshuffle(board: Board, kinds: int, rng: Rng) -> Shuffled | None:
    """Rearrange the loose plain pieces or, failing that, recolour them. None if nothing helps."""
    plain = board.loose()
    if any(_mix(board, plain, rng) and _is_fair(board) for _ in range(TRIES)) or any(
        _paint(board, plain, kinds, rng) and _is_fair(board) for _ in range(TRIES)
    ):
        return _shuffled(board, plain)
    for spot, piece in plain.items():
        board.put(spot, piece)
    return None


def break_up_runs(board: Board, kinds: int, rng: Rng) -> Shuffled:
    """Recolour every piece so that nothing matches, which ends a runaway cascade."""
    coloured = {
        spot: piece for spot, piece in enumerate(board.pieces) if piece and piece.colour is not None
    }
    # In reading order only the pairs above and to the left rule a colour out, so this succeeds.
    _paint(board, coloured, kinds, rng)
    return _shuffled(board, coloured)


def _is_fair(board: Board) -> bool:
    return not board.runs() and bool(board.swaps())


def _paint(board: Board, pieces: Mapping[int, Piece], kinds: int, rng: Rng) -> bool:
    for spot in pieces:
        board.put(spot, None)
    for spot, piece in pieces.items():
        banned = _would_match(board, spot)
        allowed = [colour for colour in COLOURS[:kinds] if colour not in banned]
        if not allowed:
            return False
        board.put(spot, Piece(piece.id, rng.choice(allowed), piece.form))
    return True


def _mix(board: Board, pieces: Mapping[int, Piece], rng: Rng) -> bool:
    pool = list(pieces.values())
    rng.shuffle(pool)
    for spot in pieces:
        board.put(spot, None)
    for spot in pieces:
        banned = _would_match(board, spot)
        piece = next((piece for piece in pool if piece.colour not in banned), None)
        if piece is None:
            return False
        pool.remove(piece)
        board.put(spot, piece)
    return True


def _would_match(board: Board, spot: int) -> list[Colour | None]:
    """The colours that would complete a run on `spot`."""
    pieces, stride, colours = board.pieces, board.grid.stride, []
    for step in (1, stride):
        for near, far in ((-step, -2 * step), (-step, step), (step, 2 * step)):
            if 0 <= spot + near < len(pieces) and 0 <= spot + far < len(pieces):
                one, other = pieces[spot + near], pieces[spot + far]
                if one and other and one.colour is other.colour:
                    colours.append(one.colour)
    return colours


def _shuffled(board: Board, spots: Mapping[int, Piece]) -> Shuffled:
    cell_at = board.grid.cell_at
    return Shuffled(
        tuple(Placed(cell_at[spot], now) for spot in spots if (now := board.pieces[spot]))
    )
