"""Explains in a child's words why a line is right or wrong, with the steps of its working."""

from itertools import pairwise

from kit.language import Message, message
from kit.rules.sums.equations import Operation, Rational, Side, out_of_range, shortcuts, work_out
from kit.rules.sums.grammar import LEADING_ZERO, UNKNOWN_SYMBOL, tokens_of, without_signs
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import MAX_JOKERS, MAX_LINE, OPERATIONS, count_jokers, legible, printed

_WORKED_OUT = {"true", "false", "negative", "fraction", "too_large", "shortcut", "same_sides"}


def steps_of(line: str, code: str, rules: SumRules) -> tuple[str, ...]:
    """Write out each operation in the order in which it is done: "3 × 4 = 12"."""
    if code not in _WORKED_OUT or count_jokers(line):
        return ()
    sides = work_out(line, rules)
    return tuple(f"{_sum(done)} = {_number(done[3])}" for side in sides for done in side.working)


def reason_for(line: str, code: str, rules: SumRules) -> Message:
    """Explain the referee's code for a line."""
    key = f"verdict.{code}"
    match code:
        case "true":
            return message(key, value=_number(work_out(line, rules)[0].value))
        case "false":
            return _why_false(work_out(line, rules), rules)
        case "negative" | "fraction" | "too_large":
            return _why_out_of_range(work_out(line, rules), rules)
        case "shortcut":
            return message(key, sum=_sum(next(shortcuts(work_out(line, rules)))))
        case "unknown_symbol":
            return message(key, symbol=legible(UNKNOWN_SYMBOL.findall(line)[0]))
        case "leading_zero":
            return message(key, number=LEADING_ZERO.findall(line)[0])
        case "operation_not_allowed":
            forbidden = set(OPERATIONS).difference(rules.operations)
            operation = next(face for face in without_signs(line) if face in forbidden)
            return message(key, operation=printed(operation))
        case "missing_operation":
            return message(key, operation=printed(rules.required_operation or ""))
        case "too_long" | "too_many_jokers":
            return message(key, limit=MAX_LINE if code == "too_long" else MAX_JOKERS)
    return message(key)


def _why_false(sides: list[Side], rules: SumRules) -> Message:
    left, right = next((a, b) for a, b in pairwise(sides) if a.value != b.value)
    if len(sides) > 2 or (left.working and right.working):
        return message("verdict.false_sides", left=_makes(left), right=_makes(right))
    if not left.working and not right.working:
        first, second = _number(left.value), _number(right.value)
        return message("verdict.false_numbers", left=first, right=second)
    worked, written, where = (left, right, "left") if left.working else (right, left, "right")
    values = {"value": _number(worked.value), "written": _number(written.value)}
    if early := _surprising_step(worked, rules):
        side = message(f"verdict.side.{where}")
        return message("verdict.false_order", first=_sum(early), side=side, **values)
    return message("verdict.false", sum=printed(worked.text), **values)


def _surprising_step(side: Side, rules: SumRules) -> Operation | None:
    """Return the first operation, if it is the order of operations that a child may have missed."""
    written = [token for token in tokens_of(without_signs(side.text)) if token in OPERATIONS]
    if rules.left_to_right:
        surprising = written[0] in "+-" and not set(written).isdisjoint("×÷")
        return side.working[0] if surprising else None
    done = zip(side.working, written, strict=True)
    return next((operation for operation, turn in done if operation[1] != turn), None)


def _why_out_of_range(sides: list[Side], rules: SumRules) -> Message:
    code, number = next(out_of_range(sides, rules))
    cause = next((done for side in sides for done in side.working if done[3] == number), None)
    what = _sum(cause) if cause else _number(number)
    code = "too_large_sum" if code == "too_large" and cause else code
    return message(f"verdict.{code}", what=what, value=_number(number), limit=rules.largest or 0)


def _makes(side: Side) -> Message:
    if not side.working:
        return message("verdict.side.is", value=_number(side.value))
    return message("verdict.side.makes", sum=printed(side.text), value=_number(side.value))


def _number(value: Rational) -> str:
    return str(value).replace("-", "−")


def _sum(done: Operation) -> str:
    left, operation, right, _ = done
    first, second = (
        f"({_number(value)})" if value.p < 0 or value.q > 1 else _number(value)
        for value in (left, right)
    )
    return f"{first} {printed(operation)} {second}"
