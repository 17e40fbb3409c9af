"""Links such as `?game=mines&seed=7&lang=zh`, as chat programs pass them on."""

from collections.abc import Mapping
from dataclasses import fields

from gridcade.core.errors import OptionError
from gridcade.games import load_kit

# What mail, chat and social sites are known to add to a link as it is passed on.
_ADDED_PREFIXES = ("_", "mc_", "qq", "share", "utm_", "wx")
_ADDED_NAMES = {
    *("fbclid", "gclid", "igshid", "msclkid", "ref", "si", "spm"),
    *("adpubno", "adsession", "adtag", "aduin", "tdsourcetag"),  # QQ
    *("ascene", "clicktime", "enterid", "from", "isappinstalled", "scene", "subscene"),  # WeChat
    *("devicetype", "exportkey", "nettype", "pass_ticket", "sessionid", "version"),
}


def own_parameters(parameters: Mapping[str, str]) -> dict[str, str]:
    """The link's parameters, without those that chat programs and trackers have added."""
    return {
        name: value
        for name, value in parameters.items()
        if name.lower() not in _ADDED_NAMES and not name.lower().startswith(_ADDED_PREFIXES)
    }


def game_flags(game_id: str, parameters: Mapping[str, str]) -> dict[str, str]:
    """The parameters that give the seed or an option of the game. Any other may be misspelt."""
    options_type = load_kit(game_id).game_type.options_type
    for flag in options_type.FLAGS:
        value = parameters.get(flag.name)
        if value and "FILE" in flag.metavar and (flag.metavar == "FILE" or not value.isalnum()):
            raise OptionError("A link cannot name a file on this device.")
    options = (*options_type.FLAGS, *fields(options_type))
    known = {"seed", *(option.name.replace("_", "-") for option in options)}
    return {name: text for name, text in parameters.items() if name.replace("_", "-") in known}
