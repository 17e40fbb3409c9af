"""Match-3's title, modes and settings, for the menus."""

from gridcade.core.phrase import Phrase
from gridcade.player.journey import Road, RoadProgress
from gridcade.player.settings import Preference
from gridcade.player.standings import Progress, Ranking
from gridcade.scenes.info import GameInfo, Mode
from gridcade.ui.picture import art
from gridcade.ui.translation import _, say

#: How long a still board waits before it shows a move; 0 is never.
IDLE_HINT_SECONDS = Preference(
    "match3.idle-hint-seconds",
    Phrase("Show a move after"),
    5,
    ((3, Phrase("3 s")), (5, Phrase("5 s")), (15, Phrase("15 s")), (0, Phrase("Never"))),
)

ROAD = Road(
    mode="campaign",
    designed_levels=90,
    last_level=9999,
    stretch_length=15,
    chest={"hammer": 2, "free": 2, "more": 1},
    stars_a_booster=6,
)

GRAVITY_NAMES = {
    "down": Phrase("Down"),
    "up": Phrase("Up"),
    "left": Phrase("Left"),
    "right": Phrase("Right"),
}


def _preset_name(mode: str, preset: str) -> str:
    match preset.split("-"):
        case ["level", number]:
            return _("Level {number}", number=number)
        case ["daily"]:
            return _("Daily challenge")
        case ["file", _checksum]:
            return _("Custom level")
        case [size, kinds]:
            return _board_name(size, kinds)
        case [size, kinds, target, gravity] if gravity in GRAVITY_NAMES:
            parts = [_board_name(size, kinds)]
            if target != "1000":
                parts.append(target)
            if gravity != "down":
                parts.append(say(GRAVITY_NAMES[gravity]))
            return " · ".join(parts)
    return preset


def _board_name(size: str, kinds: str) -> str:
    return _("{size}, {kinds} kinds", size=size.replace("x", "×"), kinds=kinds)


def _journey(progress: Progress) -> str:
    """The level that is reached and the stars earned."""
    road = RoadProgress(ROAD, progress)
    if not road.passed:
        return ""
    return _("Level {number} · Stars: {stars}", number=road.last_open, stars=road.stars.total())


INFO = GameInfo(
    title=Phrase("Match-3"),
    tagline=Phrase("Swap sweets, set off combos, travel six lands."),
    accent="#ff5c93",
    cover=art("match3/cover"),
    modes={
        "campaign": Mode(
            Phrase("Campaign"), Phrase("Six lands, then a road without end. No lives, no waits.")
        ),
        "classic": Mode(
            Phrase("Classic"), Phrase("No specials: ten points a piece until you reach the target.")
        ),
        "timed": Mode(
            Phrase("Timed"), Phrase("Ninety seconds. Keep swapping while the pieces fall.")
        ),
        "zen": Mode(Phrase("Zen"), Phrase("No clock and no goal, and any move can be undone.")),
    },
    preset_name=_preset_name,
    preferences=(IDLE_HINT_SECONDS,),
    ranking=Ranking(modes_to_win=("campaign", "classic")),
    journey=_journey,
    road=ROAD,
)
