"""Exhibits of what a game may have or lack: a review, a school and an editor."""

from dataclasses import replace
from functools import cache, partial

from gridcade.app import routes
from gridcade.app.app import App
from gridcade.app.gallery.staging import (
    Exhibit,
    let_bot_play,
    posed_game,
    poses_of,
    reached_by,
    settled,
)
from gridcade.app.screens.edit.editor.screen import EditorScreen
from gridcade.app.screens.review.review_screen import ReviewScreen
from gridcade.core.judge import Moment
from gridcade.core.playback import Checkpoints
from gridcade.core.recording import Recording
from gridcade.core.work import finish
from gridcade.games import load_kit, review
from gridcade.player.editing import Editing
from gridcade.scenes import load_presenter


def review_exhibits(game_id: str) -> dict[str, Exhibit]:
    if load_kit(game_id).judge is None:
        return {}

    def trying(app: App) -> routes.TryAgain:
        recording, moment = _careless_game(game_id), _worst_moment(game_id)
        game = finish(Checkpoints(load_kit(game_id).game_type).reach(recording, moment.instant))
        app.go(route := routes.TryAgain(game, moment))
        return route

    def tried(app: App) -> None:
        route = trying(app)
        app.go(routes.TryResult(route, route.moment))

    return {
        f"{game_id}-review": settled(partial(_show_review, game_id, page=0)),
        f"{game_id}-review-moment": settled(partial(_show_review, game_id, page=1)),
        f"{game_id}-try-again": settled(trying),
        f"{game_id}-try-result": settled(tried),
    }


@cache
def _careless_game(game_id: str) -> Recording:
    """A short game with faults in it: the usual pose, played on at random."""
    game = posed_game(game_id, replace(poses_of(game_id)[game_id], bot_turns=4))
    let_bot_play(game, 300 if game.is_real_time else 3, "random")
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


def school_exhibits(game_id: str) -> dict[str, Exhibit]:
    if (school := load_presenter(game_id).school()) is None:
        return {}
    topic = list(school.drills)[2]
    return {
        f"{game_id}-school": reached_by(routes.School(game_id)),
        f"{game_id}-drills": reached_by(routes.School(game_id, "drills")),
        f"{game_id}-lesson": reached_by(routes.Lesson(game_id, topic)),
        f"{game_id}-drill": reached_by(routes.Drill(game_id, topic, is_timed=True, seed=1)),
    }


def editor_exhibits(game_id: str) -> dict[str, Exhibit]:
    if (workshop := load_presenter(game_id).workshop()) is None:
        return {}

    def editing(app: App) -> Editing:
        app.go(routes.Edit(game_id, text=workshop.example().text()))
        assert isinstance(app.top, EditorScreen)
        return app.top.editing

    return {
        f"{game_id}-edit-start": reached_by(routes.Edit(game_id)),
        f"{game_id}-edit": settled(editing),
        f"{game_id}-edit-brushes": settled(lambda app: app.go(routes.ChooseBrush(editing(app)))),
        f"{game_id}-edit-details": settled(lambda app: app.go(routes.EditDetails(editing(app)))),
        f"{game_id}-edit-play": settled(lambda app: app.go(routes.TryDraft(editing(app)))),
    }
