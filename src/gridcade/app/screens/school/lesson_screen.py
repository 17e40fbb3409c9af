"""A lesson: a few exercises, each with a word from the coach."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from gridcade.app import routes
from gridcade.app.board.exercise_screen import ExerciseScreen
from gridcade.core.game import AnyGame
from gridcade.core.rng import Rng
from gridcade.core.work import Work
from gridcade.player.player import fresh_seed
from gridcade.player.settings import Settings
from gridcade.scenes.hud import Stat, Tool
from gridcade.scenes.school import ExerciseScene, School
from gridcade.ui.context import Ui
from gridcade.ui.translation import _, say


class LessonScreen(ExerciseScreen):
    name = "lesson"

    def __init__(
        self, go: routes.Go, settings: Settings, ui: Ui, route: routes.Lesson, school: School
    ) -> None:
        super().__init__(go, settings, ui, route.game_id, school)
        self._route, self._topic = route, self.school.lessons[route.lesson_id]
        self._ids = list(self.school.lessons)
        steps = self.school.steps(route.lesson_id, Rng(fresh_seed()))
        self._steps, self._step_count, self._solved = iter(steps), len(steps), 0
        self.begin()

    @property
    def title(self) -> str:
        return say(self._topic.title)

    @property
    def subtitle(self) -> str:
        number = self._ids.index(self._route.lesson_id) + 1
        return _("Lesson {number} of {count}", number=number, count=len(self._ids))

    @property
    def _is_done(self) -> bool:
        return self._solved == self._step_count

    def next_exercise(self) -> Work[AnyGame] | None:
        return next(self._steps, None)

    def note_solved(self, scene: ExerciseScene[Any]) -> None:
        self._solved += 1
        if self._is_done:
            self.report_card.note_done(self._route.lesson_id)
            self.celebrate()

    def stats(self) -> Sequence[Stat]:
        step = self._solved + (not (self.scene and self.scene.is_solved))
        done = self._solved / self._step_count
        return [Stat(_("Step"), f"{step}/{self._step_count}", progress=done)]

    def closing_words(self) -> tuple[str, str] | None:
        if not (self._is_done and self.scene):
            return None
        # A sound move can still lose, and then the scene has something to say about that.
        has_lost = self.scene.game.is_over and not self.scene.game.won
        return _("Lesson done!"), self.scene.caption() if has_lost else say(self._topic.gist)

    def ways_on(self) -> Sequence[Tool]:
        if not self._is_done:
            return [Tool("next", _("Next step"), "forward", self.move_on)]
        game_id, lesson_id, is_detour = self._route
        following = self._ids[self._ids.index(lesson_id) + 1 :]
        tools = []
        if lesson_id in self.school.drills:
            drill = partial(self.leave_for, routes.Drill(game_id, lesson_id))
            tools.append(Tool("drill", _("Drill it"), "flame", drill))
        if is_detour or not following:
            return [*tools, Tool("next", _("Done"), "check", self.back)]
        onward = partial(self.leave_for, routes.Lesson(game_id, following[0], is_detour=False))
        return [*tools, Tool("next", _("Next lesson"), "forward", onward)]
