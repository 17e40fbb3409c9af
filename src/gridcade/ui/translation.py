"""The player's language. Screens call `_` as they draw, so a switch shows at once."""

import gettext
from functools import cache

from gridcade.core.phrase import Phrase
from gridcade.ui.picture import ASSETS

LANGUAGES = ("en", "zh")

_catalogue = gettext.NullTranslations()
_language = "en"


def language() -> str:
    return _language


def closest_language(locale_name: str) -> str:
    """Ours for a system's, however it is spelt: `zh_CN.UTF-8`, `zh-Hans`, `Chinese_China`."""
    return "zh" if locale_name.lower().startswith(("zh", "chinese")) else "en"


def set_language(code: str) -> None:
    global _catalogue, _language
    if code == _language:
        return
    _catalogue, _language = gettext.NullTranslations(), code
    _plain.cache_clear()
    for path in sorted((ASSETS / "translations" / code).glob("*.mo")):
        with path.open("rb") as file:
            _catalogue.add_fallback(gettext.GNUTranslations(file))


def _(template: str, /, **values: object) -> str:
    """Translate a literal template, then fill it in. Values are never read as templates."""
    if not values:
        return _plain(template)
    said = {
        key: say(value) if isinstance(value, Phrase) else value for key, value in values.items()
    }
    return _catalogue.gettext(template).format(**said)


@cache
def _plain(template: str) -> str:
    return _catalogue.gettext(template).format()


def say(phrase: Phrase) -> str:
    return _(phrase.template, **phrase.values)


def clock_text(time_ms: int) -> str:
    minutes, seconds = divmod(time_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def seconds_text(time_ms: int) -> str:
    seconds = f"{time_ms / 1000:.3f}"
    return _("{seconds} s", seconds=seconds)
