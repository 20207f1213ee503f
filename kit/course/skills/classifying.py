"""Tells which skills a sum tries."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kit.course.skills.arithmetic import carries, exchanges, is_across_zero, is_round, whole_steps
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.gap_sums import Sum
from kit.course.skills.times_tables import level_of_fact
from kit.rules.sums.grammar import shape_fault, with_products
from kit.rules.sums.rules import SumRules

SkillAtLevel = tuple[str, int]

_ANY_WHOLE_SUM = SumRules(brackets=True)


def skills_of(line: str) -> list[SkillAtLevel]:
    """List the skills that a line of whole numbers tries, true or false, the main one first."""
    return list(_skills_of(line))


@lru_cache(maxsize=4096)  # A class lays the same few sums again and again.
def _skills_of(line: str) -> tuple[SkillAtLevel, ...]:
    is_plain = re.fullmatch(r"[-+×÷=()0-9]{1,100}", line) and with_products(line) == line
    if not is_plain or shape_fault(line, _ANY_WHOLE_SUM):
        return ()
    levels: dict[str, int] = {}
    for code, level in _tried(line.split("=")):
        levels[code] = max(level, levels.get(code, 0))
    return tuple(levels.items())


def _tried(sides: list[str]) -> Iterator[SkillAtLevel]:
    worked = {side: steps for side in sides if (steps := whole_steps(side))}
    if sum(not side.isdigit() for side in sides) > 1:
        largest = max((steps[-1].result for steps in worked.values()), default=0)
        yield "equals", _level(largest, 10, 20)
    for side, steps in worked.items():
        signs = set(side)
        # A line such as 9−2+3 is left out, since the youngest lay those too.
        if len(steps) > 1 and ("(" in signs or (signs & set("+-") and signs & set("×÷"))):
            yield "order_of_operations", 3 if len(steps) > 2 else 1 + bool(signs & set("-÷"))
        for step in steps:
            yield from _BY_SIGN[step.sign](step)


def _level(size: int, first: int, second: int) -> int:
    """Give a level by size, given the largest that the first two levels have."""
    return 1 + (size > first) + (size > second)


def _of_addition(step: Sum) -> Iterator[SkillAtLevel]:
    small, large = sorted((step.a, step.b))
    if small and step.result in (10, 20):
        yield "bonds", 2 if step.result == 10 else 3
    if step.result <= 20:
        yield "adding", 3 if large < 10 < step.result else _level(step.result, 10, 20)
    elif n := carries(large, small):
        yield "carrying", 3 if n > 1 and large > 99 else _level(step.result, 99, step.result)
    elif small:
        yield "tens_and_ones", _level_without_exchange(small)


def _of_subtraction(step: Sum) -> Iterator[SkillAtLevel]:
    a, b = step.a, step.b
    if a <= 20:
        yield "subtracting", 3 if step.result < 10 < a and b < 10 else _level(a, 10, 20)
    elif is_across_zero(a, b):
        yield "across_zero", 3 if a > 999 else _level(b, 99, a)
    elif n := exchanges(a, b):
        yield "borrowing", 3 if n > 1 else _level(a, 99, a)
    elif b:
        yield "tens_and_ones", _level_without_exchange(b)


def _level_without_exchange(number: int) -> int:
    return 1 if number < 10 else 2 if number % 10 == 0 else 3


def _of_product(step: Sum) -> Iterator[SkillAtLevel]:
    small, large = sorted((step.a, step.b))
    if small < 2:
        yield "zero_and_one", 1 if large <= 12 else 3
    elif large <= 12:
        levels = {f"table_{small}": level_of_fact(large), f"table_{large}": level_of_fact(small)}
        yield from ((code, levels[code]) for code in SKILLS if code in levels)
    elif small == 10 or large == 100 or small == 100:
        yield "times_ten", 1 if small == 10 and large < 100 else 2
    elif is_round(small) and is_round(large):
        yield "times_ten", 3
    elif small < 10:
        yield "short_multiplication", 3 if large > 99 else _level(large % 10 * small, 9, 81)
    else:
        yield "long_multiplication", 3 if large > 99 else _level(small, 14, 99)


def _of_division(step: Sum) -> Iterator[SkillAtLevel]:
    a, b = step.a, step.b
    if b == 1 or step.result < 2:
        yield "zero_and_one", 2 if max(a, b) <= 12 else 3
    elif max(b, step.result) <= 12:
        yield "division", 1 if b in (2, 5, 10) else _level(b, 0, 5)
    elif b in (10, 100):
        yield "times_ten", 1 if b == 10 else 2
    elif is_round(step.result) and is_round(b):
        yield "times_ten", 3
    elif b < 10:
        is_plain = all(int(digit) % b == 0 for digit in str(a))
        yield "short_division", 1 if is_plain else _level(step.result, 0, 99)


_BY_SIGN = {"+": _of_addition, "-": _of_subtraction, "×": _of_product, "÷": _of_division}
