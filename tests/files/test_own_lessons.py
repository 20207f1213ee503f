import json
from fractions import Fraction

import pytest
from msgspec.structs import replace

from kit.course.own_lesson import FromFigure
from kit.files.kept_lists import OWN_LESSONS
from kit.files.own_lessons import MAX_BYTES, keep_lesson, read_lesson, write_lesson
from kit.language import ArdoiseError
from kit.rules import Drawing, Line
from tests.course.own_lessons import EVERY_KIND

DATA = write_lesson(EVERY_KIND)


def changed(**fields):
    return json.dumps(json.loads(DATA) | fields).encode()


def titles():
    return [own.title for own in OWN_LESSONS.browse()[0]]


def test_a_lesson_comes_back_exactly_from_a_file_and_from_the_shelf():
    page = FromFigure(kind="budget", figure=Drawing([Line((Fraction(1, 3), 2.5), (9, 9))]))
    own = replace(EVERY_KIND, pages=(*EVERY_KIND.pages, page))
    assert read_lesson(write_lesson(own), "a") == own == OWN_LESSONS.open(keep_lesson(own).title)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "own.damaged"),
        (DATA[:-20], "own.damaged"),
        (b"\xff\xfe" + DATA, "own.damaged"),
        (b"[" * 100_000, "own.damaged"),
        (changed(format="ardoise-words"), "own.damaged"),
        (changed(language="xx"), "own.damaged"),
        (changed(title="x" * 81), "own.damaged"),
        (changed(pages=[{"page": "Code", "source": "1"}]), "own.damaged"),
        (changed(pages=[{"page": "Paragraph", "text": "x" * 601}]), "own.damaged"),
        (changed(pages=[{"page": "Paragraph", "text": "x"}] * 31), "own.damaged"),
        (changed(pages=[{"page": "FromGrid", "tapped": [[0, 0]]}]), "own.damaged"),
        (changed(version=2, pages=[{"page": "Song"}]), "shelf.newer"),
        (DATA + b" " * MAX_BYTES, "own.too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(data, code):
    with pytest.raises(ArdoiseError, match="monday") as refused:
        read_lesson(data, "monday")
    assert refused.value.reason.code == code


def test_a_renamed_lesson_moves_and_never_replaces_another():
    first = keep_lesson(replace(EVERY_KIND, title="One"))
    second = keep_lesson(replace(EVERY_KIND, title="Two", age=9))
    keep_lesson(replace(second, title="one"), second)
    assert titles() == ["One", "one (2)"]
    assert OWN_LESSONS.open("One") == first


def test_two_windows_on_one_lesson_lose_neither_change():
    was = keep_lesson(EVERY_KIND)
    keep_lesson(replace(was, age=9), was)
    keep_lesson(replace(was, age=10), was)
    assert [own.age for own in OWN_LESSONS.browse()[0]] == [9, 10]
