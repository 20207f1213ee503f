"""The widget of one exercise, whose `.value` is the pupil's answer."""

from typing import Any

import ipywidgets
from traitlets import Bool, Bunch, observe

from kit.course.answers import answer_of, value_of
from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, Program
from kit.exercises.panels import ExercisePanel
from kit.games.exercise_work import fresh_work
from kit.rules.game import require
from kit.widgets.panel_widget import PanelWidget
from kit.widgets.traits import GameTrait, HasGameTraits


class ExerciseWidget(PanelWidget[ExercisePanel], HasGameTraits, ipywidgets.ValueWidget):  # type: ignore[misc]
    """An exercise in a notebook. It takes `layout` and `disabled`, like any widget."""

    value = GameTrait(
        help="""The pupil's answer as an author writes it, checked or not: None while the blanks
        are empty. Setting it answers in the pupil's place and presses Check, and None rubs it out.
        """
    )
    disabled = Bool(help="Whether the widget ignores the pupil. Python can still set its value.")

    def __init__(self, panel: ExercisePanel, **kwargs: Any) -> None:
        self.panel = panel
        self._current = {"value": self._value_now()}
        super().__init__(panel, **kwargs)

    @property
    def exercise(self) -> Exercise:
        """The exercise, in this pupil's variant, without its key."""
        return self.panel.exercise

    def redraw(self) -> None:
        super().redraw()
        before, now = self._current, {"value": self._value_now()}
        if now != before:
            self._current = now
            self._notify_since(before)

    def _value_now(self) -> object:
        return value_of(self.exercise.task, self.panel.answer)

    def _change(self, name: str, value: object) -> None:
        exercise, language = self.exercise, self.panel.say.language
        require(not isinstance(exercise.task.form, Program), "copies.no_value")
        blank = Answer(board=fresh_work(exercise).layout.board)
        answer = blank if value is None else answer_of(exercise.task, value, language)
        is_complete = value_of(exercise.task, answer) != value_of(exercise.task, blank)
        if is_complete:
            exercise.judge(answer, language)  # What cannot be judged raises, and changes nothing.
        self.panel.give(answer, is_complete=is_complete)

    @observe("disabled")
    def _disable(self, change: Bunch) -> None:
        self.panel.is_disabled = change.new
        self.panel.refresh()
