"""From one device to another: creations, the shelf, links and challenges, by real input."""

from dataclasses import replace

import pytest

from gridcade.app import routes
from gridcade.core.bots import take_turn
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games import load_kit
from gridcade.games.match3 import Match3
from gridcade.games.mines import Mines, Open, Tile
from gridcade.games.proofs import Proof
from gridcade.games.sharing import envelope, packing
from gridcade.games.sharing.challenges import Manner, SentChallenge
from gridcade.player.daily import daily_game
from gridcade.player.known_boards import is_known
from gridcade.player.saved_rounds import KEPT_WAITING
from gridcade.ui.events import FileOpened, Pasted
from tests.driver import Driver
from tests.sample_games import played

ADDRESS = "https://a.example/"
FIELD = "start: 0,0\n....\n...*\n....\n*..."
CORRIDOR = "%%%%%%\n%P...%\n%%%%%%\n"
HOPELESS = 'moves = 1\nkinds = 6\ngrid = """\n' + ". . . . .\n" * 5 + '"""\n[goals]\nred = 900'


def device(*size, **details):
    driver = Driver(*size, **details)
    driver.player.outbox.typed_address = ADDRESS
    return driver


def stored(driver):
    return {key: driver.store.get(key) for key in driver.store.keys("")}


def sweep(driver, pause_ms=100):
    """Open every safe cell, the first one first."""
    game = driver.game
    for cell in (game.start_cell or game.grid.cells[40], *game.grid.cells):
        if game.tile(cell) is Tile.COVERED and not (game.board and cell in game.board.mine_cells):
            driver.runner.play(Open(cell))
            driver.wait_until(lambda: not driver.scene.context.is_preparing)
            driver.step(pause_ms)
    driver.wait_until(lambda: driver.screen == "result")
    driver.step(500)


def copied(driver):
    driver.wait_until(lambda: driver.controls["copy"].on_press)
    driver.press("copy")
    return driver.platform.clipboard


def receive(driver, link):
    driver.go(routes.OpenLink(link))
    driver.wait_until(lambda: driver.screen != "wait")
    if driver.screen == "help":
        driver.press("got-it")
    return driver


def link_to_creation(*fields):
    return finish(packing.pack_creation(packing.SentCreation(*fields)))


def challenge_of(game, manner=Manner.UNAIDED):
    sent = SentChallenge(game.record(), manner)
    return finish(packing.pack_game(sent.recording)).challenge_code(sent)


# Creations


def test_a_makers_win_proves_a_creation_and_the_friends_device_checks_it():
    maker, friend = device(), device((360, 640), touch=True)
    made = maker.player.shelf.add("mines", "{0} <b>%s", FIELD)
    maker.press("shelf")
    assert "Not proven" in maker.texts
    maker.press(f"creation.{made.id}")
    maker.press("play")
    sweep(maker)
    assert maker.result.is_assisted
    assert "{0} <b>%s · Proven" in maker.texts
    assert maker.player.shelf.get(made.id).proof.moves
    maker.press("share")
    maker.press("tab.creation")
    link = copied(maker)
    assert link.startswith(f"{ADDRESS}#")

    friend.press("open")
    friend.send(Pasted(friend.now_ms, f"Try this:\n{link}\nGood luck"))
    friend.key("Enter")
    friend.press("got-it")
    assert (friend.screen, friend.game.start_cell) == ("mines", (0, 0))
    friend.wait_until(lambda: friend.round.creation.proof)
    assert "{0} <b>%s · Proven" in friend.texts
    assert "Assisted" not in friend.texts
    sweep(friend)
    (kept,) = friend.player.shelf.all()
    assert (kept.is_received, kept.best) == (True, friend.game.play_time_ms)
    assert "A new best!" in friend.texts


def test_a_links_word_proves_nothing():
    friend = receive(device(), link_to_creation("match3", "Easy", HOPELESS, Proof(1, "expert")))
    friend.go_home().press("shelf")
    friend.wait_until(lambda: "Not proven" in friend.texts)
    assert friend.player.shelf.all()[0].proof is None


