"""The SVG or Markdown that shows a board, a drawing or a verdict in a notebook, with no widget."""

from kit.course.lesson import Exercise
from kit.formulas import markdown_of, read_maths, read_message, steps_markdown
from kit.language import Translator, current_language
from kit.pictures.exercises import exercise_markdown
from kit.pictures.slate import slate_scene
from kit.pictures.svg import svg_of
from kit.pictures.tiles import board_scene, localised
from kit.rules.drawing.elements import SLATE, Bounds, Drawing
from kit.rules.sums.board import Board, text_of
from kit.rules.sums.tiles import legible, printed
from kit.rules.sums.verdicts import BoardVerdict, Verdict

_SMALLEST_AREA = 1e-6  # Below it, floats may not tell one edge from the other.
_SIGNS = {"true": "✓", "false": "✗", "unfinished": "…"}


def markup(thing: object) -> str:
    """Return SVG for a board or a drawing, and Markdown for a verdict or an exercise."""
    match thing:
        case Board():
            language = current_language()
            scene = localised(board_scene(thing), language)
            label = ", ".join(printed(text_of(line), language) for line in thing.lines())
            return svg_of(scene, min(scene.width, 700), label)
        case Drawing():
            label = Translator()("elements.count", n=thing.count)
            return svg_of(slate_scene(thing, area_for(thing)), 260, label)
        case Verdict():
            return _verdict(thing)
        case BoardVerdict():
            return "\n\n".join((f"**{_reason(thing)}**", *map(_verdict, thing.equations)))
        case Exercise():
            return exercise_markdown(thing)
    raise TypeError(thing)


def area_for(drawing: Drawing) -> Bounds:
    """Return the slate, or a square round a drawing that was made on other axes."""
    if all(map(SLATE.holds, drawing)):
        return SLATE
    boxes = [element.bounds for element in drawing]
    box = Bounds.around(c for b in boxes for c in ((b.left, b.bottom), (b.right, b.top)))
    half = max(box.right - box.left, box.top - box.bottom, _SMALLEST_AREA) / 2
    x, y = (box.left + box.right) / 2, (box.bottom + box.top) / 2
    return Bounds(x - half, y - half, x + half, y + half)


def _verdict(verdict: Verdict) -> str:
    """Write the line after its sign, then the reason, then the steps."""
    line = printed("".join(map(legible, verdict.line)), current_language())
    shown = markdown_of([line] if verdict.is_misspelt else read_maths(line, always=True))
    blocks = f"{_SIGNS[verdict.status]} {shown}", _reason(verdict), steps_markdown(verdict.steps)
    return "\n\n".join(blocks).rstrip()


def _reason(verdict: Verdict | BoardVerdict) -> str:
    return markdown_of(read_message(verdict.reason, Translator(), always=True))
