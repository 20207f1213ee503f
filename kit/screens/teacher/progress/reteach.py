"""The cards of what to reteach, and the example that each works through."""

from functools import partial

from kit.course.progress.reteaching import ToReteach
from kit.language import Translator
from kit.reports.reteaching import WorkedExample, worked_example
from kit.reports.wording import mistake_name, point_title, skill_name, why_nothing_to_reteach
from kit.rules.sums.tiles import printed_line
from kit.screens.exercise.pictures import figure_node
from kit.screens.exercise.prose import prose
from kit.screens.projected.working import explanation, wrong_method
from kit.screens.teacher.progress.marks import written_line
from kit.screens.teacher.progress.practice import Practice
from kit.screens.teacher.progress.state import ProgressState
from kit.screens.teacher_page import caption
from kit.ui.maths import maths
from kit.ui.nodes import Child, Node, box, button, icon, node, words

_MOST_NAMED = 8


def reteach_cards(state: ProgressState, practice: Practice) -> Node:
    say, grid = state.say, state.grid
    if not grid.reteach:
        return words(why_nothing_to_reteach(grid, say), style="label")
    cards = (_card(state, practice, point) for point in grid.reteach)
    return node("ol", "reteach", cards, aria_label=say("reports.sheet.reteach"))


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
    lines = (written_line(each, say) for each in point.examples[:1])
    title = caption(skill_name(skill, say), mistake_name(point.mistake, say))
    return node(
        "li",
        "",
        box("top", title, lines),
        words(say("progress.group", n=len(pupils), names=names)),
        box("row", buttons),
    )


def _example(
    state: ProgressState, practice: Practice, point: ToReteach, example: WorkedExample
) -> Node:
    say, (skill, pupils) = state.say, (point.skill, point.pupils)
    lines = (written_line(each, say) for each in point.examples)
    body = (
        words(say("progress.group", n=len(pupils), names=state.grid.names_of(pupils))),
        box("row", node("span", "label", say("progress.their_lines")), lines),
        _worked(example, say),
    )
    return state.dialog(
        point_title(point, say),
        body,
        practice.send_or_pin_button(skill, pupils, "example"),
        practice.print_button(skill, pupils, "example"),
    )


def _worked(example: WorkedExample, say: Translator) -> Child:
    exercise, right, wrong = example.exercise, example.right, example.wrong
    asked = box("column asked", prose(exercise.question), figure_node(exercise.picture, say))
    picture = figure_node(right.picture, say)
    worked = box("said right", icon("tick"), box("column", explanation(right, say), picture))
    if wrong is None:
        return asked, worked
    line = node("b", "", maths(printed_line(wrong.line, say.language), say.language))
    missed = box("said wrong", icon("close"), box("column", line, wrong_method(wrong, say)))
    return asked, box("halves", missed, worked)
