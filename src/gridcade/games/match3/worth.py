"""What the expert thinks a position is worth, and its quick guess at the worth of a swap.

Everything has a price, in thousandths of an ordinary move: a layer of jelly that is still there, a
piece still to collect, a Bomb in hand. A position is worth more the less work it leaves.
"""

from collections.abc import Iterable
from math import isqrt

from gridcade.games.match3.board import Board
from gridcade.games.match3.clearing import SHAPE_OF, area, pair_shape
from gridcade.games.match3.distances import exit_distances
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Blocker, Shape
from gridcade.games.match3.goals import BLOCKER_OF, FORMS_OF, Aim, Goal
from gridcade.games.match3.grid import Swap
from gridcade.games.match3.pieces import Colour, Form

MOVE = 1000

#: A special in hand.
SPECIAL_PRICES = {Form.ROW_LINE: 700, Form.COLUMN_LINE: 700, Form.BOMB: 1000, Form.PRISM: 2400}
#: One unit of a goal: a piece, a layer, a special to make, or a cell on a cupcake's way out.
GOAL_PRICES = {
    Aim.SCORE: 80,
    Aim.COLLECT: 300,
    Aim.JELLY: 300,
    Aim.LOCKS: 700,
    Aim.CRATES: 400,
    Aim.SPREADER: 900,
    Aim.ITEMS: 450,
    Aim.LINES: 2500,
    Aim.BOMBS: 3000,
    Aim.PRISMS: 5000,
    Aim.FUSES: 2500,
}
#: A layer that is in the way, whatever the goals.
OBSTACLE_PRICES = {Blocker.LOCK: 200, Blocker.CRATE: 170, Blocker.SPREADER: 350}
#: Fewer matches pass through a cell at an edge, so its jelly costs this more for each side.
_EDGE_PRICE = 200
_PAIR_PRICE = 800
#: The risk in a fuse that must go with the next swap, and the price of one that has burnt out.
_LAST_MOVE_PRICE = 8 * MOVE
_BURNT_OUT_PRICE = 40 * MOVE
#: A cupcake moves sideways only by a swap of its own, which is as hard as falling this far.
_SIDEWAYS_STEPS = 4
_POINTS_A_MOVE = 600
_CLASSIC_POINTS_A_MOVE = 60
#: Any piece cleared, and each cell of a swap's depth, stir the board and so start cascades.
_PIECE_PRICE = 25
_DEPTH_PRICE = 10
_USUAL_KINDS = 5
#: About how much of the board a Prism clears, alone or with another special.
_PERCENT_OF_BOARD = {Shape.PRISM: 22, Shape.PRISM_LINES: 80, Shape.PRISM_BOMBS: 80}
#: Without goals, the score is treated as a goal that lies this many moves ahead.
_ENDLESS_MOVES = 1000


def worth(engine: Engine, *, has_moves: bool = True) -> int:
    """0 once the goals are met, and below that until then."""
    if engine.goals_are_met:
        return 0
    work = work_left(engine)
    if not has_moves:
        return -work - MOVE
    board = engine.board
    risk = sum(map(price_of_fuse, board.fuses.values()))
    obstacles = sum(OBSTACLE_PRICES[kind] * board.layers[at] for at, kind in board.covers.items())
    # Obstacles and specials both matter less as the work runs out.
    work += obstacles * work // (work + 4 * MOVE)
    return -work * work // (work + _specials_worth(board) + 1) - risk - MOVE


def work_left(engine: Engine) -> int:
    """Goals advance side by side, so together they take less than their sum."""
    return isqrt(sum(_work_for(goal, engine) ** 2 for goal in _open_goals(engine)))


def price_of_fuse(moves_left: int) -> int:
    return _LAST_MOVE_PRICE // moves_left if moves_left else _BURNT_OUT_PRICE


def price_of_points(points: int, *, has_specials: bool) -> int:
    return points * MOVE // (_POINTS_A_MOVE if has_specials else _CLASSIC_POINTS_A_MOVE)


def steps_to_exits(engine: Engine) -> int:
    """How far, in cells of falling, the cupcakes that the goal still needs have to go."""
    board = engine.board
    needed = sum(goal.left for goal in engine.goals if goal.aim is Aim.ITEMS)
    steps = sorted(_steps_to_exit(board, spot) for spot in _item_spots(board))[:needed]
    longest = max(len(lane.spots) for lane in board.grid.lanes)
    return sum(steps) + (needed - len(steps)) * longest


