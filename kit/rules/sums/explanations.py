"""Explains in a child's words why a line is right or wrong, with the steps of its working."""

from itertools import pairwise

from kit.language import Message, message
from kit.rules.sums.equations import Operation, Rational, Side, out_of_range, shortcuts, work_out
from kit.rules.sums.grammar import LEADING_ZERO, NOT_A_TILE, tokens_of, with_products, without_signs
from kit.rules.sums.notation import number_text, with_local_marks, x_equals
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import (
    MAX_JOKERS,
    MAX_LINE,
    OPERATIONS,
    UNKNOWN,
    count_jokers,
    legible,
    printed,
)
from kit.rules.sums.unknown import common_solutions
from kit.rules.sums.unknown_explanations import reason_with_x

_WORKED_OUT = {"true", "false", "negative", "fraction", "too_large", "shortcut", "same_sides"}


def steps_of(
    line: str, code: str, rules: SumRules, others: tuple[str, ...] = ()
) -> tuple[str, ...]:
    """Write out each operation in the order in which it is done: "3 × 4 = 12".

    A line with x is checked with the value that it and the `others` give, if that is a fraction.
    """
    if code not in _WORKED_OUT or count_jokers(line):
        return ()
    x, steps = None, []
    if UNKNOWN in line:
        x = common_solutions((line, *others), rules).single
        if x is None or not x.is_Rational:
            return ()
        steps.append(x_equals(x, rules.decimals))
    for side in work_out(line, rules, x):
        steps += (f"{_sum(done, rules)} = {_number(done[3], rules)}" for done in side.working)
    return tuple(steps)


def reason_for(line: str, code: str, rules: SumRules, others: tuple[str, ...] = ()) -> Message:
    """Explain the referee's code for a line, which may share x with the `others`."""
    reason = reason_with_x(line, code, rules, others) if UNKNOWN in line else None
    reason = reason or _reason_for(line, code, rules)
    return with_local_marks(reason) if rules.decimals or rules.unknown else reason


def _reason_for(line: str, code: str, rules: SumRules) -> Message:
    key = f"verdict.{code}"
    match code:
        case "true":
            return message(key, value=_number(work_out(line, rules)[0].value, rules))
        case "false":
            return _why_false(work_out(line, rules), rules)
        case "negative" | "fraction" | "too_large":
            return _why_out_of_range(work_out(line, rules), rules)
        case "shortcut":
            return message(key, sum=_sum(next(shortcuts(work_out(line, rules))), rules))
        case "unknown_symbol":
            return message(key, symbol=legible(NOT_A_TILE.findall(line)[0]))
        case "leading_zero":
            return message(key, number=LEADING_ZERO.findall(line)[0])
        case "operation_not_allowed":
            forbidden = set(OPERATIONS).difference(rules.operations)
            operation = next(
                face for face in without_signs(with_products(line)) if face in forbidden
            )
            return message(key, operation=printed(operation))
        case "missing_operation":
            return message(key, operation=printed(rules.required_operation or ""))
        case "too_long" | "too_many_jokers":
            return message(key, limit=MAX_LINE if code == "too_long" else MAX_JOKERS)
    return message(key)


def _why_false(sides: list[Side], rules: SumRules) -> Message:
    left, right = next((a, b) for a, b in pairwise(sides) if a.value != b.value)
    if len(sides) > 2 or (left.working and right.working):
        return message("verdict.false_sides", left=_makes(left, rules), right=_makes(right, rules))
    if not left.working and not right.working:
        first, second = _number(left.value, rules), _number(right.value, rules)
        return message("verdict.false_numbers", left=first, right=second)
    worked, written, where = (left, right, "left") if left.working else (right, left, "right")
    values = {"value": _number(worked.value, rules), "written": _number(written.value, rules)}
    if early := _surprising_step(worked, rules):
        side = message(f"verdict.side.{where}")
        return message("verdict.false_order", first=_sum(early, rules), side=side, **values)
    return message("verdict.false", sum=printed(worked.text), **values)


def _surprising_step(side: Side, rules: SumRules) -> Operation | None:
    """Return the first operation, if it is the order of operations that a child may have missed."""
    text = without_signs(with_products(side.text))
    written = [token for token in tokens_of(text) if token in OPERATIONS]
    if rules.left_to_right:
        surprising = written[0] in "+-" and not set(written).isdisjoint("×÷")
        return side.working[0] if surprising else None
    done = zip(side.working, written, strict=True)
    return next((operation for operation, turn in done if operation[1] != turn), None)


def _why_out_of_range(sides: list[Side], rules: SumRules) -> Message:
    code, number = next(out_of_range(sides, rules))
    cause = next((done for side in sides for done in side.working if done[3] == number), None)
    what = _sum(cause, rules) if cause else _number(number, rules)
    code = "too_large_sum" if code == "too_large" and cause else code
    return message(
        f"verdict.{code}", what=what, value=_number(number, rules), limit=rules.largest or 0
    )


def _makes(side: Side, rules: SumRules) -> Message:
    if not side.working:
        return message("verdict.side.is", value=_number(side.value, rules))
    return message("verdict.side.makes", sum=printed(side.text), value=_number(side.value, rules))


def _number(value: Rational, rules: SumRules) -> str:
    return number_text(value, rules.decimals)


def _sum(done: Operation, rules: SumRules) -> str:
    left, operation, right, _ = done
    texts = (_number(value, rules) for value in (left, right))
    first, second = (f"({text})" if "−" in text or "/" in text else text for text in texts)
    return f"{first} {printed(operation)} {second}"
