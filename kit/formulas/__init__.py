"""Finds the mathematics in a text, and writes it as LaTeX, MathML or Markdown.

A text is read into *pieces*: strings, which are only ever text, and formulas.
"""

from kit.formulas.dollars import latex_faults, read_dollars
from kit.formulas.formula import Formula, Piece, plain_text
from kit.formulas.markdown import markdown_of, with_safe_dollars
from kit.formulas.mathml import mathml_of
from kit.formulas.notation import read_maths, read_message

__all__ = [
    "Formula",
    "Piece",
    "latex_faults",
    "markdown_of",
    "mathml_of",
    "plain_text",
    "read_dollars",
    "read_maths",
    "read_message",
    "with_safe_dollars",
]
