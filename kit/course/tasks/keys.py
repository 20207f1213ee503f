"""Reads and writes the numbers, calculations and equations of answer keys."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from kit.rules.typed import Unreadable, read_number, write_number

Read = TypeVar("Read")

_LARGEST_DENOMINATOR = 10**6  # Beyond it, a decimal is easier to read than its fraction.


def read_key(read: Callable[[str, str], Read], text: str, language: str) -> Read:
    """Read a stored key. A new one is refused if it is ambiguous, but a stored lesson must open."""
    try:
        return read(text, language)
    except Unreadable:
        # Version 1 ignored spaces, and took any comma or point for the decimal sign.
        with suppress(Unreadable):
            return read("".join(text.split()).replace(",", "."), "en")
        raise


def model_answer(key: str, value: Fraction, language: str) -> str:
    """Write a key as a pupil would give it: "0.1+0.2" is 0.3, and 0.3333333333333333 is 1/3."""
    written = write_number(value, language)
    try:
        read_number(key, language)
    except Unreadable:
        return written
    is_float = len(key) > 15 and value.denominator <= _LARGEST_DENOMINATOR
    return written if is_float else key