class SwapRater:
    """Guesses what a swap is worth from the cells that it would clear, and nothing after that.

    It is several times as fast as `Observation.preview`, since it follows no chain of blasts.
    """

    def __init__(self, engine: Engine) -> None:
        self._board = board = engine.board
        self._specials = board.specials()
        self._items: list[int] = []
        self._item_step = 0
        #: By spot: what a hit there earns, and what a match there earns from blockers beside it.
        self._hit = [_PIECE_PRICE] * len(board.pieces)
        self._beside = [0] * len(board.pieces)
        self._making = dict(SPECIAL_PRICES) if engine.level.has_specials else {}
        self._collecting: dict[Colour | None, int] = {}
        #: By the id of its piece, what putting out a fuse earns.
        self._fuses = {number: price_of_fuse(left - 1) for number, left in board.fuses.items()}
        for spot, blocker in board.covers.items():
            self._hit[spot] = OBSTACLE_PRICES[blocker]
        goals = _open_goals(engine)
        works = [_work_for(goal, engine) for goal in goals]
        # The goal that is furthest off counts most.
        for goal, work in zip(goals, works, strict=True):
            self._add_goal(goal, percent=100 * (work + 1) // (max(works) + 1))
        for spot, blocker in board.covers.items():
            if blocker is not Blocker.LOCK:
                for near in board.grid.neighbours[spot]:
                    self._beside[near] += self._hit[spot]

    def rate(self, swap: Swap) -> int:
        board, grid = self._board, self._board.grid
        source, target = grid.spot_of[swap.source], grid.spot_of[swap.target]
        one, other = board.pieces[source], board.pieces[target]
        rating = _DEPTH_PRICE * max(grid.depth(source), grid.depth(target))
        if self._specials and one and other and one.combines_with(other):
            shape = pair_shape(one.form, other.form)
            return rating + self._rate_blast(shape, target)
        for start, end in ((source, target), (target, source)):
            if start in self._items:
                nearer = _steps_to_exit(board, start) - _steps_to_exit(board, end)
                rating += nearer * self._item_step
        board.exchange(source, target)
        rating += self._rate_runs(board.runs())
        board.exchange(source, target)
        return rating

    def _rate_runs(self, runs: list[range]) -> int:
        rating, matched = 0, set[int]()
        for run in runs:
            if len(run) > 3:
                rating += self._making.get(Form.ROW_LINE if len(run) == 4 else Form.PRISM, 0)
            elif not matched.isdisjoint(run):
                rating += self._making.get(Form.BOMB, 0)
            matched.update(run)
        for spot in matched:
            rating += self._hit[spot] + self._beside[spot]
            if piece := self._board.pieces[spot]:
                rating += self._collecting.get(piece.colour, 0)
                if piece.form in SHAPE_OF:
                    rating += self._rate_blast(SHAPE_OF[piece.form], spot)
        return rating + self._rate_fuses(matched) if self._fuses else rating

    def _rate_fuses(self, spots: Iterable[int]) -> int:
        pieces = (self._board.pieces[spot] for spot in spots if spot not in self._board.covers)
        return sum(self._fuses.get(piece.id, 0) for piece in pieces if piece)

    def _rate_blast(self, shape: Shape, origin: int) -> int:
        spots = area(self._board.grid, shape, origin)
        rating = sum(map(self._hit.__getitem__, spots))
        rating += self._rate_fuses(spots) if self._fuses else 0
        rating += len(spots) * sum(self._collecting.values()) // _USUAL_KINDS
        return rating * _PERCENT_OF_BOARD.get(shape, 100) // 100

    def _add_goal(self, goal: Goal, percent: int) -> None:
        board, aim = self._board, goal.aim
        price = GOAL_PRICES[aim] * percent // 100
        if aim is Aim.SCORE:
            self._hit = [hit + price for hit in self._hit]
        elif aim is Aim.COLLECT:
            self._collecting[goal.colour] = price
        elif aim in FORMS_OF:
            for form in FORMS_OF[aim]:
                self._making[form] += price
        elif aim is Aim.FUSES:
            self._fuses = {number: risk + price for number, risk in self._fuses.items()}
        elif aim is Aim.ITEMS:
            self._items, self._item_step = _item_spots(board), price
            for item in self._items:
                for spot in board.grid.below(item):
                    self._hit[spot] += price
        else:
            for spot, layer_price, _ in _layers(board, aim):
                self._hit[spot] += layer_price * percent // 100


def _open_goals(engine: Engine) -> list[Goal]:
    if engine.goals:
        return [goal for goal in engine.goals if goal.left]
    return [Goal(Aim.SCORE, _ENDLESS_MOVES * _POINTS_A_MOVE, done=engine.score)]


def _work_for(goal: Goal, engine: Engine) -> int:
    if goal.aim is Aim.SCORE:
        return price_of_points(goal.left, has_specials=engine.level.has_specials)
    if goal.aim is Aim.ITEMS:
        return steps_to_exits(engine) * GOAL_PRICES[goal.aim]
    if goal.aim in BLOCKER_OF:
        cells = sorted(price * layers for _, price, layers in _layers(engine.board, goal.aim))
        return sum(cells[: goal.left])
    return goal.left * GOAL_PRICES[goal.aim]


def _layers(board: Board, aim: Aim) -> list[tuple[int, int, int]]:
    """Each spot that has the goal's blocker, with the price of one layer and their number."""
    price, neighbours = GOAL_PRICES[aim], board.grid.neighbours
    if aim is Aim.JELLY:
        return [
            (spot, price + _EDGE_PRICE * (4 - len(neighbours[spot])), layers)
            for spot, layers in board.jelly.items()
        ]
    wanted = BLOCKER_OF[aim]
    return [(at, price, board.layers[at]) for at, kind in board.covers.items() if kind is wanted]


def _specials_worth(board: Board) -> int:
    specials = board.specials()
    pairs = sum((spot + step) in specials for spot in specials for step in (1, board.grid.stride))
    return sum(SPECIAL_PRICES[piece.form] for piece in specials.values()) + pairs * _PAIR_PRICE


def _item_spots(board: Board) -> list[int]:
    item = Form.ITEM
    return [spot for spot, piece in enumerate(board.pieces) if piece and piece.form is item]


def _steps_to_exit(board: Board, spot: int) -> int:
    grid = board.grid
    if grid.portals or grid.belts:
        return exit_distances(grid, board.exits)[spot]
    lane = grid.lane_of[spot]
    if lane.spots[0] in board.exits:
        return lane.spots.index(spot)
    x, y = grid.cell_at[spot]
    return min(
        abs(grid.depth(out) - grid.depth(spot)) * (1 - _SIDEWAYS_STEPS)
        + _SIDEWAYS_STEPS * (abs(grid.cell_at[out].x - x) + abs(grid.cell_at[out].y - y))
        for out in board.exits
    )
