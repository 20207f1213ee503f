"""The form that picks what a series of questions is about."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kit.course.skills.catalogue import by_area, skills_for
from kit.course.skills.class_questions import Topic
from kit.course.skills.question import LEVELS
from kit.language import Translator
from kit.screens.age_pickers import age_drop_down
from kit.ui.nodes import Child, box, button, choice, group, node

_FEW = 5  # Areas with fewer skills come last, where they can share a line.


def topic_picker(topic: Topic, say: Translator, pick: Callable[[Topic], object]) -> Child:
    """Offer the ages, the levels, and the skills for the chosen age, area by area."""

    def pick_age(age: int) -> None:
        pick(replace(topic, age=age, skill=topic.skill if topic.skill in _offered(age) else ""))

    def skill_button(code: str, name: str) -> Child:
        take, symbol = partial(pick, replace(topic, skill=code)), "" if code else "die"
        return button(name, take, key=f"skill {code}", symbol=symbol, pressed=code == topic.skill)

    levels = {level: say(f"projected.level.{level}") for level in (0, *LEVELS)}
    areas = (
        box(
            "",
            node("h3", "", say(skills[0].area_name)),
            box("", (skill_button(skill.code, say(skill.name)) for skill in skills)),
        )
        for skills in sorted(by_area(_offered(topic.age)), key=lambda area: len(area) < _FEW)
    )
    mix = box("", skill_button("", say("projected.mix")))
    settings = box(
        "options topic",
        age_drop_down(say("options.preset"), say, topic.age, pick_age),
        choice(
            say("projected.levels"), levels, topic.level, lambda n: pick(replace(topic, level=n))
        ),
    )
    return settings, group("skill-list by-area", say("projected.skills"), mix, areas)


def _offered(age: int) -> set[str]:
    """Return the skills that are begun by the next age, which a class reaches during its year."""
    return {skill.code for skill in skills_for(age + 1)}
