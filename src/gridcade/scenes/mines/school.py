"""Minesweeper's lessons and drills on the screen."""

from collections.abc import Mapping, Sequence

from gridcade.core.phrase import Phrase
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.games.mines import Cell, Mines, Pattern
from gridcade.games.mines.grid import indices
from gridcade.games.mines.observation import OPENABLE
from gridcade.games.mines.school.drills import DRILLED, choose_pattern, deal_drill, misses
from gridcade.games.mines.school.exercise import Attempt, Exercise, view_of
from gridcade.games.mines.school.lessons import LESSONS
from gridcade.scenes.context import SceneContext
from gridcade.scenes.hud import Stat, Tool
from gridcade.scenes.mines.art import (
    DAYLIGHT,
    Marker,
    marker_picture,
    marker_shapes,
    tile_shapes,
)
from gridcade.scenes.mines.info import TAPS_FLAG
from gridcade.scenes.mines.scene import MinesScene
from gridcade.scenes.school import ExerciseScene, School, Topic
from gridcade.ui.camera import RIM
from gridcade.ui.context import Ui
from gridcade.ui.geometry import Rect
from gridcade.ui.keymap import Intent
from gridcade.ui.picture import Picture, placed
from gridcade.ui.translation import _, say

MIX = "mix"

_LESSONS = {lesson.id: lesson for lesson in LESSONS}
_PICTURE_COLUMNS, _PICTURE_ROWS = 5, 3
_VIOLET = "#9a5cf5"
_SHADE = Picture.of_shapes(
    100,
    100,
    f'<rect x="4" y="4" width="92" height="92" rx="13" fill="{_VIOLET}" fill-opacity="0.85"/>'
    '<path d="M14 44L44 14M14 76L76 14M28 86L86 28M60 86L86 60" fill="none" stroke="#ffffff" '
    'stroke-opacity="0.4" stroke-width="6" stroke-linecap="round"/>',
)
_MIX_PICTURE = Exercise.drawn("x o x o G \n . . . . o \n F . . . x", Phrase("Mixed"))


class MinesExerciseScene(MinesScene, ExerciseScene[Mines]):
    def __init__(self, context: SceneContext[Mines]) -> None:
        super().__init__(context)
        assert isinstance(context.game, Attempt)
        self._attempt, self._exercise = context.game, context.game.exercise
        self._was_asked = False
        self.camera.zoom = None

    @property
    def is_solved(self) -> bool:
        return self._attempt.is_solved

    @property
    def is_failed(self) -> bool:
        return self._attempt.is_out_of_clicks

    @property
    def is_clean(self) -> bool:
        return not (self._was_asked or self._attempt.slips)

    @property
    def _shows_answer(self) -> bool:
        """A lesson lets the player try again; a drill explains at the first slip."""
        return not self.is_clean if self._exercise.explanation else self._was_asked

    def show_answer(self) -> None:
        self._was_asked, self._attempt.refusal = True, None

    # Words

    def caption(self) -> str:
        exercise = self._exercise
        if self.game.before_loss:
            return _("A mine, but the guess was right. Even the best guess sometimes loses.")
        return say((self._shows_answer and exercise.explanation) or exercise.task)

    def complaint(self) -> str:
        if self.is_failed:
            return _("Out of clicks. There is a shorter way.")
        return say(self._attempt.refusal) if self._attempt.refusal else ""

    def handling(self, ui: Ui) -> str:
        if not ui.is_touch:
            return _(
                "Open: click or {open}. Flag: right-click or {flag}.",
                open=ui.keymap.label(Intent.CONFIRM),
                flag=ui.keymap.label(Intent.MARK),
            )
        if self.context.settings[TAPS_FLAG]:
            return _("Tap to flag. Hold to open.")
        return _("Tap to open. Hold to flag.")

    def stats(self) -> Sequence[Stat]:
        attempt, exercise = self._attempt, self._exercise
        stats = [Stat(_("Mines left"), str(attempt.mines_left))]
        if exercise.most_clicks:
            clicks = f"{attempt.moves}/{exercise.most_clicks}"
            stats.append(Stat(_("Clicks"), clicks, is_urgent=self.is_failed))
        elif exercise.goal and not exercise.explanation:
            stats.append(Stat(_("To find"), str(attempt.left_to_find.bit_count())))
        return stats

    def tools(self) -> Sequence[Tool]:
        return [tool for tool in super().tools() if tool.is_handling]

    # The board

    def board_aspect(self, space: Rect) -> float:
        """Never upright, as the words speak of left and right."""
        width, height, inside = self.game.width, self.game.height, space.inset(RIM)
        size = max(1, min(inside.width / width, inside.height / height))
        return (width * size + 2 * RIM) / (height * size + 2 * RIM)

    def draw(self, ui: Ui, rect: Rect) -> None:
        super().draw(ui, rect)
        with ui.canvas.clipped(self.camera.view):
            for mask, picture in self._marks():
                for cell in self.game.grid.cells_in(mask):
                    ui.canvas.picture(picture, self.camera.rect_of(*cell))
            self._draw_pointing(ui)  # Again, or a mark would hide the cursor.

    def _marks(self) -> list[tuple[int, Picture]]:
        exercise, left = self._exercise, self._attempt.left_to_find
        marks = [(exercise.shaded & self.game.observe().mask_of(*OPENABLE), _SHADE)]
        if self._shows_answer or not exercise.explanation:
            marks.append((exercise.ringed, marker_picture(Marker.CLUE)))
        if self._shows_answer and not self.is_solved:
            marks += [
                (left & ~exercise.board.mines, marker_picture(Marker.SAFE)),
                (left & exercise.board.mines, marker_picture(Marker.MINE)),
                (exercise.guesses, marker_picture(Marker.GUESS)),
            ]
        return marks


