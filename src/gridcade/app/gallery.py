"""Every screen by name, set up as a player might find it: for screenshots and layout tests."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.app.board.round_runner import RoundRunner
from gridcade.app.choices import Choices
from gridcade.app.road_exhibits import road_exhibits
from gridcade.app.screens.edit.editor.screen import EditorScreen
from gridcade.app.screens.menus.settings import TABS
from gridcade.app.screens.review.review_screen import ReviewScreen
from gridcade.core.bots import take_turn
from gridcade.core.game import AnyGame
from gridcade.core.judge import Moment
from gridcade.core.options import GameOptions
from gridcade.core.playback import Checkpoints
from gridcade.core.recording import Outcome, Recording
from gridcade.core.rng import Rng
from gridcade.core.work import finish
from gridcade.games import GAME_IDS, game_ids, load_kit, review
from gridcade.games.creations import text_of
from gridcade.games.proofs import Proof
from gridcade.games.sharing.challenges import Challenge, SentChallenge, accept
from gridcade.player.daily import daily_game
from gridcade.player.editing import Editing
from gridcade.player.player import new_game
from gridcade.scenes import load_info, load_presenter
from gridcade.scenes.presenter import Pose

#: Opens a screen, and returns how many milliseconds should pass before it is looked at.
Exhibit = Callable[[App], int]

_SETTLE_MS = 400
_SAMPLE_GAMES = 12
_SAMPLE_TURNS = 3000
_ADDRESS = "https://example.org/gridcade/"
_POSITION = b"0001#####\n0002#####\n1112#####\n##2######\n" + b"#########\n" * 5


def exhibits() -> dict[str, Exhibit]:
    first = game_ids()[0]
    found: dict[str, Exhibit] = {
        "home": lambda app: _SETTLE_MS,
        "home-returning": _settled(_show_returning_home),
        "open": _reached_by(routes.EnterCode()),
        "records-empty": _reached_by(routes.Records()),
        "records": _settled(partial(_show_records, first)),
        "records-mines": _settled(partial(_show_records, "mines")),
        "high-scores": _settled(_show_high_scores),
        "records-clear": _reached_by(routes.AskClearRecords(first)),
    }
    for tab in TABS:
        name = "settings" if tab == "general" else f"settings-{tab}"
        found[name] = _reached_by(routes.Settings(tab))
    for game_id in game_ids():
        found |= _exhibits_of(game_id)
    found |= road_exhibits()
    return found | {
        "mines-analysis": _reached_by(routes.OpenFile("position.txt", _POSITION)),
        "notice": _settled(_show_notice),
        "share": _over_round(first, routes.Share),
        "shelf-empty": _reached_by(routes.Shelf()),
        "shelf": _settled(_show_shelf),
        "creation": _settled(lambda app: app.go(routes.ShowCreation(_show_shelf(app)))),
        "share-creation": _settled(_show_shared_creation),
        "share-challenge": _settled(_show_shared_challenge),
        "spoiler-question": _over_round(first, lambda game: routes.AskSpoiler(game.record())),
        "answer": _settled(_show_answer),
        "autoplay-question": _over_round(first, lambda _game: routes.AskAutoplay()),
        "unfinished": _settled(_show_unfinished),
        "moved-away": _settled(_show_moved_away),
    }


def _exhibits_of(game_id: str) -> dict[str, Exhibit]:
    found: dict[str, Exhibit] = {
        name: partial(_show_pose, game_id, pose) for name, pose in _poses(game_id).items()
    }
    for mode in load_info(game_id).modes:
        found[f"{game_id}-setup-{mode}"] = _reached_by(routes.Setup(game_id, mode))
    return found | {
        f"{game_id}-help": _over_round(
            game_id, lambda game: routes.HowToPlay(game.id, game.options)
        ),
        f"{game_id}-pause": _over_round(game_id, lambda _game: routes.Pause()),
        f"{game_id}-challenge": _settled(partial(_show_challenge, game_id)),
        f"{game_id}-challenge-result": partial(_show_challenge_result, game_id),
        f"{game_id}-demo": _settled(partial(_show_demo, game_id)),
        f"{game_id}-replay": _settled(partial(_show_replay, game_id)),
        **(_review_exhibits(game_id) if load_kit(game_id).judge else {}),
        **_school_exhibits(game_id),
        **_editor_exhibits(game_id),
    }


def _editor_exhibits(game_id: str) -> dict[str, Exhibit]:
    if (workshop := load_presenter(game_id).workshop()) is None:
        return {}

    def editing(app: App) -> Editing:
        app.go(routes.Edit(game_id, text=workshop.example().text()))
        assert isinstance(app.top, EditorScreen)
        return app.top.editing

    return {
        f"{game_id}-edit-start": _reached_by(routes.Edit(game_id)),
        f"{game_id}-edit": _settled(editing),
        f"{game_id}-edit-brushes": _settled(lambda app: app.go(routes.ChooseBrush(editing(app)))),
        f"{game_id}-edit-details": _settled(lambda app: app.go(routes.EditDetails(editing(app)))),
        f"{game_id}-edit-play": _settled(lambda app: app.go(routes.TryDraft(editing(app)))),
    }


def _school_exhibits(game_id: str) -> dict[str, Exhibit]:
    if (school := load_presenter(game_id).school()) is None:
        return {}
    topic = list(school.drills)[2]
    return {
        f"{game_id}-school": _reached_by(routes.School(game_id)),
        f"{game_id}-drills": _reached_by(routes.School(game_id, "drills")),
        f"{game_id}-lesson": _reached_by(routes.Lesson(game_id, topic)),
        f"{game_id}-drill": _reached_by(routes.Drill(game_id, topic, is_timed=True, seed=1)),
    }


def _review_exhibits(game_id: str) -> dict[str, Exhibit]:
    def trying(app: App) -> routes.TryAgain:
        recording, moment = _careless_game(game_id), _worst_moment(game_id)
        game = finish(Checkpoints(load_kit(game_id).game_type).reach(recording, moment.instant))
        app.go(route := routes.TryAgain(game, moment))
        return route

    def tried(app: App) -> None:
        route = trying(app)
        app.go(routes.TryResult(route, route.moment))

    return {
        f"{game_id}-review": _settled(partial(_show_review, game_id, page=0)),
        f"{game_id}-review-moment": _settled(partial(_show_review, game_id, page=1)),
        f"{game_id}-try-again": _settled(trying),
        f"{game_id}-try-result": _settled(tried),
    }


@cache
def _careless_game(game_id: str) -> Recording:
    """A short game with faults in it: the usual pose, played on at random."""
    game = _posed_game(game_id, replace(_poses(game_id)[game_id], bot_turns=4))
    _let_bot_play(game, 300 if game.is_real_time else 3, "random")
    return game.record()


@cache
def _worst_moment(game_id: str) -> Moment:
    return review(_careless_game(game_id)).key_moments[0]


def _show_review(game_id: str, app: App, page: int) -> None:
    app.go(routes.Review(_careless_game(game_id)))
    screen = app.top
    assert isinstance(screen, ReviewScreen)
    while screen.review is None:
        screen.work()
    screen.show([None, *screen.key_moments][page])


def _settled(show: Callable[[App], object]) -> Exhibit:
    def exhibit(app: App) -> int:
        show(app)
        return _SETTLE_MS

    return exhibit


def _reached_by(route: routes.Route) -> Exhibit:
    return _settled(lambda app: app.go(route))


def _over_round(game_id: str, route_for: Callable[[AnyGame], routes.Route]) -> Exhibit:
    return _settled(lambda app: app.go(route_for(enter(app, game_id).game)))


def _poses(game_id: str) -> Mapping[str, Pose]:
    return load_presenter(game_id).poses() or {
        game_id: Pose(load_kit(game_id).game_type.options_type(), seed=1, bot_turns=3)
    }


def _posed_game(game_id: str, pose: Pose | None = None) -> AnyGame:
    pose = pose or _poses(game_id)[game_id]
    return _played(game_id, pose.options, pose.seed, pose.bot_turns, pose.bot).copy()


@cache
def _played(game_id: str, options: GameOptions, seed: int, turns: int, bot: str | None) -> AnyGame:
    game = new_game(game_id, options, seed)
    _let_bot_play(game, turns, bot)
    return game


def _let_bot_play(game: AnyGame, turns: int, bot_name: str | None = None) -> None:
    bot = load_kit(game.id).make_bot(Rng.for_purpose("pose"), bot_name)
    for _turn in range(turns):
        if game.is_over:
            break
        take_turn(game, bot)


def enter(app: App, game_id: str, pose: Pose | None = None) -> RoundRunner:
    """Go straight to a posed round, with no card or notice in the way."""
    return app.navigator.show_round(app.player.deal(_posed_game(game_id, pose)))


def _show_pose(game_id: str, pose: Pose, app: App) -> int:
    scene = enter(app, game_id, pose).scene
    if pose.stage:
        pose.stage(scene)
    return pose.wait_ms


def _show_notice(app: App) -> None:
    """A new round has replaced an unfinished one."""
    game = app.player.deal(_posed_game(game_ids()[0])).game
    app.go(routes.PlayGame(new_game(game.id, game.options, game.seed + 1)))


def _show_unfinished(app: App) -> None:
    game_id = game_ids()[0]
    for pose in list(_poses(game_id).values())[:3]:
        app.player.deal(_posed_game(game_id, pose))
    app.player.deal_daily(game_id)
    enter(app, game_id)
    app.go(routes.OtherRounds())


def _show_moved_away(app: App) -> None:
    game_id = enter(app, game_ids()[0]).game.id
    if saved := app.player.to_continue(game_id):
        app.player.resume(saved)


def _show_shelf(app: App) -> str:
    """One of each game that was made here, and one that was received. Gives the latest's id."""
    shelf = app.player.shelf
    shelf.add("chomp", "", "#####\n#. .#\n#####")
    for game_id, name in zip(GAME_IDS, ("Jelly garden", "小明的雷区", "Night run"), strict=True):
        made = shelf.add(game_id, name, text_of(_posed_game(game_id)))
        shelf.prove(made, None if game_id == "chomp" else Proof(0, "expert"))
    sent = shelf.receive("mines", "From Ada", text_of(_rival_game("mines", seed=2)))
    shelf.note_win(shelf.prove(sent, Proof(0, "solver")), 41_250, is_lower_better=True)
    app.go(routes.Shelf())
    return sent.id


