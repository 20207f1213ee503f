"""Solves lines that hold the unknown x: each alone, then a grid's together. x is a real number."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from kit.rules.sums.equations import (
    OPERATORS,
    Rational,
    Side,
    evaluate,
    number_of,
    out_of_range,
    style_fault,
    work_out,
)
from kit.rules.sums.grammar import shape_fault, tokens_of
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import UNKNOWN, count_jokers
from kit.rules.typed import unknowns

# In one line. sympy factorises the numbers that it meets, which past these could take minutes.
MAX_UNKNOWNS = 6
MAX_DIGITS = 20

# The codes of a line that no value of x makes true, alone or with the rest of its grid.
IMPOSSIBLE = {"no_solution", "x_divides_by_zero", "x_out_of_range", "x_clash"}

Real = Any  # A sympy number.


class Solutions(NamedTuple):
    """Values of x, in rising order: `only` these or, if that is None, any but those `excluded`."""

    only: tuple[Real, ...] | None = None
    excluded: tuple[Real, ...] = ()

    @property
    def is_empty(self) -> bool:
        return self.only == ()

    @property
    def single(self) -> Real | None:
        return self.only[0] if self.only and len(self.only) == 1 else None

    def holds(self, value: Real) -> bool:
        return value not in self.excluded if self.only is None else value in self.only

    def shared_with(self, other: "Solutions") -> "Solutions":
        if self.only is not None:
            return Solutions(tuple(filter(other.holds, self.only)))
        if other.only is not None:
            return other.shared_with(self)
        return Solutions(None, _rising(self.excluded + other.excluded))

    def to_sympy(self) -> Any:
        from sympy import FiniteSet, Reals

        return Reals - FiniteSet(*self.excluded) if self.only is None else FiniteSet(*self.only)


class Solved(NamedTuple):
    """A line's `code` and `solutions`, and the values of x that only a rule or a division bars."""

    code: str
    solutions: Solutions = Solutions(())
    barred: tuple[Real, ...] = ()


@lru_cache(maxsize=1024)  # A move changes one or two lines.
def solve(line: str, rules: SumRules) -> Solved:
    """Judge a line that holds x, ignoring the other lines of its grid."""
    if count_jokers(line) and rules.unknown:
        return Solved("joker_beside_x")  # Nearly any digit would do, each with its own x.
    if fault := shape_fault(line, rules):
        return Solved(fault)
    if line.count(UNKNOWN) > MAX_UNKNOWNS or sum(map(str.isdigit, line)) > MAX_DIGITS:
        return Solved("too_hard")
    if any(written_out_of_range(line, rules)):
        return Solved("number_not_allowed")
    try:
        sides = [_as_function(side, rules.left_to_right) for side in line.split("=")]
    except ZeroDivisionError:
        return Solved("division_by_zero")
    solved = _solve_sides(line, sides, rules)
    if solved.code == "true" and (fault := style_fault(line, sides, rules)):
        return solved._replace(code="x_shortcut" if fault == "shortcut" else fault)
    return solved


def common_solutions(lines: Iterable[str], rules: SumRules) -> Solutions:
    return reduce(Solutions.shared_with, (solve(x, rules).solutions for x in lines), Solutions())


def disagreeing(line: str, others: Iterable[str], rules: SumRules) -> list[str]:
    """List the lines that have no value of x in common with this one."""
    return [other for other in others if common_solutions((line, other), rules).is_empty]


def clashing(lines: list[str], rules: SumRules) -> set[str]:
    """Return the lines to blame if no x suits them all. Each has a solution of its own."""
    if not common_solutions(lines, rules).is_empty:
        return set()
    in_pairs = {line for line in lines if disagreeing(line, lines, rules)}
    return in_pairs or {line for line in lines if solve(line, rules).solutions != Solutions()}


def written_out_of_range(line: str, rules: SumRules) -> Iterator[tuple[str, Rational]]:
    numbers = (token for token in tokens_of(line) if token[0].isdigit())
    return out_of_range([Side(text, number_of(text), []) for text in numbers], rules)


def _solve_sides(line: str, sides: list[Side], rules: SumRules) -> Solved:
    divisors = (right for side in sides for _, sign, right, _ in side.working if sign == "÷")
    undefined = _rising(root for divisor in divisors for root in _roots(divisor.numer))
    first, *others = (side.value for side in sides)
    common = reduce(lambda a, b: a.gcd(b), ((other - first).numer for other in others))
    if not common:
        return Solved("true", Solutions(None, undefined))
    roots = _roots(common)
    defined = tuple(root for root in roots if root not in undefined)
    if allowed := tuple(root for root in defined if _is_in_range(line, root, rules)):
        return Solved("true", Solutions(allowed))
    if defined:
        return Solved("x_out_of_range", barred=defined)
    return Solved("x_divides_by_zero", barred=roots) if roots else Solved("no_solution")


def _as_function(side: str, left_to_right: bool) -> Side:
    """Work a side out as one fraction in x. Its working keeps the divisors that cancel."""
    from sympy import QQ, field

    fractions, x = field(unknowns()[:1], QQ)
    working = []

    def leaf(token: str) -> Any:
        return x if token == UNKNOWN else fractions(QQ.from_sympy(number_of(token)))

    def operate(left: Any, operation: str, right: Any) -> Any:
        made = OPERATORS[operation](left, right)
        working.append((left, operation, right, made))
        return made

    return Side(side, evaluate(side, left_to_right, leaf, operate), working)


def _roots(polynomial: Any) -> tuple[Real, ...]:
    """Return the real roots. Each comes from its own factor, so equal ones are written alike."""
    from sympy import Poly

    factors = (factor.monic() for factor, _ in polynomial.factor_list()[1])
    return _rising(root for factor in factors for root in Poly(factor.as_expr()).real_roots())


def _rising(values: Iterable[Real]) -> tuple[Real, ...]:
    return tuple(sorted(set(values), key=float))


def _is_in_range(line: str, x: Real, rules: SumRules) -> bool:
    if x.is_Rational:
        return not any(out_of_range(work_out(line, rules, x), rules))
    is_too_large = rules.largest and abs(float(x)) > rules.largest
    return not (rules.whole_numbers or is_too_large or (rules.never_negative and float(x) < 0))
