"""One step of a cascade: matches clear, specials fire in a chain, and blockers take damage."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import cycle
from typing import NamedTuple

from gridcade.games.match3.blasts import CONVERSIONS, DURATION_MS, SHAPE_OF, area, pair_shape
from gridcade.games.match3.board import Board
from gridcade.games.match3.events import (
    Blast,
    Blocker,
    Cause,
    Cleared,
    Damage,
    Match,
    Placed,
    Removal,
    Shape,
)
from gridcade.games.match3.matching import Group, birthplace, groups_of, special_for, spots_of
from gridcade.games.match3.pieces import Colour, Form, Piece

CLASSIC_POINTS = 10
#: For each piece of a group of three, of four, and of five or more; times the cascade.
MATCH_POINTS = {3: 20, 4: 30, 5: 40}
BLAST_POINTS = 60
BLOCKER_POINTS = {Blocker.JELLY: 1000, Blocker.LOCK: 200, Blocker.CRATE: 200, Blocker.SPREADER: 200}

CLEAR_MS = 200
#: However long a chain is, its last blast goes off by then.
MAX_DELAY_MS = 1200


class _Fuse(NamedTuple):
    """A special that has been hit and waits its turn to fire."""

    shape: Shape
    spot: int
    colour: Colour | None
    delay_ms: int


def clear(
    board: Board,
    cascade: int,
    has_specials: bool,
    swapped: tuple[int, int] | tuple[()] = (),
    busy: Collection[int] = (),
) -> Cleared | None:
    """Clear what matches, if anything does. `swapped` is the source and target just exchanged."""
    if swapped and has_specials:
        one, other = board.pieces[swapped[0]], board.pieces[swapped[1]]
        if one and other and one.combines_with(other):
            step = _Step(board)
            step.combine(*swapped, one, other)
            return step.finish(cascade)
    runs = board.runs(busy)
    if not runs:
        return None
    step = _Step(board)
    for group in groups_of(runs):
        if has_specials:
            step.match(group, cascade, swapped)
        else:
            step.match_plainly(group)
    return step.finish(cascade)


def set_off(board: Board, spots: Iterable[int]) -> Cleared:
    """Fire the specials on `spots`, as the end bonus does."""
    step = _Step(board)
    step.hit(spots, Cause.BLAST, BLAST_POINTS)
    return step.finish(cascade=1)


class _Step:
    """Changes the board as it goes. Each spot takes one hit at most."""

    __slots__ = ("blasts", "board", "damage", "fuses", "matches", "points", "removed", "struck")

    def __init__(self, board: Board) -> None:
        self.board = board
        self.struck: set[int] = set()
        self.fuses: list[_Fuse] = []
        self.matches: list[Match] = []
        self.blasts: list[Blast] = []
        self.removed: list[Removal] = []
        self.damage: list[Damage] = []
        self.points = 0

    def match_plainly(self, group: Group) -> None:
        self._take(spots_of(group), CLASSIC_POINTS, None)

    def match(self, group: Group, cascade: int, swapped: Collection[int]) -> None:
        spots = spots_of(group)
        made = self._special(group, swapped) if len(spots) > 3 else None
        self._take(spots, MATCH_POINTS[min(len(spots), 5)] * cascade, made)

    def combine(self, source: int, target: int, on_source: Piece, on_target: Piece) -> None:
        shape = pair_shape(on_source.form, on_target.form)
        colour = on_source.colour if on_target.colour is None else on_target.colour
        if shape is Shape.PRISM:
            spent = [source if on_source.form is Form.PRISM else target]
        else:
            spent = [source, target]
        self.hit(spent, Cause.BLAST, BLAST_POINTS)
        self.fuses = [_Fuse(shape, spent[-1], colour, 0)]

    def hit(self, spots: Iterable[int], cause: Cause, points: int, delay_ms: int = 0) -> None:
        board, struck, cell_at = self.board, self.struck, self.board.grid.cell_at
        for spot in spots:
            if spot in struck:
                continue
            struck.add(spot)
            if spot in board.covers:
                self._wear(spot, board.covers[spot], board.layers[spot], delay_ms)
                continue
            if spot in board.jelly:
                self._wear(spot, Blocker.JELLY, board.jelly[spot], delay_ms)
            piece = board.pieces[spot]
            if piece is None or piece.form is Form.ITEM:
                continue
            board.put(spot, None)
            self.removed.append(Removal(cell_at[spot], piece, cause, points, delay_ms))
            self.points += points
            if piece.form in SHAPE_OF:
                self.fuses.append(_Fuse(SHAPE_OF[piece.form], spot, piece.colour, delay_ms))
            if board.covers and cause is not Cause.BLAST:
                self._shake_neighbours(spot, delay_ms)

    def finish(self, cascade: int) -> Cleared:
        duration_ms = CLEAR_MS
        # Firing adds to the list as it is walked, which gives the order "first hit, first fired".
        for fuse in self.fuses:
            self._fire(fuse)
        for blast in self.blasts:
            fade_ms = max(blast.duration_ms, blast.duration_ms // 2 + CLEAR_MS)
            duration_ms = max(duration_ms, blast.delay_ms + fade_ms)
        for _, made in self.matches:
            if made:
                self.board.put(self.board.grid.spot_of[made.cell], made.piece)
        return Cleared(
            cascade,
            tuple(self.matches),
            tuple(self.blasts),
            tuple(self.removed),
            tuple(self.damage),
            duration_ms,
            self.points,
        )

    def _take(self, spots: Collection[int], points: int, made: Placed | None) -> None:
        self.matches.append(Match(tuple(map(self.board.grid.cell_at.__getitem__, spots)), made))
        self.hit(spots, Cause.MATCH, points)

    def _special(self, group: Group, swapped: Collection[int]) -> Placed | None:
        board, form = self.board, special_for(group)
        spot = birthplace(board, group, form, swapped)
        if spot is None or (parent := board.pieces[spot]) is None:
            return None
        colour = None if form is Form.PRISM else parent.colour
        return Placed(board.grid.cell_at[spot], board.new_piece(colour, form))

    def _wear(self, spot: int, blocker: Blocker, layers: int, delay_ms: int) -> None:
        self.board.block(spot, blocker, layers - 1)
        points = BLOCKER_POINTS[blocker]
        self.damage.append(
            Damage(self.board.grid.cell_at[spot], blocker, layers - 1, points, delay_ms)
        )
        self.points += points

    def _shake_neighbours(self, spot: int, delay_ms: int) -> None:
        covers = self.board.covers
        for near in self.board.grid.neighbours[spot]:
            if covers.get(near) in (Blocker.CRATE, Blocker.SPREADER):
                self.hit([near], Cause.BLAST, 0, delay_ms)

    def _fire(self, fuse: _Fuse) -> None:
        shape, origin, colour, delay_ms = fuse
        grid = self.board.grid
        if shape in CONVERSIONS:
            colour, spots = self._prey(colour)
            self._convert(spots, CONVERSIONS[shape])
            cause = Cause.PRISM
        else:
            spots, cause = area(grid, shape, origin), Cause.BLAST
        cells = tuple(map(grid.cell_at.__getitem__, spots))
        duration_ms = DURATION_MS[shape]
        self.blasts.append(Blast(shape, grid.cell_at[origin], cells, colour, delay_ms, duration_ms))
        self.hit(spots, cause, BLAST_POINTS, min(delay_ms + duration_ms // 2, MAX_DELAY_MS))

    def _prey(self, colour: Colour | None) -> tuple[Colour | None, tuple[int, ...]]:
        """The pieces that a Prism takes: of `colour`, or else of the commonest one not yet hit."""
        left = {
            spot: piece.colour
            for spot, piece in enumerate(self.board.pieces)
            if piece and piece.colour is not None and spot not in self.struck
        }
        if colour is None:
            counts = Counter(left.values())
            colour = max(sorted(counts), key=counts.__getitem__, default=None)
        return colour, tuple(spot for spot in left if left[spot] is colour)

    def _convert(self, spots: Collection[int], forms: tuple[Form, ...]) -> None:
        plain = ((spot, piece) for spot, piece in self.board.loose().items() if spot in spots)
        for (spot, piece), form in zip(plain, cycle(forms)):
            self.board.put(spot, piece._replace(form=form))
