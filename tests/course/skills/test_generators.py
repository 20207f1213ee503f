"""What holds for every skill's generator, and the answers of those on whole numbers."""

import re
import subprocess
import sys
from functools import cache
from random import Random

import pytest
import sympy

from kit.coach.mistakes import CODES, Picture, short_name
from kit.course.skills import (
    adding,
    dividing,
    equals_sign,
    multiplying,
    order_of_operations,
    times_tables,
)
from kit.course.skills.catalogue import SKILLS, question_for, skills_for
from kit.course.skills.classifying import skills_of
from kit.course.skills.judging import judge, likely_mistakes, line_of, worked_answer
from kit.course.skills.question import LEVELS, Question
from kit.language import LANGUAGES, Translator
from kit.rules import codec

AREAS = (adding, equals_sign, times_tables, multiplying, dividing, order_of_operations)
WHOLE = [skill.code for area in AREAS for skill in area.SKILLS]
WITH_A_GAP = [code for code in WHOLE if code != "remainders"]


@cache
def questions(code, each=3):
    """Give so many questions for each level and language, with that language."""
    random = Random(code)
    return [
        (question_for(code, level, random, language), language)
        for level in LEVELS
        for language in LANGUAGES
        for _ in range(each)
    ]


def by_sympy(pattern):
    """Solve a line for its gap, in which it is linear."""
    text = pattern.translate(str.maketrans("×÷□", "*/x"))
    left, right = (sympy.parse_expr(side) for side in text.split("="))
    at_0, at_1 = ((left - right).subs("x", n) for n in (0, 1))
    return at_0 / (at_0 - at_1)


@pytest.mark.parametrize("code", WITH_A_GAP)
def test_the_key_is_what_sympy_finds(code):
    for question, _ in questions(code, 8):
        exercise = question.exercise
        assert by_sympy(exercise.task.pattern) == sympy.Integer(exercise.key.answer.text) >= 0


def test_the_key_of_a_story_about_remainders_is_what_sympy_finds():
    asked = set()
    for question, _ in questions("remainders", 8):
        story = question.exercise.question
        eggs, size = map(sympy.Integer, re.findall(r"\d+", story))
        if re.search("left over|reste", story):
            kind, answer = "left", sympy.Mod(eggs, size)
        elif re.search("needed|faut", story):
            kind, answer = "needed", sympy.ceiling(eggs / size)
        else:
            kind, answer = "full", sympy.floor(eggs / size)
        assert question.exercise.key.answer.text == str(answer)
        assert not (eggs / size).is_integer
        asked.add(kind)
    assert len(asked) == 3


@pytest.mark.parametrize("code", SKILLS)
def test_a_question_has_a_right_key_a_hint_and_a_working_in_its_language(code):
    assert {question.level for question, _ in questions(code)} == set(LEVELS)
    for question, language in questions(code):
        exercise, working = question.exercise, worked_answer(question, language)
        assert question.skill == code
        assert judge(question, exercise.key.answer, language).ok
        assert exercise.question
        assert exercise.hints[0]
        assert working.ok
        assert all(map(Translator(language), working.reasons))
        assert working.reasons or working.steps or working.picture
        assert codec.decode(codec.encode(question), Question) == question


@pytest.mark.parametrize("code", SKILLS)
def test_a_seed_gives_one_question_whatever_the_language(code):
    for level in LEVELS:
        english, again, french = (
            question_for(code, level, Random(5), x) for x in ("en", "en", "fr")
        )
        assert english == again
        assert english.numbers == french.numbers
    assert len({question.numbers for question, _ in questions(code)}) >= 8


@pytest.mark.parametrize("code", SKILLS)
def test_each_of_a_skills_mistakes_can_be_brought_out_and_is_then_named(code):
    random = Random(code)
    for mistake in SKILLS[code].mistakes:
        for level, language in zip(LEVELS, ("en", "fr", "en"), strict=True):
            question, say = (
                question_for(code, level, random, language, mistake),
                Translator(language),
            )
            likely = {result.mistake: result for _, result in likely_mistakes(question, language)}
            assert mistake in likely
            assert set(likely) <= set(SKILLS[code].mistakes)
            assert all(map(say, (*likely[mistake].reasons, short_name(mistake))))
            assert likely[mistake].line


@pytest.mark.parametrize("code", WITH_A_GAP)
def test_a_hint_works_out_another_fact_and_never_the_one_asked(code):
    for question, _ in questions(code, 8):
        exercise = question.exercise
        results = re.findall(r"= (\d+)", exercise.hints[0])
        assert exercise.key.answer.text not in results


@pytest.mark.parametrize("code", WITH_A_GAP)
def test_a_question_laid_in_a_game_would_count_for_its_skill(code):
    for question, language in questions(code, 8):
        line = line_of(question, question.exercise.key.answer, language)
        if code == "bonds" and not line.endswith(("=10", "=20")):
            continue  # With no gap, it is an addition like any other.
        if re.fullmatch(r"\d+(-\d+\+|÷\d+×)\d+=\d+", line):
            continue  # It is simply done from left to right.
        assert code in dict(skills_of(line)), line


@pytest.mark.parametrize("table", range(2, 13))
def test_every_fact_of_a_table_comes_up(table):
    lines = {
        q.exercise.task.pattern.replace("□", q.exercise.key.answer.text)
        for q, _ in questions(f"table_{table}", 30)
    }
    assert {int(line.partition("=")[2]) for line in lines} == {table * n for n in range(2, 13)}


def test_numbers_on_which_two_methods_agree_are_avoided():
    # 62−27 would give 45 by both.
    for question, language in questions("borrowing", 30):
        wrong = SKILLS["borrowing"].wrong_answers(question.numbers, Translator(language))
        answers = {each.code: each.answer for each in wrong}
        assert answers["smaller_from_larger"] != answers["borrow_not_paid"]


def test_the_youngest_begin_with_pictures():
    for code in ("adding", "bonds", "subtracting", "equals"):
        assert all(bool(q.exercise.picture) == (q.level == 1) for q, _ in questions(code))


@pytest.mark.parametrize("code", WHOLE)
def test_no_question_has_a_picture_that_prints_its_answer(code):
    assert not any(isinstance(q.exercise.picture, Picture) for q, _ in questions(code))


def test_a_skill_comes_after_those_that_it_needs():
    codes = list(SKILLS)
    for place, skill in enumerate(SKILLS.values()):
        assert set(skill.needs) <= set(codes[:place]), skill.code
        assert 6 <= skill.ages[0] <= skill.ages[1] <= 14
    assert skills_for(5) == []
    assert {"adding", "bonds"} <= {skill.code for skill in skills_for(6)}
    assert skills_for(14) == list(SKILLS.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_has_words_of_its_own(language):
    say = Translator(language)
    assert len({say(skill.name) for skill in SKILLS.values()}) == len(SKILLS)
    assert len({say(skill.can_do) for skill in SKILLS.values()}) == len(SKILLS)
    assert all(say(skill.area_name) for skill in SKILLS.values())


def test_every_mistake_that_the_coach_names_belongs_to_a_skill():
    owned = {code for skill in SKILLS.values() for code in skill.mistakes}
    assert set(CODES) - owned == {"times_first"}  # It takes a game that goes from left to right.


def test_questions_are_made_without_sympy():
    program = """
import random, sys
from kit.course.skills.catalogue import SKILLS, question_for
for code in SKILLS:
    for level in (1, 2, 3):
        question_for(code, level, random.Random(0), "en")
assert "sympy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
