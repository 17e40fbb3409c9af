"""The browsers' journey in a real window. A twin with no display says what it must look like."""

import json
from contextlib import closing

from gridcade.games import GAME_IDS, load_kit
from gridcade.games.codes import code_of
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.ui.events import FileOpened, Pasted
from tests.desktop.real_window import find_window
from tests.driver import Driver
from tests.sample_files import GBK_MAZE, MAZE_NAME
from tests.waiting import eventually

SIZE = (1280, 800)
_SETTLE_MS = 8000


class Pair:
    """Gives a window and its twin the same input, and waits until they look alike."""

    def __init__(self, window, ratio, store=None):
        self.window = window
        self.twin = Driver(SIZE, "zh", ratio=ratio, store=store, paints=True)
        self._pixels_per_unit = ratio
        self.settle()

    def settle(self):
        self.twin.wait(_SETTLE_MS)
        self.window.wait_to_match(self.twin)

    def click(self, x, y):
        self.window.click(x * self._pixels_per_unit, y * self._pixels_per_unit)
        self.twin.click(x, y)

    def press(self, control_id, *, settles=True):
        self.click(*self.twin.controls[control_id].rect.center)
        if settles:
            self.settle()

    def key(self, *codes):
        names = (code.replace("Enter", "Return").removeprefix("Arrow") for code in codes)
        self.window.xdotool("key", *names)
        self.twin.key(*codes)

    def type(self, text):
        self.window.xdotool("type", "--delay", 0, text)
        self.twin.send(Pasted(self.twin.now_ms, text))

    def choose(self, control_id, path):
        """Answer the file dialog, which is another process."""
        self.press(control_id, settles=False)
        dialog = find_window(self.window.display, "--name", "^Open$")
        self.window.xdotool("windowfocus", "--sync", dialog, "type", f"{path}\r")
        eventually(lambda: not self.window.is_shown(dialog))
        self.window.xdotool("windowfocus", "--sync", self.window.id)
        self.twin.send(FileOpened(self.twin.now_ms, path.name, path.read_bytes()))


def travel(launch, home, ratio=1):
    """`launch` starts the program, in Chinese, with its data in `home`."""
    with launch() as window:
        pair = Pair(window, ratio)
        for game_id in GAME_IDS:
            _make_a_move(pair, game_id)
        pair.press("settings")
        pair.press("tab.data")
        pair.press("export", settles=False)
        backup = eventually(lambda: next(home.glob("*.gridcade-data"), None))
        pair.key("Escape")
        pair.settle()
        pair.press("quit", settles=False)
        assert window.process.wait(60) == 0

    backup = backup.rename(home.parent / backup.name)
    home.rename(home.with_name("the old computer"))
    with launch() as window:
        pair = Pair(window, ratio)
        pair.press("settings")
        pair.press("tab.data")
        pair.choose("import", backup)
        pair.settle()
        pair.key("Escape")
        pair.settle()
        pair.press("quit", settles=False)
        assert window.process.wait(60) == 0

    with launch() as window:
        pair = Pair(window, ratio, pair.twin.store)
        pair.press("match3.play")
        assert (pair.twin.screen, pair.twin.game.action_count) == ("pause", 1)
        pair.press("home")
        pair.press("open")
        (maze := home.parent / "mine.maze").write_bytes(GBK_MAZE)
        pair.choose("file", maze)
        pair.settle()
        pair.key("ArrowRight", "Escape")
        with closing(SqliteStore(home)) as saved:
            eventually(lambda: any(MAZE_NAME in text for text in _texts_of(saved)))


def _make_a_move(pair, game_id):
    game_type = load_kit(game_id).game_type
    pair.press("open")
    pair.type(code_of(game_type(game_type.options_type(mode="classic"), 7)))
    pair.key("Enter")
    pair.settle()
    if game_id == "chomp":  # Once it runs, it would never look like its twin.
        pair.key("ArrowRight", "Escape")
    else:
        cells = pair.twin.game.legal_actions()[0] if game_id == "match3" else [(4, 4)]
        for x, y in cells:
            pair.click(*pair.twin.scene.locate(x + 0.5, y + 0.5))
        pair.settle()
        pair.key("Escape")
    pair.settle()
    assert pair.twin.game.action_count
    pair.press("home")


def _texts_of(store):
    return (str(json.loads(store.get(key) or "0")) for key in store.keys(""))
