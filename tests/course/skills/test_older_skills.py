"""The skills beyond whole numbers: their keys against sympy, and their wrong methods."""

import re
from random import Random

import pytest
import sympy
from sympy.parsing import sympy_parser

from kit.coach.mistakes import is_named
from kit.course.skills.catalogue import SKILLS, question_for
from kit.course.skills.judging import judge, line_of
from kit.course.skills.question import LEVELS, Question
from kit.course.tasks.task import Answer
from kit.language import LANGUAGES, Translator
from kit.rules import Drawing, Line
from kit.rules.sums.tiles import printed_line
from kit.rules.typed import Unreadable

X = sympy.Symbol("x")
WITH_A_GAP = (
    "add_decimals",
    "scale_decimals",
    "add_fractions",
    "multiply_fractions",
    "add_negatives",
    "multiply_negatives",
)
EQUATIONS = ("one_step_equations", "two_step_equations", "x_on_both_sides")
_READING = (
    *sympy_parser.standard_transformations,
    sympy_parser.implicit_multiplication,
    sympy_parser.rationalize,
)


def exercises(code, each=6):
    random = Random(code)
    for level in LEVELS:
        for language in LANGUAGES:
            yield from (question_for(code, level, random, language).exercise for _ in range(each))


def read(text):
    plain = text.translate(str.maketrans("×÷−,□", "*/-.x"))
    return sympy.parse_expr(plain, transformations=_READING)


def key_of(exercise):
    return read(exercise.key.answer.text)


def asked(code, numbers, language="en"):
    return Question(SKILLS[code].ask(numbers, 2, Translator(language)), code, 2, numbers)


@pytest.mark.parametrize("code", WITH_A_GAP)
def test_the_result_of_a_calculation_is_sympys(code):
    for exercise in exercises(code):
        assert read(exercise.task.pattern.removesuffix("=□")) == key_of(exercise)


@pytest.mark.parametrize("code", EQUATIONS)
def test_the_only_solution_of_an_equation_is_sympys(code):
    for exercise in exercises(code):
        left, right = map(read, exercise.task.equation.split("="))
        assert sympy.Poly(left - right, X).all_roots() == [key_of(exercise)]


def test_a_fraction_of_a_quantity_is_sympys():
    for exercise in exercises("fraction_of"):
        top, bottom, total = map(int, re.findall(r"\d+", exercise.task.shown[0]))
        assert sympy.Rational(top, bottom) * total == key_of(exercise)


def test_equivalent_fractions_are_equal_for_sympy():
    for exercise in exercises("equivalent_fractions"):
        filled = exercise.task.shown[0].replace(r"\square", exercise.key.answer.text)
        a, b, c, d = map(int, re.findall(r"\d+", filled))
        assert sympy.Rational(a, b) == sympy.Rational(c, d)
        assert b != d


def test_a_percentage_is_sympys():
    for exercise in exercises("percentages"):
        words = " ".join((exercise.question, *exercise.task.shown))
        (rate,) = re.findall(r"(\d+)\s?%", words)
        (total,) = re.findall(r"\b\d+\b(?!\s?%)", words)
        share = sympy.Rational(int(rate), 100)
        factors = {"Inc": 1 + share, "Aug": 1 + share, "Dec": 1 - share, "Dim": 1 - share}
        assert int(total) * factors.get(exercise.question[:3], share) == key_of(exercise)


def test_the_largest_or_smallest_decimal_is_sympys_and_has_no_telltale_length():
    ranks = set()
    for exercise in exercises("compare_decimals"):
        texts = [option.value for option in exercise.task.options]
        pick = sympy.Max if re.search("largest|grand", exercise.question) else sympy.Min
        assert pick(*map(read, texts)) == key_of(exercise)
        assert len(set(map(read, texts))) == len(texts)
        ranks.add(len(exercise.key.answer.text))
    assert ranks == {3, 4, 5}


def corners(drawing):
    return {sympy.Point(end) for line in drawing for end in (line.start, line.end)}


def image(points, line):
    axis = sympy.Line(line.start, line.end)
    return {2 * axis.projection(point) - point for point in points}


def test_a_reflection_is_sympys_and_on_the_slate():
    for exercise in exercises("reflection", 1):
        on, drawn = exercise.task.backdrop, exercise.key.answer.drawing
        assert corners(drawn) == image(corners(on.given), on.dashed[0])
        assert all(map(on.area.holds, drawn))


def test_each_axis_maps_the_figure_to_itself_for_sympy():
    counts = set()
    for exercise in exercises("axes_of_symmetry", 1):
        points, axes = corners(exercise.task.backdrop.given), exercise.key.answer.drawing
        assert all(image(points, axis) == points for axis in axes)
        counts.add(axes.count)
    assert counts == {1, 2, 4}


