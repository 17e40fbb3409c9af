"""Every way into a round: from a route to the round that the player's records make of it."""

from functools import partial

from gridcade.app import routes
from gridcade.app.choices import Choices, game_from_flags
from gridcade.app.notices import Notices
from gridcade.core.options import GameOptions
from gridcade.core.work import MeasuredWork
from gridcade.player.daily import daily_game
from gridcade.player.player import Player, new_game
from gridcade.player.round import Round
from gridcade.ui.context import Ui
from gridcade.ui.translation import _


class Launcher:
    def __init__(self, player: Player, ui: Ui, left: Round | None) -> None:
        """`left` is the round that the player is leaving, if they are in one."""
        self._player, self._ui, self._left = player, ui, left

    def prepare(self, route: routes.IntoRound | routes.Demo) -> MeasuredWork[None]:
        """Make the level that the route will deal, if it has to be made, in slices."""
        player = self._player
        match route:
            case routes.Play(game_id) if not player.to_continue(game_id):
                options = self._choices(game_id).suggest()
            case routes.NewRound(game_id, chosen):
                options = chosen or self._choices(game_id).suggest()
            case routes.Daily(game_id):
                options = daily_game(game_id, player.clock.today()).options
            case routes.PlayFlags(game_id, flags):
                suggested = self._choices(game_id).for_bare_flags(flags)
                options = suggested or game_from_flags(game_id, flags).options
            case routes.PlayGame(game) | routes.Demo(game):
                game_id, options = game.id, game.options
            case routes.Restart(options) if self._left:
                game_id = self._left.game.id
            case _:  # A saved round, a creation or a recording holds its own level.
                return
        yield from player.prepare(game_id, options)

    def open(self, route: routes.IntoRound) -> Round | None:
        """None if the route names a round that is no longer there."""
        player = self._player
        match route:
            case routes.Play(game_id):
                return self._continue(game_id) or self._deal(game_id, None, is_remembered=True)
            case routes.NewRound(game_id, options, is_remembered):
                return self._deal(game_id, options, is_remembered=is_remembered)
            case routes.Continue(game_id, round_id):
                return self._continue(game_id, round_id)
            case routes.Daily(game_id):
                return player.deal_daily(game_id)
            case routes.PlayFlags(game_id, flags):
                if suggested := self._choices(game_id).for_bare_flags(flags):
                    return self._deal(game_id, suggested)
                return player.deal(game_from_flags(game_id, flags), is_linked=True)
            case routes.PlayGame(game):
                return player.deal(game, is_linked=True)
            case routes.PlayCreation(creation_id):
                return player.play_creation(player.shelf.require(creation_id))
            case routes.PlayChallenge(challenge):
                return player.take_on(challenge)
            case routes.TakeOver(game, result):
                return player.take_over(game, result)
            case routes.Restart(options):
                return player.restart(self._left, options) if self._left else None

    def may_bring_newcomer(self, route: routes.IntoRound, entered: Round) -> bool:
        """A menu may, and what a friend has sent. Flags, board codes and files go straight in."""
        if isinstance(route, routes.PlayCreation):
            return route.is_from_link
        if isinstance(route, routes.PlayChallenge | routes.PlayGame):
            return bool(entered.challenge or entered.daily)
        return self._left is None and isinstance(
            route, routes.Play | routes.NewRound | routes.Daily
        )

    def tell_what_began(self, entered: Round, notices: Notices, go: routes.Go) -> None:
        """Offer the way back to the round that was left, or else to the one under Continue."""
        game_id = entered.game.id
        others = {saved.id for saved in self._player.saved_rounds(game_id).others(entered.id)}
        replaced = (self._left.id if self._left else None), entered.replaced_id
        round_id = next((each for each in replaced if each in others), None)
        undo = (_("Undo"), partial(go, routes.Continue(game_id, round_id))) if round_id else None
        if entered.daily and entered.is_practice:
            notices.add_fleeting(
                _("Only the day's first attempt is scored. This one is practice."), undo
            )
        elif undo:
            notices.add_fleeting(_("Your unfinished game is put aside."), undo)

    def _choices(self, game_id: str) -> Choices:
        return Choices(game_id, self._player, self._ui)

    def _continue(self, game_id: str, round_id: str | None = None) -> Round | None:
        player = self._player
        saved = (
            player.saved_rounds(game_id).find(round_id) if round_id else player.to_continue(game_id)
        )
        return player.resume(saved) if saved else None

    def _deal(
        self, game_id: str, options: GameOptions | None, *, is_remembered: bool = False
    ) -> Round:
        choices = self._choices(game_id)
        game = new_game(game_id, options or choices.suggest())
        if is_remembered:
            choices.remember(game.options)
        return self._player.deal(game)
