"""Reading a class's lists and ten times as much, and refusing what is past the limits.

Memory is tracemalloc's peak, which leaves out the process that unpacks workbooks.
"""

import csv
import io
from contextlib import suppress
from functools import partial
from itertools import islice, product

from python_calamine import CalamineWorkbook

from kit.files import read_roster, read_words
from kit.language import ArdoiseError
from tests.benchmarks.figures import Figure, seconds
from tests.benchmarks.growth import TIMES, growth, processor_seconds
from tests.files.reading.saving import as_csv, as_xlsx, as_zip


def made_up(count):
    syllables = ["ba", "cé", "di", "fo", "gu", "la", "mè", "ni", "po", "ru", "sa", "té", "vi"]
    return ["".join(parts) for parts in islice(product(syllables, repeat=4), count)]


def class_list(count):
    """One pupil in three is a Léo, so that surnames have work to do."""
    rows = [
        [name.upper(), name.title() if number % 3 else "Léo", "01/02/2015", "3 rue Haute"]
        for number, name in enumerate(made_up(count))
    ]
    return [["Nom", "Prénom", "Né(e) le", "Adresse"], *rows]


def word_list(count):
    return [["Mot", "Niveau", "Synonymes"], *([w, "vert", w[::-1]] for w in made_up(count))]


# How each format is saved, and how a bare library gets its cells back.
FORMATS = {
    "CSV": (
        lambda rows: as_csv(rows, ";").encode("cp1252"),
        lambda data: list(csv.reader(io.StringIO(data.decode("cp1252")), delimiter=";")),
    ),
    "xlsx": (
        as_xlsx,
        lambda data: (
            CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()
        ),
    ),
}


def reading(what, read, table, size, form):
    save, bare = FORMATS[form]
    files = [save(table(count)) for count in (size, TIMES * size)]
    assert [len(read(data)) for data in files] == [size, TIMES * size]
    small, large = (partial(read, data) for data in files)
    time, memory = growth(f"read {TIMES * size} {what}, {form}", small, large)
    floor = 1000 * processor_seconds(partial(bare, files[1]), repeat=TIMES)
    time.baseline += f"; the larger file's cells alone: {floor:.2f} ms"
    return time, memory


def refuse(read, data):
    with suppress(ArdoiseError):
        read(data)
        raise AssertionError("The file was accepted.")


def limits():
    longest = as_csv(word_list(20_000)).encode()
    allowed = f"reading 20,000 words: {1000 * seconds(partial(read_words, longest), 3):.0f} ms"
    for what, read, data in [
        ("6 MB of text", read_words, b"owl\n" * 1_500_000),
        ("a workbook of 60 MB unpacked", read_words, as_zip({"xl/a.xml": bytes(60 * 2**20)})),
        ("20,001 words", read_words, as_csv(word_list(20_001)).encode()),
        ("501 names", read_roster, as_csv(class_list(501)).encode()),
        ("5 MB of short lines", read_words, b"owl\n" * 1_250_000),
    ]:
        taken = seconds(partial(refuse, read, data), repeat=3)
        yield Figure(f"Time to refuse {what}", f"{1000 * taken:.1f} ms", allowed)


def run():
    for form in FORMATS:
        yield from reading("names", read_roster, class_list, 30, form)
        yield from reading("words", read_words, word_list, 100, form)
    yield from limits()
