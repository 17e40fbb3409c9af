"""Press to join: the game waits until each of two players has pressed something of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from gridcade.games.chomp import Chomp, Direction
from gridcade.scenes.chomp import art, sounds
from gridcade.scenes.chomp.seats import SEATS, Seats
from gridcade.scenes.context import SceneContext
from gridcade.ui.context import Ui
from gridcade.ui.events import Input, Key, Pointer, PointerPhase, Unplugged
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.motion import clamp, overshoot
from gridcade.ui.picture import Picture, icon
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, CARD_RADIUS, DARK, FINE, GAP, INK, LEAD, SMALL, WHITE, mix
from gridcade.ui.translation import _

#: Both cards show their tick for this long before the game goes on.
_LINGER_MS = 600
_FADE_MS = 180
_CARDS_WIDTHS = (300, 520)
_CARDS_HEIGHT = 300
_KEY = 32
_KEY_PLACES = {Intent.UP: (0, -1), Intent.LEFT: (-1, 0), Intent.DOWN: (0, 0), Intent.RIGHT: (1, 0)}


class Role(NamedTuple):
    """What a seat steers."""

    picture: Picture
    text: str = ""


class Join:
    def __init__(self, context: SceneContext[Chomp]) -> None:
        self._context = context
        self.seats = Seats()
        self._linger_ms = 0

    @property
    def is_waiting(self) -> bool:
        is_needed = self._context.is_interactive and not self._context.game.is_decided
        return is_needed and (self._linger_ms > 0 or not self.seats.are_full)

    def update(self, elapsed_ms: int) -> None:
        self._linger_ms = max(0, self._linger_ms - elapsed_ms)

    def handle(self, event: Input) -> None:
        if isinstance(event, Unplugged):
            self.seats.unplug(event.pad)
        elif self.is_waiting and (press := _as_press(event)) and self.seats.join(press):
            self._context.sound(sounds.BOTH_JOINED if self.seats.are_full else sounds.JOINED)
            self._linger_ms = _LINGER_MS * self.seats.are_full

    def draw(self, ui: Ui, board: Rect, roles: Sequence[Role]) -> None:
        """A card for each seat, on its own side of the board's middle."""
        if not self.is_waiting:
            return
        width = min(clamp(board.width - 2 * GAP, *_CARDS_WIDTHS), ui.safe_area.width - 2 * SMALL)
        cards = board.centered(width, _CARDS_HEIGHT).columns(2, SMALL if width < 400 else 2 * GAP)
        with ui.canvas.faded(self._linger_ms / _FADE_MS if self.seats.are_full else 1):
            ui.canvas.box(board, DARK.shadow, SMALL, 0.6)
            for seat, role, card in zip(SEATS, roles, cards, strict=True):
                self._draw_card(ui, card, seat, role)

    def _draw_card(self, ui: Ui, rect: Rect, seat: int, role: Role) -> None:
        canvas, color, is_in = ui.canvas, art.SEAT_COLORS[seat], self.seats.is_taken(seat)
        arrival = ui.ease(f"joined {seat}", is_in)
        canvas.box(rect, mix(DARK.well, color, 0.16 * is_in), CARD_RADIUS)
        canvas.box(rect, color, CARD_RADIUS, 1 if is_in else 0.5, stroke=3 if is_in else 2)
        figure, rest = rect.inset(SMALL, GAP + 4).cut_top(80 if role.text else 92, 2)
        canvas.picture(role.picture, figure.fit(1), 1 if is_in else 0.75)
        canvas.picture(art.tag(seat), Rect(rect.x + GAP, rect.y + GAP, 32, 32))
        name, rest = rest.cut_top(28)
        ui.heading(seat_name(seat), name, LEAD + 2, color, Align.CENTER)
        line, rest = rest.cut_top(20 if role.text else 0, SMALL)
        ui.text(role.text, line, FINE + 1, DARK.text, Align.CENTER)
        words, sign = rest.cut_bottom(46, SMALL)
        if is_in:
            tick = sign.centered(56)
            canvas.picture(icon("check", color), tick, scale=overshoot(arrival))
            how = _("With a controller") if self.seats.has_pad(seat) else ""
            _draw_words(ui, words, _("Joined"), how)
        elif ui.is_touch:
            _draw_thumb(ui, sign, color)
            _draw_words(ui, words, _("Tap to join"), _("Right half") if seat else _("Left half"))
        else:
            _draw_keys(ui, sign, seat)
            _draw_words(ui, words, _("Press to join"), _("or A on a controller"))


def seat_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def _as_press(event: Input) -> Key | Pointer | None:
    if isinstance(event, Key) and event.is_down and (event.intent in STEPS or event.code == "PadA"):
        return event
    return event if isinstance(event, Pointer) and event.phase is PointerPhase.DOWN else None


def _draw_words(ui: Ui, rect: Rect, what: str, how: str) -> None:
    upper, lower = rect.cut_top(26)
    ui.heading(what, upper, BODY + 1, DARK.text, Align.CENTER)
    ui.text(how, lower, FINE, DARK.muted, Align.CENTER)


def _draw_keys(ui: Ui, rect: Rect, seat: int) -> None:
    """The first seat's are whichever the player has chosen in Settings."""
    x, y = rect.center
    for intent, (dx, dy) in _KEY_PLACES.items():
        label = "" if seat else ui.keymap.label(intent)
        step = _KEY + 3
        cap = Rect.around(x + dx * step, y + (dy + 0.5) * step, _KEY)
        ui.canvas.box(cap.moved(0, 2), DARK.muted, 7)
        ui.canvas.box(cap, WHITE, 7)
        if seat:
            turn = art.DEGREES[Direction[intent.name]]
            ui.canvas.picture(icon("play", INK), cap.centered(16), degrees=turn)
        else:
            short = label.removeprefix("Numpad")[:3]
            ui.heading(short, cap.inset(1), BODY, INK, Align.CENTER)


def _draw_thumb(ui: Ui, rect: Rect, color: str) -> None:
    x, y = rect.center
    ui.canvas.circle(x, y, 15, color, 0.3)
    ui.canvas.circle(x, y, 9, WHITE)
    for way in Direction:
        place = Rect.around(x + 27 * way.dx, y + 27 * way.dy, 16)
        ui.canvas.picture(art.chevron(color), place, degrees=art.DEGREES[way])
