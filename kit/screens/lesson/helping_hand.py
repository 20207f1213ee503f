"""Offers a lesson's helping hand after repeated misses, in the place of the exercise."""

from functools import partial

from kit.games.exercise_work import ExerciseView
from kit.games.lesson.views import LessonView
from kit.screens.exercise.card import ExerciseCard
from kit.ui.nodes import Node, button
from kit.ui.panel import Panel
from kit.ui.speech import spoken
from kit.ui.surface import Send


class HelpedExercise:
    """An exercise's `card`, and the easier one that a pupil may do meanwhile.

    No page is turned for it, and work on either counts as it does anywhere.
    """

    def __init__(self, panel: Panel, send: Send, view: ExerciseView) -> None:
        self.card = ExerciseCard(panel, send, view)
        self.easier: ExerciseCard | None = None
        self._panel, self._send = panel, send
        self._shown: list[ExerciseView] = []

    def shows(self, lesson: LessonView) -> bool:
        """Tell whether rendering this view of the lesson would change nothing."""
        return self._shown == self._parts_of(lesson)

    def render(self, lesson: LessonView) -> Node:
        exercises, say = lesson.exercises, self._panel.say
        view, *easier_ones = self._shown = self._parts_of(lesson)
        if self.easier:
            easier = exercises[self.easier.view.name]
            back = button(
                say("exercises.go_back", name=view.name),
                partial(setattr, self, "easier", None),
                "way-back primary" if easier.solved else "way-back",
                key="way back",
                symbol="back",
                focus=easier.solved,
            )
            shown = self.easier.render(easier, way_back=back)
            shown.attributes["scope"] = "helping hand"
            return shown
        left = [each for each in easier_ones if not each.solved]
        if not (left and view.is_stuck) or view.name in lesson.helping_hand:
            return self.card.render(view)
        accept = partial(self._open, left[0])
        offer = button(say("exercises.helping_hand"), accept, "helping-hand", symbol="open_hand")
        return self.card.render(view, offer=spoken(offer))

    def _parts_of(self, lesson: LessonView) -> list[ExerciseView]:
        exercises = lesson.exercises
        view = exercises[self.card.view.name]
        names = lesson.helping_hand if view.is_stuck or self.easier else ()
        return [view, *(exercises[name] for name in names)]

    def _open(self, view: ExerciseView) -> None:
        self.easier = ExerciseCard(self._panel, self._send, view)