class MinesSchool(School):
    def __init__(self) -> None:
        self.scene_type = MinesExerciseScene
        self.lessons = {
            lesson.id: Topic(
                lesson.title, _picture_of(max(lesson.steps, key=_count_guesses)), lesson.gist
            )
            for lesson in LESSONS
        }
        cover = _picture_of(_MIX_PICTURE)
        mix = Topic(Phrase("Mixed"), cover, Phrase("Every pattern, and most of those you miss."))
        self.drills = {MIX: mix} | {each.value: self.lessons[each] for each in DRILLED}

    def steps(self, lesson_id: str, rng: Rng) -> Sequence[Work[Attempt]]:
        """A lesson that has a drill ends on a position from it."""
        steps = [_set_up(exercise) for exercise in _LESSONS[lesson_id].steps]
        if lesson_id in self.drills:
            task = Phrase("Your turn, on a fresh board. Find one cell that is certain.")
            steps.append(_dealt(Pattern(lesson_id), rng, task))
        return steps

    def deal(self, drill_id: str, faults: Mapping[str, int], rng: Rng) -> Work[Attempt]:
        pattern = choose_pattern(faults, rng) if drill_id == MIX else Pattern(drill_id)
        task = Phrase("Open a cell that is certainly safe, or flag one that is certainly a mine.")
        return _dealt(pattern, rng, task)

    def misses(self, faults: Mapping[str, int]) -> Mapping[str, int]:
        return {pattern.value: count for pattern, count in misses(faults).items()}


def _set_up(exercise: Exercise) -> Work[Attempt]:
    yield from ()
    return Attempt(exercise)


def _dealt(pattern: Pattern, rng: Rng, task: Phrase) -> Work[Attempt]:
    return Attempt((yield from deal_drill(pattern, rng, task)))


def _count_guesses(exercise: Exercise) -> int:
    return exercise.guesses.bit_count()


def _picture_of(exercise: Exercise) -> Picture:
    """The part of the board round its point, with the answer marked."""
    board, grid = exercise.board, exercise.board.grid
    seen = view_of(board, exercise.opened, exercise.flags)
    flags = exercise.flags & grid.spread(exercise.ringed)
    point = exercise.ringed | exercise.goal | exercise.guesses | flags
    xs, ys = zip(*grid.cells_in(point), strict=True)
    left = _start_of_window(xs, _PICTURE_COLUMNS, grid.width)
    top = _start_of_window(ys, _PICTURE_ROWS, grid.height)
    marked = dict.fromkeys(indices(exercise.ringed), Marker.CLUE)
    marked |= dict.fromkeys(indices(exercise.goal & ~board.mines), Marker.SAFE)
    marked |= dict.fromkeys(indices(exercise.goal & board.mines), Marker.MINE)
    marked |= dict.fromkeys(indices(exercise.guesses), Marker.GUESS)
    shapes = f'<rect width="500" height="300" rx="14" fill="{DAYLIGHT.grout}"/>'
    for y in range(_PICTURE_ROWS):
        for x in range(_PICTURE_COLUMNS):
            cell = Cell(left + x, top + y)
            marker = marked.get(grid.index(cell))
            tile = tile_shapes(seen.tile(cell), DAYLIGHT)
            shapes += placed(tile + (marker_shapes(marker) if marker else ""), 100 * x, 100 * y)
    return Picture.of_shapes(500, 300, shapes)


def _start_of_window(places: Sequence[int], length: int, limit: int) -> int:
    return max(0, min((min(places) + max(places) + 1 - length) // 2, limit - length))


SCHOOL = MinesSchool()
