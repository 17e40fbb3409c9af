"""Links with a code after the `#`, in a tab that is already open."""

from gridcade.core.work import finish
from gridcade.games.sharing.packing import SentCreation, pack_creation

FIELD = "start: 0,0\n....\n...*\n....\n*..."
CODE = finish(pack_creation(SentCreation("mines", "<img src=x>", FIELD)))


def visit(tab, fragment):
    tab.evaluate("(fragment) => void (location.hash = fragment)", fragment)


def test_a_link_opens_over_a_round_and_leaves_back_and_the_round_as_they_were(pc):
    pc.run("app.go(routes.PlayFlags('chomp', {'seed': '5'}))")
    pc.wait_until("game.score > 0 or app.top.name == 'help'")
    visit(pc, CODE)
    pc.wait_for_screen("mines")
    assert pc.ask("runner.round.creation.name") == "<img src=x>"
    assert pc.ask("app.player.to_continue('chomp').snapshot['recording']['seed']") == 5
    assert pc.evaluate("() => location.hash") == ""
    pc.page.go_back()
    pc.wait_for_screen("pause")


def test_a_bad_link_at_home_says_so_and_adds_no_step_to_back(pc):
    visit(pc, CODE[:40])
    pc.wait_for(lambda: pc.notices)
    assert "cut short" in pc.notices[0]
    pc.page.wait_for_function("history.state.depth === 0")
    assert pc.screen == "home"


def test_share_links_to_this_site_and_fetches_its_qr_library_only_then(pc, site_url):
    pc.run("app.go(routes.PlayFlags('mines', {'seed': '7'})); app.go(routes.Share(app.top.game))")
    pc.press("copy")
    assert pc.evaluate("() => navigator.clipboard.readText()").startswith(f"{site_url}#mines/7/")
    pc.wait_until("app.top._qr")
    assert sum("segno" in url for url in pc.requests) == 1
