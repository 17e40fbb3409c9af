"""A Duel on the screen: who steers what, the change of sides, and who has won."""

import math
from collections.abc import Sequence

from gridcade.games.chomp import Bounty, Duel, Event, Phase, TurnEnded, TurnStarted
from gridcade.scenes.chomp import art, banners, readouts, sounds
from gridcade.scenes.chomp.banners import Banner
from gridcade.scenes.chomp.join import Role, seat_name
from gridcade.scenes.chomp.maze_view import Placement
from gridcade.scenes.chomp.scene import ChompScene
from gridcade.scenes.chomp.seats import SEATS
from gridcade.scenes.hud import ResultCard, Stat, Token, Tool
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.motion import clamp, ease_in_out, lerp
from gridcade.ui.picture import Picture, icon
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, CARD_RADIUS, DARK, FINE, GOLD, HEADING, RADIUS, SMALL, TIGHT
from gridcade.ui.translation import _

_HALO_TILES = 2.9
_CHANGE_SIZE = (288, 190)
# Shares of the pause between the turns: the card comes, and then the two figures cross over.
_CARD_START, _CROSSING_START, _CROSSING_END = 0.1, 0.35, 0.6


class DuelScene(ChompScene[Duel]):
    def show(self, events: Sequence[Event]) -> None:
        super().show(events)
        for event in events:
            if isinstance(event, Bounty | TurnEnded) and event.points:
                color = art.SEAT_COLORS[event.seat]
                self._effects.float_text(f"+{event.points:,}", event.tile, color)
            elif isinstance(event, TurnStarted):
                self.context.sound(sounds.READY)
                self.coach.forget()
                self._gestures.restate_keys()

    def reset(self) -> None:
        super().reset()
        self._last_phase = self.game.phase

    def update(self, elapsed_ms: int) -> None:
        super().update(elapsed_ms)
        before, self._last_phase = self._last_phase, self.game.phase
        if self._is_changing_sides and before is not Phase.TURN_OVER:
            self.context.sound(sounds.CHANGE_SIDES)

    @property
    def _is_changing_sides(self) -> bool:
        return self.game.phase is Phase.TURN_OVER and not self.game.is_decided

    @property
    def _seconds_left(self) -> int:
        return math.ceil(self.game.time_left_ms / 1000)

    # The seats

    def _name(self, seat: int) -> str:
        return _("Bot") if seat in self.game.bot_seats else seat_name(seat)

    @property
    def _ghost(self) -> Picture:
        return art.ghost_portrait(self.game.steered_ghost.personality)

    def _roles(self) -> Sequence[Role]:
        eating = self.game.eating_seat
        return [
            Role(art.portrait(seat) if seat == eating else self._ghost, _role_text(seat == eating))
            for seat in SEATS
        ]

    # The board

    def _draw_on_floor(self, ui: Ui, placement: Placement) -> None:
        """A halo in its player's colour marks the steered ghost, even when all four are blue."""
        game = self.game
        if game.phase in (Phase.READY, Phase.PLAY, Phase.GHOST_EATEN) and not game.is_over:
            place = game.steered_ghost.position_at(game.tick_progress)
            halo = art.glow(art.SEAT_COLORS[game.ghost_seat])
            ui.canvas.picture(halo, placement.square(*place, _HALO_TILES))

    def _draw_banner(self, ui: Ui, placement: Placement) -> None:
        game = self.game
        if self._is_changing_sides and not self._is_paused:
            with ui.canvas.faded((game.phase_progress - _CARD_START) * 12):
                banners.dim(ui, placement, game, 0.7)
                self._draw_change_of_sides(ui, placement.rect.centered(*_CHANGE_SIZE))
        else:
            super()._draw_banner(ui, placement)

    def _draw_change_of_sides(self, ui: Ui, card: Rect) -> None:
        """The ghost passes from one player to the other."""
        game, canvas = self.game, ui.canvas
        canvas.box(card, DARK.well, CARD_RADIUS)
        canvas.box(card, art.PLAYER_COLOR, CARD_RADIUS, stroke=2)
        title, rest = card.inset(SMALL).cut_top(44)
        ui.heading(_("Change sides!"), title, HEADING, art.PLAYER_COLOR, Align.CENTER)
        figures, words = rest.cut_top(72, TIGHT)
        span = _CROSSING_END - _CROSSING_START
        crossed = clamp((game.phase_progress - _CROSSING_START) / span)
        crossed = 1 if ui.reduced_motion else ease_in_out(crossed)
        places, next_eater = [each.fit(1) for each in figures.columns(2)], game.ghost_seat
        for seat, column in zip(SEATS, words.columns(2), strict=True):
            eats = seat == next_eater
            canvas.picture(art.portrait(seat), places[seat], crossed if eats else 1 - crossed)
            name, role = column.cut_top(24)
            ui.heading(self._name(seat), name, BODY + 1, art.SEAT_COLORS[seat], Align.CENTER)
            with canvas.faded(crossed):
                ui.text(_role_text(eats), role.cut_top(20)[0], FINE + 1, DARK.text, Align.CENTER)
        start, end = places[next_eater], places[1 - next_eater]
        canvas.picture(self._ghost, start._replace(x=lerp(start.x, end.x, crossed)))

    def _ending(self) -> Banner:
        winner = self.game.winner
        if winner is None:
            return Banner(_("A draw"), DARK.text)
        if winner in self.game.bot_seats:
            return Banner(_("The bot wins"), DARK.bad)
        if self.game.bot_seats:
            return Banner(_("You win!"), DARK.good)
        return Banner(_("Player {number} wins!", number=winner + 1), art.SEAT_COLORS[winner])

    # Around the board

    def stats(self) -> Sequence[Stat]:
        game = self.game
        scores = [
            Stat(self._name(seat), tokens=(Token(role.picture, f"{game.scores[seat]:,}"),))
            for seat, role in zip(SEATS, self._roles(), strict=True)
        ]
        clock = readouts.clock(_("Turn {turn} of 2", turn=game.turn), self._seconds_left)
        return [*scores, clock, readouts.lives(game)]

    def _help_tools(self) -> Sequence[Tool]:
        """Between two people, help for one would be unfair to the other."""
        return () if self._join else super()._help_tools()

    def _ready_caption(self) -> str:
        game = self.game
        if not game.bot_seats or self.context.is_viewer:
            eater, ghost = self._name(game.eating_seat), self._name(game.ghost_seat)
            return _("{eater} eats. {ghost} steers the glowing ghost.", eater=eater, ghost=ghost)
        if game.eating_seat in game.bot_seats:
            return _("You steer the glowing ghost. Catch the bot!")
        return _("You eat. The bot steers the glowing ghost.")

    def result_card(self) -> ResultCard:
        game = self.game
        label = _("Score") if game.bot_seats or game.winner is None else _("Winning score")
        return ResultCard(
            self._ending().text,
            (label, f"{game.score:,}"),
            panel=self._draw_scores,
            is_victory=game.winner not in (None, *game.bot_seats),
        )

    def _draw_scores(self, ui: Ui, rect: Rect) -> None:
        game, canvas = self.game, ui.canvas
        for seat, place in zip(SEATS, rect.columns(2, SMALL), strict=True):
            canvas.box(place, ui.theme.well, RADIUS)
            if seat == game.winner:
                gold = ui.theme.legible(GOLD)
                canvas.box(place, gold, RADIUS, stroke=2)
                canvas.picture(icon("trophy", gold), Rect(place.x + SMALL, place.y + SMALL, 22, 22))
            figure, rest = place.inset(SMALL).cut_top(place.height * 0.42)
            name, score = rest.cut_top(rest.height * 0.4)
            canvas.picture(art.portrait(seat), figure.fit(1))
            ui.text(self._name(seat), name, FINE, ui.theme.muted, Align.CENTER)
            ui.heading(f"{game.scores[seat]:,}", score, HEADING - 4, align=Align.CENTER)


def _role_text(eats: bool) -> str:
    return _("Eats") if eats else _("Steers the ghost")
