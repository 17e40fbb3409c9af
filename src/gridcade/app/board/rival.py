"""A challenger beside the player: their game, kept level with the round, and both results."""

from contextlib import suppress

from gridcade.core.errors import GridcadeError
from gridcade.core.game import AnyGame
from gridcade.core.phrase import Phrase
from gridcade.core.playback import Checkpoints
from gridcade.core.recording import Instant, Outcome
from gridcade.core.work import THINKING_MS, URGENT_MS, Tasks, Work
from gridcade.games import load_kit
from gridcade.games.sharing.challenges import Challenge, Manner, Tally
from gridcade.scenes import load_info
from gridcade.scenes.info import GameInfo
from gridcade.scenes.rival import RIVAL_COLOR, load_rival_look, name_of
from gridcade.scenes.scene import AnyScene
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import icon
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, GOLD, HEADING, RADIUS, SMALL, TIGHT
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import name_text, progress_bar

RESULTS_HEIGHT = 116

MANNER_NAMES = {
    Manner.KNOWN_BOARD: Phrase("Knew the board"),
    Manner.ASSISTED: Phrase("Assisted"),
    Manner.AUTOPLAY: Phrase("Autoplay"),
}

_ROW_HEIGHT = 18
#: In a window lower than this, the two bars stand side by side.
_LOW_WINDOW = 460
_STRIP_WIDTH = 640
_BAR_HEIGHT = 8
_LONGEST_IN_SENTENCE = 14
_STEP_MS = 250
_REDRAW_MS = 200
_LONGEST_LAG_MS = 500


class Rival:
    """The two games are level in time or, where no clock counts, in moves."""

    def __init__(self, challenge: Challenge, scene: AnyScene) -> None:
        self.challenge, self._scene = challenge, scene
        self.recording = challenge.recording()
        game_type = load_kit(self.recording.game).game_type
        self.game: AnyGame = game_type.at_start_of(self.recording)
        self._info, self._look = load_info(self.game.id), load_rival_look(self.game.id)
        self._checkpoints = Checkpoints(game_type)
        self._moving = Tasks(scene.context.tasks.stopwatch_ms)
        self._bar_places: list[Rect] = []
        #: Whether the bars, as last drawn, had yet to reach their places.
        self.is_catching_up = True

    # Keeping level

    def work(self) -> None:
        if not self._moving:
            self._moving.add(self._move_to(self._target()), lambda _nothing: None)
        self._moving.run(URGENT_MS if self._is_far_behind else THINKING_MS)

    @property
    def _is_far_behind(self) -> bool:
        """As after a resume, when their game has to be played again from its start."""
        game = self.game
        return not game.is_over and self._target().time_ms - game.time_ms > _LONGEST_LAG_MS

    @property
    def _is_timed(self) -> bool:
        return self.game.is_real_time or self._info.ranking.by_time

    def _target(self) -> Instant:
        own, recording = self._scene.game, self.recording
        if not self._is_timed:
            count = min(own.action_count, len(recording.actions))
            return Instant(count, recording.actions[count - 1].time_ms if count else 0)
        if not own.play_time_ms:
            return Instant(0, 0)
        # Each player's clock may have started some time after the deal.
        started_ms = recording.duration_ms - self.challenge.tally.time_ms
        return recording.instant_at(started_ms + own.play_time_ms)

    def _move_to(self, target: Instant) -> Work[None]:
        # One that came in a damaged backup stops where it fails, and the round goes on.
        with suppress(GridcadeError):
            if target < self.game.instant:
                self.game = yield from self._checkpoints.reach(self.recording, target)
            step_ms = _STEP_MS if self.game.is_real_time else self.game.max_duration_ms
            for _step in self.game.follow(self.recording, target, step_ms):
                self._checkpoints.note(self.game)
                yield

    # Drawing

    def draw_strip(self, ui: Ui, area: Rect) -> Rect:
        """Draw all but the bars at the top of `area`, and return what is left of it."""
        is_low = area.height < _LOW_WINDOW
        height = _ROW_HEIGHT if is_low else 2 * _ROW_HEIGHT + 2
        strip, rest = area.cut_top(TIGHT)[1].cut_top(height, -TIGHT if is_low else 0)
        strip = strip.inset(SMALL, 0).capped(_STRIP_WIDTH, height)
        goal, bars = strip.inset(SMALL + 2, 1).cut_right(0.27 * strip.width, SMALL)
        lanes = bars.columns(2, GAP) if is_low else bars.rows(2)
        rows = [lane.cut_left(max(52, 0.22 * lane.width), TIGHT) for lane in lanes]
        self._bar_places = [place for _name, place in rows]
        tally = self.challenge.tally

        def paint() -> None:
            ui.canvas.box(strip, ui.theme.card, RADIUS - TIGHT)
            names = _("You"), name_of(self.challenge)
            for name, color, (place, _bar) in zip(names, _colors(ui), rows, strict=True):
                name_text(ui, name, place, FINE, ui.theme.legible(color))
            label, mark = goal.columns(2, TIGHT) if is_low else goal.rows(2)
            ui.text(self._goal_label(), label, FINE - 2, ui.theme.muted, Align.RIGHT)
            ui.heading(result_text(self._info, tally), mark, FINE + 1, align=Align.RIGHT)

        ui.canvas.layer("rival", strip, self, paint)
        return rest

    def draw_bars(self, ui: Ui) -> None:
        """After the board, whose opaque layer would keep them as they first stood."""
        own = self._scene.game
        highest = max(1, self.challenge.tally.score, own.score)
        self.is_catching_up = bool(self._moving)
        for game, color, row in zip((own, self.game), _colors(ui), self._bar_places, strict=True):
            figure, bar = row.cut_right(48, TIGHT)
            share = self._look.progress(game)
            share = game.score / highest if share is None else share
            eased = ui.ease(f"pace {color}", share)
            self.is_catching_up |= eased != share
            progress_bar(ui, bar.centered(bar.width, _BAR_HEIGHT), eased, color)
            ui.text(self._look.figure(game), figure, FINE - 1)
        if self._moving:
            ui.wake_in(0)
        elif self._is_timed and own.play_time_ms and not (own.is_over or self.game.is_over):
            ui.wake_in(_REDRAW_MS)

    def _goal_label(self) -> str:
        tally = self.challenge.tally
        if tally.manner in MANNER_NAMES:
            return say(MANNER_NAMES[tally.manner])
        return _("To beat") if tally.won or not self._info.ranking.by_time else _("Their result")

    def draw_runner(self, ui: Ui) -> None:
        if not self._is_far_behind:
            self._look.draw_runner(ui, self._scene, self.game)

    def verdict(self) -> str:
        return verdict(self._info, Tally.of(self._scene.game), self.challenge)

    def draw_results(self, ui: Ui, manner: Manner, rect: Rect) -> None:
        draw_results(ui, self._info, Tally.of(self._scene.game, manner), self.challenge, rect)


