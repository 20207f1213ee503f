"""Tells which skills a sum tries, and which skill a mistake belongs to."""

import re

from kit.course.skills.catalogue import SKILLS

SkillAtLevel = tuple[str, int]


def skills_of(line: str) -> list[SkillAtLevel]:
    """List the skills that a line tries, true or false, each with a level. The main one is first."""
    found = re.match(r"([0-9]+)×([0-9]+)=", line)
    return [(f"table_{n}", 2) for n in found.groups() if f"table_{n}" in SKILLS] if found else []


def skill_of_mistake(code: str) -> str:
    """Return the code of the first skill that a mistake belongs to, or ""."""
    return next((skill.code for skill in SKILLS.values() if code in skill.mistakes), "")
