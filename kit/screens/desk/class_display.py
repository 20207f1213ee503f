"""What the whole class sees during Slates up and a led lesson, on the projector and on the desk."""

from functools import partial

from kit.course.lesson import Exercise
from kit.course.skills.judging import worked_answer
from kit.course.skills.question import Question
from kit.course.tasks.questions import Predict
from kit.course.tasks.task import Result, SlateForm
from kit.games.slates.grouping import AnswerGroup
from kit.language import Translator
from kit.rooms.remote import DeskLink
from kit.rooms.views import ClassSlates, RoomView
from kit.screens.desk.invitation import Invite
from kit.screens.desk.led_lesson import LedLesson, led_lesson, lesson_views
from kit.screens.projected.answers import small_slate
from kit.screens.projected.class_answers import (
    MOST_EXPLAINED,
    Wrap,
    answer_wall,
    beside_figure,
    marked_answers,
    vote_chart,
)
from kit.screens.projected.lesson_page import big_page, big_text
from kit.screens.projected.question import big_question, fitted, question_heading
from kit.screens.projected.working import big_working, with_possible_methods, with_working
from kit.tables.worker import LOADER
from kit.ui.deferred import Deferred
from kit.ui.nodes import Child, Node, box, button, icon, node, words
from kit.ui.panel import Panel


class ClassDisplay:
    """Builds the display. It has no name, no answer before the turn, and no key before marking."""

    def __init__(self, panel: Panel, link: DeskLink) -> None:
        self._link = link
        self._worked = Deferred[tuple[Question, Result] | None](panel, LOADER, _worked_out, None)
        self._enlarged: tuple[object, str] = None, ""  # A question at its stage, and a member.

    def enlarged(self, slates: ClassSlates) -> AnswerGroup | None:
        """Return the group that is shown alone. That ends with its stage, or if it is hidden."""
        moment, member = self._enlarged
        found = (group for group in slates.groups if member in group.members)
        return next(found, None) if moment == (slates.question, slates.stage) else None

    def enlarge(self, slates: ClassSlates, group: AnswerGroup | None) -> None:
        self._enlarged = (slates.question, slates.stage), group.members[0] if group else ""

    def render(
        self, room: RoomView, invite: Invite | None, say: Translator, has_buttons: bool = False
    ) -> Node | None:
        """Show the question or the page, if there is one. With buttons, a slate can be enlarged."""
        if slates := room.slates:
            wrap = partial(self._as_button, slates) if has_buttons else lambda _, shown: shown
            top, body = self._slates(slates, say, wrap)
        elif led := led_lesson(room):
            top, body = self._page_heading(led, room, say), big_page(led.page.step, say)
        else:
            return None
        if room.paused:
            top = fitted("recalled", icon("pause"), words(say("stage.paused")))
        late = invite and not room.locked and box("late-comers", invite.render(say))
        return box("blackboard", box("above", top, late), body)

    def _slates(self, slates: ClassSlates, say: Translator, wrap: Wrap) -> tuple[Child, Child]:
        exercise = slates.question.exercise
        # It is asked for from the start, so that it is ready by the marking.
        found = self._worked(slates.question, slates.language)
        worked = found[1] if found and found[0] == slates.question else None
        if slates.stage == "writing":
            up = len(slates.slates)
            count = _tally(up, up + len(slates.waiting), "slates_up.answered", say)
            return fitted("recalled", count), big_question(exercise, say)
        is_marked = slates.stage == "marked" and exercise.is_marked
        key = exercise.key.answer if exercise.key and is_marked else None
        body: Child
        if group := self.enlarged(slates):
            body = _alone(slates, group, worked if is_marked else None, say)
        else:
            body = _together(slates, worked, say, wrap)
        return question_heading(exercise, say, key), body

    def _as_button(self, slates: ClassSlates, group: AnswerGroup, shown: Node) -> Node:
        enlarge, key = partial(self.enlarge, slates, group), f"group {group.members[0]}"
        return button(shown.text, enlarge, "bare", key=key, content=shown)

    def _page_heading(self, led: LedLesson, room: RoomView, say: Translator) -> Node:
        step, views = led.page.step, lesson_views(self._link, room).values()
        where = words(
            led.page.section or led.title,
            " ",
            node("small", "", f"{led.place + 1} / {len(led.pages)}"),
        )
        if not (isinstance(step, Exercise) and step.is_marked and views):
            return fitted("recalled lesson-place", where)
        solved = sum(
            view.exercises[step.name].solved for view in views if step.name in view.exercises
        )
        return fitted("recalled", _tally(solved, len(views), "slates_up.solved", say))


def _alone(slates: ClassSlates, group: AnswerGroup, worked: Result | None, say: Translator) -> Node:
    """Show one answer large. With the question's working, it is marked and explained."""
    exercise = slates.question.exercise
    if worked is None:
        return fitted("piles", small_slate(exercise.task.form, group.answer, say))
    result = with_possible_methods(slates.question, group, slates.language).result
    told = worked if result.ok else with_working(result, worked)
    return big_working(exercise, group.answer, told, say)


def _together(slates: ClassSlates, worked: Result | None, say: Translator, wrap: Wrap) -> Child:
    exercise, groups, votes = slates.question.exercise, slates.groups, slates.votes
    task, form = exercise.task, exercise.task.form
    answers: Child
    if slates.stage == "marked" and exercise.is_marked:
        largest, rest = groups[: MOST_EXPLAINED + 1], groups[MOST_EXPLAINED + 1 :]
        told = [with_possible_methods(slates.question, g, slates.language) for g in largest]
        answers = marked_answers(exercise, told + rest, worked, say, wrap)
        if isinstance(form, SlateForm) or (worked is not None and worked.picture):
            return answers
    elif slates.stage == "marked" and isinstance(task, Predict) and task.then:
        outcome = big_text(task.then, task.picture, say)
        return box("outcome-of", vote_chart(form, votes, say), outcome)
    elif votes:
        answers = vote_chart(form, votes, say)
    elif groups:
        answers = answer_wall(form, groups, say, wrap=wrap)
    else:
        answers = fitted("working", words(say("slates_up.no_slates")))
    return beside_figure(answers, exercise, say)


def _tally(n: int, total: int, code: str, say: Translator) -> Child:
    """Show a count in words, beside a tiny slate for each device, of which `n` are up."""
    slates = (node("i", "up" if place < n else "") for place in range(total))
    tiny = box("tiny-slates", slates, aria_hidden=True)
    return node("p", "tallied", say(code, n=n, total=total), role="status"), tiny


def _worked_out(question: Question, language: str) -> tuple[Question, Result]:
    """Return a question with its working, which thus never shows beside the next question."""
    return question, worked_answer(question, language)
