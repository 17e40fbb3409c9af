"""The editor's rows for a level's limit, goals, stars and rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from gridcade.games.match3 import Aim, Colour, Goal
from gridcade.games.match3.draft import LevelDraft
from gridcade.games.match3.goals import GOAL_NAMES
from gridcade.games.match3.grid import Gravity
from gridcade.games.match3.grid_text import MAX_FUSE_MOVES
from gridcade.games.match3.level_file import (
    MAX_COUNT,
    MAX_MOVES,
    MAX_SCORE,
    MAX_SECONDS,
    MIN_SECONDS,
)
from gridcade.games.match3.pieces import MAX_KINDS, MIN_KINDS
from gridcade.scenes.match3 import art
from gridcade.scenes.match3.info import GRAVITY_NAMES
from gridcade.scenes.workshop import Details
from gridcade.ui.controls import Control
from gridcade.ui.geometry import Rect
from gridcade.ui.theme import FINE, RADIUS, SMALL, TIGHT, TOUCH_TARGET, mix
from gridcade.ui.translation import _, say
from gridcade.ui.widgets import hotspot, segments

Form = Details[LevelDraft]

#: By key.
GOALS = {
    goal.key: goal
    for goal in (
        *(Goal(aim, 0) for aim in Aim if aim is not Aim.COLLECT),
        *(Goal(Aim.COLLECT, 0, colour) for colour in Colour),
    )
}

_FIRST_COUNTS = {Aim.SCORE: 5000, Aim.COLLECT: 30, Aim.LINES: 3, Aim.BOMBS: 2}
_FIRST_STARS = (10_000, 20_000)
_FIRST_MOVES, _FIRST_SECONDS = 20, 60
_SCORE_STEP = 500
_FIELD_WIDTH = 190
_GROUND = "#14163a"


def draw(form: Form, draft: LevelDraft) -> None:
    _draw_limit(form, draft)
    form.layout.heading(_("Goals"))
    _draw_goal_tiles(form, draft)
    for key, count in draft.goals:
        _draw_goal(form, draft, GOALS[key], count)
    _draw_stars(form, draft)
    form.layout.heading(_("Grid"))
    _draw_rules(form, draft)


def _draw_limit(form: Form, draft: LevelDraft) -> None:
    def choose(unit: str) -> None:
        if (is_timed := unit == "seconds") != draft.is_timed:
            _set(form, is_timed=is_timed, limit=_FIRST_SECONDS if is_timed else _FIRST_MOVES)

    units = {"moves": _("Moves"), "seconds": _("Seconds")}
    unit = "seconds" if draft.is_timed else "moves"
    segments(form.layout.ui, "unit", form.layout.row(gap=SMALL), list(units.items()), unit, choose)
    allowed = range(MIN_SECONDS, MAX_SECONDS + 1, 5) if draft.is_timed else range(1, MAX_MOVES + 1)
    form.number("limit", _("Limit"), draft.limit, allowed, lambda d, n: replace(d, limit=n))


def _draw_goal_tiles(form: Form, draft: LevelDraft) -> None:
    layout, ui, chosen = form.layout, form.layout.ui, dict(draft.goals)
    across, goals = max(1, int(layout.free.width // TOUCH_TARGET)), list(GOALS.values())
    for first in range(0, len(goals), across):
        places = layout.row(TOUCH_TARGET, 0).columns(across)
        for goal, place in zip(goals[first:], places, strict=False):
            is_on, toggle = goal.key in chosen, form.changing(partial(_toggled, goal))
            lit = hotspot(ui, Control(f"goal.{goal.key}", place, say(GOAL_NAMES[goal.key]), toggle))
            ground = mix(_GROUND, ui.accent, 0.3 if is_on else round(0.14 * lit, 2))
            ui.canvas.box(place.inset(2), ground, RADIUS - 3)
            ui.canvas.picture(art.goal_picture(goal), place.centered(30), 1 if is_on else 0.6)
            if is_on:
                ui.canvas.box(place.inset(2), ui.accent, RADIUS - 3, stroke=2.5)
    layout.row(SMALL, 0)


def _toggled(goal: Goal, draft: LevelDraft) -> LevelDraft:
    if goal.key in dict(draft.goals):
        return draft.without_goal(goal.key)
    drawn = draft.drawn_for(goal.key)
    if goal.colour is not None:
        draft = replace(draft, kinds=max(draft.kinds, goal.colour + 1))
    return draft.with_goal(goal.key, _FIRST_COUNTS.get(goal.aim, 1) if drawn is None else drawn)


def _draw_goal(form: Form, draft: LevelDraft, goal: Goal, count: int | None) -> None:
    ui, name, drawn = form.layout.ui, say(GOAL_NAMES[goal.key]), draft.drawn_for(goal.key)
    place, rest = form.layout.row(gap=SMALL).cut_right(_FIELD_WIDTH, TIGHT)
    spot, words = rest.cut_left(30, TIGHT)
    ui.canvas.picture(art.goal_picture(goal), spot.centered(30))
    if goal.aim is Aim.SPREADER or drawn == 0:
        wide = Rect(words.x, words.y, place.right - words.x, words.height)
        ui.text(
            _("All of it") if drawn else _("Paint some on the board."), wide, color=ui.theme.muted
        )
        return
    if count is None:
        ui.text(_("All"), words, FINE, ui.theme.muted)
    allowed = range(1, (drawn or MAX_COUNT) + 1)
    if goal.aim is Aim.SCORE:
        allowed = range(1, MAX_SCORE + 1, _SCORE_STEP)
    value = count or drawn or 0
    form.number(
        f"count.{goal.key}", name, value, allowed, lambda d, n: d.with_goal(goal.key, n), place
    )


def _draw_stars(form: Form, draft: LevelDraft) -> None:
    def switch(is_on: bool) -> None:
        _set(form, stars=_FIRST_STARS if is_on else ())

    form.layout.switch("stars", _("More stars for a high score"), bool(draft.stars), switch)
    for index, (score, label) in enumerate(
        zip(draft.stars, (_("2 stars"), _("3 stars")), strict=False)
    ):
        edit = partial(_with_star, index)
        form.number(f"star.{index}", label, score, range(2, MAX_SCORE + 1, _SCORE_STEP), edit)


def _with_star(index: int, draft: LevelDraft, score: int) -> LevelDraft:
    return draft.with_star(index, score)


def _draw_rules(form: Form, draft: LevelDraft) -> None:
    layout = form.layout
    kinds = [(count, str(count)) for count in range(MIN_KINDS, MAX_KINDS + 1)]
    layout.choice("kinds", _("Kinds of piece"), kinds, draft.kinds, lambda n: _set(form, kinds=n))
    ways = [(way, say(GRAVITY_NAMES[way])) for way in Gravity]
    layout.choice(
        "gravity", _("Pieces fall"), ways, draft.gravity, lambda way: _set(form, gravity=way)
    )
    if draft.board.fuses:
        allowed = range(1, MAX_FUSE_MOVES + 1)
        form.number("fuse", _("Fuse"), draft.fuse, allowed, lambda d, n: replace(d, fuse=n))
    layout.switch("hard", _("Label it as hard"), draft.is_hard, lambda on: _set(form, is_hard=on))


def _set(form: Form, **settings: Any) -> None:
    form.changing(partial(replace, **settings))()
