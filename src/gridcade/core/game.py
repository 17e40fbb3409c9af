"""The contract that every game keeps."""

import copy
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from gridcade.core.data import Data, reading, require
from gridcade.core.errors import FormatError, IllegalActionError, OptionError
from gridcade.core.files import printable
from gridcade.core.options import GameOptions, check_range
from gridcade.core.phrase import Phrase
from gridcade.core.recording import MAX_ACTIONS, Instant, Outcome, Recording, TimedAction
from gridcade.core.rng import MAX_SEED
from gridcade.core.work import Work, finish

OptionsT = TypeVar("OptionsT", bound=GameOptions)
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")
ObservationT = TypeVar("ObservationT")

HOUR_MS = 3_600_000


class Game(ABC, Generic[OptionsT, ActionT, EventT, ObservationT]):
    """A game in progress. Only two things change it: `apply` an action, or `advance` the clock.

    Both return events that say what happened. Rules count in integers and draw on a generator
    made from the seed, so the same start and the same timed actions always give the same game.
    `str(action)` is the action's text in a recording, and `parse_action` reads it back.

    A new game must give `id`, `options_type`, `legal_actions`, `observe`, `parse_action` and
    `_apply`. The other methods that it may fill in have defaults that suit a small game.
    """

    id: ClassVar[str]
    options_type: type[OptionsT]
    #: Raised whenever an old recording would come out differently; see `earlier_rules`.
    rules_version: ClassVar[int] = 1
    #: The game ends here, which bounds the work that a recording can ask for.
    max_duration_ms: ClassVar[int] = 240 * HOUR_MS
    #: Whether the player could know the hidden part of the board beforehand.
    is_known_board = False
    #: What is played when a bot answers None. In most games nothing is, and it waits.
    idle_action: ActionT | None = None
    #: False in a mode that the game's judge knows nothing about.
    is_reviewable = True
    #: What a player who asks for a review of such a game is told.
    why_no_review: ClassVar[Phrase] = Phrase("This game has no review.")

    def __init__(self, options: OptionsT, seed: int = 0, start: Data | None = None) -> None:
        """Set up a game. `start`, from `literal_start`, replaces what the options would deal."""
        if not isinstance(options, self.options_type):
            raise OptionError("The options must be a gridcade.games.{game}.Options.", game=self.id)
        self.options = options
        # `index` makes a NumPy integer a plain one, which cannot overflow, and refuses a float.
        self.seed = operator.index(seed)
        check_range(Phrase("seed"), self.seed, 0, MAX_SEED)
        self.time_ms = 0
        self.score = 0
        self.outcome = Outcome.PLAYING
        self._history: list[TimedAction] = []

    def __repr__(self) -> str:
        standing = f"seed {self.seed}, {self.outcome}, score {self.score}"
        return f"<{type(self).__name__} {self.options.mode}, {standing}>"

    def __str__(self) -> str:
        return str(self.observe())

    def _repr_svg_(self) -> str | None:
        """A notebook shows this picture, if the observation has one."""
        draw = getattr(self.observe(), "_repr_svg_", None)
        return draw() if draw else None

    # Playing

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def is_decided(self) -> bool:
        """Whether the game is over, or has only to play out an ending that nothing can change."""
        return self.is_over

    @property
    def is_real_time(self) -> bool:
        """Whether things happen as time passes, with no action."""
        return False

    @property
    def is_assisted(self) -> bool:
        """Whether its own actions include help, such as a booster."""
        return False

    @property
    def action_count(self) -> int:
        return len(self._history)

    @property
    def instant(self) -> Instant:
        return Instant(len(self._history), self.time_ms)

    @abstractmethod
    def legal_actions(self) -> Sequence[ActionT]:
        """The actions worth choosing from now, in a fixed order; none once the game is over."""

    @abstractmethod
    def observe(self) -> ObservationT:
        """What a player can see, and nothing more. It does not change as the game goes on."""

    def is_legal(self, action: ActionT | str) -> bool:
        """Whether `apply` takes `action`. It may take more than `legal_actions` lists."""
        try:
            action = self._read_action(action)
            self._check(action)
        except IllegalActionError:
            return False
        return not self.is_over or self.revives(action)

    def revives(self, action: ActionT) -> bool:
        """Whether the game is lost and `action` would put it back into play."""
        return False

    def apply(self, action: ActionT | str) -> list[EventT]:
        """Play `action`, or its text. An illegal one raises `IllegalActionError`, to no effect."""
        action = self._read_action(action)
        if self.outcome is not Outcome.PLAYING and not self.revives(action):
            raise IllegalActionError("The game is over.")
        self._check(action)
        events = self._apply(action)
        self._history.append(TimedAction(self.time_ms, str(action)))
        if len(self._history) >= MAX_ACTIONS:
            self.stop()
        return events

    def _read_action(self, action: ActionT | str) -> ActionT:
        if not isinstance(action, str):
            return action
        if action in self.legal_actions():  # This game's actions are themselves text.
            return self.parse_action(action)
        try:
            return self.parse_action(" ".join(action.lower().split()).replace(", ", ","))
        except FormatError as error:
            raise IllegalActionError("{why}", why=error.phrase) from error

    def advance(self, elapsed_ms: int) -> list[EventT]:
        """Let time pass. Many short steps give the same game as one long one."""
        if self.outcome is not Outcome.PLAYING or elapsed_ms <= 0:
            return []
        self.time_ms = min(self.time_ms + operator.index(elapsed_ms), self.max_duration_ms)
        events = self._catch_up()
        if self.time_ms == self.max_duration_ms:
            self.stop()
        return events

    def prepare(self, action: ActionT) -> Work[None]:
        """Do in slices any long work that `apply(action)` would do at once. Optional to call."""
        yield from ()

    def let_pass(self, elapsed_ms: int) -> Work[None]:
        """`advance` in slices, without the events. Leave the game alone until it is done."""
        self.advance(elapsed_ms)
        yield from ()

    def stop(self) -> None:
        """End the game where it stands, neither won nor lost."""
        if self.outcome is Outcome.PLAYING:
            self.outcome = Outcome.ENDED

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._history = self._history.copy()
        twin._unshare()
        return twin

    def take_over(self, recording: Recording) -> Self:
        """A copy for a player to go on with, of a game that has followed `recording` this far."""
        return self.copy()

    # Undoing

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    def undo(self) -> None:
        """Take back the last move, even one that ended the game.

        The game is played again from its start, so a restored game can be undone as well.
        """
        finish(self.undo_with(self._replayed))

    def undo_with(self, replay: Callable[[Recording, Instant], Work[Self]]) -> Work[None]:
        """`undo` in slices, for a caller that has a quicker way to `replay` part of the game."""
        if (target := self._undo_target()) is None:
            raise IllegalActionError("There is no move to undo.")
        earlier = yield from replay(self.record(), target)
        self.__dict__ = earlier.__dict__

    def _undo_target(self) -> Instant | None:
        """A game of turns keeps its clock, so that undo wins back no time."""
        if not self._history:
            return None
        time_ms = self._history[-1].time_ms if self.is_real_time else self.time_ms
        return Instant(self.action_count - 1, time_ms)

    def _replayed(self, recording: Recording, until: Instant | None) -> Work[Self]:
        game = self.at_start_of(recording)
        for _step in game.follow(recording, until):
            yield
        return game

    # Describing

    @property
    def play_time_ms(self) -> int:
        """The time that counts for a record."""
        return self.time_ms

    @property
    def bot_move_ms(self) -> int:
        """The time that passes after each of a bot's decisions."""
        return 1000

    def facts(self) -> Data:
        """Figures of this game beyond its score, for records and `gridcade inspect`."""
        return {}

    def shared_options(self) -> OptionsT:
        """Options that, with this seed, give another player this very board."""
        return self.options

    # Recording

    def literal_start(self) -> Data:
        """The level, maze or mine field itself, so that later changes to ours alter no replay."""
        return {}

    @classmethod
    @abstractmethod
    def parse_action(cls, text: str) -> ActionT:
        """The action whose `str` is `text`; a `FormatError` if there is none."""

    def record(self) -> Recording:
        return Recording(
            game=self.id,
            rules_version=self.rules_version,
            options=self.options.to_data(),
            seed=self.seed,
            start=self.literal_start(),
            actions=tuple(self._history),
            duration_ms=self.time_ms,
            outcome=self.outcome,
            score=self.score,
        )

    @classmethod
    def earlier_rules(cls) -> Sequence[type[Self]]:
        """For each earlier `rules_version`, a subclass that plays by it."""
        return ()

    @classmethod
    def at_start_of(cls, recording: Recording) -> Self:
        """The recorded game before its first action, under the rules that it was played by."""
        if recording.game != cls.id:
            raise FormatError(
                "This is a recording of another game: {game}.", game=printable(recording.game)
            )
        if recording.rules_version > cls.rules_version:
            raise FormatError("This was made by a newer Gridcade. Update to open it.")
        versions = {rules.rules_version: rules for rules in (*cls.earlier_rules(), cls)}
        if recording.rules_version not in versions:
            raise FormatError(
                "This game has no rules of version {version}.", version=recording.rules_version
            )
        if recording.duration_ms > cls.max_duration_ms:
            raise FormatError(
                "The recording is longer than the limit of {hours} hours.",
                hours=cls.max_duration_ms // HOUR_MS,
            )
        with reading(Phrase("The recording")):
            rules = versions[recording.rules_version]
            options = rules.options_type.from_data(recording.options)
            return rules(options, recording.seed, recording.start)

    def follow(
        self, recording: Recording, until: Instant | None = None, step_ms: int = 10_000
    ) -> Iterator[tuple[ActionT | None, list[EventT]]]:
        """Play on as `recording` does, to its end or `until`. The game must be on its way.

        Yields each action with its events, and None with the events of each wait. A wait never
        passes a multiple of `step_ms`. Raises `FormatError` at an action that cannot be played.
        """
        count, end_ms = until or recording.end
        while not self.is_over or self._is_revived_by(recording.actions[self.action_count : count]):
            done = self.action_count
            due_ms = recording.actions[done].time_ms if done < count else end_ms
            if self.time_ms < due_ms:
                yield (
                    None,
                    self.advance(min(due_ms - self.time_ms, step_ms - self.time_ms % step_ms)),
                )
            elif done < count:
                yield self._replay_action(recording.actions[done].text)
            else:
                break
        if until is None and recording.outcome is Outcome.ENDED:
            self.stop()

    def _is_revived_by(self, coming: Sequence[TimedAction]) -> bool:
        """Any other action after the end is ignored. The clock stands still until a revival."""
        if not coming or coming[0].time_ms != self.time_ms:
            return False
        try:
            return self.revives(self.parse_action(coming[0].text))
        except FormatError:
            return False

    def _replay_action(self, text: str) -> tuple[ActionT, list[EventT]]:
        try:
            action = self.parse_action(text)
            return action, self.apply(action)
        except (FormatError, IllegalActionError) as error:
            raise FormatError(
                "Action {number} of the recording cannot be played: {why}",
                number=self.action_count + 1,
                why=error.phrase,
            ) from error

    def snapshot(self) -> Data:
        """The whole game as plain data, from which `restore` carries on without replaying."""
        return {"recording": self.record().to_data(), "state": self._save_state()}

    @classmethod
    def restore(cls, snapshot: Data) -> Self:
        recording = Recording.from_data(require(snapshot, "recording", dict))
        game = cls.at_start_of(recording)
        if not (state := require(snapshot, "state", dict)):
            return finish(game._replayed(recording, None))
        game.time_ms = recording.duration_ms
        game.score = recording.score
        game.outcome = recording.outcome
        game._history = list(recording.actions)
        with reading(Phrase("The saved game")):
            game._load_state(state)
        return game

    # What each game fills in

    def _check(self, action: ActionT) -> None:
        """Raise `IllegalActionError` unless `action`, which may be any object, can be played."""
        if action not in self.legal_actions():
            raise IllegalActionError("{action} cannot be played.", action=printable(repr(action)))

    @abstractmethod
    def _apply(self, action: ActionT) -> list[EventT]:
        """Carry out a legal action at `time_ms`."""

    def _catch_up(self) -> list[EventT]:
        """Run the ticks due by `time_ms`. If one ends the game, set `time_ms` back to it."""
        return []

    def _unshare(self) -> None:
        """Replace each mutable part, which a shallow copy still shares, with a copy."""
        self.__dict__ = copy.deepcopy(self.__dict__)

    def _save_state(self) -> Data:
        """All that play has changed but time, score and outcome. Without it, `restore` replays."""
        return {}

    def _load_state(self, state: Data) -> None:
        """The inverse of `_save_state`, on a game at its start."""


AnyGame = Game[Any, Any, Any, Any]
