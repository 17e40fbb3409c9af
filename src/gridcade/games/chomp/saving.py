"""An engine as plain data, and back. The data may come from any file, so loading checks it."""

from typing import Any

from gridcade.core.data import COUNT, Data, require
from gridcade.core.rng import Rng
from gridcade.games.chomp.actors import Actor, PlayerActor, Steering
from gridcade.games.chomp.engine import Engine
from gridcade.games.chomp.events import Phase
from gridcade.games.chomp.geometry import EDGE_STEPS, STEPS_PER_TILE, Direction, Tile
from gridcade.games.chomp.ghosts import (
    EATEN,
    LEAVING,
    REMEMBERED_CHOICES,
    WAITING,
    Ghost,
    GhostState,
    home_of,
)

_OFFSETS = range(-STEPS_PER_TILE, STEPS_PER_TILE + 1)
# The fields of each part that are plain counts or flags. Loading tells which from their defaults.
_ENGINE_FIELDS = (
    "phase_ticks_left",
    "wave",
    "wave_ticks",
    "fright_ticks_left",
    "chain",
    "last_eaten",
    "elroy_is_suspended",
    "is_over",
)
_PLAYER_FIELDS = ("pause_ticks", "has_cornered")
_GHOST_FIELDS = ("frightened", "must_reverse", "dots_counted", "rest_ticks")


def save_engine(engine: Engine) -> Data:
    data = {
        **_save_fields(engine, _ENGINE_FIELDS),
        "phase": engine.phase.value,
        "rng": str(engine.rng.state),  # As text, because JavaScript would round the number.
        "dots": _save_tiles(engine.dots),
        "pellets": _save_tiles(engine.pellets),
        "fruit_ticks": engine.fruit_ticks,
        "shared_count": engine.house.shared_count,
        "ticks_without_dot": engine.house.ticks_without_dot,
        **_save_eater(engine.eaters[0]),
        "ghosts": list(map(_save_ghost, engine.ghosts)),
    }
    for partner in engine.eaters[1:]:
        data |= {"partner": _save_eater(partner), "marked": engine.marked}
    return data


def load_engine(engine: Engine, data: Data) -> None:
    """Bring an engine at its start to the saved state. Call it inside `reading`."""
    _load_fields(engine, _ENGINE_FIELDS, data)
    engine.phase = Phase(data["phase"])
    _check(engine.phase_ticks_left <= engine.phase_ticks, "phase_ticks_left")
    _check(engine.fright_ticks_left <= engine.rules.fright_ticks, "fright_ticks_left")
    _check(engine.last_eaten < len(engine.ghosts) or engine.phase is not Phase.GHOST_EATEN, "phase")
    engine.rng = Rng(int(require(data, "rng", str)))
    engine.dots = _load_tiles(engine.dots, data["dots"])
    engine.pellets = _load_tiles(engine.pellets, data["pellets"])
    engine.fruit_ticks = _optional_count(data, "fruit_ticks")
    engine.house.shared_count = _optional_count(data, "shared_count")
    engine.house.ticks_without_dot = require(data, "ticks_without_dot", COUNT)
    _load_eater(engine, engine.eaters[0], data)
    for partner in engine.eaters[1:]:
        _load_eater(engine, partner, require(data, "partner", dict))
        engine.marked = require(data, "marked", range(2))
    for ghost, ghost_data in zip(engine.ghosts, data["ghosts"], strict=True):
        _load_ghost(engine, ghost, ghost_data)
    engine.refresh()


def _check(is_sound: bool, what: str) -> None:
    if not is_sound:
        raise ValueError(what)


def _optional_count(data: Data, key: str) -> int | None:
    return None if data[key] is None else require(data, key, COUNT)


def _save_fields(part: object, names: tuple[str, ...]) -> Data:
    return {name: getattr(part, name) for name in names}


def _load_fields(part: object, names: tuple[str, ...], data: Data) -> None:
    for name in names:
        is_flag = isinstance(getattr(part, name), bool)
        setattr(part, name, require(data, name, bool) if is_flag else require(data, name, COUNT))


