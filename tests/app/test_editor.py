"""The editor, worked by real input."""

import re
from dataclasses import replace
from itertools import product

import pytest
from click.testing import CliRunner

from gridcade.app import routes
from gridcade.cli import gridcade
from gridcade.core.draft import Mark
from gridcade.core.work import finish
from gridcade.games import GAME_IDS
from gridcade.games.creations import options_for
from gridcade.games.match3.campaign import LEVEL_NUMBERS, campaign_level
from gridcade.games.match3.draft import LONGER, PORTAL, SHORTER, LevelDraft
from gridcade.games.match3.level_file import read_level
from gridcade.games.match3.symbols import ANY_PIECE, PORTAL_SYMBOLS, SYMBOLS
from gridcade.games.mines import Cell, Mines, Options
from gridcade.games.proofs import holds
from gridcade.platforms.desktop import loop
from gridcade.player.store import MemoryStore
from gridcade.scenes import load_presenter
from gridcade.scenes.match3.editor_art import _some_colour
from gridcade.scenes.match3.editor_form import GOALS
from gridcade.ui.events import Button, FileOpened, Key, Pasted, PointerPhase, Wheel
from gridcade.ui.platform import Viewport
from gridcade.ui.preferences import LANGUAGE
from gridcade.ui.translation import say
from tests.app.test_layout import layout_faults
from tests.drafts import drawn
from tests.driver import Driver

PHONE = (360, 640)
FIELD = "start: 0,0\n.....\n.....\n.....\n....*"
#: The two cells in the corner cannot be told apart.
GUESS = "start: 4,0\n.....\n.....\n..*..\n*.*.."


class Editor(Driver):
    def __init__(self, game_id=None, text=None, size=(1280, 800), **details):
        super().__init__(size, **details)
        if game_id:
            blank = load_presenter(game_id).workshop().draft_type.blank()
            self.go(routes.Edit(game_id, text=text or blank.text()))

    @property
    def editor(self):
        return next(each for each in self.app.navigator.screens if hasattr(each, "easel"))

    @property
    def draft(self):
        return self.editor.editing.draft

    @property
    def stored(self):
        (creation,) = self.player.shelf.all()
        return creation

    def at(self, *cell):
        return self.editor.easel.camera.rect_of(*cell).center

    def tap(self, *cells):
        for cell in cells:
            self.click(*self.at(*cell))

    def type(self, control_id, text):
        self.press(control_id)
        self.send(Pasted(self.now_ms, str(text)))

    def checked(self):
        self.wait_until(lambda: not self.editor.editing.is_checking, step_ms=16)
        self.step()
        return " ".join(self.texts)


# Painting


def test_a_quick_stroke_leaves_no_gap_and_is_one_step_to_undo_and_redo():
    driver = Editor("mines", FIELD)
    driver.drag(driver.at(1, 0), driver.at(3, 2), steps=1)
    assert drawn(driver.draft) == ["S*...", ".**..", "..**.", "....*"]
    driver.press("undo")
    assert driver.stored.text == FIELD
    driver.key("KeyY", ctrl=True)
    assert len(driver.draft.find("*")) == 6
    assert "redo" not in driver.controls


def test_a_tap_takes_a_mine_away_and_the_right_button_and_the_eraser_erase():
    driver = Editor("mines", "start: 0,0\n.****\n.....")
    driver.tap((1, 0))
    driver.click(*driver.at(2, 0), Button.RIGHT)
    driver.press("erase")
    driver.tap((3, 0), (3, 1))
    assert drawn(driver.draft) == ["S...*", "....."]


def test_the_mirror_repeats_a_stroke_turns_a_belt_and_leaves_a_start_single():
    driver = Editor("match3", LevelDraft.blank().resized(4, 3).text())
    for control in ("mirror", "mirror", "brush >"):
        driver.press(control)
    driver.tap((0, 0))
    assert drawn(driver.draft) == [">..<", "....", ">..<"]
    driver = Editor("mines", FIELD)
    driver.key("KeyX", "Digit2")
    driver.tap((1, 1))
    assert driver.draft.find("S") == [(1, 1)]


def test_fill_stops_at_cells_of_another_kind():
    driver = Editor("chomp", "#######\n#P.#..#\n#..#.o#\n#######")
    driver.press("fill")
    driver.tap((4, 1))
    assert drawn(driver.draft)[1:3] == ["#P.####", "#..##o#"]


