"""Exercises in algebra: solve an equation, write one, or draw one."""

import re
from fractions import Fraction
from math import isqrt

from kit.coach.exercises.algebra import (
    Poly,
    poly,
    read_equation,
    read_number,
    steps_to_solve,
    typeset,
    unknowns,
    value_at,
)
from kit.coach.exercises.figures import Chalk
from kit.coach.exercises.task import Answer, Blank, Blanks, Result, Sheet, Task, right, wrong
from kit.coach.geometry.notation import circle_equation, line_equation
from kit.language import message
from kit.rules.drawing.elements import Circle, Element, Line, Number
from kit.rules.drawing.sketch import Easel
from kit.rules.game import Refusal, require


class Solve(Task, frozen=True, tag="Solve"):
    """Find every value of x. They must all be whole numbers or fractions."""

    equation: str

    @property
    def form(self) -> Blanks:
        blank = Blank(message("exercises.blank.x"), "number")
        return Blanks(((typeset(self.equation),), ("x =", blank)))

    def check(self, answer: Answer) -> Result:
        typed = re.split(r";|\b(?:or|and|ou|et)\b", answer.parts(1)[0].lower())
        spellings = (re.sub(r"^\s*x\s*=", "", each).strip() for each in typed)
        values = {read_number(each): typeset(each) for each in spellings}
        left, right_side = read_equation(self.equation)
        whole = left - right_side
        is_in_x = not whole.is_ground and whole.degree(unknowns()[1]) == 0
        require(is_in_x, "exercises.bad.equation")
        for x in sorted(values):
            if (a := value_at(left, x)) != (b := value_at(right_side, x)):
                return wrong("exercises.not_x", x=values[x], left=typeset(a), right=typeset(b))
        if len(values) < whole.exclude().count_roots():
            return wrong("exercises.another_x")
        return right(message("exercises.compare"), steps=steps_to_solve(left, right_side))


class WriteEquation(Task, frozen=True, tag="WriteEquation"):
    """Write any equation of a line or a circle, or any that says the same as a given one."""

    target: Line | Circle | str

    @property
    def form(self) -> Blanks:
        return Blanks(((Blank(message("exercises.blank.equation"), "line"),),))

    def check(self, answer: Answer) -> Result:
        written, target = _zero_of(answer.parts(1)[0]), self.target
        wanted = _zero_of(target)
        if _agree(written, wanted):
            gives_x = isinstance(target, str) and _is_solved(answer.text) and not _is_solved(target)
            return wrong("exercises.only_x") if gives_x else right()
        if isinstance(target, str):
            return wrong("exercises.other_equation")
        if written.total_degree() != wanted.total_degree():
            return wrong(f"exercises.not_a.{'line' if isinstance(target, Line) else 'circle'}")
        for x, y in _points_on(target):
            if value_at(written, x, y):
                return wrong("exercises.misses", x=typeset(x), y=typeset(y))
        return wrong("exercises.other_equation")


class DrawEquation(Task, frozen=True, tag="DrawEquation"):
    """Draw any stretch of a line, or a circle, from its equation."""

    equation: str
    backdrop: Chalk

    @property
    def form(self) -> Sheet:
        return Sheet(Easel(area=self.backdrop.area), self.backdrop)

    def check(self, answer: Answer) -> Result:
        require(answer.drawing, "geometry.empty")
        drawn, *others = answer.drawing
        if others or not isinstance(drawn, Line | Circle):
            return wrong("exercises.only_one")
        if _agree(_zero_of(drawn), _zero_of(self.equation)):
            return right()
        if isinstance(drawn, Line):
            return wrong("exercises.drew", equation=line_equation((drawn.start, drawn.end)))
        return wrong("exercises.drew", equation=circle_equation(drawn))


def _exact(value: Number) -> Fraction:
    return Fraction(value).limit_denominator(10_000)


def _zero_of(thing: Element | str) -> Poly:
    """Return the polynomial that is zero on a line, on a circle, or where an equation holds."""
    if isinstance(thing, str):
        left, right_side = read_equation(thing)
        return left - right_side
    x, y = map(poly, unknowns())
    if isinstance(thing, Line):
        a, b, c, d = (poly(_exact(value)) for value in (*thing.start, *thing.end))
        return (x - a) * (d - b) - (y - b) * (c - a)
    if isinstance(thing, Circle):
        a, b, square = (poly(_exact(value)) for value in (*thing.centre, thing.radius**2))
        return (x - a) ** 2 + (y - b) ** 2 - square
    raise Refusal("exercises.bad.equation")


def _is_solved(equation: str) -> bool:
    """Tell whether an equation does no more than give the value of x."""
    sides = read_equation(equation)
    return poly(unknowns()[0]) in sides and any(side.is_ground for side in sides)


def _agree(first: Poly, second: Poly) -> bool:
    return not (first.is_ground or second.is_ground) and first.monic() == second.monic()


def _points_on(element: Line | Circle) -> list[tuple[Fraction, Fraction]]:
    if isinstance(element, Line):
        return [(_exact(x), _exact(y)) for x, y in (element.start, element.end)]
    x, y, r, square = map(_exact, (*element.centre, element.radius, element.radius**2))
    if r**2 == square:
        return [(x + r, y), (x, y + r), (x - r, y)]
    # Its radius is a root, but it may still pass through corners of the grid.
    legs = ((a, isqrt(int(square) - a * a)) for a in range(min(isqrt(int(square)), 100) + 1))
    corners = ((a, b) for a, b in legs if a * a + b * b == square)
    return [(x + way * a, y + way * b) for a, b in corners for way in (1, -1)]
