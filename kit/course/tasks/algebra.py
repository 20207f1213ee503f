"""Solves an equation or a linear inequality in x, and lists the steps that a pupil would take."""

from collections.abc import Iterator
from fractions import Fraction

from kit.rules.game import require
from kit.rules.typed import (
    MIRRORED,
    Bound,
    Exact,
    Expression,
    Poly,
    Relation,
    approximate,
    as_exact,
    as_sympy,
    typeset,
    unknowns,
    write_with_bar,
)

_Step = tuple[object, str, object]


def sides_at(relation: Relation, x: Exact) -> tuple[Exact, Exact]:
    """Work out both sides for a value of x that is not excluded."""
    left, right = (side.subs(unknowns()[0], as_sympy(x)) for side in relation[:3:2])
    return as_exact(left), as_exact(right)


def difference(relation: Relation) -> Expression:
    """Return the polynomial that is 0 where the two sides are equal: left − right, with no bar."""
    whole = relation.left - relation.right
    return whole.cancel().as_numer_denom()[0] if relation.divisors else whole.expand()


def is_excluded(relation: Relation, x: Exact) -> bool:
    """Tell whether a value of x makes an equation divide by 0."""
    at_x = (divisor.subs(unknowns()[0], as_sympy(x)) for divisor in relation.divisors)
    return any(value.expand() == 0 for value in at_x)


def solutions(equation: Relation) -> list[Exact | None]:
    """List an equation's real solutions. None stands for any that cannot be typed, such as ∛2."""
    roots = _roots(_in_x(equation))
    return [x for x in roots if x is None or not is_excluded(equation, x)]


def solution_of(inequality: Relation) -> Bound:
    """Return the condition on x that a linear inequality comes down to."""
    whole = _in_x(inequality)
    require(whole.degree() == 1 and not inequality.divisors, "algebra.not_linear")
    (edge,) = _roots(whole)
    return Bound(_divided(inequality.sign, whole.LC()), edge)


def turning_divisor(inequality: Relation) -> Exact | None:
    """Return the negative number that the last step divides by, if it turns the sign round."""
    *_, (left, _, _) = _gathered(*inequality[:3])
    factor = as_exact(as_sympy(left).coeff(unknowns()[0]))
    return factor if approximate(factor) < 0 else None


def steps_to_solve(relation: Relation) -> tuple[str, ...]:
    """Clear the bars, gather x on one side and the numbers on the other, then divide.

    With higher powers of x, factorise or complete the square.
    """
    x, _ = unknowns()
    left, sign, right, divisors = relation
    steps: list[_Step] = []
    if divisors:
        excluded = {root for each in divisors for root in _roots(each.as_poly(x))} - {None}
        steps += [(x, "≠", write_with_bar(root)) for root in sorted(excluded, key=approximate)]
        common = left.as_numer_denom()[1].as_poly(x).lcm(right.as_numer_denom()[1].as_poly(x))
        left, right = ((side * common.as_expr()).cancel() for side in (left, right))
    steps.append((left, sign, right))
    if (whole := (left - right).expand().as_poly(x)).degree() > 1:
        steps += _for_higher_powers(whole)
        if len(found := solutions(relation)) < len(_roots(whole)):  # Some are excluded.
            steps += [(x, sign, write_with_bar(root)) for root in found]
    else:
        steps += _gathered(left, sign, right)
        term, sign, number = steps[-1]
        factor = as_sympy(term).coeff(x)
        steps.append((x, _divided(sign, factor), write_with_bar(as_exact(number / factor))))
    return tuple(dict.fromkeys(f"{typeset(a)} {sign} {typeset(b)}" for a, sign, b in steps))


def _in_x(relation: Relation) -> Poly:
    x, y = unknowns()
    whole = difference(relation)
    has_y = any(part.has(y) for part in (whole, *relation.divisors))
    require(not has_y, "exercises.bad.equation")
    require(whole.has(x), "algebra.no_x_left")
    return whole.as_poly(x)


def _divided(sign: str, divisor: Expression) -> str:
    return MIRRORED[sign] if approximate(as_exact(divisor)) < 0 else sign


def _roots(whole: Poly) -> list[Exact | None]:
    is_plain = all(number.is_Rational for number in whole.coeffs())
    factors = [factor for factor, _ in whole.factor_list()[1]] if is_plain else [whole]
    roots: list[Exact | None] = []
    for factor in factors:
        if factor.degree() == 1:
            roots.append(as_exact(-factor.TC() / factor.LC()))
        elif factor.degree() == 2:
            middle, square = _completed_square(factor)
            if approximate(square) >= 0:
                roots += _either_side(middle, square) if isinstance(square, Fraction) else [None]
        elif not is_plain or factor.count_roots():
            roots.append(None)
    return roots


def _completed_square(quadratic: Poly) -> tuple[Exact, Exact]:
    """Return m and s such that a quadratic is 0 where (x − m)² = s."""
    a, b, c = quadratic.all_coeffs()
    return as_exact(-b / (2 * a)), as_exact((b**2 - 4 * a * c) / (4 * a**2))


def _either_side(middle: Exact, square: Fraction) -> list[Exact]:
    from sympy import sqrt

    ways = (-1, 1) if square else (1,)
    return [as_exact(as_sympy(middle) + way * sqrt(as_sympy(square))) for way in ways]


def _gathered(left: Expression, sign: str, right: Expression) -> Iterator[_Step]:
    """Yield the steps that leave x's term on the left, and a number on the right."""
    x, _ = unknowns()
    if right.has(x) and approximate(as_exact((left - right).expand().coeff(x))) < 0:
        left, sign, right = right, MIRRORED[sign], left
        yield left, sign, right
    for term in (right - right.subs(x, 0), left.subs(x, 0)):
        left, right = left - term, right - term
        yield left, sign, right


def _for_higher_powers(whole: Poly) -> Iterator[_Step]:
    x, _ = unknowns()
    roots = _roots(whole)
    is_factorised = whole.degree() > 2 or 0 in roots or all(isinstance(r, Fraction) for r in roots)
    if is_factorised or whole.coeff_monomial(x):
        yield whole.as_expr(), "=", 0
    if is_factorised:
        yield whole.as_expr().factor(), "=", 0
        return
    middle, square = _completed_square(whole)
    shifted, (*_, half_width) = x - as_sympy(middle), _either_side(Fraction(0), square)
    yield f"({shifted})²" if middle else "x²", "=", write_with_bar(square)
    yield shifted, "=", f"±{write_with_bar(half_width)}"
    if middle:
        yield x, "=", f"{write_with_bar(middle)} ± {write_with_bar(half_width)}"
