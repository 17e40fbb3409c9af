"""Links with a code after the `#`, in a tab that is already open."""

import pytest

from gridcade.core.work import finish
from gridcade.games.sharing.packing import SentCreation, pack_creation
from gridcade.platforms.web.bridge.link import open_fragment
from tests.driver import Driver

FIELD = "start: 0,0\n....\n...*\n....\n*..."
CODE = finish(pack_creation(SentCreation("mines", "<img src=x>", FIELD)))


def visit(tab, fragment):
    tab.evaluate("(fragment) => void (location.hash = fragment)", fragment)


@pytest.mark.parametrize(
    ("fragment", "screen", "notice"),
    [
        (f"#{CODE}", "help", None),
        ("#mines/7/preset=expert/start_x=3/start_y=4/93", "mines", None),
        ("#mines/7/preset=exp", "home", "cut short"),
        ("#gc", "home", "cut short"),
        (f"#gx{CODE[2:]}", "home", "mistyped"),
        ("#wechat_redirect", "home", None),
        ("#_=_", "home", None),
    ],
    ids=range(7),
)
def test_what_follows_the_hash_is_opened_unless_a_site_has_added_it(fragment, screen, notice):
    driver = Driver()
    open_fragment(driver.app, fragment)
    assert driver.screen == screen
    assert notice in driver.notices[0] if notice else not driver.notices


def test_a_link_opens_over_a_round_and_leaves_back_and_the_round_as_they_were(pc):
    pc.run("app.go(routes.PlayFlags('mines', {'seed': '5', 'mode': 'classic'}))")
    pc.run("runner.play(game.parse_action('mark 0,0'))")
    pc.run("app.settings.is_first_time('mines')")
    left = pc.ask("runner.round.id")
    visit(pc, CODE)
    pc.wait_until("runner.round.creation")
    assert (pc.screen, pc.ask("runner.round.creation.name")) == ("mines", "<img src=x>")
    assert pc.ask(f"app.player.saved_rounds('mines').find({left!r}).has_begun")
    assert pc.evaluate("() => location.hash") == ""
    pc.page.go_back()
    pc.wait_for_screen("pause")


def test_a_bad_link_at_home_says_so_and_adds_no_step_to_back(pc):
    visit(pc, CODE[:40])
    pc.wait_for(lambda: pc.notices)
    assert "cut short" in pc.notices[0]
    pc.page.wait_for_function("history.state.depth === 0")
    assert pc.screen == "home"


def test_share_links_to_this_site_and_fetches_a_library_for_its_qr_code(pc, site_url):
    pc.run("app.go(routes.PlayFlags('mines', {'seed': '7'})); app.go(routes.Share(app.top.game))")
    pc.press("copy")
    assert pc.evaluate("() => navigator.clipboard.readText()").startswith(f"{site_url}#mines/7/")
    pc.wait_until("app.top._qr")
    assert sum("segno" in url for url in pc.requests) == 1


def test_a_reload_keeps_a_link_until_its_level_is_made(context, site, site_url):
    """The script alone, on a page of its own, which starts far sooner than the app."""
    visit = """async (screen) => {
      const button = new (await import(location.pathname)).BackButton();
      button.follow({ screen });
      return [button.isReload, button.firstLink];
    }"""
    page = context.new_page()
    page.goto(site_url + next(name for name in site if name.endswith("back-button.js")) + "#a")
    visits = []
    for screen in ("wait", "match3", "pause"):
        visits.append(page.evaluate(visit, screen))
        page.reload()
    assert visits == [[False, "#a"], [False, "#a"], [True, ""]]
