"""One step of a cascade: matches clear, specials fire in a chain, and blockers take damage."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from gridcade.games.match3.board import Board
from gridcade.games.match3.events import (
    Blast,
    Blocker,
    Cleared,
    Damage,
    Match,
    Placed,
    Removal,
    RemovalCause,
    Shape,
)
from gridcade.games.match3.grid import Grid
from gridcade.games.match3.pieces import Colour, Form, Piece

CLASSIC_POINTS = 10
#: For each piece of a group of three, of four, and of five or more; times the cascade.
MATCH_POINTS = {3: 20, 4: 30, 5: 40}
BLAST_POINTS = 60
BLOCKER_POINTS = {Blocker.JELLY: 1000, Blocker.LOCK: 200, Blocker.CRATE: 200, Blocker.SPREADER: 200}

CLEAR_MS = 200
#: However long a chain is, its last blast goes off by then.
MAX_DELAY_MS = 1200

#: Runs that share a spot, directly or through one another.
Group = list[range]

SHAPE_OF = {
    Form.ROW_LINE: Shape.ROW,
    Form.COLUMN_LINE: Shape.COLUMN,
    Form.BOMB: Shape.BOMB,
    Form.PRISM: Shape.PRISM,
}

_DURATION_MS = {
    Shape.ROW: 250,
    Shape.COLUMN: 250,
    Shape.BOMB: 300,
    Shape.CROSS: 300,
    Shape.WIDE_CROSS: 400,
    Shape.BIG_BOMB: 450,
    Shape.PRISM: 600,
    Shape.PRISM_LINES: 600,
    Shape.PRISM_BOMBS: 600,
    Shape.WHOLE_BOARD: 900,
}

#: What a Prism turns the pieces of a colour into, in turn.
_CONVERSIONS = {
    Shape.PRISM: (),
    Shape.PRISM_LINES: (Form.ROW_LINE, Form.COLUMN_LINE),
    Shape.PRISM_BOMBS: (Form.BOMB,),
}

_WITH_PRISM = {
    Form.PLAIN: Shape.PRISM,
    Form.FUSE: Shape.PRISM,
    Form.ROW_LINE: Shape.PRISM_LINES,
    Form.COLUMN_LINE: Shape.PRISM_LINES,
    Form.BOMB: Shape.PRISM_BOMBS,
    Form.PRISM: Shape.WHOLE_BOARD,
}
_BY_BOMB_COUNT = (Shape.CROSS, Shape.WIDE_CROSS, Shape.BIG_BOMB)


class _Charge(NamedTuple):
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
    if swapped and has_specials and board.has_special_on(*swapped):
        one, other = board.pieces[swapped[0]], board.pieces[swapped[1]]
        if one and other and one.combines_with(other):
            step = _Clearing(board)
            step.combine(*swapped, one, other)
            return step.finish(cascade)
    runs = board.runs(busy)
    if not runs:
        return None
    step = _Clearing(board)
    for group in _groups_of(runs):
        if has_specials:
            step.match(group, cascade, swapped)
        else:
            step.match_plainly(group)
    return step.finish(cascade)


def preview(
    board: Board, swapped: tuple[int, int], has_specials: bool = True, busy: Collection[int] = ()
) -> Cleared:
    """What a legal swap would clear before anything falls. The board is left as it is."""
    board = board.copy()
    board.exchange(*swapped)
    cleared = clear(board, 1, has_specials, swapped, busy)
    assert cleared, "a legal swap always clears something"
    return cleared


def set_off(board: Board, spots: Iterable[int]) -> Cleared:
    """Hit `spots` as a blast would, which fires any specials on them."""
    step = _Clearing(board)
    step.hit(spots, RemovalCause.BLAST, BLAST_POINTS)
    return step.finish(cascade=1)


class _Clearing:
    """Works out one step, and changes the board as it goes. A spot takes one hit at most."""

    __slots__ = ("blasts", "board", "charges", "damage", "matches", "points", "removed", "struck")

    def __init__(self, board: Board) -> None:
        self.board = board
        self.struck: set[int] = set()
        self.charges: list[_Charge] = []
        self.matches: list[Match] = []
        self.blasts: list[Blast] = []
        self.removed: list[Removal] = []
        self.damage: list[Damage] = []
        self.points = 0

    def match_plainly(self, group: Group) -> None:
        self._remove_match(_spots_of(group), CLASSIC_POINTS, None)

    def match(self, group: Group, cascade: int, swapped: Collection[int]) -> None:
        spots = _spots_of(group)
        made = self._special(group, swapped) if len(spots) > 3 else None
        self._remove_match(spots, MATCH_POINTS[min(len(spots), 5)] * cascade, made)

    def combine(self, source: int, target: int, on_source: Piece, on_target: Piece) -> None:
        shape = pair_shape(on_source.form, on_target.form)
        colour = on_source.colour if on_target.colour is None else on_target.colour
        if shape is Shape.PRISM:
            spent = [source if on_source.form is Form.PRISM else target]
        else:
            spent = [source, target]
        self.hit(spent, RemovalCause.BLAST, BLAST_POINTS)
        self.charges = [_Charge(shape, spent[-1], colour, 0)]

    def hit(
        self, spots: Iterable[int], cause: RemovalCause, points: int, delay_ms: int = 0
    ) -> None:
        board, struck, cell_at = self.board, self.struck, self.board.grid.cell_at
        item = Form.ITEM  # Looking up an enum's member is slow, and this loop is busy.
        for spot in spots:
            if spot in struck:
                continue
            struck.add(spot)
            if spot in board.covers:
                self._remove_layer(spot, board.covers[spot], board.layers[spot], delay_ms)
                continue
            if spot in board.jelly:
                self._remove_layer(spot, Blocker.JELLY, board.jelly[spot], delay_ms)
            piece = board.pieces[spot]
            if piece is None or piece.form is item:
                continue
            board.pieces[spot], board.codes[spot] = None, 0
            self.removed.append(Removal(cell_at[spot], piece, cause, points, delay_ms))
            self.points += points
            if piece.form in SHAPE_OF:
                self.charges.append(_Charge(SHAPE_OF[piece.form], spot, piece.colour, delay_ms))
            if board.covers and cause is not RemovalCause.BLAST:
                self._hit_blockers_beside(spot, delay_ms)

    def finish(self, cascade: int) -> Cleared:
        duration_ms = CLEAR_MS
        # Firing adds to the list as it is walked, which gives the order "first hit, first fired".
        for charge in self.charges:
            self._fire(charge)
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

    def _remove_match(self, spots: Collection[int], points: int, made: Placed | None) -> None:
        self.matches.append(Match(tuple(map(self.board.grid.cell_at.__getitem__, spots)), made))
        self.hit(spots, RemovalCause.MATCH, points)

    def _special(self, group: Group, swapped: Collection[int]) -> Placed | None:
        board, form = self.board, _special_for(group)
        spot = _birthplace(board, group, form, swapped)
        if spot is None or (parent := board.pieces[spot]) is None:
            return None
        colour = None if form is Form.PRISM else parent.colour
        return Placed(board.grid.cell_at[spot], board.new_piece(colour, form))

    def _remove_layer(self, spot: int, blocker: Blocker, layers: int, delay_ms: int) -> None:
        self.board.block(spot, blocker, layers - 1)
        points = BLOCKER_POINTS[blocker]
        self.damage.append(
            Damage(self.board.grid.cell_at[spot], blocker, layers - 1, points, delay_ms)
        )
        self.points += points

    def _hit_blockers_beside(self, spot: int, delay_ms: int) -> None:
        covers = self.board.covers
        for near in self.board.grid.neighbours[spot]:
            if covers.get(near) in (Blocker.CRATE, Blocker.SPREADER):
                self.hit([near], RemovalCause.BLAST, 0, delay_ms)

    def _fire(self, charge: _Charge) -> None:
        shape, origin, colour, delay_ms = charge
        grid = self.board.grid
        if shape in _CONVERSIONS:
            colour, spots = self._prism_targets(colour)
            self._convert(spots, _CONVERSIONS[shape])
            cause = RemovalCause.PRISM
        else:
            spots, cause = area(grid, shape, origin), RemovalCause.BLAST
        cells = tuple(map(grid.cell_at.__getitem__, spots))
        duration_ms = _DURATION_MS[shape]
        self.blasts.append(Blast(shape, grid.cell_at[origin], cells, colour, delay_ms, duration_ms))
        self.hit(spots, cause, BLAST_POINTS, min(delay_ms + duration_ms // 2, MAX_DELAY_MS))

    def _prism_targets(self, colour: Colour | None) -> tuple[Colour | None, tuple[int, ...]]:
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


def _groups_of(runs: list[range]) -> list[Group]:
    if len(runs) == 1:
        return [runs]
    groups: list[Group] = []
    for run in runs:
        joined, apart = [run], []
        for group in groups:
            if any(spot in other for other in group for spot in run):
                joined += group
            else:
                apart.append(group)
        groups = [*apart, joined]
    return groups


def _spots_of(group: Group) -> Collection[int]:
    return group[0] if len(group) == 1 else sorted({spot for run in group for spot in run})


def _special_for(group: Group) -> Form:
    """What a group of more than three pieces makes."""
    longest = max(group, key=len)
    if len(longest) >= 5:
        return Form.PRISM
    if len(group) > 1:
        return Form.BOMB
    return Form.COLUMN_LINE if longest.step == 1 else Form.ROW_LINE


def _birthplace(board: Board, group: Group, form: Form, swapped: Collection[int]) -> int | None:
    """Where the group's special appears; nowhere if all its pieces are locked."""
    spots, cell_at = _spots_of(group), board.grid.cell_at

    def lowest_then_leftmost(spot: int) -> tuple[int, int]:
        return -cell_at[spot].y, cell_at[spot].x

    wanted = [spot for spot in swapped if spot in spots] or _centres(group, form)
    x, y = cell_at[min(wanted, key=lowest_then_leftmost)]
    free = sorted((spot for spot in spots if spot not in board.covers), key=lowest_then_leftmost)
    return min(
        free, key=lambda spot: abs(cell_at[spot].x - x) + abs(cell_at[spot].y - y), default=None
    )