def test_help_sets_no_best_on_the_shelf():
    friend = receive(device(), link_to_creation("mines", "", FIELD))
    friend.round.note_help()
    sweep(friend)
    assert friend.player.shelf.all()[0].best is None


def test_an_opened_maze_is_won_by_clearing_it_and_kept_on_the_shelf():
    driver = device()
    driver.send(FileOpened(0, "My corridor.lay", CORRIDOR.encode()))
    driver.key("ArrowRight")
    driver.runner.play(driver.game.parse_action("right"))
    driver.wait_until(lambda: driver.round.ending, step_ms=100)
    (kept,) = driver.player.shelf.all()
    assert (kept.name, kept.best) == ("My corridor", driver.result.score)
    assert driver.result.won


def test_the_shelf_renames_copies_exports_and_deletes_with_undo_by_keyboard():
    driver = device()
    shelf = driver.player.shelf
    shelf.add("mines", "Field", FIELD)
    driver.press("shelf")
    driver.key("Enter")
    driver.press("copy")
    driver.send(Pasted(driver.now_ms, "../a:b"))
    driver.press("export")
    assert driver.platform.files == {"a b.field": f"{FIELD}\n".encode()}
    assert [each.name for each in shelf.all()] == ["../a:b", "Field"]
    driver.press("delete")
    assert (driver.screen, len(shelf.all())) == ("shelf", 1)
    driver.key("KeyZ", ctrl=True)
    assert [each.name for each in shelf.all()] == ["../a:b", "Field"]


def test_editing_what_was_received_makes_a_copy_that_is_named_as_one():
    friend = receive(device(), link_to_creation("match3", "Ada's", f'name = "Pond"\n{HOPELESS}'))
    friend.go_home().press("shelf")
    friend.key("Enter")
    friend.press("edit")
    assert "Ada's (copy)" in friend.texts


def test_what_was_received_and_no_longer_plays_opens_in_the_editor_with_its_fault():
    driver = device()
    creation = driver.player.shelf.receive("mines", "Old", FIELD, None)
    key = f"shelf/{creation.id}"
    driver.store.write({key: driver.store.get(key).replace("start: 0,0", "start: 3,1")})
    driver.go(routes.ShowCreation(creation.id)).press("edit")
    assert driver.screen == "mines-edit"
    driver.wait_until(lambda: "Needs a start" in driver.texts)


def test_a_double_tap_makes_one_copy_and_a_backup_is_no_draft():
    driver = device()
    made = driver.player.shelf.add("mines", "Field", FIELD)
    driver.go(routes.ShowCreation(made.id))
    for place in [driver.controls["copy"].rect.center] * 2:
        driver.click(*place)
    assert len(driver.player.shelf.all()) == 2
    driver.go(routes.ExportBackup()).press("edit")
    driver.send(FileOpened(0, *driver.platform.files.popitem()))
    assert "This is a backup" in driver.notices[-1]


def test_a_field_with_no_start_is_shared_with_the_cell_that_was_opened_first():
    driver = receive(device(), link_to_creation("mines", "", "....\n...*\n....\n*..."))
    cells = driver.game.grid.cells
    for cell in cells[1], cells[7]:
        driver.runner.play(Open(cell))
        driver.step()
    driver.wait_until(lambda: driver.screen == "result")
    assert "retry" not in driver.controls
    driver.press("share")
    driver.press("tab.board")
    assert receive(device(), copied(driver)).game.start_cell == cells[1]


def test_a_faulty_draft_can_be_edited_but_not_played_or_shared():
    driver = device()
    draft = driver.player.shelf.add("mines", "", "start: 0,0\n*.\n..")
    driver.go(routes.ShowCreation(draft.id))
    assert "edit" in driver.controls
    assert not {"play", "share"} & driver.controls.keys()
    driver.go(routes.ShareCreation(draft.id))
    assert driver.screen == "creation"
    assert "holds a mine" in driver.notices[0]


