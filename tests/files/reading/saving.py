"""One table, saved in each of the ways that people and their programs save it."""

import csv
import io
import unicodedata
import zipfile
from html import escape

import xlsxwriter
import xlwt

_ODS = "application/vnd.oasis.opendocument.spreadsheet"


def as_csv(rows, separator=",", end="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, **options).writerows(rows)
    return text.getvalue()


def as_xlsx(rows=None, hidden=(), **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_formulas": False}) as workbook:
        for name, table in (sheets or {"Sheet1": rows}).items():
            sheet = workbook.add_worksheet(name)
            if name in hidden:
                sheet.hide()
            for number, row in enumerate(table):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def as_xls(rows):
    workbook, file = xlwt.Workbook(), io.BytesIO()
    sheet = workbook.add_sheet("Feuil1")
    for number, row in enumerate(rows):
        for index, cell in enumerate(row):
            sheet.write(number, index, cell)
    workbook.save(file)
    return file.getvalue()


def as_zip(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def _marked_up(rows, row_tag, cell):
    lines = ("".join(cell.format(escape(str(text), quote=False)) for text in row) for row in rows)
    return "".join(f"<{row_tag}>{line}</{row_tag}>" for line in lines)


def as_ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Feuille1">{_marked_up(rows, "table:table-row", cell)}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return as_zip(
        {"mimetype": _ODS, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    )


def as_web_page(rows):
    return f"<html><table>{_marked_up(rows, 'tr', '<td>{}</td>')}</table></html>".encode()


def _text(encoding="utf-8", **options):
    return lambda rows: as_csv(rows, **options).encode(encoding)


FORMATS = {
    "utf-8": _text(),
    "utf-8 with a mark": _text("utf-8-sig", separator=";", end="\r\n"),
    "utf-16": _text("utf-16", separator="\t", end="\r\n"),
    "windows": _text("cp1252", separator=";", end="\r\n"),
    "macintosh": _text("mac_roman", end="\r"),
    "all quoted": _text(quoting=csv.QUOTE_ALL),
    "declared separator": lambda rows: f"sep=;\n{as_csv(rows, ';')}".encode(),
    "loose accents": lambda rows: unicodedata.normalize("NFD", as_csv(rows)).encode(),
    "web page": as_web_page,
    "xlsx": as_xlsx,
    "xls": as_xls,
    "ods": as_ods,
}


def _spaced_out(rows):
    return [
        line for row in rows for line in ([""] * 2 * len(row), [c for x in row for c in ("", x)])
    ]


LAYOUTS = {
    "clean": lambda rows: rows,
    "title": lambda rows: [["École des Tilleuls"] + [""] * (len(rows[0]) - 1), [], *rows],
    "empty rows and columns": _spaced_out,
    "stray spaces": lambda rows: [[f" {cell}\xa0 " for cell in row] for row in rows],
    "capital headings": lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]],
    "numbered": lambda rows: [[str(number or "N°"), *row] for number, row in enumerate(rows)],
    "columns reversed": lambda rows: [row[::-1] for row in rows],
    "duplicates": lambda rows: [*rows, rows[1]],
    "header on each page": lambda rows: [*rows[:3], rows[0], *rows[3:]],
}

# A workbook costs a process, so each meets only the layouts that move its cells.
WAYS = [
    (form, layout)
    for form in FORMATS
    for layout in LAYOUTS
    if form not in ("xlsx", "xls", "ods") or layout in ("clean", "title", "empty rows and columns")
]


def saved(rows, form, layout):
    return FORMATS[form](LAYOUTS[layout](rows))
