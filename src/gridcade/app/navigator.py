"""The stack of screens, and the one place that turns a route into a screen.

Each group of screens is imported when it is first opened, so that the window appears before the
games' rules are loaded.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Screen
from gridcade.app.screens.menus.home import HomeScreen
from gridcade.core.errors import GridcadeError
from gridcade.core.phrase import Phrase
from gridcade.core.work import WAITING_MS, Job, MeasuredWork
from gridcade.games import game_ids
from gridcade.player.player import Player
from gridcade.player.round import Round
from gridcade.scenes import load_info, load_presenter
from gridcade.ui.context import Ui

if TYPE_CHECKING:
    from gridcade.app.board.round_runner import RoundRunner
    from gridcade.scenes.school import School

T = TypeVar("T")


class Navigator:
    def __init__(self, player: Player, ui: Ui, notices: Notices) -> None:
        self._player, self._ui, self._notices = player, ui, notices
        self.screens: list[Screen] = []
        #: The round in play, if there is one among the screens.
        self.playing: RoundRunner | None = None
        #: While results are being recounted, the routes that wait for that.
        self._waiting: list[routes.Route] | None = None
        self.start_afresh()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def go(self, route: routes.Route) -> None:
        """A bad file, code or link becomes a notice, and the player stays where they are."""
        if self._waiting is not None:
            self._waiting.append(route)
            return
        try:
            self._follow(route)
        except GridcadeError as error:
            self._notices.report(error)

    def start_afresh(self) -> None:
        self.screens, self.playing, self._waiting = [], None, None
        self._push(HomeScreen(self.go, self._player))

    def refresh(self) -> None:
        """The store has changed beneath the screens."""
        # Work behind a progress bar may be changing it still, and refreshes when it ends.
        if self._waiting is None and self.top.name != "wait":
            stale = (each for each in map(self._player.records, game_ids()) if each.needs_recount)
            if records := next(stale, None):
                self._waiting = []
                self._wait(
                    Phrase("Counting your games"),
                    records.recount(),
                    self._end_recount,
                    can_cancel=False,
                )
            else:
                for screen in self.screens:
                    screen.refresh()

    def _end_recount(self, _standings: object) -> None:
        waiting, self._waiting = self._waiting or [], None
        self.refresh()
        for route in waiting:
            self.go(route)

    def _follow(self, route: routes.Route) -> None:
        if isinstance(route, routes.Back):
            self._close_down_to(len(self.screens) - 1)
        elif isinstance(route, routes.Home):
            self._go_home()
        elif isinstance(route, routes.ToMenu | routes.ToSharing):
            self._push(self._menu(route))
        elif isinstance(route, routes.IntoRound | routes.Demo):
            self._when_ready(route)
        elif isinstance(route, routes.OverRound):
            if self.playing:
                self._push(self._dialog(route, self.playing))
        elif isinstance(route, routes.ToWatch):
            self._push(self._viewer(route))
        elif isinstance(route, routes.ToReview):
            self._push(self._review(route))
        elif isinstance(route, routes.ToEditor):
            self._push(self._editor(route))
        elif isinstance(route, routes.ToSchool):
            if school := load_presenter(route.game_id).school():
                self._push(self._school(route, school))
        else:
            from gridcade.app.errands import Errands

            Errands(self.go, self._player, self._ui.platform, self._notices, self._wait).run(route)

    # The stack

    def _push(self, screen: Screen) -> None:
        if self.screens:
            self.top.suspend()
            screen.controls.shows_focus = self.top.controls.shows_focus
            if screen.is_overlay:
                screen.accent = self.top.accent
        screen.controls.on_activate = self._ui.click
        self.screens.append(screen)
        self._ui.platform.announce(screen.announcement)

    def _close_down_to(self, count: int) -> None:
        self.top.suspend()
        del self.screens[max(1, count) :]
        self.top.resume()
        self._ui.platform.announce(self.top.announcement)

    def _go_home(self) -> None:
        self._notices.withdraw_offers()
        self._close_down_to(1)
        self.playing = None

    def _wait(
        self,
        title: Phrase,
        work: MeasuredWork[T],
        then: Callable[[T], None],
        can_cancel: bool = True,
    ) -> None:
        """Do `work`, behind a progress bar unless it is done at once."""
        from gridcade.app.screens.menus.wait_screen import WaitScreen

        def end(answer: T) -> None:
            self._close_down_to(len(self.screens) - 1)
            then(answer)
            self.refresh()

        job = Job(work)
        if job.run(self._ui.platform.stopwatch_ms, WAITING_MS):
            then(job.answer)
        else:
            self._push(WaitScreen(self.go, self._ui, self._notices, title, job, end, can_cancel))

    def _when_ready(self, route: routes.IntoRound | routes.Demo) -> None:
        from gridcade.app.preparing import preparation

        def go_on(_ready: None) -> None:
            try:
                if isinstance(route, routes.Demo):
                    self._push(self._viewer(route))
                else:
                    self._enter_round(route)
            except GridcadeError as error:
                self._notices.report(error)

        left = self.playing.round if self.playing else None
        self._wait(
            Phrase("Making the level"), preparation(route, left, self._player, self._ui), go_on
        )

    # Screens

    def _menu(self, route: routes.ToMenu | routes.ToSharing) -> Screen:
        if isinstance(route, routes.ToSharing):
            return self._sharing(route)
        from gridcade.app.choices import Choices
        from gridcade.app.screens.menus import (
            code_dialogs,
            help_dialog,
            map_screen,
            settings,
            setup,
        )
        from gridcade.app.screens.menus.records import clearing, high_scores, screen

        go, player, ui = self.go, self._player, self._ui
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
                return code_dialogs.OpenDialog(go, ui.platform)

    def _sharing(self, route: routes.ToSharing) -> Screen:
        from gridcade.app.offers import offers_for
        from gridcade.app.screens.sharing import (
            answer_dialog,
            creation_dialog,
            share_dialog,
            shelf_screen,
            spoiler_dialog,
        )

        go, player, ui = self.go, self._player, self._ui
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
        offers = offers_for(route, player, self.playing)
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
                return result_dialog.ResultDialog(self.go, playing, ending)
            case routes.Pause() | routes.ShowResult():
                return pause_dialog.PauseDialog(self.go, playing, others)
            case routes.AskAutoplay():
                return autoplay_dialog.AutoplayDialog(self.go, playing)
            case routes.OtherRounds():
                return round_list.RoundList(self.go, others)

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
                screen = replay_screen.ReplayScreen(self.go, settings, ui, self._notices, route)
                self._player.note_watched(screen.game)
                return screen
            case routes.Demo(game):
                return demo_screen.DemoScreen(self.go, settings, ui, game)
            case routes.Watch(game):
                return watch_screen.WatchScreen(self.go, settings, ui, game)
            case routes.Analyse(position):
                scene = load_presenter(position.game).analysis(position, settings, ui)
                return analysis_screen.AnalysisScreen(self.go, scene)

    def _review(self, route: routes.ToReview) -> Screen:
        from gridcade.app.screens.review import review_screen, try_again

        go, player, ui = self.go, self._player, self._ui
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

    def _school(self, route: routes.ToSchool, school: "School") -> Screen:
        from gridcade.app.screens.school import drill_screen, lesson_screen, school_screen

        go, player, ui = self.go, self._player, self._ui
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

        go, player, ui, notices = self.go, self._player, self._ui, self._notices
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

    # Rounds

    def show_round(self, entered: Round) -> "RoundRunner":
        from gridcade.app.board.round_runner import RoundRunner
        from gridcade.app.screens.play.play_screen import PlayScreen

        self._go_home()
        self.playing = RoundRunner(entered, self._player, self._ui, self._notices, self.go)
        self._push(PlayScreen(self.go, self.playing, self._ui, self._notices))
        return self.playing

    def _enter_round(self, route: routes.IntoRound) -> None:
        from gridcade.app.launch import Launcher

        # The round that is left is saved for the last time before the next takes its place.
        for screen in self.screens:
            screen.suspend()
        left = self.playing.round if self.playing else None
        launcher = Launcher(self._player, self._ui, left)
        try:
            entered = launcher.open(route)
        finally:
            self.top.resume()
        if entered is None:
            self._go_home()
            return
        playing = self.show_round(entered)
        if entered.is_continued:
            self.go(routes.Pause())
            return
        if isinstance(route, routes.TakeOver):
            # Keys may be held and ghosts close, so it begins as after a pause.
            self.top.suspend()
            self.top.resume()
        launcher.tell_what_began(entered, self._notices, self.go)
        if isinstance(route, routes.PlayFlags) and route.make_bot:
            playing.start_autoplay(route.make_bot(entered.game.seed))
        else:
            is_from_menu = left is None and isinstance(
                route, routes.Play | routes.NewRound | routes.Daily
            )
            self._introduce(entered, is_from_menu=is_from_menu)

    def _introduce(self, entered: Round, *, is_from_menu: bool) -> None:
        """Show each card once: what is new in this round and, over that, how to play."""
        from gridcade.app.screens.menus.help_dialog import HelpDialog

        game, settings = entered.game, self._player.settings
        presenter = load_presenter(game.id)
        is_newcomer = is_from_menu and settings.is_first_time(game.id)
        news = presenter.introduction(game.options) or presenter.unfamiliar(
            game.options, lambda name: settings.has_seen(f"{game.id}.{name}")
        )
        if news and settings.is_first_time(f"{game.id}.{news[0]}"):
            basics = presenter.how_to_play(game.options, self._ui) if is_newcomer else None
            if not (basics and set(news[1].steps) <= set(basics.steps)):
                self._push(HelpDialog(self.go, lambda: news[1]))
        if is_newcomer:
            self.go(routes.HowToPlay(game.id, game.options))
