"""Mistakes in the order of operations. Each yields a side rewritten as the child read it."""

import re
from collections.abc import Iterator

from kit.rules.sums.grammar import tokens_of
from kit.rules.sums.rules import SumRules

_PLAIN = re.compile(r"[0-9]+(?:[-+×÷][0-9]+){2,}").fullmatch


def left_to_right(side: str, rules: SumRules) -> Iterator[str]:
    """Work from left to right, ignoring priority: 2+3×4=20."""
    if _PLAIN(side) and not rules.left_to_right:
        first, *rest = tokens_of(side)
        steps = [f"{sign}{number})" for sign, number in zip(rest[::2], rest[1::2], strict=True)]
        yield "(" * len(steps) + first + "".join(steps)


def times_first(side: str, rules: SumRules) -> Iterator[str]:
    """Multiply first, at a table that works strictly from left to right: 2+3×4=14."""
    if _PLAIN(side) and rules.left_to_right:
        yield re.sub(r"[0-9]+(?:[×÷][0-9]+)+", r"(\g<0>)", side)


def right_first(side: str, rules: SumRules) -> Iterator[str]:
    """Do the right-hand operation first: 10-3+2=5, 12÷2×3=2."""
    if match := re.fullmatch(r"([0-9]+-)([0-9]+[-+][0-9]+)|([0-9]+÷)([0-9]+[×÷][0-9]+)", side):
        start, end = filter(None, match.groups())
        yield f"{start}({end})"


def stopped_early(side: str, rules: SumRules) -> Iterator[str]:
    """Leave out the last operation: 3+4+2=7."""
    if _PLAIN(side):
        yield "".join(tokens_of(side)[:-2])


def brackets_ignored(side: str, rules: SumRules) -> Iterator[str]:
    """Ignore the brackets: 2×(3+4)=10."""
    bare = side.replace("(", "").replace(")", "")
    if bare != side and not re.search(r"(?<![0-9])--", bare):  # -(-3) has no reading without them.
        yield bare


def minus_spread(side: str, rules: SumRules) -> Iterator[str]:
    """Apply a leading minus to the whole side: -3+5=-8."""
    if re.fullmatch(r"-[0-9]+[-+][0-9]+", side):
        yield f"-({side[1:]})"
