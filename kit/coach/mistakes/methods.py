"""The table of wrong methods, with their operations and ranks. Records store their names."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from kit.coach.mistakes import columns, mental, order


class Rank(IntEnum):
    """How specific a method is. Of two that fit, the one that applies to fewer sums wins."""

    SLIP = 0
    METHOD = 1
    SPECIAL_CASE = 2


class Method(NamedTuple):
    """A wrong way to do one operation. `run` is only told the operation if it has several."""

    run: Callable[..., Iterable[int]]
    operations: str
    rank: Rank = Rank.METHOD
    in_columns: bool = False
    # Methods with many results would fit by luck if each step of a long side could be blamed.
    is_broad: bool = False

    @property
    def code(self) -> str:
        return self.run.__name__

    def results(self, a: int, operation: str, b: int) -> Iterable[int]:
        is_upside_down = self.in_columns and operation == "-" and a < b
        if operation not in self.operations or is_upside_down:
            return ()
        return self.run(a, operation, b) if len(self.operations) > 1 else self.run(a, b)


def _in_columns(operations: str, *runs: Callable[..., Iterable[int]]) -> list[Method]:
    return [Method(run, operations, in_columns=True) for run in runs]


METHODS = (
    Method(mental.turned_round, "-÷", Rank.SPECIAL_CASE),
    Method(mental.times_zero, "×", Rank.SPECIAL_CASE),
    Method(mental.times_one, "×÷", Rank.SPECIAL_CASE),
    Method(mental.zero_wipes_out, "+-", Rank.SPECIAL_CASE),
    Method(mental.zero_divided, "÷", Rank.SPECIAL_CASE),
    Method(mental.divided_by_itself, "÷", Rank.SPECIAL_CASE),
    Method(mental.wrong_operation, "+-×÷", is_broad=True),
    Method(mental.next_fact, "×÷", is_broad=True),
    Method(mental.remainder_dropped, "÷"),
    Method(mental.zero_left_out, "÷"),
    Method(mental.end_zero_lost, "×÷"),
    Method(mental.numbers_joined, "+", is_broad=True),
    Method(mental.remainder_as_result, "÷", Rank.SLIP, is_broad=True),
    Method(mental.start_counted, "+-", Rank.SLIP, is_broad=True),
    Method(mental.digits_reversed, "+-×÷", Rank.SLIP, is_broad=True),
    Method(columns.digits_added, "+", Rank.SLIP, in_columns=True, is_broad=True),
    Method(columns.needless_carry, "+", Rank.SLIP, in_columns=True, is_broad=True),
    Method(columns.needless_borrow, "-", Rank.SLIP, in_columns=True, is_broad=True),
    *_in_columns("+-", mental.not_lined_up),
    *_in_columns(
        "+", columns.carry_forgotten, columns.columns_side_by_side, columns.wrong_digit_carried
    ),
    *_in_columns(
        "-",
        columns.smaller_from_larger,
        columns.borrow_not_paid,
        columns.zero_for_borrow,
        columns.blank_as_one,
        columns.zero_minus_digit,
        columns.borrow_from_zero,
        columns.borrow_across_zero,
        columns.borrow_stops_at_zero,
    ),
    *_in_columns(
        "×",
        columns.times_carry_forgotten,
        columns.products_side_by_side,
        columns.carry_added_first,
        columns.only_ones_multiplied,
        columns.row_not_shifted,
        columns.column_by_column,
    ),
)

MISREADINGS = (
    (order.left_to_right, Rank.METHOD),
    (order.times_first, Rank.METHOD),
    (order.right_first, Rank.METHOD),
    (order.brackets_ignored, Rank.METHOD),
    (order.minus_spread, Rank.METHOD),
    (order.stopped_early, Rank.SLIP),
)
