"""Reads text as a sheet: CSV with any separator, a typed list, or a web page's table."""

import csv
import html
import io
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import islice

from kit.files.reading.sheets import MOST_CELLS, Row, Worksheet, tidy_rows
from kit.language import ArdoiseError

# The rarer in ordinary writing, the sooner believed.
_SEPARATORS = "\t;|,"
_SAMPLE = 20_000
_DECLARED = re.compile(r'\A\s*"?sep=([^\w\n"])"?[;,\t ]*$', re.IGNORECASE | re.MULTILINE)
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_GAP = re.compile(r"(?<=\S)(?: {4,}(?=\S)| +(?=\d{1,5}[.)] [^\W\d]))")
_BRACKETED = re.compile(r"""\s*\[\s*["'][^\[\]]*\]\s*""")
_HTML = re.compile(r"\s*<(?:!doctype|\?xml|html|head|meta|body|table)\b", re.IGNORECASE)
_ANKI = re.compile(r"(?m)^#(?:separator|html|columns|deck|notetype|tags|\w+ column):(.*)")


def text_sheet(text: str) -> Worksheet:
    if _HTML.match(text):
        return _html_sheet(text)
    if _BRACKETED.fullmatch(text):  # A list copied from a program: ["cat", "dog"].
        text = text.strip()[1:-1].replace("\n", " ")
    # The semicolon of "&nbsp;" is no separator.
    text = re.sub(r"&(?!quot|#0*34;)#?\w+;", lambda entity: html.unescape(entity[0]), text)
    # Lines are emptied, never removed, so that rows keep their numbers.
    text = _FENCE.sub("", re.sub(r"\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text))
    settings, text = _ANKI.findall(text), _ANKI.sub("", text)
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        text = _gaps_as_tabs(text)
        separator = _separator(text)
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = tidy_rows(enumerate(records, 1))
    except csv.Error:
        # A stray quote would swallow the lines after it.
        rows = tidy_rows(_lines(text, separator))
    if settings:
        # Anki numbers its own columns, such as the deck's; the first of the others is the term.
        term = min(index for index in range(len(settings) + 1) if str(index + 1) not in settings)
        return Worksheet([Row(1, ("",) * term + ("Term", "Definition")), *rows])
    if separator == "," and text.count(", ") > text.count(",") / 2:
        separator = ", "
    return Worksheet(rows, separator=separator)


def _gaps_as_tabs(text: str) -> str:
    """Find the columns of a table copied from a PDF, which only spaces or numbering keep apart."""
    sample = text.lstrip()[:_SAMPLE]
    lines = [line for line in sample.split("\n") if line.strip()]
    if any(each in sample for each in _SEPARATORS):
        return text
    if len(lines) == 1 and len(parts := re.split(" {2,}", text.strip())) > 2:
        return "\t".join(parts)
    gapped = sum(bool(_GAP.search(line)) for line in lines)
    return _GAP.sub("\t", text) if gapped >= max(2, int(0.8 * len(lines))) else text


def _separator(text: str) -> str:
    sample = text.lstrip()[:_SAMPLE]
    present = [separator for separator in _SEPARATORS if separator in sample]
    splits = {
        separator: sum(
            sum(bool(cell.strip()) for cell in cells) > 1
            for _, cells in islice(_lines(sample, separator), 200)
        )
        for separator in present
    }
    most = max(splits.values(), default=0)
    return next((each for each in present if splits[each] > most / 2 or not most), "\t")


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text), 1):
        if line.count('"') % 2 or len(line) > csv.field_size_limit():
            yield number, [cell.strip('"\n ') for cell in line.split(separator)]
        else:
            yield number, next(csv.reader([line], delimiter=separator, skipinitialspace=True))


class _TableParser(HTMLParser):
    """Collects the cells of HTML, or of Excel's old XML: school programs name both ".xls"."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("tr", "row"):
            self.rows.append([])
            self._in_cell = False
        elif tag in ("td", "th", "cell") and self.rows:
            # Excel's XML leaves out empty cells, and gives the next one's position.
            position = dict(attrs).get("ss:index") or ""
            gap = int(position) - len(self.rows[-1]) if re.fullmatch("[0-9]{1,2}", position) else 1
            self.rows[-1].extend([] for _ in range(max(gap, 1)))
            self._in_cell = True
        elif tag in ("br", "p"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "table"):
            self._in_cell = False

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][-1].append(data)


def _html_sheet(text: str) -> Worksheet:
    if text.count("<") > MOST_CELLS / 2:
        raise ArdoiseError("reading.too_many_cells")
    parser = _TableParser()
    try:
        parser.feed(text)
    except AssertionError:  # How html.parser refuses a malformed declaration.
        raise ArdoiseError("reading.damaged") from None
    if not parser.rows:
        raise ArdoiseError("reading.document")
    return Worksheet(tidy_rows(enumerate(([*map("".join, row)] for row in parser.rows), 1)))
