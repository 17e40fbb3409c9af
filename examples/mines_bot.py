"""A Minesweeper bot: `gridcade simulate mines --bot examples/mines_bot.py:play`."""

from gridcade.games.mines import Action, Chord, Mark, Observation, Tile


def play(observation: Observation) -> Action:
    """Use any number that settles its neighbours; with none, open the first covered cell."""
    for cell in observation.cells:
        near = observation.neighbours(cell) if observation.tile(cell).is_open else []
        covered = [other for other in near if observation.tile(other) is Tile.COVERED]
        missing = observation.tile(cell) - sum(observation.tile(n) is Tile.FLAG for n in near)
        if covered and missing == 0:
            return Chord(cell)
        if covered and missing == len(covered):
            return Mark(covered[0])
    return observation.legal_actions[0]
