"""Paints a draw list onto a pygame surface. `gridcade.ui.drawlist` describes each command.

Painting is in software, so only the areas that differ from the last frame are painted again.
"""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface

from gridcade.platforms.desktop import shapes
from gridcade.platforms.desktop.damage import Damage
from gridcade.platforms.desktop.lettering import Lettering, ascent
from gridcade.platforms.desktop.surface_cache import SurfaceCache
from gridcade.ui.drawlist import Command, Face, LayerStart, with_single_pictures

_OPAQUE = 255
_TURN_STEP_DEGREES = 3
_SMALL_BOX_PIXELS = 20_000
_WASH_SIZE = (512, 32)
_SMALL_RETOUCH = 12
_DRAWING = {"box", "gradient", "shadow", "line", "text", "picture", "clip", "unclip", "layer"}


class Painter:
    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self._screen = self._target = Surface((1, 1))
        self._svgs: dict[str, str] = {}
        self._layers: dict[str, Surface] = {}
        # What is slow to render is kept apart, so that a shower of particles cannot push it out.
        self._renders = SurfaceCache(megabytes=24)
        self._passing = SurfaceCache(megabytes=4)
        self._damage = Damage(self._bounds_of)
        #: What a clip may narrow, while part of the screen is painted.
        self._area: Rect | None = None
        self._commands: dict[str, Callable[..., object]] = {
            "box": self._box,
            "gradient": self._gradient,
            "shadow": self._shadow,
            "line": self._line,
            "text": self._text,
            "picture": self._picture,
            "define": self._svgs.__setitem__,
            "forget": self._forget,
            "clip": self._clip,
            "unclip": lambda: self._target.set_clip(self._area),
            "paint": self._begin_layer,
            "painted": self._end_layer,
            "layer": lambda name, x, y, alpha: self._blit(self._layers[name], x, y, alpha),
            "drop": self._layers.pop,
        }

    def paint(self, screen: Surface, commands: Sequence[Command]) -> None:
        """`screen` must still hold the last frame, unless `forget_screen` has been called."""
        if screen is not self._screen:
            self.forget_screen()
        self._screen = self._target = screen
        if screen.get_masks()[3]:
            # A window has an alpha channel on macOS. Unless it is marked as in use, pygame zeroes
            # it under each sprite, and then takes those pixels for empty.
            screen.set_alpha(_OPAQUE)
        self._renders.frame += 1
        # One by one, so that only the cells that differ are painted again.
        commands = with_single_pictures(commands)
        if (passes := _in_passes(commands)) is None:
            self._run(commands)
            self.forget_screen()
            return
        before, shown, after = passes
        self._run(before)
        for area in self._damage.follow(shown, self._changes_in_layers(before)):
            self._paint_area(area.clip(screen.get_rect()), shown)
        self._run(after)

    def forget_screen(self) -> None:
        self._damage.forget()

    def _run(self, commands: Sequence[Command]) -> None:
        handlers = self._commands
        for command in commands:
            handlers[command[0]](*command[1:])

    def _changes_in_layers(self, commands: Sequence[Command]) -> list[Rect]:
        changes: list[Rect] = []
        retouch: list[Command] = []
        for command in commands:
            if command[0] == "paint":
                opening, retouch = command, []
            elif command[0] in _DRAWING:
                retouch.append(command)
            elif command[0] == "painted":
                _, _, x, y, width, height, start = opening
                if start == LayerStart.KEEP and len(retouch) < _SMALL_RETOUCH:
                    changes += [self._bounds_of(each).move(x, y) for each in retouch]
                else:
                    changes.append(Rect(x, y, width, height))
        return changes

    def _paint_area(self, area: Rect, shown: Sequence[Command]) -> None:
        needed: list[Command] = []
        bounds, clip = self._damage.bounds, None
        for index in area.collidelistall(bounds):
            command = shown[index]
            if (name := command[0]) == "layer":
                seen = bounds[index].clip(clip[1:]) if clip else bounds[index]
                if seen.contains(area) and self._is_opaque(command):
                    needed = [clip] if clip else []
            elif name in ("clip", "unclip"):
                clip = command if name == "clip" else None
            needed.append(command)
        self._area = area
        self._screen.set_clip(area)
        self._run(needed)
        self._area = None
        self._screen.set_clip(None)

    def _is_opaque(self, layer: Command) -> bool:
        return layer[-1] == _OPAQUE and not self._layers[layer[1]].get_masks()[3]

    def _bounds_of(self, command: Command) -> Rect:
        if command[0] == "picture":  # By far the most, and `match` is slow.
            _, _, x, y, width, height, _, scale_x, scale_y, degrees = command
            if scale_x == scale_y == 1 and not degrees:
                return Rect(x, y, width, height)
            wide, tall = width * scale_x, height * scale_y
            if degrees:
                wide = tall = math.hypot(wide, tall)
            return Rect(x + (width - wide) / 2 - 3, y + (height - tall) / 2 - 3, wide + 8, tall + 8)
        match command:
            case ("box" | "gradient", x, y, width, height, *_):
                return Rect(x, y, width, height)
            case ("shadow", x, y, width, height, _, blur, *_):
                return Rect(x, y, width, height).inflate(2 * blur, 2 * blur)
            case ("line", points, width, *_):
                return _line_bounds(points, width)
            case ("text", text, x, baseline, size, face, color, _):
                return self._glyphs(text, size, face, color).get_rect(
                    x=x, y=baseline - ascent(size)
                )
            case ("layer", name, x, y, _):
                return self._layers[name].get_rect(x=x, y=y)
        return self._screen.get_rect()

    def _clip(self, x: int, y: int, width: int, height: int) -> None:
        rect = Rect(x, y, width, height)
        self._target.set_clip(rect if self._area is None else rect.clip(self._area))

    def _blit(self, surface: Surface, x: int, y: int, alpha: int) -> None:
        if alpha == _OPAQUE:
            self._target.blit(surface, (x, y))
        else:
            usual = surface.get_alpha()
            surface.set_alpha(alpha)
            self._target.blit(surface, (x, y))
            surface.set_alpha(usual)

    # Pictures and text

    def _picture(
        self,
        name: str,
        x: int,
        y: int,
        width: int,
        height: int,
        alpha: int,
        scale_x: float,
        scale_y: float,
        degrees: float,
    ) -> None:
        key = (name, width, height)
        surface = self._renders.get(key, lambda: shapes.render_svg(self._svgs[name], width, height))
        if scale_x != 1 or scale_y != 1 or degrees:
            size = max(1, round(width * scale_x)), max(1, round(height * scale_y))
            turn = round(degrees / _TURN_STEP_DEGREES) * _TURN_STEP_DEGREES % 360
            upright = surface
            surface = self._passing.get((key, size, turn), lambda: _transform(upright, size, turn))
            x, y = x + (width - surface.width) // 2, y + (height - surface.height) // 2
        self._blit(surface, x, y, alpha)

    def _forget(self, name: str) -> None:
        del self._svgs[name]
        self._renders.discard(lambda key: isinstance(key, tuple) and key[0] == name)

    def _text(
        self, text: str, x: int, baseline: int, size: int, face: Face, color: str, alpha: int
    ) -> None:
        self._blit(self._glyphs(text, size, face, color), x, baseline - ascent(size), alpha)

    def _glyphs(self, text: str, size: int, face: Face, color: str) -> Surface:
        key = (text, size, face, color)
        return self._passing.get(key, lambda: self._lettering.render(*key))

    # Shapes

    def _box(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        radius: int,
        color: str,
        alpha: int,
        stroke: int,
    ) -> None:
        rect = Rect(x, y, width, height)
        stroke = min(stroke, width // 2, height // 2)
        corner = max(radius, stroke)
        if not corner:
            self._fill(rect, color, alpha)
            return
        if width * height <= _SMALL_BOX_PIXELS:
            key = (width, height, radius, color, stroke)
            self._blit(self._passing.get(key, lambda: self._whole_box(*key)), x, y, alpha)
            return
        self._box_in_parts(rect, radius, color, alpha, stroke)

    def _whole_box(self, width: int, height: int, radius: int, color: str, stroke: int) -> Surface:
        surface, target = Surface((width, height), pygame.SRCALPHA), self._target
        self._target = surface
        self._box_in_parts(surface.get_rect(), radius, color, _OPAQUE, stroke)
        self._target = target
        return surface

    def _box_in_parts(self, rect: Rect, radius: int, color: str, alpha: int, stroke: int) -> None:
        """Four smooth corners, then straight bands between them, so that size costs no render."""
        x, y, width, _height = rect
        corner = max(radius, stroke)
        source = self._passing.get(
            ("corners", radius, color, stroke),
            lambda: shapes.rounded_box(2 * corner, 2 * corner, radius, color, stroke),
        )
        self._blit_corners(source, rect, corner, alpha)
        across, down = rect.inflate(-2 * corner, 0), rect.inflate(0, -2 * corner)
        cap = stroke or corner
        self._fill(Rect(across.x, y, across.width, cap), color, alpha)
        self._fill(Rect(across.x, rect.bottom - cap, across.width, cap), color, alpha)
        self._fill(Rect(x, down.y, stroke or width, down.height), color, alpha)
        self._fill(Rect(rect.right - stroke, down.y, stroke, down.height), color, alpha)

    def _blit_corners(self, source: Surface, rect: Rect, size: int, alpha: int) -> None:
        source.set_alpha(alpha)
        for place, part in shapes.corners(rect, size, source.width):
            self._target.blit(source, place, part)

    def _fill(self, rect: Rect, color: str, alpha: int) -> None:
        rect = rect.clip(self._target.get_clip())
        if not rect:
            return
        if alpha == _OPAQUE:
            self._target.fill(color, rect)
            return
        # SDL's fill cannot blend, so a small see-through patch is tiled instead.
        patch = self._passing.get((color, alpha), lambda: _patch(f"{color}{alpha:02x}"))
        for top in range(rect.y, rect.bottom, patch.height):
            for left in range(rect.x, rect.right, patch.width):
                self._target.blit(patch, (left, top), (0, 0, rect.right - left, rect.bottom - top))

    def _gradient(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        radius: int,
        top: str,
        bottom: str,
        alpha: int,
    ) -> None:
        if radius == 0 and alpha == _OPAQUE:
            shapes.fill_gradient(self._target, Rect(x, y, width, height), top, bottom)
        else:
            key = (width, height, radius, top, bottom)
            self._blit(self._passing.get(key, lambda: shapes.gradient_box(*key)), x, y, alpha)

    def _shadow(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        radius: int,
        blur: int,
        color: str,
        alpha: int,
    ) -> None:
        key = ("shadow", radius, blur, color)
        source = self._renders.get(key, lambda: shapes.blurred_corners(radius, blur, color))
        rect = Rect(x, y, width, height).inflate(2 * blur, 2 * blur)
        middle, side = source.width // 2, source.width
        corner = min(middle, rect.width // 2, rect.height // 2)
        self._blit_corners(source, rect, corner, alpha)
        # Deeper in than this, the box itself hides its shadow.
        depth = min(corner, 2 * blur)
        across, down = rect.inflate(-2 * corner, 0), rect.inflate(0, -2 * corner)
        edges = (
            ((middle, 0, 1, depth), (across.x, rect.y, across.width, depth)),
            (
                (middle, side - depth, 1, depth),
                (across.x, rect.bottom - depth, across.width, depth),
            ),
            ((0, middle, depth, 1), (rect.x, down.y, depth, down.height)),
            ((side - depth, middle, depth, 1), (rect.right - depth, down.y, depth, down.height)),
        )
        for part, (left, top, *size) in edges:
            self._blit(self._stretched(key, source, part, (size[0], size[1])), left, top, alpha)

    def _stretched(
        self, key: object, source: Surface, part: tuple[int, int, int, int], size: tuple[int, int]
    ) -> Surface:
        return self._passing.get(
            (key, part, size), lambda: pygame.transform.scale(source.subsurface(part), size)
        )

    def _line(self, points: Sequence[int], width: int, color: str, alpha: int) -> None:
        if len(points) < 4:
            return
        bounds = _line_bounds(points, width)
        (left, top), size = bounds.topleft, bounds.size
        local = tuple(value - (top if index % 2 else left) for index, value in enumerate(points))
        key = (local, size, width, color)
        self._blit(self._passing.get(key, lambda: shapes.polyline(*key)), left, top, alpha)

    # Layers

    def _begin_layer(
        self, name: str, x: int, y: int, width: int, height: int, start: LayerStart
    ) -> None:
        if start == LayerStart.BENEATH:
            # The screen's byte order, but never its alpha channel.
            masks = (*self._screen.get_masks()[:3], 0)
            self._layers[name] = Surface((width, height), 0, self._screen.get_bitsize(), masks)
            self._layers[name].blit(self._screen, (-x, -y))
        elif start == LayerStart.CLEAR:
            self._layers[name] = Surface((width, height), pygame.SRCALPHA)
        self._target = self._layers[name]

    def _end_layer(self) -> None:
        self._target = self._screen


def _in_passes(commands: Sequence[Command]) -> tuple[list[Command], ...] | None:
    """Three passes: making pictures and layers, drawing on the screen, and freeing them.

    None if that order would not do: a layer copies the screen, or is shown and then changed.
    """
    before: list[Command] = []
    shown: list[Command] = []
    after: list[Command] = []
    drawn = shown
    for command in commands:
        name = command[0]
        if name in _DRAWING:
            drawn.append(command)
        elif name in ("forget", "drop"):
            after.append(command)
        else:
            before.append(command)
            if name == "define":
                after = [each for each in after if each != ("forget", command[1])]
            elif name == "painted":
                drawn = shown
            elif command[-1] == LayerStart.BENEATH or any(
                each[0] == "layer" and each[1] == command[1] for each in shown
            ):
                return None
            else:
                drawn = before
    return before, shown, after


def _line_bounds(points: Sequence[int], width: int) -> Rect:
    across, down = points[::2] or (0,), points[1::2] or (0,)
    left, top = min(across) - width, min(down) - width
    return Rect(left, top, max(across) + width - left, max(down) + width - top)


def _patch(color: str) -> Surface:
    patch = Surface(_WASH_SIZE, pygame.SRCALPHA)
    patch.fill(color)
    return patch


def _transform(surface: Surface, size: tuple[int, int], degrees: int) -> Surface:
    scaled = surface if size == surface.size else pygame.transform.smoothscale(surface, size)
    if not degrees:
        return scaled
    if degrees % 90 == 0:
        return pygame.transform.rotate(scaled, -degrees)
    return pygame.transform.rotozoom(scaled, -degrees, 1)
