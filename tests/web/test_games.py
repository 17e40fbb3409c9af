"""Each game, played by mouse at 1280x800 and by touch at 390x844."""

import base64
import json

import pytest

from gridcade.core.playback import play_through
from gridcade.games import review
from gridcade.games.mines import Cell, Tile
from tests.sample_games import played


def mine_place(tab, cell):
    return tab.ask(f"scene.locate({cell[0] + 0.5}, {cell[1] + 0.5})")


def covered_cells(tab):
    """The covered cells that are safe, and those that are mines."""
    covered = tab.ask(f"[c for c in game.grid.cells if game.tile(c) == {Tile.COVERED.value}]")
    mines = tab.ask("list(game.board.mine_cells)")
    return [cell for cell in covered if cell not in mines], [c for c in covered if c in mines]


def open_a_field(tab, **flags):
    tab.play("mines", mode="opening", seed=7, **flags)
    tab.click(*mine_place(tab, Cell(4, 4)))
    tab.wait_until("game.has_started")


def test_match3_swaps_by_a_drag_and_by_two_taps(tab):
    tab.play("match3", mode="classic", seed=3)
    for moves, gesture in enumerate(("drag", "taps"), 1):
        tab.wait_until("not scene.is_busy")
        score = tab.ask("game.score")
        places = tab.ask("[scene.placement.square(*c).center for c in game.legal_actions()[0]]")
        if gesture == "drag":
            tab.drag(*places)
        else:
            for place in places:
                tab.click(*place)
        tab.wait_until(f"game.action_count == {moves} and game.score > {score}")


def test_minesweeper_is_won_and_the_result_is_announced(tab):
    open_a_field(tab, width=9, height=9, mines=5)
    while safe := covered_cells(tab)[0]:
        tab.click(*mine_place(tab, safe[0]))
    tab.wait_for_screen("result")
    assert tab.ask("game.won and app.player.records(game.id).latest(1)[0].won")
    assert tab.ask("app.top.announcement") in tab.announcements


def test_both_mouse_buttons_chord(pc):
    open_a_field(pc)
    safe, mines = covered_cells(pc)
    for mine in mines:
        pc.page.mouse.click(*pc.on_page(*mine_place(pc, mine)), button="right")
    assert pc.ask("game.mines_left") == 0
    number = next(
        (x, y)
        for x, y in pc.ask("[c for c in game.grid.cells if game.tile(c).is_open]")
        if any(max(abs(x - a), abs(y - b)) == 1 for a, b in safe)
    )
    mouse = pc.page.mouse
    mouse.move(*pc.on_page(*mine_place(pc, number)))
    mouse.down(button="right")
    mouse.down(button="left")
    assert covered_cells(pc)[0] == safe
    mouse.up(button="right")
    mouse.up(button="left")
    assert pc.ask("game.clicks.chords") == 1
    assert len(covered_cells(pc)[0]) < len(safe)


@pytest.mark.parametrize(("system", "flags"), [("MacIntel", 1), ("Win32", 0)])
def test_ctrl_click_flags_on_a_mac(pc, system, flags):
    open_a_field(pc)
    place = mine_place(pc, covered_cells(pc)[0][0])
    with pc.pretending("platform", system):
        pc.page.keyboard.down("Control")
        pc.click(*place)
        pc.page.keyboard.up("Control")
    assert pc.ask("game.clicks.left, game.clicks.right") == [2 - flags, flags]


def test_a_long_press_flags_and_buzzes(phone):
    open_a_field(phone)
    phone.page.evaluate("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms); 0")
    mine = covered_cells(phone)[1][0]
    phone.fingers("Start", mine_place(phone, mine))
    phone.wait_until(f"game.tile({tuple(mine)}) == {Tile.FLAG.value}")
    phone.fingers("End")
    assert phone.page.evaluate("buzzes.length") == 1
    assert not phone.ask("game.is_over")


def test_a_pinch_zooms_the_board_and_a_pan_moves_it_while_the_page_stays(phone):
    phone.play("mines", preset="expert", seed=7)
    size, (x, y) = phone.ask("scene.camera.cell_size, scene.camera.view.center")
    phone.fingers("Start", (x - 40, y), (x + 40, y))
    for reach in (55, 70):
        phone.fingers("Move", (x - reach, y), (x + reach, y))
    phone.fingers("End")
    phone.wait_until(f"scene.camera.cell_size > {size * 1.3}")
    top = phone.ask("scene.camera.locate(0, 0)[1]")
    phone.drag((x, y), (x, y - 90))
    phone.wait_until(f"scene.camera.locate(0, 0)[1] < {top - 40}")
    assert not phone.ask("game.has_started")
    assert phone.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]


def test_chomp_follows_a_stroke_that_turns_without_lifting(tab):
    tab.play("chomp", seed=1)
    heading = "(game.wanted_direction or game.player.direction).name"
    tab.touch_down(200, 400)
    tab.slide(260, 400)
    tab.wait_until(f"{heading} == 'RIGHT' and game.score")
    tab.slide(200, 400)
    tab.wait_until(f"{heading} == 'LEFT'")
    tab.lift()


def test_chomp_follows_the_keys_by_their_place(pc):
    pc.play("chomp", seed=1)
    for key, direction in (("ArrowRight", "RIGHT"), ("KeyW", "UP")):
        pc.page.keyboard.down(key)
        assert pc.ask("game.wanted_direction.name") == direction
        pc.page.keyboard.up(key)


@pytest.mark.parametrize(
    ("game_id", "flags"),
    [
        ("match3", {"level": 45, "turns": 40}),
        ("match3", {"mode": "timed", "turns": 20}),
        ("mines", {"preset": "expert", "turns": 900}),
        ("chomp", {"maze": "random", "turns": 600}),
        ("chomp", {"mode": "classic", "turns": 300}),
    ],
)
def test_a_recording_from_cpython_reaches_the_same_state(pc, game_id, flags):
    game = played(game_id, **flags)
    recording = game.record()
    source = f"""
import base64
from gridcade.core.playback import play_through
from gridcade.core.recording import Recording
from gridcade.games import load_kit
recording = Recording.from_bytes(base64.b64decode({base64.b64encode(recording.to_bytes())!r}))
replayed = play_through(load_kit(recording.game).game_type, recording)
"""
    score, snapshot = pc.ask("replayed.score, replayed.snapshot()", first=source)
    assert score == game.score > 0
    assert snapshot == json.loads(json.dumps(play_through(type(game), recording).snapshot()))


@pytest.mark.parametrize(
    ("game_id", "details"),
    [
        ("match3", {"turns": 2, "level": 20}),
        ("mines", {"turns": 9, "mode": "classic", "preset": "intermediate"}),
        ("chomp", {"turns": 420}),
    ],
)
def test_a_review_is_the_same_as_on_the_desktop(pc, game_id, details):
    recording = played(game_id, bot="random", **details).record()
    pc.drop("game.gridcade", recording.to_bytes())
    pc.wait_for_screen("replay")
    pc.press("review")
    pc.wait_until("app.top.name == 'review' and app.top.review is not None")
    assert pc.ask("app.top.review.to_data()") == review(recording).to_data()
