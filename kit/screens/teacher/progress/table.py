"""The grid of pupils by skills, as a table of buttons."""

from functools import partial

from kit.reports.grid import in_columns
from kit.reports.wording import method_text, skill_name, standing_text
from kit.screens.teacher.progress.details import Details
from kit.screens.teacher.progress.marks import style_of
from kit.screens.teacher.progress.state import ProgressState
from kit.ui.nodes import Node, icon, node, words

_FEW = 8  # So many skills have room for level headings.


def grid_table(state: ProgressState, details: Details) -> Node:
    """Show the skills that were tried or pinned. Tab stops at names, and arrows reach the rest."""
    say, grid = state.say, state.grid
    skills = in_columns({*grid.skills, *state.pins})
    title = say("progress.method_title")
    method = partial(state.dialog, title, [words(each) for each in method_text(say)])
    corner = node("td", "corner", state.opener(title, method, "method", "quiet", "question"))
    headings = (_heading(state, details, skill) for skill in skills)
    rows = (
        node("tr", "", _name(state, details, id_), (_cell(state, details, id_, s) for s in skills))
        for id_ in grid.names
    )
    return node(
        "table",
        "skills few" if len(skills) <= _FEW else "skills",
        node("thead", "", node("tr", "", corner, headings)),
        node("tbody", "", rows),
        aria_label=say("progress.title"),
    )


def _heading(state: ProgressState, details: Details, skill: str) -> Node:
    """Name a skill, and count those who need help in it: few of their rows are on show at once."""
    name, weak = skill_name(skill, state.say), len(state.grid.needing_help(skill))
    told = state.say("progress.n_weak", n=weak)
    count = (
        node("small", "needs_help", str(weak), role="img", aria_label=told)
        if weak
        else node("small", "")
    )
    content = node("span", "", name), skill in state.pins and icon("pin"), count
    made = state.opener(name, partial(details.of_skill, skill), f"skill {skill}", content=content)
    return node("th", "", made)


def _name(state: ProgressState, details: Details, pupil: str) -> Node:
    made = state.opener(state.grid.names[pupil], partial(details.of_pupil, pupil), f"pupil {pupil}")
    return node("th", "", made)


def _cell(state: ProgressState, details: Details, pupil: str, skill: str) -> Node:
    """Make a cell of two bare nodes, since there may be 1,200. Its headings say whose it is."""
    say, standing = state.say, state.grid.standings[pupil].get(skill)
    is_pinned = pupil in state.pins.get(skill, ())
    if not (standing or is_pinned):
        return Node("td")
    key = f"{pupil} {skill}"
    label = standing_text(standing, say) if standing else say("progress.untried")
    label = f"{label} ({say('progress.pins.pinned')})" if is_pinned else label
    attributes: dict[str, object] = {
        "key": key,
        "class": style_of(standing, is_pinned),
        "aria-label": label,
    }
    attributes |= {"focus": True} if key == state.focus else {"tabindex": -1}
    cell = Node("button", attributes)
    cell.action = lambda _: state.show(partial(details.of_cell, pupil, skill), key)
    return Node("td", {}, [cell])
