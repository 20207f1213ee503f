"""Reads Quick, Draw! in Google's simplified format, and splits it for training, tuning and tests.

A line of an `.ndjson` file is one drawing. A stroke is `[xs, ys]`, from 0 to 255, with y downwards.
"""

import gzip
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from zlib import crc32

import numpy as np

from kit.coach.guesser.words import data_labels

Part = Literal["training", "tuning", "test"]

MOST_PER_LABEL = 1000  # Google's files hold a hundred times more than an hour can use.
NOTHING_LABELS = ("circle", "line", "squiggle")  # They teach the robot to have no idea.


class Doodle(NamedTuple):
    """A player's drawing. Points are complex numbers, with y upwards as on a slate."""

    answer: int  # The place of its word. One past the last is "nothing".
    strokes: list[np.ndarray]


def read_doodles(path: Path, part: Part) -> list[Doodle]:
    """Read one part from a file, gzipped or not, or from a folder of them."""
    groups = [*data_labels(), NOTHING_LABELS]
    answers = {label: place for place, labels in enumerate(groups) for label in labels}
    doodles, counts = [], Counter()
    for row in map(json.loads, _lines(path)):
        if row["word"] in answers and row.get("recognized", True):
            counts[row["word"]] += 1
            if counts[row["word"]] <= MOST_PER_LABEL and part_of(row["key_id"]) == part:
                strokes = [np.array(xs) - 1j * np.array(ys) for xs, ys in row["drawing"]]
                doodles.append(Doodle(answers[row["word"]], strokes))
    return doodles


def part_of(key: str) -> Part:
    """Keep 2 drawings in 36 for the test and 1 for tuning, whichever file they come in."""
    return {0: "test", 1: "test", 2: "tuning"}.get(crc32(key.encode()) % 36, "training")


def _lines(path: Path) -> Iterator[str]:
    for file in sorted(path.glob("*.ndjson*")) if path.is_dir() else [path]:
        with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8") as lines:
            yield from filter(str.strip, lines)