def result_text(info: GameInfo, tally: Tally) -> str:
    """The score or, in a game ranked by time, the time of a win."""
    if info.ranking.by_time:
        return info.mark_text(tally.time_ms) if tally.won else _("Not cleared")
    return info.mark_text(tally.score)


def verdict(info: GameInfo, own: Tally, challenge: Challenge) -> str:
    lead, name = _lead(info, own, challenge.tally), name_of(challenge)
    if len(name) > _LONGEST_IN_SENTENCE:
        name = f"{name[: _LONGEST_IN_SENTENCE - 1]}…"
    if not lead:
        return _("A tie!")
    if not challenge.name:
        return _("You beat your friend!") if lead > 0 else _("Your friend wins this one")
    return _("You beat {name}!", name=name) if lead > 0 else _("{name} wins this one", name=name)


def draw_results(ui: Ui, info: GameInfo, own: Tally, challenge: Challenge, rect: Rect) -> None:
    """Who has won, over the two results side by side."""
    top, rest = rect.cut_top(rect.height * 0.24, TIGHT)
    name_text(ui, verdict(info, own, challenge), top, BODY + 1, ui.theme.text, Align.CENTER)
    lead = _lead(info, own, challenge.tally)
    sides = (_("You"), own, lead > 0), (name_of(challenge), challenge.tally, lead < 0)
    places = rest.columns(2, SMALL)
    for (name, tally, is_ahead), color, place in zip(sides, _colors(ui), places, strict=True):
        ui.canvas.box(place, ui.theme.well, RADIUS, 0.7)
        label, below = place.inset(SMALL, TIGHT).cut_top(place.height * 0.26)
        words = _note(info, tally, has_a_winner=own.won or challenge.tally.won)
        note, mark = below.cut_bottom(place.height * 0.22 if words else 0)
        if is_ahead:
            ui.canvas.box(place, color, RADIUS, stroke=2)
            cup = label.cut_left(16)[0].centered(16)
            ui.canvas.picture(icon("trophy", ui.theme.legible(GOLD)), cup)
        name_text(
            ui, name, label.inset(GAP + 6, 0), FINE + 1, ui.theme.legible(color), Align.CENTER
        )
        ui.heading(result_text(info, tally), mark, HEADING, align=Align.CENTER)
        ui.text(words, note, FINE - 1, ui.theme.muted, Align.CENTER)


def _note(info: GameInfo, tally: Tally, has_a_winner: bool) -> str:
    notes = [say(MANNER_NAMES[tally.manner])] if tally.manner in MANNER_NAMES else []
    if info.ranking.by_time and tally.outcome is not Outcome.WON:
        notes.insert(0, _("Score {score}", score=tally.score))
    elif has_a_winner and not info.ranking.by_time:
        notes.insert(0, _("Won") if tally.won else _("Lost"))
    return " · ".join(notes)


def _lead(info: GameInfo, own: Tally, other: Tally) -> int:
    ours, theirs = (tally.rank(by_time=info.ranking.by_time) for tally in (own, other))
    return (ours > theirs) - (ours < theirs)


def _colors(ui: Ui) -> tuple[str, str]:
    return ui.accent, RIVAL_COLOR
