"""The functions that make a lesson's pictures."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from inspect import cleandoc

from kit.coach.mistakes import Array, NumberLine
from kit.course.answers import drawing_of
from kit.course.figures import Balance, Chalk, Counters, Grid
from kit.course.tasks.keys import SympyObject
from kit.exercises.authors_mistakes import for_authors
from kit.rules.arguments import Positive
from kit.rules.drawing.elements import SLATE, Bounds, Element, Number, exact, point
from kit.rules.game import require
from kit.rules.sums.board import Board, read_grid
from kit.rules.sums.rules import SumRules

GAP = "_"
_MOST_DRAWN = 10_000  # Counters or hops in one picture.

Elements = Iterable[Element | SympyObject]
Coordinate = Number | SympyObject
Axes = tuple[Coordinate, Coordinate, Coordinate, Coordinate] | tuple[()] | None


@for_authors()
def counters(*groups: int | None) -> Counters:
    """Show groups of counters. None is a closed box."""
    return Counters(groups)


@for_authors()
def balance(left: Sequence[int | None], right: Sequence[int | None]) -> Balance:
    """Show groups of counters on two pans, as in `balance([8, 4], [None, 5])`. None is a box."""
    return Balance(tuple(left), tuple(right))


@for_authors()
def array(rows: Positive, columns: Positive) -> Array:
    """Show rows of counters."""
    is_small = max(rows, 1) * max(columns, 1) <= _MOST_DRAWN
    require(is_small, "authors.picture_too_large", limit=_MOST_DRAWN)
    return Array(rows, columns)


@for_authors()
def number_line(start: int, hops: int) -> NumberLine:
    """Show hops of one from `start`: backwards, if `hops` is negative."""
    require(abs(hops) <= _MOST_DRAWN, "authors.picture_too_large", limit=_MOST_DRAWN)
    return NumberLine(start, hops)


@for_authors()
def tiles(rows: str | Board, rules: SumRules | None = None) -> Grid:
    """Show a `Board`, or a grid with one row a line, `.` for an empty cell and `_` for a gap.

    Brackets, a decimal mark and the unknown x need `rules` that have those tiles.
    """
    return Grid(rows) if isinstance(rows, Board) else Grid(*read_grid(cleandoc(rows), rules, GAP))


@for_authors()
def slate(
    drawing: Elements = (),
    *,
    given: Elements = (),
    dashed: Elements = (),
    points: Iterable[tuple[Coordinate, Coordinate] | SympyObject] = (),
    grid: Coordinate = 0,
    axes: Axes = (),
    equations: bool = False,
) -> Chalk:
    """Show a drawing, with `given` elements in blue, `dashed` ones, and `points` lettered from A.

    `grid` is the side of a square, and `axes` is (left, right, bottom, top). With `equations`, a
    pupil who draws on it sees each element's equation, and may edit it or type one.
    """
    area = Bounds(*(exact(axes[n]) for n in (0, 2, 1, 3))) if axes else SLATE
    white, blue, yellow = map(drawing_of, (drawing, given, dashed))
    lettered = tuple(map(point, points))
    side = exact(Fraction(str(exact(grid)))) if isinstance(grid, float) else exact(grid)
    return Chalk(white, blue, lettered, yellow, area, bool(axes or equations), side, equations)
