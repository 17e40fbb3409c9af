"""The campaign's panel: a map to choose a level on, and what the chosen one asks for."""

import math
from functools import cache, partial
from random import Random
from typing import NamedTuple

from gridcade.core.errors import OptionError
from gridcade.games.match3 import Colour, Options
from gridcade.games.match3.campaign import LEVEL_COUNT, LEVEL_NUMBERS, campaign_level
from gridcade.scenes.match3.art import SIDE, form_picture, goal_picture, nested, picture
from gridcade.scenes.match3.campaign_progress import CampaignProgress
from gridcade.scenes.presenter import Setup, SetupContext
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture, art, icon
from gridcade.ui.scroll import Scroll
from gridcade.ui.text import Align
from gridcade.ui.theme import BLACK, FINE, GAP, GOLD, INK, LEAD, RADIUS, SMALL, WHITE, mix
from gridcade.ui.translation import _, clock_text, language
from gridcade.ui.widgets import hotspot

MOST_STARS = 3

_COLUMN_WIDTH = 112
_ROW_HEIGHT = 136
_VERGE = 20
_SWAY = 13

_STONE_SIZE = 70
_HALO = 4
_SUMMARY_HEIGHT = 52
_GOAL_SIZE = 30
_WON_COLOR = "#f23d80"
_NEW_COLOR = "#12a85c"
_LOCKED_COLOR = "#7f80a8"
_HARD_COLOR = "#7a2fd6"


class _Land(NamedTuple):
    """A fifth of the map, with its own colours and scenery."""

    ground: str
    scenery: str
    sweet: Colour


_LANDS = (
    _Land("#ffb3d1", "lollipop", Colour.RED),
    _Land("#a4e57e", "tree", Colour.YELLOW),
    _Land("#ffd98a", "cone", Colour.ORANGE),
    _Land("#b79cf7", "mushroom", Colour.PURPLE),
    _Land("#a8e4ff", "cane", Colour.BLUE),
)
LAND_COUNT = len(_LANDS)
_LEVELS_PER_LAND = LEVEL_COUNT // LAND_COUNT


class MapLayout(NamedTuple):
    """Where the levels lie on a map with `columns` in a row, in its units from the top left."""

    columns: int

    @classmethod
    def for_width(cls, width: float) -> "MapLayout":
        """The most columns that fit and also divide a land's levels into whole rows."""
        return cls(next((count for count in (6, 4) if width >= cls(count).width * 0.95), 3))

    @property
    def width(self) -> int:
        return self.columns * _COLUMN_WIDTH + 2 * _VERGE

    @property
    def land_height(self) -> int:
        return _LEVELS_PER_LAND // self.columns * _ROW_HEIGHT

    def place_of(self, number: int) -> tuple[float, float]:
        row, step = divmod(number - 1, self.columns)
        column = self.columns - 1 - step if row % 2 else step
        # Each row climbs a little, which evens out the hairpin bend that follows it.
        climb = _SWAY * (step / (self.columns - 1) - 0.5 + 0.8 * math.sin(column * 1.9 + row))
        y = LAND_COUNT * self.land_height - (row + 0.47) * _ROW_HEIGHT - climb
        return _VERGE + (column + 0.5) * _COLUMN_WIDTH, y

    def top_of(self, land: int) -> int:
        return (LAND_COUNT - 1 - land) * self.land_height


@cache
def _land_picture(layout: MapLayout, index: int) -> Picture:
    land, width, height = _LANDS[index], layout.width, layout.land_height
    shapes = [f'<rect width="{width}" height="{height}" fill="{land.ground}"/>']
    for row, top in enumerate(range(0, height, _ROW_HEIGHT)):
        shapes.append(_hills(width, top + 50 + 20 * (row % 2), 70, mix(land.ground, WHITE, 0.25)))
    if index + 1 < LAND_COUNT:
        beyond = _LANDS[index + 1].ground
        shapes += [_icing(width, 13, mix(land.ground, BLACK, 0.12)), _icing(width, 8, beyond)]
    shapes.append(f'<g transform="translate(0 {-layout.top_of(index)})">')
    shapes += [_road(layout, mix(land.ground, BLACK, 0.3)), _scenery(layout, index), "</g>"]
    return Picture.of_shapes(width, height, "".join(shapes))


@cache
def _stone_picture(color: str, *, is_hard: bool) -> Picture:
    """A level's button. A hard one has spikes."""
    edge, name = mix(color, BLACK, 0.45), f"stone-{color[1:]}"
    spikes = " ".join(
        f"{50 + radius * math.sin(turn * math.pi / 12):.1f},"
        f"{50 - radius * math.cos(turn * math.pi / 12):.1f}"
        for turn, radius in enumerate((49, 38) * 12)
    )
    return Picture.of_shapes(
        SIDE,
        SIDE,
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{mix(color, WHITE, 0.3)}"/>'
        f'<stop offset="1" stop-color="{color}"/></linearGradient></defs>'
        + (f'<polygon points="{spikes}" fill="{edge}"/>' if is_hard else "")
        + f'<circle cx="50" cy="55" r="39" fill="{edge}"/>'
        f'<circle cx="50" cy="49" r="37" fill="url(#{name})" stroke="{WHITE}" stroke-width="5"/>'
        f'<path d="M24 38Q30 23 46 21" fill="none" stroke="{WHITE}" stroke-opacity="0.6"'
        ' stroke-width="4" stroke-linecap="round"/>',
    )


