"""Shows the right way to do one operation: a worked step in words, and data for a picture."""

from fractions import Fraction

from kit.coach.mistakes.columns import columns_of, digits_of
from kit.coach.mistakes.mental import LARGEST_TABLE
from kit.coach.mistakes.mistake import Array, Columns, NumberLine, Picture
from kit.language import Message, message
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import printed

MOST_HOPS = 20
MOST_COLUMNS = 6


Worked = tuple[Message, Picture | None]


def worked_step(a: int, operation: str, b: int, rules: SumRules, *, in_columns: bool) -> Worked:
    """Explain an operation in a way that suits its size, using only numbers the rules allow."""
    if operation == "÷":
        return _division(a, b, rules)
    if operation == "×":
        is_a_fact = max(a, b) <= LARGEST_TABLE and not in_columns
        return _table(a, b) if is_a_fact or not a * b else _long_product(max(a, b), min(a, b))
    if operation == "-" and a < b:
        if rules.never_negative:
            return message("mistakes.step.not_enough", a=a, b=b), None
        step = message("mistakes.step.below_zero", a=a, b=b, right=printed(str(a - b)))
        return step, NumberLine(a, -b) if b <= MOST_HOPS else None
    start, hops = (max(a, b), min(a, b)) if operation == "+" else (a, -b)
    if abs(hops) <= 10 and start < 1000 and not in_columns:
        code = "mistakes.step.count_on" if operation == "+" else "mistakes.step.count_back"
        return message(code, start=start, n=abs(hops), right=start + hops), NumberLine(start, hops)
    step, picture = _addition(a, b) if operation == "+" else _subtraction(a, b)
    return step, picture if a + b < 10**MOST_COLUMNS else None


def _column(place: int) -> Message:
    return message(f"mistakes.column.{min(place, 4)}")


def _carries(parts: list[int]) -> tuple[str, ...]:
    carries = [0]
    for part in parts[:-1]:
        carries.append((part + carries[-1]) // 10)
    return tuple(str(carry or "") for carry in carries)


def _plain_columns(a: int, operation: str, b: int, right: int) -> Message:
    ones = printed(f"{a % 10}{operation}{b % 10}={right % 10}")
    return message("mistakes.step.columns", ones=ones, sum=printed(f"{a}{operation}{b}={right}"))


def _addition(a: int, b: int) -> Worked:
    picture = Columns(a, "+", b, a + b, _carries([x + y for x, y in columns_of(a, b)]))
    for place, (x, y) in enumerate(columns_of(a, b)):
        if x + y > 9:
            step = message(
                "mistakes.step.carry",
                column=_column(place),
                step=printed(f"{x}+{y}={x + y}"),
                digit=x + y - 10,
                sum=printed(f"{a}+{b}={a + b}"),
            )
            return step, picture
    return _plain_columns(a, "+", b, a + b), picture


def _subtraction(a: int, b: int) -> Worked:
    columns = columns_of(a, b)
    # After every exchange, each top digit has become the bottom one plus the result's.
    became = [x + y for x, y in columns_of(a - b, b)] + [0] * len(columns)
    above = tuple(
        "" if new == x else str(new) for new, (x, _) in zip(became, columns, strict=False)
    )
    picture = Columns(a, "-", b, a - b, above)
    for place, (x, y) in enumerate(columns):
        if x < y:
            is_across_zero = columns[place + 1][0] == 0
            step = message(
                "mistakes.step.borrow_zero" if is_across_zero else "mistakes.step.borrow",
                column=_column(place),
                top=x,
                bottom=y,
                step=printed(f"{x + 10}-{y}={x + 10 - y}"),
                sum=printed(f"{a}-{b}={a - b}"),
            )
            return step, picture
    return _plain_columns(a, "-", b, a - b), picture


def _table(a: int, b: int) -> Worked:
    if not a * b:
        return message("mistakes.step.no_rows", n=a + b, sum=printed(f"{a}×{b}=0")), None
    if min(a, b) == 1:
        return message("mistakes.step.one_row", right=a * b), Array(1, a * b)
    step = message("mistakes.step.rows", a=a, b=b, n=a - 1, fewer=(a - 1) * b, right=a * b)
    return step, Array(a, b)


def _long_product(long: int, short: int) -> Worked:
    split, kept = (long, short) if short < 10 else (short, long)
    parts = [digit * 10**place for place, digit in enumerate(digits_of(split)) if digit]
    if len(parts) > 1:
        products = "+".join(f"{part}×{kept}" for part in reversed(parts))
        results = "+".join(str(part * kept) for part in reversed(parts))
        step = message("mistakes.step.split", steps=printed(f"{products}={results}={long * short}"))
    else:
        digit = int(str(split)[0])
        step = message(
            "mistakes.step.scale",
            step=printed(f"{digit}×{kept}={digit * kept}"),
            times=split // digit,
            sum=printed(f"{split}×{kept}={long * short}"),
        )
    above = _carries([digit * short for digit in digits_of(long)]) if short < 10 else ()
    rows = tuple(part * kept for part in parts) if short > 9 and len(parts) > 1 else ()
    picture = Columns(long, "×", short, long * short, above, rows)
    return step, picture if long * short < 10**MOST_COLUMNS else None


def _division(a: int, b: int, rules: SumRules) -> Worked:
    quotient, left = divmod(a, b)
    if a and not quotient:
        if rules.whole_numbers:
            return message("mistakes.step.does_not_go", a=a, b=b), None
        return message("mistakes.step.below_one", a=a, b=b, right=str(Fraction(a, b))), None
    code = "mistakes.step.remainder" if left else "mistakes.step.times_back"
    step = message(code, a=a, b=b, quotient=quotient, whole=a - left, n=left)
    is_small = 0 < quotient <= LARGEST_TABLE and b <= LARGEST_TABLE
    return step, Array(quotient, b, left) if is_small else None
