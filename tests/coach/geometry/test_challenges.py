from itertools import combinations
from math import dist
from random import Random

import pytest
from msgspec.structs import replace

from kit.coach.geometry import CHALLENGES, check_challenge
from kit.coach.geometry.plane import crossings
from kit.language import LANGUAGES, Translator
from kit.rules.drawing.elements import SLATE, Circle, Line, Shape
from tests.coach.geometry.figures import box, moved, outline, path, regular, shaken, similarity

each_challenge = pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=CHALLENGES)


def answer(name):
    return list(CHALLENGES[name].answer)


def meet(first, second):
    return sorted(((z.real, z.imag) for z in crossings(first, second)), key=lambda p: p[1])


def chord(first, second):
    return [first, second, Line(*meet(first, second))]


def code(challenge, elements):
    verdict = check_challenge(challenge, elements)
    assert all(Translator(language)(verdict.message) for language in LANGUAGES)
    found = verdict.message.code.partition(".")[2]
    assert bool(verdict) == (found in ("right", "about_right"))
    return found


def test_there_are_five_challenges_of_each_grade_in_order():
    assert [each.grade for each in CHALLENGES.values()] == sorted([1, 2, 3, 4] * 5)


@each_challenge
def test_a_challenge_is_worded_in_each_language(challenge):
    texts = challenge.title, challenge.instructions, challenge.hint
    assert len({Translator(language)(text) for language in LANGUAGES for text in texts}) == 6


@each_challenge
def test_the_model_answer_can_be_drawn_by_snapping(challenge):
    ink = list(challenge.given)
    grid = [complex(x, y) for x in range(0, 101, 5) for y in range(0, 101, 5)]
    assert all(complex(*point) in grid for point in challenge.points)
    for element in challenge.answer:
        # Every end and centre is itself on the grid or at a crossing.
        snaps = grid + [z for pair in combinations(ink, 2) for z in crossings(*pair)]
        is_line = isinstance(element, Line)
        for point in (element.start, element.end) if is_line else [element.centre]:
            assert min(abs(z - complex(*point)) for z in snaps) < 1e-9
        if not is_line:
            assert (
                min(abs(abs(z - complex(*element.centre)) - element.radius) for z in snaps) < 1e-9
            )
        assert SLATE.holds(element)
        ink.append(element)


@each_challenge
def test_the_model_answer_is_right_at_any_place_size_or_angle(challenge):
    assert code(challenge, challenge.answer) == "right"
    random = Random(0)
    for scale in (0.05, 0.6, 1, 30):
        move = similarity(scale, random.uniform(0, 360), random.random() * (90 - 40j), scale < 1)
        elsewhere = replace(
            challenge,
            given=moved(challenge.given, move, scale),
            points=tuple(map(move, challenge.points)),
        )
        drawn = list(moved(challenge.answer, move, scale))
        random.shuffle(drawn)
        assert code(elsewhere, drawn) == "right"


@each_challenge
def test_a_slightly_shaky_hand_is_forgiven_and_a_wild_one_is_not(challenge):
    for seed in range(5):
        assert check_challenge(challenge, shaken(challenge.answer, Random(seed), 0.15))
    assert not check_challenge(challenge, shaken(challenge.answer, Random(0), 15))


@each_challenge
def test_an_unfinished_answer_is_wrong(challenge):
    for count in range(challenge.answer.count):
        assert code(challenge, challenge.answer.elements[:count]) not in ("right", "about_right")


def rosette():
    circles = [Circle(side.start, 25) for side in regular(6, 25)]
    return circles + regular(6, 25)


def equilateral_below():
    first, second, *_ = answer("equilateral")
    return [first, second, *path(first.centre, meet(first, second)[0], second.centre)]


def perpendicular_from_one_circle():
    challenge = CHALLENGES["perpendicular"]
    (line,), c = challenge.given, challenge.points[2]
    first = Circle(c, 20)
    return [first, *chord(*(Circle(foot, 20) for foot in meet(line, first)))]


def other_tangent():
    helper, _ = answer("tangent")
    return [helper, Line(meet(Circle((35, 50), 20), helper)[0], (85, 50))]


OTHER_ANSWERS = [
    ("triangle", [Line((0, 10), (90, 10)), Line((10, 0), (60, 90)), Line((80, 0), (40, 90))]),
    ("rectangle", box(5, 5, 10, 10)),
    ("square", outline((30, 10), (70, 40), (40, 80), (0, 50))),
    ("snowman", [Circle((20, 20), 10), Circle((35, 40), 15)]),
    ("right_triangle", outline((10, 10), (50, 10), (30, 30))),
    ("isosceles", regular(3)),
    ("parallel", [Line((0, 45), (50, 65))]),
    ("rhombus", outline((10, 10), (60, 10), (90, 50), (40, 50))),
    ("reflection", [Line((70, 20), (30, 20)), *answer("reflection")[1:]]),
    ("equilateral", equilateral_below()),
    ("bisector", chord(Circle((35, 45), 20), Circle((65, 55), 20))),
    ("bisector", [*answer("bisector")[:2], Line((40, 80), (60, 20))]),
    ("hexagon", rosette()),
    ("perpendicular", perpendicular_from_one_circle()),
    ("tangent", other_tangent()),
]