def _hills(width: int, top: int, depth: int, color: str) -> str:
    quarter = width / 4
    wave = f"q{quarter / 2} -36 {quarter} 0" + f"t{quarter} 0" * 3
    foot = f"v{depth / 3}Q{width / 2} {top + depth} 0 {top + 30}"
    return f'<path d="M0 {top}{wave}{foot}Z" fill="{color}"/>'


def _icing(width: int, depth: int, color: str) -> str:
    """The next land drips over the edge of this one."""
    drips = "".join(f"q19 {14 + 9 * (drip % 3)} 38 0" for drip in range(width // 38 + 1))
    return f'<path d="M0 0V{depth}{drips}V0Z" fill="{color}"/>'


def _road(layout: MapLayout, edge: str) -> str:
    places = [layout.place_of(number) for number in LEVEL_NUMBERS]
    path = "M{:.1f} {:.1f}".format(*places[0])
    for index in range(1, len(places)):
        (x, y), (to_x, to_y) = places[index - 1 : index + 1]
        pull = _COLUMN_WIDTH / 2 * (-1 if (index - 1) // layout.columns % 2 else 1)
        leave, enter = (1.25 * pull, 1.25 * pull) if index % layout.columns == 0 else (pull, -pull)
        path += f"C{x + leave} {y:.1f} {to_x + enter} {to_y:.1f} {to_x} {to_y:.1f}"
    strokes = (
        f'stroke="{edge}" stroke-width="29"',
        'stroke="#fff8ea" stroke-width="23"',
        'stroke="#ff8ab5" stroke-width="4" stroke-dasharray="7 12"',
    )
    return "".join(f'<path d="{path}" fill="none" stroke-linecap="round" {s}/>' for s in strokes)


def _scenery(layout: MapLayout, index: int) -> str:
    """A tree, a sweet or the like beside each stretch of road between two levels."""
    land, scatter, shapes = _LANDS[index], Random(index), []
    first = index * _LEVELS_PER_LAND + 1
    for number in range(first, first + _LEVELS_PER_LAND):
        if number % layout.columns:
            (x, y), (to_x, to_y) = layout.place_of(number), layout.place_of(number + 1)
            x, y = (x + to_x) / 2 + scatter.uniform(-7, 7), (y + to_y) / 2
            size = scatter.uniform(44, 54)
            top = max(y - 18 - size, layout.top_of(index) + 2)
            if (number + number // layout.columns // 2) % 2:
                shapes.append(nested(picture(land.scenery), x, top + size / 2, size))
            else:
                tilt = scatter.randint(-25, 25)
                shapes.append(nested(form_picture(land.sweet), x, y + 34, 28, tilt))
    return "".join(shapes)


class LevelMap(Setup[Options]):
    def __init__(self, options: Options, context: SetupContext) -> None:
        self._progress = CampaignProgress(context.progress)
        self._chosen = options.level_number or self._progress.next_level
        self._drawn_size: tuple[float, float] | None = None

    def options(self) -> Options:
        if self._is_locked(self._chosen):
            raise OptionError(
                "Level {number} is locked. Win level {next} to move on.",
                number=self._chosen,
                next=self._progress.last_open,
            )
        return Options(level=self._chosen)

    def _is_locked(self, number: int) -> bool:
        return number > self._progress.last_open

    def draw(self, ui: Ui, rect: Rect) -> None:
        summary, window = rect.cut_bottom(_SUMMARY_HEIGHT, SMALL)
        self._follow_focus(ui)
        with ui.scrolling("levels", window) as scroll:
            self._draw_map(ui, window, scroll)
            # Clips are square, so the corners are painted over in the card's colour.
            ui.canvas.box(window.inset(-SMALL), ui.theme.card, RADIUS + SMALL, stroke=SMALL)
        self._draw_star_count(ui, window)
        self._draw_summary(ui, summary)

    def _follow_focus(self, ui: Ui) -> None:
        kind, _dot, number = (ui.controls.focus or "").partition(".")
        if ui.controls.shows_focus and kind == "level":
            self._chosen = int(number)

    def _press(self, number: int) -> None:
        """The first press chooses a level and the second plays it, unless it is locked."""
        if number == self._chosen and not self._is_locked(number):
            self.start()
        self._chosen = number

    def _draw_map(self, ui: Ui, window: Rect, scroll: Scroll) -> None:
        layout, snap = MapLayout.for_width(window.width), ui.canvas.snap
        land_height = snap(layout.land_height * window.width / layout.width)
        across, down = window.width / layout.width, land_height / layout.land_height
        scroll.content_height = LAND_COUNT * land_height
        if self._drawn_size != window[2:]:
            self._drawn_size = window[2:]
            scroll.move(layout.place_of(self._chosen)[1] * down - window.height / 2 - scroll.offset)
        top = snap(window.y - scroll.offset)
        for land in range(LAND_COUNT):
            place = Rect(window.x, top + layout.top_of(land) * down, window.width, land_height)
            if place.overlap(window).height:
                ui.canvas.picture(_land_picture(layout, land), place)
        size = _STONE_SIZE * min(across, 1.1)
        for number in LEVEL_NUMBERS:
            x, y = layout.place_of(number)
            stone = Rect.around(window.x + x * across, top + y * down, size)
            lit = self._add_control(ui, number, stone)
            if stone.inset(-size / 2).overlap(window).height:
                self._draw_stone(ui, number, stone, lit)

    def _add_control(self, ui: Ui, number: int, stone: Rect) -> float:
        place, press = stone.inset(-_HALO), partial(self._press, number)
        if self._is_locked(number):
            label = _("Level {number}", number=number)
            control = Control(f"locked.{number}", place, label, press, can_focus=False)
        else:
            stars = self._progress.stars[number]
            label = _("Level {number}, stars: {stars}", number=number, stars=stars)
            control = Control(f"level.{number}", place, label, press)
        return hotspot(ui, control, control.rect.width / 2)

    def _draw_stone(self, ui: Ui, number: int, stone: Rect, lit: float) -> None:
        canvas, size, (x, y) = ui.canvas, stone.width, stone.center
        stars, is_hard = self._progress.stars[number], campaign_level(number).is_hard
        is_locked = self._is_locked(number)
        color = _HARD_COLOR if is_hard else _WON_COLOR if stars else _NEW_COLOR
        if number == self._chosen:
            canvas.circle(x, y, size / 2 + _HALO, INK)
            canvas.circle(x, y, size / 2 + _HALO - 2, GOLD)
        face = _stone_picture(_LOCKED_COLOR if is_locked else color, is_hard=is_hard)
        canvas.picture(face, stone, scale=1 + 0.08 * lit)
        for drop, ink in ((1, INK), (-0.5, WHITE)):
            ui.heading(str(number), stone.moved(0, drop), size * 0.36, ink, Align.CENTER)
        if is_locked:
            canvas.circle(x, y + size * 0.38, size * 0.18, INK)
            canvas.picture(icon("lock", WHITE), Rect.around(x, y + size * 0.37, size * 0.24))
        for index in range(MOST_STARS if stars else 0):
            aside = index - 1
            place = Rect.around(
                x + aside * size * 0.32, y + size * (0.48 - 0.09 * abs(aside)), size * 0.36
            )
            canvas.picture(art("star") if index < stars else icon("star", "#55507d"), place)
        if is_hard:
            tag = Rect.around(x, y - size * 0.44, 46, 18)
            canvas.box(tag, INK, 9)
            ui.heading(_("Hard"), tag.inset(4, 0), 12, GOLD, Align.CENTER)

    def _draw_star_count(self, ui: Ui, window: Rect) -> None:
        badge = Rect(window.right - 104 - SMALL, window.y + SMALL, 104, 28)
        ui.canvas.box(badge, INK, 14, 0.85)
        star, words = badge.inset(SMALL, 0).cut_left(20, 2)
        ui.canvas.picture(art("star"), star.centered(20))
        count = f"{sum(self._progress.stars.values())} / {MOST_STARS * LEVEL_COUNT}"
        ui.heading(count, words, FINE + 1, WHITE, Align.CENTER)

    def _draw_summary(self, ui: Ui, rect: Rect) -> None:
        level = campaign_level(self._chosen)
        ui.canvas.box(rect, ui.theme.well, RADIUS)
        longest = f"{max(goal.needed for goal in level.goals):,}"
        goal_width = max(_GOAL_SIZE, ui.text_width(longest, FINE, Face.DISPLAY)) + 6
        goals, words = rect.inset(GAP, 4).cut_right(len(level.goals) * goal_width, SMALL)
        title, limit = words.cut_top(25)
        ui.heading(f"{self._chosen}. {level.name_in(language())}", title, LEAD)
        if level.seconds is None:
            allowance = _("{count} moves", count=level.moves)
        else:
            allowance = _("{time} on the clock", time=clock_text(level.seconds * 1000))
        ui.text(allowance, limit, FINE, ui.theme.muted)
        for goal, place in zip(level.goals, goals.columns(len(level.goals)), strict=True):
            frame, count = place.cut_top(_GOAL_SIZE)
            ui.canvas.picture(goal_picture(goal), frame.centered(_GOAL_SIZE))
            ui.heading(f"{goal.needed:,}", count, FINE, align=Align.CENTER)
