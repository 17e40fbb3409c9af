"""Expectimax: weigh each move of a ghost by its chance.

gridcade compare chomp --mode turns --games 20 \
    --bot examples/turns/expectimax.py --bot examples/turns/alphabeta.py
"""

from _evaluation import evaluate

from gridcade.games.chomp import Direction, TurnState

ROUNDS = 3
GHOSTS = "random"


def value(state: TurnState, agent: int, rounds: int) -> float:
    """What the player can expect on average, with `agent` to move."""
    if agent == state.agent_count:
        agent, rounds = 0, rounds - 1
    if state.is_over or rounds == 0:
        return evaluate(state)
    if agent == 0:
        return max(value(state.after(0, move), 1, rounds) for move in state.legal_moves(0))
    odds = state.ghost_odds(agent, GHOSTS)
    return sum(odds[move] * value(state.after(agent, move), agent + 1, rounds) for move in odds)


def play(state: TurnState) -> Direction | None:
    return max(state.legal_moves(0), key=lambda move: value(state.after(0, move), 1, ROUNDS))
