"""The great moments of the road, each filling the window: a chest, an arrival, and the finale."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from gridcade.player.journey import RoadProgress
from gridcade.scenes.match3 import sounds
from gridcade.scenes.match3.art import TINTS, booster_picture, effect, form_picture, picture
from gridcade.scenes.match3.banner import RIBBON_ASPECT, draw_ribbon
from gridcade.scenes.match3.boosters import WORDS
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.lands.land import (
    DESIGNED_LANDS,
    Land,
    land_art,
    land_of_stretch,
    stretch_heading,
    stretch_name,
)
from gridcade.scenes.match3.lands.landscape import landscape
from gridcade.scenes.match3.lands.stones import MOST_STARS, draw_tag
from gridcade.ui.context import Ui
from gridcade.ui.cues import Cues
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp, ease_out, lerp, overshoot
from gridcade.ui.particles import Particles
from gridcade.ui.picture import Picture, icon, tinted
from gridcade.ui.sound import Sound
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, BUTTON_HEIGHT, GAP, GOLD, INK, PAD, RADIUS, SMALL, WHITE
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import Look, button, card

_LARGEST = (760, 720)
_POP_MS = 450
_DOUBLE_TAP_MS = 350
# The frame that first paints the land is slow, and must not use the show up.
_LONGEST_STEP_MS = 100
_LID_MS = 1100
_FIREWORKS = 14


class Ceremony(ABC):
    """A title on a ribbon, something to look at, a sentence, and one button that leads on."""

    def __init__(self, land: Land, ui: Ui) -> None:
        self.land, self._ui = land, ui
        self._cues, self._particles = Cues(), Particles()
        self._age_ms = 0

    @property
    @abstractmethod
    def words(self) -> tuple[str, str, str]:
        """The title, the sentence and the button's label."""

    @abstractmethod
    def _draw_stage(self, ui: Ui, rect: Rect) -> None: ...

    @property
    def has_been_seen(self) -> bool:
        """The second half of a double tap must not dismiss it."""
        return self._age_ms > _DOUBLE_TAP_MS

    def update(self, elapsed_ms: int) -> None:
        self._particles.update(elapsed_ms)
        self._age_ms += elapsed_ms
        self._cues.advance(min(elapsed_ms, _LONGEST_STEP_MS))

    def draw(self, ui: Ui, go_on: Callable[[], None]) -> None:
        view = landscape(ui, self.land, has_landmark=False)
        paint = partial(ui.canvas.picture, view, ui.window)
        ui.canvas.layer("ceremony", ui.window, view.id, paint, opaque=True)
        title, sentence, label = self.words
        area = ui.safe_area.inset(PAD, GAP).capped(*_LARGEST)
        width = min(area.width, 560, area.height * 0.9)
        top, rest = area.cut_top(width / RIBBON_ASPECT + GAP)
        place, rest = rest.cut_bottom(BUTTON_HEIGHT, SMALL)
        wide = min(rest.width, 560)
        words, stage = rest.cut_bottom(ui.paragraph_height(sentence, wide - 2 * GAP) + PAD, SMALL)
        self._draw_stage(ui, stage)
        self._particles.draw(ui, *stage.center, min(stage.width, stage.height) / 2)
        with ui.canvas.faded(self._share(0, 250)):
            ribbon = top.cut_top(GAP)[1].centered(width, width / RIBBON_ASPECT)
            self._draw_title(ui, ribbon.moved(0, 60 * (overshoot(self._share(0)) - 1)), title)
        with ui.canvas.faded(self._share(500)):
            words = words.centered(wide, words.height)
            card(ui, words, RADIUS)
            ui.paragraph(sentence, words.inset(GAP, 2), BODY, align=Align.CENTER)
        button(ui, "go-on", place.capped(280, place.height), label, go_on, "forward", Look.PRIMARY)
        if self._cues:
            ui.wake_in(0)

    def _draw_title(self, ui: Ui, rect: Rect, title: str) -> None:
        draw_ribbon(ui, rect, title)

    def _share(self, start_ms: float, length_ms: float = _POP_MS) -> float:
        """How far a movement has got, from 0 to 1."""
        return 1 if self._ui.reduced_motion else clamp((self._cues.now_ms - start_ms) / length_ms)

    def _pop(self, shown: Picture, rect: Rect, start_ms: float) -> None:
        self._ui.canvas.picture(shown, rect, scale=overshoot(self._share(start_ms)))

    def _glow(self, rect: Rect, start_ms: float) -> None:
        self._ui.canvas.picture(tinted("glow", "#fff3c4"), rect, self._share(start_ms))

    def _sound_at(self, delay_ms: float, sound: Sound) -> None:
        self._cues.after(delay_ms, lambda: self._ui.sounds.append(sound))

    def _burst_at(
        self,
        delay_ms: float,
        pieces: Sequence[Picture],
        x: float = 0,
        y: float = 0,
        count: int = 40,
    ) -> None:
        """Places are counted from the middle of the stage, and its edge is 1 away."""
        speed = math.sqrt(count) / 3
        throw = partial(self._particles.burst, size=0.16, speed=speed, gravity=0.9, life_ms=1700)
        self._cues.after(delay_ms, partial(throw, pieces, x, y, count))


