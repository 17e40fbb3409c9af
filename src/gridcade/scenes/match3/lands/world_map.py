"""The campaign's map: the road through the lands, and a card for the level that is chosen."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from gridcade.core.work import URGENT_MS, Job
from gridcade.games.match3 import Match3, Options
from gridcade.games.match3.campaign import outline
from gridcade.scenes.journey import JourneyMap, MapContext
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.art import picture
from gridcade.scenes.match3.banner import RIBBON_ASPECT
from gridcade.scenes.match3.boosters import how_to_earn
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.lands import map_cards, terrain
from gridcade.scenes.match3.lands.ceremonies import Arrival, Finale, ceremonies_for
from gridcade.scenes.match3.lands.land import (
    DESIGNED_LANDS,
    land_of_level,
    stretch_name,
)
from gridcade.scenes.match3.lands.stones import draw_sign, draw_stone
from gridcade.scenes.match3.lands.terrain import STRETCH_HEIGHT, STRIP_HEIGHT, Layout
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.events import Key
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.motion import clamp, lerp
from gridcade.ui.picture import tinted
from gridcade.ui.scroll import Scroll
from gridcade.ui.sound import Sound
from gridcade.ui.text import Align
from gridcade.ui.theme import BUTTON_HEIGHT, FINE, GAP, GOLD, INK, LEAD, SMALL
from gridcade.ui.translation import _, language
from gridcade.ui.tunes import tune
from gridcade.ui.widgets import Look, button, card, hotspot, icon_button

#: In the settings: how many chests the player has seen opened.
CELEBRATED = "match3.celebrated"

_STRETCHES = ROAD.stretch_of(ROAD.last_level) + 1
# The ground under the first stretch, on which the card can stand.
_FOOT = 192
_STONE_SIZE = 74
_CHEST_SIZE = 96
_PIN_SIZE = 52
_SIGN_WIDTH = 270
_WIDEST_CARD = 480
_NOTE_HEIGHT = 38
_LOWEST_WITH_PREVIEW = 290
_SHAKE_MS = 400
_BOB_MS, _BOBS = 700, 4
_GLIDE_HALF_LIFE_MS = 70
_KEY_STEPS = {"PageUp": ROAD.stretch_length, "PageDown": -ROAD.stretch_length}
_ARROW_STEPS = {Intent.UP: 1, Intent.DOWN: -1}


class WorldMap(JourneyMap):
    def __init__(self, context: MapContext) -> None:
        self._context, self._journey, self._ui = context, context.journey, context.ui
        progress = self._journey.progress
        seen = context.settings.recall(CELEBRATED).get("chests")
        owed = range(max(0, seen) if isinstance(seen, int) else 0, progress.chests)
        self._chests_seen = progress.chests
        self._ceremonies = ceremonies_for(owed, progress, context.ui)
        #: What the card tells of in place of the level: the purse, or the chest of this stretch.
        self._topic: str | int | None = None
        self._age_ms = self._shake_ms = 0
        #: The level that the view is on its way to, and how much of the way to go this frame.
        self._heading_for: int | None = None
        self._pull = 1.0
        self._drawn_for: tuple[Layout, float] | None = None
        self._choose(progress.next_level)

    # What happens

    @property
    def options(self) -> Options:
        return Options(level=min(self.chosen, self._journey.progress.last_open))

    @property
    def is_celebrating(self) -> bool:
        return bool(self._ceremonies)

    def end_celebration(self) -> None:
        if not (self._ceremonies and self._ceremonies[0].has_been_seen):
            return
        del self._ceremonies[0]
        self._age_ms = 0
        if not self._ceremonies and self._chests_seen:
            self._context.settings.remember(CELEBRATED, {"chests": self._chests_seen})

    def take_key(self, key: Key) -> bool:
        step = _KEY_STEPS.get(key.code) or (key.intent and _ARROW_STEPS.get(key.intent))
        ends = {"Home": self._journey.progress.next_level, "End": ROAD.last_level}
        if self._ceremonies or not (step or key.code in ends):
            return False
        self._travel_to(self.chosen + step if step else ends[key.code])
        self._ui.platform.announce(self._label(self.chosen))
        return True

    def update(self, elapsed_ms: int) -> None:
        if self._ceremonies:
            self._ceremonies[0].update(elapsed_ms)
        self._age_ms += elapsed_ms
        self._shake_ms = max(0, self._shake_ms - elapsed_ms)
        self._pull = 1 - (1 - self._pull) * 0.5 ** (min(elapsed_ms, 50) / _GLIDE_HALF_LIFE_MS)

    def work(self) -> None:
        if self._making:
            self._making.run(self._ui.platform.stopwatch_ms, URGENT_MS / 2)

    def music(self) -> Sound:
        """That of the chosen level's land, so that scrolling past the others starts nothing."""
        land = self._ceremonies[0].land if self._ceremonies else land_of_level(self.chosen)
        return tune(land.id)

    def _choose(self, number: int) -> None:
        """An endless level is made while the player looks at it, if it is open."""
        self.chosen, self._topic = number, None
        self._game = Match3(Options(level=number))
        is_secret = number > max(ROAD.designed_levels, self._journey.progress.last_open)
        self._making = None if is_secret else Job(self._context.prepare(self._game.options))
        if self._making:
            self._making.step()

    def _travel_to(self, number: int) -> None:
        self._choose(int(clamp(number, 1, ROAD.last_level)))
        self._heading_for = self.chosen

    def _press_level(self, number: int) -> None:
        """The first press chooses a level and the second plays it. A locked one rattles."""
        if number > self._journey.progress.last_open:
            self._shake_ms = _SHAKE_MS
            self._ui.sounds.append(sounds.REFUSE)
            self._ui.platform.announce(self._why_locked(number))
        elif number == self.chosen and self._topic is None:
            self._context.start(self.options)
            return
        self._choose(number)

    def _press_sign(self, stretch: int) -> None:
        first = ROAD.levels_of(stretch)[0]
        if first > self._journey.progress.last_open:
            self._press_level(first)
        else:
            self._ceremonies = [Arrival(stretch, self._ui)]

    def _press_chest(self, stretch: int) -> None:
        progress = self._journey.progress
        if stretch + 1 == len(DESIGNED_LANDS) <= progress.chests:
            self._ceremonies = [Finale(progress, self._ui)]
        else:
            self._tell_of(stretch)

    def _tell_of(self, topic: str | int | None) -> None:
        self._topic = None if topic == self._topic else topic

    def _skip(self) -> None:
        """Skipping the last level of a land opens its chest, as winning it would."""
        self._journey.skip(self.chosen)
        progress = self._journey.progress
        owed, self._chests_seen = range(self._chests_seen, progress.chests), progress.chests
        self._ceremonies = ceremonies_for(owed, progress, self._ui)
        self._travel_to(progress.next_level)

    def _label(self, number: int) -> str:
        progress = self._journey.progress
        if number > progress.last_open:
            return self._why_locked(number)
        return _("Level {number}, stars: {stars}", number=number, stars=progress.stars[number])

    def _why_locked(self, number: int) -> str:
        last_open = self._journey.progress.last_open
        return _(
            "Level {number} is locked. Win level {next} to move on.", number=number, next=last_open
        )

    # The road

    def draw(self, ui: Ui, purse: Rect, free: Rect) -> None:
        if self._ceremonies:
            self._ceremonies[0].draw(ui, self.end_celebration)
            return
        if ui.safe_area.is_portrait:
            room = free.capped(_WIDEST_CARD, free.height)
            place = room.cut_bottom(self._card_height(room, is_beside=False))[0]
            clear = free.cut_bottom(self._card_height(room, is_beside=False, of_level=True))[1]
            span = ui.safe_area
        else:
            column, clear = free.cut_right(purse.width, SMALL)
            room, span = column.cut_top(purse.height, SMALL)[1], clear
            place = room.cut_top(self._card_height(room, is_beside=True))[0]
        layout = Layout(math.ceil(ui.window.width), round(span.x), round(span.right))
        with ui.scrolling("road", ui.window) as scroll:
            is_pin_seen = self._draw_road(ui, layout, scroll, clear, place)
        # The road fades out under the header, which it would otherwise crowd.
        haze = ui.window.cut_top(clear.y + 40)[0]
        paint = partial(ui.canvas.picture, tinted("fade", ui.theme.ground), haze, 0.85, degrees=180)
        ui.canvas.layer("haze", haze, None, paint)
        self._draw_card(ui, place)
        map_cards.draw_purse(ui, purse, self._journey, partial(self._tell_of, "purse"))
        # The card of a locked level has this button itself.
        is_open = self.chosen <= self._journey.progress.last_open
        if not is_pin_seen and self._topic is None and is_open:
            spot = clear.cut_bottom(BUTTON_HEIGHT + SMALL)[0].cut_left(BUTTON_HEIGHT)[0]
            spot = spot._replace(height=BUTTON_HEIGHT)
            icon_button(ui, "find-me", spot, _("My level"), self._go_to_my_level, "pin")
        if self._shake_ms or self._heading_for or (self._making and not self._making.is_done):
            ui.wake_in(0)

    def _go_to_my_level(self) -> None:
        self._travel_to(self._journey.progress.next_level)

    def _draw_road(
        self, ui: Ui, layout: Layout, scroll: Scroll, clear: Rect, covered: Rect
    ) -> bool:
        """Returns whether the player's own level is in sight."""
        # Strips are whole pixels high, so that they join without a seam.
        strip = ui.canvas.snap(STRIP_HEIGHT)
        squeeze, window = strip / STRIP_HEIGHT, ui.window

        def height_of(stretch: int, y: float) -> float:
            return ((stretch + 1) * STRETCH_HEIGHT - y) * squeeze

        def level_height(number: int) -> float:
            stretch, index = divmod(number - 1, ROAD.stretch_length)
            return height_of(stretch, terrain.places(layout, stretch)[index][1])

        top = level_height(ROAD.last_level) + clear.center[1] - scroll.rect.y
        scroll.content_height = top + _FOOT
        if self._drawn_for != (layout, window.height):
            self._drawn_for = layout, window.height
            self._heading_for, self._pull = self.chosen, 1
        if self._heading_for:
            self._glide(ui, scroll, level_height(ROAD.last_level) - level_height(self._heading_for))
        self._pull = 0
        foot = ui.canvas.snap(scroll.rect.y + top - scroll.offset)
        lowest = math.floor((foot - window.bottom) / strip)
        for index in range(lowest, math.ceil(foot / strip)):
            place = Rect(0, foot - (index + 1) * strip, layout.width, strip)
            terrain.draw_strip(ui, layout, index, place)

        def add(name: str, label: str, rect: Rect, on_press: Callable[[], None]) -> float:
            """What lies under the card or the header cannot be pressed."""
            if rect.center[1] < clear.y or covered.contains(*rect.center):
                return 0
            return hotspot(ui, Control(name, rect, label, on_press, can_focus=False))

        first = max(0, math.floor((foot - window.bottom - _CHEST_SIZE) / height_of(0, 0)))
        for stretch in range(first, min(_STRETCHES, math.ceil(foot / height_of(0, 0)))):
            points = [(x, foot - height_of(stretch, y)) for x, y in terrain.places(layout, stretch)]
            sign = points[0][0], foot - height_of(stretch, terrain.SIGN_Y)
            self._draw_stretch(ui, stretch, [sign, *points], add)
        return clear.y < foot - level_height(self._journey.progress.next_level) < clear.bottom

    def _glide(self, ui: Ui, scroll: Scroll, target: float) -> None:
        """A long way is cut short, since every land on it would have to be painted."""
        target = clamp(target, 0, scroll.limit)
        near = clamp(scroll.offset, target - scroll.rect.height, target + scroll.rect.height)
        scroll.offset, scroll.speed = lerp(near, target, 1 if ui.reduced_motion else self._pull), 0
        if abs(scroll.offset - target) < 1:
            self._heading_for = None

    def _draw_stretch(
        self,
        ui: Ui,
        stretch: int,
        points: list[tuple[float, float]],
        add: Callable[[str, str, Rect, Callable[[], None]], float],
    ) -> None:
        """`points` are the sign's, each level's and the chest's."""
        progress, seen = self._journey.progress, ui.window.inset(0, -_CHEST_SIZE)
        sign, *stones, chest = points
        if seen.contains(*sign):
            place = Rect.around(*sign, _SIGN_WIDTH, _SIGN_WIDTH / RIBBON_ASPECT)
            add(f"land.{stretch}", stretch_name(stretch), place, partial(self._press_sign, stretch))
            draw_sign(ui, place, stretch)
        if seen.contains(*chest) and stretch + 1 < _STRETCHES:
            place, is_open = Rect.around(*chest, _CHEST_SIZE), stretch < progress.chests
            press = partial(self._press_chest, stretch)
            lit = add(f"chest.{stretch}", _("Chest"), place.inset(2 * SMALL), press)
            opened = "trophy" if stretch + 1 == len(DESIGNED_LANDS) else "chest-open"
            ui.canvas.picture(picture(opened if is_open else "chest"), place, scale=1 + 0.08 * lit)
        levels = dict(zip(ROAD.levels_of(stretch), stones, strict=False))
        for number, point in levels.items():
            if seen.contains(*point):
                place = Rect.around(*point, _STONE_SIZE)
                name = f"{'locked' if number > progress.last_open else 'level'}.{number}"
                press = partial(self._press_level, number)
                self._draw_level(
                    ui, number, place, add(name, self._label(number), place.inset(7), press)
                )
        if ROAD.last_level in levels:
            end = Rect.around(*stones[len(levels)], _CHEST_SIZE)
            ui.canvas.picture(picture("trophy"), end)
        if progress.last_open in levels:
            self._draw_pin(ui, *levels[progress.last_open])

    def _draw_level(self, ui: Ui, number: int, rect: Rect, lit: float) -> None:
        if number == self.chosen:
            if self._shake_ms and not ui.reduced_motion:
                share = self._shake_ms / _SHAKE_MS
                rect = rect.moved(7 * share * math.sin(share * 3 * math.tau), 0)
            x, y = rect.moved(0, 2).center
            ui.canvas.circle(x, y, rect.width / 2 + 4, INK)
            ui.canvas.circle(x, y, rect.width / 2 + 2, GOLD)
        progress = self._journey.progress
        draw_stone(ui, rect, number, progress, lit, is_hard=outline(number).is_hard)

    def _draw_pin(self, ui: Ui, x: float, y: float) -> None:
        """It hops only a few times, so that a map that is left alone draws no frames."""
        hop = 0.0
        if self._age_ms < _BOBS * _BOB_MS and not ui.reduced_motion:
            hop = 14 * abs(math.sin(self._age_ms / _BOB_MS * math.pi))
            ui.wake_in(0)
        ui.canvas.picture(picture("pin"), Rect.around(x, y - _STONE_SIZE * 0.86 - hop, _PIN_SIZE))

    # The card

    def _card_height(self, room: Rect, *, is_beside: bool, of_level: bool = False) -> float:
        if self._topic is not None and not of_level:
            body: float = 28 + _NOTE_HEIGHT + len(ROAD.chest) * (map_cards.BOOSTER_ROW_HEIGHT + 4)
        elif is_beside:
            preview = room.width - 2 * GAP if room.height > _LOWEST_WITH_PREVIEW else 0
            body = map_cards.TALL_SUMMARY_HEIGHT + SMALL + preview
        else:
            body = map_cards.SUMMARY_HEIGHT
        return min(room.height, body + BUTTON_HEIGHT + SMALL + 2 * GAP)

    def _draw_card(self, ui: Ui, rect: Rect) -> None:
        card(ui, rect)
        row, body = rect.inset(GAP).cut_bottom(BUTTON_HEIGHT, SMALL)
        journey, topic = self._journey, self._topic
        if topic is None:
            self._draw_level_card(ui, body, row)
            return
        if isinstance(topic, int):
            last = ROAD.levels_of(topic)[-1]
            note = _("Pass level {number} to open it.", number=last)
            note = _("You have opened it.") if topic < journey.progress.chests else note
            _draw_booster_card(ui, body, _("Chest"), note, ROAD.chest)
        else:
            stock = {kind: journey.stock(kind) for kind in ROAD.chest}
            _draw_booster_card(ui, body, _("Boosters"), how_to_earn(journey.progress), stock)
        button(ui, "start", row, _("Got it"), partial(self._tell_of, None), look=Look.PRIMARY)

    def _draw_level_card(self, ui: Ui, body: Rect, row: Rect) -> None:
        number, making = self.chosen, self._making
        game = self._game if making and making.is_done else None
        named = outline(number)
        title = f"{number}. {named.name_zh if language() == 'zh' else named.name}"
        summary, preview = body.cut_top(min(body.height, map_cards.TALL_SUMMARY_HEIGHT), SMALL)
        map_cards.draw_summary(ui, summary, title, game.level if game else None, making)
        if preview.height > 100:
            board = game.board if game else None
            map_cards.draw_preview(ui, preview, number, board, land_of_level(number))
        if number > self._journey.progress.last_open:
            place, words = row.cut_right(BUTTON_HEIGHT, SMALL)
            ui.paragraph(self._why_locked(number), words, FINE + 1, ui.theme.bad)
            icon_button(
                ui, "start", place, _("My level"), self._go_to_my_level, "pin", Look.PRIMARY
            )
            return
        if self._journey.can_skip(number):
            place, row = row.cut_left(row.width * 0.42, SMALL)
            button(ui, "skip-level", place, _("Skip level"), self._skip, "skip")
        start = partial(self._context.start, self.options)
        button(ui, "start", row, _("Start"), start, "play", Look.PRIMARY)


def _draw_booster_card(
    ui: Ui, rect: Rect, title: str, note: str, counts: Mapping[str, int]
) -> None:
    if rect.height > 170:
        heading, rect = rect.cut_top(28)
        ui.heading(title, heading, LEAD + 1, align=Align.CENTER)
    words, rows = rect.cut_bottom(_NOTE_HEIGHT)
    map_cards.draw_boosters(ui, rows, counts)
    ui.paragraph(note, words, FINE + 1, align=Align.CENTER)
