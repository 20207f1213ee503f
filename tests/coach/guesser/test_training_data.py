import gzip
import json
from random import Random

import numpy as np
import pytest

from kit.coach.guesser.ink import ink_map
from kit.coach.guesser.words import known_words
from tools.guesser.quickdraw import part_of, read_doodles
from tools.guesser.reducing import distort, measure, reduce

RING = 100 + 100j + 50 * np.exp(2j * np.pi * np.arange(21) / 20)
CORNER = np.array([0, 100, 200, 200 + 100j, 200 + 200j])


def row(word, key, **more):
    return json.dumps({"word": word, "key_id": str(key), "drawing": [[[0, 9], [0, 5]]]} | more)


@pytest.mark.parametrize("name", ["mug.ndjson", "mug.ndjson.gz"])
def test_each_drawing_of_a_known_word_is_in_one_part(tmp_path, name):
    rows = [row("mug", key) for key in range(200)]
    rows += [row("rifle", 1), row("mug", 1, recognized=False), ""]
    text = "\n".join(rows).encode()
    (tmp_path / name).write_bytes(gzip.compress(text) if name.endswith(".gz") else text)
    parts = [read_doodles(tmp_path, part) for part in ("training", "tuning", "test")]
    assert sum(map(len, parts)) == 200
    assert len(parts[0]) > 170
    assert len(parts[2]) == sum(part_of(str(key)) == "test" for key in range(200)) > 0
    answer, (stroke,) = parts[0][0]
    assert known_words("en")[answer].text == "cup"
    assert stroke.tolist() == [0, 9 - 5j]  # Upwards, as on a slate.


def test_a_ring_becomes_a_circle_and_a_corner_two_lines():
    random = Random(0)
    inks = [reduce([measure(RING), measure(CORNER)], random) for _ in range(50)]
    assert {(len(ink.radii), len(ink.lines)) for ink in inks} == {(1, 2), (1, 0)}


def test_any_reduction_of_any_strokes_has_an_ink_map():
    random = Random(0)
    for strokes in ([RING, CORNER], [np.array([5 + 5j])], [np.array([5j, 5j, 5j])]):
        measured = list(map(measure, strokes))
        for _ in range(30):
            assert np.isfinite(ink_map(distort(reduce(measured, random), random))).all()
