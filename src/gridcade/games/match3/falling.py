"""Gravity: straight drops, diagonal slides, and new pieces."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import chain, pairwise
from math import isqrt

from gridcade.games.match3.board import Board
from gridcade.games.match3.events import Fall, Fell
from gridcade.games.match3.grid import Cell, Grid, Lane
from gridcade.games.match3.pieces import Piece

#: Makes the next piece to enter a lane.
NextPiece = Callable[[Lane], Piece]


def fall(board: Board, next_piece: NextPiece, busy: Collection[int] = ()) -> Fell | None:
    """Let everything fall that can. `busy` spots hold still, and nothing slides while any is."""
    falling = _Falling(board, next_piece, {*board.covers, *busy})
    pieces, gaps = board.pieces, {}
    for lane in board.grid.lanes:
        if not all(pieces[lane.span]):
            gaps[lane.gate] = falling.drop(lane)
    falls = falling.falls
    if board.covers and not busy and falling.slide(gaps):
        falls = _joined(falls)
        falling.longest = max(_length(fall.path, board.grid) for fall in falls)
    return Fell(tuple(falls), fall_ms(falling.longest)) if falls else None


@cache
def fall_ms(cells: int) -> int:
    """A fall speeds up, so its time goes by the square root: 120 for one cell, 339 for eight."""
    return isqrt(120 * 120 * cells)


class _Falling:
    __slots__ = ("board", "entered", "falls", "fixed", "longest", "next_piece")

    def __init__(self, board: Board, next_piece: NextPiece, fixed: set[int]) -> None:
        self.board, self.next_piece, self.fixed = board, next_piece, fixed
        self.falls: list[Fall] = []
        self.entered: dict[Cell, int] = {}
        self.longest = 0

    def drop(self, lane: Lane) -> list[int]:
        """Close the lane's gaps and refill it. Returns the gaps left under fixed spots."""
        board, fixed, falls = self.board, self.fixed, self.falls
        pieces, codes, cell_at = board.pieces, board.codes, board.grid.cell_at
        earlier = len(falls)
        sheltered: list[int] = []
        gaps: list[int] = []
        for spot in lane.spots:
            piece = pieces[spot]
            if piece and not gaps:
                continue
            if spot in fixed:
                sheltered += gaps
                self.longest = max(self.longest, len(gaps))
                gaps = []
            elif piece is None:
                gaps.append(spot)
            else:
                landing = gaps.pop(0)
                gaps.append(spot)
                pieces[landing], pieces[spot] = piece, None
                codes[landing], codes[spot] = codes[spot], 0
                falls.append(Fall(piece, (cell_at[spot], cell_at[landing]), False))
        ahead = self.entered.get(lane.gate, 0)
        for place, spot in enumerate(gaps, ahead):
            piece = self.next_piece(lane)
            board.put(spot, piece)
            falls.append(Fall(piece, (lane.queue_cell(place), cell_at[spot]), True))
        if gaps:
            self.entered[lane.gate] = ahead + len(gaps)
            self.longest = max(self.longest, len(gaps))
        if lane.portals:
            falls[earlier:] = (_through_portals(fall, lane, board.grid) for fall in falls[earlier:])
        return sheltered

    def slide(self, gaps: dict[Cell, list[int]]) -> bool:
        """Slide pieces into `gaps`, keyed by their lane's gate. Returns whether any slid."""
        board, grid, slid = self.board, self.board.grid, False
        while step := self._next_slide(gaps):
            source, gap, piece = step
            board.exchange(source, gap)
            self.falls.append(Fall(piece, (grid.cell_at[source], grid.cell_at[gap]), False))
            for lane in (grid.lane_of[gap], grid.lane_of[source]):
                gaps[lane.gate] = self.drop(lane)
            slid = True
        return slid

    def _next_slide(self, gaps: dict[Cell, list[int]]) -> tuple[int, int, Piece] | None:
        board, grid = self.board, self.board.grid
        for _, gap in sorted((grid.depth(gap), gap) for lane in gaps.values() for gap in lane):
            for source in grid.diagonally_above(gap):
                if (piece := board.pieces[source]) and source not in self.fixed:
                    return source, gap, piece
        return None


def _joined(falls: list[Fall]) -> list[Fall]:
    """One fall for each piece, from the several stretches that it travelled."""
    whole: dict[int, Fall] = {}
    for stretch in falls:
        so_far = whole.get(stretch.piece.id)
        whole[stretch.piece.id] = (
            so_far._replace(path=so_far.path + stretch.path[1:]) if so_far else stretch
        )
    return list(whole.values())


def _through_portals(fall: Fall, lane: Lane, grid: Grid) -> Fall:
    """A straight fall down `lane`, with the mouth and outlet of each portal that it passes."""
    start, end = fall.path
    passed = lane.spots[lane.spots.index(grid.spot_of[end]) + 1 :]
    if not fall.is_new:
        passed = passed[: passed.index(grid.spot_of[start]) + 1]
    jumps = (portal for portal in lane.portals if grid.spot_of[portal[0]] in passed)
    return fall._replace(path=tuple(dict.fromkeys((start, *chain.from_iterable(jumps), end))))


def _length(path: tuple[Cell, ...], grid: Grid) -> int:
    if not grid.portals:
        return _distance(path[0], path[-1])
    jumps = grid.portals.items()
    return sum(1 if stretch in jumps else _distance(*stretch) for stretch in pairwise(path))


def _distance(one: Cell, other: Cell) -> int:
    return max(abs(other.x - one.x), abs(other.y - one.y))
