"""The dialogs behind the grid: one pupil's lines in a skill, a pupil, and a skill."""

from collections.abc import Iterable, Iterator
from functools import partial

from kit.course.progress.attempt import Attempt
from kit.course.progress.standing import Standing, trend
from kit.course.skills.catalogue import SKILLS
from kit.reports.grid import STATUSES
from kit.reports.periods import written
from kit.reports.wording import mistake_name, skill_name, standing_text
from kit.screens.teacher.progress.ages import age_field
from kit.screens.teacher.progress.marks import mark, style_of, written_line
from kit.screens.teacher.progress.pins import pin_button, pinned_for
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
        pin, days = partial(state.pin, [pupil], skill), trend(grid.attempts[pupil], skill)
        aside = box(
            "column",
            box("summary-line", mark(style_of(standing)), self._told(standing)),
            trend_figure(days, say) if len(days) > 1 else days and words(say("progress.one_day")),
            switch(say("progress.pins.for_pupil", name=name), is_pinned, pin, "pin for one"),
        )
        return state.dialog(
            f"{name} · {skill_name(skill, say)}",
            box("halves", aside, self._lines(pupil, skill)),
            self._practice.send_button(skill, [pupil], "one"),
            self._practice.print_button(skill, [pupil], "one"),
        )

    def of_pupil(self, pupil: str) -> Node:
        state, say, row = self._state, self._say, self._state.grid.row(pupil)
        cells = [(pupil, skill, skill_name(skill, say)) for skill in row]
        pins = tuple(SKILLS[skill].name for skill, ids in state.pins.items() if pupil in ids)
        body = (
            age_field(state, pupil),
            pins and _pinned(say.text_of(pins)),
            self._by_status(cells) if cells else words(say("progress.nothing_tried")),
        )
        today = self._practice.print_button("", [pupil], "pupil")
        return state.dialog(state.grid.names[pupil], body, today)

    def of_skill(self, skill: str) -> Node:
        state, say, grid = self._state, self._say, self._state.grid
        cells = [(pupil, skill, grid.names[pupil]) for pupil in grid.column(skill)]
        body = (
            words(say(SKILLS[skill].can_do), style="label"),
            skill in state.pins and _pinned(pinned_for(state, skill)),
            self._by_status(cells),
        )
        weak = grid.needing_help(skill)
        return state.dialog(
            skill_name(skill, say),
            body,
            pin_button(state, skill, say("progress.pins.pin"), "pin this"),
            weak and self._practice.send_button(skill, weak, "weak"),
            weak and self._practice.print_button(skill, weak, "weak"),
        )

    def _told(self, standing: Standing | None) -> Node:
        if not standing:
            return caption(self._say("progress.untried"), "")
        return caption(standing_text(standing, self._say), self._score(standing))

    def _score(self, standing: Standing) -> str:
        return self._say("progress.right_of", right=standing.right, tries=standing.tries)

    def _by_status(self, cells: Iterable[tuple[str, str, str]]) -> Iterator[Node]:
        """List a row or a column of the grid. Each cell is a pupil, a skill and its label."""
        state, say = self._state, self._say
        buttons: dict[str, list[Node]] = {status: [] for status in STATUSES}
        for pupil, skill, label in cells:
            standing = state.grid.standings[pupil][skill]
            told = mistake_name(standing.habit, say) or self._score(standing)
            content = mark(style_of(standing)), caption(label, told)
            shown, key = partial(self.of_cell, pupil, skill), f"lines {pupil} {skill}"
            buttons[standing.status].append(state.opener(label, shown, key, content=content))
        for status, own in buttons.items():
            if own:
                name = say(f"progress.status.{status}")
                yield node("h3", "", say("progress.count", status=name, n=len(own)))
                yield box("cells", own)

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
            say("progress.hints", n=attempt.hints) if attempt.hints else "",
            say("progress.chosen") if attempt.is_chosen else "",
        )
        said = " · ".join(filter(None, remarks))
        line = attempt.line or say("progress.right" if attempt.ok else "progress.no_answer")
        day = node("span", "label", written(attempt.day, say.language))
        return node(
            "li",
            "",
            box("caption", written_line(line, attempt.ok, say), node("span", "", said)),
            day,
        )


def _pinned(what: str) -> Node:
    return words(icon("pin"), what, style="summary-line")
