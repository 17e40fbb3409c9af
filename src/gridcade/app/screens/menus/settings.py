"""The settings screen."""

from functools import partial

from gridcade import __version__
from gridcade.app import routes
from gridcade.app.notices import Notices
from gridcade.app.screen import Page
from gridcade.core.phrase import Phrase
from gridcade.games import game_ids
from gridcade.games.sharing.messages import MAX_ADDRESS_LENGTH
from gridcade.player.outbox import Outbox
from gridcade.player.settings import Settings
from gridcade.scenes import load_info
from gridcade.scenes.hud import Tool
from gridcade.ui import preferences
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer, PointerPhase
from gridcade.ui.fields import TextField
from gridcade.ui.form import FormLayout, scrolling_form
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import art
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, BUTTON_HEIGHT, FINE, GAP, LEAD, PAD, RADIUS, SMALL, TOUCH_TARGET
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, segments

_GENERAL = (
    preferences.LANGUAGE,
    preferences.THEME,
    preferences.HIGH_CONTRAST,
    preferences.ANIMATION_SPEED,
    preferences.REDUCED_MOTION,
    preferences.SOUND,
    preferences.EFFECTS_VOLUME,
    preferences.MUSIC_VOLUME,
)
_KEY_NAMES = {
    Intent.UP: Phrase("Up"),
    Intent.DOWN: Phrase("Down"),
    Intent.LEFT: Phrase("Left"),
    Intent.RIGHT: Phrase("Right"),
    Intent.CONFIRM: Phrase("Select or dig"),
    Intent.MARK: Phrase("Place a flag"),
    Intent.HINT: Phrase("Hint"),
    Intent.COACH: Phrase("Coach's overlay"),
    Intent.UNDO: Phrase("Undo or rewind"),
    Intent.AUTOPLAY: Phrase("Autoplay"),
    Intent.NEW_GAME: Phrase("New game"),
    Intent.PAUSE: Phrase("Pause"),
}
_COACH_SIZE = 120
TABS = {
    "general": Phrase("General"),
    "games": Phrase("Games"),
    "keys": Phrase("Keys"),
    "data": Phrase("Data"),
}


