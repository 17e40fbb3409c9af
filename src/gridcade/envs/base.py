"""What the three environments share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from gridcade.core.errors import IllegalActionError
from gridcade.core.game import AnyGame
from gridcade.core.options import check_choice
from gridcade.core.phrase import Phrase
from gridcade.games import load_kit

if TYPE_CHECKING:
    from gridcade.envs.viewer import Viewer

Array = NDArray[np.uint8]
Info = dict[str, Any]

_SEED_LIMIT = 2**63


class GameEnv(gymnasium.Env[Array, np.int64], ABC):
    """A step is one of a bot's turns, and its reward is the score that it gains.

    An action that `info["action_mask"]` rules out is not played, but its turn's time passes.
    """

    game_id: ClassVar[str]
    #: The highest value in an observation.
    highest: ClassVar[int]

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        if render_mode is not None:
            check_choice(Phrase("render mode"), render_mode, self.metadata["render_modes"])
        self.render_mode = render_mode
        self._game_type = load_kit(self.game_id).game_type
        given = {name: value for name, value in options.items() if value is not None}
        flags = {name.replace("_", "-"): str(value) for name, value in given.items()}
        self._options = self._game_type.options_type.from_flags(flags)
        #: The game itself, for `record()`. An agent should learn from the observation alone.
        self.game: AnyGame = self._game_type(self._options)
        self._viewer: Viewer | None = None
        seen = self.game.observe()
        self._actions = self.all_actions(seen)
        self._numbers = {action: number for number, action in enumerate(self._actions)}
        self._mask = self._action_mask()
        self.action_space = Discrete(len(self._actions))
        self.observation_space = Box(0, self.highest, self.encode(seen).shape, np.uint8)

    @abstractmethod
    def all_actions(self, seen: Any) -> Sequence[object]:
        """Every action that this board could ever allow; an agent names one by its index."""

    @abstractmethod
    def encode(self, seen: Any) -> Array: ...

    def allowed_actions(self) -> Iterable[object]:
        return self.game.legal_actions()

    def details(self, seen: Any) -> Info:
        """What a player sees beside the board."""
        return {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(_SEED_LIMIT)) if seed is None else seed
        self.game = self._game_type(self._options, game_seed)
        self._mask = self._action_mask()
        if self.render_mode is not None:
            self._open_viewer().begin(self.game)
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        if not 0 <= action < len(self._actions):
            raise IllegalActionError("There is no action number {action}.", action=action)
        game, score_before, is_legal = self.game, self.game.score, bool(self._mask[action])
        events = game.apply(self._actions[int(action)]) if is_legal else []
        events += game.advance(game.bot_move_ms)
        self._mask = self._action_mask()
        if self._viewer is not None:
            self._viewer.show(events)
        observation, info = self._observe()
        reward = float(game.score - score_before)
        return observation, reward, game.is_over, False, info | {"was_legal": is_legal}

    def render(self) -> Any:
        return self._open_viewer().pixels() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._viewer is not None:
            self._viewer.close()
            self._viewer = None

    def _open_viewer(self) -> "Viewer":
        if self._viewer is None:
            from gridcade.envs.viewer import Viewer

            self._viewer = Viewer(in_window=self.render_mode == "human")
        return self._viewer

    def _action_mask(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self._actions), np.int8)
        mask[[self._numbers[each] for each in self.allowed_actions() if each in self._numbers]] = 1
        return mask

    def _observe(self) -> tuple[Array, Info]:
        game, seen = self.game, self.game.observe()
        info = {"action_mask": self._mask.copy(), "score": game.score, "won": game.won}
        return self.encode(seen), info | self.details(seen)


def metadata(steps_a_second: int) -> dict[str, Any]:
    return {"render_modes": ["human", "rgb_array"], "render_fps": steps_a_second}
