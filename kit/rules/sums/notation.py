"""Writes sympy's numbers for a message, and leaves decimal marks to the reader's language."""

import re
from decimal import Decimal
from typing import Any

from kit.language import Message, Value, message
from kit.rules.sums.tiles import MARK
from kit.rules.typed import as_exact, typeset, write_exact, write_with_bar

_ROUNDED_DIGITS = 4


def number_text(value: Any, as_decimal: bool = False) -> str:
    """Write a sympy number: "−3/2" or "−1.5", "1 + √2", or rounded if it has no such form."""
    if not _is_writable(value):
        return typeset(f"{Decimal(str(value.evalf(_ROUNDED_DIGITS))):f}")
    return write_exact(as_exact(value), "en") if as_decimal else write_with_bar(as_exact(value))


def x_equals(value: Any, as_decimal: bool) -> str:
    return f"x {'=' if _is_writable(value) else '≈'} {number_text(value, as_decimal)}"


def _is_writable(value: Any) -> bool:
    """Tell whether fractions and square roots are enough to write a sympy number exactly."""
    return value.is_Rational or not re.search(r"\*\*|RootOf", str(value))


def with_local_marks(said: Message) -> Message:
    """Leave each decimal mark in a message's values for its reader's language to write."""
    return Message(said.code, {name: _localised(value) for name, value in said.values.items()})


def _localised(value: Value) -> Any:
    if isinstance(value, Message):
        return with_local_marks(value)
    if isinstance(value, tuple):
        return tuple(map(_localised, value))
    return local_text(value) if isinstance(value, str) else value


def local_text(maths: str) -> Message | str:
    """Make a message's value of some maths, whose decimal marks each language writes its way."""
    before, mark, after = maths.partition(MARK)
    return message("tiles.with_mark", before=before, after=local_text(after)) if mark else maths
