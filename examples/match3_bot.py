"""A Match-3 bot that takes whichever swap scores most at once.

gridcade simulate match3 --level 4 --bot examples/match3_bot.py:play
"""

from gridcade.games.match3 import Observation, Swap


def play(observation: Observation) -> Swap | None:
    def points(swap: Swap) -> int:
        return observation.preview(swap).points

    # None waits: against the clock there may be no legal swap while pieces fall.
    return max(observation.legal_actions, key=points, default=None)
