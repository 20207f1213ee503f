"""Which skill an exercise of a lesson tries."""

import pytest

from kit.course.catalogue import lesson_numbers, load_lesson
from kit.course.lesson import Exercise
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.lesson_skills import skill_of_exercise
from kit.course.tasks.solving import Solve
from kit.course.tasks.sums import gaps_task
from kit.rules.sums.rules import DEFAULT_RULES


def skill_of(task):
    found = skill_of_exercise(Exercise("", task))
    return found and found[0]


@pytest.mark.parametrize(
    ("pattern", "skill"),
    [
        ("7×8=□", "table_8"),
        ("8+4=□+5", "equals"),
        ("62-27=□", "borrowing"),
        ("□+□=10", None),
        ("1/2+1/3=□", "add_fractions"),
        ("2/3×4/5=□", "multiply_fractions"),
        ("2/3=□/12", "equivalent_fractions"),
        ("2,5+1,25=□", "add_decimals"),
        ("3.5×10=□", "scale_decimals"),
        ("-3+5=□", "add_negatives"),
        ("4×(-3)=□", "multiply_negatives"),
    ],
)
def test_a_line_with_a_gap(pattern, skill):
    assert skill_of(gaps_task(pattern, DEFAULT_RULES, "fr")) == skill


@pytest.mark.parametrize(
    ("equation", "skill"),
    [
        ("x + 5 = 12", "one_step_equations"),
        ("12 = 3x", "one_step_equations"),
        ("5x - 7 = 23", "two_step_equations"),
        ("4(x + 5) = 12", "two_step_equations"),
        ("x/2 + 1 = x/3 + 3", "x_on_both_sides"),
        ("x² = 5x", None),
        ("x(x + 1) = 6", None),
        ("6/x = 2", None),
        ("2x < 6", None),
    ],
)
def test_an_equation(equation, skill):
    assert skill_of(Solve(equation)) == skill


def test_the_course_counts_towards_skills_even_in_a_copy_with_no_keys():
    lessons = (load_lesson(number, "fr").for_pupils() for number in lesson_numbers())
    found = {skill_of_exercise(each) for lesson in lessons for each in lesson.exercises.values()}
    codes = {code for code, _ in found - {None}}
    assert {"equals", "reflection", "axes_of_symmetry", "order_of_operations"} <= codes <= {*SKILLS}
