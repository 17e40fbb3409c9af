"""The choices that, with a seed, make a game."""

from collections.abc import Collection, Mapping, MutableMapping
from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, ClassVar, NamedTuple, Self, get_args

from gridcade.core.data import Data, is_valid
from gridcade.core.errors import OptionError
from gridcade.core.files import printable
from gridcade.core.phrase import Phrase
from gridcade.core.work import MeasuredWork


class Flag(NamedTuple):
    """An option as the command line and a link spell it: `--level 3`, `?level=3`."""

    name: str
    metavar: str
    help: str


@dataclass(frozen=True)
class GameOptions:
    """Base of each game's `Options`: a flat, frozen dataclass of `str`, `int`, `bool` and `None`.

    Being flat, options are written once, here, to data, flags and share codes. A level or maze
    from a file is held as its text, never as its path. Every field has a default, and
    `__post_init__` raises `OptionError` for a game that cannot be played.
    """

    #: The default first.
    MODES: ClassVar[tuple[str, ...]] = ("classic",)
    FLAGS: ClassVar[tuple[Flag, ...]] = ()

    mode: str = "classic"

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if is_whole_number(value):
                object.__setattr__(self, field.name, value := int(value))
            if not is_valid(value, field.type):
                raise _no_value(field.name, value)
        check_choice(Phrase("mode"), self.mode, self.MODES)

    @property
    def preset_key(self) -> str:
        """Within one mode, games with the same key compete for the same record. Never changes."""
        return "standard"

    @property
    def can_be_won(self) -> bool:
        """False for a game with no goal, in which only the score tells who played better."""
        return True

    def with_usual_players(self) -> Self:
        """These options, less any choice of who plays."""
        return self

    def prepare(self, kept: MutableMapping[str, str] | None = None) -> MeasuredWork[None]:
        """Do in slices any long work that dealing this game would do at once. Optional to call.

        What is made goes into `kept`, and is not made again if a later visit hands that back.
        """
        yield from ()

    def to_data(self) -> Data:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        cls._check_names(data)
        return cls(**data)

    @classmethod
    def from_strings(cls, strings: Mapping[str, str]) -> Self:
        """Options from field names and their values as text."""
        cls._check_names(strings)
        types = {field.name: _types_of(field.type) for field in fields(cls)}
        return cls(**{name: _parse(name, text, types[name]) for name, text in strings.items()})

    @classmethod
    def from_flags(cls, flags: Mapping[str, str]) -> Self:
        """Options from the `FLAGS` that a user gave. Override it to read a flag's file."""
        return cls.from_strings({name.replace("-", "_"): text for name, text in flags.items()})

    @classmethod
    def _check_names(cls, names: Collection[str]) -> None:
        for name in sorted(set(names) - {field.name for field in fields(cls)}):
            raise OptionError("This game has no option “{name}”.", name=printable(name))


def is_whole_number(value: object) -> bool:
    """Whether `value` is an integer, Python's or NumPy's. `True` is none."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def check_range(name: Phrase, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise OptionError(
            "The {name} must be from {lowest} to {highest}, not {value}.",
            name=name,
            lowest=lowest,
            highest=highest,
            value=value,
        )


def check_choice(name: Phrase, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise OptionError(
            "The {name} must be one of {choices}, not “{value}”.",
            name=name,
            choices=", ".join(choices),
            value=printable(value),
        )


def parse_int(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise OptionError(
            "The {name} must be a whole number, not “{text}”.", name=name, text=printable(text)
        ) from None


def _no_value(name: str, value: object) -> OptionError:
    return OptionError("{value} is no value for {name}.", value=printable(repr(value)), name=name)


def _types_of(annotation: object) -> tuple[object, ...]:
    return get_args(annotation) or (annotation,)


def _parse(name: str, text: str, types: tuple[object, ...]) -> Any:
    if bool in types:
        if text.lower() not in ("true", "false"):
            raise _no_value(name, text)
        return text.lower() == "true"
    return parse_int(name, text) if int in types else text
