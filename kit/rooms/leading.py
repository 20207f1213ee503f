"""Handles the commands by which a teacher leads the whole class: Slates up, and a held page."""

from msgspec.structs import replace

from kit.course.lesson import Exercise, Lesson
from kit.course.skills.question import Question
from kit.course.tasks.task import Program
from kit.games.asking import STAGES, Asking
from kit.language import known_language
from kit.rooms import messages as m
from kit.rooms.limits import MAX_QUESTION
from kit.rooms.plan import HeldPage
from kit.rooms.plan_change import PlanChange
from kit.rules.codec import encode
from kit.rules.game import Refusal, require
from kit.rules.young import is_young_lesson


def lead_class(change: PlanChange, command: m.Command) -> None:
    """Carry out a command, unless it is about a question that is no longer on show."""
    plan, asking = change.plan, change.plan.asking
    on_show = asking.number if asking else 0
    match command:
        case m.Ask(question, language, is_young, after) if after == on_show:
            _ask(change, question, language, is_young)
        case m.Reveal(number, stage) if asking and number == on_show:
            change.set(asking=replace(asking, stage=max(asking.stage, stage, key=STAGES.index)))
        case m.HideSlates(number, members, is_hidden) if asking and number == on_show:
            chosen = {each.id for each in plan.everyone if each.id in members}
            hidden = {*plan.hidden_slates, *chosen} if is_hidden else {*plan.hidden_slates} - chosen
            change.set(hidden_slates=tuple(sorted(hidden)))
        case m.StopSlates(number) if number == on_show:
            change.stop_asking()
        case m.Lead(setup, page):
            _hold(change, setup.options(1, one_screen=False), page)
        case m.LetGo() if plan.held:
            change.set(held=None)
            change.stop_asking()


def _ask(change: PlanChange, question: Question, language: str, is_young: bool) -> None:
    """Wipe the slates for a question. Pupils must see it, so a pause is lifted meanwhile."""
    require(not isinstance(question.exercise.task.form, Program), "desk.has_code")
    require(len(encode(question)) <= MAX_QUESTION, "slates.too_large")
    plan = change.plan
    number = plan.asking.number + 1 if plan.asking else 1
    asking = Asking(number, question, known_language(language), is_young)
    was_paused = plan.paused or plan.paused_before_asking
    change.set(asking=asking, hidden_slates=(), paused=False, paused_before_asking=was_paused)


def _hold(change: PlanChange, lesson: object, page: int) -> None:
    """Hold everyone on a page of the class's lesson. A prediction is put to the vote.

    Not when the class comes to it again, since they have then seen its outcome.
    """
    if not (isinstance(lesson, Lesson) and 0 <= page < len(lesson.pages)):
        raise Refusal("game.not_now")
    task = next(each.number for each in change.plan.tasks if each.is_for_all)
    furthest = -1
    if (before := change.plan.held) and before.task == task:
        if before.page == page:
            return
        furthest = max(before.page, before.furthest)
    change.set(held=HeldPage(task, page, max(page, furthest)))
    step = lesson.pages[page].step
    if isinstance(step, Exercise) and not step.is_marked and page > furthest:
        _ask(change, Question(step), lesson.language, is_young_lesson(lesson.ages))
    else:
        change.stop_asking()
