"""The figures on the result card."""

from gridcade.games.mines import Mines
from gridcade.scenes.hud import Verdict
from gridcade.ui.translation import _, seconds_text

_NO_FIGURE = "-"


def verdict_of(game: Mines) -> Verdict:
    metrics = game.metrics
    bbbv = str(metrics.bbbv) if game.won else f"{metrics.solved_bbbv}/{metrics.bbbv}"
    figures = (
        (_("3BV"), bbbv),
        (_("3BV/s"), _rate_text(metrics.bbbv_per_s)),
        (_("IOE"), _rate_text(metrics.ioe)),
        (_("Clicks"), str(metrics.clicks.total)),
        (_("Left + right + chord"), "{}+{}+{}".format(*metrics.clicks)),
    )
    title = _("Field cleared!") if game.won else _("Boom!") if game.before_loss else _("Game over")
    return Verdict(title, (_("Time"), seconds_text(metrics.time_ms)), figures)


def _rate_text(rate: float | None) -> str:
    return _NO_FIGURE if rate is None else f"{rate:.2f}"
