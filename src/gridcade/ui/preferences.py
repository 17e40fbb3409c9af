"""The settings that all games share, described as data so that one screen can show them."""

from gridcade.core.phrase import Phrase
from gridcade.player.settings import Preference

LANGUAGE = Preference(
    "language",
    Phrase("Language"),
    "system",
    (("system", Phrase("System")), ("en", Phrase("English")), ("zh", Phrase("中文"))),
)
THEME = Preference(
    "theme", Phrase("Theme"), "dark", (("dark", Phrase("Dark")), ("light", Phrase("Light")))
)
HIGH_CONTRAST = Preference("high-contrast", Phrase("High contrast"), False)
REDUCED_MOTION = Preference("reduced-motion", Phrase("Reduced motion"), False)
#: In percent of the normal speed.
ANIMATION_SPEED = Preference(
    "animation-speed",
    Phrase("Animation speed"),
    100,
    ((70, Phrase("Slow")), (100, Phrase("Normal")), (160, Phrase("Fast"))),
)
SOUND = Preference("sound", Phrase("Sound"), True)
EFFECTS_VOLUME = Preference("effects-volume", Phrase("Effects"), 70)
MUSIC_VOLUME = Preference("music-volume", Phrase("Music"), 30)
HINTS = Preference("hints", Phrase("Hints and coaching"), True)
