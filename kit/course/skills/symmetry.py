"""The skills of symmetry, which are drawn: a figure's reflection, and its axes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, product
from random import Random

from msgspec.structs import replace

from kit.coach.geometry.symmetry import lies_along, same_figure
from kit.course.figures import Chalk
from kit.course.lesson import Exercise, Key
from kit.course.skills.skill import Numbers, Skill, WrongAnswer
from kit.course.skills.squared_paper import (
    FALLING,
    LEVEL,
    MIRRORS,
    RISING,
    SQUARE,
    UPRIGHT,
    Corner,
    corner_of,
    moved_to,
    outline,
    reflected,
    side,
    through_the_middle,
)
from kit.course.tasks.drawings import FindAxes, Reflect
from kit.course.tasks.task import Answer, Result
from kit.language import Translator, message
from kit.rules.drawing.elements import Drawing, Element, Line, Point


def _corners(numbers: Numbers) -> list[Corner]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _wrong_drawing(code: str, drawing: Drawing, fits: Callable[[Answer], bool]) -> WrongAnswer:
    return WrongAnswer(code, Answer(drawing=drawing), message(f"mistakes.maybe.{code}"), fits=fits)


# Reflecting. The numbers: the mirror's direction, then the corners of a triangle.


def _draw_triangle(level: int, random: Random) -> Numbers:
    mirror = random.choice(((UPRIGHT,), (UPRIGHT, LEVEL), (RISING, FALLING))[level - 1])
    half = random.choice((1, -1))
    spots = [(x, y) for x in range(-4, 5) for y in range(-4, 5)]
    spots = [(x, y) for x, y in spots if half * (x * mirror[1] - y * mirror[0]) > 0]
    while True:
        corners = random.sample(spots, 3)
        if level == 1:  # Two of its sides follow the squares.
            corners[2] = corners[0][0], corners[1][1]
        if _is_telling(corners):
            return tuple(chain(mirror, *corners))


def _is_telling(corners: Sequence[Corner]) -> bool:
    """Tell whether a triangle is neither thin nor huge, and is changed by every mirror."""
    (a, b), (c, d), (e, f) = corners
    area = abs((c - a) * (f - b) - (e - a) * (d - b)) / 2
    images = corners, *(reflected(corners, each) for each in MIRRORS)
    looks = {frozenset(moved_to((0, 0), each)) for each in images}
    longest = max(max(axis) - min(axis) for axis in ((a, c, e), (b, d, f)))
    return longest <= min(area + 1, 5) and area >= 3 and len(looks) == len(images)


def _with_mirror(numbers: Numbers) -> tuple[Chalk, Drawing]:
    """Return what is given, and its reflection."""
    mirror, *corners = _corners(numbers)
    given = Chalk(given=outline(corners), dashed=through_the_middle(mirror), grid=SQUARE)
    return given, outline(reflected(corners, mirror))


def _ask_reflection(numbers: Numbers, level: int, say: Translator) -> Exercise:
    given, image = _with_mirror(numbers)
    hint = say("symmetry.hint.slanting" if level == 3 else "symmetry.hint.count")
    key = Key(Answer(drawing=image))
    return Exercise(say("symmetry.ask.reflect"), Reflect(given), hints=(hint,), key=key)


def _show_reflection(numbers: Numbers, say: Translator) -> Result:
    given, image = _with_mirror(numbers)
    return Result(True, (message("symmetry.step.reflect"),), picture=replace(given, drawing=image))


def _wrong_reflections(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    mirror, *corners = _corners(numbers)
    image = reflected(corners, mirror)
    shapes = {"slid_not_flipped": corners, "turned_not_flipped": [(-x, -y) for x, y in corners]}
    if all(mirror):
        shapes["mirror_taken_as_upright"] = reflected(corners, UPRIGHT)
    for code, shape in shapes.items():
        placed = outline(moved_to(corner_of(image), shape))
        yield _wrong_drawing(code, placed, partial(_is_anywhere, placed))
    # One square further from the mirror, which the margin round the figure leaves room for.
    (x, y), (u, v) = corners[0], image[0]
    away = (u > x) - (u < x), (v > y) - (v < y)
    further = outline((x + away[0], y + away[1]) for x, y in image)
    yield _wrong_drawing("distance_not_kept", further, partial(_is_anywhere, further))


def _is_anywhere(wanted: Drawing, answer: Answer) -> bool:
    """Tell whether an answer is a figure, wherever it was put."""
    lines = [each for each in answer.drawing if isinstance(each, Line)]
    if len(lines) != answer.drawing.count or not lines:
        return False
    (x, y), (u, v) = (_lower_left(each) for each in (wanted, answer.drawing))
    ends = (((a + x - u, b + y - v) for a, b in (line.start, line.end)) for line in lines)
    return same_figure(wanted, (Line(*each) for each in ends))


def _lower_left(drawing: Drawing) -> Point:
    return min(each.bounds.left for each in drawing), min(each.bounds.bottom for each in drawing)


# Finding axes. The numbers: the corners of a figure, whose axes all go through the middle.


def _figures(level: int, a: int, b: int, c: int) -> tuple[list[Corner], ...]:
    """List a level's figures, for three lengths in squares, with c < b < a."""
    if level == 1:
        return (
            [(0, a), (b, -a), (-b, -a)],
            [(0, a), (b, c), (0, -a), (-b, c)],
            [(c, b), (a, -b), (-a, -b), (-c, b)],
            [(0, a), (b, c), (b, -a), (-b, -a), (-b, c)],
        )
    if level == 2:
        return (
            [(a, b), (a, -b), (-a, -b), (-a, b)],
            [(a, c), (a, -c), (-a, -c), (-a, c)],
            [(0, a), (b, 0), (0, -a), (-b, 0)],
            [(c, b), (a, 0), (c, -b), (-c, -b), (-a, 0), (-c, b)],
        )
    return (
        [(b, b), (b, -b), (-b, -b), (-b, b)],
        [(0, a), (a, 0), (0, -a), (-a, 0)],
        [(c, a), (a, c), (a, -c), (c, -a), (-c, -a), (-a, -c), (-a, c), (-c, a)],
        [(c, a), (a, c), (-c, -a), (-a, -c)],
        [(-a, -a), (a, -a), (a, -c), (-c, -c), (-c, a), (-a, a)],
    )


