"""Gymnasium environments. Importing this registers them; it needs the extra `gym`.

Keyword arguments of `gymnasium.make` are the options of `gridcade play`, and a seed gives the same
game as its `--seed`. docs/bots.md describes the observations and actions.
"""

from importlib.util import find_spec

if find_spec("gymnasium") is None:
    raise ModuleNotFoundError(
        "gridcade.envs needs Gymnasium: install Gridcade with the extra `gym`.", name="gymnasium"
    )

from gymnasium import register

register("gridcade/Match3-v0", "gridcade.envs.match3:Match3Env", max_episode_steps=500)
register("gridcade/Mines-v0", "gridcade.envs.mines:MinesEnv", max_episode_steps=2048)
register("gridcade/Chomp-v0", "gridcade.envs.chomp:ChompEnv", max_episode_steps=12_000)

__all__: list[str] = []
