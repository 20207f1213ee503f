"""What a calculation in whole numbers involves: its steps, its carries and its exchanges."""

from kit.coach.mistakes.columns import columns_of
from kit.course.skills.gap_sums import Sum
from kit.rules.sums.equations import evaluate
from kit.rules.sums.tiles import OPERATIONS


def whole_steps(calculation: str) -> list[Sum]:
    """List a calculation's operations in order, or none if one leaves the whole numbers."""
    steps: list[Sum] = []

    def operate(a: int, sign: str, b: int) -> int:
        steps.append(step := Sum(a, OPERATIONS.index(sign), b))
        if not step.is_whole:
            raise ArithmeticError
        return step.result

    try:
        evaluate(calculation, False, int, operate)
    except ArithmeticError:
        return []
    return steps


def is_round(number: int) -> bool:
    """Tell whether a number is one digit, then only zeros: 7, 30 or 400."""
    return len(str(number).rstrip("0")) == 1


def _powers_of_ten(a: int, b: int) -> list[int]:
    return [10**place for place in range(1, len(str(max(a, b))) + 1)]


def carries(a: int, b: int) -> int:
    """Count the columns of a + b that carry."""
    return sum(a % power + b % power >= power for power in _powers_of_ten(a, b))


def exchanges(a: int, b: int) -> int:
    """Count the columns of a − b that need ten from the next."""
    return sum(a % power < b % power for power in _powers_of_ten(a, b))


def is_across_zero(a: int, b: int) -> bool:
    """Tell whether a column of a − b needs ten from a 0."""
    lenders = zip(_powers_of_ten(a, b), columns_of(a, b)[1:], strict=False)
    return any(a % power < b % power and top == 0 for power, (top, _) in lenders)
