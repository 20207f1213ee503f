"""The benchmarks' pupils behave as they are said to, and the kit names their methods."""

from collections import Counter
from random import Random

import pytest

from kit.course.skills.catalogue import SKILLS, question_for, skills_for
from kit.course.skills.judging import judge
from tests.benchmarks.simulated_pupils import (
    ABILITIES,
    METHODS,
    ordinary_pupil,
    pupil_with_method,
    pupil_with_weak_table,
    sound_pupil,
)


def results(pupil, codes, random, mistake=""):
    for code in codes:
        language = random.choice(("en", "fr"))
        question = question_for(code, random.randint(1, 3), random, language, mistake)
        yield judge(question, pupil.answer(question), language)


def share_right(pupil, codes, random):
    return sum(result.ok for result in results(pupil, codes, random)) / len(codes)


@pytest.mark.parametrize("mistake", METHODS)
def test_a_method_that_was_written_apart_gets_the_kits_name_for_it(mistake):
    random = Random(mistake)
    pupil = pupil_with_method(mistake, random, "strong")
    code = pupil.planted_skills[0]
    assert SKILLS[code] in skills_for(pupil.age)
    named = Counter(result.mistake for result in results(pupil, [code] * 12, random, mistake))
    assert named[mistake] >= 3


def test_a_sound_pupil_slips_one_time_in_ten_on_every_kind_of_question():
    random = Random(1)
    assert 0.84 < share_right(sound_pupil(14, random), list(SKILLS) * 6, random) < 0.95


def test_a_weak_table_is_half_unknown_and_spoils_no_other():
    random = Random(2)
    pupil = pupil_with_weak_table(7, random, "strong")
    assert pupil.planted_skills == ("table_7",)
    assert 0.25 < share_right(pupil, ["table_7"] * 60, random) < 0.6
    assert share_right(pupil, ["table_2"] * 60, random) > 0.75


def test_ability_tells():
    random = Random(3)
    codes = [skill.code for skill in skills_for(8)] * 5
    weak, middling, strong = (
        share_right(ordinary_pupil(8, ability, random), codes, random) for ability in ABILITIES
    )
    assert weak < middling < strong
