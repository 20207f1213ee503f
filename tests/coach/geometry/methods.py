"""Ways to do each challenge, slips in them, and a test of the truth that the coach has no part in.

A method is given a pupil and the challenge's points. Points are complex numbers.
"""

from cmath import phase, rect
from itertools import combinations, pairwise
from math import pi

from kit.coach.geometry import CHALLENGES
from kit.coach.geometry.plane import crossings
from kit.rules.drawing.elements import Circle, Line

STEPS = [complex(x, y) for x in (-5, 0, 5) for y in (-5, 0, 5) if x or y]


class StuckError(Exception):
    """After a slip, the method cannot go on."""


def xy(z):
    return z.real, z.imag


class Pupil:
    """Follows a method. The point that they choose in the turn numbered `slip` is out by `by`."""

    def __init__(self, name, slip=None, by=0):
        self.challenge, self.slip, self.by = CHALLENGES[name], slip, by
        self.given, self.drawn, self.turns = list(self.challenge.given), [], 0

    def follow(self, method):
        method(self, *(complex(*point) for point in self.challenge.points))
        return self

    def at(self, point):
        self.turns += 1
        if self.turns - 1 != self.slip:
            return point
        corner = 5 * complex(round(point.real / 5), round(point.imag / 5))
        return self._on_slate(corner + self.by)

    def circle(self, centre, rim):
        centre, rim = self.at(centre), self.at(rim)
        return self._add(Circle, centre, rim)

    def line(self, start, end):
        return self._add(Line, self.at(start), self.at(end))

    def path(self, *points):
        for start, end in pairwise([self.at(point) for point in points]):
            self._add(Line, start, end)

    def outline(self, *corners):
        corners = [self.at(corner) for corner in corners]
        for start, end in pairwise([*corners, corners[0]]):
            self._add(Line, start, end)

    def meet(self, first, second, count=2):
        """Give the crossings, the lowest first."""
        places = sorted(crossings(first, second), key=lambda z: (round(z.imag, 6), z.real))
        if len(places) < count:
            raise StuckError
        return places

    def bisect(self, a, b, step=None):
        first = self.circle(a, a + step if step else b)
        second = self.circle(b, b - step if step else a)
        return self.line(*self.meet(first, second))

    def halve(self, corner, arms, step):
        circle = self.circle(corner, corner + step)
        pair = [self.circle(self.meet(arm, circle, 1)[0], corner) for arm in arms]
        return self.line(corner, max(self.meet(*pair), key=lambda z: abs(z - corner)))

    def draw(self, kind, first, second):
        if kind is Line:
            return Line(xy(first), xy(second))
        return Circle(xy(first), abs(second - first))

    def _add(self, kind, first, second):
        if abs(first - second) < 4:
            raise StuckError
        self.drawn.append(self.draw(kind, self._on_slate(first), self._on_slate(second)))
        return self.drawn[-1]

    def _on_slate(self, point):
        if not (0 <= point.real <= 100 and 0 <= point.imag <= 100):
            raise StuckError
        return point


def outlined(*corners):
    return lambda p: p.outline(*corners)


def circled(*pairs):
    return lambda p: [p.circle(*pair) for pair in pairs]


def equilateral(side):
    return lambda p, a, b: p.path(a, p.meet(p.circle(a, b), p.circle(b, a))[side], b)


def hexagon_from_both_ends(p, a, b):
    (q, r), (s, t) = (p.meet(p.given[0], p.circle(end, 50 + 50j)) for end in (a, b))
    p.outline(a, q, s, b, t, r)


def hexagon_step_by_step(p, a, b):
    corners = [50 + 75j]
    for _ in range(5):
        met = p.meet(p.given[0], p.circle(corners[-1], 50 + 50j))
        corners.append(max(met, key=lambda z: phase((z - 50 - 50j) / (corners[-1] - 50 - 50j))))
    p.outline(*corners)


def perpendicular_by_reflection(p, a, b, c):
    p.line(*p.meet(p.circle(a, c), p.circle(b, c)))


