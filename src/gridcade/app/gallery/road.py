"""Exhibits of Match-3's road: the map, its ceremonies, boosters, and the Dailies."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.app.gallery.staging import Exhibit, settled
from gridcade.app.screens.menus.map_screen import MapScreen
from gridcade.core.recording import Outcome
from gridcade.games.match3 import BoosterKind, Match3, Options
from gridcade.player.result import Result
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.lands.land import LANDS
from gridcade.scenes.match3.lands.world_map import CELEBRATED
from gridcade.scenes.match3.scene import Match3Scene
from gridcade.ui.events import Key

_GAME = "match3"
_STEP_MS = 100
_CEREMONY_STEPS = 26


def road_exhibits() -> dict[str, Exhibit]:
    shows: dict[str, Callable[[App], object]] = {
        f"map-{land.id}": partial(_show_map, passed=ROAD.levels_of(stretch)[5])
        for stretch, land in enumerate(LANDS[1:-1], 1)
    }
    shows |= {
        "map": partial(_show_map, passed=13),
        "map-endless": _show_end_of_road,
        "chest": partial(_show_ceremony, passed=ROAD.stretch_length, after=0),
        "arrival": partial(_show_ceremony, passed=ROAD.stretch_length, after=1),
        "finale": partial(_show_ceremony, passed=ROAD.designed_levels, after=0),
        "boosters": _show_hammer,
        "more-moves": _show_third_loss,
        "dailies": _show_dailies,
    }
    return {f"{_GAME}-{name}": settled(show, _STEP_MS) for name, show in shows.items()}


def _note(app: App, preset: str, figures: dict[str, int], daily: str = "") -> None:
    app.player.records(_GAME).add_practice(
        Result.of_progress(app.player.clock.new_id(), _GAME, ROAD.mode, preset, figures, daily)
    )


def _travel(app: App, passed: int) -> None:
    """The player has won the last few levels up to `passed`, but for one that was skipped."""
    for level in range(max(1, passed - 11), passed + 1):
        how = {"skipped": 1} if level == passed - 2 else {"stars": 3 - level * level % 3}
        _note(app, f"level-{level}", {"level": level} | how)


def _show_map(app: App, passed: int) -> None:
    _travel(app, passed)
    app.settings.remember(CELEBRATED, {"chests": passed // ROAD.stretch_length})
    app.go(routes.Setup(_GAME, ROAD.mode))


def _show_end_of_road(app: App) -> None:
    _show_map(app, 3)
    app.top.handle(Key(0, "End", True))


def _show_ceremony(app: App, passed: int, after: int) -> None:
    _travel(app, passed)
    app.settings.remember(CELEBRATED, {"chests": passed // ROAD.stretch_length - 1})
    app.go(routes.Setup(_GAME, ROAD.mode))
    screen = app.top
    assert isinstance(screen, MapScreen)
    for left in range(after, -1, -1):
        for _step in range(_CEREMONY_STEPS):
            screen.update(_STEP_MS)
        if left:
            screen.map.end_celebration()


def _show_hammer(app: App) -> None:
    _travel(app, 21)
    scene = app.navigator.show_round(app.player.deal(Match3(Options(level=22), 1))).scene
    assert isinstance(scene, Match3Scene)
    scene.boosters.pick_up(BoosterKind.HAMMER)


def _show_third_loss(app: App) -> None:
    _travel(app, 19)
    game = Match3(Options(level=20), 1)
    while not game.is_over:
        game.apply(game.legal_actions()[0])
    assert game.outcome is Outcome.LOST
    for _earlier in range(2):
        app.player.deal(game.copy())
    app.navigator.show_round(app.player.deal(game))


def _show_dailies(app: App) -> None:
    today = app.player.clock.today()
    for days_ago in (1, 2, 3, 4, 7, 8, 12, 13, 14, 19):
        _note(app, "daily", {}, (today - timedelta(days_ago)).isoformat())
    app.go(routes.Records(_GAME))
