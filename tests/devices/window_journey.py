"""The browsers' journey in a real window. A twin with no display says what it must look like."""

from contextlib import closing

from gridcade.games import load_kit
from gridcade.games.codes import code_of
from gridcade.platforms.desktop.store import SqliteStore
from gridcade.player.saved_rounds import SavedRounds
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
        self._ratio = ratio
        self.settle()

    def settle(self, within=None):
        """Compares the whole picture, or only the control that `within` names."""
        self.twin.wait(_SETTLE_MS)
        box = None
        if within:
            x, y, width, height = (n * self._ratio for n in self.twin.controls[within].rect)
            box = x, y, x + width, y + height
        self.window.wait_to_match(self.twin, box)

    def click(self, x, y):
        self.window.click(x * self._ratio, y * self._ratio)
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
        self.window.xdotool("type", text)
        self.twin.send(Pasted(self.twin.now_ms, text))

    def choose(self, control_id, path):
        """Answer the file dialog, which is another process."""
        self.press(control_id, settles=False)
        dialog = find_window(self.window.display, "--class", "TkFDialog")
        self.window.xdotool("windowfocus", "--sync", dialog, "type", f"{path}\r")
        self.window.xdotool("windowfocus", "--sync", self.window.id)
        self.twin.send(FileOpened(self.twin.now_ms, path.name, path.read_bytes()))


def travel(launch, home, ratio=1):
    """`launch` starts the program, in Chinese, with its data in `home`."""
    with launch() as window:
        pair = Pair(window, ratio)
        _make_a_move(pair, "match3")
        _make_a_move(pair, "mines")
        _steer_chomp(pair, home)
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
        _wait_until_saved(home, "match3")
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
        _wait_until_saved(home, "chomp", lambda saved: MAZE_NAME in str(saved.snapshot))


def _deal(pair, game_id):
    game_type = load_kit(game_id).game_type
    pair.press("open")
    pair.type(code_of(game_type(game_type.options_type(mode="classic"), 7)))
    pair.key("Enter")


def _make_a_move(pair, game_id):
    _deal(pair, game_id)
    pair.settle()
    for x, y in pair.twin.game.legal_actions()[0] if game_id == "match3" else [(4, 4)]:
        pair.click(*pair.twin.scene.locate(x + 0.5, y + 0.5))
    pair.settle()
    assert pair.twin.game.action_count
    pair.key("Escape")
    pair.settle()
    pair.press("home")


def _steer_chomp(pair, home):
    """It runs on the clock, so only its pause menu can look like the twin's."""
    _deal(pair, "chomp")
    _wait_until_saved(home, "chomp")
    pair.key("ArrowRight", "Escape")
    pair.settle(within="resume")
    _wait_until_saved(home, "chomp", lambda saved: saved.has_begun)
    pair.press("home")


def _wait_until_saved(home, game_id, is_wanted=bool):
    with closing(SqliteStore(home)) as store:
        eventually(lambda: any(map(is_wanted, SavedRounds(store, game_id).all())))
