"""Games with the untidiness of a person's play, for what has to fit in a link. A bot plays them."""

from random import Random

from gridcade.core.bots import decide
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games import load_kit
from gridcade.games.mines import Mines, Options, Tile
from gridcade.games.mines.actions import Button, Press, Release

#: For each way to click, its presses and releases.
_LEFT = ((Press, Button.LEFT), (Release, Button.LEFT))
_RIGHT = ((Press, Button.RIGHT), (Release, Button.RIGHT))
_BOTH = (_RIGHT[0], _LEFT[0], _LEFT[1], _RIGHT[1])


def mouse_game(seed, preset="expert", wasted_share=0.25, pace_ms=500, chords_with_both=False):
    """Flags every mine, chords where it can, wastes clicks, and now and then jumps elsewhere."""
    chance, game = Random(seed), Mines(Options(preset=preset), seed)
    grid, chord = game.grid, _BOTH if chords_with_both else _LEFT

    def click(cell, buttons):
        game.advance(round(pace_ms * chance.lognormvariate(0, 0.9)))
        for kind, button in buttons:
            if not game.is_over:
                game.apply(kind(button, cell))
                game.advance(chance.randint(30, 130))

    def around(cell):
        return [grid.cells[index] for index in grid.neighbours(grid.index(cell))]

    click(at := chance.choice(grid.cells), _LEFT)
    mines = set(game.board.mine_cells)
    while not game.is_over:
        at = chance.choice(grid.cells) if chance.random() < 0.06 else at
        covered = [cell for cell in grid.cells if game.tile(cell) is Tile.COVERED]
        covered.sort(key=lambda c: abs(c.x - at.x) + abs(c.y - at.y) + 2 * chance.random())
        at = next((c for c in covered if any(game.tile(n).is_open for n in around(c))), covered[0])
        numbers = [cell for cell in around(at) if game.tile(cell).is_open]
        ready = [n for n in numbers if all(game.tile(c) is Tile.FLAG for c in mines & {*around(n)})]
        if numbers and chance.random() < wasted_share:
            click(chance.choice(numbers), chord)
        elif at in mines:
            click(at, _RIGHT)
        elif ready and chance.random() < 0.7:
            click(chance.choice(ready), chord)
        else:
            click(at, _LEFT)
    return game


def uneven_game(game_id, seed, bot=None, limit_ms=600_000, **options):
    """A bot's moves at uneven times. It does not repeat an order that still stands."""
    kit, chance, last = load_kit(game_id), Random(seed), None
    game = kit.game_type(kit.game_type.options_type(**options), seed)
    player = kit.make_bot(Rng(seed), bot)
    while not game.is_over and game.time_ms < limit_ms:
        action = finish(decide(player, game.observe()))
        if action is not None and (action != last or not game.is_real_time):
            game.apply(last := action)
        game.advance(round(game.bot_move_ms * chance.uniform(0.3, 1.2)))
    game.stop()
    return game
