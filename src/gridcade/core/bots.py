"""What a bot is: a function from what a player sees to an action."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from gridcade.core.errors import BotError, IllegalActionError
from gridcade.core.game import AnyGame
from gridcade.core.rng import Rng
from gridcade.core.work import Work, finish

ActionT = TypeVar("ActionT")
ObservationT = TypeVar("ObservationT")

#: Returns an action, or None to wait. A bot that thinks long returns `Work` that ends in one.
Bot = Callable[[ObservationT], ActionT | Work[ActionT | None] | None]
AnyBot = Bot[Any, Any]


def random_bot(rng: Rng) -> AnyBot:
    """Serves any game whose observation has `legal_actions`."""
    return lambda seen: rng.choice(seen.legal_actions) if seen.legal_actions else None


def decide(bot: Bot[ObservationT, ActionT], observation: ObservationT) -> Work[ActionT | None]:
    """The bot's choice as `Work`, whichever way the bot gives it."""
    choice = bot(observation)
    if isinstance(choice, Generator):
        return (yield from choice)
    return choice


def illegal_choice(seed: int, error: IllegalActionError) -> BotError:
    return BotError(
        "The bot chose an illegal action on seed {seed}: {why}", seed=seed, why=error.phrase
    )


def take_turn(game: AnyGame, bot: AnyBot) -> list[Any]:
    """Let the bot decide once, then let its move's time pass. Returns the events."""
    choice = finish(decide(bot, game.observe()))
    action = game.idle_action if choice is None else choice
    try:
        events = [] if action is None else game.apply(action)
    except IllegalActionError as error:
        raise illegal_choice(game.seed, error) from error
    return events + game.advance(game.bot_move_ms)
