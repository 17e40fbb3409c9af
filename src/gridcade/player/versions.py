"""The stored format's version, and the way up from older ones.

Readers pass over keys and fields that they do not know, and give a missing field its default. So
only a change to what is already stored needs a new version.
"""

from collections.abc import Callable, Mapping

from gridcade.core.errors import FormatError
from gridcade.player.store import Store

Values = dict[str, str]

FORMAT_KEY = "format"
FORMAT_VERSION = 1
#: `MIGRATIONS[n]` turns all the values of format n into those of format n + 1.
MIGRATIONS: Mapping[int, Callable[[Values], Values]] = {}


def migrate(values: Values, version: int) -> Values:
    """The values of a store or a backup of format `version`, in today's format."""
    check_version(version)
    for step in range(version, FORMAT_VERSION):
        values = MIGRATIONS[step](values)
    return values


def bring_up_to_date(store: Store) -> None:
    """Migrate `store` in one write. A newer one raises `FormatError` and is left as it is."""
    stored = store.get(FORMAT_KEY)
    if stored is None or not stored.isdecimal():
        store.write({FORMAT_KEY: str(FORMAT_VERSION)})
    elif stored != str(FORMAT_VERSION):
        version = int(stored)
        check_version(version)
        old = {key: value for page in store.pages("") for key, value in page}
        new = migrate(dict(old), version) | {FORMAT_KEY: str(FORMAT_VERSION)}
        store.write(dict.fromkeys(old) | new)


def check_version(version: int) -> None:
    if not 1 <= version <= FORMAT_VERSION:
        raise FormatError("This data is from a newer Gridcade, so it is left untouched.")
