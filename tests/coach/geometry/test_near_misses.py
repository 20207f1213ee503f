from contextlib import suppress
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
import sympy

from kit.coach.geometry import CHALLENGES, check_challenge, describe_drawing, same_figure
from kit.coach.geometry.exactness import exact_point, find_exact
from kit.course.figures import Chalk
from kit.course.tasks.drawings import Construct, DrawWithin, FindAxes, Reflect
from kit.course.tasks.task import Answer
from kit.rules.codec import decode, encode
from kit.rules.drawing.elements import Bounds, Circle, Drawing, Line
from tests.coach.geometry.figures import box, outline, path, shaken
from tests.coach.geometry.methods import METHODS, Pupil, StuckError, is_true, slips
from tests.coach.geometry.test_challenges import chord, code, meet

each_name = pytest.mark.parametrize("name", CHALLENGES)
A, B = CHALLENGES["bisector"].points
FOUR, FOUR_AND_ONE = 20, sqrt(425)
BY_HAND = Line((3.3, 4.1), (9.7, 2.2))


def near_misses(name):
    for method, turn, by in slips(name):
        with suppress(StuckError):
            drawn = Pupil(name, turn, by).follow(method).drawn
            if not is_true(name, drawn):
                yield drawn


@each_name
def test_each_method_is_exactly_right(name):
    for method in METHODS[name]:
        drawn = Pupil(name).follow(method).drawn
        assert is_true(name, drawn)
        assert code(CHALLENGES[name], drawn) == "right"


@each_name
def test_no_near_miss_passes(name):
    misses = list(near_misses(name))
    assert len(misses) >= 20
    assert [drawn for drawn in misses if check_challenge(CHALLENGES[name], drawn)] == []


@pytest.mark.parametrize("name", ["hexagon", "tangent", "circumcircle", "incircle"])
def test_a_freehand_line_elsewhere_excuses_nothing(name):
    misses = [[*drawn, BY_HAND] for drawn in near_misses(name)][::3]
    assert [drawn for drawn in misses if check_challenge(CHALLENGES[name], drawn)] == []


def test_unequal_radii_are_named_even_if_the_line_is_freehand():
    *circles, line = chord(Circle(A, FOUR), Circle(B, FOUR_AND_ONE))
    assert code(CHALLENGES["bisector"], [*circles, line]) == "through_middle"
    assert (
        code(CHALLENGES["bisector"], [*circles, *shaken([line], Random(0), 0.2)]) == "same_radius"
    )
    *circles, line = chord(Circle(A, FOUR), Circle(B, FOUR))
    assert (
        code(CHALLENGES["bisector"], [*circles, *shaken([line], Random(0), 0.2)]) == "about_right"
    )


def test_wide_circles_earn_no_more_forgiveness():
    circles = [Circle(A, 90.1), Circle(B, 90.9)]
    assert code(CHALLENGES["bisector"], chord(*circles)) == "through_middle"


def test_an_equilateral_triangles_circles_must_go_through_a_and_b():
    a, b = CHALLENGES["equilateral"].points
    circles = [Circle(a, 30), Circle(b, 30)]
    lines = path(a, meet(*circles)[1], b)
    for sides in (lines, shaken(lines, Random(0), 0.2)):
        assert str(check_challenge(CHALLENGES["equilateral"], [*circles, *sides])) == (
            "The circle with centre A must go through B, so that its radius is AB."
        )


def test_a_centre_that_freehand_lines_guess_is_not_found():
    circle = CHALLENGES["circumcircle"].answer.elements[-1]
    x, y = (round(float(value), 1) for value in circle.centre)
    cross = [Line((x - 9, y), (x + 9, y)), Line((x, y - 9), (x, y + 9))]
    guess = [*cross, Circle((x, y), round(circle.radius, 1))]
    assert code(CHALLENGES["circumcircle"], guess) == "find_centre"


def test_one_freehand_side_does_not_excuse_the_others():
    def sides(height):
        return [*path((0, 0), (90, 0), (90, height), (0, height)), Line((0.2, 90.1), (0, 0))]

    assert code(CHALLENGES["square"], sides(90)) == "about_right"
    assert code(CHALLENGES["square"], sides(89)) == "nearly"


def test_a_crossing_stays_exact_when_it_is_saved_moved_or_left_alone():
    line = Line((10, 10), exact_point(complex(50, 50 + 15 * sqrt(3))))
    lines = [line, line.moved(5, -35), *decode(encode(Drawing([line])), Drawing)]
    assert [find_exact([each]) for each in lines] == [[True]] * 3
    assert exact_point(37.5 + 125j / 3) == (Fraction(75, 2), Fraction(125, 3))
    assert not any(find_exact(shaken(box(0, 0, 50, 50) * 15, Random(0), 1).elements))


