"""The tags, fields and message codes in a released file must outlast any move or rename."""

import inspect
from pathlib import Path

import pytest

from kit.language import LANGUAGES, Message, Translator
from tests.formats.stored import stored_structs, tag_lines

FIRST = Path(__file__).parent / "1"


def rows(name):
    lines = (FIRST / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def test_every_stored_tag_is_written_out_so_that_a_class_can_be_renamed():
    tagged = {struct.cls: struct.tag for _, struct in stored_structs() if struct.tag}
    implied = [
        cls.__name__
        for cls, tag in tagged.items()
        if f'tag="{tag}"' not in inspect.getsource(cls).partition("):\n")[0]
    ]
    assert len(tagged) > 80
    assert implied == []


def test_every_tag_and_field_of_version_1_is_still_read():
    now = {(place, tag): set(fields) for place, tag, *fields in map(str.split, tag_lines())}
    lost = [
        (place, tag)
        for place, tag, *fields in rows("tags.txt")
        if (place, tag) not in now or not now[place, tag] >= set(fields)
    ]
    assert lost == []


def test_every_tag_and_field_that_is_stored_is_listed():
    listed = set(map(" ".join, rows("tags.txt")))
    assert [line for line in tag_lines() if line not in listed] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_version_1_can_store_is_still_put_into_words(language):
    say, unsaid = Translator(language), []
    for code, *names in rows("messages.txt"):
        for value in (1, 2):
            try:
                assert say(Message(code, dict.fromkeys(names, value)))
            except KeyError:
                unsaid.append(code)
    assert unsaid == []
