"""What exhibits are made of: games that a bot has played to a pose, and ways to a screen."""

from collections.abc import Callable, Mapping
from functools import cache

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.app.board.round_runner import RoundRunner
from gridcade.core.bots import take_turn
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.rng import Rng
from gridcade.games import load_kit
from gridcade.player.player import new_game
from gridcade.scenes import load_presenter
from gridcade.scenes.presenter import Pose

#: Opens a screen, and returns how many milliseconds should pass before it is looked at.
Exhibit = Callable[[App], int]

SETTLE_MS = 400


def settled(show: Callable[[App], object], wait_ms: int = SETTLE_MS) -> Exhibit:
    def exhibit(app: App) -> int:
        show(app)
        return wait_ms

    return exhibit


def reached_by(route: routes.Route) -> Exhibit:
    return settled(lambda app: app.go(route))


def over_round(game_id: str, route_for: Callable[[AnyGame], routes.Route]) -> Exhibit:
    return settled(lambda app: app.go(route_for(enter(app, game_id).game)))


def enter(app: App, game_id: str, pose: Pose | None = None) -> RoundRunner:
    """Go straight to a posed round, with no card or notice in the way."""
    return app.navigator.show_round(app.player.deal(posed_game(game_id, pose)))


def poses_of(game_id: str) -> Mapping[str, Pose]:
    return load_presenter(game_id).poses() or {
        game_id: Pose(load_kit(game_id).game_type.options_type(), seed=1, bot_turns=3)
    }


def posed_game(game_id: str, pose: Pose | None = None) -> AnyGame:
    pose = pose or poses_of(game_id)[game_id]
    return _played(game_id, pose.options, pose.seed, pose.bot_turns, pose.bot).copy()


@cache
def _played(game_id: str, options: GameOptions, seed: int, turns: int, bot: str | None) -> AnyGame:
    game = new_game(game_id, options, seed)
    let_bot_play(game, turns, bot)
    return game


def let_bot_play(game: AnyGame, turns: int, bot_name: str | None = None) -> None:
    bot = load_kit(game.id).make_bot(Rng.for_purpose("pose"), bot_name)
    for _turn in range(turns):
        if game.is_over:
            break
        take_turn(game, bot)
