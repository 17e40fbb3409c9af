"""Q-learning with a table, which suits only a small maze. It practises before its first move.

gridcade simulate chomp --mode turns --maze examples/turns/yard.lay --games 20 \
    --bot examples/turns/qlearning.py:play
"""

import random
from collections import defaultdict

from gridcade.games.chomp import Direction, TurnState

EPISODES = 1000
LONGEST_EPISODE = 100
LEARNING_RATE, DISCOUNT, EXPLORATION = 0.3, 0.9, 0.1

q: defaultdict[tuple, dict] = defaultdict(lambda: defaultdict(float))


def values(state: TurnState) -> dict:
    """By move. States that differ only in their score are the same to a learner."""
    return q[state.player, state.ghosts, state.dots]


def best_move(state: TurnState) -> Direction | None:
    return max(state.legal_moves(0), key=values(state).__getitem__)


def after_round(state: TurnState, move: Direction | None) -> TurnState:
    state = state.after(0, move)
    for ghost in range(1, state.agent_count):
        if not state.is_over:
            state = state.after(ghost, random.choice(state.legal_moves(ghost)))
    return state


def practise(state: TurnState) -> None:
    for _ in range(LONGEST_EPISODE):
        is_exploring = random.random() < EXPLORATION
        move = random.choice(state.legal_moves(0)) if is_exploring else best_move(state)
        following = after_round(state, move)
        future = 0 if following.is_over else values(following)[best_move(following)]
        target = following.score - state.score + DISCOUNT * future
        values(state)[move] += LEARNING_RATE * (target - values(state)[move])
        if following.is_over:
            return
        state = following


def play(state: TurnState) -> Direction | None:
    if not q:
        for _ in range(EPISODES):
            practise(state)
    return best_move(state)
