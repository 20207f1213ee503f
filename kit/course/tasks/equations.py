"""Algebra tasks and their checks: solve an equation, write one, or draw one."""

from collections.abc import Collection
from fractions import Fraction
from math import isqrt
from operator import sub

from kit.coach.geometry.notation import circle_equation, line_equation
from kit.course.figures import Chalk
from kit.course.tasks.algebra import steps_to_solve, typeset, value_at
from kit.course.tasks.keys import read_key
from kit.course.tasks.task import Answer, Blank, Blanks, Result, SlateForm, TypedTask, right, wrong
from kit.language import message
from kit.rules.drawing.elements import Circle, Element, Line, Number
from kit.rules.drawing.sketch import SlateOptions
from kit.rules.game import Refusal, require
from kit.rules.typed import (
    Poly,
    Unreadable,
    other_readings,
    poly,
    quote,
    read_equation,
    read_numbers,
    unknowns,
)


class Solve(TypedTask, frozen=True, tag="Solve"):
    """A task: find every value of x. They must all be whole numbers or fractions."""

    equation: str

    @property
    def form(self) -> Blanks:
        blank = Blank(message("exercises.blank.x"), "number")
        return Blanks(((typeset(self.equation),), ("x =", blank)))

    def check(self, answer: Answer, language: str) -> Result:
        (typed,) = answer.parts(1)
        values = dict(read_numbers(typed, language))
        left, right_side = read_key(read_equation, self.equation, language)
        whole = left - right_side
        is_in_x = not whole.is_ground and whole.degree(unknowns()[1]) == 0
        require(is_in_x, "exercises.bad.equation")
        if _are_all_roots(values.keys(), whole):
            return right(message("exercises.compare"), steps=steps_to_solve(left, right_side))
        if any(_are_all_roots(other, whole) for other in other_readings(typed, language)):
            raise Unreadable("typed.one_or_two", text=typed)
        for x in sorted(values):
            if (a := value_at(left, x)) != (b := value_at(right_side, x)):
                shown = typeset(quote(values[x]))
                return wrong("exercises.not_x", x=shown, left=typeset(a), right=typeset(b))
        return wrong("exercises.another_x")


class WriteEquation(TypedTask, frozen=True, tag="WriteEquation"):
    """A task: write any equation of a line or a circle, or one equivalent to a given one."""

    target: Line | Circle | str

    @property
    def form(self) -> Blanks:
        return Blanks(((Blank(message("exercises.blank.equation"), "line"),),))

    def check(self, answer: Answer, language: str) -> Result:
        (typed,) = answer.parts(1)
        sides, target = read_equation(typed, language), self.target
        model = _sides_of(target, language)
        written, wanted = sub(*sides), sub(*model)
        if _agree(written, wanted):
            gives_x = isinstance(target, str) and _is_solved(sides) and not _is_solved(model)
            return wrong("exercises.only_x") if gives_x else right()
        if _agrees_if_times_is_x(typed, wanted, language):
            raise Unreadable("typed.times_for_x", text=typed)
        if isinstance(target, str):
            return wrong("exercises.other_equation")
        if written.total_degree() != wanted.total_degree():
            return wrong(f"exercises.not_a.{'line' if isinstance(target, Line) else 'circle'}")
        for x, y in _points_on(target):
            if value_at(written, x, y):
                return wrong("exercises.misses", x=typeset(x), y=typeset(y))
        return wrong("exercises.other_equation")


class DrawEquation(TypedTask, frozen=True, tag="DrawEquation"):
    """A task: draw any stretch of a line, or a circle, from its equation."""

    equation: str
    backdrop: Chalk

    @property
    def form(self) -> SlateForm:
        return SlateForm(SlateOptions(area=self.backdrop.area), self.backdrop)

    def check(self, answer: Answer, language: str) -> Result:
        require(answer.drawing, "geometry.empty")
        drawn, *others = answer.drawing
        if others or not isinstance(drawn, Line | Circle):
            return wrong("exercises.only_one")
        if _agree(sub(*_sides_of(drawn, language)), sub(*_sides_of(self.equation, language))):
            return right()
        if isinstance(drawn, Line):
            return wrong("exercises.drew", equation=line_equation((drawn.start, drawn.end)))
        return wrong("exercises.drew", equation=circle_equation(drawn))


def _exact(value: Number) -> Fraction:
    return Fraction(value).limit_denominator(10_000)


def _are_all_roots(values: Collection[Fraction], whole: Poly) -> bool:
    are_roots = not any(value_at(whole, x) for x in values)
    return are_roots and len(values) == whole.exclude().count_roots()


def _sides_of(thing: Element | str, language: str) -> tuple[Poly, Poly]:
    """Return the two sides of an author's equation, or of one of a line or a circle."""
    if isinstance(thing, str):
        return read_key(read_equation, thing, language)
    x, y = map(poly, unknowns())
    if isinstance(thing, Line):
        a, b, c, d = (poly(_exact(value)) for value in (*thing.start, *thing.end))
        return (x - a) * (d - b), (y - b) * (c - a)
    if isinstance(thing, Circle):
        a, b, square = (poly(_exact(value)) for value in (*thing.centre, thing.radius**2))
        return (x - a) ** 2 + (y - b) ** 2, square
    raise Refusal("exercises.bad.equation")


def _is_solved(sides: tuple[Poly, Poly]) -> bool:
    """Tell whether an equation does no more than give the value of x."""
    return poly(unknowns()[0]) in sides and any(side.is_ground for side in sides)


def _agree(first: Poly, second: Poly) -> bool:
    return not (first.is_ground or second.is_ground) and first.monic() == second.monic()


def _agrees_if_times_is_x(typed: str, wanted: Poly, language: str) -> bool:
    """Try × as x: a tablet has it among its digits, and "y = 2× − 1" reads as y = −2."""
    try:
        return _agree(sub(*read_equation(typed.replace("×", "x"), language)), wanted)
    except Unreadable:
        return False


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
