"""What a live round and a replay have in common."""

from collections.abc import Callable
from typing import TypeVar

from gridcade.app.play.tasks import Tasks
from gridcade.app.shell import Shell
from gridcade.core.game import AnyGame
from gridcade.core.work import Work
from gridcade.scenes import load_presenter
from gridcade.scenes.table import Table
from gridcade.ui.sound import Sound

T = TypeVar("T")


class SharedTable(Table[AnyGame]):
    """A game and its scene. As it stands it is a replay's table: the player cannot act."""

    def __init__(self, shell: Shell, game: AnyGame) -> None:
        self.shell = shell
        self.game = game
        self.settings = shell.settings
        self.notes = shell.scene_notes.setdefault(game.id, {})
        self.tasks = Tasks(shell.platform.stopwatch_ms)
        self.scene = load_presenter(game.id).scene(self)

    @property
    def is_touch(self) -> bool:
        return self.shell.ui.is_touch

    def sound(self, sound: Sound) -> None:
        self.shell.sounds.append(sound)

    def run(self, work: Work[T], on_done: Callable[[T], None]) -> None:
        self.tasks.add(work, on_done)

    def jump_to(self, game: AnyGame) -> None:
        self.game = game
        self.tasks.cancel()
        self.scene.reset()
