"""Chooses a set of puzzles that practises one named mistake."""

from kit.coach.mistakes import would_get_wrong
from kit.coach.puzzles.making import class_set
from kit.coach.puzzles.puzzle import Puzzle
from kit.coach.puzzles.v1.levels import topics_for
from kit.rules.sums.board import text_of

_CANDIDATES_A_PUZZLE = 4
_MORE_CANDIDATES = 12

_PRACTISES = {
    "any": "wrong_operation digits_reversed",
    "adding": "numbers_joined start_counted digits_added needless_carry not_lined_up",
    "carrying": "carry_forgotten columns_side_by_side wrong_digit_carried",
    "subtracting": "turned_round needless_borrow blank_as_one",
    "borrowing": "smaller_from_larger borrow_not_paid zero_for_borrow",
    "across_zero": "zero_minus_digit borrow_from_zero borrow_across_zero borrow_stops_at_zero",
    "tables": "next_fact",
    "multiplying": (
        "times_carry_forgotten products_side_by_side carry_added_first only_ones_multiplied"
    ),
    "long_multiplying": "row_not_shifted column_by_column",
    "dividing": "remainder_dropped remainder_as_result",
    "place_value": "zero_left_out end_zero_lost",
    "zero_and_one": "times_zero times_one zero_wipes_out zero_divided divided_by_itself",
    "chains": "right_first stopped_early minus_spread",
    "order": "left_to_right times_first brackets_ignored",
    "balance": "and_then",
}
TOPIC_OF = {code: topic for topic, codes in _PRACTISES.items() for code in codes.split()}


def practice_for(code: str, preset: str, count: int = 6, seed: int = 0) -> tuple[Puzzle, ...]:
    """Choose puzzles on a mistake's topic, first those whose sums its method would get wrong.

    If the preset has no such sums (there is no ×0 from age 11), the nearest one that has is used.
    """
    topic = TOPIC_OF[code]
    if topic not in topics_for(preset):
        preset = "8-10" if topic in topics_for("8-10") else "11+"
    size = count * _CANDIDATES_A_PUZZLE + _MORE_CANDIDATES
    candidates = class_set("gaps", preset, 2, seed, topic, count=size)
    return tuple(sorted(candidates, key=lambda puzzle: -traps_in(puzzle, code))[:count])


def traps_in(puzzle: Puzzle, code: str) -> int:
    """Count the sums of a puzzle that this mistake's method would get wrong."""
    return sum(would_get_wrong(text_of(line), code, puzzle.rules) for line in puzzle.answer.lines())
