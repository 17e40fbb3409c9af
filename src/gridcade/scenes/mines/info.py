"""What the menus know of Minesweeper."""

from gridcade.core.phrase import Phrase
from gridcade.player.settings import Preference
from gridcade.scenes.info import GameInfo, Mode
from gridcade.scenes.mines.ranking import RANKING
from gridcade.ui.picture import art
from gridcade.ui.translation import _, say

QUESTION_MARKS = Preference("mines.question-marks", Phrase("Question marks"), False)
FLAG_FORCED = Preference("mines.flag-forced", Phrase("Press a number to flag"), False)
DIM_SATISFIED = Preference("mines.dim-satisfied", Phrase("Dim satisfied numbers"), False)
NO_CLICK_CHORD = Preference("mines.no-click-chord", Phrase("No chord on left click"), False)
#: Switched beside the board, not in Settings.
TAPS_FLAG = Preference("mines.taps-flag", Phrase("Tap flags"), False)
LONG_PRESS_MS = Preference(
    "mines.long-press-ms",
    Phrase("Long press to flag"),
    350,
    ((220, Phrase("Short")), (350, Phrase("Medium")), (550, Phrase("Long"))),
)
#: The most that a cell grows to. Small cells are less far apart, which fast players prefer.
CELL_SIZE = Preference(
    "mines.cell-size",
    Phrase("Cell size"),
    96,
    ((24, Phrase("Small")), (40, Phrase("Medium")), (96, Phrase("Large"))),
)

DIFFICULTY_NAMES = {"easy": Phrase("Easy"), "medium": Phrase("Medium"), "hard": Phrase("Hard")}
#: By `Options.preset_key`.
_PRESET_NAMES = {
    "beginner": Phrase("Beginner"),
    "beginner-8x8": Phrase("Beginner 8×8"),
    "intermediate": Phrase("Intermediate"),
    "expert": Phrase("Expert"),
    "30x20-130": Phrase("Master"),
    "known-board": Phrase("Known board"),
}


def preset_name(mode: str, preset: str) -> str:
    size, _dash, difficulty = preset.rpartition("-")
    if difficulty in DIFFICULTY_NAMES:
        return f"{preset_name(mode, size)} · {say(DIFFICULTY_NAMES[difficulty])}"
    if preset in _PRESET_NAMES:
        return say(_PRESET_NAMES[preset])
    sides, _dash, mines = preset.partition("-")
    return _("{sides}, mines: {mines}", sides=sides.replace("x", "×"), mines=mines)


INFO = GameInfo(
    title=Phrase("Minesweeper"),
    tagline=Phrase("Clear the field by logic alone. No guessing."),
    accent="#2fa8f5",
    cover=art("mines/cover"),
    modes={
        "no-guess": Mode(
            Phrase("No guessing"),
            Phrase("Every board can be finished by logic, wherever you start."),
        ),
        "classic": Mode(
            Phrase("Classic"),
            Phrase("The first click is safe. After that, you may have to guess."),
        ),
        "opening": Mode(
            Phrase("Opening"),
            Phrase("The first click opens an area. After that, you may have to guess."),
        ),
    },
    preset_name=preset_name,
    preferences=(
        QUESTION_MARKS,
        FLAG_FORCED,
        DIM_SATISFIED,
        NO_CLICK_CHORD,
        CELL_SIZE,
        LONG_PRESS_MS,
    ),
    ranking=RANKING,
)