@each_name
def test_nothing_is_about_in_an_exact_construction(name):
    for drawn in (CHALLENGES[name].answer, *(Pupil(name).follow(m).drawn for m in METHODS[name])):
        description = describe_drawing([*CHALLENGES[name].given, *drawn])
        assert all(fact.exact for fact in description)
        assert "about" not in str(description)


def test_a_construction_is_described_as_it_is():
    def said(radius):
        return str(describe_drawing([Line(A, B), *chord(Circle(A, FOUR), Circle(B, radius))]))

    assert "Line 4 is the perpendicular bisector of line 1, at its midpoint (50, 50)." in said(FOUR)
    assert "Line 4 has the equation y = −3x + 200." in said(FOUR)
    assert "Line 1 is perpendicular to line 4." in said(FOUR_AND_ONE)
    assert "bisector of line 1" not in said(FOUR_AND_ONE)


def test_a_root_is_written_as_one_and_any_other_irrational_is_cut_short():
    circles = [Circle((0, 0), 2), Circle((2, 0), 2)]
    description = describe_drawing([*circles, *outline((0, 0), meet(*circles)[1], (2, 0))])
    assert "Lines 3, 4 and 5 make an equilateral triangle." in description.sentences("en")
    assert "Line 4 has the equation y = −(√3)x + 2√3." in description.sentences("en")
    assert "y = (√3)x" in " ".join(description.sentences("fr"))
    others = describe_drawing([Line((0, 0), (3, -sympy.sqrt(12))), Line((0, 0), (1, sympy.pi))])
    assert "y = −(2√3/3)x" in str(others)
    assert "y = 3,141…x" in " ".join(others.sentences("fr"))


def is_right(task, elements):
    return task.check(Answer(drawing=Drawing(elements)), "en").ok


def test_a_copy_forgives_only_what_is_freehand():
    top, twins = (50, 50 + 15 * sqrt(3)), [Circle((35, 50), 30), Circle((65, 50), 30)]
    on = Chalk(given=Drawing(twins), points=((35, 50), (65, 50), top))
    task = DrawWithin(2, on, like=Drawing(path((35, 50), top, (65, 50))))
    assert is_right(task, task.like)
    assert is_right(task, shaken(task.like, Random(0), 0.2))
    big = DrawWithin(4, Chalk(), like=Drawing([*twins, *task.like]))
    assert not is_right(big, [*twins, *path((35, 50), (50, 76), (65, 50))])
    assert not same_figure([twins[0], BY_HAND], [Circle((35, 50), sqrt(925)), BY_HAND])


def test_a_reflection_with_one_freehand_line_is_exact_in_the_others():
    half = [Circle((25, 50), 20), Line((50, 5), (10, 10))]
    task = Reflect(Chalk(given=Drawing(half), dashed=Drawing([Line((50, 0), (50, 100))])))
    line = Line((50.2, 5.1), (89.8, 10.3))
    assert is_right(task, [Circle((75, 50), 20), line])
    assert not is_right(task, [Circle((75, 50), FOUR_AND_ONE), line])


def test_a_reflection_may_also_be_drawn_along_its_mirror():
    half, image = [Line((50, 10), (20, 50))], Line((50, 10), (80, 50))
    task = Reflect(Chalk(given=Drawing(half), dashed=Drawing([Line((50, 0), (50, 100))])))
    assert is_right(task, [image, Line((50, 10), (50, 90))])
    assert is_right(task, [image, Line((50.3, 10.2), (49.8, 89.7))])
    assert not is_right(task, [Line((50, 10), (50, 90))])
    assert not is_right(task, [image, Line((50, 10), (55, 90))])
    assert not is_right(task, [image, Line((20, 70), (80, 70))])


def test_an_axis_through_a_crossing_must_be_exact():
    task = FindAxes(Chalk(given=Drawing(outline((10, 10), (90, 10), (50, 90)))))
    assert is_right(task, [Line((50, 0), exact_point(complex(50, 70 * sqrt(2))))])
    assert is_right(task, [Line((50, 0), (50.3, 99.1))])
    assert not is_right(task, [Line((50, 0), exact_point(complex(29 * sqrt(3), 99)))])


def test_on_an_authors_figure_the_parallel_itself_must_be_constructed():
    a, b, c = points = (30, 35), (54, 42), (37, 59)
    on = Chalk(given=Drawing([Line(a, b)]), points=points, area=Bounds(0, 0, 120, 120))
    task, line = Construct("parallel", on), Line(c, (85.2, 73.1))
    assert is_right(task, [Circle(b, 25), Circle(c, 25), line])
    assert not is_right(task, [Circle(b, 25), Circle(c, sqrt(650)), line])
    assert not is_right(task, [Circle((9, 9), 5), Line(a, b), line])
    assert task.form.slate_options.area == on.area
