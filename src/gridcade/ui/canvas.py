"""Builds a frame's draw list, turning layout units into device pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gridcade.ui.drawlist import Command, Face, LayerStart
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import Picture

_MAX_DEFINED_PICTURES = 600
_LARGE_PICTURE_PIXELS = 300 * 300
_SAID_ONCE = frozenset({"define", "forget", "paint"})


class _Part(NamedTuple):
    stamp: object
    commands: list[Command]
    layer_names: list[str]


class Canvas:
    def __init__(self) -> None:
        #: Device pixels in a layout unit.
        self.scale = 1.0
        self.clip: Rect | None = None
        self._commands: list[Command] = []
        self._alpha = 255.0
        self._left = self._top = 0
        self._has_ground_changed = False
        self._look: Hashable = None
        self._defined: dict[str, None] = {}
        #: The stamp of each layer that the platform holds, and the names of those in this frame.
        self._layers: dict[str, object] = {}
        self._shown_layers: set[str] = set()
        self._parts: dict[Hashable, _Part] = {}
        self._parts_before: dict[Hashable, _Part] = {}

    def begin(self, scale: float, look: Hashable) -> None:
        """Start a frame. Every layer is painted afresh when `scale` or `look` changes."""
        self.scale = scale
        if self._look != (scale, look):
            self._look, self._parts = (scale, look), {}
        self._parts_before, self._parts, self._shown_layers = self._parts, {}, set()
        self._has_ground_changed = False
        self._commands = []
        self._alpha, self._left, self._top, self.clip = 255.0, 0, 0, None
        while len(self._defined) > _MAX_DEFINED_PICTURES:
            self._forget(next(iter(self._defined)))

    def finish(self) -> list[Command]:
        for name in [name for name in self._layers if name not in self._shown_layers]:
            del self._layers[name]
            self._commands.append(("drop", name))
        return self._commands

    def forget_platform_state(self) -> None:
        """For when a draw list never reached the platform: define and paint everything again."""
        self._defined.clear()
        self._layers.clear()
        self._parts, self._parts_before = {}, {}

    def snap(self, length: float) -> float:
        """`length` rounded down to whole device pixels, for grids without seams."""
        return int(length * self.scale + 1e-6) / self.scale

    def is_out_of_view(self, rect: Rect) -> bool:
        """Whether it is scrolled wholly above or below the clip, and so need not be drawn."""
        return self.clip is not None and not rect.overlap(self.clip).height

    def box(
        self, rect: Rect, color: str, radius: float = 0, alpha: float = 1, stroke: float = 0
    ) -> None:
        """A filled box, or with `stroke` an outline that lies inside `rect`."""
        width = max(1, round(stroke * self.scale)) if stroke else 0
        self._add_shape("box", rect, radius, color, self._opacity(alpha), width)

    def circle(
        self, x: float, y: float, radius: float, color: str, alpha: float = 1, stroke: float = 0
    ) -> None:
        self.box(Rect.around(x, y, 2 * radius), color, radius, alpha, stroke)

    def gradient(
        self, rect: Rect, top: str, bottom: str, radius: float = 0, alpha: float = 1
    ) -> None:
        self._add_shape("gradient", rect, radius, top, bottom, self._opacity(alpha))

    def shadow(self, rect: Rect, color: str, radius: float, blur: float, alpha: float) -> None:
        """The soft edge round a box. Draw an opaque box over it."""
        blur_px = max(1, round(blur * self.scale))
        self._add_shape("shadow", rect, radius, blur_px, color, self._opacity(alpha))

    def line(
        self, points: Iterable[tuple[float, float]], color: str, width: float, alpha: float = 1
    ) -> None:
        """A smooth polyline. A new one costs its whole bounding box, so move boxes instead."""
        flat = tuple(value for x, y in points for value in self._point(x, y))
        width_px = max(1, round(width * self.scale))
        self._commands.append(("line", flat, width_px, color, self._opacity(alpha)))

    def picture(
        self,
        picture: Picture,
        rect: Rect,
        alpha: float = 1,
        scale: float = 1,
        degrees: float = 0,
        squash: float = 1,
    ) -> None:
        """Draw a picture whose `viewBox` has the shape of `rect`.

        Each new size is rendered from the SVG, so animate `scale` and leave the size alone.
        A `squash` under 1 makes it lower and wider.
        """
        if picture.id not in self._defined:
            self._define(picture)
        unit = self.scale
        x, y, width, height = rect
        width, height = round(width * unit), round(height * unit)
        if width > 0 and height > 0 and alpha > 0 and scale > 0:
            x, y = round(x * unit) - self._left, round(y * unit) - self._top
            opacity = int(self._alpha * alpha) if alpha < 1 else int(self._alpha)
            # Most pictures keep whole numbers here, which are far quicker to write as JSON.
            wide, tall = (scale, scale) if squash == 1 else (scale / squash, scale * squash)
            self._commands.append(
                ("picture", picture.id, x, y, width, height, opacity, wide, tall, degrees)
            )

    def tiles(
        self,
        picture: Picture,
        first: Rect,
        cells: Iterable[tuple[int, int]],
        alpha: float = 1,
        scale: float = 1,
    ) -> None:
        """Draw a picture in many cells of a grid, for the cost of one.

        `first` is the cell in column 0 and row 0, and must be a whole number of pixels wide.
        """
        x, y = self._point(first.x, first.y)
        width, height = round(first.width * self.scale), round(first.height * self.scale)
        if width > 0 and height > 0 and alpha > 0 and scale > 0:
            if picture.id not in self._defined:
                self._define(picture)
            look = width, height, self._opacity(alpha), scale
            self._commands.append(("tiles", picture.id, x, y, *look, tuple(cells)))

    def glyphs(
        self, text: str, x: float, baseline: float, size: int, face: Face, color: str
    ) -> None:
        """One run of text, `size` in device pixels. Screens use `Ui.text`, which fits it first."""
        place = self._point(x, baseline)
        self._commands.append(("text", text, *place, size, face, color, int(self._alpha)))

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        outer = self._alpha
        self._alpha *= min(1, max(0, alpha))
        yield
        self._alpha = outer

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self.clip
        self._set_clip(rect if outer is None else rect.overlap(outer))
        yield
        self._set_clip(outer)

    def layer(
        self,
        name: str,
        rect: Rect,
        stamp: object,
        paint: Callable[[], None],
        *,
        opaque: bool = False,
        retouch: Callable[[], None] | None = None,
    ) -> None:
        """Draw a still part from the platform's cache. Layers do not nest.

        `paint` draws it, in the usual coordinates, when `stamp` or its size changes. Otherwise
        `retouch`, if given, draws over what the layer holds. An `opaque` layer starts as a copy
        of what lies beneath, which must be still. It is the fastest kind, but is repainted if it
        moves or an earlier opaque one is. A layer that a frame leaves out is dropped.
        """
        x, y = self._point(rect.x, rect.y)
        size = max(1, round(rect.width * self.scale)), max(1, round(rect.height * self.scale))
        stamp = (stamp, self._look, size, opaque and (x, y))
        is_stale = self._layers.get(name) != stamp
        if is_stale or (opaque and self._has_ground_changed):
            self._has_ground_changed |= opaque
            start = LayerStart.BENEATH if opaque else LayerStart.CLEAR
            first = len(self._commands)
            self._paint_layer(("paint", name, x, y, *size, start), paint)
            self._forget_large_pictures(self._commands[first:])
        elif retouch is not None:
            self._paint_layer(("paint", name, x, y, *size, LayerStart.KEEP), retouch)
        self._layers[name] = stamp
        self._shown_layers.add(name)
        self._commands.append(("layer", name, x, y, int(self._alpha)))

    def repeat(self, name: Hashable, stamp: object, draw: Callable[[], None]) -> None:
        """Call `draw`, unless the last frame did so with this `stamp`: then repeat what it drew.

        A layer saves the platform's time, and this the screen's own. `draw` must do nothing but
        draw, and `stamp` must hold all that it depends on, its place included.
        """
        stamp = (stamp, self._alpha, self.clip, self._left, self._top)
        part = self._parts_before.get(name)
        if part and part.stamp == stamp and not self._has_ground_changed:
            self._commands += part.commands
            self._shown_layers.update(part.layer_names)
            self._parts[name] = part
            return
        first = len(self._commands)
        draw()
        commands = self._commands[first:]
        if _SAID_ONCE.isdisjoint([command[0] for command in commands]):
            layers = [command[1] for command in commands if command[0] == "layer"]
            self._parts[name] = _Part(stamp, commands, layers)

    def _paint_layer(self, opening: Command, paint: Callable[[], None]) -> None:
        outer = self._alpha, self.clip
        self._commands.append(opening)
        self._alpha, self.clip = 255.0, None
        self._left, self._top = opening[2:4]
        paint()
        self._left = self._top = 0
        self._alpha, self.clip = outer
        self._commands.append(("painted",))

    def _forget_large_pictures(self, commands: list[Command]) -> None:
        """A layer holds them now, and each new maze or board would leave megabytes behind."""
        pictures = (command for command in commands if command[0] == "picture")
        for picture_id in {
            each[1]: None for each in pictures if each[4] * each[5] > _LARGE_PICTURE_PIXELS
        }:
            self._forget(picture_id)

    def _define(self, picture: Picture) -> None:
        self._defined[picture.id] = None
        self._commands.append(("define", picture.id, picture.svg))

    def _forget(self, picture_id: str) -> None:
        del self._defined[picture_id]
        self._parts, self._parts_before = {}, {}
        self._commands.append(("forget", picture_id))

    def _set_clip(self, rect: Rect | None) -> None:
        self.clip = rect
        self._commands.append(("unclip",) if rect is None else ("clip", *self._pixels(rect)))

    def _add_shape(self, name: str, rect: Rect, radius: float, *style: object) -> None:
        x, y, width, height = self._pixels(rect)
        if width > 0 and height > 0:
            corner = min(round(radius * self.scale), width // 2, height // 2)
            self._commands.append((name, x, y, width, height, corner, *style))

    def _pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        # Rounding both edges, not the size, keeps neighbours from gaping or overlapping.
        (x, y, width, height), unit = rect, self.scale
        left, top = round(x * unit), round(y * unit)
        wide, tall = round((x + width) * unit) - left, round((y + height) * unit) - top
        return left - self._left, top - self._top, wide if wide > 0 else 0, tall if tall > 0 else 0

    def _point(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale) - self._left, round(y * self.scale) - self._top

    def _opacity(self, alpha: float) -> int:
        return int(self._alpha if alpha >= 1 else self._alpha * max(0, alpha))