class Arrival(Ceremony):
    def __init__(self, stretch: int, ui: Ui) -> None:
        super().__init__(land_of_stretch(stretch), ui)
        self._stretch = stretch
        self._sound_at(200, sounds.ARRIVAL)
        self._burst_at(450, [form_picture(colour) for colour in TINTS])
        for index in range(len(self.land.props)):
            self._sound_at(800 + 170 * index, sounds.rising(index + 1))
        self._burst_at(1800, [effect("twinkle", GOLD)], count=24)

    @property
    def words(self) -> tuple[str, str, str]:
        return stretch_name(self._stretch), say(self.land.welcome), _("Let's go")

    def _draw_title(self, ui: Ui, rect: Rect, title: str) -> None:
        super()._draw_title(ui, rect, title)
        draw_tag(ui, rect.center[0], rect.y - 2, stretch_heading(self._stretch), GOLD)

    def _draw_stage(self, ui: Ui, rect: Rect) -> None:
        size = min(rect.height, rect.width * 0.86)
        x, foot = rect.center[0], rect.bottom
        self._glow(Rect.around(x, foot - size / 2, size * 1.5), 200)
        self._pop(land_art(self.land, "landmark"), Rect.around(x, foot - size / 2, size), 200)
        reach = min(size * 0.66, rect.width / 2 - size * 0.12)
        stands = ((-1, 0.42), (1, 0.42), (0.72, 0.22), (-0.72, 0.22))
        for index, (name, (aside, share)) in enumerate(zip(self.land.props, stands, strict=True)):
            place = Rect.around(x + aside * reach, foot - size * share / 2, size * share)
            self._pop(land_art(self.land, name), place, 800 + 170 * index)


