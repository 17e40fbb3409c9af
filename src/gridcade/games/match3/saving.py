"""A game's changing state as plain data, and back with every value checked."""

from typing import Any

from gridcade.core.data import COUNT, Data, checked, require
from gridcade.core.rng import Rng
from gridcade.games.match3.board import Board
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.events import Blocker
from gridcade.games.match3.grid import Grid, Swap
from gridcade.games.match3.pieces import COLOURLESS, Colour, Form, Piece
from gridcade.games.match3.real_time import RunningEvent, RunningEvents

_LAYERS = range(1, 4)
_LONGEST_STEP_MS = 10_000


def save_engine(engine: Engine) -> Data:
    board = engine.board
    blockers = [[spot, Blocker.JELLY.value, layers] for spot, layers in board.jelly.items()]
    blockers += [[spot, cover.value, board.layers[spot]] for spot, cover in board.covers.items()]
    fuses = {
        "fuses": sorted(map(list, board.fuses.items())),
        "fuse_supply": [engine.fuses_waiting, engine.fuses_due],
    }
    return (fuses if engine.level.board.fuses else {}) | {
        # As text, because JavaScript's numbers cannot hold 64 bits.
        "rng": str(engine.rng.state),
        "pieces": [piece and _piece_data(piece) for piece in board.pieces],
        "last_id": board.last_id,
        "blockers": sorted(blockers),
        "goals": [[goal.needed, goal.done] for goal in engine.goals],
        "best_cascade": engine.best_cascade,
        "spreader_may_grow": engine.spreader_may_grow,
        "items": [engine.items_waiting, engine.items_due],
    }


def load_engine(engine: Engine, data: Data) -> None:
    engine.rng = Rng(int(require(data, "rng", str)))
    engine.board = _board(data, engine.board)
    engine.goals = tuple(
        goal._replace(needed=checked(needed, COUNT), done=checked(done, COUNT))
        for goal, (needed, done) in zip(engine.goals, data["goals"], strict=True)
    )
    engine.best_cascade = require(data, "best_cascade", COUNT)
    engine.spreader_may_grow = require(data, "spreader_may_grow", bool)
    engine.items_waiting, engine.items_due = _supply(data["items"], engine.items_waiting)
    fuse_supply = data.get("fuse_supply", [0, 0])
    engine.fuses_waiting, engine.fuses_due = _supply(fuse_supply, engine.fuses_waiting)


def save_running_events(running: RunningEvents, engine: Engine) -> list[Any]:
    return [
        [ends_ms, sorted(spots), cascade, list(engine.spots_of(swap)) if swap else None]
        for ends_ms, spots, cascade, swap in running.events
    ]


def load_running_events(data: list[Any], grid: Grid, now_ms: int) -> RunningEvents:
    checked(len(data), range(len(grid.spots) + 1))
    steps = [
        RunningEvent(
            now_ms + checked(ends_ms - now_ms, range(_LONGEST_STEP_MS)),
            frozenset(_spot(grid, spot) for spot in spots),
            checked(cascade, COUNT),
            Swap(*(grid.cell_at[_spot(grid, spot)] for spot in swap)) if swap else None,
        )
        for ends_ms, spots, cascade, swap in data
    ]
    return RunningEvents(sorted(steps, key=lambda step: step.ends_ms))


def _supply(data: list[Any], at_start: int) -> tuple[int, int]:
    waiting, due = data
    return checked(waiting, range(at_start + 1)), checked(due, range(waiting + 1))


def _piece_data(piece: Piece) -> list[Any]:
    return [piece.id, None if piece.colour is None else int(piece.colour), str(piece.form)]


def _board(data: Data, start: Board) -> Board:
    grid = start.grid
    board = Board(grid, start.exits, start.fuse_moves)
    board.last_id = require(data, "last_id", COUNT)
    for spot, entry in zip(range(len(grid.cell_at)), data["pieces"], strict=True):
        if entry is not None:
            board.put(_spot(grid, spot), _piece(entry, board.last_id))
    ids = [piece.id for piece in board.pieces if piece]
    if len(set(ids)) < len(ids):
        raise ValueError("two pieces share an id")
    for spot, name, layers in data["blockers"]:
        board.block(_spot(grid, spot), Blocker(name), checked(layers, _LAYERS))
    for spot, cover in board.covers.items():
        if (cover is Blocker.LOCK) != (board.pieces[spot] is not None) or spot in grid.rides:
            raise ValueError(f"the {cover} does not fit its cell")
    fuses = data.get("fuses", [])
    board.fuses = {checked(number, COUNT): checked(moves, COUNT) for number, moves in fuses}
    if board.fuses.keys() != {each.id for each in board.pieces if each and each.form is Form.FUSE}:
        raise ValueError("a fuse has no count, or a count no fuse")
    return board


def _piece(entry: list[Any], last_id: int) -> Piece:
    number, colour, form = entry
    if (colour is None) != (form in COLOURLESS):
        raise ValueError(f"a {Form(form)} piece with the wrong colour")
    colour = None if colour is None else Colour(colour)
    return Piece(checked(number, range(last_id + 1)), colour, Form(form))


def _spot(grid: Grid, value: object) -> int:
    spot = checked(value, COUNT)
    if spot not in grid.lane_of:
        raise ValueError("a spot is off the board")
    return spot
