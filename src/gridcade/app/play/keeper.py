"""Saves a round as it goes, and keeps its result when it ends."""

from datetime import date

from gridcade.app.shell import Shell
from gridcade.app.storage.entries import unique_id
from gridcade.app.storage.result import Result
from gridcade.app.storage.rounds import RoundState
from gridcade.app.storage.standings import Standings

_REAL_TIME_INTERVAL_MS = 1500


class Keeper:
    def __init__(self, shell: Shell, state: RoundState) -> None:
        self._state = state
        self._rounds = shell.rounds(state.game.id)
        self._records = shell.records(state.game.id)
        #: Set once the game is over and kept.
        self.result: Result | None = None
        #: The best score or time in this mode and preset, before this round.
        self.best = self._best_in(self._records.standings())
        self.is_new_best = False
        #: Days in a row, if this round was a scored daily challenge.
        self.daily_streak = 0
        self._saved = self._progress()

    def save_if_due(self, is_real_time: bool) -> None:
        actions, time_ms, was_assisted = self._saved
        game = self._state.game
        if is_real_time:
            has_moved_on = abs(game.time_ms - time_ms) >= _REAL_TIME_INTERVAL_MS
        else:
            has_moved_on = game.action_count != actions
        has_ended_or_reopened = game.is_over or self.result is not None
        if has_moved_on or has_ended_or_reopened or was_assisted != self._state.is_assisted:
            self.save()

    def save(self) -> None:
        game, state = self._state.game, self._state
        # With nothing new, saving could only overwrite another window's later moves.
        has_news = self._saved != self._progress()
        self._saved = self._progress()
        if game.is_over:
            self.result = self.result or self._keep_result()
            return
        if self.result is not None:
            # The end was undone. It stays on record, and what follows is another round.
            self.result, state.id, state.daily = None, unique_id(), ""
        if has_news and (game.action_count or game.score or state.daily):
            self._rounds.save(state)

    def _best_in(self, standings: Standings) -> int | None:
        options = self._state.game.options
        table = standings.tables.get((options.mode, options.preset_key))
        return table.best if table else None

    def _progress(self) -> tuple[int, int, bool]:
        game = self._state.game
        return game.action_count, game.time_ms, self._state.is_assisted

    def _keep_result(self) -> Result:
        game, state = self._state.game, self._state
        standings = self._records.standings()
        # Another window, or a backup, may have brought back a round that has already ended.
        state.is_assisted |= self._rounds.is_known(state)
        result = Result(
            id=unique_id(),
            game=game.id,
            mode=game.options.mode,
            preset=game.options.preset_key,
            outcome=game.outcome.value,
            score=game.score,
            time_ms=game.play_time_ms,
            is_assisted=state.is_assisted,
            is_autoplayed=state.is_autoplayed,
            daily="" if state.daily in standings.dailies else state.daily,
            figures={name: value for name, value in game.facts().items() if type(value) is int},
        )
        self.best = self._best_in(standings)
        after = self._records.add(result, state.recording(), self._rounds.ending(state))
        self.is_new_best = self.best is not None and result.id in after.best_ids
        if result.daily:
            self.daily_streak = after.daily_streak(date.fromisoformat(result.daily))
        return result
