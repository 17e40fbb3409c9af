"""How good a position is, for the searches that have to stop short of the end."""

from gridcade.games.chomp import TurnState


def evaluate(state: TurnState) -> float:
    """The score, and a little more for being near a dot, so that there is always a way to go."""
    return state.score if state.is_over else state.score + 5 / (1 + steps_to_a_dot(state))


def steps_to_a_dot(state: TurnState) -> int:
    steps, queue = {state.player: 0}, [state.player]
    for tile in queue:
        if tile in state.dots:
            return steps[tile]
        for onto in state.exits(tile).values():
            if onto not in steps:
                steps[onto] = steps[tile] + 1
                queue.append(onto)
    return len(steps)