def perpendicular_from_c(p, a, b, c):
    feet = p.meet(p.given[0], p.circle(c, c + 25))
    p.line(*p.meet(*[p.circle(foot, c) for foot in feet]))


def angle_by_the_chord(p, a, b, c):
    circle = p.circle(a, a + 30j)
    q, r = (p.meet(arm, circle, 1)[0] for arm in p.given)
    p.line(a, p.meet(p.circle(q, r), p.circle(r, q))[1])


def tangent_by_counting(p, a, b):
    p.line(a, p.meet(p.given[0], p.circle(60 + 50j, a))[0])


def tangent_by_the_midpoint(step):
    def method(p, a, b):
        (middle,) = p.meet(p.bisect(a, b, step), p.line(a, b), 1)
        p.line(a, p.meet(p.given[0], p.circle(middle, a))[1])

    return method


def tangent_by_the_double_circle(p, a, b):
    image = p.meet(p.circle(a, b), p.circle(b, b + 40))[1]
    p.line(a, p.meet(p.given[0], p.line(b, image), 1)[0])


def circumcircle(steps):
    def method(p, a, b, c):
        lines = p.bisect(a, b, steps[0]), p.bisect(*((a, c) if steps[0] else (b, c)), steps[1])
        p.circle(p.meet(*lines, 1)[0], a)

    return method


def incircle_by_the_axis(p, a, b, c):
    base, _, side = p.given
    lines = p.halve(a, (base, side), 20), p.line(c, 50 + 25j)
    p.circle(p.meet(*lines, 1)[0], 50 + 25j)


def incircle_in_full(p, a, b, c):
    base, right, left = p.given
    lines = p.halve(a, (base, left), 30), p.halve(b, (base, right), -30)
    (centre,) = p.meet(*lines, 1)
    drop = p.line(*p.meet(p.circle(a, centre), p.circle(b, centre)))
    p.circle(centre, p.meet(drop, base, 1)[0])


METHODS = {
    "triangle": [
        lambda p: [p.line(*s) for s in pairwise((20 + 20j, 80 + 25j, 40 + 75j, 20 + 20j))]
    ],
    "rectangle": [
        outlined(5 + 10j, 95 + 10j, 95 + 90j, 5 + 90j),
        outlined(20 + 10j, 90 + 45j, 70 + 85j, 50j),
    ],
    "square": [
        outlined(5 + 5j, 95 + 5j, 95 + 95j, 5 + 95j),
        outlined(30 + 10j, 70 + 40j, 40 + 80j, 50j),
    ],
    "target": [circled(*((50 + 50j, rim) for rim in (60 + 50j, 65 + 65j, 50 + 90j)))],
    "reflection": [lambda p, a, b: p.path(50 + 20j, 70 + 20j, 70 + 50j, 80 + 50j, 50 + 80j)],
    "snowman": [
        circled((50 + 35j, 50 + 60j), (50 + 75j, 50 + 60j)),
        circled((35 + 35j, 55 + 55j), (65 + 65j, 55 + 55j)),
    ],
    "right_triangle": [
        outlined(10 + 10j, 90 + 10j, 10 + 90j),
        outlined(10 + 30j, 50 + 10j, 85 + 80j),
    ],
    "isosceles": [outlined(30 + 10j, 70 + 10j, 50 + 90j), outlined(10 + 10j, 90 + 30j, 30 + 90j)],
    "parallel": [lambda p, a, b, c: p.line(c, 75 + 75j), lambda p, a, b, c: p.line(45j, 100 + 85j)],
    "rhombus": [
        outlined(50 + 5j, 75 + 50j, 50 + 95j, 25 + 50j),
        outlined(10 + 10j, 60 + 10j, 90 + 50j, 40 + 50j),
    ],
    "diameter": [
        lambda p, a, b: p.circle(50 + 50j, a),
        lambda p, a, b: p.circle(50 + 50j, 65 + 25j),
    ],
    "parallelogram": [lambda p, a, b, c: p.path(c, 80 + 75j, a)],
    "equilateral": [equilateral(0), equilateral(1)],
    "bisector": [
        lambda p, a, b, step=step: p.bisect(a, b, step) for step in (None, 20, 20 + 5j, 25j, 45)
    ],
    "hexagon": [hexagon_from_both_ends, hexagon_step_by_step],
    "perpendicular": [perpendicular_by_reflection, perpendicular_from_c],
    "angle_bisector": [
        *(
            lambda p, a, b, c, step=step: p.halve(a, p.given, step)
            for step in (20j, -15 + 10j, 35j)
        ),
        angle_by_the_chord,
    ],
    "tangent": [
        tangent_by_counting,
        tangent_by_the_midpoint(None),
        tangent_by_the_midpoint(-35j),
        tangent_by_the_double_circle,
    ],
    "circumcircle": [circumcircle((-25, -25)), circumcircle((None, None))],
    "incircle": [incircle_by_the_axis, incircle_in_full],
}


