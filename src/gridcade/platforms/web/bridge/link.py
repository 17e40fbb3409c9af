"""Links such as `?game=mines&seed=7&lang=zh`."""

from collections.abc import Mapping
from dataclasses import fields

from gridcade.app.shell import Shell
from gridcade.core.errors import OptionError
from gridcade.core.files import printable
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.games import load_kit
from gridcade.ui.translation import LANGUAGES

# What mail, chat and social sites are known to add to a link as it is passed on. Any other
# stray parameter is ignored too, but the player is told, as it may be a misspelt option.
_ADDED_PREFIXES = ("_", "mc_", "qq", "share", "utm_", "wx")
_ADDED_NAMES = {
    *("fbclid", "gclid", "igshid", "msclkid", "ref", "si", "spm"),
    *("adpubno", "adsession", "adtag", "aduin", "tdsourcetag"),  # QQ
    *("ascene", "clicktime", "enterid", "from", "isappinstalled", "scene", "subscene"),  # WeChat
    *("devicetype", "exportkey", "nettype", "pass_ticket", "sessionid", "version"),
}


class Link:
    def __init__(self, parameters: Mapping[str, str]) -> None:
        self._flags = {name: value for name, value in parameters.items() if not _is_added(name)}
        self._game_id = self._flags.pop("game", None)
        self._language = self._flags.pop("lang", None)
        if self._language:  # WeChat spells it `zh_CN`.
            self._language = self._language.lower().replace("_", "-").partition("-")[0]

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
                name = printable(min(self._flags))
                raise OptionError("This link names no game for “{name}”.", name=name)

    def _open_game(self, shell: Shell, game_id: str, is_reload: bool) -> None:
        from gridcade.app import launch

        options_type = load_kit(game_id).game_type.options_type
        options = (*options_type.FLAGS, *fields(options_type))
        known = {"seed", *(option.name.replace("_", "-") for option in options)}
        flags = {
            name: text for name, text in self._flags.items() if name.replace("_", "-") in known
        }
        if is_reload and (saved := shell.rounds(game_id).to_continue()):
            launch.resume(shell, game_id, saved)
        else:
            launch.play_with_flags(shell, game_id, flags)
            if strays := self._flags.keys() - flags.keys():
                raise OptionError("The link's “{name}” was ignored.", name=printable(min(strays)))


def _is_added(name: str) -> bool:
    return name.lower() in _ADDED_NAMES or name.lower().startswith(_ADDED_PREFIXES)
