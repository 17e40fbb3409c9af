"""The one place that knows which screen a route leads to.

Each group of screens is imported when it is first opened, so that the window appears before the
games' rules are loaded.
"""

from functools import partial
from typing import TYPE_CHECKING

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Screen
from gridcade.player.player import Player
from gridcade.scenes import load_info, load_presenter
from gridcade.ui.context import Ui

if TYPE_CHECKING:
    from gridcade.app.board.round_runner import RoundRunner


class ScreenMaker:
    """Gives each screen the few services that it uses."""

    def __init__(self, go: routes.Go, player: Player, ui: Ui, notices: Notices) -> None:
        self._go, self._player, self._ui, self._notices = go, player, ui, notices

    def make(self, route: routes.ToScreen, playing: "RoundRunner | None") -> Screen | None:
        """None if the route needs a round in play, or a school, and there is none."""
        if isinstance(route, routes.ToMenu):
            return self._menu(route)
        if isinstance(route, routes.ToSharing):
            return self._sharing(route, playing)
        if isinstance(route, routes.OverRound):
            return self._dialog(route, playing) if playing else None
        if isinstance(route, routes.ToWatch):
            return self._viewer(route)
        if isinstance(route, routes.ToReview):
            return self._review(route)
        if isinstance(route, routes.ToSchool):
            return self._school(route)
        return self._editor(route)

    def _menu(self, route: routes.ToMenu) -> Screen:
        from gridcade.app.choices import Choices
        from gridcade.app.screens.menus import (
            help_dialog,
            map_screen,
            open_dialog,
            settings,
            setup,
        )
        from gridcade.app.screens.menus.records import clearing, high_scores, screen

        go, player, ui = self._go, self._player, self._ui
        match route:
            case routes.Records(game_id):
                return screen.RecordsScreen(go, player, ui, self._notices, game_id)
            case routes.HighScores(game_id):
                records = player.records(game_id)
                return high_scores.HighScoresScreen(go, records, self._notices, route)
            case routes.AskClearRecords(game_id):
                return clearing.ClearRecordsDialog(go, game_id)
            case routes.Settings(tab):
                return settings.SettingsScreen(go, player.settings, ui, self._notices, tab)
            case routes.Setup(game_id, mode):
                choices, road = Choices(game_id, player, ui), load_info(game_id).road
                if road and choices.suggest(mode).mode == road.mode:
                    return map_screen.MapScreen(go, player, ui, game_id, road)
                return setup.SetupScreen(go, choices, mode)
            case routes.HowToPlay(game_id, options):
                return help_dialog.how_to_play(go, ui, game_id, options)
            case routes.EnterCode():
                return open_dialog.OpenDialog(go, ui.platform)

    def _sharing(self, route: routes.ToSharing, playing: "RoundRunner | None") -> Screen:
        from gridcade.app.offers import offers_for
        from gridcade.app.screens.sharing import (
            answer_dialog,
            creation_dialog,
            share_dialog,
            shelf_screen,
            spoiler_dialog,
        )

        go, player, ui = self._go, self._player, self._ui
        match route:
            case routes.Shelf(creation_id):
                return shelf_screen.ShelfScreen(go, player.shelf, ui, creation_id)
            case routes.ShowCreation(creation_id):
                creation = player.shelf.require(creation_id)
                return creation_dialog.CreationDialog(go, player.shelf, ui, creation)
            case routes.AskSpoiler(recording):
                return spoiler_dialog.SpoilerDialog(go, recording)
            case routes.ShowAnswer():
                return answer_dialog.AnswerDialog(go, route)
        offers = offers_for(route, player, playing)
        at_once = isinstance(route, routes.Share) and route.is_answer
        return share_dialog.ShareDialog(
            go, ui.platform, self._notices, player.outbox, offers, sends_at_once=at_once
        )

    def _dialog(self, route: routes.OverRound, playing: "RoundRunner") -> Screen:
        from gridcade.app.screens.play import (
            autoplay_dialog,
            pause_dialog,
            result_dialog,
            round_list,
        )

        others = self._player.saved_rounds(playing.game.id).others(playing.round.id)
        match route:
            case routes.ShowResult() if ending := playing.round.ending:
                return result_dialog.ResultDialog(self._go, playing, ending)
            case routes.Pause() | routes.ShowResult():
                return pause_dialog.PauseDialog(self._go, playing, others)
            case routes.AskAutoplay():
                return autoplay_dialog.AutoplayDialog(self._go, playing)
            case routes.OtherRounds():
                return round_list.RoundList(self._go, others)

    def _viewer(self, route: routes.ToWatch) -> Screen:
        from gridcade.app.screens.watch import (
            analysis_screen,
            demo_screen,
            replay_screen,
            watch_screen,
        )

        settings, ui = self._player.settings, self._ui
        match route:
            case routes.Replay():
                screen = replay_screen.ReplayScreen(self._go, settings, ui, self._notices, route)
                self._player.note_watched(screen.game)
                return screen
            case routes.Demo(game):
                return demo_screen.DemoScreen(self._go, settings, ui, game)
            case routes.Watch(game):
                return watch_screen.WatchScreen(self._go, settings, ui, game)
            case routes.Analyse(position):
                scene = load_presenter(position.game).analysis(position, settings, ui)
                return analysis_screen.AnalysisScreen(self._go, scene)

    def _review(self, route: routes.ToReview) -> Screen:
        from gridcade.app.screens.review import review_screen, try_again

        go, player, ui = self._go, self._player, self._ui
        match route:
            case routes.Review(recording, result):
                keep = partial(player.note_reviewed, result)
                screen = review_screen.ReviewScreen(
                    go, player.settings, ui, self._notices, recording, keep
                )
                player.note_watched(screen.game)
                return screen
            case routes.TryAgain():
                return try_again.TryAgainScreen(go, player.settings, ui, route)
            case routes.TryResult():
                return try_again.TryResultDialog(go, ui, route)

    def _school(self, route: routes.ToSchool) -> Screen | None:
        from gridcade.app.screens.school import drill_screen, lesson_screen, school_screen

        if (school := load_presenter(route.game_id).school()) is None:
            return None
        go, player, ui = self._go, self._player, self._ui
        match route:
            case routes.School():
                return school_screen.SchoolScreen(go, player, route, school)
            case routes.Lesson():
                return lesson_screen.LessonScreen(go, player.settings, ui, route, school)
            case routes.Drill():
                return drill_screen.DrillScreen(go, player, ui, route, school)

    def _editor(self, route: routes.ToEditor) -> Screen:
        from gridcade.app.edit_sources import begin_editing, workshop_of
        from gridcade.app.screens.edit import start_screen, trial_screen
        from gridcade.app.screens.edit.editor import details, palette, screen

        go, player, ui, notices = self._go, self._player, self._ui, self._notices
        workshop = workshop_of((route if isinstance(route, routes.Edit) else route.editing).game_id)
        match route:
            case routes.Edit(game_id, None, None):
                return start_screen.StartScreen(go, game_id, workshop, player.shelf, ui, notices)
            case routes.Edit():
                editing = begin_editing(route, player, notices)
                return screen.EditorScreen(go, editing, workshop, ui, notices)
            case routes.ChooseBrush(editing):
                return palette.BrushDialog(go, editing, workshop)
            case routes.EditDetails():
                return details.DetailsDialog(go, route, workshop, notices)
            case routes.TryDraft(editing):
                return trial_screen.TrialScreen(go, editing, player.settings, ui)
