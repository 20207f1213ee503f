"""Says which values of x make a line true, or why none does."""

from functools import reduce

from kit.language import Message, message
from kit.rules.sums.notation import number_text, x_equals
from kit.rules.sums.rules import SumRules
from kit.rules.sums.tiles import printed
from kit.rules.sums.unknown import (
    MAX_DIGITS,
    MAX_UNKNOWNS,
    Solutions,
    common_solutions,
    disagreeing,
    solve,
    written_out_of_range,
)

_MOST_QUOTED = 3


def reason_with_x(line: str, code: str, rules: SumRules, others: tuple[str, ...]) -> Message | None:
    """Explain a code of a line with x, unless it is explained as for any other line."""
    key = f"unknown.{code}"
    match code:
        case "true":
            own, shared = solve(line, rules).solutions, common_solutions((line, *others), rules)
            if own == shared:
                return message(key, when=when(own, rules))
            return message("unknown.narrowed", when=when(own, rules), shared=when(shared, rules))
        case "x_clash":
            rivals = (disagreeing(line, others, rules) or others)[:_MOST_QUOTED]
            needs = tuple(
                message("unknown.needs", line=printed(rival), when=_alone(rival, rules))
                for rival in rivals
            )
            return message(key, when=_alone(line, rules), others=needs)
        case "x_divides_by_zero" | "x_out_of_range":
            return message(key, when=when(Solutions(solve(line, rules).barred), rules))
        case "number_not_allowed":
            fault, number = next(written_out_of_range(line, rules))
            what = number_text(number, rules.decimals)
            return message(f"verdict.{fault}", what=what, limit=rules.largest or 0)
        case "too_hard":
            return message(key, unknowns=MAX_UNKNOWNS, digits=MAX_DIGITS)
        case "no_solution" | "joker_beside_x" | "x_shortcut":
            return message(key)
    return None


def when(solutions: Solutions, rules: SumRules) -> Message | str:
    """Put some values of x into words that can follow "when"."""
    if solutions.only:
        each: list[Message | str] = [x_equals(x, rules.decimals) for x in solutions.only]
        return reduce(lambda one, other: message("unknown.either", one=one, other=other), each)
    if excluded := tuple(number_text(x, rules.decimals) for x in solutions.excluded):
        return message("unknown.any_but", values=excluded)
    return message("unknown.any")


def _alone(line: str, rules: SumRules) -> Message | str:
    return when(solve(line, rules).solutions, rules)