def _centres(group: Group, form: Form) -> list[int]:
    if form is Form.BOMB:
        return [spot for spot in _spots_of(group) if sum(spot in run for run in group) > 1]
    length = max(map(len, group))
    middles = ((length - 1) // 2, length // 2)
    return [run[middle] for run in group if len(run) == length for middle in middles]


def pair_shape(one: Form, other: Form) -> Shape:
    if Form.PRISM in (one, other):
        return _WITH_PRISM[other if one is Form.PRISM else one]
    return _BY_BOMB_COUNT[(one, other).count(Form.BOMB)]


@lru_cache(maxsize=256)
def area(grid: Grid, shape: Shape, origin: int) -> tuple[int, ...]:
    """The spots under a blast that does not go by colour, nearest first."""
    x, y = grid.cell_at[origin]
    offsets = ((abs(cell.x - x), abs(cell.y - y), spot) for cell, spot in grid.spot_of.items())
    covered = sorted((dx + dy, spot) for dx, dy, spot in offsets if _reaches(shape, dx, dy))
    return tuple(spot for _, spot in covered)


def _reaches(shape: Shape, dx: int, dy: int) -> bool:
    match shape:
        case Shape.ROW:
            return dy == 0
        case Shape.COLUMN:
            return dx == 0
        case Shape.CROSS:
            return min(dx, dy) == 0
        case Shape.WIDE_CROSS:
            return min(dx, dy) <= 1
        case Shape.BOMB:
            return dx + dy <= 2
        case Shape.BIG_BOMB:
            return dx + dy <= 4
    return True
