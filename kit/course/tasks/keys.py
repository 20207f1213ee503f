"""Reads and writes the numbers, calculations and equations of answer keys."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any, Protocol, TypeVar, runtime_checkable

from kit.rules.sums.tiles import with_mark_of
from kit.rules.typed import Exact, Unreadable, approximate, read_number, typeset, write_exact

Read = TypeVar("Read")

_LARGEST_DENOMINATOR = 10**6  # Beyond it, a decimal is easier to read than its fraction.


@runtime_checkable
class SympyObject(Protocol):
    """Any of sympy's objects, told from others without loading sympy."""

    def doit(self) -> object: ...


def read_key(read: Callable[[str, str], Read], text: str, language: str) -> Read:
    """Read a stored key. A new one is refused if it is ambiguous, but a stored lesson must open."""
    try:
        return read(text, language)
    except Unreadable:
        # Version 1 ignored spaces, and took any comma or point for the decimal sign.
        with suppress(Unreadable):
            return read("".join(text.split()).replace(",", "."), "en")
        raise


def model_answer(key: str, value: Exact, language: str) -> str:
    """Write a key as a pupil would give it: "0.1+0.2" is 0.3, and 0.3333333333333333 is 1/3."""
    written = write_exact(value, language)
    try:
        read_number(key, language, roots=True)
    except Unreadable:
        return written
    if not isinstance(value, Fraction):
        return typeset(key)
    is_float = len(key) > 15 and value.denominator <= _LARGEST_DENOMINATOR
    return written if is_float else key


def as_printed(key: str, language: str) -> str:
    """Write a typed key as a textbook would: "x>=-1.5" is "x≥−1,5" in French."""
    return typeset(re.sub(r"\d\.\d", lambda found: with_mark_of(language, found[0]), key))


def is_rounded(typed: str, given: Exact, value: Exact) -> bool:
    """Tell whether a typed decimal is the first digits of a number whose digits never end."""
    decimals = [len(digits) for digits in re.findall(r"[.,](\d+)", typed)]
    ends = isinstance(value, Fraction) and 10**500 % value.denominator == 0
    if ends or not decimals or not isinstance(given, Fraction) or given == value:
        return False
    return abs(given - approximate(value)) < Fraction(1, 10 ** min(decimals))


def key_text(given: object) -> str:
    """Write an author's number, or their sympy expression, relation or interval, as typed maths."""
    thing: Any = given
    if not isinstance(given, SympyObject):
        return str(given)
    from sympy import And, Interval, S, sstr

    if isinstance(thing, And) and len(thing.free_symbols) == 1:  # As sympy solves an inequality.
        return key_text(thing.as_set())
    if isinstance(thing, Interval) and thing != S.Reals:
        low = "" if thing.start.is_infinite else key_text(thing.start)
        high = "" if thing.end.is_infinite else key_text(thing.end)
        if not high:
            return f"x {'>' if thing.left_open else '≥'} {low}"
        below = low and f"{low} {'<' if thing.left_open else '≤'} "
        return f"{below}x {'<' if thing.right_open else '≤'} {high}"
    if getattr(thing, "is_Relational", False):
        sign = thing.rel_op.replace("==", "=")
        return typeset(f"{key_text(thing.lhs)} {sign} {key_text(thing.rhs)}")
    text = str(sstr(thing, full_prec=False))
    return text if getattr(thing, "is_Number", False) else typeset(text)
