"""Lists the geometric facts of a drawing: polygons, symmetry, relations and equations."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from kit.coach.geometry import notation, relations
from kit.coach.geometry.facts import DrawingFacts, Fact
from kit.coach.geometry.figure import Figure
from kit.coach.geometry.plane import ends
from kit.coach.geometry.polygons import Polygon, find_polygons
from kit.coach.geometry.relations import fact, numbered
from kit.coach.geometry.symmetry import find_axes
from kit.language import Value, message
from kit.rules.drawing.elements import Circle, Drawing, Element, Line

MAX_POLYGONS = 12
MAX_AXES = 12
MAX_OF_A_KIND = 40
MAX_SHAPES = 20  # Outlines are slow to compare, so more than this are not searched for axes.


def describe_drawing(drawing: Iterable[Element]) -> DrawingFacts:
    """List the geometric facts of a drawing: exact, or approximate where it is freehand.

    >>> print(describe_drawing(Drawing([Line((0, 1), (2, 5))])).of("line")[0])
    Line 1 has the equation y = 2x + 1.
    """
    figure = Figure(Drawing(drawing))  # type: ignore[arg-type]  # It refuses what is no drawing.
    polygons, complete = find_polygons(figure, MAX_POLYGONS)
    facts = [_polygon(polygon) for polygon in polygons]
    has_few_shapes = len(figure.shapes) <= MAX_SHAPES
    families = relations.directions(figure)
    for found, limit in (
        (_axes(figure) if has_few_shapes else iter(()), MAX_AXES),
        (relations.parallels(figure, families), MAX_OF_A_KIND),
        (relations.perpendiculars(figure, families), MAX_OF_A_KIND),
        (relations.equal_lengths(figure), MAX_OF_A_KIND),
        (relations.midpoints(figure), MAX_OF_A_KIND),
        (relations.tangents(figure), MAX_OF_A_KIND),
        (relations.concentric_circles(figure), MAX_OF_A_KIND),
    ):
        facts += islice(found, limit)
        complete &= next(found, None) is None
    facts += (_element(i, element, figure.exact[i]) for i, element in enumerate(figure.elements))
    return DrawingFacts(tuple(facts), complete and has_few_shapes)


def _polygon(polygon: Polygon) -> Fact:
    name, corners, lines, exact = polygon
    called = message(f"geometry.name.{name}", sides=len(corners))
    values: dict[str, Value] = {"numbers": numbered(lines), "polygon": called}
    return replace(fact("polygon", lines, corners, exact, "geometry.polygon", **values), name=name)


def _axes(figure: Figure) -> Iterator[Fact]:
    exact = all(figure.exact)
    for points in find_axes(figure):
        if len(points) == 1:
            at = notation.coordinates(points[0], exact)
            yield fact("axis", (), points, exact, "geometry.every_axis", at=at)
        else:
            equation = notation.line_equation((points[0], points[1]), exact)
            yield fact("axis", (), points, exact, "geometry.axis", equation=equation)


def _element(i: int, element: Element, exact: bool) -> Fact:
    values: dict[str, Value] = {"first": i + 1}
    if isinstance(element, Line):
        values["equation"] = notation.line_equation(ends(element), exact)
        return fact("line", [i], ends(element), exact, "geometry.line", **values)
    values["at"] = notation.coordinates(element.centre, exact)
    if isinstance(element, Circle):
        values["radius"] = notation.radius(element, exact)
        values["equation"] = notation.circle_equation(element, exact)
        return fact("circle", [i], [element.centre], exact, "geometry.circle", **values)
    shape = message(f"elements.shape.{element.name}")
    said = message("geometry.shape", first=i + 1, shape=shape, at=values["at"])
    return Fact("shape", (i,), (element.centre,), False, said, element.name)
