"""The words and figures around the board, and on the result card."""

from gridcade.games.chomp import Chomp
from gridcade.games.chomp.tables import LIVES
from gridcade.scenes.chomp import art
from gridcade.scenes.hud import ResultCard, Stat, Token, Tool
from gridcade.ui.translation import _, clock_text, language

#: A clock turns red, and ticks, for this many seconds before it runs out.
LAST_SECONDS = 10


def stats(game: Chomp, score: int) -> list[Stat]:
    return [
        Stat(_("Score"), f"{score:,}"),
        Stat(_("Level"), _level_text(game), progress=game.eaten_share),
        lives(game),
        _fruit_or_position(game),
    ]


def lives(game: Chomp) -> Stat:
    if len(game.eaters) > 1:
        return Stat(_("Lives"), tokens=(Token(art.pair(), f"×{game.lives}"),))
    left, lost = Token(art.portrait(game.player.seat)), Token(art.lost_life())
    return Stat(_("Lives"), tokens=(left,) * game.lives + (lost,) * (LIVES - game.lives))


def clock(label: str, seconds_left: int) -> Stat:
    return Stat(label, clock_text(1000 * seconds_left), is_urgent=seconds_left <= LAST_SECONDS)


def level_name(game: Chomp) -> str:
    name = game.maze.name_zh if language() == "zh" and game.maze.name_zh else game.maze.name
    return " · ".join(filter(None, (_("Level {level}", level=game.level), name)))


def result_card(game: Chomp, title: str, tools: tuple[Tool, ...]) -> ResultCard:
    figures = (
        (_("Level"), str(game.level)),
        (_("Mazes cleared"), str(game.levels_cleared)),
        (_("Time"), clock_text(game.play_time_ms)),
    )
    return ResultCard(title, (_("Score"), f"{game.score:,}"), figures, tools=tools)


def _level_text(game: Chomp) -> str:
    level, options = game.level, game.options
    return f"{level} / {options.level + options.levels - 1}" if options.levels else str(level)


def _fruit_or_position(game: Chomp) -> Stat:
    if fruit := game.rules.fruit:
        return Stat(_("Fruit"), tokens=(Token(art.fruit(fruit), str(fruit.value)),))
    x, y = game.maze.nearest_inside(game.player.tile)
    return Stat(_("Position"), f"{x}, {y}")
