"""Checks the syntax of a line: whether it is shaped like a sum, true or not."""

import re
from itertools import accumulate

from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import MARK, OPERATIONS, UNKNOWN

_NUMBER = "(?:0|[1-9][0-9]*)"
_PLAIN = re.compile(f"{_NUMBER}(?:[-+×÷=]{_NUMBER})*")
NOT_A_TILE = re.compile(r"[^-+×÷=0-9()?#.x]")
LEADING_ZERO = re.compile(r"(?<![0-9.])0[0-9]+")
_BAD_MARK = re.compile(r"(?<![0-9])\.|\.[^0-9]|\.[0-9]+\.")
_UNWRITTEN_TIMES = re.compile(r"(?<=[0-9?)x])(?=[(x])")
_ANY_SPELLING = SumRules(leading_minus=True, brackets=True, decimals=True, unknown=True)

tokens_of = re.compile(r"[0-9?.]+|.").findall


def shape_fault(line: str, rules: SumRules) -> str | None:
    """Return the code of the first thing wrong with a line's shape."""
    if not _PLAIN.fullmatch(line) and (fault := _spelling_fault(line, rules)):
        return fault
    operations = operations_in(line)
    if not operations.issubset(rules.operations):
        return "operation_not_allowed"
    if "=" not in line:
        return "no_equals"
    if rules.needs_operation and not operations and not _gives_x(line):
        return "no_operation"
    if rules.unmixed and any(map(_is_mixed, line.split("="))):
        return "mixed"
    return None


def is_well_formed(line: str) -> bool:
    """Tell whether each side of a line can be worked out, under some rules. A joker cannot."""
    return "?" not in line and "#" not in line and not _spelling_fault(line, _ANY_SPELLING)


def lacks_only_its_end(line: str, rules: SumRules) -> bool:
    """Tell whether a line has brackets that are open, but that more tiles could close."""
    closing = ")" * (line.count("(") - line.count(")"))
    return any(not _spelling_fault(line + end + closing, rules) for end in ("", "1"))


def _spelling_fault(line: str, rules: SumRules) -> str | None:
    if not line:
        return "empty"
    if NOT_A_TILE.search(line):
        return "unknown_symbol"
    if not rules.brackets and ("(" in line or ")" in line):
        return "no_brackets"
    if fault := _extra_tile_fault(line, rules):
        return fault
    if rules.unknown:
        line = with_products(line)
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
    return "ends_with_symbol" if line[-1] in "+-×÷=." else None


def _extra_tile_fault(line: str, rules: SumRules) -> str | None:
    if MARK in line and not rules.decimals:
        return "no_decimals"
    if UNKNOWN in line and not rules.unknown:
        return "no_unknown"
    if _BAD_MARK.search(line):
        return "bad_decimal"
    if re.search("x[0-9]", line):
        return "number_after_x"
    return "unclear_division" if rules.unknown and _divides_by_product(line) else None


def _divides_by_product(line: str) -> bool:
    """Find the likes of 6÷2x, which some read as 6÷(2x) and others as (6÷2)x."""
    while not re.search(r"÷(?:[0-9.]+|x)[(x]", line):
        line, brackets = re.subn(r"\([^()]*\)", UNKNOWN, line)
        if not brackets:
            return False
    return True


def with_products(line: str, times: str = "×") -> str:
    """Write the sign that 2x and 2(x+1) leave out."""
    return _UNWRITTEN_TIMES.sub(times, line) if "(" in line or UNKNOWN in line else line


def without_signs(line: str) -> str:
    """Drop each minus that opens a side or a bracket: it is a sign, and not an operation."""
    return re.sub(r"(?<![^=(])-(?=[0-9(x])", "", line) if "-" in line else line


def operations_in(line: str) -> set[str]:
    return set(OPERATIONS).intersection(without_signs(with_products(line)))


def _gives_x(line: str) -> bool:
    """Tell x=3, which says something with no operation, from x=x and 3=3."""
    return UNKNOWN in line and any(map(str.isdigit, line))


def _is_mixed(side: str) -> bool:
    operations = operations_in(side)
    return not operations.isdisjoint("+-") and not operations.isdisjoint("×÷")


def _is_balanced(side: str) -> bool:
    depths = [0, *accumulate(1 if char == "(" else -1 for char in side if char in "()")]
    return min(depths) == depths[-1] == 0
