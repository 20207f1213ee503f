"""Shows how a question is worked out, or the wrong method behind an answer."""

from msgspec.structs import replace

from kit.coach.mistakes import short_name
from kit.course.lesson import Exercise
from kit.course.skills.judging import methods_that_give
from kit.course.skills.question import Question
from kit.course.tasks.task import Answer, Result
from kit.formulas import read_message
from kit.games.slates.grouping import AnswerGroup
from kit.language import Message, Translator, message
from kit.screens.exercise.pictures import figure_node
from kit.screens.exercise.prose import prose
from kit.screens.projected.answers import small_slate
from kit.screens.projected.question import fitted
from kit.ui.maths import steps_list
from kit.ui.nodes import Child, Node, box, node

_EITHER = "projected.either"


def big_working(exercise: Exercise, answer: Answer, result: Result, say: Translator) -> Node:
    """Show a marked answer beside its wrong method's name, and all that its result explains."""
    slate = small_slate(exercise.task.form, answer, say, result.ok)
    told = method_name(result, say), explanation(result, say)
    return fitted("working", box("column", slate, figure_node(result.picture, say)), box("", told))


def with_possible_methods(question: Question, group: AnswerGroup, language: str) -> AnswerGroup:
    """Name the two methods that both give a group's answer, since a class can talk over either."""
    if group.result.ok or group.result.mistake:
        return group
    names = [short_name(code) for code in methods_that_give(question, group.answer, language)]
    if len(names) != 2:
        return group
    either = message(_EITHER, first=names[0], second=names[1])
    return replace(group, result=Result(False, (either,)))


def with_working(result: Result, worked: Result) -> Result:
    """Add the right way to a wrong answer's result. One with a named mistake has it already."""
    if result.mistake or not worked.reasons:
        return result
    reasons = (*result.reasons, *(each for each in worked.reasons if each not in result.reasons))
    return Result(False, reasons, worked.steps, result.picture or worked.picture)


def shows_method(result: Result) -> bool:
    return bool(result.mistake) or any(each.code == _EITHER for each in result.reasons)


def method_name(result: Result, say: Translator) -> Child:
    return result.mistake and node("b", "method", say(short_name(result.mistake)))


def explanation(result: Result, say: Translator) -> Child:
    """Give a result's reasons and steps. What only a lone pupil would be told is left out."""
    reasons = result.reasons[-1:] if result.mistake else result.reasons
    said = [told(each, say) for each in reasons if each.code != "exercises.compare"]
    return [*said, steps_list(result.steps)] if result.steps else said


def wrong_method(result: Result, say: Translator) -> Child:
    """Say what a named mistake consists of, and leave out the right way that follows it."""
    reason = result.reasons[-1]
    maybe = reason.values.get("maybe")
    return told(maybe if isinstance(maybe, Message) else reason, say)


def told(said: Message, say: Translator) -> Child:
    return list(prose(read_message(said, say)))