def _show_shared_creation(app: App) -> None:
    app.player.outbox.typed_address = _ADDRESS
    app.go(routes.ShareCreation(_show_shelf(app)))


def _show_shared_challenge(app: App) -> None:
    app.player.outbox.typed_address = _ADDRESS
    game = _rival_game("mines").copy()
    app.navigator.show_round(app.player.deal(game))
    app.go(routes.Share(game))


@cache
def _rival_game(game_id: str, seed: int = 1) -> AnyGame:
    game = new_game(game_id, _poses(game_id)[game_id].options, seed)
    _let_bot_play(game, 300 if game.is_real_time else 40)
    game.stop()
    return game


def _challenge(game_id: str) -> Challenge:
    return finish(accept(SentChallenge(replace(_rival_game(game_id).record(), player="Ada"))))


def _show_challenge(game_id: str, app: App) -> None:
    """A few moves in, and a little behind."""
    played = app.player.take_on(_challenge(game_id))
    played.game.advance(2 * played.game.bot_move_ms)
    _let_bot_play(played.game, 120 if played.game.is_real_time else 4)
    app.navigator.show_round(played)


def _show_challenge_result(game_id: str, app: App) -> int:
    _show_challenge(game_id, app)
    if playing := app.navigator.playing:
        playing.finish()
    return 4 * _SETTLE_MS


