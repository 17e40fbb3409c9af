"""The life of a round: when it is saved, when its result is kept, and whether it was fair.

- It is saved from the moment it is dealt. Its recording is its undo history.
- Its result is kept as soon as the rules have decided it, before any animation.
- Its first ending is the one game played. After an undo or a revival, what follows is practice.
- Help of any kind makes it assisted, and its board known. Neither sets a best.
- Autoplay voids it: no best, no progress and no daily streak.
- On a creation, the best is the shelf's, which only help or Autoplay rules out.
- It has one owner. Once another window has continued it, this one writes nothing more.
"""

import os
from dataclasses import dataclass, replace

from gridcade.core.game import AnyGame
from gridcade.core.playback import Checkpoints
from gridcade.core.recording import Instant, Recording
from gridcade.core.work import Work
from gridcade.games.proofs import Proof
from gridcade.games.sharing.challenges import Challenge, Manner
from gridcade.player.clock import Clock
from gridcade.player.known_boards import is_known, marking_known
from gridcade.player.pointer_track import PointerTrack
from gridcade.player.records import Records
from gridcade.player.result import Result
from gridcade.player.saved_rounds import SavedRound, SavedRounds
from gridcade.player.shelf import Creation, Shelf
from gridcade.player.standings import Ranking
from gridcade.player.store import Store

_REAL_TIME_SAVE_INTERVAL_MS = 1500
_ENDING_STEP_MS = 1000
#: A game that runs by itself shows its board without a move. This long, it has been studied.
_GLANCE_MS = 4000
_HELPED = (Manner.ASSISTED, Manner.AUTOPLAY)


@dataclass(frozen=True)
class Ending:
    """A round's result, and what it did for the player's records."""

    result: Result
    #: In this mode and preset.
    previous_best: int | None
    is_best: bool
    #: Days in a row, if the round was a daily game that was finished by hand.
    daily_streak: int


