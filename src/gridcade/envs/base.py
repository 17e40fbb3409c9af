"""What the environments share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import gymnasium
import numpy as np

from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions, check_choice
from gridcade.core.phrase import Phrase
from gridcade.core.recording import Outcome
from gridcade.envs.encoder import Array, Encoder, Mask
from gridcade.games import load_kit

if TYPE_CHECKING:
    from gridcade.envs.viewer import Viewer

Info = dict[str, Any]

_SEED_LIMIT = 2**63
#: Giving `reset` one of these options drops the options of `make` that would clash with it.
_SUPERSEDED = {
    "preset": ("width", "height", "mines"),
    "level": ("level_file",),
    "level_file": ("level",),
}


class GameEnv(gymnasium.Env[Array, np.int64], ABC):
    """A step plays one action, and then any turns on which the agent has no choice to make.

    An action that the mask rules out is not played, but its turn passes.
    """

    game_id: ClassVar[str]
    #: False in the -v0 environments, which have always ignored the options of `reset`.
    takes_reset_options: ClassVar[bool] = True
    #: Taken off the reward, so that an agent with no mask cannot put off losing for free.
    illegal_action_cost: ClassVar[float] = 0

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        if render_mode is not None:
            check_choice(Phrase("render mode"), render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        self._given = options
        self._options = self.read_options(options)
        #: The game itself, for `record()`. An agent should learn from the observation alone.
        self.game: AnyGame = self._deal(self._options, 0)
        self._viewer: Viewer | None = None
        self._seen = self.game.observe()
        self.encoder = self.make_encoder(self._seen)
        self.action_space = self.encoder.action_space
        self.observation_space = self.encoder.observation_space
        self._pacing = self.encoder.pacing()
        self._mask = self.encoder.action_masks(self._seen)

    # What each environment fills in

    @abstractmethod
    def make_encoder(self, seen: Any) -> Encoder:
        """For the game that the environment was made with, which starts as `seen`."""

    def read_options(self, given: Mapping[str, object]) -> GameOptions:
        flags = {
            name.replace("_", "-"): str(value) for name, value in given.items() if value is not None
        }
        options: GameOptions = load_kit(self.game_id).game_type.options_type.from_flags(flags)
        return options

    def reward(self, before: Any, after: Any, events: Sequence[Any], points: int) -> float:
        """For a step from one of the game's observations to another, which scored `points`."""
        return points

    def details(self, seen: Any) -> Info:
        """What a player sees beside the board."""
        return {}

    # Gymnasium's methods

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """`options` take the place of those of `gymnasium.make`, for this episode."""
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(_SEED_LIMIT)) if seed is None else seed
        if options and self.takes_reset_options:
            chosen = (name for name, value in options.items() if value is not None)
            dropped = {old: None for name in chosen for old in _SUPERSEDED.get(name, ())}
            game = self._deal(self.read_options(self._given | dropped | options), game_seed)
            self.encoder.encode(game.observe())  # It refuses a board that does not fit.
        else:
            game = self._deal(self._options, game_seed)
        self.game, self._pacing = game, self.encoder.pacing()
        self._play_until_choice(is_shown=False)
        if self._viewer is not None:
            self._viewer.begin(game)
        elif self.render_mode is not None:
            self._open_viewer()
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        chosen, is_legal = self.encoder.decode(action), bool(self._mask[action])
        game, before, score_before = self.game, self._seen, self.game.score
        if game.is_over:
            observation, info = self._observe()
            return observation, 0.0, True, False, info | {"was_legal": False}
        if self.render_mode is not None:
            self._open_viewer()  # A copy has none yet.
        if is_legal:
            self._pacing.note_choice(before)
        events = self._take_turn(chosen if is_legal else game.idle_action, is_shown=True)
        events += self._play_until_choice(is_shown=True)
        reward = self.reward(before, self._seen, events, game.score - score_before)
        reward -= 0 if is_legal else self.illegal_action_cost
        observation, info = self._observe()
        return observation, float(reward), game.is_over, False, info | {"was_legal": is_legal}

    def action_masks(self) -> Mask:
        """True for each action that can be played now."""
        return self._mask.copy()

    def render(self) -> Any:
        return self._open_viewer().pixels() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._viewer is not None:
            self._viewer.close()
            self._viewer = None

    def __getstate__(self) -> dict[str, Any]:
        """A window or a surface cannot be copied, so a copy opens its own."""
        return vars(self) | {"_viewer": None}

    # Playing

    def _deal(self, options: GameOptions, seed: int) -> AnyGame:
        return load_kit(self.game_id).game_type(options, seed)

    def _take_turn(self, action: object, is_shown: bool) -> list[Any]:
        events = [] if action is None else self.game.apply(action)
        events += self.game.advance(self.game.bot_move_ms)
        if is_shown and self._viewer is not None:
            self._viewer.show(events)
        return events

    def _play_until_choice(self, is_shown: bool) -> list[Any]:
        game, events = self.game, []
        seen = game.observe()
        while not (game.is_over or self._pacing.wants_choice(seen)):
            events += self._take_turn(self._pacing.meanwhile(seen), is_shown)
            seen = game.observe()
        self._seen, self._mask = seen, self.encoder.action_masks(seen) & (not game.is_over)
        return events

    def _observe(self) -> tuple[Array, Info]:
        game, seen = self.game, self._seen
        # `Discrete.sample` takes a mask only as int8.
        info = {"action_mask": self._mask.astype(np.int8), "score": game.score, "won": game.won}
        return self.encoder.encode(seen), info | self.details(seen)

    def _open_viewer(self) -> "Viewer":
        if self._viewer is None:
            from gridcade.envs.viewer import Viewer

            self._viewer = Viewer(in_window=self.render_mode == "human")
            self._viewer.begin(self.game)
        return self._viewer


class WithActionMasks(
    gymnasium.Wrapper[Array, np.int64, Array, np.int64], gymnasium.utils.RecordConstructorArgs
):
    """Gymnasium's own wrappers hide `action_masks`, so this one goes round them."""

    def __init__(self, env: gymnasium.Env[Array, np.int64]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def action_masks(self) -> Mask:
        mask: Mask = self.env.get_wrapper_attr("action_masks")()
        return mask


def ending_reward(game: AnyGame) -> int:
    """1 for a win and -1 for a loss."""
    return {Outcome.WON: 1, Outcome.LOST: -1}.get(game.outcome, 0)


def metadata(steps_a_second: int) -> dict[str, Any]:
    return {"render_modes": ["human", "rgb_array"], "render_fps": steps_a_second}
