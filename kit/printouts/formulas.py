"""Typesets a formula with ziamath, and paints it within a line of a PDF's text."""

import re
from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.platypus import Paragraph

from kit.formulas import Formula
from kit.formulas.mathml import ROWS, tree_of
from kit.printouts.letters import font, printable

SCALE = 1.2  # Its font is much smaller than the text's, at the same size.
_EM = 100  # In the units of an outline.
_MARGIN = 8
_SMALLEST = 6  # Points. A formula shrinks to fit its column, but no further than this.
_MOST_EFFORT = 5000  # About a second.
_FILLED, _INVISIBLE = 0, 3  # PDF's codes for how text is painted.
_ONE_AT_A_TIME = Lock()  # ziamath reads all its glyphs through one open file.


class Outline(NamedTuple):
    """A formula's shapes, as SVG's paths and rectangles, and its box. y is 0 on the baseline."""

    shapes: tuple[Element, ...]
    left: float
    top: float
    width: float
    height: float


@lru_cache(maxsize=256)
def outline_of(latex: str) -> Outline | None:
    """Return None if the formula cannot be printed in full."""
    import ziamath

    ziamath.config.svg2 = False  # Each glyph is then a path, in its place.
    tree = tree_of(latex)
    if _effort(tree) > _MOST_EFFORT:
        return None
    tree.set("display", "block")
    try:
        with _ONE_AT_A_TIME:
            math = ziamath.Math(tree, size=_EM, margin=_MARGIN)
            svg = math.svgxml()
            has_glyphs = all(map(math.font.glyphindex, "".join("".join(tree.itertext()).split())))
    except Exception:  # It checks nothing, so any error may come from an unusual formula.
        return None
    left, top, width, height = map(float, svg.attrib["viewBox"].split())
    # The bar of a binomial coefficient has no height, and would still print.
    bars = (bar for bar in svg.iter("rect") if float(bar.attrib["height"]))
    shapes = *svg.iter("path"), *bars
    return Outline(shapes, left, top, width, height) if has_glyphs and width > 0 else None


def _effort(element: Element) -> int:
    """Estimate ziamath's work. It lays out each row twice, so rows within rows are very slow."""
    return (1 + sum(map(_effort, element))) * (2 if element.tag in ROWS else 1)


class InlineFormula:
    """A formula at its size on the page. A paragraph lays it out as it does an image."""

    kind = "img"

    def __init__(
        self,
        formula: Formula,
        outline: Outline,
        size: float,
        colour: Any,
        room: tuple[float, float],
    ) -> None:
        self.text, self.outline, self.colour, self.image = formula.text, outline, colour, self
        self.scale = min(size * SCALE / _EM, room[0] / outline.width, room[1] / outline.height)
        self.size = size
        self.is_legible = self.scale * _EM >= _SMALLEST
        self.width, self.height = outline.width * self.scale, outline.height * self.scale
        self.valign = -(outline.top + outline.height) * self.scale

    def paint(self, canvas: Any, x: float, y: float) -> None:
        """Paint it from its bottom left corner."""
        canvas.saveState()
        canvas.translate(x, y - self.valign)
        canvas.transform(self.scale, 0, 0, -self.scale, -self.outline.left * self.scale, 0)
        canvas.setFillColor(self.colour)
        canvas.setStrokeColor(self.colour)
        for shape in self.outline.shapes:
            is_line = "stroke-width" in shape.attrib
            canvas.setLineWidth(float(shape.get("stroke-width", 0)))
            canvas.drawPath(_path(canvas, shape), is_line, not is_line, FILL_NON_ZERO)
        canvas.restoreState()

    def write_unseen(self, words: Any) -> None:
        """Add its plain text to a paragraph's, so that it can be found, copied and read aloud."""
        text = printable(self.text)
        words.setFont(font().fontName, self.size, words._leading)
        words.setHorizScale(100 * self.width / max(font().stringWidth(text, self.size), 1))
        words.setTextRenderMode(_INVISIBLE)
        words.textOut(text)
        words.setTextRenderMode(_FILLED)
        words.setHorizScale(100)


class FormulaParagraph(Paragraph):  # type: ignore[misc]
    """A paragraph whose first line may be taller than its font."""

    def beginText(self, x: float, y: float) -> Any:  # noqa: N802
        self.canv.words = super().beginText(x, y)
        return self.canv.words

    def draw(self) -> None:
        # reportlab keeps the room for it, but would let it rise above the paragraph's top.
        first = self.blPara.lines[0]
        if self.blPara.kind:  # The line has several parts.
            self.canv.translate(0, min(0, first.fontSize - first.ascent))
        super().draw()


class FormulaCanvas(Canvas):  # type: ignore[misc]
    """A canvas that paints formulas as outlines, where a paragraph asks it for an image."""

    words: Any  # The text of the paragraph that is being drawn.

    def drawImage(self, image: InlineFormula, x: float, y: float, *_: Any, **__: Any) -> None:  # noqa: N802
        image.paint(self, x, y)
        image.write_unseen(self.words)


def _path(canvas: Any, shape: Element) -> Any:
    path = canvas.beginPath()
    if shape.tag == "rect":
        path.rect(*(float(shape.attrib[name]) for name in ("x", "y", "width", "height")))
        return path
    here = 0j
    for command, numbers in re.findall("([MLQ])([^A-Z]*)", shape.attrib["d"]):
        values = list(map(float, numbers.split()))
        *controls, end = map(complex, values[::2], values[1::2])
        if controls:  # PDF has only cubic curves.
            first, second = ((tip + 2 * controls[0]) / 3 for tip in (here, end))
            path.curveTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)
        else:
            (path.moveTo if command == "M" else path.lineTo)(end.real, end.imag)
        here = end
    return path