class Round:
    """A game, with what the player's records need to know of it. `Player` makes one.

    Whoever changes `game` calls `keep_up` afterwards.
    """

    def __init__(
        self,
        game: AnyGame,
        saved: SavedRound,
        store: Store,
        clock: Clock,
        records: Records,
        rounds: SavedRounds,
        shelf: Shelf,
        ranking: Ranking,
    ) -> None:
        """Takes the round over from whichever window had it."""
        self.game = game
        self.pointer = PointerTrack(saved.pointer)
        #: Set once the result is kept, and cleared by an undo or a revival.
        self.ending: Ending | None = None
        #: Whether another window has continued or finished this round.
        self.has_moved_away = False
        #: Whether it was saved before, rather than dealt just now.
        self.is_continued = bool(saved.snapshot)
        current = None if saved.is_daily_attempt else rounds.current()
        #: The round that this one has pushed out of its place, if any.
        self.replaced_id = current.id if current and current.id != saved.id else None
        if saved.is_linked and current and not self.is_continued:
            waiting_id = current.id if current.has_begun else ""
            saved = replace(saved, interrupted_id=current.interrupted_id or waiting_id)
        self._store, self._clock, self._records, self._rounds = store, clock, records, rounds
        #: What it is played on, as that stood on the shelf when the round was opened.
        self.creation = shelf.played_in(saved.creation_id, game)
        self._shelf, self._ranking = shelf, ranking
        self._checkpoints = Checkpoints(type(game))
        latest = max([records.last_stamp(), *(other.at_ms for other in rounds.all())])
        self._saved = replace(saved, owner=os.urandom(4).hex(), at_ms=max(0, latest))
        self._saved_instant = game.instant
        self._write()
        self.keep_up()

    @property
    def id(self) -> str:
        return self._saved.id

    @property
    def daily(self) -> str:
        """The date, as YYYY-MM-DD, if this is that day's daily game; else empty."""
        return self._saved.daily

    @property
    def is_todays_daily(self) -> bool:
        return self.daily == self._clock.today().isoformat()

    @property
    def is_assisted(self) -> bool:
        return self._saved.is_assisted or self.game.is_assisted

    @property
    def is_autoplayed(self) -> bool:
        return self._saved.is_autoplayed

    @property
    def is_practice(self) -> bool:
        return self._saved.is_practice

    @property
    def is_linked(self) -> bool:
        return self._saved.is_linked

    @property
    def challenge(self) -> Challenge | None:
        return self._saved.challenge

    @property
    def keeps_its_board(self) -> bool:
        """Whether Restart plays the same board, level or maze again, whatever the scene would."""
        return bool(self.daily or self.challenge or self.creation)

    @property
    def sets_no_best(self) -> bool:
        """On a creation a known board may still set a best, or no mine field ever could."""
        return self.manner in _HELPED if self.creation else self.is_assisted

    @property
    def manner(self) -> Manner:
        """What a challenge says of this round."""
        saved = self._saved
        if saved.is_autoplayed:
            return Manner.AUTOPLAY
        if saved.is_helped or self.game.is_assisted:
            return Manner.ASSISTED
        is_known_board = saved.is_familiar if self.creation else saved.is_assisted
        return Manner.KNOWN_BOARD if is_known_board or saved.is_practice else Manner.UNAIDED

    @property
    def has_stakes(self) -> bool:
        """Whether Autoplay would cost the player something: a counted game, or the daily streak."""
        return not self.is_autoplayed and (not self.is_practice or bool(self.daily))

    @property
    def best(self) -> int | None:
        """The mark to beat in this mode and preset."""
        if self.ending:
            return self.ending.previous_best
        if self.creation:
            return self.creation.best
        options = self.game.options
        return self._records.standings().table(options.mode, options.preset_key).best

    @property
    def is_finished_elsewhere(self) -> bool:
        return self.has_moved_away and self._rounds.is_finished(self._saved)

    def recording(self) -> Recording:
        return replace(self.game.record(), pointer=self.pointer.points())

    # Help

    def note_help(self) -> None:
        """The player asked for a hint or an overlay, or slowed the game."""
        if not (self._saved.is_helped or self.game.is_decided):
            self._change(replace(self._saved, is_assisted=True, is_helped=True))

    def note_autoplay(self) -> None:
        if not (self.is_autoplayed or self.game.is_decided):
            self._change(replace(self._saved, is_assisted=True, is_autoplayed=True))

    def undo(self) -> Work[None]:
        """Quick, but for the first time in a long game that has been continued."""
        self.note_help()
        yield from self.game.undo_with(self._go_back)
        self._play_on()

    def _play_on(self) -> None:
        if self.ending:
            self.ending = None
            self._saved = replace(
                self._saved, id=self._clock.new_id(), is_practice=True, is_helped=True
            )
        self._change(self._saved)

    def _go_back(self, recording: Recording, instant: Instant) -> Work[AnyGame]:
        self._checkpoints.forget_after(instant)
        return self._checkpoints.reach(recording, instant)

    # Keeping

    def keep_up(self) -> None:
        """Keep the result if the game is decided, or else save the round if that is due."""
        game = self.game
        if self.ending and not game.is_decided:
            self._play_on()
        if self.ending or self.has_moved_away:
            return
        if game.is_decided:
            self._end()
            return
        self._checkpoints.note(game)
        if game.is_real_time:
            is_due = game.time_ms - self._saved_instant.time_ms >= _REAL_TIME_SAVE_INTERVAL_MS
        else:
            is_due = game.action_count != self._saved_instant.action_count
        if is_due:
            self._change(self._saved)

    def save(self) -> None:
        """The player is leaving, or may be."""
        self.keep_up()
        if not self.ending and self.game.instant != self._saved_instant:
            self._change(self._saved)

    def check_owner(self) -> bool:
        """Whether this window still has the round. If not, `has_moved_away` is set for good."""
        if not self.ending:
            stored = self._rounds.find(self.id)
            is_taken = stored.owner != self._saved.owner if stored else False
            self.has_moved_away |= is_taken or self._rounds.is_finished(self._saved)
        return not self.has_moved_away

    def _change(self, saved: SavedRound) -> None:
        if self.check_owner():
            self._saved = saved
            self._write()

    def _write(self) -> None:
        game, saved = self.game, self._saved
        self._saved_instant = game.instant
        self._saved = replace(
            saved,
            at_ms=self._clock.stamp(after=saved.at_ms),
            clock_ms=self._clock.stamp(),
            mode=game.options.mode,
            preset=game.options.preset_key,
            score=game.score,
            is_assisted=self.is_assisted or is_known(self._store, game),
            has_begun=saved.has_begun or game.action_count > 0 or game.score > 0,
            pointer=self.pointer.text,
            snapshot=game.snapshot(),
        )
        # Practice on a daily board is help with the first attempt, which may still be waiting.
        has_studied = game.action_count > 0 or (game.is_real_time and game.time_ms > _GLANCE_MS)
        is_revealing = saved.is_assisted or game.is_assisted or (saved.is_practice and has_studied)
        self._rounds.save(self._saved, marking_known(game) if is_revealing else {})

    def _end(self) -> None:
        if not self.check_owner():
            return
        game, records, previous_best = _played_out(self.game), self._records, self.best
        # The board may have become known since the last move, in a replay or another window.
        if is_known(self._store, game):
            self._saved = replace(self._saved, is_assisted=True)
        result = self._result_of(game)
        recording = replace(game.record(), pointer=self.pointer.points())
        ending = self._rounds.finishing(self.id, result.id) | marking_known(game)
        records.add(result, recording, ending)
        standings = records.standings()
        is_best = standings.table(result.mode, result.preset).best_id == result.id
        if self.creation:
            is_best = self._note_on_shelf(self.creation, game)
        keeps_streak = result.daily and not result.is_autoplayed
        streak = standings.daily_streak(self._clock.today()) if keeps_streak else 0
        self.ending = Ending(result, previous_best, is_best, streak)

    def _note_on_shelf(self, creation: Creation, game: AnyGame) -> bool:
        """A win proves the creation. Returns whether it is the player's best there."""
        if not game.won or game.is_assisted:
            return False
        if not (creation.proof or self.is_autoplayed):
            self.creation = self._shelf.prove(creation, Proof.by_maker(game.record()))
        if self.sets_no_best:
            return False
        by_time = self._ranking.by_time
        mark = game.play_time_ms if by_time else game.score
        return self._shelf.note_win(creation, mark, is_lower_better=by_time)

    def _result_of(self, game: AnyGame) -> Result:
        return Result(
            id=self._clock.new_id(after=max(self._saved.at_ms, self._records.last_stamp())),
            game=game.id,
            mode=game.options.mode,
            preset=game.options.preset_key,
            outcome=game.outcome,
            score=game.score,
            time_ms=game.play_time_ms,
            is_assisted=self.is_assisted,
            is_autoplayed=self.is_autoplayed,
            daily=self.daily,
            figures={name: int(v) for name, v in game.facts().items() if isinstance(v, int)},
            is_practice=self.is_practice,
            is_linked=self.is_linked,
            round_id=self.id,
            clock_ms=self._clock.stamp(),
            manner=self.manner,
        )


def _played_out(decided: AnyGame) -> AnyGame:
    """The game as it will stand once its last animation is over."""
    game = decided if decided.is_over else decided.copy()
    while not game.is_over:
        game.advance(_ENDING_STEP_MS)
    return game
