"""Links, and finding what was shared in a link, a code, or a whole message round either."""

import re
from urllib.parse import unquote, urlsplit

from gridcade.core.errors import FormatError, GridcadeError, OptionError
from gridcade.core.files import printable
from gridcade.core.game import AnyGame
from gridcade.games import codes, game_ids
from gridcade.games.sharing import envelope

#: A longer link makes a QR code too fine for a phone to read off another's screen.
MAX_QR_LENGTH = 2000
MAX_ADDRESS_LENGTH = 200

_MOST_MARKS = 8
_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*", re.IGNORECASE)
#: A code that is cut off in its first letters, and one whose first letters are mistyped.
_STUB = re.compile(rf"#(?:gc?\d*|(?:{'|'.join(game_ids())})/?)\s*$", re.IGNORECASE)
_HEADLESS = re.compile(r"(?:#|^)[\w-]{0,6}[0-9A-Za-z]{40,}(?![\w./-])", re.ASCII)


def site_address(text: str) -> str:
    """Where links should lead, as a person types it. Raises `OptionError` if it is no address."""
    address = codes.as_written(text).strip().partition("#")[0]
    if "://" not in address:
        # A host with a port, or a bare number, is a `gridcade web` nearby, which has no TLS.
        is_local = re.match(r"[^/]*:\d+|[\d.]+(/|$)|localhost\b", address)
        address = f"{'http' if is_local else 'https'}://{address}"
    try:
        parts = urlsplit(address)
        is_sound = bool(parts.hostname) and parts.port != 0 and address.isprintable()
    except ValueError:
        is_sound = False
    if not (is_sound and _ADDRESS.fullmatch(address) and len(address) <= MAX_ADDRESS_LENGTH):
        raise OptionError(
            "“{text}” is no web address, such as https://example.org/gridcade/.",
            text=printable(text, 40),
        )
    return parts._replace(path=parts.path or "/").geturl()


def link_to(address: str, code: str) -> str:
    """The code goes after `#`, which a browser never sends to the server."""
    return f"{address}#{code}"


def looks_shared(text: str) -> bool:
    """Whether `text` holds a link or a code, be it right or wrong."""
    plain = unquote(codes.as_written(text))
    is_damaged = _STUB.search(plain) or _HEADLESS.search(plain) or _ADDRESS.match(plain)
    return bool(is_damaged or envelope.marks_in(plain)) or codes.looks_like_code(text)


def find_shared(text: str, spare_seed: int | None = None) -> AnyGame | bytes:
    """The game that `text` deals, or what its code holds for `packing.unpack`.

    `spare_seed` is as for `game_from_code`.
    """
    codes.check_length(text)
    plain = unquote(codes.as_written(text))
    contents, damage = set(), None
    for mark in envelope.marks_in(plain)[-_MOST_MARKS:]:
        try:
            contents.add(envelope.unseal(mark))
        except FormatError as error:
            damage = error
    if len(contents) > 1:
        raise codes.several_codes(len(contents))
    if contents:
        return contents.pop()
    try:
        return codes.game_from_code(text, spare_seed)
    except GridcadeError:
        if damage:
            raise damage from None
        if _STUB.search(plain) or (_ADDRESS.fullmatch(plain) and not re.search(r"[#?].", plain)):
            raise codes.cut_short() from None
        raise
