"""The skills of negative numbers: adding and subtracting, then multiplying and dividing."""

from collections.abc import Iterator
from math import prod
from random import Random

from kit.coach.mistakes import NumberLine
from kit.course.lesson import Exercise
from kit.course.skills.skill import Numbers, Skill, WrongAnswer, wrong_answer
from kit.course.skills.typed_answers import (
    WORK_IT_OUT,
    bracketed,
    signed,
    typed_exercise,
)
from kit.course.tasks.gaps import FillNumbers
from kit.course.tasks.task import Result
from kit.language import Message, Translator, message

_MOST_HOPS = 10
_PLUS, _MINUS = 1, -1


def _exercise(asked: str, result: int, hint: Message, say: Translator) -> Exercise:
    task = FillNumbers(f"{asked} = □".replace(" ", ""))
    return typed_exercise(WORK_IT_OUT, task, signed(result), hint, say)


# Adding. The numbers: the first term, 1 to add or −1 to subtract, and the second term.

_SIGNS = (
    ((1, _MINUS, 1), (-1, _PLUS, 1)),
    ((-1, _MINUS, 1), (1, _PLUS, -1), (-1, _PLUS, -1)),
    ((1, _MINUS, -1), (-1, _MINUS, -1)),
)


def _draw_terms(level: int, random: Random) -> Numbers:
    first, operation, second = random.choice(_SIGNS[level - 1])
    a, b = random.sample(range(1, 20 if level == 3 else 10), 2)
    if (first, operation, second) == (1, _MINUS, 1):  # It must go below zero.
        a, b = sorted((a, b))
    return first * a, operation, second * b


def _sum_of(a: int, operation: int, b: int) -> str:
    return f"{signed(a)} {'+' if operation == _PLUS else '−'} {bracketed(b)}"


def _ask_sum(numbers: Numbers, level: int, say: Translator) -> Exercise:
    a, operation, b = numbers
    code = "line" if b > 0 else "add_negative" if operation == _PLUS else "take_negative"
    hint = message(f"negatives.hint.{code}", start=signed(a))
    return _exercise(_sum_of(*numbers), a + operation * b, hint, say)


def _hop_along(numbers: Numbers, say: Translator) -> Result:
    a, operation, b = numbers
    hops = operation * b
    way = "negatives.step.up" if hops > 0 else "negatives.step.down"
    reasons = [message(way, start=signed(a), n=abs(b))]
    if b < 0:
        code = "negatives.step.add" if operation == _PLUS else "negatives.step.take"
        reasons.insert(0, message(code, negative=signed(b), n=-b))
    sums = dict.fromkeys((_sum_of(*numbers), _sum_of(a, _PLUS if hops > 0 else _MINUS, abs(b))))
    picture = NumberLine(a, hops) if abs(b) <= _MOST_HOPS else None
    return Result(True, tuple(reasons), (" = ".join((*sums, signed(a + hops))),), picture)


def _wrong_sums(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    a, operation, b = numbers
    if operation == _MINUS and b < 0:
        yield wrong_answer("negative_taken_as_positive", signed(a + b))
    elif a < 0 and operation * b < 0:
        yield wrong_answer("two_minuses_make_plus", signed(abs(a) + abs(b)))
    elif min(a, b) < 0:
        yield wrong_answer("sign_ignored", signed(abs(a) + abs(b)))
    else:
        yield wrong_answer("turned_round", signed(b - a), a=a, sign="−", b=b)
    if a < 0 < b:
        yield wrong_answer("minus_spread", signed(a - operation * b))


# Multiplying. The numbers: 1 for a division or else 0, then the numbers as they are written.


def _draw_factors(level: int, random: Random) -> Numbers:
    count = 3 if level == 3 else 2
    negatives = 1 if level == 1 else random.choice((1, 2, 2, count))
    signs = random.sample([-1] * negatives + [1] * (count - negatives), count)
    factors = [sign * random.randint(2, 5 if level == 3 else 9) for sign in signs]
    if level == 2 and random.random() < 0.5:
        return 1, factors[0] * abs(factors[1]), factors[1]
    return 0, *factors


def _product_of(numbers: Numbers) -> str:
    is_division, first, *others = numbers
    return (" ÷ " if is_division else " × ").join((signed(first), *map(bracketed, others)))


def _product(numbers: Numbers) -> int:
    return numbers[1] // numbers[2] if numbers[0] else prod(numbers[1:])


def _ask_product(numbers: Numbers, level: int, say: Translator) -> Exercise:
    return _exercise(_product_of(numbers), _product(numbers), message("negatives.hint.signs"), say)


def _count_signs(numbers: Numbers, say: Translator) -> Result:
    result, n = _product(numbers), sum(number < 0 for number in numbers)
    step = message("negatives.step.odd" if result < 0 else "negatives.step.even", n=n)
    unsigned = f"{_product_of(tuple(map(abs, numbers)))} = {abs(result)}"
    return Result(True, (step,), (unsigned, f"{_product_of(numbers)} = {signed(result)}"))


def _wrong_products(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    result, (is_division, *factors) = _product(numbers), numbers
    yield wrong_answer("sign_ignored" if result < 0 else "minus_times_minus", signed(-result))
    if not is_division and len(factors) == 2 and sum(factors) != result:
        instead = _sum_of(factors[0], _PLUS, factors[1])
        yield wrong_answer("wrong_operation", signed(sum(factors)), instead=instead, sign="×")


SKILLS = (
    Skill(
        code="add_negatives",
        area="algebra",
        ages=(11, 13),
        seconds=25,
        needs=("subtracting",),
        mistakes=(
            "sign_ignored",
            "two_minuses_make_plus",
            "negative_taken_as_positive",
            "turned_round",
            "minus_spread",
        ),
        draw=_draw_terms,
        ask=_ask_sum,
        work_through=_hop_along,
        wrong_answers=_wrong_sums,
    ),
    Skill(
        code="multiply_negatives",
        area="algebra",
        ages=(12, 14),
        seconds=20,
        needs=("add_negatives", "division"),
        mistakes=("minus_times_minus", "sign_ignored", "wrong_operation"),
        draw=_draw_factors,
        ask=_ask_product,
        work_through=_count_signs,
        wrong_answers=_wrong_products,
    ),
)
