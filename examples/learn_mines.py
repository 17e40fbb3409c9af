"""Learn Minesweeper on a small board with sb3-contrib's MaskablePPO. It needs the extra `learn`.

python examples/learn_mines.py
gridcade compare mines --mode classic --width 6 --height 6 --mines 4 --games 500 \
    --bot examples/learn_mines.py:Trained --bot random --bot solver
"""

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

from gridcade.envs import make_encoder
from gridcade.games.mines import Options
from gridcade.simulation import compare

ENV_ID = "gridcade/Mines-v1"
BOARD = {"mode": "classic", "width": 6, "height": 6, "mines": 4}
MODEL_FILE = "mines_policy.zip"
SEED = 1
STEPS = 120_000
CHANNELS = 32

# The network is so small that more threads would only wait for each other.
torch.set_num_threads(1)


class Neighbourhoods(BaseFeaturesExtractor):
    """Describes each cell by those around it, in the same way wherever it lies."""

    def __init__(self, space):
        planes, height, width = space.shape
        super().__init__(space, CHANNELS * height * width)
        self.layers = nn.Sequential(
            *(nn.Conv2d(planes, CHANNELS, 3, padding=1), nn.ReLU()),
            *(nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1), nn.ReLU()),
            *(nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1), nn.ReLU()),
            nn.Flatten(),
        )

    def forward(self, observations):
        return self.layers(observations)


class CellPolicy(MaskableActorCriticPolicy):
    """Rates each cell by its own description, so what is learnt in one place holds in all."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, net_arch=[], features_extractor_class=Neighbourhoods, **kwargs)
        self.action_net = nn.Sequential(
            nn.Unflatten(1, (CHANNELS, -1)), nn.Conv1d(CHANNELS, 1, 1), nn.Flatten()
        )
        self.optimizer = torch.optim.Adam(self.parameters())


class Trained:
    """The saved policy as a bot. The encoder shows it a game just as the environment did."""

    def __init__(self):
        self.model = MaskablePPO.load(MODEL_FILE)
        self.bot = make_encoder(ENV_ID, **BOARD).bot(self.choose)

    def choose(self, observation, mask):
        action, _state = self.model.predict(observation, action_masks=mask, deterministic=True)
        return action

    def __call__(self, seen):
        return self.bot(seen)


def main():
    envs = make_vec_env(lambda: gymnasium.make(ENV_ID, **BOARD), n_envs=32, seed=SEED)
    # Whether a cell is safe shows at once, so the future is discounted heavily.
    settings = {"gamma": 0.5, "learning_rate": 2e-3, "n_steps": 32, "batch_size": 256}
    model = MaskablePPO(CellPolicy, envs, n_epochs=3, seed=SEED, verbose=1, **settings)
    model.learn(STEPS, log_interval=20).save(MODEL_FILE)

    bots = {"trained": f"{__file__}:Trained", "random": "random"}
    found = compare("mines", Options(**BOARD), range(1000, 1500), bots=bots)
    for name, report in found.reports.items():
        print(f"{name} won {report.wins} of {report.games} new boards.")
    print(f"Better: {found.pairs[0].better}, with p = {found.pairs[0].p:.1g}.")


if __name__ == "__main__":
    main()
