"""Moments of play, for screenshots, layout tests and benchmarks."""

from collections.abc import Callable, Mapping

from gridcade.games.mines import Cell, Open, Options, Tile, finish, hint
from gridcade.games.mines.options import CLASSIC, OPENING
from gridcade.scenes.mines.scene import MinesScene
from gridcade.scenes.presenter import Pose

_PAUSE_MS = 700
_RESULT_MS = 3200


def poses() -> Mapping[str, Pose]:
    intermediate, beginner = Options(preset="intermediate"), Options()
    largest = Options(OPENING, width=64, height=32, mines=120)
    return {
        "mines": Pose(intermediate, 7, bot_turns=12, stage=_after(44)),
        "mines-classic": Pose(Options(CLASSIC), 4, stage=_after(10)),
        "mines-opening": Pose(Options(OPENING, "expert"), 5, stage=_after(110)),
        "mines-start": Pose(Options(preset="intermediate", start_x=5, start_y=6), 7),
        "mines-hint": Pose(beginner, 4, stage=_after(8, _ask_for_hint), wait_ms=700),
        "mines-odds": Pose(intermediate, 7, stage=_after(40, _show_odds), wait_ms=300),
        "mines-won": Pose(beginner, 4, stage=_after(200), wait_ms=_RESULT_MS),
        "mines-exploding": Pose(intermediate, 7, stage=_after(40, _hit_a_mine)),
        "mines-lost": Pose(intermediate, 7, stage=_after(40, _hit_a_mine), wait_ms=_RESULT_MS),
        "mines-busiest": Pose(largest, 1, stage=_open_the_middle, wait_ms=16),
    }


def _after(
    moves: int, then: Callable[[MinesScene], None] | None = None
) -> Callable[[MinesScene], None]:
    """Follow the coach, who plants flags as a person does and the bots do not."""

    def stage(scene: MinesScene) -> None:
        game = scene.game
        for _move in range(moves):
            if not game.is_over:
                game.apply(finish(hint(game.observe())).action)
                game.advance(_PAUSE_MS)
        scene.reset()
        if game.is_over and scene.context.round:
            scene.context.round.finish()
        if then:
            then(scene)

    return stage


def _ask_for_hint(scene: MinesScene) -> None:
    scene.coach.ask_for_hint()


def _show_odds(scene: MinesScene) -> None:
    scene.coach.switch_odds()


def _hit_a_mine(scene: MinesScene) -> None:
    game = scene.game
    mines = game.board.mine_cells if game.board else ()
    if play := scene.context.play:
        play(Open(next(cell for cell in mines if game.tile(cell) is Tile.COVERED)))


def _open_the_middle(scene: MinesScene) -> None:
    if play := scene.context.play:
        play(Open(Cell(scene.game.width // 2, scene.game.height // 2)))
