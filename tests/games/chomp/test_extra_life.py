import pytest

from gridcade.games.chomp import DotEaten, ExtraLife
from tests.games.chomp.helpers import game_in, of_kind, tick


@pytest.mark.parametrize(("score", "earned_at"), [(9980, 10_000), (9989, 10_009), (9999, 10_009)])
def test_the_extra_life_comes_once_with_the_dot_that_reaches_10_000(score, earned_at):
    game, scores = game_in("#......P#"), []
    game.score = score
    while len(game.dots) > 1:
        scores += [game.score for _ in of_kind(tick(game), ExtraLife)]
    assert (scores, game.lives) == ([earned_at], 4)


def test_classic_has_none():
    game = game_in("#.P#", mode="classic")
    game.score = 9999
    events = game.advance(3000)
    assert (len(of_kind(events, DotEaten)), of_kind(events, ExtraLife), game.lives) == (1, [], 3)
