"""The pictures that a lesson may show, as plain data."""

from msgspec import Struct

from kit.coach.mistakes import Array, Columns, NumberLine
from kit.rules.drawing.elements import SLATE, Bounds, Drawing, Number, Point, exact
from kit.rules.game import require
from kit.rules.sums.board import Board, Cell

MOST_COUNTERS = 40
MOST_GROUPS = 10
MOST_GRID_LINES = 100

Groups = tuple[int | None, ...]  # None is a closed box.


def _check(groups: Groups, most: int) -> None:
    fits = all(group is None or 0 <= group <= MOST_COUNTERS for group in groups)
    require(fits and 0 < len(groups) <= most, "exercises.bad.groups", n=most, most=MOST_COUNTERS)


class Counters(Struct, frozen=True, tag="Counters"):
    """Groups of counters, in rows of five."""

    groups: Groups

    def __post_init__(self) -> None:
        _check(self.groups, MOST_GROUPS)


class Balance(Struct, frozen=True, tag="Balance"):
    """Scales with counters on two pans. A closed box on either keeps them level."""

    left: Groups
    right: Groups

    def __post_init__(self) -> None:
        _check(self.left, 3)
        _check(self.right, 3)


class Grid(Struct, frozen=True, tag="Grid", omit_defaults=True):
    """A picture of a grid of tiles, with gaps to fill."""

    board: Board = Board()
    gaps: tuple[Cell, ...] = ()


class Chalk(Struct, frozen=True, tag="Chalk", omit_defaults=True):
    """A picture of a slate: a drawing, given elements, lettered points, dashed lines, a grid."""

    drawing: Drawing = Drawing()
    given: Drawing = Drawing()
    points: tuple[Point, ...] = ()
    dashed: Drawing = Drawing()
    area: Bounds = SLATE
    axes: bool = False
    grid: Number = 0  # The side of a square, or 0 for no grid.
    equations: bool = False  # Whoever draws on it sees each element's equation.

    def __post_init__(self) -> None:
        area = self.area
        short, long = sorted((area.right - area.left, area.top - area.bottom))
        require(short >= 1 and long <= 10 * short, "slate.bad_axes")
        fits = self.grid == 0 or long <= exact(self.grid) * MOST_GRID_LINES
        require(fits, "slate.bad_grid", limit=MOST_GRID_LINES)


Figure = Counters | Balance | Grid | Chalk | NumberLine | Array | Columns