def _save_tiles(tiles: frozenset[Tile]) -> list[int]:
    return sorted(map(_tile_number, tiles))


def _load_tiles(full: frozenset[Tile], numbers: list[int]) -> frozenset[Tile]:
    by_number = {_tile_number(tile): tile for tile in full}
    return frozenset(by_number[number] for number in numbers)


def _tile_number(tile: Tile) -> int:
    return tile.y * 1000 + tile.x


def _load_tile(x: Any, y: Any) -> Tile:
    _check(type(x) is int and type(y) is int, "tile")
    return Tile(x, y)


def _save_actor(actor: Actor) -> Data:
    return {
        "tile": list(actor.tile),
        "direction": int(actor.direction),
        "along": actor.along,
        "aside": actor.aside,
    }


def _load_actor(actor: Actor, data: Data) -> None:
    actor.tile = _load_tile(*data["tile"])
    actor.direction = Direction(data["direction"])
    actor.along = require(data, "along", _OFFSETS)
    actor.aside = require(data, "aside", _OFFSETS)


def save_steering(steering: Steering) -> Data:
    return {
        "held": list(map(int, steering.held)),
        "queued": None if steering.queued is None else int(steering.queued),
        "memory_ticks": steering.memory_ticks,
        "just_asked": steering.just_asked,
    }


def load_steering(steering: Steering, data: Data) -> None:
    steering.held = tuple(dict.fromkeys(map(Direction, data["held"])))
    steering.queued = None if data["queued"] is None else Direction(data["queued"])
    steering.memory_ticks = _optional_count(data, "memory_ticks")
    steering.just_asked = require(data, "just_asked", bool)


def _save_eater(eater: PlayerActor) -> Data:
    place = _save_actor(eater) | _save_fields(eater, _PLAYER_FIELDS)
    return save_steering(eater.steering) | {"player": place}


def _load_eater(engine: Engine, eater: PlayerActor, data: Data) -> None:
    load_steering(eater.steering, data)
    _load_actor(eater, data["player"])
    _load_fields(eater, _PLAYER_FIELDS, data["player"])
    _check(eater.tile in engine.paths.reachable, "player")


def _save_ghost(ghost: Ghost) -> Data:
    return {
        **_save_actor(ghost),
        **_save_fields(ghost, _GHOST_FIELDS),
        "state": ghost.state.value,
        "next_exit": int(ghost.next_exit),
        "recent_choices": [[*tile, int(way)] for tile, way in ghost.recent_choices],
    }


def _load_ghost(engine: Engine, ghost: Ghost, data: Data) -> None:
    _load_actor(ghost, data)
    _load_fields(ghost, _GHOST_FIELDS, data)
    ghost.state = GhostState(data["state"])
    ghost.next_exit = Direction(data["next_exit"])
    ghost.recent_choices = tuple(
        (_load_tile(x, y), Direction(way))
        for x, y, way in data["recent_choices"][:REMEMBERED_CHOICES]
    )
    _check(_can_go_on(engine, ghost), "ghost")


def _can_go_on(engine: Engine, ghost: Ghost) -> bool:
    """Whether the ghost is somewhere that play could have taken it, facing a way it can go."""
    paths, tile = engine.paths, ghost.tile
    home = home_of(engine.maze, ghost.index)
    start = engine.maze.ghost_starts[ghost.index][1]
    is_in_reach = tile == start or tile in paths.way_to(start)
    if not is_in_reach or ghost.along >= EDGE_STEPS[ghost.direction]:
        return False
    if ghost.state is WAITING:
        return tile in (start, home) and not ghost.rest_ticks
    if ghost.rest_ticks:
        return ghost.state is EATEN and tile == home and tile in paths.reachable
    if ghost.state in (LEAVING, EATEN):
        is_in_place = tile in paths.reachable or tile in paths.way_out
        exits = paths.door_exits[tile]
    else:
        exits = paths.exits[tile]
        is_in_place = bool(exits) and tile not in paths.way_out and tile not in engine.maze.doors
    return is_in_place and (ghost.along < 0 or ghost.direction in exits)
