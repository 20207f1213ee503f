"""The form that picks what a series of questions is about."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kit.course.skills.catalogue import skills_for
from kit.course.skills.class_questions import Topic
from kit.course.skills.question import LEVELS
from kit.games.setup import AGES
from kit.language import Translator
from kit.ui.nodes import Child, box, button, choice, drop_down, group


def topic_picker(topic: Topic, say: Translator, pick: Callable[[Topic], object]) -> Child:
    """Offer the ages, the levels, and the skills that are begun by the chosen age."""

    def pick_age(age: int) -> None:
        is_kept = any(skill.code == topic.skill for skill in skills_for(age))
        pick(replace(topic, age=age, skill=topic.skill if is_kept else ""))

    ages = {age: say("own.age", n=age) for age in sorted({*AGES, topic.age})}
    levels = {level: say(f"projected.level.{level}") for level in (0, *LEVELS)}
    latest_first = sorted(skills_for(topic.age), key=lambda skill: -skill.ages[0])
    names = {"": say("projected.mix")} | {skill.code: say(skill.name) for skill in latest_first}
    skills = (
        button(
            name,
            partial(pick, replace(topic, skill=code)),
            key=f"skill {code}",
            symbol="" if code else "die",
            pressed=code == topic.skill,
        )
        for code, name in names.items()
    )
    settings = box(
        "options topic",
        drop_down(say("options.preset"), ages, topic.age, pick_age),
        choice(
            say("projected.levels"), levels, topic.level, lambda n: pick(replace(topic, level=n))
        ),
    )
    return settings, group("skill-list", say("projected.skills"), skills)
