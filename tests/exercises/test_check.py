"""`exercise.check`, for answers as an author writes them."""

from fractions import Fraction

import pytest
import sympy

import kit
from kit import exercises as ex
from kit.course.answers import answer_of, value_of
from kit.course.tasks.task import Answer, Program
from kit.rules import ArdoiseError, Board, Drawing
from tests.exercises.sampler import BOX, LEVEL, SAMPLER, UPRIGHT

x = sympy.Symbol("x")
MARKED = [exercise for exercise in SAMPLER.exercises.values() if exercise.is_marked]
DOUBLE = ex.check_function("", "double", [(2, 4), (5, 10)])


@pytest.mark.parametrize(
    ("exercise", "rights", "wrong"),
    [
        (ex.solve("", "3x+2=14"), ["4", 4, 4.0, sympy.Integer(4), sympy.Eq(x, 4), [4]], 5),
        (ex.solve("", "x²=2"), [sympy.solve(x**2 - 2), sympy.solveset(x**2 - 2)], 2**0.5),
        (ex.solve("", 2 * x + 1 < 7), [x < 3, sympy.solve(2 * x < 6)], sympy.Interval(0, 3)),
        (ex.number("", answer="1/3"), [1 / 3, Fraction(1, 3), sympy.Rational(2, 6)], 0.33),
        (ex.fill_gaps("", "6○2=□"), [("×", 12), ["*", "12"]], ("+", 12)),
        (ex.true_or_false("", "6+3=9+2"), [(9, 11, False)], (9, 11, True)),
        (ex.choose("", [True, False], answer=True), [True, "True"], False),
        (ex.choose("", [(1, 2), (2, 1)], answer=(1, 2)), [(1, 2)], (2, 1)),
        (ex.build_sum("", "1234+="), ["1 + 2 = 3", Board.from_text("4=1+3")], "1+2=4"),
        (ex.find_axes("", BOX), [[UPRIGHT, LEVEL], Drawing([LEVEL, UPRIGHT])], UPRIGHT),
        (ex.write_equation("", "y=2x"), [sympy.Eq(2 * x, sympy.Symbol("y"))], "y=x"),
        (DOUBLE, [lambda n: 2 * n, "def double(n):\n    return n + n"], lambda n: 1 / 0),
        (ex.check_player("", "f", ["123+="]), [lambda tiles: "1+2=3"], lambda tiles: "1+1=2"),
    ],
)
def test_an_answer_is_written_as_a_key_is(exercise, rights, wrong):
    assert [exercise.check(each).ok for each in rights] == [True] * len(rights)
    result = exercise.check(wrong)
    assert (result.ok, bool(result)) == (False, False)
    assert result.message in repr(result)


@pytest.mark.parametrize("exercise", MARKED, ids=lambda exercise: exercise.question[:12])
@pytest.mark.parametrize("given", [None, object(), "", "six!", [None], {"a": 1}])
def test_what_cannot_be_read_raises(exercise, given):
    with pytest.raises(ArdoiseError):
        exercise.check(given)


@pytest.mark.parametrize("exercise", MARKED, ids=lambda exercise: exercise.question[:12])
def test_a_value_is_checked_as_the_answer_that_it_came_from(exercise):
    key, task = exercise.key, exercise.task
    if isinstance(task.form, Program):
        assert value_of(task, key.answer) is None
        return
    for answer in (key.answer, *key.also, *key.wrong):
        assert exercise.check(value_of(task, answer)).ok == (answer not in key.wrong)


def test_a_value_is_plain_python_and_none_while_blank():
    task = ex.true_or_false("", "6+3=9+2").task
    assert value_of(task, Answer("9;11;false")) == (9, 11, False)
    assert value_of(task, Answer(";;")) is None
    assert answer_of(task, (9, None, None), "en") == Answer("9;;")


def test_a_float_means_the_same_in_french_and_the_message_is_in_french():
    kit.set_language("fr")
    exercise = ex.number("", answer=1.125)
    assert exercise.check("1,125")
    assert "trop" in exercise.check(2.125).message


def test_an_exercise_shows_its_question_and_never_its_key():
    exercise = ex.number(r"What is $\sqrt{a}$?", answer=9871, also=[9871.0], expect="Secret")
    shown = repr(exercise) + exercise._repr_markdown_()
    assert shown.count("What is") == 2
    assert "9871" not in shown
    assert "Secret" not in shown
    assert "image/svg+xml" in ex.build_sum("Lay", "123+=")._repr_markdown_()
