"""The map's purse, and its card, which tells of whatever was pressed last."""

from collections.abc import Callable, Mapping
from functools import partial

from gridcade.core.work import Job
from gridcade.games.match3 import BoardView
from gridcade.games.match3.level import Level
from gridcade.player.journey import Journey
from gridcade.scenes.match3.art import booster_picture, goal_picture
from gridcade.scenes.match3.boosters import WORDS
from gridcade.scenes.match3.lands.land import Land
from gridcade.scenes.match3.painter import draw_still_board
from gridcade.ui.context import Ui
from gridcade.ui.controls import Control
from gridcade.ui.drawlist import Face
from gridcade.ui.geometry import Rect
from gridcade.ui.picture import art
from gridcade.ui.text import Align
from gridcade.ui.theme import BODY, FINE, LEAD, RADIUS, SMALL, TIGHT
from gridcade.ui.translation import _, clock_text, say
from gridcade.ui.widgets import button_face

SUMMARY_HEIGHT = 50
TALL_SUMMARY_HEIGHT = 82
BOOSTER_ROW_HEIGHT = 40

_GOAL_SIZE = 32
_TOKEN_SIZE = 24


def draw_purse(ui: Ui, rect: Rect, journey: Journey, on_press: Callable[[], None]) -> None:
    counts = {art("star"): journey.progress.stars.total()}
    counts |= {booster_picture(kind): journey.stock(kind) for kind in WORDS}
    face = button_face(ui, Control("purse", rect, _("Boosters"), on_press))[0].inset(SMALL, 0)
    # Each takes a share of the width that goes by the length of its count.
    shares = [2 + len(str(count)) for count in counts.values()]
    unit = face.width / sum(shares)
    for (token, count), share in zip(counts.items(), shares, strict=True):
        place, face = face.cut_left(share * unit)
        spot, words = place.cut_left(min(_TOKEN_SIZE, 1.8 * unit), 2)
        ui.canvas.picture(token, spot.centered(spot.width))
        ui.heading(str(count), words, BODY)


def draw_summary(
    ui: Ui, rect: Rect, title: str, level: Level | None, making: Job[None] | None
) -> None:
    """A level's name, limit and goals. An endless one has none until it has been made."""
    goals = level.goals if level else ()
    widths = (ui.text_width(f"{goal.needed:,}", FINE, Face.DISPLAY) for goal in goals)
    width = max(_GOAL_SIZE, *widths, 0) + TIGHT
    if rect.height < TALL_SUMMARY_HEIGHT - 1:
        places, words = rect.cut_right(len(goals) * width, SMALL)
        name, limit = words.cut_top(27)
    else:
        name, rest = rect.cut_top(28, TIGHT)
        places, limit = rest.cut_right(len(goals) * width, SMALL)
    ui.heading(title, name, LEAD + 1)
    if level is None:
        share = f"{making.share_done:.0%}" if making else ""
        allowance = _("Making it: {share}", share=share) if making else _("Made when you get there")
    elif level.seconds is None:
        allowance = _("{count} moves", count=level.moves)
    else:
        allowance = _("{time} on the clock", time=clock_text(level.seconds * 1000))
    ui.text(allowance, limit, FINE + 2, ui.theme.muted)
    for goal, place in zip(goals, places.columns(len(goals)), strict=True):
        frame, count = place.cut_top(_GOAL_SIZE)
        ui.canvas.picture(goal_picture(goal), frame.centered(_GOAL_SIZE))
        ui.heading(f"{goal.needed:,}", count, FINE, align=Align.CENTER)


def draw_preview(ui: Ui, rect: Rect, number: int, board: BoardView | None, land: Land) -> None:
    ui.canvas.box(rect, ui.theme.well, RADIUS)
    if board:
        paint = partial(draw_still_board, ui, board, rect.inset(SMALL), land.frame)
        ui.canvas.layer("preview", rect, number, paint)


def draw_boosters(ui: Ui, rect: Rect, counts: Mapping[str, int]) -> None:
    for (kind, count), row in zip(counts.items(), rect.rows(len(counts)), strict=True):
        spot, words = row.cut_left(min(36, row.height), SMALL)
        ui.canvas.picture(booster_picture(kind), spot.centered(spot.width - 2))
        if row.height >= BOOSTER_ROW_HEIGHT - 1:
            words, use = words.cut_top(20)
            ui.paragraph(say(WORDS[kind].use), use, FINE - 1, ui.theme.muted)
        ui.heading(f"{say(WORDS[kind].name)} ×{count}", words, BODY - 1)
