"""The door through which the page's scripts reach the app."""

import gc
import json
from binascii import a2b_base64
from typing import Any

from gridcade.app.app import App
from gridcade.core.data import Data
from gridcade.platforms.web.bridge.input import read_event
from gridcade.platforms.web.bridge.link import Link, open_fragment
from gridcade.platforms.web.bridge.services import BrowserPlatform
from gridcade.platforms.web.bridge.store import BrowserStore
from gridcade.ui.events import FileOpened, Input
from gridcade.ui.platform import Frame, Viewport
from gridcade.ui.translation import _, language

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Bridge:
    def __init__(self, services: Any, store: Any, visit_json: str) -> None:
        """`services` and `store` are the objects of services.js and store.js."""
        visit = json.loads(visit_json)
        link = Link(visit["parameters"])
        self.store = BrowserStore(store)
        platform = BrowserPlatform(services, self.store)
        self.app = App(platform, _read_viewport(visit["viewport"]), link.language)
        self._files: list[Input] = []
        self._scores_sent: set[str] = set()
        self._tunes_sent: set[str] = set()
        if not open_fragment(self.app, visit["fragment"]):
            link.follow(self.app, is_reload=visit["isReload"])
        # What the start has loaded stays for good, so no frame need wait while it is searched.
        gc.freeze()

    def frame(self, request_json: str) -> str:
        """Takes the time, the viewport and the input; gives what to paint, play and show."""
        now_ms, viewport, events = json.loads(request_json)
        files, self._files = self._files, []
        inputs = [read_event(kind, fields) for kind, fields in events]
        frame = self.app.frame(now_ms, _read_viewport(viewport), inputs + files)
        return _encode(
            {
                "commands": frame.commands,
                "wakeMs": frame.wake_ms,
                "audio": self._audio(frame),
                "page": self._page(frame),
            }
        )

    def open_file(self, time_ms: int, name: str, content_base64: str) -> None:
        self._files.append(FileOpened(time_ms, name, a2b_base64(content_base64)))

    def open_link(self, fragment: str) -> None:
        """A link has been opened in this tab."""
        open_fragment(self.app, fragment)

    def report_no_download(self) -> None:
        """What reads files is fetched when the first is opened, and that has failed."""
        self.app.notices.add(_("The file cannot be opened offline. Connect, then try again."))

    def repaint(self) -> None:
        """The browser has emptied the page's canvases."""
        self.app.ui.canvas.forget_platform_state()
        self.app.repaint()

    def _audio(self, frame: Frame) -> Data:
        """Sounds go by name, and each one's notes go only the first time, at whatever pace."""
        scores: Data = {}
        for sound, _volume in (*frame.sounds, *frame.loops.items()):
            if sound.name not in self._scores_sent:
                notes = None if sound.tune in self._tunes_sent else sound.notes
                scores[sound.name] = {
                    "notes": notes,
                    "tune": sound.tune,
                    "pace": sound.pace_percent,
                }
                self._scores_sent.add(sound.name)
                if sound.tune:
                    self._tunes_sent.add(sound.tune)
        return {
            "scores": scores,
            "sounds": [(sound.name, volume) for sound, volume in frame.sounds],
            "loops": {sound.name: volume for sound, volume in frame.loops.items()},
        }

    def _page(self, frame: Frame) -> Data:
        app = self.app
        return {
            "screen": frame.screen,
            "title": _("Gridcade"),
            "language": language(),
            "color": app.ui.theme.sky,
            "isOverControl": bool(app.top.controls.hover or app.notices.controls.hover),
            "typingPlace": self._typing_place() if frame.is_typing else None,
        }

    def _typing_place(self) -> tuple[str, str] | None:
        """A finger types into a prompt instead, so no keyboard should slide up for it."""
        ui, field = self.app.ui, self.app.top.controls.focused
        if ui.is_touch or field is None:
            return None
        return f"{field.rect.x / ui.window.width:.1%}", f"{field.rect.y / ui.window.height:.1%}"


def _read_viewport(data: Data) -> Viewport:
    return Viewport(data["width"], data["height"], data["pixelRatio"], tuple(data["insets"]))
