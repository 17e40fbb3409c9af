"""Every screen by name, set up as a player might find it: for screenshots and layout tests."""

from dataclasses import replace
from functools import partial

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.app.choices import Choices
from gridcade.app.gallery.extras import editor_exhibits, review_exhibits, school_exhibits
from gridcade.app.gallery.road import road_exhibits
from gridcade.app.gallery.sharing import challenge_exhibits, sharing_exhibits
from gridcade.app.gallery.staging import (
    SETTLE_MS,
    Exhibit,
    enter,
    over_round,
    posed_game,
    poses_of,
    reached_by,
    settled,
)
from gridcade.app.screens.menus.settings import TABS
from gridcade.games import game_ids
from gridcade.player.daily import daily_game
from gridcade.player.player import new_game
from gridcade.scenes import load_info
from gridcade.scenes.presenter import Pose

_SAMPLE_GAMES = 12
_SAMPLE_TURNS = 3000
_POSITION = b"0001#####\n0002#####\n1112#####\n##2######\n" + b"#########\n" * 5


def exhibits() -> dict[str, Exhibit]:
    first = game_ids()[0]
    found: dict[str, Exhibit] = {
        "home": lambda app: SETTLE_MS,
        "home-returning": settled(_show_returning_home),
        "open": reached_by(routes.EnterCode()),
        "records-empty": reached_by(routes.Records()),
        "records": settled(partial(_show_records, first)),
        "records-mines": settled(partial(_show_records, "mines")),
        "high-scores": settled(_show_high_scores),
        "records-clear": reached_by(routes.AskClearRecords(first)),
    }
    for tab in TABS:
        name = "settings" if tab == "general" else f"settings-{tab}"
        found[name] = reached_by(routes.Settings(tab))
    for game_id in game_ids():
        found |= _exhibits_of(game_id)
    found |= road_exhibits()
    return found | {
        "mines-analysis": reached_by(routes.OpenFile("position.txt", _POSITION)),
        "notice": settled(_show_notice),
        **sharing_exhibits(first),
        "autoplay-question": over_round(first, lambda _game: routes.AskAutoplay()),
        "unfinished": settled(_show_unfinished),
        "moved-away": settled(_show_moved_away),
    }


def _exhibits_of(game_id: str) -> dict[str, Exhibit]:
    found: dict[str, Exhibit] = {
        name: partial(_show_pose, game_id, pose) for name, pose in poses_of(game_id).items()
    }
    for mode in load_info(game_id).modes:
        found[f"{game_id}-setup-{mode}"] = reached_by(routes.Setup(game_id, mode))
    return found | {
        f"{game_id}-help": over_round(
            game_id, lambda game: routes.HowToPlay(game.id, game.options)
        ),
        f"{game_id}-pause": over_round(game_id, lambda _game: routes.Pause()),
        **challenge_exhibits(game_id),
        f"{game_id}-demo": settled(partial(_show_demo, game_id)),
        f"{game_id}-replay": settled(partial(_show_replay, game_id)),
        **review_exhibits(game_id),
        **school_exhibits(game_id),
        **editor_exhibits(game_id),
    }


def _show_pose(game_id: str, pose: Pose, app: App) -> int:
    scene = enter(app, game_id, pose).scene
    if pose.stage:
        pose.stage(scene)
    return pose.wait_ms


def _show_notice(app: App) -> None:
    """A new round has replaced an unfinished one."""
    game = app.player.deal(posed_game(game_ids()[0])).game
    app.go(routes.PlayGame(new_game(game.id, game.options, game.seed + 1)))


def _show_unfinished(app: App) -> None:
    game_id = game_ids()[0]
    for pose in list(poses_of(game_id).values())[:3]:
        app.player.deal(posed_game(game_id, pose))
    app.player.deal_daily(game_id)
    enter(app, game_id)
    app.go(routes.OtherRounds())


def _show_moved_away(app: App) -> None:
    game_id = enter(app, game_ids()[0]).game.id
    if saved := app.player.to_continue(game_id):
        app.player.resume(saved)


def _show_demo(game_id: str, app: App) -> None:
    options = Choices(game_id, app.player, app.ui).suggest()
    app.go(routes.Demo(new_game(game_id, options, seed=1)))


def _show_returning_home(app: App) -> None:
    """Each game has a finished daily game, a best, and a round to continue."""
    player = app.player
    for game_id in game_ids():
        daily = daily_game(game_id, player.clock.today())
        finished = posed_game(
            game_id, replace(poses_of(game_id)[game_id], bot_turns=_SAMPLE_TURNS // 10)
        )
        for game in (daily, finished):
            game.stop()
            player.deal(game)
        player.deal(posed_game(game_id))
    app.go(routes.Home())


def _show_replay(game_id: str, app: App) -> None:
    recording = posed_game(game_id).record()
    app.go(routes.Replay(recording, start_ms=recording.duration_ms * 2 // 3))


def _show_records(game_id: str, app: App) -> None:
    """The records of a few games that a bot plays on the spot."""
    options = Choices(game_id, app.player, app.ui).suggest()
    for seed in range(_SAMPLE_GAMES):
        app.player.deal(posed_game(game_id, Pose(options, seed, _SAMPLE_TURNS)))
    app.go(routes.Records(game_id))


def _show_high_scores(app: App) -> None:
    """Of a few games that a bot loses on the spot."""
    options = Choices("chomp", app.player, app.ui).suggest()
    records = app.player.records("chomp")
    for seed, name in enumerate(("Ada", "小明", "Grace", "", "Ada", "阿花", "Linus")):
        played = app.player.deal(posed_game("chomp", Pose(options, seed, _SAMPLE_TURNS, "random")))
        result_id = played.ending.result.id if played.ending else ""
        records.rename(result_id, name)
    app.go(routes.HighScores("chomp", options.mode, options.preset_key, result_id))
