"""The functions that make a lesson's pictures."""

from collections.abc import Iterable, Sequence
from inspect import cleandoc

from kit.coach.mistakes import Array, NumberLine
from kit.course.figures import Balance, Chalk, Counters, Grid
from kit.rules.drawing.elements import SLATE, Bounds, Drawing, Element, Point, point
from kit.rules.sums.board import Board

GAP = "_"


def counters(*groups: int | None) -> Counters:
    """Show groups of counters. None is a closed box."""
    return Counters(groups)


def balance(left: Sequence[int | None], right: Sequence[int | None]) -> Balance:
    """Show groups of counters on two pans. None is a closed box."""
    return Balance(tuple(left), tuple(right))


def array(rows: int, columns: int) -> Array:
    """Show rows of counters."""
    return Array(rows, columns)


def number_line(start: int, hops: int) -> NumberLine:
    """Show hops of one: backwards, if `hops` is negative."""
    return NumberLine(start, hops)


def tiles(rows: str) -> Grid:
    """Show a grid, one row a line, with `.` for an empty cell and `_` for a gap."""
    rows = cleandoc(rows)
    lines = enumerate(rows.splitlines())
    gaps = tuple((x, y) for y, line in lines for x, face in enumerate(line) if face == GAP)
    return Grid(Board.from_text(rows.replace(GAP, ".")), gaps)


def slate(
    drawing: Iterable[Element] = (),
    *,
    given: Iterable[Element] = (),
    dashed: Iterable[Element] = (),
    points: Iterable[Point] = (),
    grid: int = 0,
    axes: Sequence[int] = (),
) -> Chalk:
    """Show a drawing. `grid` is a step, and `axes` is (left, right, bottom, top)."""
    area = Bounds(axes[0], axes[2], axes[1], axes[3]) if axes else SLATE
    white, blue, yellow = (Drawing(tuple(each)) for each in (drawing, given, dashed))
    return Chalk(white, blue, tuple(map(point, points)), yellow, area, bool(axes), grid)
