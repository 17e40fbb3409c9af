"""The player on this device: their settings and records, and every way into a round."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from gridcade.core.data import reading
from gridcade.core.errors import FormatError, GridcadeError
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Recording
from gridcade.core.review import Review
from gridcade.core.work import MeasuredWork
from gridcade.games import GAME_IDS, game_at_start, load_kit
from gridcade.games.codes import SEED_LIMIT, has_own_layout
from gridcade.games.creations import options_for, text_of
from gridcade.games.proofs import Proof
from gridcade.games.sharing.challenges import Challenge, same_board
from gridcade.player.clock import Clock
from gridcade.player.daily import daily_game, is_daily_game
from gridcade.player.known_boards import (
    has_attempted_daily,
    is_known,
    is_marked_known,
    marking_daily_attempted,
    marking_known,
)
from gridcade.player.outbox import Outbox
from gridcade.player.pointer_track import PointerTrack
from gridcade.player.records import Records
from gridcade.player.result import Result
from gridcade.player.round import Round
from gridcade.player.saved_rounds import SavedRound, SavedRounds
from gridcade.player.settings import Settings
from gridcade.player.shelf import Creation, Shelf
from gridcade.player.standings import Ranking
from gridcade.player.store import Store, parse_entry

#: Of the levels that a game has generated, so many stay in the store.
_KEPT_LEVELS = 20


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % SEED_LIMIT


def new_game(game_id: str, options: GameOptions, seed: int | None = None) -> AnyGame:
    return load_kit(game_id).game_type(options, fresh_seed() if seed is None else seed)


class Player:
    """Each window has one. They may share a store."""

    def __init__(
        self, store: Store, ranking_of: Callable[[str], Ranking], clock: Clock | None = None
    ) -> None:
        self.store = store
        self.clock = clock or Clock()
        self.settings = Settings(store, self.clock)
        self.shelf = Shelf(store, self.clock)
        self.outbox = Outbox(self.settings, lambda: self.records(GAME_IDS[0]).last_name)
        self._ranking_of = ranking_of
        #: Both take a game's id.
        self.records = cache(lambda game_id: Records(store, game_id, ranking_of(game_id)))
        self.saved_rounds = cache(lambda game_id: SavedRounds(store, game_id))

    def to_continue(self, game_id: str) -> SavedRound | None:
        return self.saved_rounds(game_id).to_continue(self.records(game_id).last_stamp())

    # Ways into a round

    def prepare(self, game_id: str, options: GameOptions) -> MeasuredWork[None]:
        """`options.prepare`, with the last few things that it made kept for the next visit."""
        key = f"made/{game_id}"
        before = parse_entry(self.store.get(key), dict[str, str]) or {}
        kept = dict(before)
        yield from options.prepare(kept)
        if news := {name: text for name, text in kept.items() if before.get(name) != text}:
            kept = (parse_entry(self.store.get(key), dict[str, str]) or {}) | news
            self.store.write({key: json.dumps(dict(list(kept.items())[-_KEPT_LEVELS:]))})

    def deal(self, game: AnyGame, *, is_linked: bool = False) -> Round:
        """Begin a round. Today's daily game is that, however it was reached."""
        return self._deal(game, replace(self._new_round(game), is_linked=is_linked))

    def _deal(self, game: AnyGame, new: SavedRound) -> Round:
        today = self.clock.today()
        if not is_daily_game(game, today):
            return self._open(game, new)
        day = today.isoformat()
        if attempt := self.saved_rounds(game.id).daily_attempt(day):
            return self.resume(replace(attempt, challenge=new.challenge or attempt.challenge))
        is_first = not (
            self.records(game.id).standings().dailies.get(day)
            or has_attempted_daily(self.store, game.id, day)
        )
        # The first attempt begins with the first look at the board.
        saved = replace(
            new, daily=day, is_linked=False, is_practice=not is_first, has_begun=is_first
        )
        dealt = self._open(game, saved)
        self.store.write(marking_daily_attempted(game.id, day))
        return dealt

    def deal_daily(self, game_id: str) -> Round:
        return self.deal(daily_game(game_id, self.clock.today()))

    def play_creation(self, creation: Creation) -> Round:
        """Continue its unfinished round, or deal one. Raises `FormatError` if it is unplayable."""
        options = options_for(creation.game, creation.text).to_data()
        for saved in self.saved_rounds(creation.game).all():
            is_on_it = saved.creation_id == creation.id and saved.challenge is None
            if is_on_it and saved.has_begun and saved.recorded("options") == options:
                return self.resume(saved)
        return self._deal_creation(creation)

    def _deal_creation(self, creation: Creation) -> Round:
        game = creation.new_game(fresh_seed())
        return self._open(game, self._shared_round(game, creation))

    def take_on(self, challenge: Challenge) -> Round:
        """A challenge that is opened a second time goes on with its unfinished round."""
        game = same_board(challenge.recording())
        for saved in self.saved_rounds(game.id).all():
            if saved.challenge == challenge:
                return self.resume(saved)
        creation = None
        if has_own_layout(game) and options_for(game.id, text := text_of(game)) == game.options:
            claim = Proof(game.seed, moves=challenge.moves) if challenge.tally.won else None
            creation = self.shelf.receive(game.id, challenge.title, text, claim)
        # It waits among the unfinished games even before its first move.
        new = replace(self._shared_round(game, creation, challenge), has_begun=True)
        return self._deal(game, new) if challenge.is_dealt else self._open(game, new)

    def _shared_round(
        self, game: AnyGame, creation: Creation | None, challenge: Challenge | None = None
    ) -> SavedRound:
        is_made_here = creation is not None and not creation.is_received
        return replace(
            self._new_round(game),
            is_linked=True,
            is_assisted=is_made_here or not (challenge is None or challenge.is_dealt),
            challenge=challenge,
            creation_id=creation.id if creation else "",
            is_familiar=is_made_here or is_marked_known(self.store, game),
        )

    def restart(self, left: Round, options: GameOptions) -> Round:
        """Another board with `options`. A daily game, a challenge and a creation keep theirs."""
        if left.daily:
            game = new_game(left.game.id, left.game.options, left.game.seed)
            saved = replace(self._new_round(game), daily=left.daily, is_practice=True)
            return self._open(game, replace(saved, challenge=left.challenge))
        if left.challenge:
            if left.game.action_count:
                self.store.write(marking_known(left.game))
            game = same_board(left.challenge.recording())
            return self._open(game, self._shared_round(game, left.creation, left.challenge))
        if left.creation:
            return self._deal_creation(left.creation)
        return self.deal(new_game(left.game.id, options), is_linked=left.is_linked)

    def take_over(self, game: AnyGame, result: Result | None) -> Round:
        """Play on from a moment of a replay. If it has a `result` here, it has been counted."""
        today = self.clock.today()
        day = today.isoformat() if is_daily_game(game, today) else ""
        saved = replace(
            self._new_round(game),
            daily=day,
            is_practice=bool(day or result),
            is_assisted=True,
            is_helped=True,
            is_autoplayed=bool(result and result.is_autoplayed),
            is_linked=True,
        )
        return self._open(game, saved)

    def resume(self, saved: SavedRound) -> Round:
        """A round that cannot be loaded is set aside, and raises `FormatError`."""
        try:
            with reading(Phrase("The saved game")):
                game = load_kit(saved.game).game_type.restore(saved.snapshot)
                PointerTrack(saved.pointer).points()
                if saved.challenge:
                    game_at_start(saved.challenge.recording())
        except GridcadeError as error:
            self.saved_rounds(saved.game).set_aside(saved)
            raise FormatError(
                "This saved game cannot be continued: {why}", why=error.phrase
            ) from error
        return self._open(game, saved)

    def would_spoil(self, recording: Recording) -> bool:
        """Whether watching it would cost an unfinished round, or today's daily game, its best."""
        game = same_board(recording)
        board = game.options.mode, game.options.preset_key, game.seed
        saved_boards = (
            (saved.mode, saved.preset, saved.recorded("seed"))
            for saved in self.saved_rounds(game.id).all()
        )
        is_at_stake = board in saved_boards or is_daily_game(game, self.clock.today())
        return is_at_stake and not is_known(self.store, game)

    def note_watched(self, game: AnyGame) -> None:
        self.store.write(marking_known(game))

    def note_reviewed(self, result: Result | None, review: Review) -> None:
        """`result` is None for a game that was not played here."""
        if result:
            self.records(result.game).add_review(result.id, review)

    def _new_round(self, game: AnyGame) -> SavedRound:
        return SavedRound(id=self.clock.new_id(), game=game.id, has_begun=False)

    def _open(self, game: AnyGame, saved: SavedRound) -> Round:
        records, rounds = self.records(game.id), self.saved_rounds(game.id)
        ranking = self._ranking_of(game.id)
        return Round(game, saved, self.store, self.clock, records, rounds, self.shelf, ranking)
