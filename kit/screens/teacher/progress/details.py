"""The dialogs behind the grid: one pupil's lines in a skill, a pupil, and a skill."""

from functools import partial

from kit.course.progress.attempt import Attempt
from kit.course.progress.standing import Standing, trend
from kit.course.skills.catalogue import SKILLS
from kit.reports.grid import STATUSES
from kit.reports.periods import written
from kit.reports.wording import mistake_name, skill_name, standing_text
from kit.screens.teacher.progress.marks import mark, style_of, written_line
from kit.screens.teacher.progress.pins import age_field, pin_button, pinned_for
from kit.screens.teacher.progress.practice import Practice
from kit.screens.teacher.progress.state import ProgressState
from kit.screens.teacher.progress.trend import trend_figure
from kit.screens.teacher_page import caption
from kit.ui.nodes import Child, Node, box, button, icon, node, switch, words

_LINES_AT_ONCE = 30


class Details:
    """Renders the dialog that a cell, a name or a skill's heading opens."""

    def __init__(self, state: ProgressState, practice: Practice) -> None:
        self._state, self._say, self._practice = state, state.say, practice
        self._shown: dict[tuple[str, str], int] = {}  # How many lines, once more are asked for.

    def of_cell(self, pupil: str, skill: str) -> Node:
        state, say, grid = self._state, self._say, self._state.grid
        standing, name = grid.standings[pupil].get(skill), grid.names[pupil]
        is_pinned = pupil in state.pins.get(skill, ())
        pin = partial(state.pin, [pupil], skill)
        aside = box(
            "column",
            box("summary-line", mark(style_of(standing)), caption(*self._told(standing))),
            standing and trend_figure(trend(grid.attempts[pupil], skill), say),
            switch(say("progress.pins.for_pupil", name=name), is_pinned, pin, "pin for one"),
        )
        return state.dialog(
            f"{name} · {skill_name(skill, say)}",
            box("halves", aside, self._lines(pupil, skill)),
            self._practice.send_button(skill, [pupil], "one"),
            self._practice.print_button(skill, [pupil], "one"),
        )

    def of_pupil(self, pupil: str) -> Node:
        state, say = self._state, self._say
        row = state.grid.row(pupil)
        pinned = [skill for skill, pupils in state.pins.items() if pupil in pupils]
        skills = [
            self._cell_button(pupil, skill, skill_name(skill, say))
            for skill in dict.fromkeys((*pinned, *row))
        ]
        body = box("cells", skills) if skills else words(say("progress.nothing_tried"))
        today = self._practice.print_button("", [pupil], "one")
        return state.dialog(state.grid.names[pupil], (age_field(state, pupil), body), today)

    def of_skill(self, skill: str) -> Node:
        state, say, column = self._state, self._say, self._state.grid.column(skill)
        groups = {s: [id_ for id_ in column if column[id_].status == s] for s in STATUSES}
        parts = [
            (
                node(
                    "h3", "", say("progress.count", status=say(f"progress.status.{s}"), n=len(ids))
                ),
                box("cells", (self._cell_button(id_, skill, state.grid.names[id_]) for id_ in ids)),
            )
            for s, ids in groups.items()
            if ids
        ]
        pinned = skill in state.pins and words(
            icon("pin"), pinned_for(state, skill), style="summary-line"
        )
        weak = groups["needs_help"]
        return state.dialog(
            skill_name(skill, say),
            (words(say(SKILLS[skill].can_do), style="label"), pinned, parts),
            pin_button(state, skill, say("progress.pins.pin"), "pin this"),
            weak and self._practice.send_button(skill, weak, "weak"),
            weak and self._practice.print_button(skill, weak, "weak"),
        )

    def _told(self, standing: Standing | None) -> tuple[str, str]:
        if not standing:
            return self._say("progress.untried"), ""
        score = self._say("progress.right_of", right=standing.right, tries=standing.tries)
        return standing_text(standing, self._say), score

    def _cell_button(self, pupil: str, skill: str, label: str) -> Node:
        state = self._state
        standing = state.grid.standings[pupil].get(skill)
        shape = mark(style_of(standing, pupil in state.pins.get(skill, ())))
        content = shape, caption(label, " · ".join(filter(None, self._told(standing))))
        shown = partial(self.of_cell, pupil, skill)
        return state.opener(label, shown, f"lines {pupil} {skill}", content=content)

    def _lines(self, pupil: str, skill: str) -> Child:
        lines = self._state.grid.lines(pupil, skill)
        shown = self._shown.get((pupil, skill), _LINES_AT_ONCE)
        more = partial(self._shown.update, {(pupil, skill): shown + _LINES_AT_ONCE})
        label = self._say("progress.older_lines", n=len(lines) - shown)
        older = len(lines) > shown and node("li", "", button(label, more, "quiet", key="older"))
        return lines and node("ul", "rows", map(self._line, lines[:shown]), older)

    def _line(self, attempt: Attempt) -> Node:
        say = self._say
        remarks = (
            mistake_name(attempt.mistake, say),
            attempt.hints and say("progress.hints", n=attempt.hints),
            attempt.is_chosen and say("progress.chosen"),
        )
        said = " · ".join(remark for remark in remarks if isinstance(remark, str) and remark)
        day = node("span", "label", written(attempt.day, say.language))
        return node(
            "li", "", box("caption", written_line(attempt, say), node("span", "", said)), day
        )