def slips(name):
    """List each method with each way to be one step out at one of its turns."""
    return [
        (method, turn, by)
        for method in METHODS[name]
        for turn in range(Pupil(name).follow(method).turns)
        for by in (0, *STEPS)
    ]


def same(*values):
    return all(abs(value - values[0]) < 1e-5 for value in values)


def off(point, a, b):
    return abs(((point - a) / (b - a)).imag) * abs(b - a)


def is_true(name, drawn):
    """Tell whether a drawing holds the figure that is asked for, however it was found."""
    lines = [(complex(*e.start), complex(*e.end)) for e in drawn if isinstance(e, Line)]
    discs = [(complex(*e.centre), float(e.radius)) for e in drawn if isinstance(e, Circle)]
    a, b, c, *_ = (*(complex(*point) for point in CHALLENGES[name].points), 0, 0, 0)
    sides = [end - start for start, end in lines]
    lengths = list(map(abs, sides))
    squared = [same((u / v).real, 0) for u, v in pairwise([*sides, *sides[:1]])]

    def ruled(*points):
        return any(all(same(off(point, *line), 0) for point in points) for line in lines)

    tops = [a + (b - a) * rect(1, turn) for turn in (pi / 3, -pi / 3)]
    image = 50 + 20j, 70 + 20j, 70 + 50j, 80 + 50j, 50 + 80j
    edges = list(combinations((a, b, c), 2))
    return {
        "triangle": lambda: all(list(crossings(*pair)) for pair in combinations(drawn, 2)),
        "rectangle": lambda: all(squared),
        "square": lambda: all(squared) and same(*lengths),
        "target": lambda: same(*(centre for centre, _ in discs)),
        "reflection": lambda: all(ruled(*pair) for pair in pairwise(image)),
        "snowman": lambda: same(abs(discs[0][0] - discs[1][0]), discs[0][1] + discs[1][1]),
        "right_triangle": lambda: any(squared),
        "isosceles": lambda: any(same(*pair) for pair in combinations(lengths, 2)),
        "parallel": lambda: ruled(c, c + b - a),
        "rhombus": lambda: same(*lengths),
        "diameter": lambda: any(same(p, (a + b) / 2) and same(r, abs(a - p)) for p, r in discs),
        "parallelogram": lambda: ruled(c, a + c - b) and ruled(a, a + c - b),
        "equilateral": lambda: any(ruled(a, top) and ruled(b, top) for top in tops),
        "bisector": lambda: ruled(*tops),
        "hexagon": lambda: same(25, *lengths, *(abs(start - 50 - 50j) for start, _ in lines)),
        "perpendicular": lambda: ruled(c, c + 1j * (b - a)),
        "angle_bisector": lambda: ruled(a, a + (b - a) + (c - a) * abs(b - a) / abs(c - a)),
        "tangent": lambda: any(same(off(a, *s), 0) and same(off(b, *s), 20) for s in lines),
        "circumcircle": lambda: any(same(r, *(abs(p - z) for z in (a, b, c))) for p, r in discs),
        "incircle": lambda: any(same(r, *(off(p, *edge) for edge in edges)) for p, r in discs),
    }[name]()
