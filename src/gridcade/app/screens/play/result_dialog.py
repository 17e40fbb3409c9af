"""The card that ends a round."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gridcade.app import routes
from gridcade.app.board.name_entry import NameEntry
from gridcade.app.board.rival import RESULTS_HEIGHT
from gridcade.app.board.round_runner import RoundRunner
from gridcade.app.board.tools import draw_buttons, draw_tools, in_pairs, way_to_modes
from gridcade.app.screen import Dialog
from gridcade.games import load_kit
from gridcade.player.round import Ending
from gridcade.scenes import load_info
from gridcade.scenes.hud import ResultCard, Tool
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.motion import overshoot
from gridcade.ui.particles import Particles
from gridcade.ui.picture import art, icon
from gridcade.ui.stack import Block, draw_stack, stack_height
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BRAND,
    BUTTON_HEIGHT,
    FINE,
    GOLD,
    RADIUS,
    SMALL,
    TIGHT,
    WIDE,
)
from gridcade.ui.translation import _
from gridcade.ui.widgets import Look, figure, icon_button

_WIDTH = 400
_STARS_HEIGHT = 68
_HEADLINE_HEIGHT = 88
_FIGURE_HEIGHT = 50
_PANEL_HEIGHT = 112
_NOTE_SIZE = 15
_SHOW_WIDTH = 72
_STAR_DELAY_MS = 260
# A key or a tap meant for the board must not spend a booster or start another round.
_GRACE_MS = 400
_CONFETTI_COLORS = (GOLD, BRAND, "#ff5c93", "#35c4ff", "#4ade9a")


class ResultDialog(Dialog):
    name = "result"
    lets_beneath_run = True

    def __init__(self, go: routes.Go, runner: RoundRunner, ending: Ending) -> None:
        super().__init__(go)
        self._runner, self._ending = runner, ending
        self._age_ms = 0
        self._shows_details = self._has_had_key = False
        self._confetti = Particles()
        self._card = self._read_card()
        self.controls.focus = self._next_step.id
        entry = runner.records.high_score(ending.result)
        self._name_entry = entry and NameEntry(go, runner.records, entry)
        has_beaten_best = ending.is_best and ending.previous_best is not None
        has_won = runner.game.won or self._card.is_victory
        if (has_won or has_beaten_best) and not ending.result.is_autoplayed:
            pieces = [icon("confetti", color) for color in _CONFETTI_COLORS]
            self._confetti.burst(
                pieces, 0, 0, 70, size=0.16, speed=6, gravity=4, life_ms=1900, spin=500
            )

    def _read_card(self) -> ResultCard:
        card = self._runner.scene.result_card()
        is_void = self._ending.result.is_autoplayed and card.stars is not None
        # A challenge's two results take the place of the stars, and of any word about them.
        is_outshone = self._runner.rival is not None and bool(card.stars)
        return replace(card, stars=None, note="") if is_void or is_outshone else card

    @property
    def _next_step(self) -> Tool:
        if self._runner.rival:
            answer = routes.Share(self._runner.game, is_answer=True)
            return self.link("answer", _("Send your answer"), "share", answer)
        if self._card.next_step:
            return self.closing(self._card.next_step)
        if self._ending.result.daily:
            return self.link("new", _("New game"), "play", routes.NewRound(self._runner.game.id))
        return self._play_again

    @property
    def _play_again(self) -> Tool:
        # After a Daily it stands under New game, and must say that the board is the same.
        label = _("Try again") if self._ending.result.daily else _("Play again")
        return Tool("again", label, "restart", self._runner.restart)

    @property
    def title(self) -> str:
        return self._card.title

    @property
    def announcement(self) -> str:
        card = self._card
        rival = self._runner.rival
        verdict = [rival.verdict()] if rival else []
        return " ".join((card.title, *verdict, *card.headline, self._remark(), card.note))

    @property
    def is_too_new_to_press(self) -> bool:
        return self._age_ms < _GRACE_MS

    def resume(self) -> None:
        if self._name_entry:
            self._name_entry.refresh()

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.is_down:
            # A steering key that is still held must not move the focus, or type a name.
            self._has_had_key |= not event.is_repeat
            if not self._has_had_key:
                return
            if event.text and (focused := self.controls.focused) and focused.on_type:
                super().handle(event)
                return
        is_tap = isinstance(event, Pointer) and event.phase is PointerPhase.DOWN
        is_confirm = isinstance(event, Key) and event.intent is Intent.CONFIRM
        if (is_tap or is_confirm) and self.is_too_new_to_press:
            return
        if isinstance(event, Key) and event.intent and event.is_down and not event.is_repeat:
            shortcuts = {tool.intent: self.closing(tool).on_press for tool in self._card.tools}
            if on_press := (shortcuts | {Intent.NEW_GAME: self._runner.restart}).get(event.intent):
                on_press()
                return
        super().handle(event)

    def update(self, elapsed_ms: int) -> None:
        self._age_ms += elapsed_ms
        self._confetti.update(elapsed_ms)

    def work(self) -> None:
        self._runner.work()

    def draw(self, ui: Ui) -> None:
        self._card = self._read_card()
        super().draw(ui)
        x, y = ui.window.center
        self._confetti.draw(ui, x, y - 140, 100)

    def area(self, ui: Ui) -> Rect:
        """A wide window has room for the card beside the part of the board that it speaks of."""
        whole, spot = ui.safe_area, self._card.spot
        point = spot and self._runner.scene.locate(*spot)
        if not point or whole.width < 2.5 * _WIDTH or _is_side_by_side(whole.inset(2 * WIDE)):
            return whole
        cut = whole.cut_right if point[0] < whole.center[0] else whole.cut_left
        return cut(_WIDTH + 3 * WIDE + SMALL)[0]

    def content_size(self, ui: Ui, room: Rect) -> tuple[float, float]:
        if _is_side_by_side(room):
            width = min(_WIDTH, (room.width - WIDE) / 2)
            return 2 * width + WIDE, max(map(stack_height, self._blocks(ui, width)))
        facts, buttons = self._blocks(ui, min(_WIDTH, room.width))
        return _WIDTH, stack_height([*facts, *buttons])

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        if rect.width > _WIDTH + 1:
            columns = rect.columns(2, WIDE)
            for blocks, column in zip(self._blocks(ui, columns[0].width), columns, strict=True):
                draw_stack(blocks, column)
        else:
            facts, buttons = self._blocks(ui, rect.width)
            draw_stack([*facts, *buttons], rect)

    def _blocks(self, ui: Ui, width: float) -> tuple[list[Block], list[Block]]:
        card = self._card
        facts: list[Block] = []
        if card.stars is not None:
            facts.append((_STARS_HEIGHT, partial(self._draw_stars, ui, card.stars)))
        if rival := self._runner.rival:
            facts = [(RESULTS_HEIGHT, partial(rival.draw_results, ui, self._runner.round.manner))]
        else:
            facts.append((_HEADLINE_HEIGHT, partial(self._draw_headline, ui, card)))
        if self._shows_details:
            for first in range(0, len(card.figures), 3):
                figures = card.figures[first : first + 3]
                facts.append((_FIGURE_HEIGHT, partial(_draw_figures, ui, figures)))
        elif card.panel:
            facts.append((_PANEL_HEIGHT, partial(card.panel, ui)))
        elif card.note:
            room, lowest = (width - _SHOW_WIDTH - SMALL, BUTTON_HEIGHT) if card.spot else (width, 0)
            height = max(lowest, ui.paragraph_height(card.note, room, _NOTE_SIZE) + TIGHT)
            facts.append((height, partial(self._draw_note, ui, card)))
        if entry := self._name_entry:
            facts.append((BUTTON_HEIGHT - 4, partial(entry.draw, ui, self._next_step.id)))
        return facts, self._button_blocks(ui, card)

    def _button_blocks(self, ui: Ui, card: ResultCard) -> list[Block]:
        first, again = self._next_step, self._play_again
        others = [self.closing(tool) for tool in card.tools]
        # Where Play again is the same board, it does what a scene's own Retry is for.
        has_retry = self._runner.round.keeps_its_board and any(
            tool.id == "retry" for tool in others
        )
        if first.id != again.id and not has_retry:
            others.insert(0, again)
        elif first.id == again.id and has_retry:
            others = [tool for tool in others if tool.id != "retry"]
        if rival := self._runner.rival:
            others.append(
                self.link("theirs", _("Their game"), "eye", routes.Replay(rival.recording))
            )
        if load_kit(self._runner.game.id).judge and self._runner.game.is_reviewable:
            others.insert(
                0, Tool("review", _("Review"), "review", partial(self._open, routes.Review))
            )
        primary = partial(draw_buttons, ui, tools=[first], look=Look.PRIMARY)
        blocks: list[Block] = [(BUTTON_HEIGHT, primary)]
        for pair in in_pairs(others):
            blocks.append((BUTTON_HEIGHT - 4, partial(draw_buttons, ui, tools=pair)))
        return [*blocks, (BUTTON_HEIGHT + 4, partial(self._draw_exits, ui))]

    def _draw_note(self, ui: Ui, card: ResultCard, rect: Rect) -> None:
        if card.spot:
            place, rect = rect.cut_right(_SHOW_WIDTH, SMALL)
            place = place.capped(_SHOW_WIDTH, BUTTON_HEIGHT + 4)
            icon_button(ui, "show", place, _("Show me"), self.back, "eye", shows_label=True)
        ui.paragraph(card.note, rect, _NOTE_SIZE, align=Align.LEFT if card.spot else Align.CENTER)

    def _draw_exits(self, ui: Ui, rect: Rect) -> None:
        game = self._runner.game
        details = Tool("details", _("Details"), "chart", self._fold, is_on=self._shows_details)
        exits = [
            *[details] * bool(self._card.figures),
            Tool("replay", _("Replay"), "film", partial(self._open, routes.Replay)),
            self.link("share", _("Share"), "share", routes.Share(game)),
            self.link("shelf", _("Shelf"), "shelf", routes.Shelf(creation.id))
            if (creation := self._runner.round.creation)
            else way_to_modes(self.go, game),
            self.link("home", _("Home"), "home", routes.Home()),
        ]
        draw_tools(ui, rect, len(exits), exits)

    def _fold(self) -> None:
        self._shows_details = not self._shows_details

    def _open(self, viewer: type[routes.Replay | routes.Review]) -> None:
        self.go(viewer(self._runner.round.recording(), self._ending.result))

    def _draw_stars(self, ui: Ui, earned: int, rect: Rect) -> None:
        x, y = rect.center
        for index in range(3):
            size = rect.height * (1 if index == 1 else 0.8)
            place = Rect.around(x + (index - 1) * rect.height, y + (rect.height - size) / 2, size)
            ui.canvas.picture(icon("star", ui.theme.well), place.inset(2))
            progress = 1 if ui.reduced_motion else self.age_ms(ui) / _STAR_DELAY_MS - index - 0.5
            if index < earned:
                ui.canvas.picture(art("star"), place, scale=overshoot(progress))
                if progress < 1:
                    ui.wake_in(0)

    def _draw_headline(self, ui: Ui, card: ResultCard, rect: Rect) -> None:
        label, rest = rect.cut_top(rect.height * 0.2)
        remark, value = rest.cut_bottom(rect.height * 0.24)
        color = ui.theme.legible(ui.accent)
        ui.text(card.headline[0], label, FINE + 1, ui.theme.muted, Align.CENTER)
        ui.heading(card.headline[1], value, value.height * 0.94, color, Align.CENTER)
        remark_color = ui.theme.good if self._ending.is_best else ui.theme.muted
        ui.text(self._remark(), remark, FINE + 1, remark_color, Align.CENTER)

    def _remark(self) -> str:
        ending, result = self._ending, self._ending.result
        if result.is_autoplayed:
            return _("Autoplay earns no best and no progress")
        if ending.daily_streak and ending.is_best:
            return _("A new best! Days in a row: {count}", count=ending.daily_streak)
        if ending.daily_streak and result.is_practice:
            return _("Practice. Days in a row: {count}", count=ending.daily_streak)
        if ending.daily_streak:
            return _("Daily challenge done. Days in a row: {count}", count=ending.daily_streak)
        if result.is_practice and not self._runner.game.is_assisted:
            return _("Practice, so it is not counted")
        if self._runner.round.sets_no_best:
            return _("Assisted, so it sets no best")
        if ending.is_best:
            return _("A new best!")
        if ending.previous_best is None:
            return ""
        return _("Best: {mark}", mark=load_info(result.game).mark_text(ending.previous_best))


def _is_side_by_side(room: Rect) -> bool:
    return room.height < 460 and room.width > _WIDTH + 100


def _draw_figures(ui: Ui, figures: Sequence[tuple[str, str]], rect: Rect) -> None:
    ui.canvas.box(rect, ui.theme.well, RADIUS, 0.7)
    places = rect.inset(SMALL, TIGHT).columns(len(figures))
    for (label, value), place in zip(figures, places, strict=True):
        figure(ui, place, label, value)
