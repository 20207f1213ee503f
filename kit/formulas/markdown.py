"""Writes Markdown for a notebook, in which MathJax typesets whatever lies between two dollars."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kit.formulas.dollars import scan
from kit.formulas.emphasis import paragraphs, plain_and_bold
from kit.formulas.formula import Formula, Piece
from kit.formulas.notation import read_maths, read_message
from kit.language import Message, Translator

# JupyterLab drops the backslash of \$ before MathJax reads the page, but no formula crosses a tag.
_DOLLAR = r"<span>\$</span>"
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~@]|:(?=//)|(?<=www)\.|^[-+](?= )")


def markdown_of(pieces: Iterable[Piece]) -> str:
    """Write one line of Markdown, in which the strings stay text."""
    return "".join(_between_dollars(p) if isinstance(p, Formula) else _escaped(p) for p in pieces)


def outcome_markdown(
    ok: bool, reasons: Iterable[Message], steps: Iterable[str], say: Translator
) -> str:
    """Write the result of a check: a tick or a cross, the reasons, then the steps."""
    told = (block for each in reasons for block in _blocks(read_message(each, say, always=True)))
    return ("✓ " if ok else "✗ ") + "\n\n".join((*told, steps_markdown(steps))).rstrip()


def steps_markdown(steps: Iterable[str]) -> str:
    return list_markdown(read_maths(step, always=True) for step in steps)


def list_markdown(items: Iterable[Sequence[Piece]]) -> str:
    """Write a list. If it has fractions its items are set apart, or those would touch."""
    lines = [f"- {markdown_of(item)}" for item in items]
    return ("\n\n" if any(r"\frac" in line for line in lines) else "\n").join(lines)


def _blocks(pieces: Sequence[Piece]) -> Iterator[str]:
    for lead, items in paragraphs(pieces):
        yield from filter(None, (_bold(lead), "\n".join(f"- {_bold(item)}" for item in items)))


def _bold(pieces: Sequence[Piece]) -> str:
    return "**".join(map(markdown_of, plain_and_bold(pieces)))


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
