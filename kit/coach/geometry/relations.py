"""Finds the relations between a drawing's elements: parallel, equal, tangent and so on."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice, product

from kit.coach.geometry.facts import Fact, Kind
from kit.coach.geometry.figure import Figure
from kit.coach.geometry.judges import EXACT, STRICT, Judge
from kit.coach.geometry.notation import coordinates
from kit.coach.geometry.plane import (
    as_complex,
    between,
    cross,
    crossing,
    dot,
    ends,
    foot,
    from_segment,
    meeting,
    middle,
    ratio,
    squared_radius,
    unit,
    vector,
)
from kit.language import Value, message
from kit.rules.drawing.elements import Circle, Point

MAX_RIGHT_ANGLES = 24

Family = list[int]


def fact(
    kind: Kind,
    elements: Iterable[int],
    points: Iterable[Point],
    exact: bool,
    code: str,
    /,
    **values: Value,
) -> Fact:
    """Make a `Fact`, with the `exact` or the `about` form of its sentence."""
    said = message(f"{code}.{'exact' if exact else 'about'}", **values)
    return Fact(kind, tuple(elements), tuple(points), exact, said)


def numbered(elements: Iterable[int]) -> tuple[str, ...]:
    return tuple(str(i + 1) for i in elements)


def _families(
    figure: Figure, members: Iterable[int], alike: Callable[[Judge, int, int], bool]
) -> list[Family]:
    """Group like elements. Each is compared with its family's first, so errors cannot add up."""
    families: list[Family] = []
    for i in sorted(members, key=lambda i: not figure.exact[i]):
        for family in families:
            if alike(figure.judge(family[0], i), family[0], i):
                family.append(i)
                break
        else:
            families.append([i])
    return families


def _exact_then_all(figure: Figure, *families: Family) -> Iterator[tuple[list[Family], bool]]:
    """Yield the exact members of some families, then all the members if there are more."""
    proved = [[i for i in family if figure.exact[i]] for family in families]
    if all(proved):
        yield proved, True
    if proved != list(families):
        yield [sorted(family) for family in families], False


def _family_facts(figure: Figure, kind: Kind, code: str, families: list[Family]) -> Iterator[Fact]:
    for family in families:
        for (members,), exact in _exact_then_all(figure, family):
            if len(members) > 1:
                centre = [figure.circles[members[0]].centre] if kind == "concentric" else []
                yield fact(kind, members, centre, exact, code, numbers=numbered(members))


def directions(figure: Figure) -> list[Family]:
    """Sort the lines into families of parallels."""
    way = {i: unit(vector(ends(line))) for i, line in figure.lines.items()}

    def alike(judge: Judge, i: int, j: int) -> bool:
        close = abs(cross(way[i], way[j])) <= judge.angle
        return close and judge.parallel(ends(figure.lines[i]), ends(figure.lines[j]))

    return _families(figure, figure.lines, alike)


def parallels(figure: Figure, families: list[Family]) -> Iterator[Fact]:
    run_of = {i: run.elements[0] for run in figure.runs for i in run.elements}
    # The pieces of one straight line are not worth reporting as parallel.
    for found in _family_facts(figure, "parallel", "geometry.parallel", families):
        if len({run_of[i] for i in found.elements}) > 1:
            yield found


def perpendiculars(figure: Figure, families: list[Family]) -> Iterator[Fact]:
    segment = {i: ends(line) for i, line in figure.lines.items()}
    way = {i: unit(vector(segment[i])) for i, *_ in families}
    for first, second in combinations(families, 2):
        i, j = first[0], second[0]
        if abs(dot(way[i], way[j])) > figure.freehand.angle:
            continue
        if not figure.judge(i, j).perpendicular(segment[i], segment[j]):
            continue
        for (these, those), exact in _exact_then_all(figure, first, second):
            yield fact(
                "perpendicular",
                these + those,
                islice(_corners(figure, these, those), MAX_RIGHT_ANGLES),
                exact,
                "geometry.perpendicular",
                n=len(these),
                numbers=numbered(these),
                others=message("geometry.to_lines", n=len(those), numbers=numbered(those)),
            )


