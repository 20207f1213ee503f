"""Finds the **bold** parts of a lesson's text, for screens and printouts."""

import re

# Stars that follow a word, a number or a bracket open nothing: 2**3 + (x+1)**2 holds two powers.
_BOLD = re.compile(r"(?<![\w)*])\*\*(?=[^\s*])(.+?)(?<=\S)\*\*(?![\w(])", re.DOTALL)


def plain_and_bold(text: str) -> list[str]:
    """Split a text into parts that are plain and bold by turns, a plain one first."""
    return _BOLD.split(text)


def without_bold(text: str) -> str:
    return "".join(plain_and_bold(text))
