"""Wrong methods of mental arithmetic. Each yields the results that it may lead to."""

from kit.coach.mistakes.columns import Results

LARGEST_TABLE = 12


def _if_whole(a: int, operation: str, b: int) -> Results:
    """Yield the result of an operation, if that is a whole number of 0 or more."""
    if operation == "÷":
        yield from [a // b] if b and a % b == 0 else []
    elif (result := {"+": a + b, "-": a - b, "×": a * b}[operation]) >= 0:
        yield result


def turned_round(a: int, operation: str, b: int) -> Results:
    """Swap the two numbers: 3-8=5, 2÷8=4."""
    return _if_whole(b, operation, a)


def times_zero(a: int, b: int) -> Results:
    """Treat ×0 as changing nothing: 7×0=7."""
    if 0 in (a, b):
        yield a + b


def times_one(a: int, operation: str, b: int) -> Results:
    """Answer 1 to a multiplication or division by 1: 7×1=1, 7÷1=1."""
    if a and (b == 1 or (a == 1 and operation == "×")):
        yield 1


def zero_wipes_out(a: int, operation: str, b: int) -> Results:
    """Answer 0 when adding or subtracting 0: 7+0=0, 7-0=0."""
    if b == 0 or (a == 0 and operation == "+"):
        yield 0


def zero_divided(a: int, b: int) -> Results:
    """Answer the divisor when dividing 0: 0÷5=5."""
    if a == 0:
        yield b


def divided_by_itself(a: int, b: int) -> Results:
    """Answer 0 when dividing a number by itself: 7÷7=0."""
    if a == b:
        yield 0


def wrong_operation(a: int, operation: str, b: int) -> dict[int, str]:
    """Do another operation: 3×4=7. Each result comes with the sum that does make it."""
    others = [other for other in "÷×-+" if other != operation]
    return {result: f"{a}{other}{b}" for other in others for result in _if_whole(a, other, b)}


def next_fact(a: int, operation: str, b: int) -> dict[int, str]:
    """Recall the next line of a table: 6×7=48, 42÷6=8. Each result comes with its true sum."""
    x, y = (a, b) if operation == "×" else (b, next(_if_whole(a, "÷", b), 0))
    if min(x, y) < 2 or max(x, y) > LARGEST_TABLE:
        return {}
    if operation == "÷":
        return {near: f"{x * near}÷{x}" for near in (y - 1, y + 1)}
    return {p * q: f"{p}×{q}" for p, q in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))}


def remainder_dropped(a: int, b: int) -> Results:
    """Ignore the remainder: 7÷2=3."""
    yield a // b


def remainder_as_result(a: int, b: int) -> Results:
    """Answer the remainder: 17÷5=2."""
    if a > b and a % b:
        yield a % b


def zero_left_out(a: int, b: int) -> Results:
    """Leave a 0 out of the middle of a quotient: 612÷6=12."""
    quotient = str(a // b)
    if a % b == 0 and "0" in quotient.rstrip("0"):
        yield int(quotient.replace("0", ""))


def end_zero_lost(a: int, operation: str, b: int) -> Results:
    """Lose a final 0: 30×20=60, 600÷3=20."""
    if any(number > 9 and number % 10 == 0 for number in (a, b)):
        yield from (result // 10 for result in _if_whole(a, operation, b) if result % 10 == 0)


def not_lined_up(a: int, operation: str, b: int) -> Results:
    """Line the numbers up on the left: 34+5=84."""
    width = len(str(max(a, b)))
    top, bottom = (int(str(number).ljust(width, "0")) for number in (a, b))
    return _if_whole(top, operation, bottom)


def numbers_joined(a: int, b: int) -> Results:
    """Write the two numbers side by side: 3+4=34, 20+3=203."""
    if a and b and b < 10 and (a < 10 or a % 10 == 0):
        yield int(f"{a}{b}")


def start_counted(a: int, operation: str, b: int) -> Results:
    """Count the starting number too, as in "8, 9, 10": 8+3=10."""
    if 1 < min(a, b) < 10 and (operation == "+" or a >= b):
        yield a + b - 1 if operation == "+" else a - b + 1


def digits_reversed(a: int, operation: str, b: int) -> Results:
    """Write the result's two digits in reverse: 7+6=31."""
    for result in _if_whole(a, operation, b):
        if 10 < result < 100 and result % 10:
            yield int(str(result)[::-1])
