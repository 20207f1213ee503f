"""Lays blocks out on pages with reportlab. It loads on first printing."""

from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import (
    BaseDocTemplate,
    Frame,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
    Table,
)
from reportlab.platypus.flowables import CallerMacro

from kit.formulas import Formula, Piece, plain_and_bold, rewritten
from kit.language import Translator
from kit.pictures.palette import PAPER
from kit.pictures.scene import Ink, Part, Path, Scene, Text
from kit.pictures.tiles import localised
from kit.printouts.blocks import (
    GUTTER,
    HEIGHT,
    PADDING,
    WIDTH,
    Blank,
    Block,
    Picture,
    Prose,
    QrCode,
    Row,
    Sheet,
    Wording,
)
from kit.printouts.formulas import FormulaCanvas, FormulaParagraph, InlineFormula, outline_of
from kit.printouts.letters import fitted, font, printable, unprintable_words
from kit.printouts.painter import PdfPicture, PdfQrCode
from kit.rules.record import MAX_NAME

MARGIN = 13  # Above the title, and round the footer.
TITLE = 16
NAME = 70  # The width of the line for a pupil's name.
RULED = 8
TALLEST_FORMULA = 80
_SIDES = ("LEFT", "RIGHT", "TOP", "BOTTOM")


def _style(size: float, bold: bool = False, **others: Any) -> Any:
    names = {"fontName": font(bold).fontName, "bulletFontName": font(True).fontName}
    return ParagraphStyle("", fontSize=size, leading=size * 1.3, **names, **others)


_STYLES = {
    "heading": _style(12, True, spaceBefore=9, spaceAfter=4, keepWithNext=True),
    "body": _style(10.5, spaceAfter=5),
    "note": _style(8.5, spaceAfter=4, textColor=PAPER.sky),
}


def _is_displayed(piece: Piece) -> bool:
    return isinstance(piece, Formula) and piece.is_displayed