def test_a_brush_that_passes_a_limit_says_so_and_changes_nothing():
    driver = Editor("chomp")
    driver.press("fill")
    driver.press("brush G")
    driver.tap((1, 1))
    assert driver.notices == ["A maze has room for 64 ghosts at most."]
    assert not driver.editor.editing.can_undo


def test_the_keyboard_alone_paints_erases_resizes_names_and_plays():
    driver = Editor("mines", FIELD)
    driver.key("ArrowRight")
    driver.send(Key(driver.now_ms, "Space", True))
    driver.key("ArrowRight", "ArrowUp")
    driver.send(Key(driver.now_ms, "Space", False))
    driver.key("KeyF", "ArrowUp")
    assert drawn(driver.draft) == ["S....", ".....", "..**.", "....*"]
    assert driver.platform.announced.count("3,2 Mine") == 1
    while driver.app.top.controls.focus != "name":
        driver.key("Tab")
    driver.key("Delete")
    for letter in "p z":
        driver.key("Space" if letter == " " else f"Key{letter.upper()}", text=letter)
    driver.send(Pasted(driver.now_ms, "雷区"))
    driver.key("Tab", "Tab", "ArrowRight", "Escape", "KeyP")
    assert (driver.screen, driver.game.width, driver.stored.name) == (
        "mines-edit-play",
        6,
        "p z雷区",
    )
    driver.key("KeyP")
    assert driver.screen == "mines-edit"


def test_a_size_typed_digit_by_digit_cuts_nothing_off_and_a_wrong_one_is_explained():
    driver = Editor("mines", FIELD)
    driver.press("width")
    for digit in "25":
        driver.key(f"Digit{digit}", text=digit)
    assert (driver.draft.width, driver.draft.find("*")) == (25, [(4, 3)])
    driver.key("Digit9", text="9")
    assert driver.draft.width == 25
    assert "This can be from 2 to 64." in driver.texts
    driver.press("undo")
    assert driver.stored.text == FIELD


def test_two_fingers_zoom_and_pan_and_paint_nothing():
    driver = Editor("chomp", size=PHONE, touch=True)
    camera, before = driver.editor.easel.camera, driver.draft
    size, (x, y) = camera.cell_size, driver.at(9, 10)

    def fingers(phase, spread, shift=0):
        ends = enumerate((x - spread + shift, x + spread + shift))
        driver.send(*(driver.pointer(phase, at, y, finger=finger) for finger, at in ends))

    driver.send(driver.pointer(PointerPhase.DOWN, x - 20, y))
    assert driver.draft != before
    driver.send(driver.pointer(PointerPhase.DOWN, x + 20, y, finger=1))
    fingers(PointerPhase.MOVE, 50)
    assert camera.cell_size > 2 * size
    left = camera.grid.x
    for shift in range(5, 61, 5):
        fingers(PointerPhase.MOVE, 50, shift)
    fingers(PointerPhase.UP, 50, 60)
    assert camera.grid.x == pytest.approx(left + 60, abs=15)
    assert (driver.draft, driver.player.shelf.all()) == (before, [])
    driver.tap((8, 10))
    assert driver.draft == before.painted("#", [(8, 10)])
    driver.press("zoom")
    assert camera.cell_size == size


def test_a_phone_reaches_every_brush_through_its_card():
    driver = Editor("match3", size=PHONE, touch=True)
    assert "brush W" not in driver.controls
    driver.press("brushes")
    driver.press("brush W")
    assert (driver.screen, "brush W" in driver.controls) == ("match3-edit", True)
    driver.tap((0, 0))
    assert driver.draft.at((0, 0)) == "W"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_what_strokes_leave_on_the_screen_is_what_a_fresh_painting_shows(game_id):
    driver = Editor(game_id, size=(640, 360), touch=True, paints=True)
    driver.editor.editing.check = lambda *_budget: None
    driver.key("Digit4" if game_id == "match3" else "Digit1")
    before = driver.rgb()
    driver.drag(driver.at(1, 1), driver.at(6, 3))
    driver.drag(driver.at(2, 1), driver.at(2, 6))
    driver.app.ui.reduced_motion = True
    board = driver.controls["board"].rect
    retouched = driver.surface.subsurface(board).copy()
    driver.app.ui.canvas.forget_platform_state()
    driver.step(0)
    assert driver.surface.subsurface(board).copy().get_buffer().raw == retouched.get_buffer().raw
    assert driver.rgb() != before


