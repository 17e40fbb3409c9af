"""Every screen by name, set up as a player might find it: for screenshots and layout tests."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gridcade.app import launch
from gridcade.app.menus.records import RecordsScreen
from gridcade.app.menus.settings import TABS, SettingsScreen
from gridcade.app.play.demo_screen import DemoScreen
from gridcade.app.play.keeper import Keeper
from gridcade.app.play.play_screen import PlayScreen
from gridcade.app.play.replay_screen import ReplayScreen
from gridcade.app.shell import Shell
from gridcade.app.storage.rounds import RoundState
from gridcade.core.bots import take_turn
from gridcade.core.game import AnyGame
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games import GAME_IDS, load_kit
from gridcade.scenes import load_cover, load_presenter
from gridcade.scenes.presenter import Pose

#: Opens a screen, and returns how many milliseconds should pass before it is looked at.
Exhibit = Callable[[Shell], int]

_SETTLE_MS = 400
_SAMPLE_GAMES = 12
_SAMPLE_TURNS = 3000


def exhibits() -> dict[str, Exhibit]:
    found: dict[str, Exhibit] = {
        "home": lambda shell: _SETTLE_MS,
        "home-returning": _settled(_show_returning_home),
        "open": _settled(lambda shell: shell.go.open()),
        "records-empty": _settled(lambda shell: shell.go.records()),
        "records": _settled(_show_records),
    }
    for tab in TABS:
        name = "settings" if tab == "general" else f"settings-{tab}"
        found[name] = _settled(partial(_show_settings, tab))
    for game_id in GAME_IDS:
        found |= _exhibits_of(game_id)
    found["notice"] = _settled(_show_notice)
    found["share"] = _settled(_show_share)
    return found


def _exhibits_of(game_id: str) -> dict[str, Exhibit]:
    poses = load_presenter(game_id).poses()
    found: dict[str, Exhibit] = {
        name: partial(_show_pose, game_id, pose) for name, pose in poses.items()
    }
    for mode in load_cover(game_id).modes:
        found[f"{game_id}-setup-{mode}"] = _settled(partial(_show_setup, game_id, mode))
    return found | {
        f"{game_id}-help": _settled(lambda shell: enter(shell, game_id).explain()),
        f"{game_id}-pause": _settled(lambda shell: enter(shell, game_id).pause()),
        f"{game_id}-demo": _settled(partial(_show_demo, game_id)),
        f"{game_id}-replay": _settled(partial(_show_replay, game_id)),
    }


def _settled(show: Callable[[Shell], None]) -> Exhibit:
    def exhibit(shell: Shell) -> int:
        show(shell)
        return _SETTLE_MS

    return exhibit


def _usual_pose(game_id: str) -> Pose:
    return load_presenter(game_id).poses()[game_id]


def _posed_game(game_id: str, pose: Pose) -> AnyGame:
    kit = load_kit(game_id)
    game = kit.game_type(pose.options, pose.seed)
    bot = kit.make_bot(Rng.for_purpose("pose"), pose.bot)
    for _turn in range(pose.bot_turns):
        if game.is_over:
            break
        take_turn(game, bot)
    return game


def enter(shell: Shell, game_id: str, pose: Pose | None = None) -> PlayScreen:
    pose = pose or _usual_pose(game_id)
    screen = PlayScreen(shell, RoundState(_posed_game(game_id, pose)))
    shell.push(screen)
    return screen


def _show_pose(game_id: str, pose: Pose, shell: Shell) -> int:
    screen = enter(shell, game_id, pose)
    if pose.stage:
        pose.stage(screen.scene)
    return pose.wait_ms


def _show_setup(game_id: str, mode: str, shell: Shell) -> None:
    shell.go.modes(game_id, mode)


def _show_settings(tab: str, shell: Shell) -> None:
    shell.push(SettingsScreen(shell, tab))


def _show_share(shell: Shell) -> None:
    shell.go.share(enter(shell, GAME_IDS[0]).round.game)


def _show_notice(shell: Shell) -> None:
    """A new round has replaced an unfinished one."""
    game = _posed_game(GAME_IDS[0], _usual_pose(GAME_IDS[0]))
    shell.rounds(game.id).save(RoundState(game))
    shell.go.new_round(game.id, game.options, game.seed + 1)


def _show_demo(game_id: str, shell: Shell) -> None:
    options = launch.suggested_options(shell, game_id)
    shell.push(DemoScreen(shell, launch.new_game(game_id, options, seed=1)))


def _show_returning_home(shell: Shell) -> None:
    """Each game has a finished daily challenge, and a round to continue."""
    for game_id in GAME_IDS:
        pose = _usual_pose(game_id)
        finished = _posed_game(game_id, replace(pose, bot_turns=_SAMPLE_TURNS // 10))
        finished.stop()
        Keeper(shell, RoundState(finished, daily=shell.today().isoformat())).save()
        shell.rounds(game_id).save(RoundState(_posed_game(game_id, pose)))
    shell.go_home()


def _show_replay(game_id: str, shell: Shell) -> None:
    recording = _posed_game(game_id, _usual_pose(game_id)).record()
    screen = ReplayScreen(shell, recording)
    finish(screen.timeline.index())
    screen.seek(recording.duration_ms * 2 // 3)
    shell.push(screen)


def _show_records(shell: Shell) -> None:
    """The records of a few games that a bot plays on the spot."""
    game_id = GAME_IDS[0]
    options = launch.suggested_options(shell, game_id)
    for seed in range(_SAMPLE_GAMES):
        game = _posed_game(game_id, Pose(options, seed, _SAMPLE_TURNS))
        Keeper(shell, RoundState(game)).save()
    shell.push(RecordsScreen(shell, game_id))
