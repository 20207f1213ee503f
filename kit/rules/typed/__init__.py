"""Parses typed maths, for `check_equation`, every exercise and every author's answer.

Text becomes tokens, and tokens become a line of tiles, numbers or an equation. What is ambiguous
or cannot be read raises `Unreadable`, which names the cause and quotes the text.
"""

from kit.rules.typed.expressions import Poly, poly, read_calculation, read_equation, unknowns
from kit.rules.typed.lines import read_line
from kit.rules.typed.numbers import other_readings, read_number, read_numbers
from kit.rules.typed.numerals import write_number
from kit.rules.typed.tokens import Unreadable, is_percentage, quote

__all__ = [
    "Poly",
    "Unreadable",
    "is_percentage",
    "other_readings",
    "poly",
    "quote",
    "read_calculation",
    "read_equation",
    "read_line",
    "read_number",
    "read_numbers",
    "unknowns",
    "write_number",
]
