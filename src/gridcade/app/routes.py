"""The way from any screen to any other.

Screens go through here rather than import each other. Each is imported when it is first opened,
so that the window appears before the games' rules are loaded.
"""

from typing import TYPE_CHECKING

from gridcade.app.storage.rounds import RoundState, SavedRound
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.recording import Recording

if TYPE_CHECKING:
    from gridcade.app.shell import Shell


class Routes:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell

    def play(self, state: RoundState) -> None:
        from gridcade.app import launch

        launch.play(self._shell, state)

    def new_round(self, game_id: str, options: GameOptions, seed: int | None = None) -> None:
        from gridcade.app import launch

        launch.play(self._shell, RoundState(launch.new_game(game_id, options, seed)))

    def play_or_continue(self, game_id: str) -> None:
        from gridcade.app import launch

        launch.play_or_continue(self._shell, game_id)

    def resume(self, game_id: str, saved: SavedRound) -> None:
        from gridcade.app import launch

        launch.resume(self._shell, game_id, saved)

    def daily(self, game_id: str) -> None:
        from gridcade.app import launch

        launch.play_daily(self._shell, game_id)

    def open_file(self, name: str, content: bytes) -> None:
        from gridcade.app import launch

        with self._shell.reporting_mistakes():
            launch.open_file(self._shell, name, content)

    def replay(self, recording: Recording, *, was_autoplayed: bool = False) -> None:
        from gridcade.app.play.replay_screen import ReplayScreen

        self._shell.push(ReplayScreen(self._shell, recording, was_autoplayed=was_autoplayed))

    def modes(self, game_id: str, mode: str | None = None) -> None:
        from gridcade.app.menus.setup import SetupScreen

        self._shell.push(SetupScreen(self._shell, game_id, mode))

    def records(self) -> None:
        from gridcade.app.menus.records import RecordsScreen

        self._shell.push(RecordsScreen(self._shell))

    def settings(self) -> None:
        from gridcade.app.menus.settings import SettingsScreen

        self._shell.push(SettingsScreen(self._shell))

    def open(self) -> None:
        from gridcade.app.menus.code_dialogs import OpenDialog

        self._shell.push(OpenDialog(self._shell))

    def share(self, game: AnyGame) -> None:
        from gridcade.app.menus.code_dialogs import ShareDialog

        self._shell.push(ShareDialog(self._shell, game))
