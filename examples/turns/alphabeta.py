"""Minimax with alpha-beta pruning: expect the worst of every ghost.

gridcade simulate chomp --mode turns --bot examples/turns/alphabeta.py:play
"""

from math import inf

from _evaluation import evaluate

from gridcade.games.chomp import Move, TurnState

ROUNDS = 3


def value(state: TurnState, agent: int, rounds: int, alpha: float, beta: float, seen: list):
    """What the player can be sure of, with `agent` to move. It is exact from `alpha` to `beta`."""
    if agent == state.agent_count:
        agent, rounds = 0, rounds - 1
    seen.append(state.player)
    if state.is_over or rounds == 0:
        return evaluate(state)
    for move in state.legal_moves(agent):
        found = value(state.after(agent, move), agent + 1, rounds, alpha, beta, seen)
        if agent == 0:
            alpha = max(alpha, found)
        else:
            beta = min(beta, found)
        if alpha >= beta:
            break
    return alpha if agent == 0 else beta


def play(state: TurnState) -> Move:
    best, alpha, seen = None, -inf, []
    for move in state.legal_moves(0):
        found = value(state.after(0, move), 1, ROUNDS, alpha, inf, seen)
        if found > alpha:
            best, alpha = move, found
    return Move(best, searched=seen)
