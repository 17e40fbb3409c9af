"""A Chomp bot: walk to the nearest food by a way that keeps clear of the ghosts.

gridcade simulate chomp --bot examples/chomp_bot.py:play
"""

from gridcade.games.chomp import Observation, Steer


def play(observation: Observation) -> Steer | None:
    ghosts = [ghost.tile for ghost in observation.ghosts if ghost.is_dangerous]
    seen = {*ghosts, *(tile for ghost in ghosts for tile in observation.exits(ghost).values())}
    queue = list(observation.exits(observation.player.tile).items())
    for first_step, tile in queue:
        if tile not in seen:
            if tile in observation.dots or tile in observation.pellets:
                return Steer(first_step)
            seen.add(tile)
            queue += [(first_step, further) for further in observation.exits(tile).values()]
    return None
