"""Questions that are one operation on whole numbers, with a gap: 7×8=□, or 3+□=10."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from kit.coach.mistakes import NumberLine
from kit.coach.mistakes.mental import LARGEST_TABLE
from kit.coach.mistakes.methods import METHODS, Method, Rank
from kit.coach.mistakes.worked import worked_step
from kit.course.figures import Figure
from kit.course.lesson import Exercise, Key
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.tasks.fillings import NUMBER_GAP
from kit.course.tasks.sums import FillGaps
from kit.course.tasks.task import Answer, Result, Task
from kit.language import Message, Translator, message
from kit.rules.sums.rules import DEFAULT_RULES, SumRules
from kit.rules.sums.tiles import OPERATIONS, printed

PLUS, MINUS, TIMES, DIVIDE = map(OPERATIONS.index, "+-×÷")
FIRST, SECOND, RESULT = range(3)  # Where the gap is.

_WHOLE = SumRules(whole_numbers=True, never_negative=True)


class Sum(NamedTuple):
    """The numbers of such a question. The fields' order is stored."""

    a: int
    operation: int
    b: int
    gap: int = RESULT

    @property
    def sign(self) -> str:
        return OPERATIONS[self.operation]

    @property
    def result(self) -> int:
        a, b = self.a, self.b
        return a // b if self.sign == "÷" else {"+": a + b, "-": a - b, "×": a * b}[self.sign]

    @property
    def is_whole(self) -> bool:
        """Whether its result is a whole number of 0 or more."""
        return self.b > 0 and self.a % self.b == 0 if self.sign == "÷" else self.result >= 0

    @property
    def missing(self) -> int:
        return (self.a, self.b, self.result)[self.gap]

    @property
    def given(self) -> int:
        """The number beside the gap, when that is not the result."""
        return self.b if self.gap == FIRST else self.a

    @property
    def pattern(self) -> str:
        numbers = enumerate((self.a, self.b, self.result))
        a, b, result = (NUMBER_GAP if place == self.gap else n for place, n in numbers)
        return f"{a}{self.sign}{b}={result}"


def sum_skill(
    *,
    draw: Callable[[int, Random], Sum],
    hint: Callable[[Sum], Message],
    mistakes: tuple[str, ...],
    picture: Callable[[Sum], Figure | None] = lambda _: None,
    other_answers: Callable[[Sum], Iterable[WrongAnswer]] = lambda _: (),
    **fields: Any,
) -> Skill:
    """Make a skill of such questions. Those of its first level have the `picture`.

    Its mistakes are the coach's, but for those that `other_answers` gives.
    """

    def ask(numbers: Numbers, level: int, say: Translator) -> Exercise:
        asked = Sum(*numbers)
        shown = picture(asked) if level == 1 else None
        return gap_exercise(asked.pattern, asked.missing, hint(asked), say, shown)

    def wrong_answers(numbers: Numbers, say: Translator) -> list[WrongAnswer]:
        asked = Sum(*numbers)
        answers = coached_answers(asked) if asked.gap == RESULT else _wrong_fillings(asked)
        return [each for each in (*answers, *other_answers(asked)) if each.code in mistakes]

    return Skill(
        draw=lambda level, random: tuple(draw(level, random)),
        ask=ask,
        work_through=work_through,
        wrong_answers=wrong_answers,
        mistakes=mistakes,
        **fields,
    )


def draw_sum(
    random: Random,
    firsts: Sequence[int],
    operation: int,
    seconds: Sequence[int],
    fits: Callable[[int, int], bool],
) -> Sum:
    """Draw two numbers until they fit."""
    while not fits(a := random.choice(firsts), b := random.choice(seconds)):
        pass
    return Sum(a, operation, b)


def gap_exercise(
    pattern: str,
    missing: int,
    hint: Message,
    say: Translator,
    picture: Figure | None = None,
    rules: SumRules = DEFAULT_RULES,
) -> Exercise:
    wording = "skills.ask.result" if pattern.endswith(f"={NUMBER_GAP}") else "skills.ask.gap"
    task, key = FillGaps(pattern, rules), Key(Answer(str(missing)))
    return Exercise(say(wording), task, picture=picture, hints=(say(hint),), key=key)


