"""Finds the paragraphs, the "- " lists and the **bold** parts of a lesson's text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from kit.formulas.formula import Formula, Piece

# Stars that follow a word, a number or a bracket open nothing: 2**3 + (x+1)**2 holds two powers.
_BOLD = re.compile(r"(?<![\w)*])\*\*(?=[^\s*])(.+?)(?<=\S)\*\*(?![\w(])", re.DOTALL)
_FORMULA = "\N{OBJECT REPLACEMENT CHARACTER}"


def paragraphs(pieces: Sequence[Piece]) -> Iterator[tuple[list[Piece], list[list[Piece]]]]:
    """Yield each paragraph's first words, which may be none, and the items of its list."""
    for paragraph in _split(pieces, lambda text: text.split("\n\n")):
        lead, *items = _split(paragraph, lambda text: map(str.strip, f"\n{text}".split("\n- ")))
        if lead or items:
            yield lead, items


def plain_and_bold(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Split a text into parts that are plain and bold by turns, a plain one first."""
    return _split(pieces, _BOLD.split)


def without_bold(pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for part in plain_and_bold(pieces) for piece in part]


def rewritten(pieces: Sequence[Piece], rewrite: Callable[[str], str]) -> list[Piece]:
    """Change a text's words, and leave its formulas alone."""
    return _split(pieces, lambda text: [rewrite(text)])[0]


def _split(pieces: Sequence[Piece], split: Callable[[str], Iterable[str]]) -> list[list[Piece]]:
    """Split a text in which each formula counts as one character."""
    formulas = (piece for piece in pieces if isinstance(piece, Formula))
    text = "".join(_FORMULA if isinstance(p, Formula) else p.replace(_FORMULA, "") for p in pieces)
    parts = (re.findall(f"{_FORMULA}|[^{_FORMULA}]+", part) for part in split(text))
    return [[next(formulas) if run == _FORMULA else run for run in part] for part in parts]
