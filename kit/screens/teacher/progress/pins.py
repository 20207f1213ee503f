"""The dialogs in which the teacher pins skills."""

from collections.abc import Iterator, Sequence
from functools import partial

from kit.course.skills.catalogue import by_area
from kit.course.skills.skill import Skill
from kit.reports.wording import skill_name
from kit.screens.teacher.progress.marks import mark, style_of
from kit.screens.teacher.progress.state import ProgressState
from kit.screens.teacher_page import caption
from kit.ui.nodes import Child, Node, box, button, group, node, words


def pins_button(state: ProgressState) -> Node:
    label = state.say("progress.pins.open", n=len(state.pins))
    return state.opener(label, partial(_all_pins, state), "pins", symbol="pin")


def pin_button(state: ProgressState, skill: str, label: str, key: str) -> Node:
    """Make the button that asks for whom a skill is to be pinned."""
    return state.opener(label, partial(_pin_for, state, skill), key, symbol="pin")


def pinned_for(state: ProgressState, skill: str) -> str:
    pupils = state.pins[skill]
    if len(pupils) == len(state.grid.names) > 1:
        return state.say("progress.pins.for_class")
    return state.say("progress.group", n=len(pupils), names=state.grid.names_of(pupils))


def _all_pins(state: ProgressState) -> Node:
    say = state.say

    def row(skill: str) -> Node:
        name, unpin = skill_name(skill, say), partial(state.pin, state.pins[skill], skill, False)
        return node(
            "li",
            "",
            caption(name, pinned_for(state, skill)),
            box(
                "tools-of-row",
                pin_button(state, skill, say("progress.pins.change"), f"pin {skill}"),
                button(say("progress.pins.unpin"), unpin, "once", key=f"unpin {skill}"),
            ),
            key=f"pinned {skill}",
        )

    rows = (
        node("ul", "rows", map(row, state.pins)) if state.pins else words(say("progress.pins.none"))
    )
    add = state.opener(
        say("progress.pins.add"), partial(_skills, state), "add pin", "primary", "pin"
    )
    body = rows, words(say("progress.pins.means"), style="label")
    return state.dialog(say("progress.pins.title"), body, add)


def _skills(state: ProgressState) -> Node:
    def pick(skill: str) -> None:
        state.go_back()
        state.show(partial(_pin_for, state, skill), "add pin")

    def area(skills: list[Skill]) -> Child:
        own = (button(say(s.name), partial(pick, s.code), key=f"choose {s.code}") for s in skills)
        return node("h3", "", say(skills[0].area_name)), box("cells", own)

    say = state.say
    return state.dialog(say("progress.pins.choose"), [area(each) for each in by_area()])


def _pin_for(state: ProgressState, skill: str) -> Node:
    say, grid, pinned = state.say, state.grid, set(state.pins.get(skill, ()))
    column, weak = grid.column(skill), grid.needing_help(skill)

    def toggle(label: str, pupils: Sequence[str], key: str, *content: Node) -> Node:
        is_on = pinned.issuperset(pupils)
        turn = partial(state.pin, pupils, skill, not is_on)
        return button(label, turn, key=f"for {key}", pressed=is_on, content=content)

    def told(pupil: str) -> Iterator[Node]:
        if pupil in column:  # An empty mark would look like a box that is not ticked.
            yield mark(style_of(column[pupil]))
        yield node("span", "", grid.names[pupil])

    groups = (
        toggle(say("progress.pins.for_class"), list(grid.names), "class"),
        weak and toggle(say("progress.pins.for_group"), weak, "group"),
    )
    pupils = (toggle(name, [id_], id_, *told(id_)) for id_, name in grid.names.items())
    label = say("progress.pins.for_whom")
    body = words(label), box("row", groups), group("cells narrow", label, pupils)
    return state.dialog(skill_name(skill, say), body, is_choice=True)
