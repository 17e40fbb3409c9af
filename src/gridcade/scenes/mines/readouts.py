"""The words and figures around the board, and on the result card."""

from gridcade.games.mines import Mines
from gridcade.games.mines.observation import count_open
from gridcade.scenes.hud import ResultCard, Stat
from gridcade.ui.translation import _, clock_text, seconds_text

_NO_FIGURE = "-"


def stats(game: Mines) -> list[Stat]:
    time_ms = game.play_time_ms
    return [
        Stat(_("Mines left"), str(game.mines_left), is_urgent=game.mines_left < 0),
        Stat(_("Time"), f"{time_ms / 1000:.3f}" if game.is_over else clock_text(time_ms)),
        Stat(_("Swept"), swept_text(game), progress=swept_share(game)),
    ]


def result_card(game: Mines) -> ResultCard:
    """A win is measured by its time, and anything else by how far it got."""
    metrics = game.metrics
    time = (_("Time"), seconds_text(metrics.time_ms))
    figures = (
        (_("3BV"), str(metrics.bbbv) if game.won else f"{metrics.solved_bbbv}/{metrics.bbbv}"),
        (_("3BV/s"), _rate_text(metrics.bbbv_per_s)),
        (_("IOE"), _rate_text(metrics.ioe)),
        (_("ZiNi"), str(game.board.zini) if game.board else _NO_FIGURE),
        (_("Clicks, no flags") if game.is_no_flag else _("Clicks"), str(metrics.clicks.total)),
        (_("Left + right + chord"), "{}+{}+{}".format(*metrics.clicks)),
    )
    if game.won:
        return ResultCard(_title(game), time, figures)
    return ResultCard(_title(game), (_("Swept"), swept_text(game)), (time, *figures))


def counters(game: Mines) -> list[tuple[str, str]]:
    """The estimate is the time that the whole board would take at the speed so far."""
    metrics = game.metrics
    speed = metrics.bbbv_per_s
    return [
        (_("3BV"), f"{metrics.solved_bbbv}/{metrics.bbbv}"),
        (_("3BV/s"), _rate_text(speed)),
        (_("IOE"), _rate_text(metrics.ioe)),
        (_("Clicks"), str(metrics.clicks.total)),
        (_("Est. time"), f"{metrics.bbbv / speed:.1f}" if speed else _NO_FIGURE),
    ]


def summary(game: Mines) -> str:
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


def swept_share(game: Mines) -> float:
    """How many of the safe cells are open, from 0 to 1."""
    return count_open(game.tiles) / (game.grid.area - game.mine_count)


def swept_text(game: Mines) -> str:
    """Rounded down, so that 100% means a win."""
    return f"{100 * count_open(game.tiles) // (game.grid.area - game.mine_count)}%"
