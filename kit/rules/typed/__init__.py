"""Parses typed maths, for `check_equation`, every exercise and every author's answer.

Text becomes tokens, and tokens become a line of tiles, numbers, an interval or a relation. What is
ambiguous or cannot be read raises `Unreadable`, which names the cause and quotes the text.
"""

from kit.rules.typed.exact import (
    Exact,
    Expression,
    Poly,
    approximate,
    as_exact,
    as_sympy,
    typeset,
    write_exact,
    write_with_bar,
)
from kit.rules.typed.expressions import (
    Relation,
    read_calculation,
    read_relation,
    unknowns,
)
from kit.rules.typed.intervals import MIRRORED, Bound, read_interval
from kit.rules.typed.lines import read_line
from kit.rules.typed.numbers import other_readings, read_number, read_numbers
from kit.rules.typed.numerals import write_number
from kit.rules.typed.tokens import Unreadable, has_sign, is_percentage, quote

__all__ = [
    "MIRRORED",
    "Bound",
    "Exact",
    "Expression",
    "Poly",
    "Relation",
    "Unreadable",
    "approximate",
    "as_exact",
    "as_sympy",
    "has_sign",
    "is_percentage",
    "other_readings",
    "quote",
    "read_calculation",
    "read_interval",
    "read_line",
    "read_number",
    "read_numbers",
    "read_relation",
    "typeset",
    "unknowns",
    "write_exact",
    "write_number",
    "write_with_bar",
]
