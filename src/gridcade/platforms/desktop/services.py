"""What the app may ask of the desktop."""

import os
import time

import pygame

from gridcade import __version__
from gridcade.platforms.desktop import folders
from gridcade.platforms.desktop.file_dialog import FileDialog
from gridcade.platforms.desktop.input import PASTE
from gridcade.platforms.desktop.lettering import Lettering
from gridcade.platforms.desktop.window import Window
from gridcade.player.store import Store
from gridcade.ui.drawlist import Face
from gridcade.ui.platform import Platform


class DesktopPlatform(Platform):
    can_quit = True
    can_fill_screen = True

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.window = Window(store)
        self.lettering = Lettering()
        self.file_dialog = FileDialog()
        self.locale_name = _system_locale()
        self.is_quitting = False

    def measure_text(self, text: str, size: int, face: Face) -> float:
        return self.lettering.measure(text, size, face)

    def copy_text(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def request_paste(self) -> None:
        pygame.event.post(pygame.Event(PASTE))

    def choose_file(self) -> bool:
        return self.file_dialog.show()

    def save_file(self, name: str, content: bytes) -> str:
        return str(folders.write_new_file(folders.export_folder(), name, content))

    def log_error(self, report: str) -> str:
        name = time.strftime("error-%Y%m%d-%H%M%S.log")
        content = f"Gridcade {__version__}\n{report}".encode(errors="replace")
        try:
            return str(folders.write_new_file(folders.data_folder(), name, content))
        except OSError:
            return report.strip().rpartition("\n")[2]

    def grow_window(self, width: int, height: int) -> None:
        self.window.grow(width, height)

    def toggle_full_screen(self) -> None:
        self.window.toggle_full_screen()

    def quit(self) -> None:
        self.is_quitting = True


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    return next((locale["language"] for locale in pygame.system.get_pref_locales()), "en")
