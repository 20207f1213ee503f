"""Shows an answer as it would be written on a slate."""

from collections.abc import Iterator

from msgspec.structs import replace

from kit.course.figures import Grid
from kit.course.tasks.keys import as_printed
from kit.course.tasks.task import BETWEEN, Answer, Blank, Blanks, Form, MatForm, SlateForm
from kit.formulas import read_label, read_row
from kit.language import Translator
from kit.screens.exercise.pictures import figure_node
from kit.ui.maths import typeset
from kit.ui.nodes import Child, Node, box, icon, node


def small_slate(form: Form, answer: Answer, say: Translator, ok: bool | None = None) -> Node:
    """Show an answer in a slate's frame, with a tick or a cross once it is marked."""
    return with_mark(box("small-slate", written(form, answer, say)), ok, say)


def with_mark(slate: Node, ok: bool | None, say: Translator) -> Node:
    """Put a tick or a cross in the corner of a slate that is marked."""
    if ok is not None:
        verdict = "right" if ok else "wrong"
        told = node("span", "unseen", say(f"projected.{verdict}"))
        slate.attributes["class"] += f" {verdict}"
        slate.children.append(node("span", "seal", icon("tick" if ok else "close"), told))
    return slate


def written(form: Form, answer: Answer, say: Translator) -> Child:
    """Show an answer without its question: the tiles, the drawing, or what is in the blanks."""
    if isinstance(form, MatForm):
        return figure_node(Grid(answer.board), say)
    if isinstance(form, SlateForm):
        return figure_node(replace(form.backdrop, drawing=answer.drawing), say)
    parts = in_blanks(form, answer, say) if isinstance(form, Blanks) else ()
    return node("span", "", ((place and " ; ", part) for place, part in enumerate(parts)))


def in_blanks(form: Blanks, answer: Answer, say: Translator) -> Iterator[Child]:
    """Yield what an answer has in each blank."""
    parts = answer.text.split(BETWEEN, len(form.blanks) - 1)
    for blank, part in zip(form.blanks, parts, strict=False):
        yield _in_blank(blank, part.strip(), say)


def _in_blank(blank: Blank, part: str, say: Translator) -> Child:
    for option in blank.options:
        if option.value == part:
            return figure_node(option.picture, say), typeset(read_label(option.label, say))
    if "$" in part or any(map(str.isalpha, part.replace("x", "").replace("y", ""))):
        return part  # A pupil's words stay as they were typed.
    return typeset(read_row(as_printed(part, say.language)))