@pytest.mark.parametrize(("name", "elements"), OTHER_ANSWERS)
def test_any_right_answer_is_accepted(name, elements):
    assert code(CHALLENGES[name], elements) == "right"


STRAY = [Circle((10, 10), 5), Circle((90, 90), 5)]
MISTAKES = [
    ("triangle", [], "empty"),
    ("triangle", [Circle((50, 50), 9)], "tools"),
    ("triangle", [Shape("triangle", (50, 50), 9)], "tools"),
    ("triangle", box(10, 10, 50, 50), "budget"),
    ("triangle", path((10, 10), (50, 10), (30, 50)), "more_lines"),
    ("triangle", path((10, 10), (50, 10), (30, 50), (15, 20)), "open"),
    ("rectangle", outline((10, 10), (50, 10), (30, 50)), "sides"),
    ("rectangle", outline((10, 10), (60, 10), (65, 40), (15, 40)), "right_angles"),
    ("square", box(10, 10, 60, 55), "equal_sides"),
    ("square", box(0, 0, 100, 99), "nearly"),
    ("square", answer("rhombus"), "right_angles"),
    ("target", [*answer("target")[:2], Circle((55, 50), 30)], "same_centre"),
    ("target", answer("target")[:2] + answer("target")[:1], "same_size"),
    ("reflection", [line.moved(30, 0) for line in CHALLENGES["reflection"].given][1:], "no_image"),
    ("snowman", [Circle((50, 30), 20), Circle((50, 65), 10)], "apart"),
    ("snowman", [Circle((50, 30), 20), Circle((50, 40), 10)], "overlap"),
    ("snowman", [Circle((50, 30), 20), Circle((50, 70), 20)], "same_size"),
    ("right_triangle", answer("isosceles"), "right_angle"),
    ("isosceles", answer("right_triangle"), "two_equal_sides"),
    ("parallel", [Line((25, 60), (75, 80))], "through_c"),
    ("parallel", [Line((25, 55), (75, 55))], "not_parallel"),
    ("parallel", [Line((25, 55), (85, 80))], "nearly"),
    ("rhombus", answer("square"), "a_square"),
    ("rhombus", outline((50, 10), (70, 60), (50, 80), (30, 60)), "equal_sides"),
    ("diameter", [Circle((25, 35), 20)], "centre_middle"),
    ("diameter", [Circle((50, 50), 25)], "through_both"),
    ("parallelogram", path((65, 35), (65, 65), (30, 65)), "opposite_side"),
    ("equilateral", path((35, 45), (45, 75), (65, 50)), "more_circles"),
    ("equilateral", STRAY + path((35, 45), (45, 85), (65, 50)), "as_long"),
    ("equilateral", STRAY + answer("equilateral")[2:], "construct"),
    ("bisector", chord(Circle((35, 45), 20), Circle((65, 55), 25)), "through_middle"),
    ("bisector", [*answer("bisector")[:2], Line((50, 20), (50, 80))], "not_perpendicular"),
    ("bisector", [*STRAY, Line((40, 80), (60, 20))], "construct"),
    (
        "bisector",
        [Circle((50, 50), 9), Circle((50, 50), 20), Line((40, 80), (60, 20))],
        "construct",
    ),
    ("hexagon", regular(6, 20), "on_the_circle"),
    ("hexagon", outline((25, 50), (35, 30), (65, 30), (75, 50), (65, 70), (35, 70)), "equal_sides"),
    ("perpendicular", [*STRAY, Line((45, 65), (45, 20))], "not_perpendicular"),
    ("perpendicular", [*STRAY, Line((45, 65), (60, 25))], "construct"),
    ("angle_bisector", [*STRAY, Line((30, 30), (80, 80))], "unequal_angles"),
    ("angle_bisector", [*STRAY, Line((90, 35), (55, 90))], "through_a"),
    ("angle_bisector", answer("angle_bisector")[::3], "construct"),
    ("tangent", [*STRAY, Line((85, 50), (35, 65))], "not_tangent"),
    ("circumcircle", [Circle((50, 45), dist((50, 45), (45, 65)))], "through_corners"),
    ("circumcircle", answer("circumcircle")[-1:], "find_centre"),
    ("incircle", [Circle((50, 45), 20)], "touch_sides"),
    ("incircle", answer("incircle")[-2:], "find_centre"),
]


@pytest.mark.parametrize(("name", "elements", "missing"), MISTAKES)
def test_a_wrong_answer_is_told_what_is_missing(name, elements, missing):
    assert code(CHALLENGES[name], elements) == missing


def test_a_verdict_counts_what_is_missing():
    assert (
        str(check_challenge(CHALLENGES["square"], answer("square")[:2])) == "2 lines are missing."
    )
    verdict = check_challenge(CHALLENGES["reflection"], answer("reflection")[1:])
    assert str(verdict) == "One line has no reflection in the right place yet."
