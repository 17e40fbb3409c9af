"""What a route is about to deal, so that a level that has to be made holds up no frame."""

from gridcade.app import routes
from gridcade.app.choices import Choices, game_from_flags
from gridcade.core.work import MeasuredWork
from gridcade.player.daily import daily_game
from gridcade.player.player import Player
from gridcade.player.round import Round
from gridcade.ui.context import Ui


def preparation(
    route: routes.IntoRound | routes.Demo, left: Round | None, player: Player, ui: Ui
) -> MeasuredWork[None]:
    """Nearly always there is nothing to do. A saved round or a replay holds its own level."""
    match route:
        case routes.Play(game_id) if not player.to_continue(game_id):
            options = Choices(game_id, player, ui).suggest()
        case routes.NewRound(game_id, chosen):
            options = chosen or Choices(game_id, player, ui).suggest()
        case routes.Daily(game_id):
            options = daily_game(game_id, player.clock.today()).options
        case routes.PlayFlags(game_id, flags):
            suggested = Choices(game_id, player, ui).for_bare_flags(flags)
            options = suggested or game_from_flags(game_id, flags).options
        case routes.PlayGame(game) | routes.Demo(game):
            game_id, options = game.id, game.options
        case routes.Restart(options) if left:
            game_id = left.game.id
        case _:
            return
    yield from player.prepare(game_id, options)
