"""Negative numbers, roots, x below a bar, and inequalities."""

from random import Random

import pytest
import sympy

import kit
from kit import exercises as ex
from kit.course.from_own_lesson import lesson_of, reading_of
from kit.course.lesson import Lesson
from kit.course.own_lesson import OwnLesson, Question
from kit.course.tasks.sums import FillGaps
from kit.course.tasks.task import Answer
from kit.language import ArdoiseError, Translator
from kit.rules import SumRules
from kit.rules.codec import decode, encode


def said(exercise, typed, language="en"):
    """Return the verdict on what a pupil types, and what they are told."""
    try:
        result = exercise.judge(Answer(typed), language)
    except ArdoiseError as error:
        return f"unread: {error}"
    return f"{'right' if result else 'wrong'}: {result.message}"


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("kind", "text", "spellings"),
    [
        ("solve", "x²=8", "±√8|±2√2|sqrt 8 or -sqrt(8)|racine(8) ou -racine de 8|+-8^(1/2)"),
        ("solve", "x²=x+1", "(1±√5)/2|1/2±√5/2|±√5/2+1/2|(1+√5)/2;(1-√5)/2"),
        ("solve", "x√2=4", "2√2|4/√2|√8|2*sqrt(2)"),
        ("solve", "6/x=2", "3|x=3"),
        ("solve", "x²/(x-1)=1/(x-1)", "-1"),
        ("solve", "2x+1<7", "x<3|3>x|X < 3.|(-∞,3)|]-∞;3[|x∈]-inf ; 3[|S=]-oo,3[|{x: x<3}"),
        ("solve", "1-2x⩾6", "x≤-2.5|x<=-5/2|x=<-2,5|-2.5>=x|x⩽−2,5|]-∞;-2,5]|(-∞, -2.5]"),
        ("solve", "x+5<=3x-1", "x≥3|[3,∞)|[3;+∞["),
        ("fill_gaps", "5+□=2", "-3|−3|(-3)"),
        ("fill_gaps", "-3+□=2", "5"),
        ("fill_gaps", "1.5+□=4", "2.5|2,5|5/2|2½"),
        ("fill_gaps", "1/2+□=5/6", "1/3|2/6"),
        ("fill_gaps", "□²=2", "√2|-√2"),
        ("fill_gaps", "□+□=10", "3;7|-1;11|2.5;7.5"),
        ("fill_gaps", "1.5○2=3", "×"),
        ("write_equation", "2x+1<7", "7>1+2x|-2x>-6"),
        ("write_equation", "6/x=2", "2=6/x|2x=6"),
    ],
)
def test_every_spelling_is_right(kind, text, spellings, language):
    kit.set_language(language)
    lesson = ex.lesson("T", getattr(ex, kind)("", text))
    (exercise,) = decode(encode(lesson), Lesson).steps
    assert [typed for typed in spellings.split("|") if not exercise.check(typed)] == []


@pytest.mark.parametrize(
    ("exercise", "typed", "start"),
    [
        (ex.number("", answer="2√2"), "√8", "right"),
        (ex.number("", answer=2**0.5), "√2", "right"),
        (ex.number("", answer=sympy.pi, within=0.01), "3.14", "right"),
        (ex.number("", answer=sympy.sqrt(8)), "2.83", "wrong: “2.83” is close, but it is rounded"),
        (ex.number("", answer=0.25), "0.3", "wrong: That is too much"),
        (ex.number("", answer=7), "√49", "unread: “√49” is not a single number"),
        (ex.number("", answer="√8"), "√2+√2", "unread: “√2+√2” is not a single number"),
        (ex.number("", answer="√8"), "√-8", "unread: “√-8” takes the square root of a negative"),
        (ex.number("", answer="√8"), "√√2", "unread: In “√√2”, put only a number under √"),
        (ex.number("", answer="√8"), "√2+√3+√5+√7", "unread: The roots in"),
        (ex.number("", answer="√8"), "√" + "2" * 40, "unread: The roots in"),
        (ex.number("", answer="√8"), "(1+√2)^99", "unread: “(1+√2)^99” is too large"),
        (ex.solve("", "x²=2"), "±1.414", "wrong: “1.414” is close"),
        (ex.solve("", "x²=2"), "√2", "wrong: That works, but so does another"),
        (ex.solve("", "x²/(x-1)=1/(x-1)"), "±1", "wrong: x cannot be 1"),
        (ex.solve("", "2x+1<7"), "x≤3", "wrong: Your answer includes x = 3, but that gives 7 < 7"),
        (ex.solve("", "2x+1<7"), "1<x<3", "wrong: Your answer leaves out x = 0"),
        (ex.solve("", "2x+1<7"), "3", "unread: “3” does not give all the values"),
        (ex.solve("", "2x+1<7"), "2x<6", "unread: “2x<6” is not solved yet"),
        (ex.solve("", "2x+1<7"), "[-∞;3[", "unread: In “[-∞;3[”, ∞ is not a number"),
        (ex.solve("", "3x<7"), "x<2.33", "wrong: “x<2.33” is close"),
        (ex.fill_gaps("", "5+□=2"), "3", "wrong: Not yet: one side makes 8"),
        (ex.fill_gaps("", "1/2+□=5/6"), "0.33", "wrong: “0.33” is close"),
        (ex.fill_gaps("", "□+□=10", rules=SumRules.for_age(6)), "-1;11", "unread"),
        (ex.fill_gaps("", "0.5+1×□=3", rules=SumRules(left_to_right=True)), "2", "right"),
        (ex.write_equation("", "2x+1<7"), "x<3", "wrong: That is the solution"),
        (ex.write_equation("", "2x+1<7"), "-2x<-6", "wrong: That inequality says"),
    ],
)
def test_a_near_miss_is_told_its_cause(exercise, typed, start):
    assert said(exercise, typed).startswith(start)


