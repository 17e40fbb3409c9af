"""Small boards, played games, and a solver too simple to be wrong."""

from fractions import Fraction
from itertools import combinations

import ms_toollib

from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.games.mines import (
    Button,
    CancelButtons,
    Cell,
    Chord,
    Mark,
    Mines,
    Observation,
    Open,
    Options,
    Press,
    Release,
    SetQuestionMarks,
    Tile,
)
from gridcade.games.mines.bots import SolverBot


def game_on(rows, **options):
    """A game on a board written as rows with spaces between them."""
    return Mines(Options("classic", board=rows.replace(" ", "\n"), **options))


def position(rows, mines):
    return Observation.from_text(rows.replace(" ", "\n"), mines)


def shown(game):
    return str(game.observe()).replace("\n", " ")


def play_with_bot(game, turns=10_000):
    bot = SolverBot()
    while not game.is_over and game.action_count < turns:
        take_turn(game, bot)
    return game


def small_position(seed):
    """A game on up to 5x4 cells with some safe cells open."""
    rng = Rng(seed)
    size = {"width": 3 + rng.below(3), "height": 3 + rng.below(2), "mines": 2 + rng.below(4)}
    game = Mines(Options("classic", **size), seed)
    for _ in range(2 + rng.below(5)):
        action = rng.choice(game.legal_actions())
        twin = game.copy()
        twin.apply(action)
        game = game if twin.is_over else twin
    return game


def lattice_position(side):
    """A board, and every other number of its every other row: all linked, and hard to count."""
    game = Mines(Options("classic", width=side, height=side, mines=side * side * 3 // 10))
    game.apply(Open(Cell(1, 1)))
    numbers = zip(game.grid.cells, game.board.numbers, strict=True)
    tiles = bytes(number if x % 2 and y % 2 else Tile.COVERED for (x, y), number in numbers)
    return game.board, Observation(side, side, game.mine_count, tiles)


def all_layouts(observation):
    numbers = [cell for cell in observation.cells if observation.tile(cell).is_open]
    covered = [cell for cell in observation.cells if cell not in numbers]
    clues = [(set(observation.neighbours(cell)), observation.tile(cell)) for cell in numbers]
    layouts = map(set, combinations(covered, observation.mines))
    return [mines for mines in layouts if all(len(near & mines) == n for near, n in clues)]


def brute_force_odds(observation):
    layouts = all_layouts(observation)
    return {
        cell: Fraction(sum(cell in mines for mines in layouts), len(layouts))
        for cell in observation.cells
        if not observation.tile(cell).is_open
    }


def ms_toollib_odds(observation):
    tiles, width = [tile if tile < 9 else 10 for tile in observation.tiles], observation.width
    view = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    rows, _ = ms_toollib.cal_probability_onboard(view, observation.mines)
    return {cell: rows[cell.y][cell.x] for cell in observation.cells if view[cell.y][cell.x] == 10}


def fumble(seed, *, preflags=False, turns=150):
    """A game played with every kind of action, mostly on safe cells and often to no effect."""
    rng = Rng(seed)
    options = Options("classic", "beginner", question_marks=not seed % 3, click_chords=seed % 2 > 0)
    game = Mines(options, seed)
    if not preflags:
        game.apply(Open(Cell(4, 4)))
    for _ in range(turns):
        game.advance(rng.below(400))
        for action in _gesture(game, rng, mouse_only=seed % 5 < 2):
            if game.is_legal(action):
                game.apply(action)
                game.advance(rng.below(60))
    game.stop()
    return game


def _gesture(game, rng, mouse_only):
    cell = rng.choice(game.grid.cells) if rng.below(20) else None
    is_mine = game.board is not None and cell in game.board.mine_cells
    left, right, middle = ([Press(b, cell), Release(b, cell)] for b in list(Button)[:3])
    both = [right[0], left[0], left[1], right[1]]
    gestures = [right] if is_mine else [left, left, middle, both, [left[0], *right, left[1]], right]
    if not mouse_only:
        clicks = [Mark(cell)] if is_mine else [Open(cell), Chord(cell)]
        paused = [left[0], CancelButtons(), left[1]]
        gestures += [clicks, clicks, paused, [SetQuestionMarks(rng.below(2) == 0)]]
    return rng.choice(gestures)