# Links


@pytest.mark.parametrize("kind", ["creation", "challenge", "daily"])
def test_what_a_friend_sends_shows_a_newcomer_how_to_play_once(kind):
    friend = device((360, 640), touch=True)
    link = {
        "creation": lambda: link_to_creation("chomp", "", CORRIDOR),
        "challenge": lambda: challenge_of(played("chomp", turns=3)),
        "daily": lambda: packing.deal_code(daily_game("chomp", friend.player.clock.today())),
    }[kind]()
    for is_new in (True, False):
        friend.go_home().go(routes.OpenLink(link)).wait_until(lambda: friend.screen != "wait")
        assert (friend.app.top.title == "How to play") is is_new


def test_a_bad_link_changes_nothing_and_a_good_one_costs_no_round():
    driver, link = device().play("mines", seed=4), link_to_creation("mines", "", FIELD)
    driver.runner.play(Open(driver.game.grid.cells[40]))
    driver.wait_until(lambda: driver.game.has_started)
    before, tiles = stored(driver), driver.game.tiles
    receive(driver, link[:-9])
    assert (driver.screen, stored(driver)) == ("mines", before)
    assert "cut short" in driver.notices[0]
    driver.app.notices.queue.clear()
    receive(driver, link).press("notice")
    assert driver.game.tiles == tiles


def test_a_link_that_proves_bad_after_a_wait_is_a_notice_too(monkeypatch):
    def slowly(packed):
        yield from [0.5] * 100
        return packing.SentCreation("chomp", "", "%%%%\n%..%\n%%%%")

    driver, link = device(), link_to_creation("chomp", "", CORRIDOR)
    monkeypatch.setattr("gridcade.app.errands.unpack", slowly)
    assert driver.go(routes.OpenLink(link)).screen == "wait"
    driver.wait_until(lambda: driver.screen != "wait")
    assert (driver.screen, len(driver.notices), driver.player.shelf.all()) == ("home", 1, [])


def test_the_round_that_links_put_aside_is_back_under_continue_afterwards():
    driver = device().play("mines", seed=4)
    driver.runner.play(Open(driver.game.grid.cells[40]))
    driver.wait_until(lambda: driver.game.has_started)
    tiles = driver.game.tiles
    for rows in range(1, KEPT_WAITING + 3):
        receive(driver, link_to_creation("mines", "", FIELD + "\n*.*." * rows))
        for cell in driver.game.grid.cells[0], driver.game.grid.cells[3]:
            driver.runner.play(Open(cell))
            driver.step()
    sweep(driver)
    driver.go_home().press("mines.play")
    assert driver.game.tiles == tiles


def test_a_link_asks_before_it_shows_the_board_of_an_unfinished_round():
    recording = played("match3", level=4, turns=2, seed=9).record()
    link = finish(packing.pack_game(recording)).replay_code("")
    assert receive(device().play("match3", level=4, seed=8), link).screen == "replay"
    driver = receive(device().play("match3", level=4, seed=9), link)
    driver.press("cancel")
    assert driver.screen == "match3"
    assert not is_known(driver.store, driver.game)
    receive(driver, link).press("confirm")
    assert driver.screen == "replay"


def test_the_desktop_gives_a_code_until_it_has_an_address():
    driver = Driver().play("match3", level=3, seed=5).go(routes.Pause())
    driver.press("share")
    code = copied(driver)
    driver.press("address")
    driver.press("address")
    driver.send(Pasted(driver.now_ms, "a.example"))
    driver.press("back")
    assert copied(driver) == f"{ADDRESS}#{code}"
    assert code.startswith("match3/5/level=3/")


def test_what_is_too_long_for_a_link_goes_as_a_file_that_is_still_a_challenge(monkeypatch):
    monkeypatch.setattr(envelope, "MAX_LENGTH", 100)
    giver, friend = device().play("mines", seed=4), device()
    sweep(giver)
    giver.press("share")
    assert "copy" not in giver.controls
    assert "too large for a link" in " ".join(giver.texts)
    giver.press("file")
    friend.send(FileOpened(0, *giver.platform.files.popitem()))
    friend.wait_until(lambda: friend.screen == "help")
    assert friend.round.challenge.tally.time_ms == giver.game.play_time_ms


