"""Players who have come some way along the campaign's road."""

from functools import cache

from gridcade.app import routes
from gridcade.games.match3 import Match3, Options, hint
from gridcade.player.journey import Journey
from gridcade.player.store import MemoryStore
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.lands.world_map import CELEBRATED
from tests.sample_games import records_of, result
from tests.scenes.match3.player import Player

PHONE = (360, 640)


def traveller(passed, size=(1280, 800), stars=2, store=None):
    """Has won every level up to `passed`, and has seen their chests opened."""
    store = store or MemoryStore()
    records = records_of(store, "match3")
    for level in range(max(1, passed - 29), passed + 1):
        figures = {"level": level, "stars": stars}
        records.add_practice(
            result(mode="campaign", preset=f"level-{level}", figures=figures, is_practice=True)
        )
    player = Player(size, touch=size[0] < 1000, store=store)
    player.app.settings.is_first_time("match3")
    player.app.settings.remember(CELEBRATED, {"chests": passed // ROAD.stretch_length})
    return player


def on_map(passed, size=(1280, 800)):
    return traveller(passed, size).go(routes.Setup("match3", "campaign"))


def journey_of(player):
    owner = player.player
    return Journey(ROAD, owner.store, owner.records("match3"), owner.clock)


def stock(player):
    journey = journey_of(player)
    return [journey.stock(kind) for kind in ROAD.chest]


def enter(player, game, **how):
    player.app.navigator.show_round(player.player.deal(game, **how))
    player.step(400)
    return player


def finish(player, level, *, wins, **how):
    """Play the last move of a game of `level` that ends this way, and wait for its card."""
    game, last = _before_the_end(level, wins)
    enter(player, game.copy(), **how).swipe(last)
    player.wait_until(lambda: player.screen == "result", step_ms=400)
    return player


@cache
def _before_the_end(level, wins):
    for seed in range(50):
        game = Match3(Options(level=level), seed)
        while not game.is_over:
            before = game.copy()
            game.apply(last := hint(game.observe()).swap if wins else game.legal_actions()[0])
        if game.won == wins:
            return before, last
    raise AssertionError(f"no such game of level {level}")