@pytest.mark.parametrize(
    ("code", "numbers", "line", "mistake"),
    [
        ("compare_decimals", (0, 700, 250), "(0.7; 0.25) → 0.25", "longer_is_larger"),
        ("compare_decimals", (0, 300, 420), "(0.3; 0.42) → 0.3", "shorter_is_larger"),
        ("add_decimals", (700, 600), "0.7+0.6=0.13", "decimal_parts_apart"),
        ("add_decimals", (2400, 1350), "2.4+1.35=1.59", "points_not_lined_up"),
        ("add_decimals", (5200, -1350), "5.2−1.35=3.95", "last_digit_brought_down"),
        ("scale_decimals", (3500, 1), "3.5×10=3.50", "zero_added"),
        ("scale_decimals", (3500, 1), "3.5×10=30.5", "whole_part_scaled"),
        ("scale_decimals", (3500, -1), "3.5÷10=35", "moved_wrong_way"),
        ("fraction_of", (3, 4, 20), "3/4 of 20 = 5", "one_part_only"),
        ("percentages", (20, 80, 0), "20% of 80 = 4", "divided_by_percentage"),
        ("equivalent_fractions", (2, 3, 8, 12, 0), "2/3 = □/12 → □ = 11", "same_added"),
        ("add_fractions", (1, 2, 1, 3), "1/2+1/3=2/5", "tops_and_bottoms_added"),
        ("add_fractions", (1, 2, 1, 3), "1/2+1/3=1/3", "tops_not_scaled"),
        ("multiply_fractions", (3, 1, 2, 7), "3×2/7=6/21", "both_parts_multiplied"),
        ("add_negatives", (-3, 1, 5), "−3+5=8", "sign_ignored"),
        ("add_negatives", (-3, -1, 5), "−3−5=8", "two_minuses_make_plus"),
        ("add_negatives", (4, -1, -3), "4−(−3)=1", "negative_taken_as_positive"),
        ("multiply_negatives", (0, -3, -4), "−3×(−4)=-12", "minus_times_minus"),
        ("one_step_equations", (7, 1, 5, 1, 0), "x + 5 = 12 → 17", "same_operation"),
        ("two_step_equations", (5, 3, 5, 1, 0), "3x + 5 = 20 → 15", "last_step_missed"),
        ("x_on_both_sides", (4, 5, 2, 1, 3), "5x + 2 = 3x + 10 → 1", "x_terms_combined"),
    ],
)
def test_a_classic_wrong_answer_is_named(code, numbers, line, mistake):
    result = judge(asked(code, numbers), Answer(re.split("=|→ ", line)[-1]), "en")
    assert (result.ok, result.mistake) == (False, mistake)
    assert result.line.endswith(line)


@pytest.mark.parametrize(
    ("code", "numbers", "unworked", "worked"),
    [
        ("scale_decimals", (3500, -1), ("3.5÷10", "3.5/10", "35%", "3.5×10^-1"), ".350"),
        ("scale_decimals", (3500, 1), ("3.5×10", "3.5×10^1"), "35.0"),
        ("add_decimals", (700, 600), ("0.7+0.6",), "1,3"),
        ("fraction_of", (1, 4, 20), ("20/4", "20:4", "1/4×20"), "5"),
        ("add_fractions", (1, 6, 3, 6), ("1/6+3/6", "(1+3)/6"), "2/3"),
        ("multiply_fractions", (2, 3, 4, 5), ("2/3×4/5", "(2×4)/15"), "16/30"),
        ("multiply_negatives", (1, -12, -3), ("−12÷(−3)", "12/3"), "+4"),
        ("one_step_equations", (4, 3, 0, 1, 0), ("3x = 12", "12/3", "x = 12÷3"), "x = 4"),
    ],
)
def test_an_answer_must_be_worked_out(code, numbers, unworked, worked):
    question = asked(code, numbers)
    assert judge(question, Answer(worked), "en").ok
    for text in unworked:
        with pytest.raises(Unreadable):
            judge(question, Answer(text), "en")


def test_french_has_a_decimal_comma_throughout():
    question, say = asked("scale_decimals", (3500, -1), "fr"), Translator("fr")
    assert line_of(question, question.exercise.key.answer, "fr") == "3,5÷10=0,35"
    result = judge(question, Answer("35"), "fr")
    assert "0,35" in say(*judge(question, Answer("9"), "fr").reasons)
    assert result.steps == ("3,5 ÷ 10 = 0,35",)


def triangle(*points):
    return Answer(drawing=Drawing(map(Line, points, (*points[1:], points[0]))))


@pytest.mark.parametrize(
    ("points", "mistake"),
    [
        (((70, 10), (90, 10), (70, 40)), "slid_not_flipped"),
        (((63.1, 44.9), (83.2, 45.1), (62.9, 75.1)), "slid_not_flipped"),
        (((80, 50), (60, 50), (80, 80)), "distance_not_kept"),
        (((90, 80), (70, 80), (90, 50)), "turned_not_flipped"),
        (((60, 10), (90, 20), (70, 90)), ""),
    ],
)
def test_a_wrong_reflection_is_named_wherever_it_is_drawn(points, mistake):
    question = asked("reflection", (0, 1, -4, 0, -2, 0, -4, 3))
    assert judge(question, triangle((90, 50), (70, 50), (90, 80)), "en").ok
    result = judge(question, triangle(*points), "en")
    assert (result.ok, result.mistake) == (False, mistake)


def test_a_diagonal_of_a_rectangle_is_named_among_true_axes():
    question = asked("axes_of_symmetry", (4, 2, 4, -2, -4, -2, -4, 2))
    upright, diagonal = Line((50, 20), (50, 80)), Line((10, 30), (90, 70))
    for lines, mistake in (
        ([upright], "only_upright_axis"),
        ([upright, diagonal], "diagonal_as_axis"),
    ):
        assert judge(question, Answer(drawing=Drawing(lines)), "en").mistake == mistake


def test_reports_and_the_desk_know_every_mistake_and_leave_a_line_in_words_alone():
    assert all(is_named(code) for skill in SKILLS.values() for code in skill.mistakes)
    assert not is_named("unheard_of")
    assert printed_line("2−5=−3") == "2 − 5 = −3"
    assert printed_line("Diminue 80 de 5 %. → 75", "fr") == "Diminue 80 de 5 %. → 75"
