"""Proof that a creation can be won: a game that won it, which any device can play again."""

from dataclasses import dataclass
from typing import Self

from gridcade.core.bots import decide
from gridcade.core.errors import GridcadeError
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions
from gridcade.core.recording import Recording
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games import load_kit
from gridcade.games.replaying import following, from_text, to_text

#: How often our own bot tries a creation that came with no proof, or with one that fails.
BOT_TRIES = 5


@dataclass(frozen=True)
class Proof:
    """A win on `seed`: by a bot, whose name is enough to replay it, or in the maker's moves."""

    seed: int
    bot: str = ""
    #: The maker's recording, as `to_text` gives it.
    moves: str = ""

    @classmethod
    def by_maker(cls, recording: Recording) -> Self:
        return cls(recording.seed, moves=to_text(recording))

    def recording(self) -> Recording:
        return from_text(self.moves)


def bot_game(game_id: str, options: GameOptions, seed: int, bot_name: str) -> Work[AnyGame]:
    """The game that this bot plays on this seed, the same as in `gridcade simulate`."""
    kit = load_kit(game_id)
    game, bot = kit.game_type(options, seed), kit.make_bot(Rng.for_purpose("bot", seed), bot_name)
    while not game.is_over and game.time_ms < kit.simulation_cap_ms:
        yield
        choice = yield from decide(bot, game.observe())
        if (action := game.idle_action if choice is None else choice) is not None:
            yield from game.prepare(action)
            game.apply(action)
        yield from game.let_pass(game.bot_move_ms)
    return game


def holds(game_id: str, options: GameOptions, proof: Proof) -> Work[bool]:
    """Whether the proof's game, played on these very options, is won without a booster."""
    try:
        if proof.bot in load_kit(game_id).bots:
            return (yield from bot_game(game_id, options, proof.seed, proof.bot)).won
        if proof.moves:
            game = yield from _maker_game(game_id, options, proof.recording())
            return game.won and not game.is_assisted
    except GridcadeError:
        pass
    return False


def find_proof(game_id: str, options: GameOptions, claim: Proof | None) -> Work[Proof | None]:
    """`claim` if it holds, or else a win by our strongest bot, if it can find one."""
    kit = load_kit(game_id)
    bot = kit.strongest_bot or next(iter(kit.bots))
    for proof in filter(None, (claim, *(Proof(seed, bot) for seed in range(BOT_TRIES)))):
        if (yield from holds(game_id, options, proof)):
            return proof
    return None


def _maker_game(game_id: str, options: GameOptions, recording: Recording) -> Work[AnyGame]:
    """Only the seed and the moves are taken: a recording's own board may be an easier one."""
    game = load_kit(game_id).game_type(options, recording.seed)
    yield from following(game, recording)
    return game
