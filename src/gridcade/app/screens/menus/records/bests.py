"""A game's table of bests: a column for each measure, and a row for each style of play."""

from collections.abc import Callable, Container
from functools import partial

from gridcade.player.standings import Ranking, Standing
from gridcade.ui.controls import Control
from gridcade.ui.form import FormLayout
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, GAP, RADIUS, SMALL, TIGHT, TOUCH_TARGET
from gridcade.ui.translation import say
from gridcade.ui.widgets import hotspot


def draw_bests(
    form: FormLayout,
    ranking: Ranking,
    standing: Standing,
    replay_ids: Container[str],
    watch: Callable[[str], None],
) -> None:
    """Each best opens its replay."""
    ui, count = form.ui, 1 + len(ranking.measures)
    for measure, place in zip(
        ranking.measures, form.row(20, TIGHT).columns(count, TIGHT)[1:], strict=True
    ):
        ui.text(say(measure.name), place, FINE, ui.theme.muted, Align.CENTER)
    for style, name in ranking.styles.items():
        label, *cells = form.row(TOUCH_TARGET, TIGHT).columns(count, TIGHT)
        ui.text(say(name), label.inset(TIGHT, 0), BODY - 1)
        for measure, cell in zip(ranking.measures, cells, strict=True):
            best = standing.more_bests.get(f"{style} {measure.key}")
            text = measure.text(best.mark) if best else "–"
            if best and best.result_id in replay_ids:
                control = Control(
                    f"best.{style}.{measure.key}", cell, text, partial(watch, best.result_id)
                )
                ui.canvas.box(cell, ui.theme.raised, RADIUS, 0.6 + 0.4 * hotspot(ui, control))
            else:
                ui.canvas.box(cell, ui.theme.well, RADIUS, 0.7)
            ui.heading(text, cell.inset(SMALL / 2, 0), BODY, align=Align.CENTER)
    form.row(0, GAP - TIGHT)
