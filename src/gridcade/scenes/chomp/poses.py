"""Positions of play, for screenshots, layout tests and benchmarks."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.games.chomp import Chomp, Options, Phase
from gridcade.games.chomp.kit import KIT
from gridcade.scenes.chomp.info import DIRECTION_PAD
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.chomp.turn_scene import TurnScene
from gridcade.scenes.presenter import Pose
from gridcade.ui.events import Key

_UNTIL_THE_END = 10_000
_RESULT_MS = 900
_JOIN_MS = 700
_RUSH = Options(mode="rush")
_DUEL = Options(mode="duel")
_TURNS = Options(mode="turns")


def poses() -> Mapping[str, Pose]:
    return {
        "chomp": Pose(Options(), 3, 321),
        "chomp-classic": Pose(Options(mode="classic", maze="orchard"), 1, 170),
        "chomp-ready": Pose(Options(maze="random", level=2), 1, wait_ms=600),
        "chomp-coach": Pose(Options(level=4), 1, 240, stage=_show_coach),
        "chomp-hint": Pose(Options(level=2), 1, 100, stage=_show_hint),
        "chomp-busiest": Pose(Options(level=6), 1, 150, stage=_show_everything),
        "chomp-pad": Pose(Options(level=3), 1, 100, stage=_show_pad),
        "chomp-caught": Pose(Options(), 1, stage=_run_until(Phase.DYING, "random")),
        "chomp-cleared": Pose(Options(mode="classic"), 1, stage=_run_until(Phase.LEVEL_CLEAR)),
        "chomp-join": Pose(Options(players=2), 1, stage=_join_first, wait_ms=300),
        "chomp-together": Pose(Options(players=2), 2, 260, stage=_join_both, wait_ms=_JOIN_MS),
        "chomp-won": Pose(Options(mode="classic", levels=1), 1, _UNTIL_THE_END, wait_ms=_RESULT_MS),
        "chomp-lost": Pose(Options(), 1, _UNTIL_THE_END, "random", wait_ms=_RESULT_MS),
        "chomp-rush": Pose(_RUSH, 1, 1100),
        "chomp-rush-redraw": Pose(_RUSH, 1, stage=_run_up_to_fruit, wait_ms=230),
        "chomp-rush-result": Pose(_RUSH, 1, _UNTIL_THE_END, "random", wait_ms=_RESULT_MS),
        "chomp-duel": Pose(_DUEL, 1, 200),
        "chomp-duel-join": Pose(replace(_DUEL, players=2), 1),
        "chomp-duel-change": Pose(
            _DUEL, 1, stage=_run_until(Phase.TURN_OVER, "random"), wait_ms=2000
        ),
        "chomp-duel-result": Pose(
            replace(_DUEL, players=2), 1, _UNTIL_THE_END, "random", wait_ms=_RESULT_MS
        ),
        "chomp-turns": Pose(_TURNS, 1, stage=TurnScene.ask_for_hint),
        "chomp-turns-search": Pose(_TURNS, 1, 25),
        "chomp-turns-lost": Pose(_TURNS, 1, _UNTIL_THE_END, "random", wait_ms=1200),
    }


def _show_coach(scene: ChompScene[Chomp]) -> None:
    scene.coach.toggle_overlay()


def _show_hint(scene: ChompScene[Chomp]) -> None:
    scene.coach.toggle_hint()


def _show_everything(scene: ChompScene[Chomp]) -> None:
    _show_coach(scene)
    _show_hint(scene)


def _show_pad(scene: ChompScene[Chomp]) -> None:
    scene.context.settings[DIRECTION_PAD] = "right"


def _join_first(scene: ChompScene[Chomp]) -> None:
    scene.handle(Key(0, "PadA", is_down=True, pad=0))


def _join_both(scene: ChompScene[Chomp]) -> None:
    _join_first(scene)
    scene.handle(Key(0, "PadA", is_down=True, pad=1))


def _run_up_to_fruit(scene: ChompScene[Chomp]) -> None:
    game, bot = scene.game, KIT.make_bot(Rng.for_purpose("pose"), None)
    while not game.is_over and game.player.tile.step(game.player.direction) not in game.fruits:
        take_turn(game, bot)
    scene.reset()


def _run_until(phase: Phase, bot_name: str | None = None) -> Callable[[ChompScene[Chomp]], None]:
    def stage(scene: ChompScene[Chomp]) -> None:
        bot, events = KIT.make_bot(Rng.for_purpose("pose"), bot_name), []
        while scene.game.phase is not phase and not scene.game.is_over:
            events = take_turn(scene.game, bot)
        scene.reset()
        scene.show(events)

    return stage
