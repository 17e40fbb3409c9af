"""A short game for each kind of fault that the judge finds."""

from functools import cache

from gridcade.core.review import Reviewer
from gridcade.core.work import finish
from gridcade.games.chomp import (
    Chomp,
    Direction,
    Steer,
)
from gridcade.games.chomp.kit import KIT
from tests.games.chomp.helpers import game_in

FORK = """
###########
#1      P.#
##### #####
##### #####
#.   .   .#
# ####### #
#         #
###########
"""
PREY = """
###################
#  1     oP       #
# ##### ######### #
#                 #
####### ######### #
#.................#
###################
"""
FAR_GHOST = """
##############################
#  oP                        #
#.########################## #
#.########################## #
#...........................1#
##############################
"""
FRUIT = """
fruit: 12,3
###############
#............P#
#.#######.#####
#........     #
#.#######.#####
#.............#
###############
"""
RISK = """
#################
#    1  o   P   #
# ## ## ## #### #
#               #
# ## ## ## #### #
#..............##
#################
"""
PAST_THE_FRUIT = ((3000, "down"), (4000, "right"), (5000, "up"), (5250, "left"))


def review(recording):
    return finish(Reviewer(Chomp.at_start_of(recording), recording, KIT.judge()).run())


def scripted(game, seconds, *turns):
    """Each turn is a time in milliseconds and a direction."""
    for time_ms, way in turns:
        game.advance(time_ms - game.time_ms)
        if not game.is_over:
            game.apply(Steer(Direction[way.upper()]))
    game.advance(seconds * 1000 - game.time_ms)
    return game.record()


def game_at(recording, instant):
    game = Chomp.at_start_of(recording)
    list(game.follow(recording, instant))
    return game


@cache
def example(kind):
    """A short game with a fault of that kind, and the fault."""
    maze, seconds, turns = {
        "caught": (FORK, 4, ()),
        "gamble": (RISK, 5, ((3500, "down"), (3800, "left"))),
        "ghost-left": (PREY, 9, ((2300, "down"), (3200, "right"))),
        "pellet-wasted": (FAR_GHOST, 6, ((2200, "down"),)),
        "fruit-left": (FRUIT, 16, PAST_THE_FRUIT),
        "idle": ("#######\n#P   .#\n#######", 6, ()),
    }[kind]
    for seed in range(20):
        recording = scripted(game_in(maze, seed, level=9 if maze is RISK else 1), seconds, *turns)
        if moments := [each for each in review(recording).moments if each.kind == kind]:
            return recording, moments[0]
    raise AssertionError(kind)
