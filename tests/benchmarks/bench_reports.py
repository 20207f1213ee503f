"""Report on a class's term, and on ten times that: ten times the weeks, or the pupils."""

from functools import partial

from kit.files.records import read_record, write_record
from kit.reports import as_csv, as_html, as_xlsx, make_report
from tests.benchmarks.figures import Figure
from tests.benchmarks.growth import TIMES, growth, processor_seconds
from tests.reports.term import NAMES, term

WEEKS = 12
GAMES = 12  # Of each kind, really played; the term deals them out to its tables.
SCHOOL = [f"{name} {letter}." for name in NAMES for letter in "ABCDEFGHIJ"]


def write(report):
    return as_html(report), as_csv(report), as_xlsx(report)


def jobs(records):
    make = partial(make_report, records, "en")
    return {"make the report": make, "write HTML, CSV and xlsx": partial(write, make())}


def run():
    records = list(term(WEEKS, NAMES, games=GAMES))
    small, files = jobs(records), [write_record(record) for record in records]
    write(make_report(records, "en"))  # So that the figure includes no import.
    whole = processor_seconds(lambda: write(make_report(records, "en")), repeat=3)
    opening = processor_seconds(lambda: [read_record(file, "") for file in files], repeat=3)
    yield Figure(
        f"Processor time to report on a term ({len(NAMES)} pupils, {len(records)} games)",
        f"{whole:.2f} s",
        f"opening the games’ files: {opening:.2f} s",
    )
    for more, size in {"weeks": (TIMES * WEEKS, NAMES), "pupils": (WEEKS, SCHOOL)}.items():
        for what, large in jobs(list(term(*size, games=GAMES))).items():
            yield from growth(f"{what}, ten times the {more}", small[what], large)
