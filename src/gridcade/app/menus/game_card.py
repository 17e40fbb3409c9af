"""One game's card on the home screen."""

from functools import partial

from gridcade.app.shell import Shell
from gridcade.scenes import load_cover
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art, icon, tinted
from gridcade.ui.text import Align
from gridcade.ui.theme import (
    BUTTON_HEIGHT,
    CARD_RADIUS,
    FINE,
    GAP,
    GOLD,
    HEADING,
    INK,
    PAD,
    SMALL,
    TIGHT,
    TOUCH_TARGET,
    WHITE,
    mix,
)
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, card, hotspot, icon_button

_ART_ASPECT = 1.5
_NARROW_BUTTON = 110
# The illustrations are drawn for a dark stage, whatever the theme.
_STAGE_TOP, _STAGE_BOTTOM = "#3a2aa0", "#191552"


class GameCard:
    """Reads the store once, when it is made."""

    def __init__(self, shell: Shell, game_id: str) -> None:
        self._play = partial(shell.go.play_or_continue, game_id)
        self._choose_mode = partial(shell.go.modes, game_id)
        self._play_daily = partial(shell.go.daily, game_id)
        self._id = game_id
        self._cover = load_cover(game_id)
        self._saved = shell.rounds(game_id).to_continue()
        standings = shell.records(game_id).standings()
        ranked = (table for table in reversed(standings.tables.values()) if table.best is not None)
        self._standing = next(ranked, None)
        self._progress = standings.progress
        self._streak = standings.daily_streak(shell.today())
        self._has_done_daily = shell.today().isoformat() in standings.dailies

    def draw(self, ui: Ui, rect: Rect) -> None:
        outer_accent, ui.accent = ui.accent, self._cover.accent
        card(ui, rect)
        if rect.width > rect.height * 1.3:
            self._draw_wide(ui, rect.inset(GAP - 2 if rect.height < 190 else PAD))
        else:
            self._draw_tall(ui, rect.inset(PAD if rect.height > 400 else GAP - 2))
        ui.accent = outer_accent

    def _draw_tall(self, ui: Ui, rect: Rect) -> None:
        is_roomy = rect.height > 400
        gap = GAP if is_roomy else TIGHT + 2
        extras, rest = rect.cut_bottom(BUTTON_HEIGHT - 4 if is_roomy else TOUCH_TARGET, gap)
        play, rest = rest.cut_bottom(BUTTON_HEIGHT + 6 if is_roomy else TOUCH_TARGET + 2, gap)
        words, picture = rest.cut_bottom(122 if is_roomy else 46, gap)
        self._draw_art(ui, picture)
        self._draw_words(ui, words, Align.CENTER)
        self._draw_buttons(ui, play, *extras.columns(2, SMALL))

    def _draw_wide(self, ui: Ui, rect: Rect) -> None:
        buttons, rest = rect.cut_bottom(TOUCH_TARGET + 4 if rect.height < 170 else 54, SMALL)
        picture, words = rest.cut_left(min(rest.height * _ART_ASPECT, rest.width * 0.42), GAP)
        self._draw_art(ui, picture)
        self._draw_words(ui, words.capped(words.width, 122), Align.LEFT)
        play, extras = buttons.cut_left(picture.width, SMALL)
        self._draw_buttons(ui, play, *extras.columns(2, SMALL))

    def _draw_art(self, ui: Ui, rect: Rect) -> None:
        control = Control(
            f"{self._id}.art", rect, say(self._cover.title), self._play, can_focus=False
        )
        lit = hotspot(ui, control)
        top, bottom = mix(_STAGE_TOP, ui.accent, 0.16), mix(_STAGE_BOTTOM, ui.accent, 0.05)
        ui.canvas.gradient(rect, top, bottom, CARD_RADIUS - SMALL)
        ui.canvas.picture(tinted("glow", ui.accent), rect, 0.8 + 0.2 * lit)
        place = rect.inset(0, rect.height * 0.03).fit(_ART_ASPECT)
        ui.canvas.picture(art(f"{self._id}/cover"), place, scale=1 + 0.04 * lit)
        if self._streak and rect.height > 70:
            badge = Rect(rect.x + 6, rect.y + 6, 34 + 9 * len(str(self._streak)), 24)
            ui.canvas.box(badge, INK, 12, 0.7)
            flame, count = badge.inset(6, 0).cut_left(16, 2)
            ui.canvas.picture(icon("flame", GOLD), flame.centered(15))
            ui.heading(str(self._streak), count, 14, WHITE, Align.CENTER)

    def _draw_words(self, ui: Ui, rect: Rect, align: Align) -> None:
        is_roomy = rect.height > 100
        title, rest = rect.cut_top(38 if is_roomy else 28)
        status, tagline = rest.cut_bottom(24 if is_roomy else 18)
        ui.heading(say(self._cover.title), title, HEADING + (4 if is_roomy else -4), align=align)
        if tagline.height >= 28:
            size = 15 if is_roomy else FINE
            ui.paragraph(say(self._cover.tagline), tagline, size, ui.theme.muted, align)
        ui.text(self._status(), status, FINE + is_roomy, ui.theme.legible(ui.accent), align)

    def _status(self) -> str:
        cover, standing = self._cover, self._standing
        if journey := cover.journey(self._progress):
            return journey
        if standing is None or standing.best is None:
            return _("No record yet")
        name = cover.preset_name(standing.mode, standing.preset)
        best = _("Best: {mark}", mark=cover.mark_text(standing.best))
        return f"{best} · {name}" if name else best

    def _draw_buttons(self, ui: Ui, play: Rect, modes: Rect, daily: Rect) -> None:
        label = _("Continue") if self._saved else _("Play")
        button(ui, f"{self._id}.play", play, label, self._play, "play", Look.PRIMARY)
        # A narrow `button` drops its icon, and the tick is all that says the daily is done.
        extra = partial(icon_button, shows_label=True) if daily.width < _NARROW_BUTTON else button
        extra(ui, f"{self._id}.modes", modes, _("Modes"), self._choose_mode, "grid")
        picture = "check" if self._has_done_daily else "calendar"
        extra(ui, f"{self._id}.daily", daily, _("Daily"), self._play_daily, picture)