@pytest.mark.parametrize("kinds", [4, 5, 6, 7])
def test_the_pieces_left_to_chance_show_every_kind_and_no_match(kinds):
    colours = {place: _some_colour(Cell(*place), kinds) for place in product(range(12), repeat=2)}
    assert len(set(colours.values())) == kinds
    for (x, y), colour in colours.items():
        assert colour not in (colours.get((x + 1, y)), colours.get((x, y + 1)))


def test_the_wheel_zooms_a_large_board():
    driver = Editor("chomp")
    driver.send(Wheel(driver.now_ms, *driver.at(3, 3), 0, -3))
    assert driver.editor.easel.is_close_up


# Faults, offers and proof


def test_a_fault_is_marked_and_said_as_it_arises_and_holds_up_play():
    driver = Editor("match3")
    driver.press("brush R")
    driver.drag(driver.at(1, 1), driver.at(3, 1))
    driver.step()
    assert driver.editor.report_panel.marks == dict.fromkeys([(1, 1), (2, 1), (3, 1)], Mark.FAULT)
    assert "already match" in " ".join(driver.texts)
    driver.press("play")
    assert (driver.screen, "already match" in driver.notices[0]) == ("match3-edit", True)


def test_one_press_repairs_a_field_and_the_bots_win_is_kept_as_its_proof():
    driver = Editor("mines", GUESS)
    assert "Needs a guess" in driver.checked()
    assert Mark.CHANGE in driver.editor.report_panel.marks.values()
    driver.press("offer")
    assert "Proven" in driver.checked()
    assert finish(holds("mines", options_for("mines", driver.stored.text), driver.stored.proof))
    driver.press("undo")
    assert "Proven" not in driver.checked()
    assert driver.stored.proof is None


def win_by_hand(driver):
    game = driver.game
    for cell in (game.options.start_cell, *game.grid.cells):
        if cell not in game.board.mine_cells and not game.tile(cell).is_open:
            driver.click(*driver.scene.camera.rect_of(*cell).center)
    assert game.won


@pytest.mark.parametrize("by_bot", [False, True])
def test_only_a_win_by_hand_is_the_makers_proof_and_a_trial_costs_no_round(by_bot):
    driver = Editor().play("mines", seed=1)
    waiting = driver.round.id
    driver.go_home().go(routes.Edit("mines", text=GUESS))
    driver.press("play")
    if by_bot:
        driver.key("KeyB", "KeyB")
    win_by_hand(driver)
    driver.press("edit")
    assert driver.screen == "mines-edit"
    proofs = [each.proof for each in driver.player.shelf.all()]
    assert [finish(holds("mines", options_for("mines", GUESS), each)) for each in proofs] == (
        [] if by_bot else [True]
    )
    assert driver.player.to_continue("mines").id == waiting


def test_share_waits_for_the_bots_proof():
    driver = Editor("chomp", "#########\n#P......#\n#########")
    driver.press("share")
    assert driver.screen == "chomp-edit"
    driver.wait_until(lambda: driver.screen != "chomp-edit", step_ms=16)
    assert (driver.screen, driver.stored.proof.bot, driver.notices) == ("share", "autopilot", [])


def test_leaving_while_share_waits_takes_its_notice_away():
    driver = Editor("chomp", "#########\n#P......#\n#########")
    driver.press("share")
    assert driver.notices
    driver.key("Escape")
    assert (driver.screen, driver.notices) == ("home", [])


# Saving


def test_a_faulty_draft_survives_a_reload_whole():
    driver = Editor("match3", store=(store := MemoryStore()))
    assert driver.player.shelf.all() == []
    for brush, cell in (("I", (2, 2)), (PORTAL, (3, 3)), (">", (4, 4))):
        driver.press(f"brush {brush}")
        driver.tap(cell)
    later = Editor(store=store).go(routes.Edit("match3"))
    later.press("latest")
    assert (later.screen, later.draft) == ("match3-edit", driver.draft)
    later.key("Escape")
    assert later.screen == "home"


def test_a_second_windows_edit_shows_in_the_first_and_can_be_undone():
    first = Editor("mines", FIELD, store=(store := MemoryStore()))
    first.tap((2, 2))
    second = Editor(store=store).go(routes.Edit("mines", first.stored.id))
    second.tap((3, 1))
    first.step()
    assert first.draft == second.draft
    assert "Another window" in first.notices[0]
    first.press("undo")
    assert first.draft.find("*") == [(2, 2), (4, 3)]
    assert first.stored.text == first.draft.text()


