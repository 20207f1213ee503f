"""Finds the mathematics in a text, and writes it as LaTeX, MathML or Markdown.

A text is read into *pieces*: strings, which are only ever text, and formulas.
"""

from kit.formulas.dollars import latex_faults, read_dollars, with_dollars
from kit.formulas.emphasis import paragraphs, plain_and_bold, rewritten, without_bold
from kit.formulas.formula import Formula, Piece, plain_text
from kit.formulas.latex import read_latex
from kit.formulas.markdown import (
    list_markdown,
    markdown_of,
    outcome_markdown,
    steps_markdown,
    with_safe_dollars,
)
from kit.formulas.markup import mathml_of
from kit.formulas.notation import read_label, read_maths, read_message, read_row

__all__ = [
    "Formula",
    "Piece",
    "latex_faults",
    "list_markdown",
    "markdown_of",
    "mathml_of",
    "outcome_markdown",
    "paragraphs",
    "plain_and_bold",
    "plain_text",
    "read_dollars",
    "read_label",
    "read_latex",
    "read_maths",
    "read_message",
    "read_row",
    "rewritten",
    "steps_markdown",
    "with_dollars",
    "with_safe_dollars",
    "without_bold",
]