def _draw_figure(level: int, random: Random) -> Numbers:
    c, b, a = sorted(random.sample(range(1, 5), 3))
    corners = random.choice(_figures(level, a, b, c))
    return tuple(chain(*reflected(corners, random.choice(MIRRORS))))


def _axes_of(corners: Sequence[Corner]) -> list[Corner]:
    return [each for each in MIRRORS if set(reflected(corners, each)) == set(corners)]


def _ask_axes(numbers: Numbers, level: int, say: Translator) -> Exercise:
    corners = _corners(numbers)
    return Exercise(
        say("symmetry.ask.axes"),
        FindAxes(Chalk(given=outline(corners), grid=SQUARE)),
        hints=(say("symmetry.hint.fold"),),
        key=Key(Answer(drawing=through_the_middle(*_axes_of(corners)))),
    )


def _show_axes(numbers: Numbers, say: Translator) -> Result:
    axes = through_the_middle(*_axes_of(corners := _corners(numbers)))
    picture = Chalk(given=outline(corners), dashed=axes, grid=SQUARE)
    return Result(True, (message("symmetry.step.axes", n=axes.count),), picture=picture)


def _wrong_axes(numbers: Numbers, say: Translator) -> Iterator[WrongAnswer]:
    axes = _axes_of(corners := _corners(numbers))
    right, straight = through_the_middle(*axes), [each for each in axes if not all(each)]
    extras: dict[str, Iterable[Element]] = {
        "diagonal_as_axis": [side(*corners[n::2]) for n in (0, 1) if len(corners) == 4],
        "middle_line_as_axis": through_the_middle(UPRIGHT, LEVEL),
    }
    for code, lines in extras.items():
        if false := Drawing(tuple(each for each in lines if not _has_any(right, [each]))):
            yield _wrong_drawing(code, Drawing((*right, *false)), partial(_includes, false))
    for code, kept in (("only_upright_axis", [UPRIGHT]), ("slanting_axes_missed", straight)):
        if kept and set(kept) < set(axes):
            found = through_the_middle(*kept)
            yield _wrong_drawing(code, found, partial(_is_just, found))


def _has_any(axes: Iterable[Element], drawn: Iterable[Element]) -> bool:
    return any(isinstance(a, Line) and lies_along(each, a) for each, a in product(drawn, axes))


def _includes(lines: Drawing, answer: Answer) -> bool:
    return _has_any(lines, answer.drawing)


def _is_just(lines: Drawing, answer: Answer) -> bool:
    is_each_drawn = all(_has_any([line], answer.drawing) for line in lines)
    return is_each_drawn and all(_has_any(lines, [each]) for each in answer.drawing)


SKILLS = (
    Skill(
        code="reflection",
        area="symmetry",
        ages=(8, 11),
        seconds=60,
        mistakes=(
            "slid_not_flipped",
            "distance_not_kept",
            "mirror_taken_as_upright",
            "turned_not_flipped",
        ),
        draw=_draw_triangle,
        ask=_ask_reflection,
        work_through=_show_reflection,
        wrong_answers=_wrong_reflections,
    ),
    Skill(
        code="axes_of_symmetry",
        area="symmetry",
        ages=(8, 11),
        seconds=40,
        mistakes=(
            "diagonal_as_axis",
            "middle_line_as_axis",
            "only_upright_axis",
            "slanting_axes_missed",
        ),
        draw=_draw_figure,
        ask=_ask_axes,
        work_through=_show_axes,
        wrong_answers=_wrong_axes,
    ),
)
