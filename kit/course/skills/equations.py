"""The skills of solving equations: in one step, in two, and with x on both sides."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from kit.course.lesson import Exercise
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.skills.typed_answers import bracketed, signed, typed_exercise
from kit.course.tasks.solving import Solve
from kit.course.tasks.task import Result
from kit.language import Message, Translator, message


class _Equation(NamedTuple):
    """(times × x ÷ over) + plus = (others × x) + total. The fields' order is stored."""

    x: int
    times: int = 1
    plus: int = 0
    over: int = 1
    others: int = 0

    @property
    def total(self) -> int:
        return (self.times - self.others) * self.x // self.over + self.plus

    @property
    def term(self) -> str:
        """The term in x, once it is on the left alone."""
        return _term(self.times - self.others, self.over)

    def __str__(self) -> str:
        left = _side(_term(self.times, self.over), self.plus)
        right = _side(_term(self.others), self.total) if self.others else signed(self.total)
        return f"{left} = {right}"


def _term(times: int, over: int = 1) -> str:
    return {1: "", -1: "−"}.get(times, signed(times)) + ("x" if over == 1 else f"x/{over}")


def _side(term: str, plus: int) -> str:
    return f"{term} {'+' if plus > 0 else '−'} {abs(plus)}" if plus else term


def _either_sign(low: int, high: int, random: Random) -> int:
    return random.choice((1, -1)) * random.randint(low, high)


def _one_step(level: int, random: Random) -> _Equation:
    n = random.randint(2, 9)
    if level == 1:
        return _Equation(n + random.randint(1, 15), plus=random.choice((n, -n)))
    if level == 2:
        x = random.randint(2, 9)
        return random.choice((_Equation(x, times=n), _Equation(x * n, over=n)))
    x = -random.randint(2, 12)
    return random.choice((_Equation(x, plus=n), _Equation(x, plus=-n), _Equation(x, times=n)))


def _two_steps(level: int, random: Random) -> _Equation:
    times, x = random.randint(2, 5 if level == 1 else 9), random.randint(2, 9)
    if level == 1:
        return _Equation(x, times, random.randint(1, 12))
    if level == 2:
        plus = _either_sign(1, x - 1, random)
        taken = -random.randint(1, times * x - 1)
        return random.choice((_Equation(x, times, taken), _Equation(x * times, 1, plus, times)))
    plus = _either_sign(2, 20, random)
    return random.choice((_Equation(-x, times, plus), _Equation(x, -times, plus)))


def _both_sides(level: int, random: Random) -> _Equation:
    others, more, x = random.randint(1, 5), random.randint(2, 5), random.randint(2, 9)
    if level == 1:
        return _Equation(x, others + more, random.randint(1, 12), others=others)
    if level == 2:
        return _Equation(x, others + more, -random.randint(1, 15), others=others)
    plus = _either_sign(1, 15, random)
    below_zero = _Equation(-x, others + more, plus, others=others)
    return random.choice((below_zero, _Equation(x, more, plus, others=-others)))


def _ask(numbers: Numbers, level: int, say: Translator) -> Exercise:
    asked = _Equation(*numbers)
    if asked.others:
        hint = message("solving.hint.gather")
    elif asked.plus and asked.term != "x":
        hint = message("solving.hint.term_first", term=asked.term)
    else:
        hint = message("solving.hint.undo")
    return typed_exercise(message("solving.ask"), Solve(str(asked)), signed(asked.x), hint, say)


def _steps(asked: _Equation) -> Iterator[tuple[Message, str]]:
    """Yield what is done to both sides at each step, and the equation that it leaves."""
    x, times, plus, over, others = asked
    term, rest = asked.term, asked.total - plus
    if others:
        yield _undoing(others, _term(abs(others))), f"{_side(term, plus)} = {signed(asked.total)}"
    if plus:
        worked = _side(signed(asked.total), -plus)
        yield _undoing(plus, str(abs(plus))), f"{term} = {worked} = {signed(rest)}"
    if over > 1:
        yield message("solving.step.times", by=over), f"x = {signed(rest)} × {over} = {signed(x)}"
    elif (factor := times - others) != 1:
        worked = f"{signed(rest)} ÷ {bracketed(factor)}"
        yield message("solving.step.divide", by=signed(factor)), f"x = {worked} = {signed(x)}"


def _undoing(number: int, written: str) -> Message:
    return message("solving.step.take" if number > 0 else "solving.step.add", term=written)


def _work_through(numbers: Numbers, say: Translator) -> Result:
    done, lines = zip(*_steps(_Equation(*numbers)), strict=True)
    return Result(True, (message("solving.step.both_sides", steps=done),), lines)


def _wrong_values(asked: _Equation) -> Iterator[tuple[str, Fraction | int]]:
    x, times, plus, over, others = asked
    total, factor = asked.total, Fraction(times - others, over)
    rest = total - plus
    yield "same_operation", (total + plus) / factor if plus else total * factor
    if times > 1 and not others:
        yield "factor_taken_away", rest - times
    if plus and factor != 1:
        yield "last_step_missed", rest
    if plus and factor != 1 and not others:
        yield "one_term_only", total / factor - plus
    if others and times + others:
        yield "x_terms_combined", Fraction(rest, times + others)
    if min(x, times) < 0:
        yield "sign_ignored", -x


def _wrong_answers(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    asked = _Equation(*numbers)
    for code, value in _wrong_values(asked):
        if value != asked.x:
            yield wrong_answer(code, signed(value), term=asked.term, factor=asked.times)


def _skill(draw: Callable[[int, Random], _Equation], **fields: Any) -> Skill:
    return Skill(
        area="algebra",
        draw=lambda level, random: tuple(draw(level, random)),
        ask=_ask,
        work_through=_work_through,
        wrong_answers=_wrong_answers,
        **fields,
    )


SKILLS = (
    _skill(
        _one_step,
        code="one_step_equations",
        ages=(11, 13),
        seconds=25,
        needs=("equals", "division"),
        mistakes=("same_operation", "factor_taken_away", "sign_ignored"),
    ),
    _skill(
        _two_steps,
        code="two_step_equations",
        ages=(12, 14),
        seconds=45,
        needs=("one_step_equations",),
        mistakes=(
            "same_operation",
            "last_step_missed",
            "one_term_only",
            "factor_taken_away",
            "sign_ignored",
        ),
    ),
    _skill(
        _both_sides,
        code="x_on_both_sides",
        ages=(13, 14),
        seconds=60,
        needs=("two_step_equations", "add_negatives"),
        mistakes=("x_terms_combined", "same_operation", "last_step_missed", "sign_ignored"),
    ),
)
