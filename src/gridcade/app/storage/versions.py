"""The stored format's version, and the way up from older ones."""

from collections.abc import Callable, Mapping

from gridcade.core.errors import FormatError
from gridcade.ui.platform import Store

Values = dict[str, str]
Migration = Callable[[Values], Values]

FORMAT_KEY = "format"
FORMAT_VERSION = 1
#: `MIGRATIONS[n]` turns all the values of format n into those of format n + 1.
MIGRATIONS: Mapping[int, Migration] = {}


def migrate(values: Values, version: int) -> Values:
    """The values of a store or a backup of format `version`, in today's format."""
    _check_known(version)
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
        _check_known(version)
        old = {key: store.get(key) or "" for key in store.keys("")}
        new = migrate(dict(old), version) | {FORMAT_KEY: str(FORMAT_VERSION)}
        store.write(dict.fromkeys(old) | new)


def _check_known(version: int) -> None:
    if not 1 <= version <= FORMAT_VERSION:
        raise FormatError("This data is from a newer Gridcade, so it is left untouched.")