def _corners(figure: Figure, these: Family, those: Family) -> Iterator[Point]:
    for i, j in product(these, those):
        if meeting(*figure.tips[i], *figure.tips[j], figure.judge(i, j).gap) is not None:
            yield crossing(ends(figure.lines[i]), ends(figure.lines[j]))


def equal_lengths(figure: Figure) -> Iterator[Fact]:
    length = {i: abs(vector(ends(line))) for i, line in figure.lines.items()}

    def alike(judge: Judge, i: int, j: int) -> bool:
        close = abs(length[i] - length[j]) <= 2 * judge.share * length[i]
        return close and judge.equal(ends(figure.lines[i]), ends(figure.lines[j]))

    return _family_facts(figure, "equal", "geometry.equal", _families(figure, figure.lines, alike))


def concentric_circles(figure: Figure) -> Iterator[Fact]:
    def alike(judge: Judge, i: int, j: int) -> bool:
        return judge.coincide(figure.circles[i].centre, figure.circles[j].centre)

    families = _families(figure, figure.circles, alike)
    return _family_facts(figure, "concentric", "geometry.concentric", families)


def midpoints(figure: Figure) -> Iterator[Fact]:
    """Find the lines that reach the middle of another line, and the circles centred there."""
    way = {i: unit(b - a) for i, (a, b) in figure.tips.items()}
    for i, line in figure.lines.items():
        centre, (a, b) = middle(ends(line)), figure.tips[i]
        place = (a + b) / 2
        # On a short line everything is near the middle.
        gap = max(min(figure.freehand.gap, figure.freehand.share * abs(b - a)), STRICT.gap)
        for j, other in figure.lines.items():
            judge = figure.judge(i, j)
            is_parallel = abs(cross(way[i], way[j])) <= judge.angle
            if is_parallel or from_segment(place, *figure.tips[j]) > gap:
                continue
            if judge.lies_on(centre, ends(other)):
                square = judge.perpendicular(ends(line), ends(other))
                code = "geometry.bisector" if square else "geometry.midpoint"
                yield _contact("midpoint", i, j, centre, judge, code)
        for j, circle in figure.circles.items():
            if abs(as_complex(circle.centre) - place) <= gap:
                judge = figure.judge(i, j)
                if judge.coincide(circle.centre, centre):
                    yield _contact("midpoint", i, j, centre, judge, "geometry.centred")


def tangents(figure: Figure) -> Iterator[Fact]:
    discs = {i: (as_complex(c.centre), float(c.radius)) for i, c in figure.circles.items()}
    gap = max(figure.freehand.gap, STRICT.gap)
    for (i, (centre, radius)), j in product(discs.items(), figure.tips):
        if abs(from_segment(centre, *figure.tips[j]) - radius) <= 2 * gap:
            judge, circle, line = figure.judge(i, j), figure.circles[i], figure.lines[j]
            if judge.touches(circle, line):
                contact = foot(circle.centre, ends(line))
                yield _contact("tangent", i, j, contact, judge, "geometry.tangent")
    for (i, (centre, radius)), (j, (other, second)) in combinations(discs.items(), 2):
        apart = abs(other - centre)
        if apart and min(abs(apart - radius - second), abs(apart - abs(radius - second))) <= gap:
            judge, pair = figure.judge(i, j), (figure.circles[i], figure.circles[j])
            if judge.touches(*pair):
                contact = _where_circles_touch(*pair, judge is EXACT)
                yield _contact("tangent", i, j, contact, judge, "geometry.touching")


def _where_circles_touch(first: Circle, second: Circle, is_rational: bool) -> Point:
    small, large = sorted((first, second), key=lambda circle: circle.radius)
    (x, y), (u, v) = large.centre, small.centre
    if is_rational:
        squared = (u - x) ** 2 + (v - y) ** 2
        along = squared + squared_radius(large) - squared_radius(small)
        share = ratio(along, 2 * squared)
    else:
        share = large.radius / abs(complex(u - x, v - y))
    return between(large.centre, small.centre, share)


def _contact(kind: Kind, i: int, j: int, at: Point, judge: Judge, code: str) -> Fact:
    place = coordinates(at, judge.exact)
    return fact(kind, (i, j), [at], judge.exact, code, first=i + 1, second=j + 1, at=place)
