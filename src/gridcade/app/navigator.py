"""The stack of screens, and what each route does to it.

What only a round or an errand needs is imported then, so that the window appears sooner.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Screen
from gridcade.app.screen_maker import ScreenMaker
from gridcade.app.screens.menus.home import HomeScreen
from gridcade.core.phrase import Phrase
from gridcade.core.work import WAITING_MS, Job, MeasuredWork
from gridcade.games import game_ids
from gridcade.player.player import Player
from gridcade.player.round import Round
from gridcade.ui.context import Ui

if TYPE_CHECKING:
    from gridcade.app.board.round_runner import RoundRunner
    from gridcade.app.launch import Launcher

T = TypeVar("T")


class Navigator:
    def __init__(self, player: Player, ui: Ui, notices: Notices) -> None:
        self._player, self._ui, self._notices = player, ui, notices
        self._maker = ScreenMaker(self.go, player, ui, notices)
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
        with self._notices.reporting():
            self._follow(route)

    def start_afresh(self) -> None:
        self.screens, self.playing, self._waiting = [], None, None
        self._push(HomeScreen(self.go, self._player, self._ui))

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
        elif isinstance(route, routes.IntoRound | routes.Demo):
            self._prepare(route)
        elif isinstance(route, routes.ToScreen):
            self._open(route)
        else:
            from gridcade.app.errands import Errands

            Errands(self.go, self._player, self._ui.platform, self._notices, self._wait).run(route)

    # The stack

    def _open(self, route: routes.ToScreen) -> None:
        if screen := self._maker.make(route, self.playing):
            self._push(screen)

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
        self._notices.withdraw_fleeting()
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
            with self._notices.reporting():
                then(answer)
            self.refresh()

        job = Job(work)
        if job.run(self._ui.platform.stopwatch_ms, WAITING_MS):
            then(job.answer)
        else:
            self._push(WaitScreen(self.go, self._ui, self._notices, title, job, end, can_cancel))

    # Rounds

    def show_round(self, entered: Round) -> "RoundRunner":
        from gridcade.app.board.round_runner import RoundRunner
        from gridcade.app.screens.play.play_screen import PlayScreen

        self._go_home()
        self.playing = RoundRunner(entered, self._player, self._ui, self._notices, self.go)
        self._push(PlayScreen(self.go, self.playing, self._ui, self._notices))
        return self.playing

    def _prepare(self, route: routes.IntoRound | routes.Demo) -> None:
        """Follow the route once the level that it deals is made."""
        from gridcade.app.launch import Launcher

        def go_on(_ready: None) -> None:
            if isinstance(route, routes.Demo):
                self._open(route)
            else:
                self._enter_round(route, launcher)

        launcher = Launcher(self._player, self._ui, self.playing.round if self.playing else None)
        self._wait(Phrase("Making the level"), launcher.prepare(route), go_on)

    def _enter_round(self, route: routes.IntoRound, launcher: "Launcher") -> None:
        from gridcade.app.screens.menus.help_dialog import introductions

        # The round that is left is saved for the last time before the next takes its place.
        for screen in self.screens:
            screen.suspend()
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
            return
        may_be_new = launcher.may_bring_newcomer(route, entered)
        for card in introductions(
            self.go, self._ui, self._player.settings, entered.game, may_be_new=may_be_new
        ):
            self._push(card)