def _show_answer(app: App) -> None:
    answer = _challenge("mines")
    app.go(routes.ShowAnswer(answer, replace(answer.tally, outcome=Outcome.WON, time_ms=43_210)))


def _show_demo(game_id: str, app: App) -> None:
    options = Choices(game_id, app.player, app.ui).suggest()
    app.go(routes.Demo(new_game(game_id, options, seed=1)))


def _show_returning_home(app: App) -> None:
    """Each game has a finished daily game, a best, and a round to continue."""
    player = app.player
    for game_id in game_ids():
        daily = daily_game(game_id, player.clock.today())
        finished = _posed_game(
            game_id, replace(_poses(game_id)[game_id], bot_turns=_SAMPLE_TURNS // 10)
        )
        for game in (daily, finished):
            game.stop()
            player.deal(game)
        player.deal(_posed_game(game_id))
    app.go(routes.Home())


def _show_replay(game_id: str, app: App) -> None:
    recording = _posed_game(game_id).record()
    app.go(routes.Replay(recording, start_ms=recording.duration_ms * 2 // 3))


def _show_records(game_id: str, app: App) -> None:
    """The records of a few games that a bot plays on the spot."""
    options = Choices(game_id, app.player, app.ui).suggest()
    for seed in range(_SAMPLE_GAMES):
        app.player.deal(_posed_game(game_id, Pose(options, seed, _SAMPLE_TURNS)))
    app.go(routes.Records(game_id))


def _show_high_scores(app: App) -> None:
    """Of a few games that a bot loses on the spot."""
    options = Choices("chomp", app.player, app.ui).suggest()
    records = app.player.records("chomp")
    for seed, name in enumerate(("Ada", "小明", "Grace", "", "Ada", "阿花", "Linus")):
        played = app.player.deal(_posed_game("chomp", Pose(options, seed, _SAMPLE_TURNS, "random")))
        result_id = played.ending.result.id if played.ending else ""
        records.rename(result_id, name)
    app.go(routes.HighScores("chomp", options.mode, options.preset_key, result_id))
