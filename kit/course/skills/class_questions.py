"""The questions that a whole class is asked, one after another."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from kit.course.skills.catalogue import SKILLS, skills_for
from kit.course.skills.question import LEVELS, Question
from kit.course.skills.unasked import unasked_question

_AT_EACH_LEVEL = 2


class Topic(Struct, frozen=True):
    """What a series is about: one skill, or else a mix for the age. With no level, it climbs."""

    age: int
    skill: str = ""
    level: int = 0


def next_question(
    topic: Topic, asked: Sequence[Question], random: Random, language: str
) -> Question:
    """Draw the next question of a series. A mix goes through its skills before it repeats one."""
    times = Counter(question.skill for question in asked)
    if skill := topic.skill:
        level = LEVELS[min(times[skill] // _AT_EACH_LEVEL, len(LEVELS) - 1)]
    else:
        mix = _mix_for(topic.age)
        skill = min(random.sample(mix, len(mix)), key=times.__getitem__)
        level = LEVELS[sum(topic.age > age for age in SKILLS[skill].ages)]
    return unasked_question(skill, topic.level or level, asked, random, language)


def similar_question(
    question: Question, asked: Sequence[Question], random: Random, language: str, mistake: str = ""
) -> Question:
    """Draw another question of the same skill and level, on which `mistake` would show again."""
    mistake = mistake if mistake in SKILLS[question.skill].mistakes else ""
    level = question.level or LEVELS[0]
    return unasked_question(question.skill, level, [*asked, question], random, language, mistake)


def _mix_for(age: int) -> list[str]:
    """List the skills that are being learnt at an age, or were the year before."""
    begun = skills_for(age) or skills_for(min(skill.ages[0] for skill in SKILLS.values()))
    age = min(age, max(skill.ages[1] for skill in begun))
    return [skill.code for skill in begun if skill.ages[1] >= age - 1]
