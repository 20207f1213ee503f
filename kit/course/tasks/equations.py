"""The tasks of writing an equation or an inequality, and of drawing one, with their checks."""

from math import isqrt

from kit.coach.geometry.notation import circle_equation, line_equation
from kit.course.figures import Chalk
from kit.course.tasks.algebra import difference
from kit.course.tasks.keys import read_key
from kit.course.tasks.task import Answer, Blank, Blanks, Result, SlateForm, TypedTask, right, wrong
from kit.language import message
from kit.rules.drawing.elements import Circle, Element, Line, Number
from kit.rules.drawing.irrationals import to_sympy
from kit.rules.drawing.sketch import SlateOptions
from kit.rules.game import Refusal, require
from kit.rules.typed import (
    MIRRORED,
    Expression,
    Poly,
    Relation,
    Unreadable,
    approximate,
    as_exact,
    has_sign,
    read_relation,
    unknowns,
    write_with_bar,
)

_LARGEST_DENOMINATOR = 10_000


class WriteEquation(TypedTask, frozen=True, tag="WriteEquation"):
    """A task: write any equation of a line or a circle, or one equivalent to a given relation."""

    target: Line | Circle | str

    @property
    def form(self) -> Blanks:
        text = self.target if isinstance(self.target, str) else ""
        root = "√" * (has_sign(text, "√") or _needs_root(self.target))
        if has_sign(text, "<≤>≥"):
            blank = Blank(message("algebra.blank.inequality"), "line", signs=f"x<≤>≥−/{root}")
        else:
            blank = Blank(message("exercises.blank.equation"), "line", signs=root)
        return Blanks(((blank,),))

    def check(self, answer: Answer, language: str) -> Result:
        (typed,) = answer.parts(1)
        written, target = read_relation(typed, language), self.target
        wanted = relation_of(target, language)
        if (written.sign == "=") != (wanted.sign == "="):
            code = "typed.one_equals" if wanted.sign == "=" else "typed.one_comparison"
            raise Unreadable(code, text=typed)
        if written.divisors and not wanted.divisors:
            raise Unreadable("typed.divisor", text=typed)
        if _agree(written, wanted):
            gives_x = isinstance(target, str) and _is_solved(written) and not _is_solved(wanted)
            code = "exercises.only_x" if wanted.sign == "=" else "algebra.only_x"
            return wrong(code) if gives_x else right()
        if _agrees_if_times_is_x(typed, wanted, language):
            raise Unreadable("typed.times_for_x", text=typed)
        if isinstance(target, str):
            is_equation = wanted.sign == "="
            return wrong("exercises.other_equation" if is_equation else "algebra.other_inequality")
        if (whole := _polynomial(written)).total_degree() != _polynomial(wanted).total_degree():
            return wrong(f"exercises.not_a.{'line' if isinstance(target, Line) else 'circle'}")
        for x, y in _points_on(target):
            if whole.as_expr(x, y).expand() != 0:
                a, b = (write_with_bar(as_exact(value)) for value in (x, y))
                return wrong("exercises.misses", x=a, y=b)
        return wrong("exercises.other_equation")


class DrawEquation(TypedTask, frozen=True, tag="DrawEquation"):
    """A task: draw any stretch of a line, or a circle, from its equation."""

    equation: str
    backdrop: Chalk

    @property
    def form(self) -> SlateForm:
        return SlateForm(SlateOptions(area=self.backdrop.area, clips=True), self.backdrop)

    def check(self, answer: Answer, language: str) -> Result:
        require(answer.drawing, "geometry.empty")
        drawn, *others = answer.drawing
        if others or not isinstance(drawn, Line | Circle):
            return wrong("exercises.only_one")
        if _agree(relation_of(drawn, language), relation_of(self.equation, language)):
            return right()
        if isinstance(drawn, Line):
            return wrong("exercises.drew", equation=line_equation((drawn.start, drawn.end)))
        return wrong("exercises.drew", equation=circle_equation(drawn))


def _exact(value: Number) -> Expression:
    """Return the root that a number stands for, or else the nearest simple fraction."""
    number = to_sympy(value)
    return number.limit_denominator(_LARGEST_DENOMINATOR) if number.is_Rational else number


def _needs_root(target: Line | Circle | str) -> bool:
    """Tell whether a figure's equation is written with a root. A radius is squared in it."""
    if isinstance(target, str):
        return False
    numbers = (*target.start, *target.end) if isinstance(target, Line) else target.centre
    return any(isinstance(n, float) and not _exact(n).is_Rational for n in numbers)


def relation_of(thing: Element | str, language: str) -> Relation:
    """Return an author's equation or inequality, or an equation of a line or a circle."""
    if isinstance(thing, str):
        return read_key(read_relation, thing, language)
    x, y = unknowns()
    if isinstance(thing, Line):
        a, b, c, d = map(_exact, (*thing.start, *thing.end))
        return Relation((x - a) * (d - b), "=", (y - b) * (c - a))
    if isinstance(thing, Circle):
        a, b, square = map(_exact, (*thing.centre, thing.radius**2))
        return Relation((x - a) ** 2 + (y - b) ** 2, "=", square)
    raise Refusal("exercises.bad.equation")


def _is_solved(relation: Relation) -> bool:
    """Tell whether an equation does no more than give the value of x."""
    sides = relation.left, relation.right
    return unknowns()[0] in sides and any(side.is_number for side in sides)


def _polynomial(relation: Relation) -> Poly:
    return difference(relation).as_poly(*unknowns())


def _agree(first: Relation, second: Relation) -> bool:
    """Tell whether one relation is the other with both sides multiplied, or terms moved."""
    a, b = _polynomial(first), _polynomial(second)
    if a.is_ground or b.is_ground or (a.as_expr() * b.LC() - b.as_expr() * a.LC()).expand() != 0:
        return False
    if first.sign != "=" and (first.divisors or second.divisors):  # A divisor's sign is unknown.
        return first in (
            second,
            Relation(second.right, MIRRORED[second.sign], second.left, second.divisors),
        )
    is_turned = (approximate(as_exact(a.LC())) < 0) != (approximate(as_exact(b.LC())) < 0)
    return first.sign == (MIRRORED[second.sign] if is_turned else second.sign)


def _agrees_if_times_is_x(typed: str, wanted: Relation, language: str) -> bool:
    """Try × as x: a tablet has it among its digits, and "y = 2× − 1" reads as y = −2."""
    try:
        return _agree(read_relation(typed.replace("×", "x"), language), wanted)
    except Unreadable:
        return False


def _points_on(element: Line | Circle) -> list[tuple[Expression, Expression]]:
    if isinstance(element, Line):
        return [(_exact(x), _exact(y)) for x, y in (element.start, element.end)]
    x, y, r, square = map(_exact, (*element.centre, element.radius, element.radius**2))
    if r.is_Rational and r**2 == square:
        return [(x + r, y), (x, y + r), (x - r, y)]
    # Its radius is a root, but it may still pass through corners of the grid.
    legs = ((a, isqrt(int(square) - a * a)) for a in range(min(isqrt(int(square)), 100) + 1))
    corners = ((a, b) for a, b in legs if a * a + b * b == square)
    return [(x + way * a, y + way * b) for a, b in corners for way in (1, -1)]