def test_a_win_is_no_proof_of_what_another_window_has_made_meanwhile():
    first = Editor("mines", GUESS, store=(store := MemoryStore()))
    first.tap((0, 3), (0, 3))
    first.press("play")
    Editor(store=store).go(routes.Edit("mines", first.stored.id)).tap((4, 3))
    win_by_hand(first)
    assert first.stored.proof is None


def test_the_shelf_finishes_a_check_that_was_cut_short():
    driver = Editor().go(routes.Shelf()).go(routes.Edit("chomp", text="#######\n#P....#\n#######"))
    driver.editor.editing.check = lambda *_budget: None
    driver.tap((5, 1))
    driver.key("Escape")
    driver.wait_until(lambda: driver.stored.proof, limit_ms=5000)


# Starting


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_one_of_ours_opens_under_its_name_with_no_fault(game_id):
    driver = Editor().go(routes.Edit(game_id))
    driver.press([each for each in driver.controls if each.startswith("template.")][1])
    driver.wait_until(lambda: driver.screen == f"{game_id}-edit" and driver.editor.editing.report)
    assert not driver.editor.editing.report.has(Mark.FAULT)
    assert not driver.editor.title.startswith("My ")


def test_any_level_of_the_road_opens_by_its_number():
    driver = Editor().go(routes.Edit("match3"))
    driver.type("number", 0)
    driver.press("numbered")
    assert driver.notices == ["This can be from 1 to 9999."]
    driver.type("number", 91)
    driver.key("Enter")
    while driver.screen == "match3-edit-start":
        driver.app.top.work()
    assert driver.draft.board == campaign_level(91).board


def test_a_dropped_file_opens_with_its_faults_and_a_wrong_one_changes_nothing():
    driver = Editor().go(routes.Edit("match3"))
    driver.send(FileOpened(0, "a.lay", b"%%%%%\n%P.G%\n%%%%%"))
    assert (driver.screen, driver.notices) == (
        "match3-edit-start",
        ["This is for Chomp, not for Match-3."],
    )
    level = 'name_zh="荷塘"\r\nmoves=9\r\ngrid="""\r\nRRR\r\n...\r\n...\r\n"""\r\n[goals]\r\nred=5'
    driver.send(FileOpened(0, "pond.toml", level.encode("gbk")))
    assert "already match" in driver.checked()
    assert driver.editor.title == "荷塘"


@pytest.fixture
def command(monkeypatch):
    driver = Editor()
    monkeypatch.setattr(loop, "run_window", lambda _language, route: driver.go(route))
    return lambda *words: (CliRunner().invoke(gridcade, ["edit", *map(str, words)]), driver)


def test_the_command_opens_the_choice_a_file_or_a_code(command, tmp_path):
    assert command("chomp")[1].screen == "chomp-edit-start"
    (path := tmp_path / "corner.txt").write_text(GUESS)
    _result, driver = command("mines", path)
    assert (driver.editor.title, driver.draft.text()) == ("corner", GUESS)
    driver.go_home()
    command("mines", "mines/7/preset=expert/start_x=3/start_y=4/93")
    assert (len(driver.draft.find("*")), driver.draft.find("S")) == (99, [Cell(3, 4)])
    dealt = Mines(Options(preset="expert", start_x=3, start_y=4), 7)
    assert driver.player.deal(dealt).is_assisted


@pytest.mark.parametrize(
    ("game_id", "name", "content", "cause"),
    [
        ("mines", "gone.txt", None, "Cannot read"),
        ("mines", "wide.txt", "*" + "." * 64 + "\n" + "." * 65, "64 a side"),
        ("mines", "seen.mine", "3x2x1\n1HH\nHHH", "position"),
        ("chomp", "field.txt", FIELD, "for Minesweeper"),
        ("match3", "odd.toml", 'moves=9\ngrid="""\n..?\n...\n...\n"""\n[goals]\nred=5', "Line 3"),
    ],
)
def test_the_command_refuses_in_one_line(command, tmp_path, game_id, name, content, cause):
    if content:
        (tmp_path / name).write_text(content)
    result, driver = command(game_id, tmp_path / name)
    assert (result.exit_code, result.stderr.count("\n"), driver.screen) == (2, 1, "home")
    assert cause in result.stderr


# Match-3's tools cover its file


