"""Chomp's title, modes and preferences, for the menus."""

from gridcade.core.phrase import Phrase
from gridcade.player.settings import Preference
from gridcade.player.standings import Ranking
from gridcade.scenes.info import GameInfo, Mode
from gridcade.ui.picture import art
from gridcade.ui.translation import _, say

#: In percent of the normal speed.
GAME_SPEED = Preference(
    "chomp.speed",
    Phrase("Game speed"),
    100,
    ((50, Phrase("50%")), (75, Phrase("75%")), (100, Phrase("100%")), (125, Phrase("125%"))),
)
DIRECTION_PAD = Preference(
    "chomp.pad",
    Phrase("Direction pad"),
    "off",
    (("off", Phrase("No pad")), ("left", Phrase("Left side")), ("right", Phrase("Right side"))),
)

#: What a preset calls the choice of no maze in particular.
TOUR = "standard"
#: The maze that Turns plays unless another is chosen.
COURTYARD = "courtyard"
MAZE_TITLES = {
    TOUR: Phrase("All in turn"),
    COURTYARD: Phrase("Courtyard"),
    "harbour": Phrase("Harbour"),
    "lantern": Phrase("Lantern"),
    "orchard": Phrase("Orchard"),
    "glacier": Phrase("Glacier"),
    "temple": Phrase("Temple"),
    "nebula": Phrase("Nebula"),
    "random": Phrase("Random"),
}


def _preset_name(mode: str, preset: str) -> str:
    return " · ".join(filter(None, (_part_name(mode, part) for part in preset.split("/"))))


def _table_of(mode: str, preset: str) -> str:
    """A mode's mazes share one table. A maze file has its own, since it may hold any score."""
    parts = [part for part in preset.split("/") if part.startswith(("file-", "players-"))]
    return f"{mode} {'/'.join(parts)}"


def _part_name(mode: str, part: str) -> str:
    match part.split("-"):
        case ["players", "2"]:
            return _("Two players") if mode == "duel" else _("Together")
        case ["as", "ghost"]:
            return _("Ghost first")
        case ["directional"]:
            return _("Hunting ghosts")
        case ["file", checksum]:
            return _("Maze {code}", code=checksum[:4])
        case ["from", level]:
            return _("From level {level}", level=level)
        case ["levels", "1"]:
            return _("One level")
        case ["levels", count]:
            return _("{count} levels", count=count)
        case [maze] if maze != TOUR and maze in MAZE_TITLES:
            return say(MAZE_TITLES[maze])
    return ""


INFO = GameInfo(
    title=Phrase("Chomp"),
    tagline=Phrase("Eat every dot and outwit four ghosts."),
    accent="#ffc233",
    cover=art("chomp/cover"),
    modes={
        "arcade": Mode(
            Phrase("Arcade"),
            Phrase("A dot on every tile, fruit, and ghosts that hunt as they did in the arcade."),
        ),
        "classic": Mode(
            Phrase("Classic"),
            Phrase("Dots on corners and junctions. The ghosts speed up as your score grows."),
        ),
        "rush": Mode(
            Phrase("Rush"),
            Phrase("Three minutes for the highest score, in a maze that is redrawn as you eat."),
        ),
        "duel": Mode(
            Phrase("Duel"),
            Phrase("One eats, one steers a ghost, then you swap. Play the bot or a friend."),
        ),
        "turns": Mode(
            Phrase("Turns"),
            Phrase("Nothing moves until you do. Think as long as you like, or write a bot."),
        ),
    },
    preset_name=_preset_name,
    preferences=(GAME_SPEED, DIRECTION_PAD),
    ranking=Ranking(modes_to_win=("turns",), table_of=_table_of),
)
