"""What the player has made or received: levels, mazes and mine fields, finished or not.

Each lies under a key of its own, and every change starts from what is stored. Where two windows
or two devices have changed one creation in different ways, both versions are kept.
"""

import hashlib
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gridcade.core.data import to_json
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.files import printable
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.work import Work
from gridcade.games import load_kit
from gridcade.games.codes import SEED_LIMIT
from gridcade.games.creations import options_for
from gridcade.games.proofs import Proof, find_proof
from gridcade.player.clock import STAMPS, Clock
from gridcade.player.store import Store, parse_entry

SHELF_PREFIX = "shelf/"
MAX_NAME_LENGTH = 40

_ID = re.compile(r"[0-9]{13}-\w{1,32}", re.ASCII)


@dataclass(frozen=True)
class Feats:
    """What has been done on one version of a creation."""

    #: A digest of that version's text.
    version: str = ""
    #: A win that one of this player's own devices has seen, never a link's mere claim.
    proof: Proof | None = None
    #: The best win without help: a score or a time, as the game ranks them.
    best: int | None = None
    is_lower_better: bool = False

    def joined(self, other: "Feats") -> "Feats":
        """A bot's proof is preferred, as it makes the shorter link."""
        proofs = [proof for proof in (self.proof, other.proof) if proof]
        marks = [mark for mark in (self.best, other.best) if mark is not None]
        is_lower_better = self.is_lower_better or other.is_lower_better
        return Feats(
            other.version,
            min(proofs, key=lambda proof: len(proof.moves), default=None),
            (min if is_lower_better else max)(marks) if marks else None,
            is_lower_better,
        )


@dataclass(frozen=True, kw_only=True)
class Creation:
    id: str
    game: str
    name: str
    #: In the game's own file format, just as it was given. A draft may not read or play.
    text: str
    is_received: bool = False
    #: What a link offered as proof, until this device has checked it.
    claim: Proof | None = None
    #: Whether it was received and has yet to be checked.
    is_unchecked: bool = False
    at_ms: int = 0
    #: How often each window has edited it. This tells an older copy from one that went its own way.
    edits: dict[str, int] = field(default_factory=dict)
    feats: Feats = Feats()

    def __post_init__(self) -> None:
        if not (_ID.fullmatch(self.id) and self.at_ms in STAMPS):
            raise ValueError("the creation has no proper id and time")
        object.__setattr__(self, "name", printable(self.name, MAX_NAME_LENGTH))

    @property
    def proof(self) -> Proof | None:
        return self.current_feats.proof

    @property
    def best(self) -> int | None:
        return self.current_feats.best

    @property
    def current_feats(self) -> Feats:
        """An edit hides the feats rather than dropping them, so its undo brings them back."""
        version = hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:16]
        return self.feats if self.feats.version == version else Feats(version)

    def new_game(self, seed: int) -> AnyGame:
        """Raises `FormatError` if it cannot be played."""
        game_type, options = load_kit(self.game).game_type, options_for(self.game, self.text)
        game = game_type(options, seed)
        # A mine field is the same on any seed. One fixed seed lets it be marked as a known board.
        own_seed = int(self.current_feats.version, 16) % SEED_LIMIT
        return game_type(options, own_seed) if game.is_known_board else game

    def is_played_with(self, options: GameOptions) -> bool:
        """Two texts may be one creation: a challenge carries no comments, for one."""
        with suppress(GridcadeError):
            return options_for(self.game, self.text) == options
        return False

    def with_feats(self, more: Feats) -> "Creation":
        current = self.current_feats
        return replace(self, feats=current.joined(replace(more, version=current.version)))

    def descends_from(self, other: "Creation") -> bool:
        return all(self.edits.get(window, 0) >= count for window, count in other.edits.items())


