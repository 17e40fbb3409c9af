"""What sharing remembers: where links lead, the sender's name, and the challenges that went out."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress

from gridcade.core.data import checked, to_json
from gridcade.core.errors import OptionError
from gridcade.core.files import printable
from gridcade.core.recording import Recording
from gridcade.games.codes import code_of
from gridcade.games.sharing.challenges import MAX_NAME_LENGTH, SentChallenge, Tally, same_board
from gridcade.games.sharing.messages import site_address
from gridcade.player.settings import Settings

KEPT_CHALLENGES = 100

_ADDRESS, _SENDER, _SENT = "share.address", "share.sender", "share.sent"


class Outbox:
    def __init__(self, settings: Settings, usual_name: Callable[[], str] = str) -> None:
        """`usual_name` gives the sender's until they have signed something."""
        self._settings, self._usual_name = settings, usual_name

    @property
    def typed_address(self) -> str:
        return str(self._settings.recall(_ADDRESS).get("text", ""))

    @typed_address.setter
    def typed_address(self, text: str) -> None:
        self._settings.remember(_ADDRESS, {"text": text})

    @property
    def address(self) -> str:
        """Empty if none has been set, or what was typed is none."""
        with suppress(OptionError):
            return site_address(self.typed_address)
        return ""

    @property
    def sender(self) -> str:
        name = self._settings.recall(_SENDER).get("name", self._usual_name())
        return printable(str(name), MAX_NAME_LENGTH)

    @sender.setter
    def sender(self, name: str) -> None:
        self._settings.remember(_SENDER, {"name": name})

    def note_sent(self, recording: Recording, tally: Tally) -> None:
        key = _key(recording, tally.label)
        others = [each for each in self._settings.recall(_SENT).items() if each[0] != key]
        sent = dict(others[1 - KEPT_CHALLENGES :]) | {key: json.loads(to_json(tally))}
        self._settings.remember(_SENT, sent)

    def answered_by(self, sent: SentChallenge) -> Tally | None:
        """The player's own result, if this answers a challenge of theirs."""
        key = _key(sent.recording, sent.answers)
        with suppress(ValueError):
            return checked(self._settings.recall(_SENT).get(key), Tally)
        return None


def _key(recording: Recording, label: str) -> str:
    """Of that result on this recording's board."""
    return hashlib.sha256(f"{code_of(same_board(recording))} {label}".encode()).hexdigest()[:16]
