"""What each land is called and is made of. Its pictures are read only when it is seen."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from gridcade.core.phrase import Phrase
from gridcade.scenes.match3.info import ROAD
from gridcade.scenes.match3.tray import Frame
from gridcade.ui.motion import lerp
from gridcade.ui.picture import Picture, art
from gridcade.ui.translation import _, say

#: In the dark theme it is night. What stands on the ground catches more moonlight than that does.
NIGHT, MOONLIT = 0.8, 0.25

# The share of red, green and blue that is left at the dead of night.
_NIGHT_FILTER = (0.22, 0.28, 0.62)
# A colour in capitals is a light, such as a window, and the night leaves it as it is.
_UNLIT = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')


class Land(NamedTuple):
    #: Names its folder of pictures, its tune and its skyline.
    id: str
    name: Phrase
    welcome: Phrase
    #: Top and bottom.
    day_sky: tuple[str, str]
    night_sky: tuple[str, str]
    #: The far distance, the ground by day and by night, and its rivers and ponds.
    distance: str
    ground: str
    night_ground: str
    water: str
    #: The levels that have been won on the map, and the marks down the middle of the road.
    stone: str
    frame: Frame
    #: The first two are tall and the others small.
    props: tuple[str, str, str, str]
    #: What floats on its ponds, if it is a land of many.
    afloat: str = ""

    def after_dark(self) -> "Land":
        return self._replace(ground=self.night_ground, water=dimmed(self.water, MOONLIT))


LANDS = (
    Land(
        "meadow",
        Phrase("Lollipop Meadow"),
        Phrase("Where every road begins, and the flowers are made of sugar."),
        day_sky=("#7fd0ff", "#ffe9f3"),
        night_sky=("#171450", "#6a3a8c"),
        distance="#f7b4dc",
        ground="#8fdd68",
        night_ground="#1f7f62",
        water="#74cfff",
        stone="#f23d80",
        frame=Frame("#ffffff", "#f2407e", "14 16", "#2b1d55"),
        props=("floss", "lollipop", "gumdrops", "daisies"),
    ),
    Land(
        "bay",
        Phrase("Soda Bay"),
        Phrase("The tide is fizzy here. Mind the bubbles!"),
        day_sky=("#4fc3ff", "#e2fbff"),
        night_sky=("#0b1c52", "#1f6f9c"),
        distance="#2fb5e8",
        ground="#ffe3a0",
        night_ground="#c47f62",
        water="#45d4e8",
        stone="#0e9fd8",
        frame=Frame("#22c3dd", "#ffffff", "1 25", "#0f2c58"),
        props=("palm", "parasol", "shell", "soda"),
        afloat="boat",
    ),
    Land(
        "woods",
        Phrase("Honey Woods"),
        Phrase("It is always autumn, and the streams run gold."),
        day_sky=("#ffd27a", "#fff6d8"),
        night_sky=("#241248", "#8c4a52"),
        distance="#f59a4a",
        ground="#b9cc52",
        night_ground="#4f7a35",
        water="#ffc02e",
        stone="#ee7711",
        frame=Frame("#ffc42e", "#5a3010", "9 24", "#3a2236"),
        props=("maple", "poplar", "toadstool", "honey"),
    ),
    Land(
        "canyon",
        Phrase("Cocoa Canyon"),
        Phrase("Dry as a biscuit, but for a river of hot chocolate."),
        day_sky=("#ff9f80", "#ffedc2"),
        night_sky=("#2a0f42", "#a8443f"),
        distance="#d9764a",
        ground="#f0b070",
        night_ground="#a64a3f",
        water="#7d4526",
        stone="#d2452f",
        frame=Frame("#a8622f", "#ffe3b8", "26 12", "#35192a"),
        props=("cactus", "bar", "mesa", "cookies"),
    ),
    Land(
        "peaks",
        Phrase("Sherbet Peaks"),
        Phrase("Wrap up warm. It snows ice cream up here."),
        day_sky=("#8fb8ff", "#f0faff"),
        night_sky=("#0a1644", "#1f7a86"),
        distance="#9db4f0",
        ground="#e4f3ff",
        night_ground="#5573d0",
        water="#8fdcf5",
        stone="#3b7fe8",
        frame=Frame("#bfeaff", "#4a9be8", "1 17", "#15295c"),
        props=("pine", "cone", "snowman", "cane"),
    ),
    Land(
        "castle",
        Phrase("Cloud Castle"),
        Phrase("The last climb, to a castle of cake above the clouds."),
        day_sky=("#b9a4ff", "#ffe3f1"),
        night_sky=("#1c1058", "#8a45a0"),
        distance="#ffc4e6",
        ground="#dccbff",
        night_ground="#7650c4",
        water="#9fd4ff",
        stone="#9a55f0",
        frame=Frame("#ffd04a", "#e03a8c", "1 50", "#30185e"),
        props=("turret", "balloon", "cloud", "rainbow"),
    ),
    Land(
        "stars",
        Phrase("The Milky Way"),
        Phrase("From here the road has no end, and leads through every land again."),
        day_sky=("#a9a6ff", "#ffd9f0"),
        night_sky=("#0b0833", "#48288f"),
        distance="#9a7ce8",
        ground="#6552c9",
        night_ground="#31248a",
        water="#e6dcff",
        stone="#e0489f",
        frame=Frame("#8f7bff", "#ffe27a", "1 33", "#170f45"),
        props=("lamp", "crystal", "planet", "doughnut"),
    ),
)
#: Those of the designed levels. The endless road begins in the one after them.
DESIGNED_LANDS = LANDS[:-1]


def land_of_stretch(stretch: int) -> Land:
    return LANDS[max(0, stretch) % len(LANDS)]


def land_of_level(number: int) -> Land:
    return land_of_stretch(ROAD.stretch_of(number))


def stretch_heading(stretch: int) -> str:
    if stretch < len(DESIGNED_LANDS):
        return _("Land {number} of {count}", number=stretch + 1, count=len(DESIGNED_LANDS))
    return _("The endless road")


def stretch_name(stretch: int) -> str:
    return say(land_of_stretch(stretch).name)


def land_art(land: Land, name: str, night: float = 0) -> Picture:
    return _land_art(f"lands/{land.id}/{name}", night)


@lru_cache(maxsize=32)
def _land_art(name: str, night: float) -> Picture:
    return Picture(by_night(art(name).svg, night))


def by_night(svg: str, night: float) -> str:
    return _UNLIT.sub(lambda found: dimmed(found[0], night), svg) if night else svg


@cache
def dimmed(color: str, night: float) -> str:
    """The power keeps a colour rich as it darkens."""
    levels = zip(bytes.fromhex(color[1:]), _NIGHT_FILTER, strict=True)
    shares = ((level / 255) ** (1 + night / 2) * lerp(1, left, night) for level, left in levels)
    return "#" + bytes(round(255 * share) for share in shares).hex()
