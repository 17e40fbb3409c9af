"""What the app may ask of the browser. page/scripts/services.js answers."""

from binascii import b2a_base64
from typing import Any

from gridcade import __version__
from gridcade.core.errors import GridcadeError
from gridcade.player.store import Store
from gridcade.ui.drawlist import Face
from gridcade.ui.platform import Platform
from gridcade.ui.translation import _


class SaveError(GridcadeError):
    """The browser would drop the file without a word."""


class BrowserPlatform(Platform):
    def __init__(self, script: Any, store: Store) -> None:
        super().__init__(store)
        self._script = script
        self.can_fill_screen = script.canFillScreen
        self.is_touch_first = script.isTouchFirst
        self.prefers_reduced_motion = script.prefersReducedMotion
        self.locale_name = script.localeName
        self.own_address = script.ownAddress
        self.has_share_sheet = script.hasShareSheet

    def measure_text(self, text: str, size: int, face: Face) -> float:
        return float(self._script.measureText(text, size, face.value))

    def announce(self, text: str) -> None:
        self._script.announce(text)

    def vibrate(self, length_ms: int) -> None:
        self._script.vibrate(length_ms)

    def copy_text(self, text: str) -> None:
        self._script.copyText(text)

    def show_share_sheet(self, text: str, link: str) -> None:
        self._script.showShareSheet(text, link)

    def has_library(self, name: str) -> bool:
        if (state := self._script.libraryState(name)) == "failed":
            raise GridcadeError("This needs a download. Connect, then try again.")
        return bool(state == "ready")

    def request_paste(self) -> None:
        self._script.requestPaste(_("Paste here:"))

    def prompt(self, label: str, text: str) -> str | None:
        answer: str | None = self._script.prompt(label, text)
        return answer

    def choose_file(self) -> bool:
        self._script.chooseFile()
        return True

    def save_file(self, name: str, content: bytes) -> str:
        if self._script.dropsDownloads():
            raise SaveError(
                "This app's browser cannot save files. Choose “Open in browser” in its menu,"
                " and play there."
            )
        self._script.download(name, b2a_base64(content, newline=False).decode())
        return name

    def log_error(self, report: str) -> str:
        self._script.logError(f"Gridcade {__version__}\n{report}")
        return _("the browser's console")

    def toggle_full_screen(self) -> None:
        self._script.toggleFullScreen()
