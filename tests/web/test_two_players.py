"""Two players at one page, and a name from an input method."""

from gridcade.games.chomp import Direction

PLUG_IN_TWO_PADS = """() => {
  const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: buttons() }));
  navigator.getGamepads = () => pads;
  dispatchEvent(new Event("gamepadconnected"));
}"""
WANTED = "[game.wanted_by(0), game.wanted_by(1)]"
WIN_AT_ONCE = """
from gridcade.games.chomp import Chomp, Options
won = Chomp(Options(maze_text="####\\n#.P#\\n####", levels=1), 1)
won.advance(10_000)
app.navigator.show_round(app.player.deal(won))
"""


def test_two_thumbs_join_and_steer_at_once(phone):
    phone.play("chomp", players=2, seed=1)
    phone.fingers("Start", (80, 500), (300, 500))
    phone.fingers("Move", (80, 540), (300, 460))
    phone.wait_until(f"{WANTED} == {[int(Direction.DOWN), int(Direction.UP)]} and game.time_ms")
    phone.fingers("End")


def test_two_controllers_are_told_apart_and_unplugging_one_pauses(pc):
    pc.play("chomp", players=2, seed=1)
    pc.page.evaluate(PLUG_IN_TWO_PADS)
    pc.page.evaluate("pads[0].axes[1] = pads[1].axes[1] = 0.9")
    pc.wait_until(f"{WANTED} == {[int(Direction.DOWN)] * 2}")
    pc.page.evaluate("pads[0].axes[1] = -0.9")
    pc.wait_until(f"{WANTED} == {[int(Direction.UP), int(Direction.DOWN)]}")
    pc.page.evaluate("pads[1] = null")
    pc.wait_for_screen("pause")
    pc.page.evaluate("pads[0] = null")


def test_a_name_comes_from_keys_and_from_an_input_method(pc):
    pc.run(WIN_AT_ONCE)
    pc.wait_for_screen("result")
    pc.press("name")
    pc.page.wait_for_function("document.activeElement.id === 'typing'")
    pc.page.keyboard.type("a b")
    composing = {"text": "xiaoming", "selectionStart": 8, "selectionEnd": 8}
    pc.devtools.send("Input.imeSetComposition", composing)
    pc.devtools.send("Input.insertText", {"text": "小明"})
    pc.wait_until("app.player.records('chomp').last_name == 'a b小明'")
