"""The figures of a finished game."""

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
    return Verdict(_title(game), (_("Time"), seconds_text(metrics.time_ms)), figures)


def summary_of(game: Mines) -> str:
    """The same figures in brief, for a replay and for when the card is closed."""
    metrics = game.metrics
    return _(
        "3BV {bbbv}, 3BV/s {speed}\nIOE {ioe}, clicks {clicks}",
        bbbv=metrics.bbbv,
        speed=_rate_text(metrics.bbbv_per_s),
        ioe=_rate_text(metrics.ioe),
        clicks=metrics.clicks.total,
    )


def _title(game: Mines) -> str:
    if game.won:
        return _("Field cleared!")
    return _("Boom!") if game.before_loss else _("Game over")


def _rate_text(rate: float | None) -> str:
    return _NO_FIGURE if rate is None else f"{rate:.2f}"
