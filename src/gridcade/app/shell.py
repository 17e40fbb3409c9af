"""What all screens share: the stack that they stand in, storage, sound and notices."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Any

from gridcade.app.notices import Notice, Notices
from gridcade.app.routes import Routes
from gridcade.app.storage.records import Records
from gridcade.app.storage.rounds import Rounds
from gridcade.app.storage.settings import StoredSettings
from gridcade.app.storage.versions import bring_up_to_date
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.ui import sound
from gridcade.ui.context import Ui
from gridcade.ui.keymap import Keymap
from gridcade.ui.platform import MemoryStore, Platform
from gridcade.ui.preferences import LANGUAGE, REDUCED_MOTION
from gridcade.ui.sound import Sound
from gridcade.ui.translation import _, closest_language, say, set_language

if TYPE_CHECKING:
    from gridcade.app.screen import Screen

_PHONE_WIDTH = 520


class Shell:
    def __init__(self, platform: Platform, language: str | None = None) -> None:
        self.platform = platform
        self.ui = Ui(platform)
        self.go = Routes(self)
        self.screens: list[Screen] = []
        self.notices = Notices(self.click)
        self.sounds: list[Sound] = []
        self.scene_notes: dict[str, dict[str, Any]] = {}
        self.today: Callable[[], date] = date.today
        self.store = platform.store
        refusal = None
        try:
            bring_up_to_date(self.store)
        except FormatError as error:
            self.store, refusal = MemoryStore(), error.phrase
        self.settings = StoredSettings(self.store)
        self.settings.suggest(REDUCED_MOTION, platform.prefers_reduced_motion)
        if language:
            self.settings.override(LANGUAGE, language)
        self.follow_language()
        self.load_keys()
        if refusal:
            self.notify(_("{problem} This visit will not be saved.", problem=refusal))

    @property
    def is_phone(self) -> bool:
        return self.ui.is_touch and min(self.ui.window.width, self.ui.window.height) < _PHONE_WIDTH

    def records(self, game_id: str) -> Records:
        return Records(self.store, game_id)

    def rounds(self, game_id: str) -> Rounds:
        return Rounds(self.store, game_id)

    def follow_language(self) -> None:
        chosen = self.settings[LANGUAGE]
        set_language(closest_language(self.platform.locale_name if chosen == "system" else chosen))

    def load_keys(self) -> None:
        self.ui.keymap = Keymap(self.settings.recall("keys"))

    # Screens

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    def push(self, screen: "Screen") -> None:
        if self.screens:
            self.top.suspend()
            screen.controls.shows_focus = self.top.controls.shows_focus
        self.screens.append(screen)
        self.platform.announce(screen.announcement)

    def pop(self) -> None:
        self.screens.pop().suspend()
        self.top.resume()
        self.platform.announce(self.top.announcement)

    def go_home(self) -> None:
        self.top.suspend()
        self.notices.withdraw_offers()
        del self.screens[1:]
        self.top.resume()
        self.platform.announce(self.top.announcement)

    # Telling the player

    def click(self) -> None:
        self.sounds.append(sound.CLICK)

    def notify(self, text: str, action: tuple[str, Callable[[], None]] | None = None) -> None:
        self.notices.add(Notice(text, action))
        self.platform.announce(text)

    @contextmanager
    def reporting_mistakes(self) -> Iterator[None]:
        """Turn a bad file, code or link into a notice."""
        try:
            yield
        except GridcadeError as error:
            self.notify(say(error.phrase))

    def choose_file(self) -> None:
        if not self.platform.choose_file():
            self.notify(_("Drop the file on this window to open it."))

    def save_file(self, name: str, content: bytes) -> None:
        try:
            self.notify(_("Saved as {place}", place=self.platform.save_file(name, content)))
        except OSError as error:
            self.notify(_("Could not save {name}: {why}.", name=name, why=error.strerror))
        except GridcadeError as error:
            self.notify(say(error.phrase))
