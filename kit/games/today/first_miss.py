"""What a pupil is told of a miss while they have another try: all but the answer."""

from kit.course.tasks.fillings import NUMBER_GAP
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.sums import FillGaps
from kit.course.tasks.task import Result, Task, quoted
from kit.games.today.state import Asked
from kit.language import Message, message

_WITH_BOTH_VALUES = ("verdict.false", "algebra.sides")  # The starts of such verdicts' codes.


def without_the_answer(result: Result, asked: Asked) -> Result:
    """Keep the name of the wrong method, and any verdict that does not tell. Else give the hint."""
    tells = _ends_on_its_gap(asked.exercise.task)
    reasons = tuple(
        _without_working(reason)
        for reason in result.reasons
        if not (tells and reason.code.startswith(_WITH_BOTH_VALUES))
    )
    if not reasons and (hints := asked.exercise.hints[asked.work.hints :]):
        reasons = (message("today.not_yet_but", hint=quoted(hints[0])),)
    # The coach would draw the line, and a named mistake's picture is that of the working.
    line, picture = "" if tells else result.line, None if result.mistake else result.picture
    return Result(False, reasons or (message("today.not_yet"),), (), picture, line, result.mistake)


def _ends_on_its_gap(task: Task) -> bool:
    return isinstance(task, FillGaps | FillNumbers) and task.pattern.endswith(f"={NUMBER_GAP}")


def _without_working(reason: Message) -> Message:
    maybe = reason.values.get("maybe")
    return _without_working(maybe) if isinstance(maybe, Message) else reason