def test_a_daily_goes_as_a_few_lines_that_hold_no_move():
    driver = device().go(routes.Daily("mines"))
    driver.press("got-it")
    sweep(driver, pause_ms=0)
    driver.press("share")
    day, result, streak, link = copied(driver).splitlines()
    assert day == f"Gridcade Daily {driver.round.daily}"
    assert streak == "Days in a row: 1"
    assert result == f"Minesweeper · {driver.game.play_time_ms / 1000:.3f} s"
    friend = receive(device(), link)
    assert friend.round.daily
    assert not (friend.game.action_count)
    assert not (friend.round.is_assisted)


# Challenges


def test_a_challenge_is_played_beside_the_challenger_and_answered_in_one_press():
    ada, bo = device().play("mines", seed=4), device((360, 640))
    sweep(ada, pause_ms=400)
    ada.press("share")
    ada.send(Pasted(ada.now_ms, "Ada"))
    receive(bo, link := copied(ada))
    assert (bo.screen, bo.game.start_cell) == ("mines", ada.game.first_cell)
    assert not (is_known(bo.store, bo.game))
    assert not (bo.round.is_assisted)
    bo.step(5000)
    assert bo.runner.rival.game.score == 0
    assert "Ada" in bo.texts
    bo.runner.play(Open(bo.game.start_cell))
    bo.step(1000)
    assert 0 < bo.runner.rival.game.score < ada.game.score

    # It survives a reload, and a second tap on the link begins no second round.
    bo.app.close()
    bo = receive(device((360, 640), store=bo.store), link)
    while bo.frame.wake_ms == 0:
        bo.step()
    assert (bo.screen, "0%" in bo.texts) == ("pause", False)
    bo.press("resume")
    assert bo.game.has_started
    assert len(bo.player.saved_rounds("mines").all()) == 1
    sweep(bo, pause_ms=0)
    times = [f"{each.game.play_time_ms / 1000:.3f} s" for each in (bo, ada)]
    assert {"You beat Ada!", *times} <= {*bo.texts}
    assert bo.round.ending.is_best
    bo.press("answer")
    bo.wait_until(lambda: bo.platform.clipboard)

    receive(ada, bo.platform.clipboard)
    assert ada.screen == "answer"
    assert {"Your friend wins this one", *times} <= {*ada.texts}


def test_an_answer_is_set_against_the_game_that_it_answers_also_as_a_file():
    ada, bo = receive(device(), link_to_creation("mines", "", FIELD)), device()
    sweep(ada, pause_ms=400)
    first_time = f"{ada.game.play_time_ms / 1000:.3f} s"
    ada.press("share")
    sweep(receive(bo, copied(ada)), pause_ms=200)
    ada.key("Escape")
    ada.press("again")
    sweep(ada, pause_ms=0)
    ada.press("share")
    copied(ada)

    bo.press("share")
    bo.press("file")
    ada.go_home().send(FileOpened(0, *bo.platform.files.popitem()))
    ada.wait_until(lambda: ada.screen == "answer", limit_ms=500)
    assert {"Your friend wins this one", first_time} <= {*ada.texts}


def test_a_challenge_on_a_creation_proves_it_and_puts_no_twin_on_a_shelf(monkeypatch):
    monkeypatch.setattr("gridcade.games.proofs.BOT_TRIES", 0)
    maker = device()
    maker.go(routes.PlayCreation(maker.player.shelf.add("mines", "Field", FIELD).id))
    sweep(maker)
    maker.press("share")
    link = copied(maker)
    friend = receive(receive(device(), link_to_creation("mines", "Field", FIELD)), link)
    friend.wait_until(lambda: "Field · Proven" in friend.texts, limit_ms=500)
    receive(maker, link)
    assert [len(each.player.shelf.all()) for each in (maker, friend)] == [1, 1]


