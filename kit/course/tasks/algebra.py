"""Evaluates and prints polynomials in x and y, and lists the steps that solve an equation."""

import re
from fractions import Fraction

from kit.rules.typed import Poly, poly, unknowns


def value_at(side: Poly, x: Fraction, y: Fraction = Fraction(0)) -> Fraction:
    return sum((Fraction(c.p, c.q) * x**i * y**j for (i, j), c in side.terms()), Fraction(0))


def typeset(value: object) -> str:
    """Write a number, or a sympy expression, as a textbook would."""
    text = str(value).replace("**2", "²").replace("**3", "³").replace("**4", "⁴")
    text = re.sub(r"\*(?=\s*[-−\d.])", "×", text.replace("**", "^"))  # Or 2*3 would show as 23.
    return text.replace("*", "").replace("-", "−")


def steps_to_solve(left: Poly, right: Poly) -> tuple[str, ...]:
    """Expand, gather x on one side and the numbers on the other, then divide; or else factorise."""
    x, _ = unknowns()
    steps = [(left.as_expr(), right.as_expr())]
    if (whole := left - right).total_degree() > 1:
        steps += [(whole.as_expr(), 0), (whole.as_expr().factor(), 0)]
    else:
        if whole.LC() < 0 and not right.is_ground:
            left, right = right, left
            steps.append((left.as_expr(), right.as_expr()))
        for term in (poly(x) * right.coeff_monomial(x), poly(left.coeff_monomial(1))):
            left, right = left - term, right - term
            steps.append((left.as_expr(), right.as_expr()))
        steps.append((x, right.as_expr() / left.LC()))
    return tuple(dict.fromkeys(f"{typeset(a)} = {typeset(b)}" for a, b in steps))
