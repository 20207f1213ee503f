"""Writes Markdown for a notebook, in which MathJax typesets whatever lies between two dollars."""

import re
from collections.abc import Iterable

from kit.formulas.dollars import scan
from kit.formulas.formula import Formula, Piece

# JupyterLab drops the backslash of \$ before MathJax reads the page, but no formula crosses a tag.
_DOLLAR = r"<span>\$</span>"
_MARKUP = re.compile(r"[\\`*_{}\[\]<>&#|~!@]|:(?=//)|(?<=www)\.")


def markdown_of(pieces: Iterable[Piece]) -> str:
    """Write one line of Markdown, in which the strings stay text."""
    return "".join(_between_dollars(p) if isinstance(p, Formula) else _escaped(p) for p in pieces)


def with_safe_dollars(markdown: str) -> str:
    """Rewrite an author's Markdown, so that a notebook typesets its formulas and not its prices."""
    return "".join(_rewritten(typed, part) for typed, part in scan(markdown))


def _rewritten(typed: str, part: object) -> str:
    if isinstance(part, Formula):
        return _between_dollars(part)
    if part is not None:
        return _escaped(typed)
    return _DOLLAR if typed in ("$", r"\$") else typed


def _between_dollars(formula: Formula) -> str:
    dollars = "$$" if formula.is_displayed else "$"
    # A reader that knows no formulas must find no tag or link in one.
    latex = re.sub(r"<(?=\S)|\](?=[(\[])", r"\g<0> ", formula.latex)
    return f"{dollars}{latex}{dollars}"


def _escaped(text: str) -> str:
    text = _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", re.sub(r"[\n\r]", " ", text))
    return text.replace("$", _DOLLAR)