def test_the_challenger_keeps_level_move_by_move_and_through_an_undo():
    game = played("match3", level=4, turns=3)
    friend = receive(device(), challenge_of(game))
    friend.step(60_000)
    assert friend.runner.rival.game.action_count == 0
    for count in (1, 2):
        friend.runner.play(friend.game.legal_actions()[0])
        friend.wait_until(lambda count=count: friend.runner.rival.game.action_count == count)
    friend.runner.undo()
    friend.wait_until(lambda: friend.runner.rival.game.action_count == 1)


def test_a_challenges_card_shows_no_stars_and_so_speaks_of_none():
    level = HOPELESS.replace("red = 900", "score = 10").replace(
        "kinds", "stars = [8000, 9000]\nkinds"
    )
    game = Match3(Match3.options_type(level_text=level))
    game.apply(swap := game.legal_actions()[0])
    friend = receive(device(), challenge_of(game))
    friend.runner.play(swap)
    friend.wait_until(lambda: friend.screen == "result")
    assert friend.game.won
    assert "star" not in friend.app.top.announcement


@pytest.mark.parametrize("mode", ["arcade", "rush"])
def test_the_ghost_runner_is_where_the_challenger_was(mode):
    kit = load_kit("chomp")
    game, bot = played("chomp", turns=0, mode=mode), kit.make_bot(Rng(1), "random")
    places = {}
    while game.time_ms < 5000:
        take_turn(game, bot)
        places[game.time_ms] = game.player.position
    friend = receive(device(), challenge_of(game))
    friend.wait_until(lambda: friend.game.time_ms > 4000, step_ms=100)
    friend.step(-friend.game.time_ms % 50)
    friend.wait_until(lambda: friend.runner.rival.game.time_ms == friend.game.time_ms, step_ms=50)
    assert friend.runner.rival.game.player.position == places[friend.game.time_ms]
    assert any('fill-opacity="0.35"' in svg for svg in friend.svgs)


def test_a_challenge_says_how_it_was_played():
    giver = device().play("mines", seed=4)
    giver.autoplay()
    giver.wait_until(lambda: giver.screen == "result", step_ms=500)
    giver.step(500)
    giver.press("share")
    assert receive(device(), copied(giver)).texts[:3] == ["You", "Friend", "Autoplay"]


def test_a_challenge_from_the_records_tells_a_known_board_from_help():
    giver = device()
    for _ in range(2):
        sweep(giver.play("mines", seed=4), pause_ms=0)
    records = giver.player.records("mines")
    (kept,) = records.latest(1)
    giver.go_home().go(routes.ShareReplay(records.replay(kept.id), kept)).press("tab.challenge")
    assert receive(device(), copied(giver)).round.challenge.tally.manner is Manner.KNOWN_BOARD


def test_a_challenge_on_a_board_that_its_seed_does_not_deal_sets_no_best():
    honest = played("mines", turns=0, preset="expert", mode="classic").record()
    rows = "\n".join(["*" * 30] * 3 + ["*" * 9 + "." * 21] + ["." * 30] * 12)
    game = Mines.at_start_of(replace(honest, start={"board": rows, "known": False}))
    game.apply(Open(game.grid.cells[-1]))
    friend = receive(device(), challenge_of(game))
    sweep(friend)
    assert (friend.result.won, friend.round.ending.is_best) == (True, False)


def test_restart_keeps_the_challenge_and_makes_a_board_that_was_tried_known():
    friend = receive(device(), challenge_of(played("match3", level=4, turns=3)))
    seed, challenge = friend.game.seed, friend.round.challenge
    friend.runner.play(friend.game.legal_actions()[0])
    friend.wait_until(lambda: friend.game.action_count)
    friend.runner.restart()
    assert (friend.game.seed, friend.round.challenge) == (seed, challenge)
    assert friend.round.manner is Manner.KNOWN_BOARD
