"""The widget of one exercise, whose `.value` is the pupil's answer."""

from typing import Any

import ipywidgets
from traitlets import Bool, Bunch, observe

from kit.course.answers import answer_of, value_of
from kit.course.lesson import Exercise
from kit.course.tasks.task import Answer, Program
from kit.exercises.panels import ExercisePanel
from kit.games.lesson.views import fresh_work
from kit.language import ArdoiseError
from kit.rules.game import require
from kit.widgets.panel_widget import PanelWidget
from kit.widgets.value_widget import GameTrait


class ExerciseWidget(PanelWidget[ExercisePanel], ipywidgets.ValueWidget):  # type: ignore[misc]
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
        old, new = self._current["value"], self._value_now()
        if new != old:
            self._current = {"value": new}
            self.notify_change(Bunch(name="value", old=old, new=new, owner=self, type="change"))

    def _value_now(self) -> object:
        return value_of(self.exercise.task, self.panel.answer)

    def _change(self, name: str, value: object) -> None:
        if value is self._current[name]:  # As when a linked widget sends it back.
            return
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


def check_keywords(given: dict[str, Any], widget: type[PanelWidget[Any]]) -> None:
    """Refuse a keyword that is not one of the widget's traits, which ipywidgets would ignore."""
    known = widget.class_trait_names()
    for unknown in given.keys() - set(known):
        offered = tuple(name for name in ("disabled", "layout") if name in known)
        raise ArdoiseError("exercises.bad.option", name=unknown, known=offered)
