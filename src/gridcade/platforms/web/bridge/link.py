"""Links such as `?game=mines&seed=7&lang=zh`, and those that carry a code after a `#`."""

from collections.abc import Mapping

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.core.errors import GridcadeError, OptionError
from gridcade.core.files import printable
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.games.links import game_flags, own_parameters
from gridcade.ui.translation import LANGUAGES


def open_fragment(app: App, fragment: str) -> bool:
    """Open what follows a link's `#`. False if that is nothing, or only what a site has added."""
    if not fragment.lstrip("#"):
        return False
    from gridcade.games.sharing.messages import looks_shared

    if is_ours := looks_shared(fragment):
        app.go(routes.OpenLink(fragment))
    return is_ours


class Link:
    def __init__(self, parameters: Mapping[str, str]) -> None:
        self._flags = own_parameters(parameters)
        self._game_id = self._flags.pop("game", None)
        self._language = self._flags.pop("lang", None)
        if self._language:  # WeChat spells it `zh_CN`.
            self._language = self._language.lower().replace("_", "-").partition("-")[0]

    @property
    def language(self) -> str | None:
        return self._language if self._language in LANGUAGES else None

    def follow(self, app: App, *, is_reload: bool) -> None:
        """Open the link's game. A reload deals nothing: it returns to the round in progress."""
        try:
            if self._language is not None:
                check_choice(Phrase("language"), self._language, LANGUAGES)
            if self._game_id is not None:
                self._open_game(app, self._game_id, is_reload)
            elif self._flags:
                name = printable(min(self._flags))
                raise OptionError("This link names no game for “{name}”.", name=name)
        except GridcadeError as error:
            app.notices.report(error)

    def _open_game(self, app: App, game_id: str, is_reload: bool) -> None:
        flags = game_flags(game_id, self._flags)
        if is_reload:
            app.go(routes.Continue(game_id))
            return
        app.go(routes.PlayFlags(game_id, flags))
        # A stray parameter may be a misspelt option.
        if strays := self._flags.keys() - flags.keys():
            raise OptionError("The link's “{name}” was ignored.", name=printable(min(strays)))