class Typesetter:
    """Lays out one PDF, and notes the words that it could not print in full."""

    def __init__(self, size: tuple[float, float], say: Translator) -> None:
        self.size, self.say = size, say
        self.pupil = ""  # Named in the footer, as a sheet may run on to a page with no header.
        self.unprintable: dict[str, None] = {}

    def pdf_of(self, sheets: Sequence[Sheet]) -> bytes:
        (width, height), file = self.size, BytesIO()
        place = (width - WIDTH) / 2, MARGIN + 4, WIDTH, height - 2 * MARGIN - 4
        frame = Frame(*(length * mm for length in place), 0, 0, 0, 0)
        BaseDocTemplate(
            file,
            pagesize=(width * mm, height * mm),
            pageTemplates=[PageTemplate(frames=[frame], onPageEnd=self._footer)],
            title=printable(self._translated(sheets[0].title)),
            author="",
            subject="",
            creator="Ardoise",
            lang=self.say.language,
            initialFontName=font().fontName,
            invariant=True,  # The same sheets give the same bytes.
            printScaling="None",  # Tiles and grids are printed at their true size.
        ).build(
            [each for sheet in sheets for each in self._sheet(sheet)], canvasmaker=FormulaCanvas
        )
        return file.getvalue()

    def height_of(self, block: Block) -> float:
        """Return how much of a page's height a block takes, with the space after it."""
        laid = self._column([block], WIDTH)
        return float(sum(e.wrap(WIDTH * mm, HEIGHT * mm)[1] + e.getSpaceAfter() for e in laid) / mm)

    def _footer(self, canvas: Any, _document: Any) -> None:
        canvas.saveState()
        canvas.setFont(font().fontName, 7.5)
        canvas.setFillColor(PAPER.faint)
        foot = " · ".join(filter(None, ("Ardoise", self.pupil, str(canvas.getPageNumber()))))
        canvas.drawCentredString(self.size[0] / 2 * mm, (MARGIN - 2) * mm, foot)
        canvas.restoreState()

    def _sheet(self, sheet: Sheet) -> Iterator[Any]:
        yield self._picture(Picture(Scene(WIDTH, TITLE, tuple(self._header(sheet)))))
        pupil = self._printed(sheet.name or "")[:MAX_NAME]
        yield CallerMacro(drawCallable=lambda _: setattr(self, "pupil", pupil))
        yield from self._column(sheet.blocks, WIDTH)
        yield PageBreak()

    def _header(self, sheet: Sheet) -> Iterator[Part]:
        room = WIDTH if sheet.name is None else WIDTH - NAME - GUTTER
        yield from fitted(self._translated(sheet.title), (0, 5.5), (room, 11), 6.4, "start", True)
        yield Path(((0.3, 12), (room - 0.3, 12)), Ink(PAPER.chalk, width=0.6))
        if sheet.name is not None:
            left = WIDTH - NAME
            yield Text((left, 1.3), self.say("paper.name"), 2.6, PAPER.sky, "start")
            yield from fitted(sheet.name, (left, 7.4), (NAME, 8.4), 5.2, "start")
            yield Path(((left, 12), (WIDTH, 12)), Ink(PAPER.faint, width=0.25))

    def _column(self, blocks: Sequence[Block], width: float) -> Iterator[Any]:
        for block in blocks:
            match block:
                case Prose():
                    yield from self._paragraphs(block, width)
                case Picture():
                    yield self._picture(block, after=2)
                case Blank():
                    line = Path(((0, RULED - 2), (width, RULED - 2)), Ink(PAPER.faint, width=0.2))
                    yield self._picture(Picture(Scene(width, RULED, (line,))), after=1)
                case QrCode():
                    yield PdfQrCode(block)
                case Row():
                    yield self._table(block, width)

    def _paragraphs(self, prose: Prose, width: float) -> Iterator[Any]:
        """Lay out a paragraph, cut round each formula that has a line of its own."""
        given = prose.text if isinstance(prose.text, tuple) else (self._translated(prose.text),)
        pieces = rewritten(given, lambda text: "\n".join(text.splitlines()))
        style, label = _STYLES[prose.style], self._printed(prose.label)
        if prose.centred:
            style = ParagraphStyle("", style, alignment=TA_CENTER)
        if label:
            label += ")" * label.isdigit()  # Or question 2, "4 × 6", would read as "24 × 6".
            indent = font(True).stringWidth(label, style.fontSize) + 2.5 * mm
            style = ParagraphStyle("", style, leftIndent=indent, bulletFontSize=style.fontSize)
        runs = [(apart, list(run)) for apart, run in groupby(pieces, _is_displayed)]
        if len(runs) > 1:
            runs = [(apart, rewritten(run, str.strip)) for apart, run in runs]
        for apart, run in runs or [(False, [])]:
            for part in ([each] for each in run) if apart else [run]:
                parts = plain_and_bold(part) if prose.has_emphasis else [part]
                centred = ParagraphStyle("", style, alignment=TA_CENTER) if apart else style
                yield self._paragraph(parts, centred, label, width)
                label = ""

    def _paragraph(self, parts: list[list[Piece]], style: Any, label: str, width: float) -> Any:
        """Lay out parts that are plain and bold by turns."""
        formulas: list[InlineFormula] = []
        room = width * mm - style.leftIndent - 1, TALLEST_FORMULA * mm

        def markup(piece: Piece) -> str:
            if isinstance(piece, Formula) and (outline := outline_of(piece.latex)):
                formula = InlineFormula(piece, outline, style.fontSize, style.textColor, room)
                if formula.is_legible:
                    formulas.append(formula)
                    return '<onDraw name="formula"/>'
            return self._markup(str(piece))

        texts = ["".join(map(markup, part)) for part in parts]
        texts[1::2] = (f'<font name="{font(True).fontName}">{text}</font>' for text in texts[1::2])
        if not formulas:
            return Paragraph("".join(texts), style, bulletText=label or None)
        style = ParagraphStyle("", style, autoLeading="max")
        paragraph = FormulaParagraph("".join(texts), style, bulletText=label or None)
        # Its own <img> tag takes only a file of pixels.
        places = (fragment for fragment in paragraph.frags if hasattr(fragment, "cbDefn"))
        for place, formula in zip(places, formulas, strict=True):
            place.cbDefn = formula
        return paragraph

    def _markup(self, text: str) -> str:
        """Escape a text, since a paragraph reads markup."""
        return "<br/>".join(escape(self._printed(line)) for line in text.split("\n"))

    def _picture(self, picture: Picture, after: float = 0) -> PdfPicture:
        parts = tuple(
            replace(part, text=self._printed(part.text)) if isinstance(part, Text) else part
            for part in localised(picture.scene, self.say.language).parts
        )
        painted = PdfPicture(replace(picture, scene=replace(picture.scene, parts=parts)))
        painted.spaceAfter = after * mm
        return painted

    def _table(self, row: Row, width: float) -> Any:
        """Lay out a row as a table in which every other column is a gutter."""
        shares, padding = row.widths or (1,) * len(row.columns), PADDING * row.framed
        scale = (width - GUTTER * (len(shares) - 1)) / sum(shares)
        cells: list[Any] = []
        widths: list[float] = []
        style: list[Any] = [
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("ALIGN", (0, 0), (-1, -1), "CENTER"),
            ("FONTNAME", (0, 0), (-1, -1), font().fontName),
            *((f"{side}PADDING", (0, 0), (-1, -1), padding * mm) for side in _SIDES),
        ]
        for column, share in zip(row.columns, shares, strict=True):
            if row.framed and column:
                style.append(("BOX", (len(cells), 0), (len(cells), 0), 0.6, PAPER.faint))
            cells += [list(self._column(column, share * scale - 2 * padding)) or Spacer(0, 0), ""]
            widths += [share * scale * mm, GUTTER * mm]
        table = Table([cells[:-1]], widths[:-1], style=style, spaceAfter=4 * mm)
        # Only a row that no page could hold is cut.
        table.splitInRow = table.wrap(width * mm, HEIGHT * mm)[1] > (HEIGHT + 2 * PADDING) * mm
        return table

    def _translated(self, wording: Wording) -> str:
        return wording if isinstance(wording, str) else self.say(wording)

    def _printed(self, text: str) -> str:
        self.unprintable |= dict.fromkeys(unprintable_words(text))
        return printable(text)
