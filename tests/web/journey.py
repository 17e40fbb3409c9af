"""One short visit, which every browser engine makes, by the mouse and the keys alone."""

from gridcade.games import GAME_IDS
from tests.sample_files import GBK_MAZE, MAZE_NAME

# A lucky swap wins the first level at once, and would leave no round to come back to.
_LASTING_SWAP = """
def lasting_swap():
    for swap in game.legal_actions():
        (after := game.copy()).apply(swap)
        if not after.is_decided:
            return swap
    return ()
"""
_LOOK = """dict(
    moves=game.action_count,
    places={
        "match3": lambda: [scene.locate(x + 0.5, y + 0.5) for x, y in lasting_swap()],
        "mines": lambda: [scene.locate(4.5, 4.5)],
        "chomp": list,
    }[game.id](),
    is_busy=game.id == "match3" and scene.is_busy,
    board=(game.seed, game.action_count, game.score),
    maze=game.id == "chomp" and game.maze.name,
)"""
# Changes one bit of the kept file whose address matches. Says whether there is such a file.
_SPOIL = """async (pattern) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (!request.url.match(pattern)) continue;
      const kept = await cache.match(request, { ignoreVary: true });
      const bytes = new Uint8Array(await kept.arrayBuffer());
      bytes[bytes.length >> 1] ^= 1;
      await cache.delete(request, { ignoreVary: true });
      await cache.put(request.url, new Response(bytes, { headers: kept.headers }));
      return true;
    }
  }
  return false;
}"""
_SNAPSHOT_DIGEST = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("gridcade-snapshot"));
  const [kept] = name ? await (await caches.open(name)).matchAll() : [];
  return kept?.headers.get("X-Digest");
}"""


def look(tab, until=lambda seen: True):
    """The round in play. Beside where controls are, this is all that the journey asks Python."""
    return tab.wait_for(lambda: until(seen := tab.ask(_LOOK, _LASTING_SWAP)) and seen)


def travel(tab, folder):
    """`tab` is at home, in English. Files come and go through `folder`."""
    boards = {game_id: _make_a_move(tab, game_id) for game_id in GAME_IDS}

    tab.reload()
    tab.press("match3.play")
    tab.wait_for_screen("pause")
    assert look(tab)["board"] == boards["match3"]
    _go_home(tab)

    tab.press("settings")
    tab.press("tab.data")
    backup = tab.download("export", folder)
    assert backup.suffix == ".gridcade-data"
    tab.upload("import", backup)
    tab.wait_for(lambda: "Nothing in this backup is new." in tab.announcements)
    tab.key("Escape")
    tab.wait_for_screen("home")

    (folder / "迷宫.maze").write_bytes(GBK_MAZE)
    tab.press("open")
    tab.upload("file", folder / "迷宫.maze")
    tab.wait_for_screen("chomp")
    assert look(tab)["maze"] == MAZE_NAME


def snapshot_digest(tab):
    """Waits until a snapshot is kept."""
    return tab.wait_for(lambda: tab.evaluate(_SNAPSHOT_DIGEST))


def is_restored(tab):
    """Whether this visit started from a snapshot."""
    return tab.evaluate("() => '_loadSnapshot' in window.gridcade.pyodide._api.config")


def mend_damage(tab):
    """`tab` is at home. What it keeps is spoilt, and it must start again with its round."""

    def come_back():
        tab.reload()
        tab.press("mines.play")
        tab.wait_for_screen("pause")
        assert look(tab)["board"] == board
        _go_home(tab)

    board = _make_a_move(tab, "mines")
    tab.wait_for(lambda: tab.evaluate("() => navigator.serviceWorker.controller !== null"))
    for pattern in (r"/python\.bin$", r"/snapshot\?"):
        digest = snapshot_digest(tab)
        assert tab.evaluate(_SPOIL, pattern)
        come_back()
        assert not is_restored(tab), pattern
        tab.wait_for(lambda spoilt=digest: snapshot_digest(tab) != spoilt)
    come_back()
    assert is_restored(tab)


def _make_a_move(tab, game_id):
    tab.press(f"{game_id}.play")
    if tab.wait_for(lambda: tab.screen != "home" and tab.screen) != game_id:
        tab.key("Escape")  # The first game begins with how to play it.
    tab.wait_for_screen(game_id)
    before = look(tab, until=lambda seen: not seen["is_busy"])
    for place in before["places"]:
        tab.click(*place)
    if not before["places"]:
        tab.key("ArrowRight")
    after = look(tab, until=lambda seen: seen["moves"] > before["moves"])
    tab.key("Escape")
    tab.wait_for_screen("pause")
    _go_home(tab)
    return after["board"]


def _go_home(tab):
    tab.press("home")
    tab.wait_for_screen("home")
