"""Every skill, in teaching order, and the making of a question for one."""

from collections.abc import Container
from itertools import islice
from random import Random

from kit.course.skills import (
    adding,
    decimals,
    dividing,
    equals_sign,
    equations,
    fractions,
    multiplying,
    negatives,
    order_of_operations,
    shares,
    symmetry,
    times_tables,
)
from kit.course.skills.question import LEVELS, Question
from kit.course.skills.skill import Numbers, Skill
from kit.language import Translator

_AREAS = (
    adding,
    equals_sign,
    times_tables,
    multiplying,
    dividing,
    order_of_operations,
    shares,
    fractions,
    decimals,
    negatives,
    equations,
    symmetry,
)

# Skills that begin at the same age keep the order of their areas.
SKILLS: dict[str, Skill] = {
    skill.code: skill
    for skill in sorted((s for area in _AREAS for s in area.SKILLS), key=lambda s: s.ages[0])
}

_DRAWS = 6
_DRAWS_FOR_A_MISTAKE = 40
_CHOICES = 3  # Of those that show it, the one that shows most other mistakes too is asked.


def skills_for(age: int) -> list[Skill]:
    """List the skills that are usually begun by an age."""
    return [skill for skill in SKILLS.values() if skill.ages[0] <= age]


def is_by_heart(skill_code: str) -> bool:
    """Tell whether a skill is a set of facts to remember, as a times table is."""
    return SKILLS[skill_code].is_by_heart


def by_area(codes: Container[str] = SKILLS) -> list[list[Skill]]:
    """Group some skills by area, as a teacher looks for them. Tables go by their numbers."""
    areas: dict[str, list[Skill]] = {skill.area: [] for area in _AREAS for skill in area.SKILLS}
    for skill in sorted(SKILLS.values(), key=_number_in_code):
        areas[skill.area] += [skill] if skill.code in codes else []
    return [skills for skills in areas.values() if skills]


def question_for(
    skill_code: str, level: int, random: Random, language: str, mistake: str = ""
) -> Question:
    """Make a question, on numbers that tell the skill's wrong methods apart.

    It is one on which `mistake` shows, if the skill has it, even if that takes another level.
    """
    skill, say = SKILLS[skill_code], Translator(language)
    found = _showing(skill, mistake, level, random, say) if mistake in skill.mistakes else None
    level, numbers = found or (level, _without_ties(skill, level, random, say))
    return Question(skill.ask(numbers, level, say), skill.code, level, numbers)


def _number_in_code(skill: Skill) -> int:
    return int("".join(filter(str.isdigit, skill.code)) or 0)


def _shown(skill: Skill, numbers: Numbers, say: Translator) -> set[str]:
    return {each.code for each in skill.clear_mistakes(numbers, say)}


def _without_ties(skill: Skill, level: int, random: Random, say: Translator) -> Numbers:
    """Draw numbers, and again a few times while two methods give the same wrong answer."""
    for _ in range(_DRAWS):
        numbers = skill.draw(level, random)
        if skill.is_by_heart or not _has_a_tie(skill, numbers, say):
            break
    return numbers


def _has_a_tie(skill: Skill, numbers: Numbers, say: Translator) -> bool:
    named = {(each.answer, each.code) for each in skill.wrong_answers(numbers, say)}
    return len(named) > len({answer for answer, _ in named})


def _showing(
    skill: Skill, mistake: str, level: int, random: Random, say: Translator
) -> tuple[int, Numbers] | None:
    for nearest in sorted(LEVELS, key=lambda each: abs(each - level)):
        drawn = (skill.draw(nearest, random) for _ in range(_DRAWS_FOR_A_MISTAKE))
        shown = ((numbers, _shown(skill, numbers, say)) for numbers in drawn)
        if found := list(islice((each for each in shown if mistake in each[1]), _CHOICES)):
            return nearest, max(found, key=lambda each: len(each[1]))[0]
    return None
