"""What seeds, share codes, dates, links and environments deal.

Each game is played a little by a pinned generator, never by a bot, since bots may improve.
"""

import hashlib
from datetime import date
from itertools import cycle
from urllib.parse import parse_qsl

import gymnasium

import gridcade.envs  # noqa: F401
from gridcade.games import Rng, chomp, match3, mines
from gridcade.games.codes import game_from_code
from gridcade.platforms.web.bridge.link import Link
from gridcade.player.daily import daily_game
from tests.driver import Driver

_MAZES = (None, "harbour", "lantern", "orchard", "glacier", "temple", "nebula", "random")
_OPTIONS = {
    match3.Match3: [
        *({"level": level} for level in range(1, 61)),
        *({"mode": mode} for mode in ("classic", "timed", "zen")),
        *({"mode": "classic", "gravity": way} for way in ("up", "left", "right")),
        {"mode": "zen", "size": 5, "kinds": 7},
        {"mode": "timed", "size": 12, "kinds": 4},
    ],
    mines.Mines: [
        {"mode": mode, **size}
        for mode in ("no-guess", "classic", "opening")
        for size in (
            *({"preset": name} for name in ("beginner", "beginner-8x8", "intermediate", "expert")),
            {"width": 11, "height": 6, "mines": 20},
            {"width": 20},
        )
    ],
    chomp.Chomp: [
        *({"mode": mode, "maze": maze} for mode in ("arcade", "classic") for maze in _MAZES),
        *({"maze": maze, "level": level} for maze in (None, "random") for level in (2, 5, 21)),
    ],
}
#: The moves or seconds of each level in 1.0.0. They are in its digests, but may be retuned.
_RELEASED_LIMITS = (
    *(16, 20, 17, 17, 15, 15, 21, 18, 17, 22, 15, 85, 19, 20, 24, 24, 17, 21, 22, 16),
    *(17, 30, 34, 60, 18, 20, 18, 18, 19, 19, 19, 22, 20, 50, 22, 31, 23, 20, 25, 20),
    *(30, 19, 18, 75, 21, 24, 18, 17, 21, 21, 80, 19, 20, 26, 21, 25, 16, 16, 65, 22),
)
_SEEDS = (7, 0, 123_456_789, 42, 2**64 - 1)
_CODES = (
    "match3/5/level=33/5b",
    "match3/6/mode=classic/size=7/kinds=5/target=500/gravity=left/bb",
    "match3/7/mode=timed/d6",
    "match3/8/mode=zen/size=9/af",
    "match3/9/level_text=~eJzLzS9LLVawVbDkSi_KTAEylJSUuPQUoJBoFkhXdHp-Yk5xLFdRagrYQABKEBHx/2c",
    "mines/7/preset=expert/start_x=3/start_y=4/93",
    "mines/8/mode=classic/width=12/height=7/mines=20/start_x=0/start_y=0/53",
    "mines/9/mode=opening/start_x=8/start_y=2/c2",
    "mines/0/board=~eJzT0tPT49KDEFoQFgAdlwL3/94",
    "chomp/4/maze=random/level=3/levels=2/c1",
    "chomp/5/mode=classic/maze=temple/24",
)
_DAYS = (date(2026, 12, 25), date(2028, 2, 29), date(2040, 1, 1))
_LINKS = (
    "game=match3&level=12&seed=3",
    "game=match3&mode=classic&size=6&kinds=5&target=300&gravity=up&seed=3",
    "game=match3&size=6&seed=3",
    "game=mines&mode=classic&preset=intermediate&seed=3&lang=zh&utm_source=mail&fbclid=x",
    "game=mines&width=10&height=6&mines=9&seed=3",
    "game=chomp&mode=classic&maze=temple&level=2&levels=4&seed=3&lang=en",
)


def seeds():
    return {
        f"{game_type.id} {options}, seed {seed}": _dealt(
            game_type(game_type.options_type(**options), seed)
        )
        for game_type, choices in _OPTIONS.items()
        for options, seed in zip(choices, cycle(_SEEDS))
    }


def codes():
    return {code: _dealt(game_from_code(code)) for code in _CODES}


def days():
    return {
        f"{kind.id} {day}": _dealt(daily_game(kind.id, day)) for kind in _OPTIONS for day in _DAYS
    }


def links():
    found = {}
    for query in _LINKS:
        language, game = _follow(dict(parse_qsl(query)))
        options = game.options.to_data()
        given = (f"{name}={value}" for name, value in options.items() if value is not None)
        found[query] = [f"language {language}", *given, _dealt(game)]
    return found


def environments():
    found = {}
    for name in (each for each in gymnasium.registry if each.startswith("gridcade/")):
        with gymnasium.make(name) as env:
            seen, info = env.reset(seed=1)
            steps = [seen.tolist()]
            for _ in range(30):
                action = int(info["action_mask"].argmax())
                seen, reward, is_over, _truncated, info = env.step(action)
                steps.append((seen.tolist(), reward, is_over))
                if is_over:
                    break
            found[name] = [
                f"observes {seen.dtype} {seen.shape}",
                f"{env.action_space.n} actions",
                f"truncated after {env.spec.max_episode_steps}",
                *(f"renders {mode}" for mode in env.metadata["render_modes"]),
                *(f"info {key}" for key in info),
                _digest(steps),
            ]
    return found


def _follow(parameters):
    driver, link = Driver(), Link(parameters)
    link.follow(driver.app, is_reload=False)
    return link.language, driver.game


def _dealt(game):
    play = {"match3": _play_match3, "mines": _play_mines, "chomp": _play_chomp}[game.id]
    return f"{game.options.mode} {_digest(list(play(game, Rng(1))))}"


def _digest(plain_data):
    return hashlib.sha256(repr(plain_data).encode()).hexdigest()[:12]


def _play_match3(game, rng):
    """The first board, and the pieces that fall in after two swaps."""
    for _ in range(3):
        seen = game.observe()
        yield game.score, *_left_of_released_limit(game)
        yield [(goal.aim.name, goal.needed) for goal in seen.goals]
        for cell, piece in sorted(seen.board.pieces.items()):
            yield *cell, piece.colour and piece.colour.name, piece.form.name
        for blocker, layers in sorted(seen.board.blockers.items()):
            yield from ((blocker.name, *cell, count) for cell, count in sorted(layers.items()))
        if seen.legal_actions:
            game.apply(rng.choice(sorted(seen.legal_actions, key=str)))
        game.advance(3000)


def _left_of_released_limit(game):
    moves, time_ms = game.moves_left, game.time_left_ms
    if number := game.options.level_number:
        change = _RELEASED_LIMITS[number - 1] - (game.level.moves or game.level.seconds)
        return moves and moves + change, time_ms and time_ms + 1000 * change
    return moves, time_ms


def _play_mines(game, _rng):
    game.apply(mines.Open(game.observe().start_cell or mines.Cell(3, 1)))
    yield str(game.board), str(game.observe())


def _play_chomp(game, rng):
    """The maze, and ten seconds of the ghosts."""
    yield game.observe().maze.rows
    for _ in range(20):
        game.apply(chomp.Steer(rng.choice(list(chomp.Direction))))
        game.advance(500)
        seen = game.observe()
        yield game.score, [tuple(each.tile) for each in (seen.player, *seen.ghosts)]
        if game.is_over:
            return