def test_the_pupil_is_told_when_the_sign_turns():
    exercise = ex.solve("", "-2x+1<7")
    assert exercise.check("x>-3").steps[-2:] == ("−2x < 6", "x > −3")
    assert "divides by −2" in said(exercise, "x>-3")
    assert "sign turns" in said(exercise, "x<-3")
    assert "sign turns" not in said(ex.solve("", "2x+1<7"), "x<3")


def test_the_steps_name_excluded_values_and_complete_the_square():
    assert ex.solve("", "6/x=2").check(3).steps == ("x ≠ 0", "6 = 2x", "2x = 6", "x = 3")
    steps = ex.solve("", "x²-2x=1").check("1±√2").steps
    assert steps[-3:] == ("(x − 1)² = 2", "x − 1 = ±√2", "x = 1 ± √2")


@pytest.mark.parametrize("line", ["3+□=7", "□-1000=□", "□×□=391", "1□+3=15", "6○2=□", "3/4=□/8"])
def test_a_gap_for_a_whole_number_keeps_its_digits_and_has_no_keys(line):
    task = ex.fill_gaps("", line).task
    assert isinstance(task, FillGaps)
    assert {(blank.size, blank.signs) for blank in task.form.blanks} == {("digits", "")}


def test_solutions_agree_with_sympy():
    random, x = Random(0), sympy.Symbol("x")
    for _ in range(4):
        a, b, c = (random.choice((-1, 1)) * random.randint(1, 9) for _ in range(3))
        relation = random.choice((sympy.Lt, sympy.Le, sympy.Gt, sympy.Ge))
        inequality = relation(a * x + b, c - x / 2)
        found = sympy.solveset(inequality, x, sympy.Reals)
        assert ex.solve("", inequality).check(found)
        assert not ex.solve("", inequality).check(sympy.Reals - found)
        equation = sympy.Eq(a * x + b, a * abs(c) / x)
        assert ex.solve("", equation).check(sympy.solve(equation))


@pytest.mark.parametrize(
    ("key", "read_as", "right", "wrong"),
    [
        ("sqrt(8)", "2√2", "√8", "2.83"),
        ("±√2", "−√2 or √2", "√2, -√2", "√2"),
        ("3>=x", "x ≤ 3", "]-∞;3]", "x<3"),
        ("1<x<=3", "1 < x ≤ 3", "(1, 3]", "[1, 3]"),
    ],
)
def test_the_editor_takes_the_same_answers(key, read_as, right, wrong):
    page = Question(text="?", answer=key)
    (exercise,) = lesson_of(OwnLesson(title="T", pages=(page,))).steps
    assert read_as in Translator()(reading_of(page, "en"))
    assert [said(exercise, typed)[:5] for typed in (right, wrong)] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("figure", "right", "wrong", "missed"),
    [
        (sympy.Segment((0, 0), (1, sympy.sqrt(3))), "y=√3 x", "y=1.732x", "(1, √3)"),
        (sympy.Circle((sympy.sqrt(2), 0), 1), "(x-√2)²+y²=1", "x²+y²=1", "(1 + √2, 0)"),
    ],
)
def test_a_figure_with_a_root_in_it_has_its_exact_equation(figure, right, wrong, missed):
    (exercise,) = decode(encode(ex.lesson("T", ex.write_equation("", figure))), Lesson).steps
    assert exercise.check(right)
    assert missed in exercise.check(wrong).message
    assert exercise.task.form.blanks[0].signs == "√"


@pytest.mark.parametrize(("x", "told"), [(1.5, "x = 1,5"), ("3/2", "x = 3/2"), (1 / 3, "x = 1/3")])
def test_the_wanted_x_is_told_as_its_author_wrote_it(x, told):
    exercise = ex.build_sum("", "x=1236", x=x, rules=SumRules(unknown=True))
    assert told in Translator("fr")(exercise.check("x=2").reasons[0])
