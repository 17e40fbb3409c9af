"""Exhibits of the shelf, the Share card and challenges."""

from dataclasses import replace
from functools import cache, partial

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.app.gallery.staging import (
    SETTLE_MS,
    Exhibit,
    let_bot_play,
    over_round,
    posed_game,
    poses_of,
    reached_by,
    settled,
)
from gridcade.core.game import AnyGame
from gridcade.core.recording import Outcome
from gridcade.core.work import finish
from gridcade.games import GAME_IDS
from gridcade.games.creations import text_of
from gridcade.games.proofs import Proof
from gridcade.games.sharing.challenges import Challenge, SentChallenge, accept
from gridcade.player.player import new_game

_ADDRESS = "https://example.org/gridcade/"


def sharing_exhibits(game_id: str) -> dict[str, Exhibit]:
    return {
        "share": over_round(game_id, routes.Share),
        "shelf-empty": reached_by(routes.Shelf()),
        "shelf": settled(_show_shelf),
        "creation": settled(lambda app: app.go(routes.ShowCreation(_show_shelf(app)))),
        "share-creation": settled(_show_shared_creation),
        "share-challenge": settled(_show_shared_challenge),
        "spoiler-question": over_round(game_id, lambda game: routes.AskSpoiler(game.record())),
        "answer": settled(_show_answer),
    }


def challenge_exhibits(game_id: str) -> dict[str, Exhibit]:
    return {
        f"{game_id}-challenge": settled(partial(_show_challenge, game_id)),
        f"{game_id}-challenge-result": partial(_show_challenge_result, game_id),
    }


def _show_shelf(app: App) -> str:
    """One of each game that was made here, and one that was received. Gives the latest's id."""
    shelf = app.player.shelf
    shelf.add("chomp", "", "#####\n#. .#\n#####")
    for game_id, name in zip(GAME_IDS, ("Jelly garden", "小明的雷区", "Night run"), strict=True):
        made = shelf.add(game_id, name, text_of(posed_game(game_id)))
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
    game = new_game(game_id, poses_of(game_id)[game_id].options, seed)
    let_bot_play(game, 300 if game.is_real_time else 40)
    game.stop()
    return game


def _challenge(game_id: str) -> Challenge:
    return finish(accept(SentChallenge(replace(_rival_game(game_id).record(), player="Ada"))))


def _show_challenge(game_id: str, app: App) -> None:
    """A few moves in, and a little behind."""
    played = app.player.take_on(_challenge(game_id))
    played.game.advance(2 * played.game.bot_move_ms)
    let_bot_play(played.game, 120 if played.game.is_real_time else 4)
    app.navigator.show_round(played)


def _show_challenge_result(game_id: str, app: App) -> int:
    _show_challenge(game_id, app)
    if playing := app.navigator.playing:
        playing.finish()
    return 4 * SETTLE_MS


def _show_answer(app: App) -> None:
    answer = _challenge("mines")
    app.go(routes.ShowAnswer(answer, replace(answer.tally, outcome=Outcome.WON, time_ms=43_210)))
