"""The series of questions that a whole class is asked."""

from random import Random

import pytest

from kit.course.skills.catalogue import SKILLS
from kit.course.skills.class_questions import Topic, next_question, similar_question
from kit.course.skills.judging import likely_mistakes

SKILL = next(skill for skill in SKILLS.values() if "smaller_from_larger" in skill.mistakes)


def series(topic, count):
    asked, random = [], Random(0)
    for _ in range(count):
        asked.append(next_question(topic, asked, random, "en"))
    return asked


def test_a_skills_series_climbs_unless_a_level_is_chosen_and_repeats_nothing():
    asked = series(Topic(8, SKILL.code), 8)
    assert [question.level for question in asked] == [1, 1, 2, 2, 3, 3, 3, 3]
    assert len({question.numbers for question in asked}) == 8
    assert {question.level for question in series(Topic(8, SKILL.code, 2), 5)} == {2}


@pytest.mark.parametrize("age", [6, 9, 14])
def test_a_mix_takes_another_skill_of_the_age_each_time(age):
    skills = [SKILLS[question.skill] for question in series(Topic(age), 4)]
    assert len({skill.code for skill in skills}) == 4
    assert all(skill.ages[0] <= age <= skill.ages[1] + 1 for skill in skills)


def test_a_mix_asks_last_years_skills_at_their_hardest():
    levels = {q.level for q in series(Topic(8), 25) if SKILLS[q.skill].ages[1] < 8}
    assert levels == {3}


def test_a_similar_question_is_new_and_shows_the_same_wrong_method():
    (first,) = series(Topic(8, SKILL.code, 2), 1)
    like = similar_question(first, [], Random(0), "en", "smaller_from_larger")
    assert (like.skill, like.level) == (first.skill, first.level)
    assert like.numbers != first.numbers
    assert "smaller_from_larger" in [result.mistake for _, result in likely_mistakes(like, "en")]
