"""Checks the syntax of a line: whether it is shaped like a sum, true or not."""

import re
from itertools import accumulate

from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import OPERATIONS

_NUMBER = "(?:0|[1-9][0-9]*)"
_PLAIN = re.compile(f"{_NUMBER}(?:[-+×÷=]{_NUMBER})*")
UNKNOWN_SYMBOL = re.compile(r"[^-+×÷=0-9()?#]")
LEADING_ZERO = re.compile(r"(?<![0-9])0[0-9]+")

tokens_of = re.compile(r"[0-9?]+|.").findall


def shape_fault(line: str, rules: SumRules) -> str | None:
    """Return the code of the first thing wrong with a line's shape."""
    if not _PLAIN.fullmatch(line) and (fault := _spelling_fault(line, rules)):
        return fault
    operations = _operations_in(line)
    if not operations.issubset(rules.operations):
        return "operation_not_allowed"
    if "=" not in line:
        return "no_equals"
    if rules.needs_operation and not operations:
        return "no_operation"
    if rules.unmixed and any(map(_is_mixed, line.split("="))):
        return "mixed"
    return None


def _spelling_fault(line: str, rules: SumRules) -> str | None:
    if not line:
        return "empty"
    if UNKNOWN_SYMBOL.search(line):
        return "unknown_symbol"
    if not rules.brackets and ("(" in line or ")" in line):
        return "no_brackets"
    if LEADING_ZERO.search(line):
        return "leading_zero"
    if rules.leading_minus:
        line = without_signs(line)
    if re.search(r"[-+×÷=(][-+×÷=)]", line):
        return "two_symbols"
    if re.search(r"[0-9)]\(|\)[0-9]", line) or not all(map(_is_balanced, line.split("="))):
        return "bad_brackets"
    if line[0] in "+-×÷=":
        return "starts_with_symbol"
    return "ends_with_symbol" if line[-1] in "+-×÷=" else None


def without_signs(line: str) -> str:
    """Drop each minus that opens a side or a bracket: it is a sign, and not an operation."""
    return re.sub(r"(?<![^=(])-(?=[0-9(])", "", line) if "-" in line else line


def _operations_in(line: str) -> set[str]:
    return set(OPERATIONS).intersection(without_signs(line))


def _is_mixed(side: str) -> bool:
    operations = _operations_in(side)
    return not operations.isdisjoint("+-") and not operations.isdisjoint("×÷")


def _is_balanced(side: str) -> bool:
    depths = [0, *accumulate(1 if char == "(" else -1 for char in side if char in "()")]
    return min(depths) == depths[-1] == 0
