"""Tells a pupil what they can now do. It claims nothing that their answers do not bear out."""

from kit.course.skills.catalogue import SKILLS
from kit.games.today.summary import Summary
from kit.language import Translator
from kit.ui.nodes import Child, heading, icon, node, words

_MOST_LINES = 3


def what_i_can_do(summary: Summary, name: str, say: Translator, won: Child) -> Child:
    """Show the best that is true: skills gained or kept, else what went well, else the effort."""
    if not summary.answered:
        return heading(say("today.over")), won
    gained, kept, went_well, practised = (
        [SKILLS[code] for code in codes if code in SKILLS]
        for codes in (summary.gained, summary.kept, summary.went_well, summary.practised)
    )
    lines: list[Child] = [
        *((node("b", "", say("today.new")), say(skill.can_do)) for skill in gained),
        *(say(skill.can_do) for skill in kept),
    ]
    if went_well:
        names = " · ".join(say(skill.name) for skill in went_well[:_MOST_LINES])
        lines.append(say("today.went_well", skills=names))
    items = [node("li", "", icon("tick"), node("span", "", line)) for line in lines[:_MOST_LINES]]
    is_room = practised and len(items) < _MOST_LINES
    return (
        heading(say("today.bravo", name=name) if name else say("today.well_done")),
        won,
        items and node("ul", "can-do", items),
        is_room and words(say("today.practised", skill=practised[0].name)),
    )
