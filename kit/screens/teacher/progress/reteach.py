"""The cards of what to reteach, and the example that each works through."""

from functools import partial

from kit.course.progress.reteaching import ToReteach
from kit.course.tasks.task import Result
from kit.language import Translator
from kit.reports.reteaching import WorkedExample, worked_example
from kit.reports.wording import (
    example_lines,
    mistake_name,
    point_title,
    skill_name,
    why_nothing_to_reteach,
)
from kit.screens.exercise.pictures import figure_node
from kit.screens.projected.working import explanation, wrong_method
from kit.screens.teacher.progress.marks import written_line
from kit.screens.teacher.progress.practice import Practice
from kit.screens.teacher.progress.state import ProgressState
from kit.ui.nodes import Child, Node, box, button, node, words

_MOST_NAMED = 8
_LONGEST_LINE = 24


def reteach_cards(state: ProgressState, practice: Practice) -> Child:
    say, grid = state.say, state.grid
    if not grid.reteach:
        return words(why_nothing_to_reteach(grid, say))
    cards = (_card(state, practice, point) for point in grid.reteach)
    return node("h3", "", say("reports.sheet.reteach")), node("section", "reteach", cards)


def _card(state: ProgressState, practice: Practice, point: ToReteach) -> Node:
    say, skill, pupils = state.say, point.skill, point.pupils
    key, names = f"{skill} {point.mistake}", state.grid.names_of(pupils)
    if len(names) > _MOST_NAMED + 1:
        names = (*names[:_MOST_NAMED], say("progress.and_more", n=len(names) - _MOST_NAMED))

    def work_through() -> None:
        def show(example: WorkedExample) -> None:
            state.close_dialogs()
            state.show(partial(_example, state, practice, point, example), f"example {key}")

        state.panel.work(partial(worked_example, point, say.language), show)

    focus = state.focus == f"example {key}"
    label = say("progress.example")
    buttons = (
        button(label, work_through, key=f"example {key}", focus=focus),
        practice.send_or_pin_button(skill, pupils, key),
        practice.print_button(skill, pupils, key, "tool"),
    )
    lines = [line for line in example_lines(point, say) if len(line) <= _LONGEST_LINE]
    mistake = point.mistake and node("span", "", mistake_name(point.mistake, say))
    return node(
        "article",
        "",
        node("b", "", skill_name(skill, say)),
        box("top", mistake, lines and written_line(lines[0], False, say)),
        words(say("progress.group", n=len(pupils), names=names)),
        box("row", buttons),
    )


def _example(
    state: ProgressState, practice: Practice, point: ToReteach, example: WorkedExample
) -> Node:
    say, skill, pupils = state.say, point.skill, point.pupils
    right, wrong = example.right, example.wrong
    worked = (
        wrong is not None and _said(wrong, wrong_method(wrong, say), say),
        _said(right, (explanation(right, say), figure_node(right.picture, say)), say),
    )
    body = (
        box("halves", worked),
        words(say("progress.group", n=len(pupils), names=state.grid.names_of(pupils))),
        box("row", (written_line(line, False, say) for line in example_lines(point, say))),
    )
    return state.dialog(
        point_title(point, say),
        body,
        practice.send_or_pin_button(skill, pupils, "example"),
        practice.print_button(skill, pupils, "example"),
    )


def _said(result: Result, told: Child, say: Translator) -> Node:
    line = written_line(result.line, result.ok, say)
    return box("said right" if result.ok else "said wrong", box("column", line, told))
