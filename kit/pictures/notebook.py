"""The SVG or HTML that shows a board, a drawing or a verdict in a notebook, with no widget."""

from html import escape

from kit.language import Translator
from kit.pictures.palette import SCREEN
from kit.pictures.slate import slate_scene
from kit.pictures.svg import svg_of
from kit.pictures.tiles import board_scene
from kit.rules.drawing.elements import SLATE, Bounds, Drawing
from kit.rules.sums.board import Board, text_of
from kit.rules.sums.tiles import legible, printed
from kit.rules.sums.verdicts import BoardVerdict, Verdict

_SMALLEST_AREA = 1e-6  # Below it, floats may not tell one edge from the other.
_SIGNS = {
    "true": ("✓", SCREEN.true),
    "false": ("✗", SCREEN.false),
    "unfinished": ("…", SCREEN.faint),
}


def markup(thing: object) -> str:
    """Return SVG for a board or a drawing, and HTML for a verdict."""
    match thing:
        case Board():
            scene = board_scene(thing)
            label = ", ".join(printed(text_of(line)) for line in thing.lines())
            return svg_of(scene, min(scene.width, 700), label)
        case Drawing():
            label = Translator()("elements.count", n=thing.count)
            return svg_of(slate_scene(thing, area_for(thing)), 260, label)
        case Verdict():
            return _card(_line(thing))
        case BoardVerdict():
            lines = "".join(map(_line, thing.equations))
            return _card(f"<div><b>{escape(thing.message)}</b></div>{lines}")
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


def _line(verdict: Verdict) -> str:
    sign, colour = _SIGNS[verdict.status]
    line = printed("".join(map(legible, verdict.line)))
    steps = "".join(f"<div>{escape(step)}</div>" for step in verdict.steps)
    return (
        f'<div style="font-size:1.4em;color:{colour}">{sign} {escape(line)}</div>'
        f'<div>{escape(verdict.message)}</div><div style="color:{SCREEN.faint}">{steps}</div>'
    )


def _card(content: str) -> str:
    style = f"background:{SCREEN.slate};color:{SCREEN.chalk};padding:.6em 1em;border-radius:10px"
    return f'<div style="display:inline-block;{style}">{content}</div>'
