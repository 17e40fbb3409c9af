"""Small boards for tests, written as rows split by `/`, with cells named as in chess: a1, c2."""

from gridcade.core.rng import Rng
from gridcade.games.match3 import Blocker, Cell, Colour, Form, Match3, Options, Swap
from gridcade.games.match3.engine import Engine
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.grid_text import read_grid
from gridcade.games.match3.level import Level

_BYSTANDERS = "POW"
_SYMBOLS = {"#": "1", "_": "."}


def cell(name):
    return Cell(ord(name[0]) - ord("a"), int(name[1:]) - 1)


def cells(names):
    return {cell(name) for name in names.split()}


def swap(text):
    return Swap(*map(cell, text.split(">")))


def engine_for(text, gravity=Gravity.DOWN, **extras):
    """`.` is a piece that matches nothing, `#` a crate, `_` a gap. `c2="j"` adds symbols to c2."""
    rows = text.split("/")
    drawn = [
        [
            _BYSTANDERS[(x + y) % 3] if mark == "." else _SYMBOLS.get(mark, mark)
            for x, mark in enumerate(row)
        ]
        for y, row in enumerate(rows)
    ]
    for name, symbols in extras.items():
        x, y = cell(name)
        drawn[y][x] = symbols if rows[y][x] == "#" else drawn[y][x] + symbols
    engine = Engine(Level(read_grid(drawn, [0] * len(rows), gravity), kinds=7), Rng(0))
    for at, spot in engine.board.grid.spot_of.items():
        if rows[at.y][at.x] == "_":
            engine.board.put(spot, None)
    return engine


def first_step(text, move, **extras):
    engine = engine_for(text, **extras)
    engine.swap(swap(move))
    return engine.clear(1, swap(move))


def picture(engine, last_old_id):
    """The board in the notation of `engine_for`, with `n` for a new piece."""
    view = engine.board.view()

    def mark(at):
        if piece := view.pieces.get(at):
            if piece.id > last_old_id:
                return "n"
            return "I" if piece.form is Form.ITEM else Colour(piece.colour).name[0]
        return "#" if at in view.blockers[Blocker.CRATE] else "_" if at in view.cells else "x"

    rows = ("".join(mark(Cell(x, y)) for x in range(view.width)) for y in range(view.height))
    return "/".join(rows)


def level_text(grid, goals="score = 999999", head="moves = 10"):
    rows = grid.replace("/", "\n")
    return f'{head}\ngrid = """\n{rows}\n"""\n[goals]\n{goals}\n'


def game_on(grid, goals="score = 999999", head="moves = 10", seed=0):
    """A game on a level whose grid, in the symbols of a level file, is `grid`."""
    return Match3(Options(level_text=level_text(grid, goals, head)), seed)


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]
