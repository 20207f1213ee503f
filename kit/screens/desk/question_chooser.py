"""The page on which the teacher chooses what to ask: a skill, a lesson, or their own question."""

from collections.abc import Callable
from functools import partial
from typing import Literal, Protocol, get_args

from kit.course.catalogue import LessonChoice
from kit.course.from_own_lesson import step_of
from kit.course.lesson import Exercise
from kit.course.own_lesson import FromFigure, FromGrid
from kit.course.skills.class_questions import Topic
from kit.course.tasks.task import Blanks, Program
from kit.formulas import read_row
from kit.games.lesson.description import LessonSetup
from kit.screens.desk.led_lesson import cached_lesson
from kit.screens.editor.figure_form import FigureForm
from kit.screens.editor.grid_form import GridForm
from kit.screens.editor.typed_form import TypedForm
from kit.screens.exercise.prose import prose
from kit.screens.lesson.picker import lesson_list
from kit.screens.projected.question import has_sum
from kit.screens.projected.topic_picker import topic_picker
from kit.ui.maths import typeset
from kit.ui.nodes import Child, Node, box, button, group, heading, node
from kit.ui.panel import Panel

Tab = Literal["skills", "lessons", "typed", "grid", "figure"]


class Asker(Protocol):
    """What a chooser does with the teacher's choice."""

    def ask_series(self, topic: Topic) -> None: ...

    def ask_of_lesson(self, exercises: list[Exercise]) -> None: ...

    def ask_own(self, make: Callable[[], Exercise]) -> None: ...

    def lead(self, setup: LessonSetup, page: int) -> None: ...


class QuestionChooser:
    """Holds the choices and the drafts, which last from one question to the next."""

    def __init__(self, panel: Panel, asker: Asker, topic: Topic) -> None:
        self.tab: Tab = "skills"
        self.topic = topic
        self._panel, self._asker = panel, asker
        self._lesson: LessonChoice | None = None
        self._forms: dict[tuple[Tab, str], TypedForm | GridForm | FigureForm] = {}

    def clear_draft(self) -> None:
        self._forms.pop((self.tab, self._panel.say.language), None)

    def render(self, leave: Node) -> Child:
        say = self._panel.say
        tabs = (
            button(
                say(f"slates_up.tab.{tab}"),
                partial(setattr, self, "tab", tab),
                key=f"tab {tab}",
                pressed=tab == self.tab,
            )
            for tab in get_args(Tab)
        )
        bar = box("bar", leave, group("choice sources", say("slates_up.choose"), tabs))
        body = {"skills": self._skills, "lessons": self._lessons}.get(self.tab, self._own)()
        return bar, body

    def _skills(self) -> Node:
        say, start = self._panel.say, partial(self._asker.ask_series, self.topic)
        picker = topic_picker(self.topic, say, partial(setattr, self, "topic"))
        ask = button(say("slates_up.ask"), start, "primary", symbol="play")
        return box("column choosing", picker, box("row last", ask))

    def _lessons(self) -> Node:
        say = self._panel.say
        if self._lesson is None:
            return box("column choosing", lesson_list(0, say, self._open_lesson))
        lesson = cached_lesson(self._lesson, say.language)
        exercises = [e for e in lesson.exercises.values() if not isinstance(e.task.form, Program)]
        buttons = (
            button(
                each.name,
                partial(self._asker.ask_of_lesson, exercises[place:]),
                key=f"exercise {place}",
                content=_summary(each),
            )
            for place, each in enumerate(exercises)
        )
        lead = partial(self._asker.lead, LessonSetup(lesson=self._lesson, language=say.language), 0)
        last = box(
            "row last",
            button(say("slates_up.other_lesson"), partial(setattr, self, "_lesson", None)),
            button(say("slates_up.lead"), lead, "primary", symbol="teacher"),
        )
        title = heading(lesson.title, " ", node("span", "label", say("slates_up.pick_exercise")))
        return box("column choosing", title, box("skill-list exercise-list", buttons), last)

    def _open_lesson(self, which: LessonChoice) -> None:
        load = partial(cached_lesson, which, self._panel.say.language)
        self._panel.work(load, lambda _: setattr(self, "_lesson", which))

    def _own(self) -> Node:
        key = self.tab, self._panel.say.language
        form = self._forms[key] = self._forms.get(key) or self._new_form(*key)
        if isinstance(form, TypedForm):
            return form.render(lambda: self._asker.ask_own(form.job()))
        form.keep_label, form.has_hint = "slates_up.ask", False  # Slates up gives no hints.
        return form.render(
            lambda: self._asker.ask_own(partial(_exercise, form.page, form.language))
        )

    def _new_form(self, tab: Tab, language: str) -> TypedForm | GridForm | FigureForm:
        if tab == "grid":
            return GridForm(self._panel, FromGrid(), language)
        if tab == "figure":
            return FigureForm(self._panel, FromFigure(), language)
        return TypedForm(self._panel, language)


def _exercise(page: FromGrid | FromFigure, language: str) -> Exercise:
    made = step_of(page, language)
    assert isinstance(made, Exercise)
    return made


def _summary(exercise: Exercise) -> Child:
    """Show an exercise's words and the first line of its sum, with nothing of its answer."""
    form = exercise.task.form
    row = form.rows[0] if isinstance(form, Blanks) and has_sum(exercise) else ()
    line = [(typeset(read_row(piece)) if isinstance(piece, str) else "□", " ") for piece in row]
    badge = node("b", "badge", exercise.name if exercise.is_marked else "?")
    return badge, box("", prose(exercise.question), line and node("b", "", line))
