"""The series that a pupil is given."""

from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from kit.course.progress.attempt import Attempt
from kit.course.progress.like_questions import wants_another
from kit.course.progress.past import Past
from kit.course.progress.planning import MOST_QUESTIONS, ONE_SKILL, plan_series
from kit.course.progress.series import make_series
from kit.course.skills.catalogue import SKILLS, skills_for

TODAY = date(2026, 10, 5)


def attempt(skill, ok, ago=1, mistake=""):
    return Attempt(TODAY - timedelta(ago), skill, 2, ok, "", mistake)


def week(age, ok):
    return [attempt(skill.code, ok, ago) for ago in range(5, 0, -1) for skill in skills_for(age)]


def plan(age, attempts=(), pins=(), only=""):
    return plan_series(Past(TODAY, age, attempts, pins), Random(0), only)


@pytest.mark.parametrize("age", range(6, 15))
def test_every_pupil_gets_a_whole_day_whatever_their_past(age):
    unknown = [attempt("a_skill_of_a_later_release", False, mistake="its_mistake")] * 5
    for attempts in ((), week(age, True), week(age, False), unknown):
        planned = plan(age, attempts, pins=("no_such_skill",))
        assert 6 <= len(planned) <= MOST_QUESTIONS
        assert all(SKILLS[each.skill].ages[0] <= age + 1 for each in planned)


def test_yesterdays_mistake_comes_back_early_on_a_question_that_would_show_it():
    past = [*week(8, True), attempt("borrowing", False, mistake="borrow_not_paid")]
    early = {(each.skill, each.why, each.mistake) for each in plan(8, past)[:10]}
    assert ("borrowing", "wrong", "borrow_not_paid") in early


def test_a_habit_is_asked_again_however_many_tables_go_wrong():
    tables = [a for a in week(9, False) if SKILLS[a.skill].is_by_heart]
    past = [attempt("borrowing", False, 9, "smaller_from_larger")] * 3 + tables
    assert ("borrowing", "wrong") in {(each.skill, each.why) for each in plan(9, past)}


def test_a_first_day_is_not_all_tables_and_a_step_further_brings_no_new_sign():
    assert sum(not SKILLS[each.skill].is_by_heart for each in plan(9)) >= 6
    assert {SKILLS[each.skill].area for each in plan(6, week(6, True))} <= {"adding", "calculating"}


def test_what_has_rested_longest_is_due():
    past = [a for a in week(10, True) if a.skill != "remainders"]
    past = [attempt("remainders", True, 40)] * 3 + past
    assert ("remainders", "due") in {(each.skill, each.why) for each in plan(10, past)}


def test_a_strong_pupil_goes_a_step_further_and_a_weak_one_gets_easier_questions():
    strong, weak = plan(8, week(8, True)), plan(8, week(8, False))
    assert [SKILLS[each.skill].ages[0] for each in strong if each.why == "new"] == [9]
    assert all(SKILLS[each.skill].ages[0] <= 8 for each in weak)
    assert mean(each.level for each in strong) > 2.5
    assert {each.level for each in weak} == {1}


def test_pinned_skills_are_asked_even_beyond_the_age():
    pinned = [each.skill for each in plan(7, pins=("table_7", "bonds")) if each.why == "pinned"]
    assert sorted(pinned) == ["bonds"] * 3 + ["table_7"] * 3


def test_practice_of_one_skill_has_no_other_and_no_question_twice():
    series = make_series(Past(TODAY, 8), Random(0), "fr", "carrying")
    questions = [step.question for step in series.steps]
    assert {each.skill for each in questions} == {"carrying"}
    assert len({each.numbers for each in questions}) == ONE_SKILL
    assert series == make_series(Past(TODAY, 8), Random(0), "fr", "carrying")


@pytest.mark.parametrize(
    ("skill", "asks_on", "stops"),
    [
        ("carrying", ["m", "m+", "mm", "m-m", "m+m+"], ["+", "-", "m++", "mmm", "m+m++", "m---"]),
        ("table_7", ["-", "-+", "---", "-+--"], ["+", "-++", "----", "-+--+"]),
    ],
)
def test_a_miss_is_followed_until_it_is_told_from_a_slip(skill, asks_on, stops):
    def wants(marks):
        return wants_another([attempt(skill, m == "+", 0, "a_method" * (m == "m")) for m in marks])

    assert all(map(wants, asks_on))
    assert not any(map(wants, stops))
