"""The rules, topics, number ranges and puzzle sizes for each preset and grade."""

from typing import NamedTuple

from kit.rules.sums.rules import SumRules

# The presets as they were when this version was made.
RULES = {
    "6-7": SumRules(operations="+-", largest=20, whole_numbers=True, never_negative=True),
    "8-10": SumRules(largest=1000, whole_numbers=True, never_negative=True, unmixed=True),
    "11+": SumRules(no_shortcuts=True),
}

_FROM_SIX = (
    "any", "adding", "carrying", "subtracting", "borrowing", "chains", "balance", "zero_and_one",
)  # fmt: skip
_FROM_EIGHT = (
    "across_zero",
    "tables",
    "multiplying",
    "long_multiplying",
    "dividing",
    "place_value",
)
TOPICS = (*_FROM_SIX, *_FROM_EIGHT, "order")


def topics_for(preset: str) -> tuple[str, ...]:
    """Return the topics that a preset has sums for."""
    if preset == "6-7":
        return _FROM_SIX
    return tuple(t for t in TOPICS if t != ("order" if preset == "8-10" else "zero_and_one"))


class Ranges(NamedTuple):
    """The largest numbers in additions and times tables, and the default mix of topics."""

    preset: str
    top: int
    table: int
    mix: str


RANGES = {
    ("6-7", 1): Ranges("6-7", 10, 0, "adding subtracting"),
    ("6-7", 2): Ranges("6-7", 20, 0, "adding subtracting"),
    ("6-7", 3): Ranges("6-7", 20, 0, "carrying borrowing chains balance"),
    ("8-10", 1): Ranges("8-10", 30, 5, "adding subtracting tables"),
    ("8-10", 2): Ranges("8-10", 100, 10, "adding subtracting tables dividing"),
    ("8-10", 3): Ranges("8-10", 200, 12, "carrying borrowing multiplying dividing chains balance"),
    ("11+", 1): Ranges("11+", 100, 10, "adding subtracting tables dividing"),
    ("11+", 2): Ranges("11+", 200, 12, "carrying borrowing multiplying dividing order"),
    ("11+", 3): Ranges("11+", 300, 12, "multiplying dividing order order balance beyond_whole"),
}


class Size(NamedTuple):
    """How big each kind of puzzle is at one grade."""

    lines: int  # Of a crossword.
    hand_lines: int
    gaps: int
    gaps_a_line: int
    operations: int  # To hit a target.
    spares: int


SIZES = {1: Size(2, 1, 3, 2, 1, 2), 2: Size(3, 2, 5, 2, 2, 1), 3: Size(5, 3, 9, 3, 3, 2)}