def sum_in(task: Task) -> Sum | None:
    """Read a task that somebody wrote, if it asks for the whole result of one operation."""
    pattern = task.pattern if isinstance(task, FillGaps) else ""
    if not (found := re.fullmatch(r"([0-9]{1,9})([-+×÷])([0-9]{1,9})=□", pattern)):
        return None
    asked = Sum(int(found[1]), OPERATIONS.index(found[2]), int(found[3]))
    return asked if asked.is_whole else None


def work_through(numbers: Numbers, say: Translator) -> Result:
    asked = Sum(*numbers)
    a, sign, b = asked.a, asked.sign, asked.b
    if asked.gap != RESULT and sign == "+":
        return _count_up(asked)
    if sign in "×÷" and b in (10, 100) and max(a, asked.result) > 10 * LARGEST_TABLE:
        moves, done = place_shift(asked), printed(f"{a}{sign}{b}={asked.result}")
        return Result(True, (message("skills.step.moved", moves=moves, sum=done),))
    if sign == "÷" and 1 < b < 10 and asked.result > LARGEST_TABLE and (split := _in_parts(asked)):
        return Result(True, (message("mistakes.step.split", steps=printed(split)),))
    if sign == "×" and (asked.gap == SECOND or (asked.gap == RESULT and a == 10)):
        a, b = b, a  # So that the rows are of the number that is known, or of ten.
    step, picture = worked_step(a, sign, b, _WHOLE, in_columns=sign in "+-" and max(a, b) > 20)
    return Result(True, (step,), picture=picture)


def place_shift(asked: Sum) -> Message:
    """Say how the digits move, for a multiplication or a division by 10 or 100."""
    code = "skills.hint.move_left" if asked.sign == "×" else "skills.hint.move_right"
    return message(code, n=len(str(asked.b)) - 1)


def _count_up(asked: Sum) -> Result:
    start, n = asked.given, asked.missing
    step = message("skills.step.count_up", start=start, total=asked.result, n=n)
    return Result(True, (step,), picture=NumberLine(start, n) if n <= 10 else None)


def _in_parts(asked: Sum) -> str:
    """Divide in parts, one for each digit of the quotient, if there are several."""
    places = enumerate(reversed(str(asked.result)))
    parts = [int(digit) * 10**place for place, digit in places if digit != "0"][::-1]
    divisions = "+".join(f"{part * asked.b}÷{asked.b}" for part in parts)
    return f"{divisions}={'+'.join(map(str, parts))}={asked.result}" if len(parts) > 1 else ""


def coached_answers(asked: Sum) -> Iterator[WrongAnswer]:
    """Yield the results of the coach's methods, the most specific first.

    A result that two methods give goes to the more specific, or to both if they are level.
    """
    ranks: dict[int, Rank] = {}
    for method in sorted(METHODS, key=lambda method: -method.rank):
        for result, instead in _results(method, asked):
            if ranks.setdefault(result, method.rank) == method.rank:
                sums = {"sign": printed(asked.sign), "instead": printed(instead)}
                yield wrong_answer(method.code, result, a=asked.a, b=asked.b, wrong=result, **sums)


def _results(method: Method, asked: Sum) -> Iterator[tuple[int, str]]:
    """Yield each wrong result of a method, with the sum that does make it, if there is one."""
    results = method.results(asked.a, asked.sign, asked.b)
    sums = results if isinstance(results, dict) else dict.fromkeys(results, "")
    for result, instead in sums.items():
        is_met_later = asked.sign in "+-" and not set(instead).isdisjoint("×÷")
        if result != asked.result and not is_met_later:
            yield result, instead


def _wrong_fillings(asked: Sum) -> Iterator[WrongAnswer]:
    """Yield the wrong numbers that go in a gap before the = sign."""
    given, missing = asked.given, asked.missing
    if asked.sign == "+":
        yield wrong_answer("all_numbers_added", given + asked.result)
        if missing <= 10:
            yield wrong_answer("start_counted", missing + 1)
    elif asked.sign == "×":
        for near in (missing - 1, missing + 1):
            instead = printed(f"{near}×{given}")
            yield wrong_answer("next_fact", near, instead=instead, wrong=near * given)
