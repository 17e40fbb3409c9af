"""Which game to start: what the player chose last, what comes next, or what flags describe."""

from collections.abc import Mapping
from contextlib import suppress

from gridcade.app.last_choice import choices_key, last_mode
from gridcade.core.errors import GridcadeError
from gridcade.core.game import AnyGame
from gridcade.core.options import GameOptions, parse_int
from gridcade.games import load_kit
from gridcade.player.player import Player, new_game
from gridcade.scenes import load_presenter
from gridcade.scenes.presenter import SetupContext
from gridcade.ui.context import Ui


class Choices:
    """What the player chose last in each mode of one game."""

    def __init__(self, game_id: str, player: Player, ui: Ui) -> None:
        self.game_id = game_id
        self.context = SetupContext(
            player.records(game_id).standings().progress, ui.is_phone, player.settings
        )
        self._key = choices_key(game_id)

    def suggest(self, mode: str | None = None) -> GameOptions:
        """What Play would start, in `mode` or else in the mode that was chosen last."""
        options_type: type[GameOptions] = load_kit(self.game_id).game_type.options_type
        chosen = self.context.settings.recall(self._key)
        mode = mode or last_mode(chosen, options_type.MODES)
        last = None
        if isinstance(chosen.get(mode), dict):
            with suppress(GridcadeError):
                last = options_type.from_data(chosen[mode])
        suggested = load_presenter(self.game_id).suggest(mode, last, self.context)
        return suggested or options_type(mode=mode)

    def for_bare_flags(self, flags: Mapping[str, str]) -> GameOptions | None:
        """With no more than a mode, Play's choice applies, though only flags say who plays."""
        if flags.keys() - {"mode"}:
            return None
        return self.suggest(game_from_flags(self.game_id, flags).options.mode).with_usual_players()

    def remember(self, options: GameOptions) -> None:
        settings = self.context.settings
        others = {
            mode: data for mode, data in settings.recall(self._key).items() if mode != options.mode
        }
        settings.remember(self._key, others | {options.mode: options.to_data()})


def game_from_flags(game_id: str, flags: Mapping[str, str]) -> AnyGame:
    rest = dict(flags)
    seed = parse_int("seed", rest.pop("seed")) if "seed" in rest else None
    return new_game(game_id, load_kit(game_id).game_type.options_type.from_flags(rest), seed)
