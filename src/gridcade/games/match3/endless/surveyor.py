"""The bot that tries out endless levels. It is a frozen likeness of the learner, and quicker.

On half of its moves it plays the swap that does most for the goals, and otherwise the best-scoring
of three. It plays on the engine itself, but like any bot it reads nothing of the pieces to come.
"""

from typing import NamedTuple

from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.match3.clearing import preview
from gridcade.games.match3.distances import exit_distances
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Blocker
from gridcade.games.match3.goals import BLOCKER_OF, Aim
from gridcade.games.match3.grid import Swap
from gridcade.games.match3.level import Level
from gridcade.games.match3.pieces import Form

_NOTICED = 3
_PIECE, _WANTED_PIECE, _WANTED_LAYER, _ITEM_STEP, _DEPTH = 10, 100, 250, 250, 3
_COVER = {Blocker.LOCK: 80, Blocker.CRATE: 80, Blocker.SPREADER: 150}
_LINE, _BOMB, _PRISM = 300, 400, 900
_FUSE, _FUSE_ON_LAST_MOVE = 600, 20_000


class Trial(NamedTuple):
    """One game. With the same seed and swaps, a `Match3` plays out alike."""

    seed: int
    swaps: tuple[Swap, ...]
    #: As the game ended, before any end bonus.
    engine: Engine
    #: By a fuse or on a dead board, rather than left off.
    is_lost: bool


def play(level: Level, seed: int, most_moves: int) -> Work[Trial]:
    engine, rng = Engine(level, Rng(seed)), Rng.for_purpose("surveyor", seed)
    engine.deal()
    played: list[Swap] = []
    while len(played) < most_moves and not (engine.goals_are_met or engine.is_burnt_out):
        engine.spread()
        if not (swaps := engine.board.swaps() or (engine.reshuffle() and engine.board.swaps())):
            break
        played.append(_choose(engine, swaps, rng))
        for _event in engine.turn(played[-1]):
            yield
    is_lost = not engine.goals_are_met and (engine.is_burnt_out or len(played) < most_moves)
    return Trial(seed, tuple(played), engine, is_lost)


def _choose(engine: Engine, swaps: tuple[Swap, ...], rng: Rng) -> Swap:
    if rng.below(2):
        return max(swaps, key=_Rater(engine).rate)
    noticed = rng.sample(swaps, min(_NOTICED, len(swaps)))
    return max(noticed, key=lambda swap: preview(engine.board, engine.spots_of(swap)).points)


class _Rater:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._board = engine, engine.board
        board, goals = engine.board, [goal for goal in engine.goals if goal.left]
        wanted = [BLOCKER_OF.get(goal.aim) for goal in goals]
        self._colours = [goal.colour for goal in goals if goal.aim is Aim.COLLECT]
        self._specials = board.specials()
        self._items = board.loose([Form.ITEM]) if any(g.aim is Aim.ITEMS for g in goals) else {}
        #: By spot, what a hit there does for the goals, whichever piece it takes.
        self._hit = [0] * len(board.pieces)
        for spot in board.jelly:
            self._hit[spot] = _WANTED_LAYER * (Blocker.JELLY in wanted)
        for spot, cover in board.covers.items():
            self._hit[spot] = _COVER[cover] + _WANTED_LAYER * (cover in wanted)

    def rate(self, swap: Swap) -> int:
        board, grid = self._board, self._board.grid
        source, target = swapped = self._engine.spots_of(swap)
        moved = {source: target, target: source}
        board.exchange(source, target)
        runs = board.runs()
        board.exchange(source, target)
        hit = {spot for run in runs for spot in run}
        rating = _DEPTH * grid.depth(target) + _special_made(runs, len(hit))
        if not hit or any(moved.get(spot, spot) in self._specials for spot in (*hit, *swapped)):
            hit = {grid.spot_of[cell] for cell in preview(board, swapped).cells_hit}
        elif board.covers:
            beside = (near for at in hit if at not in board.covers for near in grid.neighbours[at])
            hit |= {near for near in beside if near in board.covers and not board.pieces[near]}
        for spot in hit:
            rating += self._hit[spot]
            if spot not in board.covers and (piece := board.pieces[moved.get(spot, spot)]):
                rating += _PIECE + _WANTED_PIECE * (piece.colour in self._colours)
                if moves := board.fuses.get(piece.id):
                    rating += _FUSE + _FUSE_ON_LAST_MOVE // moves**2
        for start in self._items:
            end, distances = moved.get(start, start), exit_distances(grid, board.exits)
            steps = distances[start] - distances[end] + len(hit.intersection(grid.below(end)))
            rating += steps * _ITEM_STEP
        return rating


def _special_made(runs: list[range], matched: int) -> int:
    lengths = [len(run) for run in runs]
    if max(lengths, default=0) > 4:
        return _PRISM
    return _BOMB if matched < sum(lengths) else _LINE * lengths.count(4)
