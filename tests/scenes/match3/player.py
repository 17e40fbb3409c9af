"""Plays Match-3 through input events."""

from gridcade.app import routes
from gridcade.games.match3 import Cell, Match3, Options, Swap, hint
from tests.driver import Driver

ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


def level_text(drawing, goals="score = 900000", limit="moves = 20", kinds=6):
    grid = "\n".join(row.strip() for row in drawing.split("/"))
    return f'kinds = {kinds}\n{limit}\ngrid = """\n{grid}\n"""\n[goals]\n{goals}\n'


class Player(Driver):
    def start(self, seed=1, **options):
        self.app.go(routes.PlayGame(Match3(Options(**options), seed)))
        self.step()
        if self.screen == "help":
            self.press("got-it")
        return self

    @property
    def display(self):
        return self.scene.animator.display

    @property
    def stats(self):
        return {stat.label: stat for stat in self.scene.stats()}

    def middle(self, cell):
        return self.scene.locate(cell.x + 0.5, cell.y + 0.5)

    def tap(self, *cells):
        for cell in cells:
            self.click(*self.middle(cell))

    def tap_both(self, swap):
        self.tap(*swap)

    def swipe(self, swap):
        self.drag(*map(self.middle, swap), steps=2)

    def steer_to(self, cell):
        if self.scene.gestures.cursor is None:
            self.key("ArrowUp")
        x, y = self.scene.gestures.cursor
        self.key(*["ArrowRight"] * (cell.x - x), *["ArrowLeft"] * (x - cell.x))
        self.key(*["ArrowDown"] * (cell.y - y), *["ArrowUp"] * (y - cell.y))

    def type_swap(self, swap):
        self.steer_to(swap.source)
        self.key("Space", arrow_of(swap))

    def type_shifted(self, swap):
        self.steer_to(swap.source)
        self.key(arrow_of(swap), shift=True)

    def best_swap(self):
        return hint(self.game.observe()).swap

    def futile_swap(self):
        board = self.game.board
        swaps = (Swap(cell, Cell(cell.x + 1, cell.y)) for cell in sorted(board.pieces))
        return next(
            swap
            for swap in swaps
            if all(map(self.game.can_move, swap)) and not self.game.is_legal(swap)
        )

    def settle(self, step_ms=100):
        self.wait_until(lambda: not self.scene.is_busy, step_ms=step_ms)

    def play_out(self, gesture=swipe, choose=best_swap):
        while not self.game.is_over:
            moves = self.game.action_count
            gesture(self, choose(self))
            assert self.game.action_count > moves or self.game.is_over
            self.settle(400)
        self.wait_until(lambda: self.screen == "result")


def arrow_of(swap):
    return ARROWS[swap.target.x - swap.source.x, swap.target.y - swap.source.y]


def assert_shows(scene):
    """The scene has come to rest on exactly what the game holds."""
    game, display, figures = scene.game, scene.animator.display, scene.animator.figures
    assert display.board == game.board
    assert display.blockers == game.board.blockers
    assert (figures.score.target, figures.goals) == (game.score, game.goals)
    assert figures.moves == game.moves_made
