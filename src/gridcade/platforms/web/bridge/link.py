"""Links such as `?game=mines&seed=7&lang=zh`."""

from collections.abc import Mapping

from gridcade.app.shell import Shell
from gridcade.core.errors import OptionError
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.games import GAME_IDS
from gridcade.ui.translation import LANGUAGES

# What mail, chat and social sites add to a link as it is passed on.
_TRACKING_PREFIXES = ("utm_", "mc_", "share_", "_")
_TRACKING_NAMES = ("fbclid", "from", "gclid", "igshid", "isappinstalled", "msclkid", "ref", "spm")


class Link:
    def __init__(self, parameters: Mapping[str, str]) -> None:
        self._flags = {
            name: value
            for name, value in parameters.items()
            if name not in _TRACKING_NAMES and not name.startswith(_TRACKING_PREFIXES)
        }
        self._language = self._flags.pop("lang", None)
        self._game_id = self._flags.pop("game", None)

    @property
    def language(self) -> str | None:
        return self._language if self._language in LANGUAGES else None

    def follow(self, shell: Shell, *, is_reload: bool) -> None:
        """Open the link's game. After a reload, that means the round in progress."""
        with shell.reporting_mistakes():
            if self._language is not None:
                check_choice(Phrase("language"), self._language, LANGUAGES)
            if self._game_id is not None:
                self._open_game(shell, self._game_id, is_reload)
            elif self._flags:
                raise OptionError("This link names no game for “{name}”.", name=min(self._flags))

    def _open_game(self, shell: Shell, game_id: str, is_reload: bool) -> None:
        from gridcade.app import launch

        if is_reload and game_id in GAME_IDS and (saved := shell.rounds(game_id).to_continue()):
            launch.resume(shell, game_id, saved)
        else:
            launch.play_with_flags(shell, game_id, self._flags)
