"""The choices that make a game of Match-3."""

import zlib
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from gridcade.core.errors import OptionError
from gridcade.core.files import decode_text, read_bytes
from gridcade.core.options import Flag, GameOptions, check_choice, check_range
from gridcade.core.phrase import Phrase
from gridcade.core.work import MeasuredWork
from gridcade.games.match3.campaign import LAST_LEVEL, LEVEL_COUNT, prepare_level
from gridcade.games.match3.goals import Aim, Goal
from gridcade.games.match3.grid import MAX_SIDE, Gravity
from gridcade.games.match3.grid_text import plain_board
from gridcade.games.match3.level import Level
from gridcade.games.match3.level_file import MAX_SCORE, read_level
from gridcade.games.match3.pieces import MAX_KINDS, MIN_KINDS

MIN_SIZE, DEFAULT_SIZE, MAX_SIZE = 5, 8, MAX_SIDE
DEFAULT_KINDS = {"classic": 7, "timed": 6, "zen": 6}
MIN_TARGET, DEFAULT_TARGET, MAX_TARGET = 10, 1000, MAX_SCORE
TIMED_SECONDS = 90

_MODES_WITH = {
    "level": ("campaign",),
    "level_text": ("campaign",),
    "daily": ("campaign",),
    "size": ("classic", "timed", "zen"),
    "kinds": ("classic", "timed", "zen"),
    "target": ("classic",),
    "gravity": ("classic",),
}


@dataclass(frozen=True)
class Options(GameOptions):
    """None stands for the mode's default.

    >>> Options(mode="classic", size=7, gravity="left").preset_key
    '7x7-7-1000-left'
    """

    MODES: ClassVar[tuple[str, ...]] = ("campaign", "classic", "timed", "zen")
    FLAGS: ClassVar[tuple[Flag, ...]] = (
        Flag("level", "N", "Campaign: the level, from 1 to 9999. After 90 they are generated."),
        Flag("level-file", "FILE", "Campaign: a level of your own, as a TOML file."),
        Flag("size", "N", "Classic, timed and zen: cells a side, from 5 to 12 (8)."),
        Flag("kinds", "N", "Classic, timed and zen: kinds of piece, 4 to 7 (classic 7, else 6)."),
        Flag("target", "N", "Classic: the score that wins (1000)."),
        Flag("gravity", "down|up|left|right", "Classic: the way that pieces fall (down)."),
    )

    mode: str = "campaign"
    level: int | None = None
    #: The text of a level file, played instead of a level of the campaign.
    level_text: str | None = None
    size: int | None = None
    kinds: int | None = None
    target: int | None = None
    gravity: str | None = None
    #: An endless level that is played as a daily game, apart from the campaign and its progress.
    daily: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_mode_takes_them()
        for name, value, lowest, highest in (
            (Phrase("level"), self.level, 1, LAST_LEVEL),
            (Phrase("level"), self.daily, LEVEL_COUNT + 1, LAST_LEVEL),
            (Phrase("size"), self.size, MIN_SIZE, MAX_SIZE),
            (Phrase("number of kinds"), self.kinds, MIN_KINDS, MAX_KINDS),
            (Phrase("target"), self.target, MIN_TARGET, MAX_TARGET),
        ):
            if value is not None:
                check_range(name, value, lowest, highest)
        if self.gravity is not None:
            check_choice(Phrase("gravity"), self.gravity, list(Gravity))
        if self.daily is not None and (self.level is not None or self.level_text is not None):
            raise OptionError("A daily game has a level of its own. Give no other.")
        if self.level_text is not None:
            if self.level is not None:
                raise OptionError("Give a level or a level file, not both.")
            read_level(self.level_text)

    @classmethod
    def from_flags(cls, flags: Mapping[str, str]) -> Self:
        """Without a mode, options that the campaign does not take ask for classic."""
        others = {name: text for name, text in flags.items() if name != "level-file"}
        if any("classic" in _MODES_WITH.get(name, ()) for name in flags):
            others.setdefault("mode", "classic")
        options = super().from_flags(others)
        if "level-file" not in flags:
            return options
        return replace(options, level_text=decode_text(read_bytes(flags["level-file"])))

    @property
    def level_number(self) -> int | None:
        """The level of the campaign; None in other modes, for a level file and for a daily game."""
        is_numbered = self.mode == "campaign" and self.level_text is None and self.daily is None
        return (self.level or 1) if is_numbered else None

    @property
    def can_be_won(self) -> bool:
        return self.mode in ("campaign", "classic")

    def prepare(self, kept: MutableMapping[str, str] | None = None) -> MeasuredWork[None]:
        return prepare_level(self.daily or self.level or 1, kept)

    @cached_property
    def preset_key(self) -> str:
        if self.daily is not None:
            return "daily"
        if self.level_text is not None:
            return f"file-{zlib.crc32(self.level_text.encode(errors='replace')):08x}"
        if self.mode == "campaign":
            return f"level-{self.level_number}"
        size = self.size or DEFAULT_SIZE
        key = f"{size}x{size}-{self.kinds or DEFAULT_KINDS[self.mode]}"
        if self.mode == "classic":
            return f"{key}-{self.target or DEFAULT_TARGET}-{self.gravity or Gravity.DOWN}"
        return key

    def _check_mode_takes_them(self) -> None:
        for name, modes in _MODES_WITH.items():
            if getattr(self, name) is not None and self.mode not in modes:
                raise OptionError(
                    "The option “{name}” is not for the mode {mode}. Choose the mode {modes}.",
                    name=name.replace("_text", "-file"),
                    mode=self.mode,
                    modes=" / ".join(modes),
                )


def open_level(options: Options) -> Level:
    """What classic, timed and zen play on: a plain square."""
    is_classic = options.mode == "classic"
    return Level(
        board=plain_board(options.size or DEFAULT_SIZE, Gravity(options.gravity or Gravity.DOWN)),
        kinds=options.kinds or DEFAULT_KINDS[options.mode],
        goals=(Goal(Aim.SCORE, options.target or DEFAULT_TARGET),) if is_classic else (),
        seconds=TIMED_SECONDS if options.mode == "timed" else None,
        has_specials=not is_classic,
    )
