"""Shows an exercise's key to the teacher: right answers, and the mistakes to expect."""

from msgspec.structs import replace

from kit.course.figures import Grid
from kit.course.lesson import Exercise
from kit.course.tasks.keys import as_printed
from kit.course.tasks.task import Answer, Blank, Form, MatForm, Program, SlateForm
from kit.formulas import read_label, read_row
from kit.language import Translator
from kit.screens.exercise.pictures import figure_node
from kit.screens.exercise.prose import prose
from kit.ui.maths import typeset
from kit.ui.nodes import Child, Node, box, node, words

_MISTAKES_SHOWN = 2


def answer_key(exercise: Exercise, say: Translator) -> Node | None:
    if not (key := exercise.key):
        return None
    kinds = {"answer": [key.answer], "also": key.also, "wrong": key.wrong[:_MISTAKES_SHOWN]}
    answers = (
        box("keyed", node("i", "", say(f"copies.key.{kind}")), _shown(exercise.task.form, one, say))
        for kind, each in kinds.items()
        for one in each
    )
    return box("answer-key", box("keyed-row", answers), key.expect and prose(key.expect))


def _shown(form: Form, answer: Answer, say: Translator) -> Child:
    if isinstance(form, MatForm):
        return figure_node(Grid(answer.board), say)
    if isinstance(form, SlateForm):
        return figure_node(replace(form.backdrop, drawing=answer.drawing), say)
    if isinstance(form, Program):
        return node("pre", "", answer.text)
    parts = iter(answer.parts(len(form.blanks)))

    def filled(piece: str | Blank) -> Child:
        if isinstance(piece, str):
            return typeset(read_row(piece)), " "
        part = next(parts)
        labels = (read_label(each.label, say) for each in piece.options if each.value == part)
        typed = read_row(as_printed(part, say.language))
        return node("b", "", typeset(next(labels, typed))), " "

    rows = (row for row in form.rows if any(isinstance(piece, Blank) for piece in row))
    return words((place and "· ", map(filled, row)) for place, row in enumerate(rows))