class ChestOpening(Ceremony):
    """Opens the chests of all the `stretches` at once."""

    def __init__(self, stretches: range, ui: Ui) -> None:
        super().__init__(land_of_stretch(stretches[-1]), ui)
        self._count = len(stretches)
        for knock in range(3):
            self._sound_at(250 + 260 * knock, sounds.STUCK)
        self._sound_at(_LID_MS, sounds.CHEST)
        self._burst_at(_LID_MS, [effect("twinkle", tint) for tint in (GOLD, WHITE)], y=0.3)
        for index in range(len(ROAD.chest)):
            self._sound_at(_LID_MS + 250 * (index + 2), sounds.rising(3 + index))

    @property
    def words(self) -> tuple[str, str, str]:
        if self._count > 1:
            title = _("{count} chests!", count=self._count)
            return title, _("For the lands that you have crossed."), _("Take them")
        sentence = _("For reaching the end of {land}.", land=self.land.name)
        return _("A chest!"), sentence, _("Take them")

    def _draw_stage(self, ui: Ui, rect: Rect) -> None:
        size = min(rect.height * 0.62, rect.width * 0.7)
        chest = Rect.around(rect.center[0], rect.bottom - size / 2, size)
        self._glow(chest.inset(-size * 0.4), _LID_MS)
        if (share := self._share(0, _LID_MS)) < 1:
            rattle = size * 0.04 * share * math.sin(share * 9 * math.tau)
            self._pop(picture("chest"), chest.moved(rattle, 0), 0)
            return
        ui.canvas.picture(picture("chest-open"), chest)
        side = min(rect.width / 4, (rect.height - size) * 0.75, 130)
        for index, (kind, count) in enumerate(ROAD.chest.items()):
            share = self._share(_LID_MS + 250 * index, 500)
            x = chest.center[0] + (index - 1) * max(side * 1.25, 108) * ease_out(share)
            y = lerp(chest.center[1], chest.y - side * 0.72, overshoot(share))
            place = Rect.around(x, y, side)
            with ui.canvas.faded(share):
                ui.canvas.circle(x, y, side * 0.56, WHITE, 0.3)
                ui.canvas.picture(booster_picture(kind), place.inset(side * 0.08))
                draw_tag(ui, x, place.bottom + 4, say(WORDS[kind].name), WHITE)
                badge = Rect.around(place.right - 6, place.y + 10, 44, 28)
                ui.canvas.box(badge, GOLD, 14)
                ui.heading(f"×{count * self._count}", badge.inset(3), BODY + 1, INK, Align.CENTER)


class Finale(Ceremony):
    def __init__(self, progress: RoadProgress, ui: Ui) -> None:
        super().__init__(DESIGNED_LANDS[-1], ui)
        self._stars = sum(progress.stars[number + 1] for number in range(ROAD.designed_levels))
        for index in range(len(DESIGNED_LANDS)):
            self._sound_at(300 + 260 * index, sounds.rising(index + 1))
        self._sound_at(2000, sounds.FINALE)
        tints = list(TINTS.values())
        self._burst_at(2000, [icon("confetti", tint) for tint in tints], count=60)
        for index in range(_FIREWORKS):
            sparks = [effect("twinkle", tints[index % len(tints)])]
            x, y = 1.2 * math.sin(index * 2.4), -0.5 + 0.4 * math.cos(index * 1.7)
            self._burst_at(3000 + 520 * index, sparks, x, y, count=22)
            self._sound_at(3000 + 520 * index, sounds.FIREWORK)

    @property
    def words(self) -> tuple[str, str, str]:
        sentence = _(
            "You have crossed all six lands, with {stars} of {most} stars. And the road goes on!",
            stars=self._stars,
            most=MOST_STARS * ROAD.designed_levels,
        )
        return _("Champion of the lands!"), sentence, _("Onwards")

    def _draw_stage(self, ui: Ui, rect: Rect) -> None:
        """The lands' landmarks gather in an arch, and the trophy rises under it."""
        side = min(rect.width * 0.27, rect.height * 0.42)
        x, foot = rect.center[0], rect.bottom - side / 2
        across, up = min(rect.width - side, 4.5 * side) / 2, min(rect.height - side, 2.6 * side)
        size = min(2 * across - side * 0.7, up + side * 0.2)
        trophy = Rect.around(x, rect.bottom - size / 2, size)
        self._glow(trophy.inset(-size * 0.4), 2000)
        arch = ((-1, 0), (-0.84, 0.55), (-0.34, 1), (0.34, 1), (0.84, 0.55), (1, 0))
        for index, (land, (aside, rise)) in enumerate(zip(DESIGNED_LANDS, arch, strict=True)):
            place = Rect.around(x + aside * across, foot - rise * up, side)
            self._pop(land_art(land, "landmark"), place, 300 + 260 * index)
        self._pop(picture("trophy"), trophy, 2000)


def ceremonies_for(stretches: range, progress: RoadProgress, ui: Ui) -> list[Ceremony]:
    """What a player is owed who has come to the end of `stretches`, and of no more."""
    if not stretches:
        return []
    is_final = len(DESIGNED_LANDS) - 1 in stretches
    finale = [Finale(progress, ui)] if is_final else []
    return [*finale, ChestOpening(stretches, ui), Arrival(stretches.stop, ui)]