def brushstrokes(board):
    """The brush and the cell of each press that draws `board` on a blank one."""
    for y in range(board.height):
        for x in range(board.width):
            for symbol, count in re.findall(r"(.)((?<=F)\d+)?", board.symbols_at((x, y))):
                if symbol not in (ANY_PIECE, *PORTAL_SYMBOLS):
                    yield symbol, (x, y)
                more = int(count or board.fuse_moves) - board.fuse_moves
                yield from [(LONGER if more > 0 else SHORTER, (x, y))] * abs(more)
    yield from ((PORTAL, end) for ends in board.portals.items() for end in ends)


def bare(level):
    """Without what names it in the campaign, and with its goals in one order."""
    goals = tuple(sorted(level.goals, key=lambda goal: goal.key))
    return replace(level, name="", name_zh="", introduces=None, goals=goals)


def test_every_level_of_the_campaign_can_be_painted_with_the_brushes():
    workshop = load_presenter("match3").workshop()
    brushes = {each.symbol for each in workshop.brushes(LevelDraft.blank().painted("F", [(0, 0)]))}
    assert brushes >= set(SYMBOLS) - set(PORTAL_SYMBOLS)
    for level in map(campaign_level, LEVEL_NUMBERS):
        board = level.board
        draft = replace(
            LevelDraft.blank().resized(board.width, board.height),
            limit=level.moves or level.seconds,
            is_timed=level.seconds is not None,
            kinds=level.kinds,
            stars=level.star_scores,
            gravity=board.gravity,
            fuse=board.fuse_moves,
            is_hard=level.is_hard,
        )
        for brush, cell in brushstrokes(board):
            assert brush in brushes
            draft = draft.painted(brush, [cell])
        for goal in level.goals:
            draft = draft.with_goal(GOALS[goal.key].key, goal.needed)
        for key in dict(draft.goals).keys() - {goal.key for goal in level.goals}:
            draft = draft.without_goal(key)
        assert bare(draft.level()) == bare(level)


EVERYTHING = '''
hard = true
kinds = 7
moves = 33
stars = [30000, 45000]
gravity = "up"
fuse = 9
grid = """
E  a  .  .  .
1  .  WL .  F8
2  j  J  L  .
S  >  >  .  .
I  .  .  a  x
"""
[goals]
'''


def test_the_form_sets_every_goal_and_setting_that_the_file_has():
    counts = dict.fromkeys(GOALS, 3) | {"jelly": 1, "locks": 2, "crates": 2, "spreader": '"all"'}
    text = EVERYTHING + "\n".join(f"{key} = {count}" for key, count in counts.items())
    level, driver = read_level(text), Editor("match3")
    driver.editor.editing.check = lambda *_budget: None
    driver.type("width", 5)
    driver.type("height", 5)
    driver.press("brush F")
    driver.tap((4, 1))
    driver.type("fuse", 9)
    for brush, cell in brushstrokes(level.board):
        driver.press(f"brush {brush}")
        driver.tap(cell)
    for key, count in counts.items():
        if key not in dict(driver.draft.goals):
            driver.press(f"goal.{key}")
        if key != "spreader":
            driver.type(f"count.{key}", count)
    driver.press("unit.seconds")
    assert driver.draft.level().seconds == 60
    for control in ("unit.moves", "stars", "gravity.up", "kinds.7", "hard"):
        driver.press(control)
    for control, number in (("limit", 33), ("star.1", 45000), ("star.0", 30000)):
        driver.type(control, number)
    assert bare(read_level(driver.stored.text)) == bare(level)


@pytest.mark.parametrize(
    ("game_id", "text"),
    [
        ("match3", replace(LevelDraft.blank(), goals=(("jelly", None), ("locks", None))).text()),
        ("match3", replace(LevelDraft.blank().resized(4, 4), goals=(("red", 1),)).text()),
        ("chomp", "#########\n#P.1...##\n#########\n..#...#G#\n#########"),
        ("mines", GUESS),
    ],
)
def test_a_full_report_and_a_long_name_fit_the_smallest_screens(game_id, text):
    driver = Editor(game_id, text, PHONE, touch=True)
    driver.editor.editing.rename("很长的名字" * 8)
    driver.checked()
    assert "offer" in driver.controls
    for language, size in product(("en", "zh"), (PHONE, PHONE[::-1], (1060, 600))):
        driver.app.settings[LANGUAGE], driver.viewport = language, Viewport(*size)
        driver.step(0)
        assert (language, size, layout_faults(driver)) == (language, size, [])
        offered = say(driver.editor.editing.offer.sentence)
        assert offered.replace(" ", "") in "".join(driver.texts).replace(" ", "")