class Shelf:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._window = os.urandom(4).hex()
        #: What this window has deleted, which it can bring back for as long as it is open.
        self.deleted: list[Creation] = []

    # Reading

    def get(self, creation_id: str) -> Creation | None:
        creation = parse_entry(self._store.get(SHELF_PREFIX + creation_id), Creation)
        return creation if creation and creation.id == creation_id else None

    def require(self, creation_id: str) -> Creation:
        if (creation := self.get(creation_id)) is None:
            raise FormatError("This is no longer on the shelf.")
        return creation

    def all(self) -> list[Creation]:
        """The one added or edited last comes first."""
        ids = (key.removeprefix(SHELF_PREFIX) for key in self._store.keys(SHELF_PREFIX))
        return sorted(filter(None, map(self.get, ids)), key=lambda each: -each.at_ms)

    def played_in(self, creation_id: str, game: AnyGame) -> Creation | None:
        """That creation, unless it has been edited or deleted since `game` was dealt on it."""
        creation = self.get(creation_id)
        return creation if creation and creation.is_played_with(game.options) else None

    # Making and editing

    def add(self, game_id: str, name: str, text: str) -> Creation:
        return self._put_as_new(
            Creation(id=self._clock.new_id(), game=game_id, name=name, text=text)
        )

    def update(
        self, creation: Creation, *, name: str | None = None, text: str | None = None
    ) -> Creation:
        """Change `creation`, as the caller last saw it. Go on with the one that is returned.

        If another window has edited its text since, that stays, and this becomes a new creation.
        """
        stored = self.get(creation.id) or creation
        if text is not None and stored.text not in (creation.text, text):
            stored = replace(creation, id=self._clock.new_id())
        edited = replace(
            stored,
            name=stored.name if name is None else name,
            edits=stored.edits | {self._window: stored.edits.get(self._window, 0) + 1},
        )
        if text is not None and text != stored.text:
            edited = replace(
                edited,
                text=text,
                is_received=False,
                claim=None,
                is_unchecked=False,
                at_ms=self._clock.stamp(after=stored.at_ms),
            )
        return self.put(edited)

    def copy(self, creation: Creation, name: str) -> Creation:
        return self._put_as_new(replace(creation, id=self._clock.new_id(), name=name))

    def delete(self, creation_id: str) -> None:
        if creation := self.get(creation_id):
            self.deleted.append(creation)
            self._store.write({SHELF_PREFIX + creation_id: None})

    def undo_delete(self) -> Creation | None:
        """Bring back the one deleted last, beside any version that has come back meanwhile."""
        if not self.deleted:
            return None
        self.take_in(creation := self.deleted.pop())
        return creation

    def put(self, creation: Creation) -> Creation:
        self._store.write({SHELF_PREFIX + creation.id: to_json(creation)})
        return creation

    # Receiving, proving and playing

    def receive(self, game_id: str, name: str, text: str, claim: Proof | None = None) -> Creation:
        """Keep what a link or a file has brought, unproven. A second time, it is found again."""
        options = options_for(game_id, text)
        twins = (
            each for each in self.all() if each.game == game_id and each.is_played_with(options)
        )
        twin = next(twins, None)
        if twin is None:
            twin = Creation(
                id=self._clock.new_id(), game=game_id, name=name, text=text, is_received=True
            )
            return self._put_as_new(replace(twin, claim=claim, is_unchecked=True))
        if claim and not twin.proof:
            return self.put(replace(twin, claim=claim, is_unchecked=True))
        return twin

    def prove(self, creation: Creation, proof: Proof | None) -> Creation:
        """This device has seen `proof` win the creation's text; or, with None, has found none."""
        if (stored := self._same_version(creation)) is None:
            return creation
        stored = replace(stored, claim=None, is_unchecked=False)
        return self.put(stored.with_feats(Feats(proof=proof)) if proof else stored)

    def check(self, creation: Creation) -> Work[Creation]:
        """Find out here, whatever a link has claimed, whether the creation can be won."""
        try:
            options = options_for(creation.game, creation.text)
        except GridcadeError:
            return self.prove(creation, None)
        return self.prove(creation, (yield from find_proof(creation.game, options, creation.claim)))

    def note_win(self, creation: Creation, mark: int, *, is_lower_better: bool) -> bool:
        """Returns whether the mark is a new best."""
        if (stored := self._same_version(creation)) is None:
            return False
        noted = self.put(stored.with_feats(Feats(best=mark, is_lower_better=is_lower_better)))
        return noted.best != stored.best

    def take_in(self, incoming: Creation) -> bool:
        """Merge a creation from a backup. False if it is no news."""
        ours = self.get(incoming.id)
        if ours and ours.text != incoming.text:
            if ours.descends_from(incoming):
                return False
            if not incoming.descends_from(ours):
                # Its new id follows from its text, so a second import finds it there.
                branch = f"{incoming.id[:13]}-{incoming.current_feats.version}"
                return branch != incoming.id and self.take_in(replace(incoming, id=branch))
        elif ours:
            later = ours if ours.descends_from(incoming) else incoming
            edits = {
                window: max(each.edits.get(window, 0) for each in (ours, incoming))
                for window in ours.edits | incoming.edits
            }
            feats = ours.current_feats.joined(incoming.current_feats)
            incoming = replace(later, edits=edits, feats=feats)
            if incoming == replace(ours, feats=ours.current_feats):
                return False
        self.put(incoming)
        return True

    def _same_version(self, creation: Creation) -> Creation | None:
        stored = self.get(creation.id)
        return stored if stored and stored.text == creation.text else None

    def _put_as_new(self, creation: Creation) -> Creation:
        latest = max((each.at_ms for each in self.all()), default=-1)
        return self.put(replace(creation, at_ms=self._clock.stamp(after=latest)))