class SettingsScreen(Page):
    name = "settings"
    size = (720, 760)

    def __init__(
        self, go: routes.Go, settings: Settings, ui: Ui, notices: Notices, tab: str
    ) -> None:
        super().__init__(go)
        self._settings, self._ui, self._notices = settings, ui, notices
        self._tab = tab
        self._outbox = Outbox(settings)
        keep = partial(setattr, self._outbox, "typed_address")
        self._address = TextField(MAX_ADDRESS_LENGTH + 1, self._outbox.typed_address, keep)
        self._rebinding: Intent | None = None
        self.controls.focus = f"tab.{tab}"

    @property
    def title(self) -> str:
        return _("Settings")

    def handle(self, event: Input) -> None:
        if self._rebinding and isinstance(event, Key):
            if event.is_down and not event.is_repeat:
                self._bind(self._rebinding, event.code)
            return
        if isinstance(event, Pointer) and event.phase is PointerPhase.DOWN:
            self._rebinding = None
        super().handle(event)

    def draw_content(self, ui: Ui, rect: Rect) -> None:
        tabs, rest = rect.cut_top(TOUCH_TARGET + 4, GAP)
        names = [(tab, say(name)) for tab, name in TABS.items()]
        segments(ui, "tab", tabs, names, self._tab, self._open_tab)
        fill = {
            "general": self._general,
            "games": self._games,
            "keys": self._keys,
            "data": self._data,
        }[self._tab]
        with scrolling_form(ui, "settings", rest) as form:
            fill(form)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.controls.scrolls.clear()

    def _general(self, form: FormLayout) -> None:
        for preference in _GENERAL:
            form.preference(self._settings, preference)
        if form.ui.platform.can_fill_screen:
            toggle = form.ui.platform.toggle_full_screen
            button(
                form.ui, "full-screen", form.row(BUTTON_HEIGHT), _("Full screen"), toggle, "expand"
            )

    def _games(self, form: FormLayout) -> None:
        form.preference(self._settings, preferences.HINTS)
        for info in (info for info in map(load_info, game_ids()) if info.preferences):
            form.ui.accent = info.accent
            form.heading(say(info.title))
            for preference in info.preferences:
                form.preference(self._settings, preference)
        form.ui.accent = self.accent

    def _keys(self, form: FormLayout) -> None:
        ui = form.ui
        form.note(_("The arrows, Enter, Esc and a game controller always work as well."))
        for intent, name in _KEY_NAMES.items():
            is_waiting = intent is self._rebinding
            label = _("Press a key") if is_waiting else ui.keymap.label(intent)
            look = Look.PRIMARY if is_waiting else Look.PLAIN
            place = form.labelled(say(name), 140)
            button(ui, f"key.{intent}", place, label, partial(self._await_key, intent), look=look)
        reset = partial(self._choose_keys, {})
        button(ui, "reset-keys", form.row(BUTTON_HEIGHT), _("Reset keys"), reset, "restart")

    def _data(self, form: FormLayout) -> None:
        ui, muted = form.ui, form.ui.theme.muted
        form.note(_("Your settings, progress, records and replays stay on this device."))
        export = Tool("export", _("Export"), "save", self.going(routes.ExportBackup()))
        _draw_errand(form, export, _("Keep a copy in one file, or take it to another device."))
        bring_in = Tool("import", _("Import"), "folder", self.going(routes.ChooseFile()))
        _draw_errand(form, bring_in, _("Merge such a file with what is here. Nothing is lost."))
        if not ui.platform.own_address:
            self._links(form)
        form.row(GAP)
        ui.canvas.picture(art("coach"), form.row(_COACH_SIZE, SMALL).fit(1))
        name = _("Gridcade {version}", version=__version__)
        ui.heading(name, form.row(28, 0), LEAD, align=Align.CENTER)
        ui.text(_("No ads, no account, no tracking."), form.row(24), FINE + 1, muted, Align.CENTER)

    def _links(self, form: FormLayout) -> None:
        ui, outbox = form.ui, self._outbox
        form.heading(_("Address for links"))
        move_on = partial(setattr, self.controls, "focus", "back")
        self._address.draw(ui, "address", form.row(gap=SMALL), "https://", move_on)
        if outbox.address:
            form.note(_("Share gives links and QR codes that lead to this site."), ui.theme.good)
        elif outbox.typed_address:
            form.note(_("This is no web address, so Share gives a code."), ui.theme.bad)
        else:
            form.note(_("Where the browser version is hosted. With none, Share gives a code."))

    def _await_key(self, intent: Intent) -> None:
        self._rebinding = intent

    def _bind(self, intent: Intent, code: str) -> None:
        self._rebinding = None
        keymap = self._ui.keymap
        if keymap.can_bind(code):
            self._choose_keys(keymap.rebound(intent, code))
        elif keymap.intent_of(code) is not Intent.BACK:
            self._notices.add(_("That key has a fixed use. Choose another."))

    def _choose_keys(self, keys: dict[str, str]) -> None:
        self._settings.remember("keys", keys)


def _draw_errand(form: FormLayout, tool: Tool, explanation: str) -> None:
    ui, row = form.ui, form.row(88)
    ui.canvas.box(row, ui.theme.well, RADIUS, 0.7)
    place, words = row.inset(PAD, SMALL).cut_right(min(170, row.width * 0.38), GAP)
    ui.paragraph(explanation, words, BODY - 1)
    place = place.centered(place.width, BUTTON_HEIGHT)
    button(ui, tool.id, place, tool.label, tool.on_press, tool.icon, Look.PRIMARY)
