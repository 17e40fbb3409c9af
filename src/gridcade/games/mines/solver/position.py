"""A position's numbers, and the cells that they prove to be safe or mines."""

from typing import NoReturn, Self

from gridcade.core.errors import GridcadeError
from gridcade.core.work import Work
from gridcade.games.mines.grid import first_index, indices
from gridcade.games.mines.observation import NUMBERS, Observation, Tile
from gridcade.games.mines.solver.clues import Certain, Clues, compare_pairs
from gridcade.games.mines.solver.counting import (
    Budget,
    ContradictionError,
    LayoutCount,
    Memo,
    OverBudgetError,
    count_groups,
    count_layouts,
)

MAX_REMEMBERED_GROUPS = 2000
_IMPOSSIBLE = LayoutCount(0, {}, 0)
_NUMBERS_BY_DIGIT = [[n for n in NUMBERS if n >> digit & 1] for digit in range(4)]


class ImpossiblePositionError(GridcadeError):
    """No layout of mines fits the numbers and the mine total."""


class Position:
    """The numbers that show, and masks of what has been proven from them so far."""

    def __init__(self, observation: Observation, memo: Memo | None = None) -> None:
        self.grid = observation.grid
        self.tiles = observation.tiles
        self.total = observation.mines
        self.opened = observation.mask_of(*NUMBERS)
        #: Covered cells proven safe.
        self.safe = 0
        self.mines = observation.mask_of(Tile.EXPLODED)
        self.memo: Memo = {} if memo is None else memo
        self._digits = [observation.mask_of(*numbers) for numbers in _NUMBERS_BY_DIGIT]

    @property
    def undecided(self) -> int:
        return self.grid.everything ^ (self.opened | self.safe | self.mines)

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    @property
    def certain(self) -> Certain:
        return Certain(self.safe, self.mines)

    def knowing(self, earlier: "Position | None") -> Self:
        """Take over what was proven, and counted, earlier in the same game."""
        if earlier:
            self.safe, self.mines = earlier.safe & ~self.opened, earlier.mines
            self.memo = earlier.memo if len(earlier.memo) < MAX_REMEMBERED_GROUPS else {}
        return self

    def learn(self, certain: Certain) -> None:
        self.mines |= certain.mines
        self.safe |= certain.safe & ~self.mines

    def read_single_numbers(self) -> None:
        """Learn all that follows from looking at one number at a time."""
        spread = self.grid.spread
        while undecided := self.undecided:
            self.mines |= spread(self._numbers_equal_to(undecided | self.mines)) & undecided
            safe = spread(self._numbers_equal_to(self.mines)) & undecided & ~self.mines
            if not safe:
                return
            self.safe |= safe

    def read_pairs(self) -> Work[None]:
        """Learn all that follows from one or two numbers at a time."""
        self.read_single_numbers()
        while certain := compare_pairs(self.clues(), self.grid.width):
            self.learn(certain)
            self.read_single_numbers()
            yield

    def clues(self) -> Clues:
        """What the numbers say about the undecided cells, once they are checked one by one."""
        undecided, around = self.undecided, self.grid.around
        unmet = self.opened ^ self._numbers_equal_to(self.mines)
        clues: Clues = {}
        for index in indices(self.opened & self.grid.spread(undecided) | unmet):
            cells = around(index) & undecided
            need = self.tiles[index] - (around(index) & self.mines).bit_count()
            if not 0 <= need <= cells.bit_count() or clues.setdefault(cells, need) != need:
                self._refuse_number(index)
        return clues

    def number_behind(self, clue: int) -> int:
        """The index of an open cell whose undecided neighbours are `clue`."""
        near = self.opened & self.grid.around(first_index(clue))
        return next(i for i in indices(near) if self.grid.around(i) & self.undecided == clue)

    def count(self, budget: Budget) -> Work[LayoutCount]:
        """Count the layouts of the undecided cells. Raises `OverBudgetError` if too hard."""
        clues = self.clues()
        try:
            counts = yield from count_layouts(
                clues, self.undecided, self.mines_left, budget, self.memo
            )
        except ContradictionError as error:
            self._refuse_number(first_index(self.opened & self.grid.spread(error.cells)))
        if not counts.layouts:
            yield from self._refuse_total(budget)
        return counts

    def count_if(self, clues: Clues, supposed: Clues, budget: Budget) -> Work[LayoutCount]:
        """Count the layouts that meet `supposed` as well as the position's own `clues`."""
        if any(clues.get(mask, need) != need for mask, need in supposed.items()):
            return _IMPOSSIBLE
        try:
            return (
                yield from count_layouts(
                    clues | supposed, self.undecided, self.mines_left, budget, self.memo
                )
            )
        except ContradictionError:
            return _IMPOSSIBLE

    def total_limits(self, budget: Budget) -> Work[tuple[int, int]]:
        """The fewest and the most mines that the numbers allow on the whole board."""
        groups = (yield from count_groups(self.clues(), budget, self.memo)).values()
        outside = self.undecided & ~self.grid.spread(self.opened)
        fewest = self.mines.bit_count() + sum(group.fewest for group in groups)
        return fewest, fewest + outside.bit_count() + sum(len(each.layouts) - 1 for each in groups)

    def _numbers_equal_to(self, mask: int) -> int:
        """The open cells whose number is just how many cells of `mask` they touch."""
        ones, twos, fours, eights = self.grid.count_near(mask)
        shown = self._digits
        differing = ones ^ shown[0] | twos ^ shown[1] | fours ^ shown[2] | eights ^ shown[3]
        return self.opened & ~differing

    def _refuse_number(self, index: int) -> NoReturn:
        raise ImpossiblePositionError(
            "This position is impossible: no layout of mines fits the {number} at {cell}.",
            number=self.tiles[index],
            cell=self.grid.cells[index],
        )

    def _refuse_total(self, budget: Budget) -> Work[None]:
        fewest, most = yield from self.total_limits(budget)
        if self.total < fewest:
            raise ImpossiblePositionError(
                "This position is impossible: it needs at least {fewest} mines, not {total}.",
                fewest=fewest,
                total=self.total,
            )
        if self.total > most:
            raise ImpossiblePositionError(
                "This position is impossible: it has room for {most} mines, not {total}.",
                most=most,
                total=self.total,
            )
        raise ImpossiblePositionError(
            "This position is impossible: no layout has exactly {total} mines.", total=self.total
        )


def find_safe_cells(position: Position) -> Work[LayoutCount | None]:
    """Reason no harder than it takes to prove a cell safe. If none is, return the count."""
    position.read_single_numbers()
    while not position.safe:
        if not (certain := compare_pairs(position.clues(), position.grid.width)):
            return (yield from prove_everything(position))
        position.learn(certain)
        position.read_single_numbers()
    return None


def prove_safe(position: Position, cells: int) -> Work[LayoutCount | None]:
    """Reason no harder than it takes to prove all of `cells` safe. If not, return the count."""
    position.read_single_numbers()
    if cells & ~position.safe:
        yield from position.read_pairs()
    return (yield from prove_everything(position)) if cells & ~position.safe else None


def prove_everything(position: Position) -> Work[LayoutCount | None]:
    """Learn every certain cell and return the count, or None if it is too hard to make."""
    yield from position.read_pairs()
    try:
        counts = yield from position.count(Budget())
    except OverBudgetError:
        return None
    position.learn(counts.certain)
    doubtful = {cells: n for cells, n in counts.mined.items() if 0 < n < counts.layouts}
    return LayoutCount(counts.layouts, doubtful, counts.outside & position.undecided)
