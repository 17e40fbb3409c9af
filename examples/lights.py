"""Lights Out, a whole game in one file: GRIDCADE_GAMES=examples/lights.py gridcade

The file gives the rules and a scene. Saving, undo, records, replays, share codes, the daily game,
Autoplay and the `play` and `simulate` commands come from Gridcade.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gridcade.core.data import Data
from gridcade.core.errors import FormatError
from gridcade.core.game import Game
from gridcade.core.kit import Kit
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.core.rng import Rng
from gridcade.scenes.info import GameInfo, Mode
from gridcade.scenes.presenter import Presenter
from gridcade.scenes.scene import Scene
from gridcade.ui.context import Ui
from gridcade.ui.events import Button, Input, Key, Pointer, PointerPhase
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import STEPS, Intent
from gridcade.ui.picture import Picture
from gridcade.ui.sound import CLICK
from gridcade.ui.theme import GAP, RADIUS, SMALL, mix
from gridcade.ui.widgets import card

SIZE = 5
ACCENT = "#3ddc97"


class Press(NamedTuple):
    """The only action. It switches a light and its four neighbours."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def reach(self) -> frozenset["Press"]:
        return frozenset(c for c in CELLS if abs(c.x - self.x) + abs(c.y - self.y) <= 1)


CELLS = tuple(Press(x, y) for y in range(SIZE) for x in range(SIZE))


@dataclass(frozen=True)
class Observation:
    lit: frozenset[Press]
    legal_actions: tuple[Press, ...]


class Lights(Game[GameOptions, Press, Press, Observation]):
    """Put every light out. The fewer the presses, the higher the score."""

    id = "lights"
    options_type = GameOptions

    def __init__(self, options: GameOptions, seed: int = 0, start: Data | None = None) -> None:
        super().__init__(options, seed, start)
        # Scrambled by presses, a board can always be solved. Seven never cancel each other out.
        self.lit: frozenset[Press] = frozenset()
        for press in Rng(self.seed).sample(CELLS, 7):
            self.lit ^= press.reach

    def legal_actions(self) -> tuple[Press, ...]:
        return () if self.is_over else CELLS

    def observe(self) -> Observation:
        return Observation(self.lit, self.legal_actions())

    @classmethod
    def parse_action(cls, text: str) -> Press:
        if not (found := re.fullmatch(r"([0-4]),([0-4])", text)):
            raise FormatError("A press is written as 2,0.")
        return Press(int(found[1]), int(found[2]))

    def _apply(self, action: Press) -> list[Press]:
        self.lit ^= action.reach
        if not self.lit:
            self.outcome, self.score = Outcome.WON, max(1, 100 - self.action_count)
        return [action]


class LightsScene(Scene[Lights]):
    cursor: Press | None = None
    _places: tuple[Rect, ...] = ()

    def show(self, events: object) -> None:
        self.context.sound(CLICK)

    def handle(self, event: Input) -> None:
        if (play := self.context.play) is None:
            return
        match event:
            case Pointer(phase=PointerPhase.DOWN, button=Button.LEFT):
                self.cursor = None
                for cell, place in zip(CELLS, self._places, strict=False):
                    if place.contains(event.x, event.y):
                        play(cell)
            case Key(is_down=True, intent=Intent.CONFIRM) if self.cursor:
                play(self.cursor)
            case Key(is_down=True, intent=intent) if intent in STEPS:
                (x, y), (dx, dy) = self.cursor or CELLS[len(CELLS) // 2], STEPS[intent]
                self.cursor = Press((x + dx) % SIZE, (y + dy) % SIZE)

    def draw(self, ui: Ui, rect: Rect) -> None:
        card(ui, rect)
        rows = rect.inset(GAP).rows(SIZE, SMALL)
        self._places = tuple(place for row in rows for place in row.columns(SIZE, SMALL))
        for cell, place in zip(CELLS, self._places, strict=True):
            glow = ui.ease(f"light {cell}", cell in self.game.lit)
            ui.canvas.box(place, mix(ui.theme.well, ACCENT, round(glow, 1)), RADIUS)
            if cell == self.cursor:
                ui.canvas.box(place, ui.theme.text, RADIUS, stroke=3)

    def caption(self) -> str:
        return "" if self.game.action_count else "A press switches a light and its neighbours."


def _cover() -> Picture:
    squares = (
        f'<rect x="{30 + 18 * cell.x}" y="{6 + 18 * cell.y}" width="16" height="16" rx="4"'
        f' fill="{ACCENT if cell in Press(2, 2).reach else "#171936"}"/>'
        for cell in CELLS
    )
    return Picture.of_shapes(150, 100, "".join(squares))


KIT = Kit(Lights)
PRESENTER: Presenter[GameOptions] = Presenter(LightsScene)
INFO = GameInfo(
    title=Phrase("Lights Out"),
    tagline=Phrase("Switch every light off."),
    accent=ACCENT,
    cover=_cover(),
    modes={"classic": Mode(Phrase("Classic"), Phrase("Five by five, and always solvable."))},
)
