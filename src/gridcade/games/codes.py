"""Codes that give another device the same board, and the daily challenge.

A code is the game, the seed, each option that differs from its default, and two check digits:
`mines/7/preset=expert/start=3,4/5e`. A value with other characters is deflated into base 64.
"""

import base64
import re
import zlib
from dataclasses import fields
from datetime import date

from gridcade.core.data import inflate, reading
from gridcade.core.errors import FormatError
from gridcade.core.game import AnyGame
from gridcade.core.options import parse_int
from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.games import load_kit

MAX_CODE_LENGTH = 20_000
#: Seeds that we choose stay under this, so that a code is short enough to type.
SEED_LIMIT = 1_000_000_000

_MAX_VALUE_BYTES = 1 << 20
_PLAIN_VALUE = re.compile(r"[A-Za-z0-9,.-]*")
_PACKED = "~"


def code_of(game: AnyGame) -> str:
    options = game.shared_options()
    changed = (
        f"{field.name}={_encode(str(value))}"
        for field in fields(options)
        if (value := getattr(options, field.name)) not in (None, field.default)
    )
    body = "/".join((game.id, str(game.seed), *changed))
    return f"{body}/{_check_digits(body)}"


def game_from_code(code: str) -> AnyGame:
    body, _slash, check = "".join(code[:MAX_CODE_LENGTH].split()).rpartition("/")
    if not body or check != _check_digits(body):
        raise FormatError("This code is mistyped or incomplete.")
    with reading(Phrase("The code")):
        game_id, seed, *pairs = body.split("/")
        strings = {name: _decode(value) for name, value in (pair.split("=") for pair in pairs)}
    game_type = load_kit(game_id).game_type
    return game_type(game_type.options_type.from_strings(strings), parse_int("seed", seed))


def daily_game(game_id: str, day: date) -> AnyGame:
    """The same game on every device whose local date is `day`."""
    kit, rng = load_kit(game_id), Rng.for_purpose(f"daily {game_id}", day.toordinal())
    return kit.game_type(kit.options_of_the_day(rng), rng.below(SEED_LIMIT))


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
