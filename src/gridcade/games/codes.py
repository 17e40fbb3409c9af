"""Codes that give another device the same board.

A code is the game, the seed, each option that differs from its default, and two check digits:
`mines/7/preset=expert/start_x=3/start_y=4/93`. A value with other characters is deflated into
base 64.
"""

import base64
import re
import zlib
from collections.abc import Mapping
from dataclasses import fields
from urllib.parse import parse_qsl, unquote

from gridcade.core.data import inflate, reading
from gridcade.core.drawings import plain_symbols
from gridcade.core.errors import FormatError
from gridcade.core.files import printable
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions, parse_int
from gridcade.core.phrase import Phrase
from gridcade.games import game_ids, load_kit
from gridcade.games.links import game_flags, own_parameters

MAX_CODE_LENGTH = 20_000
#: Seeds that we choose stay under this, so that a code is short enough to type.
SEED_LIMIT = 1_000_000_000

_MAX_VALUE_BYTES = 1 << 20
_PLAIN_VALUE = re.compile(r"[A-Za-z0-9,.-]*")
_PACKED = "~"

# A long code may be wrapped anywhere, and so may hold white space anywhere.
_GAME_AND_SEED = (
    "(?:{})".format("|".join(r"\s*".join(each) for each in game_ids())) + r"\s*/[\d\s]+"
)
_CODE = re.compile(
    rf"{_GAME_AND_SEED}(?:/[\w\s]+=[\w\s,.~-]*)*/\s*[\da-f]\s*[\da-f](?![\da-z])",
    re.ASCII | re.IGNORECASE,
)
#: A code that starts well, and stops before its check digits.
_UNFINISHED = re.compile(
    rf"({'|'.join(game_ids())})(?:/\d*(?:/\w+=[\w,.~-]*)*(?:/(\w*))?)?$", re.ASCII
)
_LINK = re.compile(r"\?((?:[\w%.=-]*&(?:amp;)?)*game=[\w%+&;=,.~*/-]*)", re.ASCII | re.IGNORECASE)


def code_of(game: AnyGame) -> str:
    options = game.shared_options()
    changed = (
        f"{field.name}={_encode(str(value))}"
        for field in fields(options)
        if (value := getattr(options, field.name)) not in (None, field.default)
    )
    body = "/".join((game.id, str(game.seed), *changed))
    return f"{body}/{_check_digits(body)}"


def looks_like_code(text: str) -> bool:
    """Whether `text` holds a link or the start of a code, be it right or wrong."""
    text = as_written(text)
    return bool(re.search(_GAME_AND_SEED, unquote(text), re.IGNORECASE) or _LINK.search(text))


def game_from_code(text: str, spare_seed: int | None = None) -> AnyGame:
    """The game of the code or link in `text`, which may be a whole message.

    A link that names no seed is dealt with `spare_seed`, and refused if there is none.
    """
    check_length(text)
    text = as_written(text)
    found = ["".join(code.split()) for code in _CODE.findall(unquote(text))]
    bodies = set(filter(None, map(_checked_body, found)))
    if len(bodies) > 1:
        raise several_codes(len(bodies))
    if bodies:
        return _game_from_body(bodies.pop())
    if link := _LINK.search(text):
        return _game_from_query(link[1].rstrip(".,;").replace("&amp;", "&"), spare_seed)
    if any(_PACKED in code and code in (code.upper(), code.lower()) for code in found):
        raise case_lost()
    raise cut_short() if not found and _is_unfinished(unquote(text)) else mistyped()


def check_length(text: str) -> None:
    if len(text) > MAX_CODE_LENGTH:
        raise FormatError("A code may be {limit} characters long at most.", limit=MAX_CODE_LENGTH)


def cut_short() -> FormatError:
    return FormatError("This link or code is cut short. Copy all of it, or ask for it again.")


def mistyped() -> FormatError:
    return FormatError("This link or code is mistyped. Copy it afresh, or ask for it again.")


def case_lost() -> FormatError:
    return FormatError("This code needs its capital and small letters as they were shared.")


def several_codes(count: int) -> FormatError:
    return FormatError("This holds {count} codes. Give one at a time.", count=count)


def from_newer_version() -> FormatError:
    return FormatError("This was made by a newer Gridcade. Update to open it.")


def check_options_known(options_type: type[GameOptions], given: Mapping[str, object]) -> None:
    """The code's check digits were right, so an unknown option or mode is from a later version."""
    is_strange = given.keys() - {field.name for field in fields(options_type)}
    if is_strange or given.get("mode", options_type.MODES[0]) not in options_type.MODES:
        raise from_newer_version()


def has_own_layout(game: AnyGame) -> bool:
    """Whether the game's code carries a whole board, maze or level."""
    return _PACKED in code_of(game)


def as_written(text: str) -> str:
    """Undo what phones and chat programs do: they turn `--` into a dash, and escape `_`."""
    return plain_symbols(text[:MAX_CODE_LENGTH].replace("—", "--")).replace("\\", "")


def _is_unfinished(text: str) -> bool:
    """Whether its last part is one check digit, or could grow into an option."""
    if not (found := _UNFINISHED.search("".join(text.split()).lower())):
        return False
    last, options = found[2] or "", fields(load_kit(found[1]).game_type.options_type)
    return len(last) < 2 or any(option.name.startswith(last) for option in options)


def _checked_body(code: str) -> str | None:
    """The code without its check digits, in the letter case that matches them, if any does."""
    body, _slash, check = code.rpartition("/")
    usual = re.sub(rf"({_PACKED}[^/]*)|[^/=]+", lambda part: part[1] or part[0].lower(), body)
    usual = re.sub(r"(?<==)(true|false)\b", lambda word: word[0].capitalize(), usual)
    spellings = (usual, body[0].lower() + body[1:])
    return next((each for each in spellings if _check_digits(each) == check.lower()), None)


def _game_from_body(body: str) -> AnyGame:
    with reading(Phrase("The code")):
        game_id, seed, *pairs = body.split("/")
        strings = {name: _decode(value) for name, value in (pair.split("=") for pair in pairs)}
    game_type = load_kit(game_id).game_type
    check_options_known(game_type.options_type, strings)
    return game_type(game_type.options_type.from_strings(strings), parse_int("seed", seed))


def _game_from_query(query: str, spare_seed: int | None) -> AnyGame:
    parameters = own_parameters(dict(parse_qsl(query.lower() if query.isupper() else query)))
    game_id, _ = parameters.pop("game", ""), parameters.pop("lang", None)
    flags = game_flags(game_id, parameters)
    if strays := parameters.keys() - flags.keys():
        raise FormatError(
            "The link's “{name}” is no option of this game. Correct it or leave it out.",
            name=printable(min(strays)),
        )
    seed = parse_int("seed", flags.pop("seed")) if "seed" in flags else spare_seed
    if seed is None:
        raise FormatError("This link names no seed, so it is of no one board.")
    game_type = load_kit(game_id).game_type
    return game_type(game_type.options_type.from_flags(flags), seed)


def _check_digits(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')) & 0xFF:02x}"


def _encode(value: str) -> str:
    if _PLAIN_VALUE.fullmatch(value):
        return value
    return _PACKED + base64.urlsafe_b64encode(zlib.compress(value.encode())).decode().rstrip("=")


def _decode(value: str) -> str:
    if not value.startswith(_PACKED):
        return value
    return inflate(base64.urlsafe_b64decode(value[1:] + "=="), _MAX_VALUE_BYTES).decode()
