"""Lines that hold more than one entry, with no comma or tab to show it."""

import pytest

from kit.files import read_roster, read_words
from kit.files.reading.roster import preview_roster


@pytest.mark.parametrize(
    "text",
    [
        "1. ice cream   3. pig\n2. dog   4. fire engine",
        "Week 3\n1) ice cream 3) pig\n2) dog 4) fire engine",
        "Food: ice cream, pig\ndog\nToys: fire engine, dog\nFarm: pig, dog",
    ],
)
def test_words_are_parted_at_numbers_and_labels_but_not_at_spaces(text):
    words = [word.text for word in read_words(text.encode())]
    assert words == ["ice cream", "pig", "dog", "fire engine"]


@pytest.mark.parametrize(
    "text",
    [
        "1. Ava Smith   4. Dan Roy\n2. Ben Jones   5. Eve Wu\n3. Tom Ray",
        "Ava + Dan\nBen + Eve\nTom",
        "Ava, Dan, Ben, Eve and Tom.",
    ],
)
def test_no_pupil_is_lost(text):
    assert read_roster(text.encode()) == ["Ava", "Dan", "Ben", "Eve", "Tom"]


def test_a_row_that_may_hold_two_pupils_is_pointed_out():
    notes = preview_roster(b"Ava Smith  Ben Jones\nTom van Dijk\nZara Wu").notes
    assert [note.values["row"] for note in notes if note.code == "reading.shortened"] == [1]
