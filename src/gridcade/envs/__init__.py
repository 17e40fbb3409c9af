"""Gymnasium environments. Importing this registers them; it needs the extra `gym`.

Keyword arguments of `gymnasium.make` are the options of `gridcade play`, and a seed gives the same
game as its `--seed`. docs/gymnasium.md describes the observations, actions and rewards.
"""

import warnings
from importlib.util import find_spec
from typing import Any

if find_spec("gymnasium") is None:
    raise ModuleNotFoundError(
        "gridcade.envs needs Gymnasium: install Gridcade with the extra `gym`.", name="gymnasium"
    )

import gymnasium
from gymnasium.envs.registration import WrapperSpec

from gridcade.envs.encoder import Encoder

__all__ = ["Encoder", "make_encoder"]

#: Each environment's class, and the steps after which an episode is truncated.
_ENVIRONMENTS = {
    "Match3-v0": ("match3:Match3Env", 500),
    "Match3-v1": ("match3:Match3EnvV1", 500),
    "Mines-v0": ("mines:MinesEnv", 2048),
    "Mines-v1": ("mines:MinesEnvV1", 2048),
    "Chomp-v0": ("chomp:ChompEnv", 12_000),
    "Chomp-v1": ("chomp:ChompEnvV1", 12_000),
    "ChompTurns-v1": ("chomp:ChompTurnsEnv", 4000),
}
_MASKS = WrapperSpec("WithActionMasks", "gridcade.envs.base:WithActionMasks", {})

for _name, (_class, _steps) in _ENVIRONMENTS.items():
    gymnasium.register(
        f"gridcade/{_name}",
        f"gridcade.envs.{_class}",
        max_episode_steps=_steps,
        additional_wrappers=(_MASKS,),
    )

# Gymnasium calls any earlier version out of date. Ours stay, and must run under `-W error` too.
warnings.filterwarnings("ignore", r".*gridcade/\w+-v0 is out of date", DeprecationWarning)


def make_encoder(env_id: str, **options: Any) -> Encoder:
    """The encoder of the environment that `gymnasium.make` gives for the same arguments."""
    encoder: Encoder = gymnasium.make(env_id, **options).get_wrapper_attr("encoder")
    return encoder
